"""The gunners' and the allies' fire, and any attack that the GM works out elsewhere."""

from dataclasses import replace
from functools import partial

from ....commands import galaxy, ref
from ....core.numbers import counted, percent, show
from ....games.galaxy import space
from ....games.galaxy.space import CrewMember, SpaceFight, Vessel
from ....games.galaxy.space.hits import dodger
from ....games.galaxy.space.odds import dodge_chance
from ....games.galaxy.space.sides import distance_between
from ...kit import Page, chance_stat, refusal
from ..shared.pieces import badges
from .parts import show_systems, turn_button


def pick_subsystem(ui: Page, target: Vessel) -> str:
    """What to aim at, on a capital ship."""
    return ui.choice("Aim at", target.targets) if target.targets else ""


def _dodging(ui: Page, fight: SpaceFight, target: str) -> CrewMember | None:
    """Who dodges for a target, if it can and the GM wants it to."""
    pilot = dodger(fight, target)
    return pilot if pilot and ui.check("It tries to dodge", True) else None


def _outlook(power: int, dodging: CrewMember | None) -> str:
    if dodging:
        return f"{show(power)} damage, dodged {percent(dodge_chance(dodging, power))} of the time"
    return f"{show(power)} damage"


def draw_guns(ui: Page, fight: SpaceFight) -> None:
    """A target, and everyone who can fire at it."""
    battle = fight.battle
    with ui.card("Guns", "galaxy.gunnery"):
        if not battle.enemies:
            ui.hint("There is nothing to fire at. Add an enemy under Enemies.")
            return
        names = {v.name: f"{v.name} · {counted(v.distance, 'square')}" for v in battle.enemies}
        with ui.row():
            target = battle.vessel(ui.choice("Target", names))
            subsystem = pick_subsystem(ui, target)
            dodging = _dodging(ui, fight, target.name)
        draw_gunners(ui, fight, target, subsystem, dodging)
        show_systems(ui, target.systems)
        if target.targets and target.working("Shields"):
            ui.hint("Nothing else can be hurt while its shields are up.")
        if battle.allies:
            draw_allies(ui, fight, target, subsystem, dodging)
        ui.dialog("Another attack", partial(other_attack, ui, fight, target.name), look="quiet")


def draw_gunners(
    ui: Page, fight: SpaceFight, target: Vessel, subsystem: str, dodging: CrewMember | None
) -> None:
    """Each gunner, with what their shot at a target would do."""
    gunners = [member for member in fight.crew if member.station == "gunner"]
    for gunner in gunners:
        id_, power = gunner.character.id, space.gunnery(gunner, target.distance, house=ui.house)
        done = fight.battle.has_done(id_, "fire")
        fire = galaxy.FireGuns(ref(fight.battle), id_, target.name, subsystem, bool(dodging))
        with ui.item([gunner.name, badges((done, "Fired", ""))], _outlook(power, dodging), key=id_):
            turn_button(ui, "Fire", fire, done=done, look="primary", name=f"{gunner.name} fires")
    if not gunners:
        ui.note("Only gunners attack, and no one is at the guns.", "warn")


def draw_allies(
    ui: Page, fight: SpaceFight, target: Vessel, subsystem: str, dodging: CrewMember | None
) -> None:
    """Each ally, with what its shot at a target would do."""
    battle = fight.battle
    ui.heading("Allies")
    away = None
    if not battle.open_space:
        away = ui.number("Their distance to the target", target.distance)
    for ally in battle.allies:
        fire = galaxy.FireVessel(
            ref(battle), ally.name, target.name, subsystem, away, bool(dodging)
        )
        done = battle.has_done(ally.name, "fire")
        shot = partial(space.vessel_fires, fight, ally.name, target=target.name, distance=away)
        stopped = refusal(partial(shot, house=ui.house))
        apart = distance_between(battle, ally.name, target.name, house=ui.house)
        if stopped:
            outlook = str(stopped)
        else:
            power = space.vessel_power(
                ally, distance=apart if away is None else away, house=ui.house
            )
            outlook = _outlook(power, dodging)
        with ui.item([ally.name, badges((done, "Fired", ""))], outlook, key=ally.name):
            if stopped:
                overruled = replace(fire, overruled=True)
                ui.do("Fire anyway", overruled, look="quiet", name=f"{ally.name} fires anyway")
            else:
                turn_button(ui, "Fire", fire, done=done, name=f"{ally.name} fires")


def other_attack(ui: Page, fight: SpaceFight, usual: str) -> None:
    """A form for an attack of known power: an ability, a hazard, or a weapon on the ground."""
    ui.hint(
        "For an ability, an asteroid, or a weapon fired from the ground. "
        "Heavy weapons should hit hardest."
    )
    with ui.row():
        source = ui.text("What attacks", "An attack", required=True)
        power = ui.number("Its power", 20)
    with ui.row():
        standing = {one.name: one.name for one in fight.battle.vessels if not one.defeated}
        target = ui.choice("Target", {"": fight.ship.name} | standing, usual)
        subsystem = pick_subsystem(ui, fight.battle.vessel(target)) if target else ""
    with ui.row():
        dodging = _dodging(ui, fight, target)
        from_ground = ui.check("An ordinary weapon on the ground")
    if dodging:
        ui.stats(chance_stat("Dodged", dodge_chance(dodging, power)))
    attack = galaxy.StrikeShip(
        ref(fight.battle), power, source, target, subsystem, bool(dodging), from_ground
    )
    stopped = refusal(partial(space.strike, fight, power, target=target, from_ground=from_ground))
    ui.do("Attack", attack, look="primary", refusal=stopped)
