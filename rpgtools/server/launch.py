"""Starts the server, and stops it cleanly."""

import asyncio
import os
import secrets
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

from tornado.httpserver import HTTPServer

from ..campaign import Campaign, add_samples
from ..campaign.backups import back_up, copies
from ..campaign.errors import Damaged, Missing
from ..campaign.folder import POINTER_FILE, CampaignFolder
from ..core.errors import BadInput
from ..core.qr import qr_code
from ..core.running import DEFAULT_PORT, LOOPBACK, network_addresses, recorded
from . import machine
from .access import Access
from .app import TEMPLATES, application


def _announce(access: Access, campaign: Path | None, own_url: str) -> None:
    print(f"Campaign: {campaign or 'none'}\nrpgtools is at {own_url}")
    if access.addresses:
        print(
            "On a phone on the same network, scan this or open:",
            *map(access.url, access.addresses),
            sep="\n  ",
        )
        qr_code(access.url(access.addresses[0])).terminal(compact=True)
        print("That is the GM's address. Give players their own in the Players workbook.")
    print("Everything is saved as you go. Ctrl+C stops it.", flush=True)


async def _run(
    access: Access,
    folder: CampaignFolder,
    scratch: Path,
    sockets: list[socket.socket],
    url: str,
    browser: bool,
    own: Path | None,
) -> None:
    app, kernels = application(access, folder, scratch, own)
    machine.set_media_types()
    # While seats are being drawn, each step of carrying the GM's tap waits this long for its turn.
    sys.setswitchinterval(0.001)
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
        # First, or a tab would hear that its kernel is gone, and reload into nothing.
        await server.close_all_connections()
        await kernels.stop_all()
        await app.seats.stop()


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


def _open_port(port: int, share: bool, host: str) -> tuple[Access, list[socket.socket]]:
    if not share:
        sockets = machine.listen(LOOPBACK, port)
        return Access(sockets[0].getsockname()[1]), sockets
    addresses = (host,) if host else tuple(network_addresses())
    if not addresses:
        raise BadInput(
            "This machine is on no network, so there is nothing to share on. "
            "Join one, or leave out --share."
        )
    sockets = machine.listen(host or machine.EVERY_ADDRESS, port)
    return Access(sockets[0].getsockname()[1], addresses, secrets.token_urlsafe(16)), sockets


def serve(
    campaign: Path | None = None,
    *,
    port: int = DEFAULT_PORT,
    browser: bool = True,
    demo: bool = False,
    share: bool = False,
    host: str = "",
    workbooks: Path | None = None,
) -> None:
    """Serve the workbooks until stopped, and those in the folder `workbooks` too.

    `share` opens the port to the local network, or just on the address `host`.
    """
    if workbooks and not workbooks.is_dir():
        raise BadInput(f"{workbooks} is not a folder. --workbooks takes a folder of notebooks.")
    machine.allow_open_files()
    machine.clear_up_after_killed_servers()
    access, sockets = _open_port(port, share, host)
    own_host = host or LOOPBACK
    prefix = machine.SCRATCH_PREFIX
    with tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary)
        # --campaign leaves the usual choice alone
        folder = CampaignFolder(scratch / POINTER_FILE if campaign else None)
        _prepare(folder, campaign, demo=demo)
        os.environ.update(
            RPGTOOLS_POINTER=str(folder.pointer),
            RPGTOOLS_HOME=str(folder.home),
            IPYTHONDIR=str(scratch),
            NBFORMAT_VALIDATOR="jsonschema",  # the other takes 10 MB, to save 15 ms of an opening
            JUPYTER_PATH=os.pathsep.join(
                [str(TEMPLATES), str(Path(sys.prefix, "share", "jupyter"))]
            ),
        )
        loop = asyncio.SelectorEventLoop  # ZeroMQ cannot use Windows' default loop
        shared = [access.origin(address) for address in access.addresses]
        with (
            recorded(access.origin(own_host), campaign, scratch, shared),
            asyncio.Runner(loop_factory=loop) as runner,
        ):
            runner.run(
                _run(access, folder, scratch, sockets, access.url(own_host), browser, workbooks)
            )
