"""What came of a run, to read and to post."""

from .....core.markup import tag
from .....core.numbers import show
from .....games.d6 import Sheet
from .....games.d6.record import DICE_SOURCES
from .....games.d6.wishes.lists import Played, Run, distinct_names
from .....games.d6.wishes.posts import verdict, write_post
from ....kit import Page, badge
from ..attempts import attempt_html
from ..sessions import close_button


def _tone(line: Played) -> str:
    if line.risen:
        return "good"
    return "bad" if line.attempts else ""


def draw_run(ui: Page, sheet: Sheet, run: Run) -> None:
    """The totals and the buttons that copy the post, then each line with its dice."""
    ui.stats(
        ("Raised", f"{len(run.risen)} of {len(run.lines)}"),
        ("CP spent", show(run.opening_cp - run.cp)),
        ("CP left", run.cp),
    )
    with ui.row():
        ui.copy("Copy for a chat", write_post(run, "markdown"), look="primary", exact=True)
        ui.copy("Copy for a forum", write_post(run, "bbcode"), exact=True)
        close_button(ui, sheet)
    names = distinct_names([line.wish for line in run.lines])
    for name, line in zip(names, run.lines, strict=True):
        with ui.box("div.d6-played"):
            ui.add(tag("h3", name, badge(verdict(line), _tone(line))))
            ui.add([attempt_html(*made) for made in zip(line.attempts, line.rolls, strict=False)])
            if line.stopped:
                ui.hint(line.stopped)
    if run.dice:
        ui.hint(f"{DICE_SOURCES[run.dice]}.")
