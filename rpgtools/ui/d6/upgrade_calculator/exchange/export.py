"""The Export tab."""

import re

from .....core.markup import tag
from .....games.d6 import Sheet
from .....games.d6.sheets import Style, write_log, write_sheet
from ....kit import Download, Page

_TITLES: dict[Style, str] = {
    "text": "Plain text",
    "markdown": "Markdown",
    "bbcode": "BBCode",
    "csv": "CSV",
}
_EXTENSIONS: dict[Style, str] = {"text": "txt", "markdown": "md", "bbcode": "txt", "csv": "csv"}
_SHEET, _BOTH, _LOG = "The sheet", "The sheet and the session's log", "The session's log"


def _written(sheet: Sheet, style: Style, what: str) -> str:
    return write_log(sheet, style) if what == _LOG else write_sheet(sheet, style, log=what == _BOTH)


def _file_name(sheet: Sheet, style: Style, what: str) -> str:
    stem = re.sub(r"[^\w']+", " ", sheet.name).strip()[:80] or "sheet"
    if what == _LOG:
        stem += " log"
    return f"{stem}.{_EXTENSIONS[style]}"


def draw_export(ui: Page, sheet: Sheet) -> None:
    """The sheet and its session's log, to post or save."""
    with ui.card("Post or save"):
        with ui.row():
            style, what = ui.choice("Written as", _TITLES, key="export-style"), _SHEET
            if sheet.session or sheet.last_session:
                what = ui.choice("What", [_BOTH, _SHEET, _LOG], key="export-what")
        text = ui.cached(_written, sheet, style, what)
        with ui.row():
            ui.copy("Copy", text, look="primary", exact=True)  # the writer has escaped it already
            ui.button("Download", lambda: Download(_file_name(sheet, style, what), text))
        if what != _LOG:
            ui.hint("Pasted on the Import tab, this gives the same sheet again.")
        if what != _LOG and "«" in text:
            ui.hint("«Angle quotes» keep a name or note from being taken for something else.")
        ui.add(tag("pre", text))
