"""The Sheet tab: one character, as they print."""

from ....core.markup import Content, grid, tag
from ....core.numbers import show, signed
from ....games.galaxy.character import Character, proficiency_bonus
from ....games.galaxy.company import interpreter
from ....games.galaxy.experience import xp_needed
from ....games.galaxy.karma import karma_tier
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import COMBAT_PROFICIENCIES
from ....games.galaxy.proficiency import bonuses_to_roll, check_bonus
from ...kit import Page
from ..shared.growth import growth_buttons, waiting_buttons
from ..shared.people import character_buttons, party, pick_character, status_badges
from .lists import ability_line, weapon_line


def draw_sheet(ui: Page) -> None:
    """Draw the tab."""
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
        if gear := [
            *((weapon.name, weapon_line(weapon)) for weapon in character.weapons),
            *((ability.name, ability_line(ability)) for ability in character.abilities),
        ]:
            ui.heading("Weapons and abilities")
            ui.add(grid((), [(tag("b", name), line) for name, line in gear]))
        _story(ui, character, members)


def _heading(ui: Page, character: Character) -> None:
    ui.add(tag("h2.gx-sheet-name", character.name, status_badges(character)))
    home = character.homeworld and f"from {character.homeworld}"
    player = character.player and f"played by {character.player}"
    ui.hint(" · ".join(filter(None, [character.description, home, player])))
    ui.stats(
        ("Health", character.health, f"of {show(character.max_health)}"),
        ("Stamina", character.stamina, f"of {show(character.max_stamina)}"),
        (
            "Armor",
            character.skill("Armor"),
            f"shields {show(character.shields)}" if character.shields else None,
        ),
        ("Karma", character.karma, karma_tier(character.karma).name),
        ("XP", character.xp, f"of {show(xp_needed(character.level, house=ui.house))}"),
        ("Skill points", character.skill_points, "to place"),
    )


def _skills(ui: Page, character: Character) -> None:
    ui.heading("Skills", "galaxy.skills")
    owned = (name for name, value in character.skills.items() if value)
    lines = [
        tag(
            "li" if character.skill(name) else "li.gx-untrained",
            tag("span", name, " ★" * (name in character.proficiencies)),
            " ",
            tag("b", character.skill(name)),
        )
        for name in sorted({*ui.campaign.one(Lists).skill_names, *owned}, key=str.casefold)
    ]
    ui.add(tag("ul.gx-skills", lines))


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


def _story(ui: Page, character: Character, members: list[Character]) -> None:
    spoken = ", ".join(("Basic",) * character.speaks_basic + character.languages) or "None"
    if not character.speaks_basic:
        through = interpreter(character, members)
        spoken += ". Understands Basic, " + (
            f"and is heard through {through}." if through else "with no interpreter."
        )
    lines: dict[str, Content] = {
        "Languages": spoken,
        "Creed": character.creed,
        "Pets": "; ".join(character.pets),
        "Karma effects": "; ".join(karma_tier(character.karma).effects),
        "Size": character.size.capitalize() * (character.size != "medium"),
        "Stands in for Stamina": character.stamina_substitute,
        "Diplomatic immunity": character.diplomatic_immunity,
        "Renown": character.renown,
        "Notes": character.notes and tag("span.gx-notes", character.notes),
    }
    ui.heading("Story", "galaxy.languages")
    ui.add(grid((), [(tag("b", label), value) for label, value in lines.items() if value]))
