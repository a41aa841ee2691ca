"""The lists as one table."""

from collections.abc import Iterator

from ....reading.tables import write_table
from ..lists import TRAIT_KINDS, Lists, Planet
from .gifts import levels_text
from .words import HEADINGS, PLANET_POINTS, join_list

_HEADER = (
    "Kind",
    "Name",
    "Attribute",
    "Special",
    "Attribute points",
    "Primary points",
    "Secondary points",
    "Levels",
    "Talents",
    "Dichotomy",
    "Equipment",
    "Allies",
    "Price",
    "Note",
)


def _planet(planet: Planet) -> dict[str, str]:
    points = {HEADINGS[field][0]: str(getattr(planet, field) or "") for field in PLANET_POINTS}
    return points | {
        "Kind": "Planet",
        "Name": planet.name,
        "Levels": levels_text(planet),
        "Talents": join_list(planet.talents),
        "Dichotomy": planet.dichotomy,
        "Equipment": planet.equipment,
        "Allies": planet.allies,
        "Note": planet.note,
    }


def _rows(lists: Lists) -> Iterator[dict[str, str]]:
    for attribute in lists.attributes:
        yield {"Kind": "Attribute", "Name": attribute.name, "Note": attribute.note}
    for skill in lists.skills:
        yield {
            "Kind": "Secondary Skill" if skill.secondary else "Primary Skill",
            "Name": skill.name,
            "Attribute": skill.attribute,
            "Special": "yes" if skill.special else "",
            "Note": skill.note,
        }
    for faction in lists.factions:
        yield {"Kind": "Faction", "Name": faction.name, "Note": faction.note}
    yield from map(_planet, lists.planets)
    for trait in lists.traits:
        yield {
            "Kind": TRAIT_KINDS[trait.kind],
            "Name": trait.name,
            "Price": "" if trait.price is None else str(trait.price),
            "Note": trait.note,
        }


def write_lists(lists: Lists) -> str:
    """All the lists as one CSV table, which `read_lists` reads back."""
    rows = [[row.get(label, "") for label in _HEADER] for row in _rows(lists)]
    return write_table([_HEADER, *rows])
