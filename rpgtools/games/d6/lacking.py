"""The usual skills that a sheet does not have."""

from .sheet import Item, Path, Sheet
from .sheets.usual import USUAL_SKILLS, skill_key
from .tree import same


def usual_lacking(sheet: Sheet, attribute: Item) -> list[Path]:
    """The path of each of an attribute's usual skills that is nowhere on the sheet."""
    usual = next((names for name, names in USUAL_SKILLS.items() if same(name, attribute.name)), ())
    if not usual:
        return []
    had = {skill_key(skill.name) for other in sheet.items for skill in other.children}
    return [(attribute.name, name) for name in usual if skill_key(name) not in had]
