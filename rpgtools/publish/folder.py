"""Writing a site into a folder, without harm to anything else that is there."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..core.errors import BadInput

Files = dict[str, bytes]
"""Files by their path, with forward slashes."""

RECORD = ".rpgtools-site.json"
"""The hash of each file that was written, by which the next run knows its own."""

_OF_A_HOST = ("CNAME", "Thumbs.db", "desktop.ini")  # and every hidden file, such as .git


def read_files(folder: Path) -> Files:
    """Every file under a folder, but for Python's own caches and hidden files."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def write_whole(file: Path, data: bytes) -> None:
    """Write a file so that no one finds it half written."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()


def _recorded(folder: Path) -> dict[str, list[str]]:
    """The hashes that each of our files may have: two, if a run was cut short."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {name: list(hashes) for name, hashes in record.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def check_folder(folder: Path) -> None:
    """Refuse a folder that is in use for something else."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a new or empty folder.")
    if not folder.exists() or _recorded(folder):
        return
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name not in _OF_A_HOST:
            raise BadInput(
                f"{folder} holds other files, such as {path.name}, so nothing was written. "
                "Name a new or empty folder, or one that this command wrote."
            )


def _remove(folder: Path, file: Path) -> None:
    """Remove a file, and each folder that this leaves empty."""
    file.unlink()
    with suppress(OSError):
        for parent in file.relative_to(folder).parents[:-1]:
            (folder / parent).rmdir()


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in their order, then remove those that only an earlier run wrote.

    Raises:
        BadInput: That would overwrite a file that someone else wrote or changed.
    """
    check_folder(folder)
    before = _recorded(folder)
    wanted = {name: _hash(data) for name, data in files.items()}
    present = {
        name: _hash((folder / name).read_bytes())
        for name in before | wanted
        if (folder / name).is_file() and (folder / name).resolve().is_relative_to(folder.resolve())
    }
    ours = {name: found for name, found in present.items() if found in before.get(name, ())}
    changing = [name for name in wanted if present.get(name) != wanted[name]]
    for name in changing:
        if name not in ours and os.path.lexists(folder / name):
            raise BadInput(
                f"{folder / name} is not as this command left it, so nothing was written. "
                "Move it away, or name another folder."
            )

    after = {name: [found] for name, found in wanted.items()}
    during = after | {name: [found, *after.get(name, ())] for name, found in ours.items()}
    write_whole(folder / RECORD, json.dumps(during).encode())
    for name in changing:
        write_whole(folder / name, files[name])
    for name in ours.keys() - wanted.keys():
        _remove(folder, folder / name)
    write_whole(folder / RECORD, json.dumps(after).encode())
