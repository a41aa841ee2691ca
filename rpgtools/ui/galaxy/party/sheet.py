"""The Sheet tab: one character, to play from and to print."""

from ....core.markup import Content, grid, html, tag
from ....core.numbers import show, signed
from ....games.galaxy.character import Ability, Character, Weapon, proficiency_bonus
from ....games.galaxy.company import interpreter
from ....games.galaxy.experience import xp_needed
from ....games.galaxy.karma import karma_tier
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import COMBAT_PROFICIENCIES
from ....games.galaxy.proficiency import bonuses_to_roll, check_bonus
from ....games.galaxy.sources import damage_sources, pool_sources
from ...kit import Page, meter
from ...kit.sharing import notes_badge
from ..shared.growth import waiting_buttons
from ..shared.people import character_buttons, party, pick_character, portrait, status_badges
from ..shared.pieces import bars, dotted, health_and_stamina
from .belongings import belongings_card
from .entry_lines import entry_line
from .growth import growth_buttons
from .roster import no_one_yet
from .skills import skills_card, source_lines, typed_roll


def sheet_panel(ui: Page) -> None:
    """One character's sheet, with a roll on every skill. What changes it is behind a menu."""
    if no_one_yet(ui):
        return
    with ui.box("div.gx-toolbar"):
        character = pick_character(ui)
        with ui.menu(name=f"More for {character.name}"):
            character_buttons(ui, character)
            with ui.scope(character.id):
                growth_buttons(ui, character)
            ui.print_button()
    draw_sheet(ui, character)


def draw_sheet(ui: Page, character: Character) -> None:
    """The sheet itself, as the GM and its player both see it."""
    with ui.box("div.printed.gx-sheet"), ui.scope(character.id):
        with ui.card(key="head"):
            _heading(ui, character)
            if ui.for_gm:
                typed_roll(ui, character)
            with ui.row():
                waiting_buttons(ui, character)
                if not ui.for_gm:
                    growth_buttons(ui, character)
        _figures(ui, character)
        skills_card(ui, character)
        with ui.columns():
            with ui.box("div.gx-column"):
                _arms(ui, character)
                _proficiencies(ui, character)
            with ui.box("div.gx-column"):
                belongings_card(ui, character)
                _story(ui, character)


def _heading(ui: Page, character: Character) -> None:
    home = character.homeworld and f"from {character.homeworld}"
    player = character.player and f"played by {character.player}"
    name = tag("h2.gx-sheet-name", character.name, status_badges(character))
    about = tag("p.hint", dotted(character.description, home, player))
    ui.add(tag("div.gx-banner", portrait(character), tag("div", name, about)))
    xp = meter("XP", character.xp, xp_needed(character.level, house=ui.house))
    ui.add(bars(health_and_stamina(character), xp))


def _figures(ui: Page, character: Character) -> None:
    lists = ui.campaign.one(Lists)
    shields = f"shields {show(character.shields)}" if character.shields else None
    health, stamina = (pool_sources(character, pool, lists) for pool in ("Health", "Stamina"))
    with ui.box("div.gx-figures"):
        ui.stats(
            ("Max Health", character.max_health, source_lines(health)),
            ("Max Stamina", character.max_stamina, source_lines(stamina)),
            ("Armor", character.skill("Armor"), shields),
            ("Karma", character.karma, karma_tier(character.karma).name),
        )


def _arm(character: Character, means: Weapon | Ability) -> tuple[Content, Content]:
    about = html(tag("b", means.name), " ", tag("small", entry_line(means)))
    sources = damage_sources(character, means)
    if not sources:
        return about, "—"
    bonus = sum(source.amount for source in sources)
    return about, html(tag("b", signed(bonus)), " ", tag("small", source_lines(sources)))


def _arms(ui: Page, character: Character) -> None:
    arms: list[Weapon | Ability] = [*character.weapons, *character.abilities]
    with ui.card("Weapons and abilities"):
        if arms:
            rows = [_arm(character, means) for means in arms]
            ui.add(tag("div.gx-arms", grid(["Name", "Added to damage"], rows)))
        elif ui.for_gm:
            ui.hint("None yet. Choose some under More, Edit character, Gear.")
        else:
            ui.hint("None yet.")


def _proficiencies(ui: Page, character: Character) -> None:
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
    with ui.card("★ Proficiencies", "galaxy.proficiency"):
        if rows:
            ui.add(grid(["Proficiency", "In formulas", "In checks"], rows))
        else:
            ui.hint(f"None yet. Each would give {signed(proficiency_bonus(character.level))}.")


def _languages(ui: Page, character: Character) -> str:
    if character.speaks_basic:
        return ", ".join(("Basic", *character.languages))
    spoken = ", ".join(character.languages) or "None"
    if not ui.for_gm:  # a seat has not got the others' sheets
        return f"{spoken}. Understands Basic."
    if through := interpreter(character, party(ui)):
        return f"{spoken}. Understands Basic, and is heard through {through}."
    return f"{spoken}. Understands Basic, with no interpreter."


def _story(ui: Page, character: Character) -> None:
    seen_by = notes_badge(ui.campaign, character.notes_shared)
    lines: dict[str, Content] = {
        "Languages": _languages(ui, character),
        "Creed": character.creed,
        "Pets": "; ".join(character.pets),
        "Karma effects": "; ".join(karma_tier(character.karma).effects),
        "Size": None if character.size == "medium" else character.size.capitalize(),
        "Stands in for Stamina": character.stamina_substitute,
        "Diplomatic immunity": character.diplomatic_immunity,
        "Renown": character.renown,
        "Points to place": character.skill_points,
        "Notes": character.notes and [tag("span.gx-notes", character.notes), seen_by],
    }
    with ui.card("Story", "galaxy.languages"):
        ui.add(grid((), [(tag("b", label), value) for label, value in lines.items() if value]))
