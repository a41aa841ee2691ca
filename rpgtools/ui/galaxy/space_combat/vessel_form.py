"""Adding and editing a vessel."""

from dataclasses import replace

from ....campaign import Action
from ....games.galaxy.space import Fight, Vessel, capital_ship, ground_weapon, small_craft
from ....games.galaxy.space.vessels import GRAVITY_WELL, KINDS, TRACTOR_BEAM, Kind, RecentVessels
from ...kit import Page, check_unused
from ..shared.people import everyone


def usual_vessel(kind: Kind, *, gravity_well: bool = False) -> Vessel:
    """A vessel with stand-in numbers, which give a young party a fair fight."""
    if kind == "small craft":
        skills = {"Accuracy": 20, "Intuition": 2, "Luck": 3, "Piloting": 8}
        return small_craft("Fighter", skills, hull=60, shields=20)
    if kind == "capital ship":
        skills = {"Accuracy": 8, "Intuition": 40, "Luck": 3, "Piloting": 0}
        name = "Interdictor" if gravity_well else "Cruiser"
        return capital_ship(
            name, skills, subsystem=80, reach=12, tractor_beam=60, gravity_well=60 * gravity_well
        )
    return ground_weapon(kind.capitalize(), kind, accuracy=10, hull=150)


def known_vessels(ui: Page) -> dict[str, Vessel]:
    """What a new vessel can start from, by its wording: each kind, and then those that the GM has entered."""
    recent = {f"{one.name} (as last time)": one for one in ui.campaign.one(RecentVessels).vessels}
    return {kind.capitalize(): usual_vessel(kind) for kind in KINDS} | recent


def _skills(ui: Page, start: Vessel) -> dict[str, int]:
    npcs = {one.id: one for one in everyone(ui) if not one.in_party}
    crewed = (
        ui.choice("Skills", {"": "Typed in"} | {id_: f"{one.name}'s" for id_, one in npcs.items()})
        if npcs
        else ""
    )
    with ui.row(), ui.scope(crewed):
        return {
            skill: ui.number(skill, npcs[crewed].skill(skill) if crewed else value)
            for skill, value in start.skills.items()
        }


def _form(ui: Page, start: Vessel) -> Vessel:
    with ui.row():
        name, distance = (
            ui.text("Name", start.name, required=True),
            ui.number("Distance", start.distance),
        )
    skills = _skills(ui, start)
    ui.heading("Health", "galaxy.subsystems" if start.ranges else "galaxy.protection")
    with ui.row():
        systems = {
            system: pool.resized(ui.number(system, pool.most, low=int(system == "Hull")))
            for system, pool in start.systems.items()
        }
    ranges = start.ranges
    if ranges:
        ui.hint(f"0 leaves out the {TRACTOR_BEAM.lower()} or the {GRAVITY_WELL.lower()}.")
        ui.heading("Range in squares", "galaxy.capital-ship")
        with ui.row():
            ranges = {side: ui.number(side, reach) for side, reach in ranges.items()}
    with ui.row():
        friendly = ui.check("On the party's side", start.friendly)
        interdictor = ui.check("Stops jumps until it is defeated", start.interdictor)
    return replace(
        start,
        name=name,
        distance=distance,
        skills=skills,
        systems=systems,
        ranges=ranges,
        friendly=friendly,
        interdictor=interdictor,
    )


def edit_vessel(ui: Page, fight: Fight, old: Vessel | None, *, friendly: bool = False) -> None:
    """A form for a vessel, or for some new ones."""
    battle = fight.battle
    if old:
        new, count = _form(ui, old), 1
    else:
        with ui.row():
            known = known_vessels(ui)
            kind = ui.choice("Kind", list(known))
            count = ui.number("How many", 1, low=1, high=20)
        with ui.scope(kind):
            usual = known[kind]
            if friendly and not usual.friendly:
                usual = replace(usual, name=f"Allied {usual.name.lower()}", friendly=True)
            new = _form(ui, usual)

    def save(action: Action) -> None:
        if old:
            check_unused(new.name, battle.vessels, old)
        action.save(battle.changed(old.name, new) if old else battle.joined_by(*[new] * count))
        if old or new != usual:
            action.save(ui.campaign.one(RecentVessels).remembering(new))
        action.report(
            f"Changed {new.name}"
            if old
            else f"{new.name}{f' × {count}' * (count > 1)} joins the fight"
        )

    def remove(action: Action) -> None:
        assert old
        action.save(battle.changed(old.name, None))
        action.report(f"{old.name} leaves the fight")

    with ui.row():
        ui.action("Save" if old else "Add", save, look="primary")
        if old:
            ui.action("Remove", remove, look="danger")
