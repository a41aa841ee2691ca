"""The other vessels in a fight, and their fire on the party's ship."""

from dataclasses import replace
from functools import partial

from ....core.enumeration import odds_of, outcomes
from ....core.markup import tag
from ....core.numbers import counted, percent, show
from ....core.table import Table
from ....games.galaxy import space
from ....games.galaxy.space import Fight, Vessel
from ....games.galaxy.space.fire import dodger
from ...kit import Page, chance_stat, refusal, show_odds
from ..shared.pieces import badges
from .guns import other_attack
from .parts import dodge_chance, play, show_systems
from .vessel_form import edit_vessel

_RULES = {"small craft": "galaxy.gunnery", "capital ship": "galaxy.capital-ship"}


def draw_vessels(ui: Page, fight: Fight) -> None:
    """A card for each vessel, those still fighting first."""
    above = ui.place()
    with ui.row():
        ui.dialog("Add a vessel", lambda: edit_vessel(ui, fight, None))
        ui.dialog("Another attack", lambda: other_attack(ui, fight, ""), look="quiet")
        dodge = bool(dodger(fight)) and ui.check("The pilot dodges", True)
    with above, ui.columns():
        for vessel in ui.some(
            sorted(fight.battle.vessels, key=lambda one: (one.defeated, one.friendly)), 8
        ):
            with ui.card(vessel.name, _RULES.get(vessel.kind, "galaxy.ground-weapons")):
                _vessel(ui, fight, vessel, dodge)


def _vessel(ui: Page, fight: Fight, vessel: Vessel, dodge: bool) -> None:
    states = (
        (vessel.friendly, "Ally", "good"),
        (vessel.defeated, "Out of the fight", ""),
        (vessel.interdicts, "Stops jumps", "bad"),
        (vessel.name == fight.battle.holder, "Holds the ship", "bad"),
    )
    total = f" · health {vessel.health}" * (vessel.kind == "capital ship")
    about = f"{vessel.kind.capitalize()} · {counted(vessel.distance, 'square')} away{total}"
    ui.add(tag("p.hint", about, badges(*states)))
    show_systems(ui, vessel.systems)
    hostile = not (vessel.friendly or vessel.defeated)
    if hostile:
        with ui.guard():
            (_sides if vessel.kind == "capital ship" else _outlook)(ui, fight, vessel, dodge)
    with ui.row():
        if hostile and vessel.kind != "capital ship":

            def fires(table: Table) -> Fight:
                return space.vessel_fires(
                    fight, vessel.name, dodge=dodge, house=ui.house, table=table
                )

            play(ui, fight, "Fire", fires, look="primary", name=f"{vessel.name} fires")
        ui.dialog("Move", lambda: _move(ui, fight, vessel), name=f"Move {vessel.name}")
        ui.dialog(
            "Edit", lambda: edit_vessel(ui, fight, vessel), name=f"Edit {vessel.name}", look="quiet"
        )


def _outlook(ui: Page, fight: Fight, vessel: Vessel, dodge: bool) -> None:
    power = space.vessel_power(vessel, house=ui.house)
    first_ion = "and drops the shields" if vessel.kind == "ion cannon" and not vessel.hits else None
    ui.stats(
        ("Damage", power, first_ion),
        chance_stat("Dodged", dodge_chance(dodger(fight) if dodge else None, power)),
    )


def _sides(ui: Page, fight: Fight, vessel: Vessel, dodge: bool) -> None:
    def fire(sides: tuple[str, ...], table: Table) -> Fight:
        return space.broadside(fight, vessel.name, sides=sides, dodge=dodge, table=table)

    ready, pilot = vessel.ready_sides, dodger(fight) if dodge else None
    if ready:
        damage, stopped = space.capital_damage(vessel, ready[0]), bool(fight.battle.interdiction)
        odds = outcomes(
            lambda t: (
                space.capital_dodge(pilot, damage, interdicted=stopped, table=t).outcome
                if pilot
                else "hit"
            )
        )
        chances = [
            (outcome.capitalize(), percent(odds.get(outcome, 0)))
            for outcome in ("hit", "dodged", "escaped")
        ]
        ui.stats(("Damage a side", damage), *chances[: 3 if "escaped" in odds else 2])
    with ui.row():
        play(
            ui,
            fight,
            "Fire every side",
            partial(fire, ()),
            look="primary",
            name=f"{vessel.name} fires every side",
        )
        for side in ready:
            play(ui, fight, side, partial(fire, (side,)), name=f"{side} of {vessel.name} fires")
    reaches = (
        f"{side.lower()} {show(reach)}" + " (fired)" * (side in vessel.fired)
        for side, reach in vessel.ranges.items()
    )
    ui.hint(f"Range in squares: {', '.join(reaches)}.")


def _move(ui: Page, fight: Fight, vessel: Vessel) -> None:
    with ui.row():
        distance = ui.number("Squares from the ship", vessel.distance)
        battle = fight.battle.changed(vessel.name, replace(vessel, distance=distance))
        placed = fight.after(f"{vessel.name} is now {counted(distance, 'square')} away", "", battle)
        play(ui, fight, "Set the distance", lambda _: placed, look="primary")
    if not refusal(lambda: space.move_vessel(fight, vessel.name)):
        ui.heading("Or roll its move", "galaxy.ship-move")
        with ui.row():
            play(
                ui,
                fight,
                "Close in",
                lambda table: space.move_vessel(fight, vessel.name, table=table),
            )
            play(
                ui,
                fight,
                "Pull away",
                lambda table: space.move_vessel(fight, vessel.name, away=True, table=table),
            )
        show_odds(
            ui, odds_of(lambda table: space.ship_move(vessel.at("pilot"), table=table)), "move"
        )
