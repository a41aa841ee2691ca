"""The gunners' and the allies' fire, and any attack that the GM works out elsewhere."""

from functools import partial

from ....core.numbers import counted, percent, show
from ....core.table import Table
from ....games.galaxy import space
from ....games.galaxy.space import Fight, Vessel
from ....games.galaxy.space.fire import dodger
from ...kit import Page, chance_stat
from .parts import dodge_chance, play, show_systems


def _subsystem(ui: Page, target: Vessel) -> str:
    return ui.choice("Aim at", target.targets) if target.targets else ""


def draw_guns(ui: Page, fight: Fight) -> None:
    """A target, and everyone who can fire at it."""
    enemies = fight.battle.enemies
    with ui.card("Guns", "galaxy.gunnery"):
        if not enemies:
            ui.hint("There is nothing to fire at. Add an enemy under Enemies.")
            return
        with ui.row():
            names = {one.name: f"{one.name} · {counted(one.distance, 'square')}" for one in enemies}
            target = fight.battle.vessel(ui.choice("Target", names))
            subsystem = _subsystem(ui, target)
            pilot = dodger(fight, target.name)
            dodge = bool(pilot) and ui.check("It tries to dodge", True)

        def outlook(power: int) -> str:
            dodged = f", dodged {percent(dodge_chance(pilot, power))} of the time" if dodge else ""
            return f"{show(power)} damage{dodged}"

        def gunner_fires(id_: str, table: Table) -> Fight:
            return space.gunner_fires(
                fight,
                id_,
                target.name,
                subsystem=subsystem,
                dodge=dodge,
                house=ui.house,
                table=table,
            )

        gunners = [member for member in fight.crew if member.station == "gunner"]
        for gunner in gunners:
            power = space.gunnery(gunner, target.distance, house=ui.house)
            with ui.item(gunner.name, outlook(power), key=gunner.character.id):
                fires = partial(gunner_fires, gunner.character.id)
                play(ui, fight, "Fire", fires, look="primary", name=f"{gunner.name} fires")
        if not gunners:
            ui.note(
                "Only gunners attack, and no one is at the guns. Change stations under Ship.",
                "warn",
            )
        show_systems(ui, target.systems)
        if target.targets and target.working("Shields"):
            ui.hint("Nothing else can be hurt while its shields are up.")
        if fight.battle.allies:
            ui.heading("Allies")
            away = ui.number("Their distance to the target", target.distance)

            def ally_fires(name: str, table: Table) -> Fight:
                return space.vessel_fires(
                    fight,
                    name,
                    target=target.name,
                    subsystem=subsystem,
                    distance=away,
                    dodge=dodge,
                    house=ui.house,
                    table=table,
                )

            for ally in fight.battle.allies:
                with ui.guard():
                    power = space.vessel_power(ally, distance=away, house=ui.house)
                    with ui.item(ally.name, outlook(power), key=ally.name):
                        play(
                            ui,
                            fight,
                            "Fire",
                            partial(ally_fires, ally.name),
                            name=f"{ally.name} fires",
                        )
        ui.dialog("Another attack", lambda: other_attack(ui, fight, target.name), look="quiet")


def other_attack(ui: Page, fight: Fight, usual: str) -> None:
    """A form for an attack of known power: an ability, a hazard, or a weapon on the ground."""
    ui.hint(
        "For an ability, an asteroid, or a weapon fired from the ground. Heavy weapons should hit hardest."
    )
    with ui.row():
        source = ui.text("What attacks", "An attack", required=True)
        power = ui.number("Its power", 20)
    with ui.row():
        standing = {
            vessel.name: vessel.name for vessel in fight.battle.vessels if not vessel.defeated
        }
        target = ui.choice("Target", {"": fight.ship.name} | standing, usual)
        subsystem = _subsystem(ui, fight.battle.vessel(target)) if target else ""
    pilot = dodger(fight, target)
    with ui.row():
        dodge = bool(pilot) and ui.check("It tries to dodge", True)
        from_ground = ui.check("An ordinary weapon on the ground")
    if dodge:
        ui.stats(chance_stat("Dodged", dodge_chance(pilot, power)))

    def attack(table: Table) -> Fight:
        return space.strike(
            fight,
            power,
            source=source,
            target=target,
            subsystem=subsystem,
            dodge=dodge,
            from_ground=from_ground,
            table=table,
        )

    play(ui, fight, "Attack", attack, look="primary")
