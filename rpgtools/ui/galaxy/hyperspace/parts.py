"""What plotting and flying a trip share: its pilots, its warnings and its odds."""

from collections.abc import Sequence

from ....core.charts import line_chart
from ....core.house import House
from ....core.numbers import about, percent
from ....games.galaxy.space import Pilot, Place, Trip, TripOdds, closed_world, quirks, trip_odds
from ....games.galaxy.space.hyperspace import HYPERSPACE_ROLL, MOST_PILOTS
from ....games.galaxy.story import Story
from ...kit import Page, chance_stat, house_rule
from ..shared.people import alive, everyone, party
from ..shared.pieces import rule_note

_TYPED, _NO_ONE = "typed", "none"
_ORDINALS = ("Pilot", "Second pilot", "Third pilot", "Fourth pilot")


def pick_pilots(ui: Page, before: Sequence[Pilot]) -> tuple[Pilot, ...]:
    """The pilots who take turns: characters, or numbers typed in. They start as `before`, or as the party's best."""
    characters = {one.id: one for one in alive(everyone(ui))}
    options = {
        id_: f"{one.name} · Piloting {one.skill('Piloting')}" for id_, one in characters.items()
    }
    options[_TYPED] = "Someone with no sheet…"
    best = max(alive(party(ui)), key=lambda one: one.skill("Piloting"), default=None)
    usual = list(before) or [Pilot.of(best) if best else Pilot(7)]
    pilots: list[Pilot] = []
    for turn in range(MOST_PILOTS):
        label = _ORDINALS[turn] if turn < len(_ORDINALS) else f"Pilot {turn + 1}"
        old = usual[turn] if turn < len(usual) else Pilot(7, name=label, character=_NO_ONE)
        default = old.character if old.character in (*characters, _NO_ONE) else _TYPED
        with ui.row(), ui.scope(label):
            chosen = ui.choice(label, {_NO_ONE: "No one"} | options if turn else options, default)
            if chosen == _NO_ONE:
                break
            mods = ui.number(f"{label}'s mods", old.mods, low=None)
            if chosen == _TYPED:
                piloting = ui.number(f"{label}'s Piloting", old.piloting)
                name, prof = (
                    (old.name, old.prof)
                    if default == _TYPED
                    else (label if turn else Pilot.name, 0)
                )
                pilots.append(Pilot(piloting, mods, ui.number(f"{label}'s prof", prof), name))
            else:
                pilots.append(Pilot.of(characters[chosen], mods=mods))
    return tuple(pilots)


def extra_field(ui: Page) -> bool:
    """Whether the pilots take the extra squares that a roll offers."""
    return ui.check("Take the extra squares for a 3 or an 11", True, key="extra")


def closed_note(ui: Page, place: Place) -> None:
    """A warning, if the party should not go there."""
    if warning := closed_world(place.name, party(ui), from_0_bby=ui.campaign.one(Story).from_0_bby):
        rule_note(ui, warning, "galaxy.closed-worlds", "bad")


def quirk_notes(ui: Page, pilots: Sequence[Pilot]) -> None:
    """What the pilots' numbers settle in advance, and the house rule that changes it."""
    found = {pilot.name: said for pilot in pilots if (said := quirks(pilot, house=ui.house))}
    if found:
        ui.note(
            " ".join(
                f"With these numbers, {_lower(n)} {' and '.join(said)}."
                for n, said in found.items()
            ),
            "warn",
        )
        if ui.fold("Test the bare 2d20 instead?"):
            house_rule(ui, HYPERSPACE_ROLL)


def _lower(name: str) -> str:
    return name.lower() if name == Pilot.name else name


def _odds(squares: int, pilots: tuple[Pilot, ...], extra: bool, house: House) -> TripOdds:
    return trip_odds(squares, pilots, extra=extra, house=house)


def show_trip_odds(ui: Page, trip: Trip, extra: bool) -> None:
    """The odds of what is left of a trip."""
    odds = ui.cached(_odds, trip.left, trip.next_pilots, extra, ui.house)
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
