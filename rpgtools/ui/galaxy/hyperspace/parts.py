"""What plotting and flying a trip share: its pilots, its warnings and its odds."""

from collections.abc import Sequence

from ....core.charts import line_chart
from ....core.house import House
from ....core.markup import Content, tag
from ....core.numbers import about, percent
from ....games.galaxy.character import Character
from ....games.galaxy.space import Pilot, Place, Trip, TripOdds, closed_world, quirks, trip_odds
from ....games.galaxy.space.hyperspace import HYPERSPACE_ROLL, MOST_PILOTS
from ....games.galaxy.space.travel import best_pilot
from ....games.galaxy.story import Story
from ...kit import Page, chance_stat, house_rule, pick_or_other
from ..shared.people import alive, everyone, party
from ..shared.pieces import rule_note

_TYPED, _NO_ONE = "typed", "none"
_USUAL_PILOTING = 7
_LABELS = (
    "Pilot",
    "Second pilot",
    "Third pilot",
    "Fourth pilot",
    *(f"Pilot {number}" for number in range(5, MOST_PILOTS + 1)),
)

TRIP = "trip"
"""The key of the chosen trip."""


def _typed_pilot(ui: Page, label: str, old: Pilot, mods: int) -> Pilot:
    piloting = ui.number(f"{label}'s Piloting", old.piloting)
    return Pilot(piloting, mods, ui.number(f"{label}'s prof", old.prof), old.name)


def pick_pilots(ui: Page, before: Sequence[Pilot]) -> tuple[Pilot, ...]:
    """The pilots who take turns: characters, or numbers typed in.

    They start as `before`, or else as the party's best.
    """
    characters = alive(everyone(ui))
    ids = {one.id for one in characters}
    usual = before or best_pilot(alive(party(ui))) or [Pilot(_USUAL_PILOTING)]
    pilots: list[Pilot] = []
    for turn, label in enumerate(_LABELS):
        old = usual[turn] if turn < len(usual) else None
        others, default = {_TYPED: "Someone with no sheet…"}, _NO_ONE
        if turn:
            others[_NO_ONE] = "No one"
        if old:
            default = old.character if old.character in ids else _TYPED
        with ui.row(), ui.scope(label):
            chosen = pick_or_other(
                ui, label, characters, others, default=default, wording=_with_skill
            )
            if chosen == _NO_ONE:
                break
            mods = ui.number(f"{label}'s mods", old.mods if old else 0, low=None)
            if isinstance(chosen, Character):
                pilots.append(Pilot.of(chosen, mods=mods))
            elif old and default == _TYPED:
                pilots.append(_typed_pilot(ui, label, old, mods))
            else:
                piloting = old.piloting if old else _USUAL_PILOTING
                fresh = Pilot(piloting, name=label if turn else Pilot.name)
                pilots.append(_typed_pilot(ui, label, fresh, mods))
    return tuple(pilots)


def _with_skill(character: Character) -> str:
    return f"{character.name} · Piloting {character.skill('Piloting')}"


def closed_note(ui: Page, place: Place) -> None:
    """A warning, if the party should not go there."""
    if warning := closed_world(place.name, party(ui), from_0_bby=ui.campaign.one(Story).from_0_bby):
        rule_note(ui, warning, "galaxy.closed-worlds", "bad")


def quirk_notes(ui: Page, pilots: Sequence[Pilot]) -> None:
    """What the pilots' numbers settle in advance, and the house rule that changes it."""
    sentences = []
    for pilot in dict.fromkeys(pilots):
        if settled := quirks(pilot, house=ui.house):
            name = "the pilot" if pilot.name == Pilot.name else pilot.name
            sentences.append(f"With these numbers, {name} {' and '.join(settled)}.")
    if sentences:
        ui.note(" ".join(sentences), "warn")
        if ui.fold("Test the bare 2d20 instead?"):
            house_rule(ui, HYPERSPACE_ROLL)


def _odds(squares: int, pilots: tuple[Pilot, ...], extra: bool, house: House) -> TripOdds:
    return trip_odds(squares, pilots, extra=extra, house=house)


def trip_in_brief(ui: Page, trip: Trip) -> Content:
    """The chance of arriving and the rolls that it takes, in a line."""
    odds = ui.cached(_odds, trip.left, trip.next_pilots, trip.extra, ui.house)
    if odds.rolls is None:
        return tag("p", "No roll moves this ship.")
    return tag(
        "p",
        tag("b", percent(odds.arrival)),
        f" to arrive, in {about(odds.rolls)} rolls on average.",
    )


def show_trip_odds(ui: Page, trip: Trip) -> None:
    """The odds of what is left of a trip."""
    odds = ui.cached(_odds, trip.left, trip.next_pilots, trip.extra, ui.house)
    if odds.rolls is None or odds.coincidences is None:
        ui.note("No roll moves this ship, so it would never arrive.", "bad")
        return
    ui.stats(
        chance_stat("Arrives", odds.arrival),
        ("Out of coaxium", percent(odds.stranding)),
        ("Average rolls", about(odds.rolls)),
        ("Average coincidences", about(odds.coincidences)),
    )
    if len(odds.arrival_by) > 1:
        chances = {"Arrived": list(enumerate(odds.arrival_by, start=1))}
        ui.add(line_chart(chances, "Chance of having arrived, by rolls made", y_label=percent))
