"""Who is at the table, and which phase the table is in."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.table import QUIET, Table
from .character import Character
from .earning import BOXES


def created(characters: Iterable[Character]) -> list[Character]:
    """The characters whose creation is finished."""
    return [character for character in characters if character.phase != "creation"]


def at_the_table(characters: Iterable[Character]) -> list[Character]:
    """The finished characters who are not sitting out; or all of them, if all are."""
    everyone = created(characters)
    return [character for character in everyone if not character.away] or everyone


def in_tactical_phase(characters: Iterable[Character]) -> list[Character]:
    """Those at the table who are in the Tactical Phase. It is open while there are any."""
    return [character for character in at_the_table(characters) if character.phase == "tactical"]


def come_back(
    character: Character, others: Iterable[Character], *, table: Table = QUIET
) -> Character:
    """Bring back someone who sat out.

    If they left during a Tactical Phase that has since ended, they join the others in play, and
    what that phase owed them waits for the next.
    """
    back = replace(character, away=False)
    present = [other for other in created(others) if not other.away]
    if character.phase != "tactical" or not present or in_tactical_phase(present):
        return back
    table.step("astronomicon.tactical-phase", character.name, "That phase is over", "joins play")
    for skill in character.lessons:
        table.step("astronomicon.negative-experience", skill, "Test not taken", "due next session")
    return replace(back, phase="play", lessons=(), boxes=dict.fromkeys(character.lessons, BOXES))
