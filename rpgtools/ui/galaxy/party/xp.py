"""The XP tab: awards for enemies and missions, to one character or all."""

from ....commands import ref
from ....commands.galaxy import AwardEnemyXp, AwardXp, CatchUp, CompleteMission, StartMission
from ....commands.galaxy.experience import Award
from ....core.markup import Content, grid, html
from ....core.numbers import counted, show
from ....games.galaxy.character import Character
from ....games.galaxy.experience import party_level, xp_needed
from ...kit import Page, badge, pick_or_other
from ..shared.growth import has_something_coming, level_up_card
from ..shared.people import alive, modifiers_field, party
from .roster import no_one_yet

MOST_COUNTED_APART = 20


def xp_panel(ui: Page) -> None:
    """Awards of XP with a preview, then whoever has a level to take or is behind the party."""
    if no_one_yet(ui):
        return
    living = alive(party(ui))
    with ui.card("Award XP", "galaxy.experience"):
        _awards(ui, living)
    level_up_card(ui, [member for member in living if has_something_coming(ui, member)])
    with ui.card("Catch up", "galaxy.level-up"):
        _catch_up(ui, living)


def _for_enemies(ui: Page, members: list[Character]) -> Award:
    with ui.row():
        usual = ui.number("Turns taken", 3)
        apart = len(members) > 1 and ui.check("A different count for each")
    turns = [usual] * len(members)
    if apart:
        with ui.row():
            for place, member in enumerate(members[:MOST_COUNTED_APART]):
                turns[place] = ui.number(f"{member.name}'s turns", usual, key=ui.key(member.id))
    return AwardEnemyXp(tuple(map(ref, members)), tuple(turns))


def _for_a_mission(ui: Page, members: list[Character]) -> Award:
    return CompleteMission(tuple(map(ref, members)), modifiers_field(ui))


def _for_anything(ui: Page, members: list[Character]) -> Award:
    with ui.row():
        xp, reason = ui.number("XP each", 100), ui.text("For", hint="Optional")
    return AwardXp(tuple(map(ref, members)), xp, reason)


_FORMS = {"Enemy": _for_enemies, "Mission": _for_a_mission, "Any amount": _for_anything}
_HINTS = {
    "Enemy": "Turns taken × Knowledge. For several enemies, add the turns up. "
    "An encounter counts them by itself.",
    "Mission": "Levels gained × XP gained since the last mission ended, plus modifiers. "
    "With no new level, only those.",
}


def _awards(ui: Page, living: list[Character]) -> None:
    kind = ui.tabs(list(_FORMS), key="award")
    who = pick_or_other(ui, "Who earns it", party(ui), {"all": "The whole party"}, default="all")
    members = [who] if isinstance(who, Character) else living
    nobody = None if members else "No one in the party is alive to earn it."
    with ui.scope(kind):
        award = _FORMS[kind](ui, members)
        if isinstance(award, CompleteMission):
            with ui.row():
                # Clearing keeps this mission's modifiers out of the next one's.
                ui.do("Complete the mission", award, look="primary", refusal=nobody, clear=True)
                if members:
                    with ui.menu():
                        ui.do("Start the count afresh", StartMission(award.characters), clear=True)
        else:
            ui.do("Award XP", award, look="primary", refusal=nobody)
        _preview(ui, award, members)
        if kind in _HINTS:
            ui.hint(_HINTS[kind])


def _preview(ui: Page, award: Award, members: list[Character]) -> None:
    is_mission = isinstance(award, CompleteMission)
    above = ui.place()  # the table goes above the "Show more" button that `some` draws
    rows = []
    for member in ui.some(members, 12):
        after = award.awarded(member, ui.house)
        progress = html(f"{show(after.xp)} / {show(xp_needed(after.level, house=ui.house))}")
        if after.level > member.level:
            progress += badge(f"Level {show(after.level)}", "good")
        row: list[Content] = [member.name, award.earned(member), progress]
        if is_mission:
            row.insert(1, f"{counted(member.mission_levels, 'level')} × {show(member.mission_xp)}")
        rows.append(row)
    header = ["Character", "Earns", "Then has"]
    if is_mission:
        header.insert(1, "So far")
    with above:
        ui.add(grid(header, rows))


def _catch_up(ui: Page, living: list[Character]) -> None:
    level = party_level(living)
    behind = [member for member in living if member.level < level]
    hint = "Late joiners and absent players may be raised to the party's level."
    ui.hint(hint if behind else f"{hint} No one is behind.")
    for member in ui.some(behind, 12):
        with ui.item(member.name, member.description, key=member.id):
            name = f"Raise {member.name} to the party's level"
            ui.do(f"Raise to level {show(level)}", CatchUp(ref(member)), name=name)
