"""Pasting lists in, with a preview of all that would change."""

from ...campaign import Action
from ...core.markup import Content, grid, tag
from ...core.numbers import counted
from ...games.astronomicon import Lists, Planet, Reading, Skill, Trait, read_lists
from ...games.astronomicon.lists import Listed
from ...games.astronomicon.pasted.words import Section
from ..kit import Page, badge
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
    parts = [entry.attribute, entry.sort] if isinstance(entry, Skill) else []
    return " · ".join(
        filter(None, [*parts, entry.gifts if isinstance(entry, Planet) else "", entry.note])
    )


def _read(text: str, lists: Lists, revision: int, section: Section | None) -> Reading:
    """`revision` keeps a cached reading from outliving the lists that it would be saved over."""
    return read_lists(text, into=lists, section=section)


def draw_paste(ui: Page, lists: Lists) -> None:
    """The dialog."""
    text = ui.paste("Typed lists, or cells from a spreadsheet", hint=EXAMPLE)
    section = ui.choice("Which list is it?", SECTIONS)
    if ui.fold("What can be read"):
        ui.add(tag("pre", EXAMPLE))
        ui.hint(
            "A star marks a Special Skill. Skills can also stand under their Attribute, or read “Climb (Might)”."
        )
        ui.hint(
            "A table needs a header, such as Skill, Attribute, Type, Special; or Planet, Attribute points, Talents."
        )
    if not text.strip():
        return
    reading = ui.cached(_read, text, lists, lists.revision, section)
    tally = f"{len(reading.added)} new, {len(reading.changed)} changed"

    def take(action: Action) -> None:
        action.save(reading.lists)
        left_out = f", leaving out {counted(len(reading.unread), 'line')}" if reading.unread else ""
        action.report(f"Pasted into the lists{left_out}", tally)

    entries = [(entry, False) for entry in reading.added] + [
        (entry, True) for entry in reading.changed
    ]
    ui.action(
        "Add to the lists",
        take,
        look="primary",
        refusal=None if entries else "There is nothing new in it.",
    )
    for remark in reading.remarks:
        ui.note(remark)
    if reading.unread:
        ui.heading(f"Not read: {counted(len(reading.unread), 'line')}")
        for unread in ui.some(reading.unread, 5):
            ui.note(str(unread), "warn")
    if entries:
        ui.heading(f"Read: {tally}")
        with ui.box("div.lists-preview"):
            rows = [
                (
                    [entry.name, badge("Changed", "warn") if changed else None],
                    type(entry).__name__,
                    describe(entry),
                )
                for entry, changed in ui.some(entries, 60)
            ]
            ui.add(grid(["Name", "List", "Details"], rows))
