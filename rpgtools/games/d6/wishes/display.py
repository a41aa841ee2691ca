"""How a list's odds and its run look in a notebook."""

from ....core.markup import Content, grid, tag
from ....core.numbers import about, percent
from ....core.shown import display
from .lists import Run
from .odds import Outlook
from .posts import write_post


@display.register(Outlook)
def _outlook(odds: Outlook) -> Content:
    rows = [
        (
            line.wish.name,
            line.wish.attempts,
            percent(line.rises),
            percent(line.locked),
            percent(line.short),
        )
        for line in odds.lines
    ]
    return [
        grid(("Line", "Attempts", "Rises", "Locked", "Short of CP"), rows),
        tag("p", f"{about(odds.cp_left.mean)} CP are left on average."),
    ]


@display.register(Run)
def _run(run: Run) -> Content:
    return tag("pre", write_post(run))
