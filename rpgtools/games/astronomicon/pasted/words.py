"""The words that lists use for their sections and columns, and the tidying of a name."""

import re
from collections.abc import Iterable
from typing import Literal

from ....core.errors import BadInput
from ....reading.text import plain

Section = Literal[
    "attribute",
    "skill",
    "primary",
    "secondary",
    "special",
    "faction",
    "planet",
    "talent",
    "implant",
    "augmentation",
]

SKILLS = ("skill", "primary", "secondary", "special")
TIERS = {
    "primary": {"secondary": False},
    "secondary": {"secondary": True},
    "special": {"special": True},
}
STARS = "*★☆✱∗＊"

_NAMES: dict[Section, tuple[str, ...]] = {
    "attribute": (
        "attribute",
        "attr",
        "stat",
        "characteristic",
        "governing attribute",
        "linked attribute",
    ),
    "skill": ("skill",),
    "primary": ("primary", "primary skill"),
    "secondary": ("secondary", "secondary skill"),
    "special": ("special", "special skill"),
    "faction": ("faction", "fraction"),
    "planet": (
        "planet",
        "home planet",
        "homeworld",
        "world",
        "planet of origin",
        "planets of origin",
    ),
    "talent": ("talent",),
    "implant": ("implant",),
    "augmentation": ("augmentation",),
}
_SECTIONS = {
    plain(name) + end: key
    for key, names in _NAMES.items()
    for name in names
    for end in ("", "s", "name")
}
PLANET_POINTS = ("attribute_points", "primary_points", "secondary_points")
PLANET_TEXTS = ("levels", "dichotomy", "equipment", "allies")
HEADINGS = {
    "name": ("Name",),
    "kind": (
        "Kind",
        "Type",
        "List",
        "Category",
        "Tier",
        "Skill type",
        "Primary/Secondary",
        "Primary or Secondary",
    ),
    "attribute_points": ("Attribute points", "Attribute point", "Attribute pts"),
    "primary_points": (
        "Primary points",
        "Primary point",
        "Primary Skill points",
        "Primary Skill point",
    ),
    "secondary_points": (
        "Secondary points",
        "Secondary point",
        "Secondary Skill points",
        "Secondary Skill point",
    ),
    "levels": ("Levels", "Free levels", "Bonus", "Bonuses"),
    "dichotomy": ("Dichotomy",),
    "equipment": ("Equipment", "Gear"),
    "allies": ("Allies", "Ally"),
    "price": ("Price", "Cost", "UP"),
    "note": ("Note", "Notes", "Description", "Conditions", "Comment", "Comments"),
}
_COLUMNS = {plain(word): column for column, words in HEADINGS.items() for word in words}
_COLUMNS |= {"star": "special", "starred": "special"}
_NOTE = re.compile(r" ?(?::| [-–—] |\t) ?")


def section_of(text: str) -> Section | None:
    """The section that a heading or a cell names."""
    return _SECTIONS.get(plain(text)) if len(text) < 40 else None


def column_of(label: str) -> str | None:
    """What a header's cell, or a label, stands for."""
    return section_of(label) or (_COLUMNS.get(plain(label)) if len(label) < 40 else None)


def tier_of(text: str) -> dict[str, bool] | None:
    """What words like “Secondary, Special” say about a Skill, or None if they are other words."""
    tier = {"special": True} if any(star in text for star in STARS) else {}
    for word in re.findall(r"\w+", text):
        section = section_of(word)
        if section not in SKILLS:
            return None
        tier |= TIERS.get(section, {})
    return tier


def unmarked(text: str) -> str:
    """Text without Markdown's or BBCode's emphasis. A lone star stays."""
    text = re.sub(r"\[/?(?:b|i|u|list)\]", "", text, flags=re.IGNORECASE).replace("\\*", "*")
    return re.sub(r"(\*\*|__)(?=[^*_\s])(.{1,200}?)\1", r"\2", text)


def tidy_name(text: str) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(text.split())
    if not name:
        raise BadInput("The name is missing.")
    if len(name) > 200:
        raise BadInput("That is too long for a name.")
    return name


def join_list(parts: Iterable[str]) -> str:
    """A list as `split_list` reads it."""
    return ", ".join(f'"{part}"' if re.search("[,;|]", part) else part for part in parts)


def split_list(text: str, marks: str = ",;|\t") -> list[str]:
    """The parts of a list, leaving whole what is in brackets or double quotes."""
    parts = re.findall(rf'(?:\([^()]*\)|"[^"]*"|[^{marks}])+', text)
    unquoted = (re.sub(r'^"([^"]*)"$', r"\1", part.strip()).strip() for part in parts)
    return [part for part in unquoted if part]


def split_note(text: str) -> tuple[str, str]:
    """A name and what follows its colon or dash. One in brackets belongs to the name."""
    masked = re.sub(r"\([^()]*\)", lambda inside: "x" * len(inside[0]), text)
    if mark := _NOTE.search(masked):
        return text[: mark.start()].strip(), text[mark.end() :].strip()
    return text.strip(), ""
