"""What the server must see to on each kind of machine: its port, files and temporary folder."""

import errno
import mimetypes
import shutil
import socket
import sys
from contextlib import suppress
from pathlib import Path

from tornado.netutil import bind_sockets

from ..core.errors import BadInput
from ..core.running import LOOPBACK, records

EVERY_ADDRESS = "0.0.0.0"
SCRATCH_PREFIX = "rpgtools-"
OPEN_FILES = 10_240  # a tab takes 13, and macOS starts a program with 256

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def set_media_types() -> None:
    """Overrule the system's table. Windows can call `.js` plain text, which no browser will run."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)


def allow_open_files() -> None:
    """Raise the limit on open files, as far as the system lets a program."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def listen(address: str, port: int) -> list[socket.socket]:
    """Take a port on one of this machine's addresses, unless something answers there already."""
    in_use = BadInput(
        f"Port {port} is in use. Is rpgtools running already? If not, choose another with --port."
    )
    # macOS and Windows let one program take a port on every address and another on loopback.
    if port and address in (EVERY_ADDRESS, LOOPBACK):
        with socket.socket() as probe:
            probe.settimeout(0.2)
            if probe.connect_ex((LOOPBACK, port)) == 0:
                raise in_use
    try:
        return bind_sockets(port, address, socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise in_use from error
        raise BadInput(f"Cannot listen on {address}, port {port}: {error.strerror}.") from error


def clear_up_after_killed_servers() -> None:
    """Remove the temporary folders of servers that had no chance to."""
    for file, server in records().items():
        if not server.running:
            if Path(server.scratch).name.startswith(SCRATCH_PREFIX):
                shutil.rmtree(server.scratch, ignore_errors=True)
            with suppress(OSError):
                file.unlink()
