"""Kernels: one for each open tab, a few kept warm, and none left behind."""

import asyncio
import os
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

WARM = 2
MOST_WARM = 8
REFILL_DELAY = 1.0  # seconds: let the page that took a kernel finish loading first
GONE_AFTER = 5.0  # seconds without a connection, for a tab that once had one
NEVER_CAME_AFTER = 90.0
LONGEST_SOCKET_PATH = 96


def kept_warm() -> int:
    """How many kernels wait for a page. Each makes a page open sooner, and takes memory."""
    wanted = os.environ.get("RPGTOOLS_WARM_KERNELS", "")
    return min(int(wanted), MOST_WARM) if wanted.isdecimal() else WARM


class OwnPython(KernelSpecManager):
    """Runs every notebook in this Python, never another, with the workbooks imported."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        options = [
            "--HistoryManager.enabled=False",
            f"--IPKernelApp.kernel_class={__package__}.quiet_kernel.QuietKernel",
            "--IPKernelApp.log_level=ERROR",
        ]
        if kept_warm():
            warm_up = f"from {__package__}.warmup import warm_up; warm_up()"
            options.append(f"--IPKernelApp.exec_lines={warm_up}")
        main = ["-P", "-m", f"{__package__}.kernel_main"]  # -P: import nothing from the folder
        argv = [sys.executable, *main, "-f", "{connection_file}", *options]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")


class PromptClient(AsyncKernelClient):
    """Takes a kernel's first broadcast as readiness.

    The stock client then listens for 0.2 s more, on every page.
    """

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        while await self.is_alive():
            self.kernel_info()
            with suppress(Empty):
                await self.get_iopub_msg(timeout=0.5)
                return
        raise RuntimeError("The kernel ended as it started.")


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each of a kernel's messages at once, and notes when its tab is waiting for one."""

    def connect(self) -> Any:
        # Or a page would wait until the browser had acknowledged the small message before it.
        self.websocket_handler.set_nodelay(True)
        return super().connect()

    def handle_incoming_message(self, incoming_msg: str) -> None:
        super().handle_incoming_message(incoming_msg)
        self.multi_kernel_manager.note_question(self.kernel_id)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        super().handle_outgoing_message(stream, outgoing_msg)
        self.multi_kernel_manager.note_answer(self.kernel_id)


class PrivateKernel(ServerKernelManager):
    """Talks over sockets in the server's own folder where it can.

    Ports are open to other users, and can be taken.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.client_factory = PromptClient
        self.autorestart = False  # a restarted kernel would have no page; the tab reloads instead
        sockets = str(Path(self.connection_file).with_name(secrets.token_hex(4)))
        if os.name == "posix" and len(os.fsencode(sockets)) <= LONGEST_SOCKET_PATH:
            self.transport, self.cache_ports = "ipc", False
            self.ip = sockets


class WarmKernels(AsyncMappingKernelManager):
    """Hands out kernels that are already running.

    They hold no page, so any workbook can use any of them.

    Attributes:
        when_answered: Called each time that a kernel has answered.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(
            kernel_manager_class=f"{__name__}.PrivateKernel",
            buffer_offline_messages=False,
            **options,
        )
        self._warm: list[asyncio.Task[str]] = []
        self._deadlines: dict[str, float] = {}
        self._asked: set[str] = set()
        self._stopped = False
        self.when_answered: Callable[[], None] = lambda: None

    def refill(self) -> None:
        """Start kernels until enough are waiting."""
        while len(self._warm) < kept_warm() and not self._stopped:
            self._warm.append(asyncio.ensure_future(self._start()))

    async def _start(self) -> str:
        return str(await super().start_kernel(kernel_name="python3"))

    def note_question(self, kernel_id: str) -> None:
        """Take a kernel to be busy, since its tab has sent it something."""
        self._asked.add(kernel_id)

    def note_answer(self, kernel_id: str) -> None:
        """Take a kernel to be free again."""
        self._asked.discard(kernel_id)
        self.when_answered()

    def any_busy(self) -> bool:
        """Whether some kernel is working on an answer."""
        return any(self._kernel_connections.get(kernel_id) for kernel_id in self._asked)

    async def start_kernel(self, **_options: Any) -> str:  # type: ignore[override]
        asyncio.get_running_loop().call_later(REFILL_DELAY, self.refill)
        while True:
            fresh = not self._warm
            kernel_id = await (self._start() if fresh else self._warm.pop(0))
            self._deadlines[kernel_id] = time.monotonic() + NEVER_CAME_AFTER
            if fresh or await self.alive(kernel_id):
                return kernel_id

    async def alive(self, kernel_id: str) -> bool:
        """Whether this kernel's process still runs."""
        return kernel_id in self and bool(await ensure_async(self.get_kernel(kernel_id).is_alive()))

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._deadlines[kernel_id] = time.monotonic() + GONE_AFTER

    async def reap(self) -> None:
        """End the kernels whose tabs are gone. A phone closes a tab without a word."""
        for kernel_id, deadline in list(self._deadlines.items()):
            if kernel_id not in self:
                del self._deadlines[kernel_id]
            elif self._kernel_connections.get(kernel_id):
                self._deadlines[kernel_id] = time.monotonic() + GONE_AFTER
            elif time.monotonic() > deadline:
                del self._deadlines[kernel_id]
                self._asked.discard(kernel_id)
                await self.shutdown_kernel(kernel_id, now=True)

    async def stop_all(self) -> None:
        """End every kernel, those still starting too."""
        self._stopped = True
        await asyncio.gather(*self._warm, return_exceptions=True)
        with suppress(KeyError):
            await self.shutdown_all(now=True)
