"""Writing sheets and lists so that they read back the same."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ....reading.tables import write_table
from ..character import Character
from ..lists import Lists
from ..names import SKILLS
from .entries import LISTS
from .facts import SKILL_SUFFIX, Kind
from .fields import listed
from .from_tables import LIST_COLUMN
from .phrases import quoted
from .sheets import CHARACTERS, FIELDS, POOLS, SKILL_LIST


def skill_label(skill: str) -> str:
    """A skill as the label of a column, where Health alone could mean its maximum."""
    if skill in SKILLS and skill not in POOLS:
        return skill
    return quoted(skill) + SKILL_SUFFIX


def _all_skills(character: Character) -> Mapping[str, int]:
    return dict(sorted(character.all_skills.items()))


def written(kind: Kind, thing: Any, *, skills_apart: bool = True) -> dict[str, str]:
    """Every field of a character or an entry, by its label."""
    cells = {}
    for field in kind.fields if kind.list_name else FIELDS:
        if field is not SKILL_LIST:
            cells[field.label] = field.write(getattr(thing, field.attribute))
        elif skills_apart:
            cells |= {skill_label(name): str(value) for name, value in _all_skills(thing).items()}
        else:
            skills = _all_skills(thing).items()
            cells[field.label] = listed(f"{quoted(name)} {value}" for name, value in skills)
    return cells


def _sections(
    characters: Iterable[Character], lists: Lists | None
) -> Iterator[tuple[Kind, list[Any]]]:
    for kind in LISTS:
        if lists and getattr(lists, kind.list_name):
            yield kind, list(getattr(lists, kind.list_name))
    if sheets := list(characters):
        yield CHARACTERS, sheets


def write_text(characters: Iterable[Character] = (), lists: Lists | None = None) -> str:
    """Sheets and lists as text that states every field, for `read_copy`.

    >>> from rpgtools.games.galaxy import Homeworld
    >>> print(write_text(lists=Lists(classes=(), homeworlds=(Homeworld("Ord", {"Luck": 2}),))))
    # Homeworlds
    <BLANKLINE>
    Name: Ord
    Bonuses: Luck +2
    <BLANKLINE>
    """
    blocks = []
    for kind, things in _sections(characters, lists):
        blocks.append(f"# {kind.title}\n")
        for thing in things:
            cells = {"Name": quoted(thing.name)} | written(kind, thing, skills_apart=False)
            blocks.append("".join(f"{label}: {value}\n" for label, value in cells.items()))
    return "\n".join(blocks)


def write_csv(characters: Iterable[Character] = (), lists: Lists | None = None) -> str:
    """Sheets and lists as one table that states every field, for a spreadsheet and `read_copy`."""
    rows = [
        {LIST_COLUMN: kind.title, "Name": quoted(thing.name)} | written(kind, thing)
        for kind, things in _sections(characters, lists)
        for thing in things
    ]
    columns = list(dict.fromkeys((LIST_COLUMN, "Name", *(label for row in rows for label in row))))
    return write_table([columns, *([row.get(label, "") for label in columns] for row in rows)])
