"""The workbooks' page, and the scripts and styles that it loads."""

import json
from pathlib import Path

from ..ui.hosts import frames
from ..ui.hosts.cells import supplied_cells
from .folder import Files, read_files

STATIC = Path(__file__).parent / "static"

_SHARED = ("icon.svg", "search.js", "fonts/inter.woff2", "fonts/barlow.woff2", "fonts/OFL.txt")


def page_files() -> Files:
    """`index.html`, and the files that it names as if they were beside it."""
    files = read_files(STATIC)
    files.update({name: (frames.STATIC / name).read_bytes() for name in _SHARED})
    files["dashboard.js"] = frames.script().encode()
    files["cells.json"] = json.dumps(supplied_cells()).encode()
    styles = frames.styles() + frames.font_faces("fonts")
    files["styles.css"] = styles.encode() + files.pop("site.css")
    return files
