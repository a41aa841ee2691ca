"""Starts the server, and stops it cleanly."""

import asyncio
import errno
import os
import secrets
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..campaign import Campaign, add_samples
from ..campaign.backups import back_up, copies
from ..campaign.errors import Damaged, Missing
from ..campaign.folder import CampaignFolder
from ..core.errors import BadInput
from ..core.markup import DEFAULT_PORT
from .access import LOOPBACK, Access, network_addresses
from .app import TEMPLATES, application

EVERY_ADDRESS = "0.0.0.0"


def _bind(address: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, address, socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use. Is rpgtools running already? If not, choose another with --port."
            ) from error
        raise BadInput(f"Cannot listen on {address}, port {port}: {error.strerror}.") from error


def _announce(access: Access, campaign: Path | None, own_url: str) -> None:
    print(f"Campaign: {campaign or 'none'}\nrpgtools is at {own_url}")
    if access.addresses:
        print(
            "On a phone on the same network, scan this or open:",
            *map(access.url, access.addresses),
            sep="\n  ",
        )
        segno.make(access.url(access.addresses[0]), micro=False).terminal(compact=True)
    print("Everything is saved as you go. Ctrl+C stops it.", flush=True)


async def _run(
    access: Access,
    folder: CampaignFolder,
    scratch: Path,
    sockets: list[socket.socket],
    url: str,
    browser: bool,
) -> None:
    app, kernels = application(access, folder, scratch)
    stopping: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: stopping.append(number))
    server = HTTPServer(app)
    server.add_sockets(sockets)
    kernels.refill()
    _announce(access, folder.in_play(), url)
    if browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    try:
        while not stopping:
            await asyncio.sleep(0.25)
            await kernels.reap()
    finally:
        server.stop()
        await (
            server.close_all_connections()
        )  # or a tab would hear that its kernel is gone, and reload into nothing
        await kernels.stop_all()


def _prepare(folder: CampaignFolder, named: Path | None, *, demo: bool) -> None:
    """Open the campaign and back it up. A damaged or missing one is left for the page to mend."""
    if named:
        folder.choose(named)
    try:
        with Campaign(named) if named else folder.open() as campaign:
            back_up(folder.current)
            if demo:
                add_samples(campaign)
    except (Damaged, Missing) as error:
        if named and not copies(named):  # more likely the wrong file than a lost campaign
            raise
        print(f"rpgtools: {error}", file=sys.stderr)


def serve(
    campaign: Path | None = None,
    *,
    port: int = DEFAULT_PORT,
    browser: bool = True,
    demo: bool = False,
    share: bool = False,
    host: str = "",
) -> None:
    """Serve the workbooks until stopped. `share` opens the port to the local network, or just to `host`."""
    addresses = ((host,) if host else tuple(network_addresses())) if share else ()
    if share and not addresses:
        raise BadInput(
            "This machine is on no network, so there is nothing to share on. Join one, or leave out --share."
        )
    sockets = _bind(host or EVERY_ADDRESS if share else LOOPBACK, port)
    access = Access(
        sockets[0].getsockname()[1], addresses, secrets.token_urlsafe(16) if share else ""
    )
    with tempfile.TemporaryDirectory(prefix="rpgtools-", ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary)
        # --campaign leaves the usual choice alone.
        folder = CampaignFolder(scratch / "in-play.txt" if campaign else None)
        _prepare(folder, campaign, demo=demo)
        os.environ.update(
            RPGTOOLS_POINTER=str(folder.pointer),
            RPGTOOLS_HOME=str(folder.home),
            IPYTHONDIR=str(scratch),
            JUPYTER_PATH=os.pathsep.join(
                [str(TEMPLATES), str(Path(sys.prefix, "share", "jupyter"))]
            ),
        )
        loop = asyncio.SelectorEventLoop  # ZeroMQ cannot use Windows' default loop
        with asyncio.Runner(loop_factory=loop) as runner:
            runner.run(
                _run(access, folder, scratch, sockets, access.url(host or LOOPBACK), browser)
            )
