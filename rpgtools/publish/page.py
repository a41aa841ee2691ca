"""The workbooks' page, and the scripts and styles that it loads."""

from pathlib import Path

from .folder import Files, read_files

STATIC = Path(__file__).parent / "static"


def page_files() -> Files:
    """`index.html`, and the files that it names as if they were beside it."""
    return read_files(STATIC)
