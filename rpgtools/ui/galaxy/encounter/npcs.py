"""The numbers of a quick NPC."""

from dataclasses import replace

from ....games.galaxy.character import Ability, Character, Weapon
from ....games.galaxy.combat import quick_npc
from ....games.galaxy.combat.attacks import kind_of, usual_attack
from ....games.galaxy.names import FORM_PROFICIENCIES, SIZES, WEAPON_PROFICIENCIES
from ...kit import Page
from ..shared.attack_means import listed_gear, means_field
from ..shared.pieces import capitalized

NEW_NPC = quick_npc(
    "Enemy",
    {"Accuracy": 20, "Strength": 5, "Luck": 2, "Intuition": 1},
    weapons=[Weapon("Other blaster", "Pistols")],
)

_MAIN_SKILLS = ("Armor", "Accuracy", "Strength", "Luck", "Intuition")
_MORE_SKILLS = (
    "Force Sensitivity",
    "Rage",
    "Serenity",
    "Wisdom",
    "Acrobatics",
    "Stealth",
    "Sprint",
    "Medical",
)


def _proficiencies_for(means: Weapon | Ability) -> list[str]:
    match kind_of(means):
        case "ability":
            return ["Force Sensitivity"]
        case "saber":
            return list(FORM_PROFICIENCIES)
        case "melee":
            return ["Melee"]
    return ["Accuracy", *(name for name in WEAPON_PROFICIENCIES if name != "Melee")]


def _more_numbers(ui: Page, like: Character, means: Weapon | Ability) -> Character:
    with ui.row():
        skills = {skill: ui.number(skill, like.skill(skill)) for skill in _MORE_SKILLS}
        like = replace(
            like,
            skills=like.skills | {name: n for name, n in skills.items() if n != like.skill(name)},
            shield_refresh=ui.number("Shield timer", like.shield_refresh),
            karma=ui.number("Karma", like.karma, low=None),
            level=ui.number("Level", like.level, low=1),
            size=ui.choice("Size", capitalized(SIZES), like.size),
        )
    offered = dict.fromkeys([*_proficiencies_for(means), *like.proficiencies])
    known = ui.checks("Proficient in", list(offered), like.proficiencies)
    return replace(like, proficiencies=tuple(known))


def npc_form(ui: Page, like: Character, name: str) -> Character:
    """A quick NPC's numbers, starting from those of `like`. The weapon chosen goes first."""
    with ui.row():
        health = ui.number("Health", max(like.max_health, 1), low=1)
        stamina = ui.number("Stamina", max(like.max_stamina, 0))
        shields = ui.number("Shields", like.shields)
        skills = {skill: ui.number(skill, like.skill(skill)) for skill in _MAIN_SKILLS}
    with ui.row():
        usual = usual_attack(like).means
        means = means_field(ui, "Armed with", listed_gear(like), usual)
    with ui.row():
        droid = ui.check("Droid or cyborg", like.droid)
        more = ui.check("More numbers")
    # Hidden fields still count, so that putting them away drops nothing that was typed.
    with ui.box("div", hidden=not more), ui.box("div.stack"):
        like = replace(_more_numbers(ui, like, means), droid=droid, shields=shields)
    replaced = (means.name, usual.name)
    weapons = [weapon for weapon in like.weapons if weapon.name not in replaced]
    abilities = [ability for ability in like.abilities if ability.name not in replaced]
    if isinstance(means, Weapon):
        weapons.insert(0, means)
    else:
        abilities.insert(0, means)
    return quick_npc(
        name,
        skills,
        health=health,
        stamina=stamina,
        weapons=weapons,
        abilities=abilities,
        like=like,
    )
