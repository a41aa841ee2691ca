"""Adding and editing a vessel."""

from dataclasses import replace

from ....commands import galaxy, ref
from ....games.galaxy.space import SpaceFight, Vessel
from ....games.galaxy.space.fleet import RecentVessels, usual_vessel
from ....games.galaxy.space.footprint import LONGEST, WIDEST, footprint_of
from ....games.galaxy.space.vessels import GRAVITY_WELL, KINDS, TRACTOR_BEAM
from ...kit import Page, pick_or_other
from ..shared.people import everyone
from ..shared.pieces import secrecy_field


def known_vessels(ui: Page) -> dict[str, Vessel]:
    """What a new vessel can start from, by its wording: each kind, then those entered before."""
    recent = {f"{one.name} (as last time)": one for one in ui.campaign.one(RecentVessels).vessels}
    return {kind.capitalize(): usual_vessel(kind) for kind in KINDS} | recent


def _skills(ui: Page, start: Vessel) -> dict[str, int]:
    skills, source = start.skills, ""
    if npcs := [one for one in everyone(ui) if not one.in_party]:
        crewed = pick_or_other(ui, "Skills from", npcs, {"": "Typed in"}, default="")
        if not isinstance(crewed, str):
            skills, source = {skill: max(crewed.skill(skill), 0) for skill in skills}, crewed.id
    with ui.row(), ui.scope(source):
        return {skill: ui.number(skill, value) for skill, value in skills.items()}


def _form(ui: Page, start: Vessel) -> Vessel:
    with ui.row():
        name = ui.text("Name", start.name, required=True)
        distance = start.distance if start.square else ui.number("Distance", start.distance)
        secrecy = secrecy_field(ui, start.secrecy)
    skills = _skills(ui, start)
    if start.ranges:
        ui.heading("Subsystems", "galaxy.subsystems")
    else:
        ui.heading("Shields, armor and hull", "galaxy.protection")
    with ui.row():
        systems = {
            system: pool.resized(ui.number(system, pool.most, low=1 if system == "Hull" else 0))
            for system, pool in start.systems.items()
        }
    ranges, footprint = start.ranges, start.footprint
    if ranges:
        ui.hint(f"0 leaves out the {TRACTOR_BEAM.lower()} or the {GRAVITY_WELL.lower()}.")
        ui.heading("Range in squares", "galaxy.capital-ship")
        with ui.row():
            ranges = {side: ui.number(side, reach) for side, reach in ranges.items()}
        ui.heading("Size on a map", "galaxy.open-space")
        with ui.row():
            length = ui.number("Length", footprint.length, low=1, high=LONGEST)
            width = ui.number("Width", footprint.width, low=1, high=WIDEST)
        if (length, width) != (footprint.length, footprint.width):
            footprint = footprint_of(length, width)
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
        footprint=footprint,
        friendly=friendly,
        interdictor=interdictor,
        secrecy=secrecy,
    )


def add_vessels(ui: Page, fight: SpaceFight, *, friendly: bool = False) -> None:
    """A form for some new vessels."""
    known = known_vessels(ui)
    with ui.row():
        kind = ui.choice("Kind", list(known))
        count = ui.number("How many", 1, low=1, high=20)
    usual = known[kind]
    if friendly and not usual.friendly:
        usual = replace(usual, name=f"Allied {usual.name.lower()}", friendly=True)
    with ui.scope(kind):
        vessel = _form(ui, usual)
    ui.do("Add", galaxy.AddVessels(ref(fight.battle), vessel, count), look="primary")


def edit_vessel(ui: Page, fight: SpaceFight, old: Vessel) -> None:
    """A form that changes a vessel or removes it."""
    battle, vessel = ref(fight.battle), _form(ui, old)
    with ui.row():
        ui.do("Save", galaxy.ChangeVessel(battle, old.name, vessel), look="primary")
        ui.do("Remove", galaxy.RemoveVessel(battle, old.name), look="danger", checked=False)
