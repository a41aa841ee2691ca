"""The XP tab: awards for enemies and missions, to one character or all."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ....campaign import Action
from ....core.markup import Content, grid, html
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from ....games.galaxy.character import Character
from ....games.galaxy.experience import (
    award_xp,
    catch_up,
    complete_mission,
    enemy_xp,
    mission_xp,
    party_level,
    start_mission,
    xp_needed,
)
from ....games.galaxy.proficiency import bonuses_to_roll
from ...kit import Page, badge
from ..shared.growth import level_up_card
from ..shared.people import alive, modifiers_field, party


@dataclass(frozen=True)
class _Award:
    """Why XP is given, how much each character earns, and the character once they have it."""

    reason: str
    earned: Callable[[Character], int]
    give: Callable[[Character, Table], Character]


def _enemies(ui: Page, members: list[Character]) -> _Award:
    ui.hint(
        "Turns taken × Knowledge. For several enemies, add the turns up. An encounter counts them by itself."
    )
    with ui.row():
        usual = ui.number("Turns taken", 3)
        apart = len(members) > 1 and ui.check("A different count for each")
    with ui.row():
        turns = {
            one.id: ui.number(f"{one.name}'s turns", usual, key=ui.key(one.id))
            for one in members
            if apart
        }

    def earned(character: Character, table: Table = QUIET) -> int:
        return enemy_xp(character, turns.get(character.id, usual), table=table)

    return _Award(
        "for an enemy",
        earned,
        lambda one, table: award_xp(one, earned(one, table), house=ui.house, table=table),
    )


def _mission(ui: Page, _: list[Character]) -> _Award:
    ui.hint(
        "Levels gained × XP gained since the last mission ended, plus modifiers. With no new level, only those."
    )
    modifiers = modifiers_field(ui)
    return _Award(
        "for a mission",
        lambda one: mission_xp(one, modifiers=modifiers),
        lambda one, table: complete_mission(one, modifiers=modifiers, house=ui.house, table=table),
    )


def _other(ui: Page, _: list[Character]) -> _Award:
    with ui.row():
        xp, reason = ui.number("XP each", 100), ui.text("For", hint="Optional")
    return _Award(
        reason and f"for {reason}",
        lambda _: xp,
        lambda one, table: award_xp(one, xp, house=ui.house, table=table),
    )


_KINDS = {"Enemy": _enemies, "Mission": _mission, "Any amount": _other}


def _give(members: list[Character], award: _Award, action: Action) -> None:
    pairs = [(member, action.save(award.give(member, action.table))) for member in members]
    risen = [after for before, after in pairs if after.level > before.level]
    amounts = ", ".join(f"{member.name} {show(award.earned(member))}" for member in members)
    levels = "".join(f". {after.name} reaches level {show(after.level)}" for after in risen)
    total = show(sum(map(award.earned, members)))
    headline = f"+{total} XP" if len(members) == 1 else f"{total} XP in all"
    if risen:
        headline = (
            f"Level {show(risen[0].level)}"
            if len(members) == 1
            else counted(len(risen), "level-up")
        )
    action.report(f"{f'XP {award.reason}'.strip()}: {amounts}{levels}", headline)


def _restart(members: list[Character], action: Action) -> None:
    for member in members:
        action.save(start_mission(member))
    action.report(f"A new mission starts for {', '.join(member.name for member in members)}")


def _catch_up(character: Character, level: int, action: Action) -> None:
    action.save(catch_up(character, level, table=action.table))
    action.report(f"{character.name} caught up with the party", f"Level {show(level)}")


def draw_xp(ui: Page) -> None:
    """Draw the tab."""
    _awards(ui)
    living = alive(party(ui))
    level_up_card(
        ui, [one for one in living if one.skill_points > 0 or bonuses_to_roll(one, house=ui.house)]
    )
    with ui.card("Catch up", "galaxy.level-up"):
        level = party_level(living)
        behind = [member for member in living if member.level < level]
        ui.hint(
            "Late joiners and absent players may be raised to the party's level.",
            " No one is behind." * (not behind),
        )
        for member in ui.some(behind, 12):
            with ui.item(member.name, member.description, key=member.id):
                raise_them = partial(_catch_up, member, level)
                ui.action(
                    f"Raise to level {show(level)}",
                    raise_them,
                    name=f"Raise {member.name} to the party's level",
                )


def _awards(ui: Page) -> None:
    with ui.card("Award XP", "galaxy.experience"):
        kind = ui.tabs(list(_KINDS), key="award")
        everyone = {member.id: member for member in party(ui)}
        living = [member.id for member in alive(everyone.values())]
        who = ui.choice(
            "Who earns it",
            {"": "The whole party"} | {id_: one.name for id_, one in everyone.items()},
        )
        members = [everyone[id_] for id_ in ([who] if who else living)]
        with ui.scope(kind):
            award = _KINDS[kind](ui, members[:20])
        rows: list[list[Content]] = []
        for member in ui.some(members, 12):
            after = award.give(member, QUIET)
            so_far = f"{counted(member.mission_levels, 'level')} × {show(member.mission_xp)}"
            progress = f"{show(after.xp)} / {show(xp_needed(after.level, house=ui.house))}"
            risen = (
                badge(f"Level {show(after.level)}", "good") if after.level > member.level else None
            )
            rows.append(
                [
                    member.name,
                    *[so_far] * (kind == "Mission"),
                    award.earned(member),
                    html(progress, risen),
                ]
            )
        ui.add(grid(["Character", *["So far"] * (kind == "Mission"), "Earns", "Then has"], rows))
        nobody = None if members else "No one in the party is alive to earn it."
        with ui.row():
            label = "Complete the mission" if kind == "Mission" else "Award XP"
            ui.action(label, partial(_give, members, award), look="primary", refusal=nobody)
            if kind == "Mission" and members:
                ui.action("Start the count afresh", partial(_restart, members))
