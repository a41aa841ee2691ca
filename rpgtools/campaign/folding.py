"""The journal as the GM reads it: a line for each entry, but only one for a whole fight."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..games.galaxy.combat import Encounter
from ..games.galaxy.space import Battle
from .filters import Filter
from .journal import Entry
from .past import Past
from .recap.fights import battle_line, encounter_line
from .recap.period import Change

_BATCH = 200
# What another workbook does may reach into a fight, but is not a part of it.
_FIGHT_OF_ENTRY = f"""SELECT id FROM changes WHERE entry = number
    AND workbook IN ('encounter', 'space_combat', '') AND command != 'AddSamples'
    AND kind IN ('{Encounter.kind}', '{Battle.kind}')"""


@dataclass(frozen=True)
class FoldedFight:
    """A fight, on the ground or in space, in the place of its `latest` entry."""

    id: str
    latest: Entry


def _fights_by_entry(past: Past, wanted: Filter) -> Iterator[tuple[int, str | None]]:
    while True:
        where, values = wanted.where()
        sql = f"""SELECT number, ({_FIGHT_OF_ENTRY}) FROM entries WHERE {where}
            ORDER BY number DESC LIMIT {_BATCH}"""
        rows = past.database.rows(sql, *values)
        yield from rows
        if len(rows) < _BATCH:
            return
        wanted = replace(wanted, last=rows[-1][0] - 1)


def folded_lines(past: Past, wanted: Filter) -> Iterator[Entry | FoldedFight]:
    """The entries that pass a filter, newest first, with those of each fight as one."""
    seen = set()
    for number, fight in _fights_by_entry(past, wanted):
        if fight not in seen and (entry := past.entry(number)):
            yield FoldedFight(fight, entry) if fight else entry
        if fight:
            seen.add(fight)


def fight_line(past: Past, fight: FoldedFight) -> str | None:
    """A fight in a sentence, or None if all of it has been undone."""
    if encounter := past.life(Encounter, fight.id):
        return encounter_line(Change(past, encounter))
    if battle := past.life(Battle, fight.id):
        return battle_line(Change(past, battle))
    return None
