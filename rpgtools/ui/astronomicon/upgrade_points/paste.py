"""Pasting lists in, with a preview of all that would change."""

from collections.abc import Mapping
from functools import partial

from ....commands.astronomicon import ImportLists
from ....core.markup import Content, grid, html, tag
from ....games.astronomicon import Listed, Lists, Planet, Reading, Section, Skill, Trait, read_lists
from ....games.astronomicon.lists import FIELDS
from ...kit import Offer, Page, Pasted, badge, paste_and_preview
from .traits import describe_trait

EXAMPLE = """Attributes: Might, Intelligence
Primary Skills
Might: Climb, Destruction*
Secondary Skills
Intelligence: Ciphers
Factions: First, Second
Planets
Cinder: Might +1; Primary points +2; Talent: Ash Lungs"""
SECTIONS: dict[Section | None, str] = {
    None: "Headings or columns say",
    "attribute": "Attributes",
    "primary": "Primary Skills",
    "secondary": "Secondary Skills",
    "faction": "Factions",
    "planet": "Planets",
    "talent": "Talents",
    "implant": "Implants",
    "augmentation": "Augmentations",
}


def describe(entry: Listed) -> Content:
    """What there is to say about an entry besides its name."""
    if isinstance(entry, Trait):
        return describe_trait(entry)
    parts = []
    if isinstance(entry, Skill):
        parts = [entry.attribute, entry.sort]
    elif isinstance(entry, Planet):
        parts = [entry.gifts]
    return " · ".join(filter(None, [*parts, entry.note]))


def _read(text: str, lists: Lists, section: Section | None, answers: Mapping[str, str]) -> Reading:
    return read_lists(text, into=lists, section=section, answers=answers)


def draw_paste(ui: Page, lists: Lists) -> None:
    """The dialog."""
    if ui.fold("What can be read"):
        ui.add(tag("pre", EXAMPLE))
        ui.hint(
            "A star marks a Special Skill. "
            "Skills can also stand under their Attribute, or read “Climb (Might)”."
        )
        ui.hint(
            "A table needs a header, such as Skill, Attribute, Type, Special; "
            "or Planet, Attribute points, Talents."
        )
    section = ui.choice("Which list is it?", SECTIONS)
    paste_and_preview(
        ui,
        "Typed lists, or cells from a spreadsheet",
        hint=EXAMPLE,
        read=lambda text, answers: ui.cached(_read, text, lists, section, answers),
        preview=partial(_preview, ui, lists, section),
    )


def _row(entry: Listed, lists: Lists) -> tuple[Content, ...]:
    kind = type(entry)
    for old in getattr(lists, FIELDS[kind]):
        if old.name == entry.name:
            was = tag("p.hint", "Was: ", describe(old) or "no details")
            name = html(entry.name, badge("Changed", "warn"))
            return name, kind.__name__, html(describe(entry), " ", was)
    return entry.name, kind.__name__, describe(entry)


def _preview(ui: Page, lists: Lists, section: Section | None, pasted: Pasted[Reading]) -> Offer:
    reading = pasted.reading
    command = ImportLists(pasted.text, section, pasted.answers)
    if not reading.found:
        return Offer("Add to the lists", command, "There is nothing new in it.")
    ui.heading(f"Read: {len(reading.added)} new, {len(reading.changed)} changed")
    with ui.box("div.lists-preview"):
        rows = [_row(entry, lists) for entry in ui.some(reading.changed + reading.added, 60)]
        ui.add(grid(["Name", "List", "Details"], rows))
    return Offer("Add to the lists", command)
