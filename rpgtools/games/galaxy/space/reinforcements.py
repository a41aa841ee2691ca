"""Calling the party's faction for help."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ....core.errors import Refused
from ....core.numbers import show
from ....core.shown import Shown
from ....core.table import QUIET, Modifier, Table
from ..character import Character
from ..rounding import with_modifiers
from ..story import Story
from .crew import skills

RULE = "galaxy.reinforcements"

Help = Literal["none", "small", "large"]
HELP: dict[Help, str] = {"none": "No one comes", "small": "A small group", "large": "A large group"}


@dataclass(frozen=True)
class Reinforcements(Shown):
    """A call's total, and the size of the group that answers."""

    total: int
    help: Help


def _answer(total: int) -> tuple[Help, str]:
    """Who comes for a total, and the band that it is in."""
    if total > 300:
        return "large", "Over 300"
    if total > 200:
        return "small", "201 to 300"
    return "none", "Up to 200"


def call_reinforcements(
    caller: Character,
    others: Iterable[Character],
    story: Story,
    *,
    modifiers: Iterable[Modifier] = (),
    table: Table = QUIET,
) -> Reinforcements:
    """Call the faction that `story` names.

    `others` are the rest of the party, whose karma can count against the call.

    >>> skills, traits = {"Charisma": 20, "Diplomacy": 11}, ("Calls reinforcements",)
    >>> spy = Character("Dax", skills, karma=16, renown=2, traits=traits)
    >>> others, story = [Character("Oru", karma=-78)], Story(faction="The Lantern Cell")
    >>> call_reinforcements(spy, others, story, table=Table([14]))
    Reinforcements(total=208, help='small')
    """
    if not story.faction:
        raise Refused("The party is not aligned with a faction.", RULE)
    if not caller.calls_reinforcements:
        raise Refused(
            f"{caller.name} is not a Veteran, officer, Senator, noble, Administrator, "
            "crime boss or spy.",
            RULE,
        )
    sign, other_side = (1, "dark") if story.faction_side == "light" else (-1, "light")
    karma, rolled = max(sign * caller.karma, 0), table.roll(1, 20, "the call for help")
    call = table.step(
        RULE,
        "The call",
        f"1d20 ({rolled}) × {story.faction_side} karma {show(karma)}",
        rolled * karma,
    )
    working, voice = skills(caller, "Charisma", "Diplomacy")
    renown = table.step(
        RULE, "Renown", f"{show(caller.renown)} × ({working})", caller.renown * int(voice)
    )
    prof = max(caller.prof("Charisma"), caller.prof("Diplomacy"))
    against = [
        Modifier(f"{one.name}'s {other_side} karma", sign * one.karma)
        for one in (caller, *others)
        if sign * one.karma < 0
    ]
    added = (*modifiers, Modifier("prof", prof), Modifier("renown", renown), *against)
    total = int(table.step(RULE, "Total", *with_modifiers((f"call {show(call)}", call), added)))
    answer, band = _answer(total)
    table.step(RULE, band, "", HELP[answer].lower())
    return Reinforcements(total, answer)
