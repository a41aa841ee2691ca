"""Where rpgtools keeps its files on this machine, and which of its servers are running.

Each server leaves a record while it runs. A notebook reads those to link to the right one, and a
new server reads them to clear up after any that was killed.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from platformdirs import user_data_path

DEFAULT_PORT = 8866
LOOPBACK = "127.0.0.1"

_CLOCK_DRIFT = 5  # seconds by which two readings of a process's start may differ


def data_folder() -> Path:
    """The folder that holds the GM's campaigns."""
    named = os.environ.get("RPGTOOLS_HOME")
    return Path(named or user_data_path("rpgtools", appauthor=False)).absolute()


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses on networks that are up, the likeliest home network first."""
    import socket
    from ipaddress import ip_address

    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ip_address(one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    return sorted(
        usable,
        key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")),
    )


def in_browser() -> bool:
    """Whether this is the static site's Python, whose user has no files and no command line."""
    return os.environ.get("RPGTOOLS_HOST") == "browser"


def _started(process: int) -> float | None:
    import psutil  # slow to import, and a roll on the command line never needs it

    try:
        found = psutil.Process(process)
        return None if found.status() == psutil.STATUS_ZOMBIE else found.create_time()
    except psutil.Error:
        return None


@dataclass(frozen=True)
class Server:
    """A server's record.

    Attributes:
        campaign: The file that it was told to serve, or blank for the one in play.
        scratch: Its temporary folder.
        started: When its process began, since a process's number is used again.
        shared: Its addresses for other devices, if it was started with `--share`.
    """

    address: str
    campaign: str
    scratch: str
    process: int
    started: float
    shared: Sequence[str] = ()

    @property
    def running(self) -> bool:
        """Whether its process is still there."""
        started = _started(self.process)
        return started is not None and abs(started - self.started) < _CLOCK_DRIFT


def records() -> dict[Path, Server]:
    """The record of each server that has not stopped cleanly, by the record's file."""
    found = {}
    for file in (data_folder() / "servers").glob("*.json"):
        with suppress(OSError, TypeError, ValueError):
            found[file] = Server(**json.loads(file.read_bytes()))
    return found


@contextmanager
def recorded(
    address: str, campaign: Path | None, scratch: Path, shared: Sequence[str] = ()
) -> Iterator[None]:
    """Keep a record of this process as a server. It serves just as well if that cannot be done."""
    process = os.getpid()
    started = _started(process) or 0
    server = Server(address, str(campaign or ""), str(scratch), process, started, shared)
    file = data_folder() / "servers" / f"{scratch.name}.json"
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(asdict(server)), encoding="ascii")
    try:
        yield
    finally:
        with suppress(OSError):
            file.unlink()


def server_address(campaign: Path | None = None) -> str:
    """Where a link from a notebook should lead.

    That is the server of this campaign, or else of the one in play, or else the newest. With none
    running, it is where `rpgtools` starts by default.
    """

    def fitness(server: Server) -> tuple[bool, bool, float]:
        return server.campaign == str(campaign), not server.campaign, server.started

    running = [server for server in records().values() if server.running]
    if not running:
        return f"http://{LOOPBACK}:{DEFAULT_PORT}"
    return max(running, key=fitness).address
