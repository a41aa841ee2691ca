"""The public rolls: the latest in the dock, and the rest on a tab."""

from ...commands import RollDice
from ...core.markup import Content, tag
from ...core.working import dice_html, steps_html
from ...seats.allowed import LONGEST_ROLL
from ...seats.known.view import KnownRoll
from ..screen.pieces import byline
from .page import SeatPage

_MOST_DICE_IN_THE_DOCK = 12


def _byline(roll: KnownRoll) -> Content:
    words = byline(roll)
    return tag("small", words) if words else None


def latest_roll(ui: SeatPage) -> None:
    """The latest public roll, in short."""
    if not ui.view.rolls:
        return
    roll = ui.view.rolls[0]
    headline = tag("p.headline", roll.headline) if roll.headline else None
    summary = " · ".join(filter(None, [roll.title, byline(roll)]))
    words = tag("div", headline, tag("p.summary", summary), role="status")
    fits = sum(len(one.faces) for one in roll.rolls) <= _MOST_DICE_IN_THE_DOCK
    ui.add(tag("div.result", words, dice_html(roll.rolls) if fits else None))


def rolls_panel(ui: SeatPage) -> None:
    """Any roll that the GM calls for, and all that the table has seen lately."""
    with ui.card(key="any"), ui.box("div.row.seat-any"):
        text = ui.text("Any dice", "1d20", hint="2d6 + 1", most=LONGEST_ROLL)
        ui.do("Roll", RollDice(text), look="primary")
    with ui.card("At the table"):
        if not ui.view.rolls:
            ui.hint("Each roll that is made in the open appears here.")
        for roll in ui.some(ui.view.rolls, 10):
            working = tag("details", tag("summary", "Working"), steps_html(roll.steps))
            ui.add(
                tag(
                    "article.seat-roll.own" if roll.own else "article.seat-roll",
                    tag("p", tag("span", roll.title), " ", tag("b", roll.headline)),
                    tag("p.reason", roll.reason) if roll.reason else None,
                    dice_html(roll.rolls),
                    _byline(roll),
                    working if roll.steps else None,
                )
            )
