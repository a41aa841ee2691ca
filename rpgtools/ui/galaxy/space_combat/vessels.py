"""The other vessels in a fight, and their fire on the party's ship."""

from functools import partial

from ....commands import galaxy, ref
from ....core.enumeration import outcomes
from ....core.markup import tag
from ....core.numbers import counted, percent, show
from ....games.galaxy import space
from ....games.galaxy.space import CrewMember, SpaceFight, Vessel
from ....games.galaxy.space.fire import dodger
from ...kit import Page, chance_stat, refusal, show_odds
from ..shared.pieces import badges
from .crew import move_odds
from .guns import other_attack
from .parts import dodge_chance, show_systems, turn_button
from .vessel_form import add_vessels, edit_vessel

_RULES = {"small craft": "galaxy.gunnery", "capital ship": "galaxy.capital-ship"}


def draw_vessels(ui: Page, fight: SpaceFight) -> None:
    """A card for each vessel, those still fighting first."""
    above, pilot = ui.place(), dodger(fight)
    with ui.row():
        ui.dialog("Add a vessel", partial(add_vessels, ui, fight))
        ui.dialog("Another attack", partial(other_attack, ui, fight, ""), look="quiet")
        dodging = pilot if pilot and ui.check("The pilot dodges", True) else None
    vessels = sorted(fight.battle.vessels, key=lambda one: (one.defeated, one.friendly))
    with above, ui.columns():
        for vessel in ui.some(vessels, 8):
            with ui.card(vessel.name, _RULES.get(vessel.kind, "galaxy.ground-weapons")):
                _vessel(ui, fight, vessel, dodging)


def _vessel(ui: Page, fight: SpaceFight, vessel: Vessel, dodging: CrewMember | None) -> None:
    battle, name, capital = fight.battle, vessel.name, vessel.kind == "capital ship"
    fired = battle.has_done(name, "fire")
    states = badges(
        (vessel.friendly, "Ally", "good"),
        (vessel.defeated, "Out of the fight", ""),
        (vessel.interdicts, "Stops jumps", "bad"),
        (name == battle.holder, "Holds the ship", "bad"),
        (fired, "Fired", ""),
        (battle.has_done(name, "move"), "Moved", ""),
    )
    about = f"{vessel.kind.capitalize()} · {counted(vessel.distance, 'square')} away"
    if capital:
        about += f" · subsystems {vessel.health}"
    ui.add(tag("p.hint", about, states))
    show_systems(ui, vessel.systems)
    if vessel.hostile:
        with ui.guard():
            if capital:
                _sides(ui, fight, vessel, dodging)
            else:
                _outlook(ui, vessel, dodging)
    with ui.row():
        if vessel.hostile and not capital:
            fire = galaxy.FireVessel(ref(battle), name, dodge=bool(dodging))
            turn_button(ui, "Fire", fire, done=fired, look="primary", name=f"{name} fires")
        ui.dialog("Move", partial(_move, ui, fight, vessel), name=f"Move {name}")
        ui.dialog(
            "Edit", partial(edit_vessel, ui, fight, vessel), name=f"Edit {name}", look="quiet"
        )


def _outlook(ui: Page, vessel: Vessel, dodging: CrewMember | None) -> None:
    power = space.vessel_power(vessel, house=ui.house)
    first_ion = "and drops the shields" if vessel.kind == "ion cannon" and not vessel.hits else None
    ui.stats(("Damage", power, first_ion), chance_stat("Dodged", dodge_chance(dodging, power)))


def _dodge_odds(pilot: CrewMember | None, damage: int, interdicted: bool) -> list[tuple[str, str]]:
    if pilot is None:
        return [("Hit", percent(1))]
    odds = outcomes(
        lambda table: (
            space.capital_dodge(pilot, damage, interdicted=interdicted, table=table).outcome
        )
    )
    figures = [("Hit", percent(odds.get("hit", 0))), ("Dodged", percent(odds.get("dodged", 0)))]
    if "escaped" in odds:
        figures.append(("Escaped", percent(odds["escaped"])))
    return figures


def _sides(ui: Page, fight: SpaceFight, vessel: Vessel, dodging: CrewMember | None) -> None:
    name, ready = vessel.name, vessel.ready_sides
    fire = partial(galaxy.FireBroadside, ref(fight.battle), name, dodge=bool(dodging))
    if ready:
        damage = space.capital_damage(vessel, ready[0])
        odds = _dodge_odds(dodging, damage, bool(fight.battle.interdiction))
        ui.stats(("Damage a side", damage), *odds)
    with ui.row():
        ui.do(
            "Fire every side",
            fire(),
            look="primary",
            name=f"{name} fires every side",
            refusal=refusal(partial(space.broadside, fight, name, dodge=False)),
        )
        for side in ready:
            ui.do(side, fire((side,)), name=f"{side} of {name} fires")
    reaches = []
    for side, reach in vessel.ranges.items():
        mark = " (fired)" if side in vessel.fired else ""
        reaches.append(f"{side.lower()} {show(reach)}{mark}")
    ui.hint(f"Range in squares: {', '.join(reaches)}.")


def _move(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    battle, name = ref(fight.battle), vessel.name
    with ui.row():
        distance = ui.number("Squares from the ship", vessel.distance)
        ui.do("Set the distance", galaxy.SetVesselDistance(battle, name, distance), look="primary")
    if vessel.grounded or vessel.defeated:
        return
    ui.heading("Or roll its move", "galaxy.ship-move")
    done = fight.battle.has_done(name, "move")
    with ui.row():
        turn_button(ui, "Close in", galaxy.MoveVessel(battle, name), done=done)
        turn_button(ui, "Pull away", galaxy.MoveVessel(battle, name, away=True), done=done)
    show_odds(ui, ui.cached(move_odds, vessel.at("pilot")), "move")
