"""How a character looks in a notebook."""

from markupsafe import Markup

from ...core.markup import grid, html, tag
from ...core.numbers import show
from ...core.shown import display
from .character import Character


@display.register
def _character(character: Character) -> Markup:
    trained = sorted(name for name, value in character.skills.items() if value)
    lines: dict[str, str | int] = {
        "Health": f"{show(character.health)} / {show(character.max_health)}",
        "Stamina": f"{show(character.stamina)} / {show(character.max_stamina)}",
        "Karma": show(character.karma),
        "XP": show(character.xp),
        "Points to place": character.skill_points,
        "Skills": ", ".join(f"{name} {show(character.skill(name))}" for name in trained),
        "Proficiencies": ", ".join(character.proficiencies),
        "Weapons": ", ".join(weapon.name for weapon in character.weapons),
        "Abilities": ", ".join(ability.name for ability in character.abilities),
        "Credits": character.credits,
        "Inventory": ", ".join(item.name for item in character.inventory),
    }
    rows = [(label, value) for label, value in lines.items() if value]
    return html(tag("h3", character.name), character.description, grid((), rows))
