"""The History tab: karma over time."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from ....core.charts import line_chart
from ....core.markup import grid
from ....core.numbers import about, show, signed
from ....games.galaxy.character import Character
from ....games.galaxy.karma import karma_history, karma_tier
from ...kit import Page
from ..shared.people import pick_character
from .cast import no_one_yet, shown
from .scale import label_of, power_of, ticks_around


def history_panel(ui: Page) -> None:
    """Charts of the party's karma and of one character's, with each change."""
    if no_one_yet(ui):
        return
    with ui.card("The party over time", "galaxy.karma-roll"):
        characters = shown(ui)
        if any(len(karma_history(character)) > 1 for character in characters):
            ui.add(_party_chart(characters))
        else:
            ui.hint("No one's karma has been rolled yet. Rolls from every workbook appear here.")
    with ui.card("One character"):
        character = pick_character(ui)
        changes = list(pairwise(karma_history(character)))
        if not changes:
            ui.hint(f"{character.name} stands at {show(character.karma)}, with no rolls so far.")
            return
        ui.add(_own_chart(character))
        above = ui.place()  # the table goes above the "Show more" button that `some` draws
        latest = ui.some(list(reversed(changes)), 8)
        rows = [(signed(new - old), new, karma_tier(new).name) for old, new in latest]
        with above:
            ui.add(grid(["Change, latest first", "Karma", "Tier"], rows))


def _party_chart(characters: Sequence[Character]) -> Markup:
    """Everyone's latest changes, ending together at the present."""
    histories = {character.name: karma_history(character) for character in characters}
    longest = max(map(len, histories.values()))
    series = {}
    for name, karmas in histories.items():
        padded = [karmas[0]] * (longest - len(karmas)) + list(karmas)
        series[name] = list(enumerate(map(power_of, padded), start=1 - longest))
    return line_chart(
        series,
        "Karma in powers of ten, by changes ago",
        x_label=_ago,
        y_label=label_of,
        y_ticks=ticks_around([karma for karmas in histories.values() for karma in karmas]),
    )


def _own_chart(character: Character) -> Markup:
    """One character's latest changes, on an even scale."""
    karmas = karma_history(character)
    moved = [karma - karmas[0] for karma in karmas]
    points = list(enumerate(moved, start=1 - len(karmas)))
    title = f"Movement from {signed(karmas[0])}, by changes ago"
    return line_chart({character.name: points}, title, x_label=_ago)


def _ago(changes: float) -> str:
    return about(-changes, 0) if changes else "now"
