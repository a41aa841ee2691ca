"""Packing Python for the browser: Pyodide, the libraries and this package, less what is unused."""

import tarfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..core.shipped import PACKAGE
from .folder import Files, read_files
from .pins import LIBRARIES, PYODIDE, Pin

# The starts of paths to leave out. tests/static_site imports every module that is left.
_UNUSED_STANDARD = (
    "_pydatetime.py",
    "_pyio.py",
    "_pyrepl/",
    "bdb.py",
    "cProfile.py",
    "dbm/",
    "doctest.py",
    "ftplib.py",
    "http/",
    "imaplib.py",
    "mailbox.py",
    "modulefinder.py",
    "multiprocessing/",
    "optparse.py",
    "pdb.py",
    "pickletools.py",
    "plistlib.py",
    "poplib.py",
    "profile.py",
    "pstats.py",
    "pydoc.py",
    "smtplib.py",
    "socketserver.py",
    "trace.py",
    "unittest/",
    "wsgiref/",
    "xml/",
    "xmlrpc/",
)
_COMPILED = "pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so"
_UNUSED_OF_LIBRARIES = ("pydantic/v1/", "pydantic/mypy.py")
_UNUSED_OF_PACKAGE = ("_site/", "_workbooks/", "cli/", "publish/", "server/", "ui/static/")


def unpack(archive: bytes) -> Files:
    """The files of a wheel or a zip, or those within a tarball's one folder."""
    if archive.startswith(b"PK"):
        with ZipFile(BytesIO(archive)) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist() if name[-1] != "/"}
    with tarfile.open(fileobj=BytesIO(archive)) as tarred:
        return {
            member.name.partition("/")[2]: file.read()
            for member in tarred
            if (file := tarred.extractfile(member))
        }


def _without(files: Files, unused: tuple[str, ...]) -> Files:
    return {name: data for name, data in files.items() if not name.startswith(unused)}


def _zip(files: Files) -> bytes:
    """Not compressed, since it packs smaller as a whole than file by file."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(ZipInfo(name), data)
    return archive.getvalue()


def _modules(pin: Pin, files: Files) -> Files:
    """What a library installs. A source archive keeps that under `src/`."""
    if not pin.file.endswith(".whl"):
        files = {
            name.removeprefix("src/"): data
            for name, data in files.items()
            if name.startswith("src/")
        }
    return {name: data for name, data in files.items() if name.endswith((".py", ".so"))}


def _package() -> Files:
    files = _without(read_files(PACKAGE), _UNUSED_OF_PACKAGE)
    return {f"rpgtools/{name}": data for name, data in files.items()}


def runtime_parts(downloads: Mapping[Pin, Files]) -> Files:
    """What `static/boot.js` starts Python from, by the names that it knows them by."""
    pyodide = downloads[PYODIDE]
    libraries: Files = {}
    for pin in LIBRARIES:
        libraries |= _modules(pin, downloads[pin])
    return {
        "loader": pyodide["pyodide.mjs"],
        "glue": pyodide["pyodide.asm.mjs"],
        "interpreter": pyodide["pyodide.asm.wasm"],
        "standard": _zip(_without(unpack(pyodide["python_stdlib.zip"]), _UNUSED_STANDARD)),
        "compiled": libraries.pop(_COMPILED),
        "libraries": _zip(_without(libraries, _UNUSED_OF_LIBRARIES)),
        "package": _zip(_package()),
    }


def licences(downloads: Mapping[Pin, Files]) -> Files:
    """The terms of what the site passes on. Pyodide's package has none, so ours has those."""
    files = read_files(Path(__file__).with_name("licences"))
    files["versions.txt"] = "".join(f"{pin.name} {pin.version}\n" for pin in downloads).encode()
    for pin in LIBRARIES:
        for path, data in downloads[pin].items():
            name = path.rpartition("/")[2]
            if name.startswith("LICENSE"):
                files[f"{pin.name}.txt"] = data
            elif name.endswith(".cyclonedx.json"):  # what a compiled part is made of
                files[name] = data
    return {f"play/licences/{name}": data for name, data in files.items()}
