"""Putting the whole site together: the rules at its top, and the workbooks under `play/`."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from ..core.errors import BadInput
from ..core.shipped import shipped
from .fetching import fetch
from .folder import Files, check_folder, read_files, write_folder
from .offline import home_screen_files, offline_files
from .packing import Packed, fingerprint, pack
from .page import page_files
from .pins import LIBRARIES, PYODIDE
from .runtime import licences, runtime_parts, unpack

_MAKE_THE_SNAPSHOT = ("boot.js", "interpreter.js")


def _rules() -> Files:
    """The rules website. Each page is told where the workbooks are, for `assets/site.js`."""
    files = read_files(shipped("site"))
    if "index.html" not in files:
        raise BadInput("The rules website is not built. Run `mkdocs build`.")
    for path, data in files.items():
        if path.endswith("index.html"):
            link = f'<meta name="rpgtools-play" content="{"../" * path.count("/")}play/">'
            files[path] = data.replace(b"</head>", f"{link}</head>".encode(), 1)
    return files


def _release(parts: Mapping[str, Packed], scripts: Files) -> bytes:
    """The module that tells `boot.js` what to download, and which kept snapshot still serves."""
    listed = {name: {"path": part.path, "size": len(part.data)} for name, part in parts.items()}
    text = json.dumps(listed, indent=2)
    build = fingerprint(text.encode(), *(scripts[name] for name in _MAKE_THE_SNAPSHOT))
    return f'export const BUILD = "{build}";\nexport const PARTS = {text};\n'.encode()


def _workbooks(parts: Mapping[str, Packed]) -> Files:
    """The workbooks' page, and a folder of its scripts whose name is this version's alone.

    So no cache, the host's or the browser's, can give a page the script of another version.
    """
    scripts = page_files()
    page = scripts.pop("index.html").decode()
    scripts["release.js"] = _release(parts, scripts)
    folder = f"v-{fingerprint(*scripts.values())}"
    for name in scripts:
        page = re.sub(rf'(src|href)="(\./)?{re.escape(name)}"', rf'\1="{folder}/{name}"', page)
    files = {f"play/{folder}/{name}": data for name, data in scripts.items()}
    return {**files, "play/index.html": page.encode()}


def site_files(say: Callable[[str], None]) -> Files:
    """Every file of the site. What starts a version comes after all that it needs."""
    files = _rules()
    downloads = {pin: unpack(fetch(pin, say)) for pin in (PYODIDE, *LIBRARIES)}
    parts = {name: pack(name, data) for name, data in runtime_parts(downloads).items()}
    files |= licences(downloads) | home_screen_files(files["assets/icon.svg"]) | _workbooks(parts)
    return {
        ".nojekyll": b"",  # or GitHub Pages drops each file whose name starts with _
        **{part.path: part.data for part in parts.values()},
        **files,
        **offline_files(files, parts.values()),
    }


def write_site(folder: Path, say: Callable[[str], None]) -> None:
    """Write the site into a folder that is new, empty, or holds an earlier one."""
    try:
        check_folder(folder)
        write_folder(folder, site_files(say))
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
