"""The other vessels in a fight, and their fire on the party's ship."""

from functools import partial

from ....commands import galaxy, ref
from ....core.markup import tag
from ....core.numbers import counted, show
from ....games.galaxy import space
from ....games.galaxy.maps.grid import square_name
from ....games.galaxy.space import CrewMember, SpaceFight, Vessel
from ....games.galaxy.space.hits import dodger
from ....games.galaxy.space.odds import capital_dodge_odds, dodge_chance
from ....games.galaxy.space.secrecy import vessel_names
from ....games.galaxy.space.sides import ready_sides
from ...kit import Page, chance_stat, refusal
from ..shared.pieces import badges
from .guns import other_attack
from .moving import move_form
from .parts import secrecy_button, show_systems, turn_button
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
    fired, known = battle.has_done(name, "fire"), vessel_names(battle).get(name, "")
    states = badges(
        (not known, "Hidden from players", "warn"),
        (known not in ("", name), f"Seen as {known}", "warn"),
        (vessel.friendly, "Ally", "good"),
        (vessel.defeated, "Out of the fight", ""),
        (vessel.interdicts, "Stops jumps", "bad"),
        (name == battle.holder, "Holds the ship", "bad"),
        (fired, "Fired", ""),
        (battle.has_done(name, "move"), "Moved", ""),
    )
    about = f"{vessel.kind.capitalize()} · {counted(vessel.distance, 'square')} away"
    if vessel.square:
        about += f" · {square_name(vessel.square)}"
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
        ui.dialog("Move", partial(move_form, ui, fight, vessel), name=f"Move {name}")
        secrecy_button(ui, fight, vessel)
        ui.dialog(
            "Edit", partial(edit_vessel, ui, fight, vessel), name=f"Edit {name}", look="quiet"
        )


def _outlook(ui: Page, vessel: Vessel, dodging: CrewMember | None) -> None:
    power = space.vessel_power(vessel, house=ui.house)
    first_ion = "and drops the shields" if vessel.kind == "ion cannon" and not vessel.hits else None
    ui.stats(("Damage", power, first_ion), chance_stat("Dodged", dodge_chance(dodging, power)))


def _fire_anyway(
    ui: Page, fight: SpaceFight, vessel: Vessel, sides: list[str], dodge: bool
) -> None:
    ui.hint("These sides have fired or cannot reach. The journal records the shot as your ruling.")
    with ui.row():
        for side in sides:
            fire = galaxy.FireBroadside(ref(fight.battle), vessel.name, (side,), dodge, True)
            ui.do(side, fire)


def _sides(ui: Page, fight: SpaceFight, vessel: Vessel, dodging: CrewMember | None) -> None:
    name, ready = vessel.name, ready_sides(fight.battle, vessel.name, house=ui.house)
    fire = partial(galaxy.FireBroadside, ref(fight.battle), name, dodge=bool(dodging))
    if ready:
        damage = space.capital_damage(vessel, ready[0])
        odds = capital_dodge_odds(dodging, damage, bool(fight.battle.interdiction))
        ui.stats(
            ("Damage a side", damage), *(chance_stat(way.capitalize(), odds[way]) for way in odds)
        )
    with ui.row():
        ui.do(
            "Fire every side",
            fire(),
            look="primary",
            name=f"{name} fires every side",
            refusal=refusal(partial(space.broadside, fight, name, dodge=False, house=ui.house)),
        )
        for side in ready:
            ui.do(side, fire((side,)), name=f"{side} of {name} fires")
        others = [side for side in vessel.ranges if side not in ready]
        if others:
            anyway = partial(_fire_anyway, ui, fight, vessel, others, bool(dodging))
            ui.dialog("Fire anyway", anyway, name=f"{name} fires anyway", look="quiet")
    reaches = []
    for side, reach in vessel.ranges.items():
        mark = " (fired)" if side in vessel.fired else ""
        reaches.append(f"{side.lower()} {show(reach)}{mark}")
    ui.hint(f"Range in squares: {', '.join(reaches)}.")
