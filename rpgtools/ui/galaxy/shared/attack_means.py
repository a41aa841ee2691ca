"""Choosing what an attack is made with: from the sheet, from the GM's lists, or typed in."""

from collections.abc import Collection
from dataclasses import replace

from ....core.notation import parse
from ....games.galaxy.character import Ability, Character, Weapon
from ....games.galaxy.combat.attacks import (
    UNARMED,
    Kind,
    is_pistol,
    kind_of,
    own_means,
    own_pistols,
)
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import EMOTIONS, WEAPON_CLASSES
from ...kit import Page
from .pieces import skill_names

Means = Weapon | Ability

_BLASTERS = [name for name in WEAPON_CLASSES if kind_of(Weapon("", name)) == "blaster"]
_OTHER_PISTOL = Weapon("Other pistol", "Pistols")
_TYPED: tuple[Means, ...] = (
    UNARMED,
    Weapon("Other lightsaber", "Lightsaber"),
    Weapon("Other melee weapon", "Melee"),
    Weapon("Other blaster", "Pistols"),
    Weapon("Other explosive", "Explosives", blast_damage="4d20", blast_radius=2),
    Ability("Other ability", damage="1d20 * Force Sensitivity", force=True),
)


def _id(means: Means) -> str:
    return f"{type(means).__name__} {means.name}"


def _known(ui: Page, character: Character) -> dict[str, Means]:
    """The character's own weapons and abilities, then the rest of the GM's."""
    lists = ui.campaign.one(Lists)
    known: dict[str, Means] = {}
    for group in (character.weapons, character.abilities, lists.weapons, lists.abilities):
        known |= {_id(means): means for means in group if _id(means) not in known}
    return known


def _formula(ui: Page, character: Character, default: str) -> str:
    names = dict.fromkeys(skill_names(ui, character), 1)

    def read(text: str) -> str:
        if text != default:
            parse(text, names)
        return text

    return ui.parsed("Damage formula", default, read, wide=True)


def _typed_ability(ui: Page, character: Character, old: Ability) -> Ability:
    damage = _formula(ui, character, old.damage)
    uses = ui.choice("Draws on", ["Neither", *EMOTIONS], old.uses)
    return replace(
        old,
        damage=damage,
        uses=next((emotion for emotion in EMOTIONS if emotion == uses), None),
        stamina=ui.number("Stamina cost", old.stamina),
        force=ui.check("Force ability", old.force),
        dark_side=ui.check("Dark side", old.dark_side),
        lightning=ui.check("Lightning", old.lightning),
    )


def _typed_weapon(ui: Page, character: Character, weapon: Weapon) -> Weapon:
    kind = kind_of(weapon)
    if kind == "explosive":
        weapon = replace(
            weapon,
            blast_damage=_formula(ui, character, weapon.blast_damage),
            blast_radius=ui.number("Blast radius", weapon.blast_radius),
        )
    if kind == "blaster":
        weapon = replace(
            weapon,
            weapon_class=ui.choice("Class", _BLASTERS, weapon.weapon_class),
            damage_mod=ui.number("Weapon mod", weapon.damage_mod, low=None),
        )
    weapon = replace(weapon, stamina=ui.number("Stamina cost", weapon.stamina))
    plain = kind == "saber" or weapon.name == UNARMED.name
    return weapon if plain else replace(weapon, ion=ui.check("Ion or electro", weapon.ion))


def means_field(
    ui: Page, label: str, character: Character, usual: Means, kinds: Collection[Kind] = ()
) -> Means:
    """A weapon or ability, of any kind or of `kinds`. An unlisted one has fields of its own.

    A player chooses among those of the sheet.
    """
    if not ui.for_gm:
        own_options = {_id(means): means for means in own_means(character)}
        names = {id_: means.name for id_, means in own_options.items()}
        return own_options[ui.choice(label, names, _id(usual))]
    known = _known(ui, character)
    typed = {_id(means): means for means in _TYPED if _id(means) not in known}
    options = {
        id_: means for id_, means in (known | typed).items() if not kinds or kind_of(means) in kinds
    }
    own = {*map(_id, character.weapons), *map(_id, character.abilities)}
    default = next((id_ for id_ in options if id_ in own or id_ in typed), None)
    wording = {}
    for id_, option in options.items():
        borrowed = own and id_ not in own and id_ not in typed
        wording[id_] = f"{option.name} (not on the sheet)" if borrowed else option.name
    chosen = ui.choice(label, wording, _id(usual) if _id(usual) in options else default)
    means = options[chosen]
    if chosen not in typed:
        return means
    means = usual if chosen == _id(usual) else means
    with ui.scope(chosen):
        if isinstance(means, Ability):
            return _typed_ability(ui, character, means)
        return _typed_weapon(ui, character, means)


def listed_gear(character: Character) -> Character:
    """The character without gear that was typed in, so that `means_field` shows its numbers."""
    typed = set(map(_id, _TYPED))
    weapons = tuple(weapon for weapon in character.weapons if _id(weapon) not in typed)
    return replace(
        character,
        weapons=weapons,
        abilities=tuple(a for a in character.abilities if _id(a) not in typed),
    )


def other_hand(
    ui: Page, character: Character, first: Weapon, usual: Weapon | None
) -> Weapon | None:
    """The second pistol, if there is one."""
    if not ui.for_gm:
        own = {_id(pistol): pistol for pistol in own_pistols(character, first)}
        if not own:
            return None
        names = {"": "Nothing"} | {id_: pistol.name for id_, pistol in own.items()}
        return own.get(ui.choice("Other hand", names, _id(usual) if usual else ""))
    pistols = {
        id_: means
        for id_, means in _known(ui, character).items()
        if isinstance(means, Weapon) and is_pistol(means)
    }
    pistols = {_id(first): first} | pistols | {_id(_OTHER_PISTOL): _OTHER_PISTOL}
    wording = (
        {"": "Nothing"}
        | {id_: pistol.name for id_, pistol in pistols.items()}
        | {_id(first): "The same pistol"}
    )
    second = pistols.get(ui.choice("Other hand", wording, _id(usual) if usual else ""))
    if second is _OTHER_PISTOL:
        old = usual if usual and usual.name == second.name else second
        return replace(old, damage_mod=ui.number("Its weapon mod", old.damage_mod, low=None))
    return second
