"""What the GM marks on a combatant: named conditions, and a note. No rule reads either."""

from dataclasses import replace

from ....core.errors import BadInput, TooLarge
from ....core.numbers import counted
from ....core.table import Table
from ....reading.text import folded
from .encounter import Condition
from .fight import Fight

MOST_CONDITIONS = 12
LONGEST_CONDITION = 40
LONGEST_NOTE = 1_000


def _others(fight: Fight, key: str, name: str) -> tuple[Condition, ...]:
    return tuple(one for one in fight[key].conditions if folded(one.name) != folded(name))


def add_condition(fight: Fight, key: str, name: str, turns: int = 0) -> Fight:
    """Mark a combatant for so many whole turns of their own, or with 0 until it is removed.

    It takes the place of one of the same name.
    """
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_CONDITION:
        raise BadInput(f"A condition needs a name, of {LONGEST_CONDITION} characters at most.")
    if turns < 0:
        raise BadInput("A condition cannot last fewer than 0 turns.")
    others = _others(fight, key, name)
    if len(others) >= MOST_CONDITIONS:
        raise TooLarge(f"A combatant can have {MOST_CONDITIONS} conditions at most.")
    condition = Condition(name, turns, fresh=turns > 0 and fight.encounter.turn == key)
    summary = f"{fight.name(key)}: {name}"
    if turns:
        summary += f" for {counted(turns, 'turn')}"
    return fight.changed(key, conditions=(*others, condition)).after(summary)


def remove_condition(fight: Fight, key: str, name: str) -> Fight:
    """End a combatant's condition."""
    others = _others(fight, key, name)
    if others == fight[key].conditions:
        raise BadInput(f"{fight.name(key)} has no condition called “{name}”.")
    return fight.changed(key, conditions=others).after(f"{fight.name(key)}: {name} ends")


def count_down_conditions(fight: Fight, key: str, table: Table) -> Fight:
    """What the end of a combatant's turn does to their conditions."""
    left = []
    for condition in fight[key].conditions:
        if condition.fresh or not condition.turns:
            left.append(replace(condition, fresh=False))
        elif condition.turns > 1:
            left.append(replace(condition, turns=condition.turns - 1))
        else:
            table.step("", fight.name(key), condition.name, "ends")
    return fight.changed(key, conditions=tuple(left))


def set_note(fight: Fight, key: str, note: str, *, shared: bool = False) -> Fight:
    """Write the GM's note on a combatant, or with a blank one remove it."""
    note, name = note.strip(), fight.name(key)
    if len(note) > LONGEST_NOTE:
        raise TooLarge(f"A note can have {LONGEST_NOTE:,} characters at most.")
    summary = f"Wrote a note on {name}" if note else f"Removed the note on {name}"
    return fight.changed(key, note=note, note_shared=shared and bool(note)).after(summary)
