"""Putting the whole site together."""

import gzip
import json
import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from ..core.errors import BadInput
from ..core.shipped import shipped
from .fetching import fetch
from .folder import Files, check_folder, read_files, write_folder
from .page import page_files
from .pins import LIBRARIES, PYODIDE
from .runtime import runtime_parts, unpack


def site_files(say: Callable[[str], None]) -> Files:
    """Every file of the site."""
    if not (shipped("site") / "index.html").exists():
        raise BadInput("The rules website is not built. Run `mkdocs build`.")
    files = read_files(shipped("site"))
    downloads = {pin: unpack(fetch(pin, say)) for pin in (PYODIDE, *LIBRARIES)}
    parts = {}
    for name, data in runtime_parts(downloads).items():
        packed = gzip.compress(data, 6, mtime=0)
        path = f"parts/{name}-{sha256(data).hexdigest()[:12]}.bin"
        files[f"play/{path}"] = packed
        parts[name] = {"path": path, "size": len(packed)}
    scripts = page_files()
    page = scripts.pop("index.html", b"").decode()
    version = "v-" + sha256(repr((parts, scripts)).encode()).hexdigest()[:12]
    scripts["release.js"] = f"export const PARTS = {json.dumps(parts)};\n".encode()
    for name, data in scripts.items():
        files[f"play/{version}/{name}"] = data
        page = re.sub(rf'(src|href)="(\./)?{re.escape(name)}"', rf'\1="{version}/{name}"', page)
    files["play/index.html"] = page.encode()
    return files


def write_site(folder: Path, say: Callable[[str], None]) -> None:
    """Write the site into a folder that is new, empty, or holds an earlier one."""
    try:
        check_folder(folder)
        write_folder(folder, site_files(say))
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
