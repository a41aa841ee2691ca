"""From a test in play to Upgrade Points in a pool."""

from dataclasses import replace
from typing import Literal

from ...core.errors import BadInput, Refused
from ...core.house import DEFAULTS, House, HouseRule
from ...core.numbers import show
from ...core.table import QUIET, Table
from .character import Character
from .lists import FREE_POOL, Lists, Skill

Outcome = Literal["pass", "pass-with-six", "fail"]

BOXES = 3
TRADE = 4

GRANTED_POINTS = HouseRule(
    "astronomicon.granted-points",
    "astronomicon.grants",
    "Where do granted and traded Upgrade Points go?",
    {
        "free": "In a free pool that pays for anything",
        "assigned": "In one Attribute's pool, chosen at once",
    },
    "The original ties points from tests to an Attribute, and is silent on those from the GM or an "
    "Astronomicon Point. They come from no Skill, so by default they pay for anything, once the "
    "Attribute's own pool is empty.",
)


def _skill(lists: Lists, name: str) -> Skill:
    skill = lists.find(name)
    if not isinstance(skill, Skill):
        raise BadInput(f"{name} is an Attribute, and only a Skill's tests earn points.")
    return skill


def _earn(
    character: Character, pool: str, points: int, why: str, rule: str, table: Table
) -> Character:
    had = character.pool(pool)
    table.step(rule, why, f"{pool} {show(had)} + {show(points)}", f"{show(had + points)} UP")
    return replace(character, pools={**character.pools, pool: had + points})


def check_playing(character: Character) -> None:
    """Refuse a character who is not in play."""
    if character.phase != "play":
        state = "still being created" if character.phase == "creation" else "in the Tactical Phase"
        raise Refused(f"{character.name} is {state}.", "astronomicon.tactical-phase")


def check_tactical(character: Character) -> None:
    """Refuse a character who is not in the Tactical Phase."""
    if character.phase != "tactical":
        raise Refused(
            "That waits for the Tactical Phase, which opens each session.",
            "astronomicon.tactical-phase",
        )


def record_test(
    character: Character, lists: Lists, skill: str, outcome: Outcome, *, table: Table = QUIET
) -> Character:
    """Note how a test of a Skill went.

    >>> from rpgtools.games.astronomicon import Attribute
    >>> lists = Lists((Attribute("Might"),), (Skill("Climb", "Might"),))
    >>> oda = record_test(Character("Oda"), lists, "Climb", "pass-with-six")
    >>> oda.marks, open_tactical_phase(oda, lists).pools
    (('Climb',), {'Might': 1})
    """
    check_playing(character)
    tested = _skill(lists, skill)
    if outcome == "pass-with-six":
        rule = "astronomicon.extra-success"
        if skill in character.marks:
            table.step(rule, "Extra success", "Once a session at most", "already marked")
        else:
            worth = f"Worth 1 UP for {tested.attribute} in the Tactical Phase"
            table.step(rule, "Extra success", worth, "marked")
            character = replace(character, marks=(*character.marks, skill))
    elif outcome == "fail":
        ticked = min(character.boxes.get(skill, 0) + 1, BOXES)
        working = "An Intelligence test is due in the Tactical Phase" if ticked == BOXES else ""
        table.step(
            "astronomicon.negative-experience", "Boxes ticked", working, f"{ticked} of {BOXES}"
        )
        character = replace(character, boxes={**character.boxes, skill: ticked})
    elif outcome == "pass":
        table.step("astronomicon.extra-success", "Passed without a 6", "", "no mark")
    else:
        raise BadInput(f"A test ends in “pass”, “pass-with-six” or “fail”, not “{outcome}”.")
    if tested.secondary and character.level(skill):
        table.step(
            "astronomicon.conditions",
            "Secondary Skill",
            "It may rise in the Tactical Phase",
            "used",
        )
    return replace(character, used=tuple(dict.fromkeys([*character.used, skill])))


def open_tactical_phase(character: Character, lists: Lists, *, table: Table = QUIET) -> Character:
    """Start the next session. Marks turn into points, and full boxes into Intelligence tests."""
    check_playing(character)
    for attribute in lists.attributes:
        if marked := [
            skill.name for skill in lists.under(attribute.name) if skill.name in character.marks
        ]:
            why = f"{character.name}: {', '.join(marked)}"
            character = _earn(
                character, attribute.name, len(marked), why, "astronomicon.extra-success", table
            )
    lessons = tuple(
        skill.name for skill in lists.skills if character.boxes.get(skill.name, 0) >= BOXES
    )
    for skill in lessons:
        table.step(
            "astronomicon.negative-experience",
            f"{character.name}: {skill}",
            "Three boxes",
            "test due",
        )
    return replace(character, phase="tactical", marks=(), boxes={}, lessons=lessons)


def record_intelligence_test(
    character: Character, lists: Lists, skill: str, *, passed: bool, table: Table = QUIET
) -> Character:
    """Settle the Intelligence test that three failures of a Skill have earned."""
    check_tactical(character)
    rule = "astronomicon.negative-experience"
    if skill not in character.lessons:
        raise Refused(f"{character.name} has no Intelligence test due for {skill}.", rule)
    character = replace(
        character, lessons=tuple(name for name in character.lessons if name != skill)
    )
    if passed:
        return _earn(
            character, _skill(lists, skill).attribute, 1, "Intelligence test passed", rule, table
        )
    table.step(rule, "Intelligence test failed", "", "no UP")
    return character


def close_tactical_phase(character: Character, *, table: Table = QUIET) -> Character:
    """Begin play. Points keep; Intelligence tests that were not taken lapse."""
    check_tactical(character)
    for skill in character.lessons:
        table.step(
            "astronomicon.negative-experience",
            f"{character.name}: {skill}",
            "Test not taken",
            "lapsed",
        )
    table.step(
        "astronomicon.pools",
        character.name,
        "Kept for later",
        f"{show(character.upgrade_points)} UP",
    )
    return replace(character, phase="play", used=(), lessons=())


def grant(
    character: Character,
    lists: Lists,
    points: int,
    *,
    attribute: str = "",
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Character:
    """Give Upgrade Points. `attribute` names the pool where the house rule has them assigned."""
    if points < 1:
        raise BadInput("Grant at least 1 Upgrade Point.")
    assigned = house[GRANTED_POINTS] == "assigned"
    if assigned and attribute not in (listed.name for listed in lists.attributes):
        raise Refused("Choose the Attribute whose pool gets the points.", "astronomicon.grants")
    pool = attribute if assigned else FREE_POOL
    return _earn(
        character, pool, points, f"{character.name} receives", "astronomicon.grants", table
    )


def change_astronomicon_points(
    character: Character, change: int, *, table: Table = QUIET
) -> Character:
    """Gain Astronomicon Points, or with a `change` below zero use them up."""
    had = character.astronomicon_points
    if had + change < 0:
        held = f"only {show(had)}" if had else "none"
        raise Refused(
            f"That takes more Astronomicon Points: {character.name} has {held}.",
            "astronomicon.grants",
        )
    sign = "−" if change < 0 else "+"
    working = f"{show(had)} {sign} {show(abs(change))}"
    left = table.step("astronomicon.grants", "Astronomicon Points", working, had + change)
    return replace(character, astronomicon_points=left)


def trade_point(
    character: Character,
    lists: Lists,
    *,
    attribute: str = "",
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Character:
    """Trade one Astronomicon Point for 4 Upgrade Points, which go where granted ones do."""
    poorer = change_astronomicon_points(character, -1, table=table)
    return grant(poorer, lists, TRADE, attribute=attribute, house=house, table=table)
