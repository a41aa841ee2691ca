"""Adding and editing a vessel."""

from dataclasses import replace

from ....campaign import Action
from ....games.galaxy.space import Fight, Vessel
from ....games.galaxy.space.fleet import RecentVessels, usual_vessel
from ....games.galaxy.space.vessels import GRAVITY_WELL, KINDS, TRACTOR_BEAM
from ...kit import Page, check_unused
from ..shared.people import everyone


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
