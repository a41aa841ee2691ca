"""Kernels: one for each open tab, a few kept warm, and none left behind."""

import asyncio
import sys
import time
from contextlib import suppress
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

WARM = 2
REFILL_DELAY = 1.0  # seconds: let the page that took a kernel finish loading first
GONE_AFTER = 5.0  # seconds without a connection, for a tab that once had one
NEVER_CAME_AFTER = 90.0

_WARM_UP = "[workbook.load() for workbook in __import__('rpgtools.ui.catalog').ui.catalog.WORKBOOKS.values()]"


class OwnPython(KernelSpecManager):
    """Runs every notebook in this Python, whatever kernels the user has installed, with the workbooks imported."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        options = [
            "--HistoryManager.enabled=False",
            "--IPKernelApp.log_level=ERROR",
            f"--IPKernelApp.exec_lines={_WARM_UP}",
        ]
        argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", *options]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")


class WarmKernels(AsyncMappingKernelManager):
    """Hands out kernels that are already running. They hold no page, so any workbook can use any of them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._warm: list[asyncio.Task[str]] = []
        self._deadlines: dict[str, float] = {}
        self._stopped = False

    def refill(self) -> None:
        """Start kernels until enough are waiting."""
        while len(self._warm) < WARM and not self._stopped:
            self._warm.append(asyncio.ensure_future(self._start()))

    async def _start(self) -> str:
        return str(await super().start_kernel(kernel_name="python3"))

    async def start_kernel(self, **_options: Any) -> str:  # type: ignore[override]
        asyncio.get_running_loop().call_later(REFILL_DELAY, self.refill)
        kernel_id = await (self._warm.pop(0) if self._warm else self._start())
        if not await self.alive(kernel_id):
            self._deadlines[kernel_id] = 0
            return await self.start_kernel()
        self._deadlines[kernel_id] = time.monotonic() + NEVER_CAME_AFTER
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
                await self.shutdown_kernel(kernel_id, now=True)

    async def stop_all(self) -> None:
        """End every kernel, those still starting too."""
        self._stopped = True
        await asyncio.gather(*self._warm, return_exceptions=True)
        with suppress(KeyError):
            await self.shutdown_all(now=True)
