"""The Sheet tab: one character, as they print."""

from ....core.markup import Content, grid, tag
from ....core.numbers import show, signed
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Ability, Character, Weapon, proficiency_bonus
from ....games.galaxy.company import interpreter
from ....games.galaxy.experience import xp_needed
from ....games.galaxy.karma import karma_tier
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import COMBAT_PROFICIENCIES
from ....games.galaxy.penalties import with_penalties
from ....games.galaxy.proficiency import bonuses_to_roll, check_bonus
from ...kit import Page
from ..shared.growth import waiting_buttons
from ..shared.people import character_buttons, party, pick_character, status_badges
from ..shared.pieces import dotted
from .entry_lines import entry_line
from .growth import growth_buttons
from .roster import no_one_yet


def sheet_panel(ui: Page) -> None:
    """One character's sheet as it prints, under the buttons that change it."""
    if no_one_yet(ui):
        return
    members = party(ui)
    with ui.card():
        with ui.row():
            character = pick_character(ui)
            ui.print_button()
            with ui.scope(character.id):
                waiting_buttons(ui, character)
        with ui.row():
            with ui.scope(character.id):
                growth_buttons(ui, character)
            character_buttons(ui, character)
    with ui.card(key="sheet"), ui.box("div.printed"):
        _heading(ui, character)
        _skills(ui, character)
        _proficiencies(ui, character)
        gear: list[Weapon | Ability] = [*character.weapons, *character.abilities]
        if gear:
            ui.heading("Weapons and abilities")
            ui.add(grid((), [(tag("b", entry.name), entry_line(entry)) for entry in gear]))
        _story(ui, character, members)


def _heading(ui: Page, character: Character) -> None:
    ui.add(tag("h2.gx-sheet-name", character.name, status_badges(character)))
    home = character.homeworld and f"from {character.homeworld}"
    player = character.player and f"played by {character.player}"
    ui.hint(dotted(character.description, home, player))
    shields = f"shields {show(character.shields)}" if character.shields else None
    ui.stats(
        ("Health", character.health, f"of {show(character.max_health)}"),
        ("Stamina", character.stamina, f"of {show(character.max_stamina)}"),
        ("Armor", character.skill("Armor"), shields),
        ("Karma", character.karma, karma_tier(character.karma).name),
        ("XP", character.xp, f"of {show(xp_needed(character.level, house=ui.house))}"),
        ("Skill points", character.skill_points, "to place"),
    )


def _skills(ui: Page, character: Character) -> None:
    ui.heading("Skills", "galaxy.skills")
    owned = (name for name, value in character.skills.items() if value)
    lists = ui.campaign.one(Lists)
    lines = []
    for name in sorted({*lists.skill_names, *owned}, key=str.casefold):
        label = f"{name} ★" if name in character.proficiencies else name
        element = "li" if character.skill(name) else "li.gx-untrained"
        lines.append(tag(element, tag("span", label), " ", tag("b", character.skill(name))))
    ui.add(tag("ul.gx-skills", lines))
    owed = with_penalties(character, lists).penalties_owed
    if penalties := described({skill: -points for skill, points in owed.items()}):
        ui.hint(f"Penalties still to buy back: {penalties}.")


def _proficiencies(ui: Page, character: Character) -> None:
    ui.heading("★ Proficiencies", "galaxy.proficiency")
    due = bonuses_to_roll(character, house=ui.house)

    def in_checks(name: str) -> str:
        if name in COMBAT_PROFICIENCIES:
            return "—"
        bonus = check_bonus(character, name, house=ui.house)
        if name in due:
            return f"{signed(bonus)}, and more to roll" if bonus else "not yet rolled"
        return signed(bonus)

    rows = [
        (name, signed(character.prof(name)), in_checks(name)) for name in character.proficiencies
    ]
    if rows:
        ui.add(grid(["Proficiency", "In formulas", "In other checks"], rows))
    else:
        ui.hint(f"None yet. Each would give {signed(proficiency_bonus(character.level))}.")


def _languages(character: Character, members: list[Character]) -> str:
    if character.speaks_basic:
        return ", ".join(("Basic", *character.languages))
    spoken = ", ".join(character.languages) or "None"
    if through := interpreter(character, members):
        return f"{spoken}. Understands Basic, and is heard through {through}."
    return f"{spoken}. Understands Basic, with no interpreter."


def _story(ui: Page, character: Character, members: list[Character]) -> None:
    lines: dict[str, Content] = {
        "Languages": _languages(character, members),
        "Creed": character.creed,
        "Pets": "; ".join(character.pets),
        "Karma effects": "; ".join(karma_tier(character.karma).effects),
        "Size": None if character.size == "medium" else character.size.capitalize(),
        "Stands in for Stamina": character.stamina_substitute,
        "Diplomatic immunity": character.diplomatic_immunity,
        "Renown": character.renown,
        "Notes": character.notes and tag("span.gx-notes", character.notes),
    }
    ui.heading("Story", "galaxy.languages")
    ui.add(grid((), [(tag("b", label), value) for label, value in lines.items() if value]))
