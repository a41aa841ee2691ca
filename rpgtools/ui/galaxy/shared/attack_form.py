"""The fields of an attack and of a defense, as the damage and encounter workbooks share them."""

from collections.abc import Collection
from dataclasses import replace

from ....core.table import Modifier
from ....games.galaxy.character import Character, Weapon
from ....games.galaxy.combat.attacks import FORMS, Attack, Defense, Form, Guard, Kind, is_pistol
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import EMOTIONS
from ...kit import Page
from .attack_means import means_field, other_hand
from .people import modifiers_field

FARTHEST = 1_000_000

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ALSO_CALLED = {"Shien": " / Djem So", "Juyo": " / Vaapad"}
_DEFENSES: dict[str, tuple[bool, Guard]] = {
    "Nothing": (False, "none"),
    "Dodging": (True, "none"),
    "Blocking": (False, "block"),
    "Deflecting": (False, "deflect"),
    "Dodging, then blocking": (True, "block"),
    "Dodging, then deflecting": (True, "deflect"),
}


def form_field(ui: Page, label: str, character: Character, usual: Form) -> Form:
    """A saber form, with those that the character is proficient in marked."""
    wording = {
        form: f"{numeral} {form}{_ALSO_CALLED.get(form, '')}{' ★' * bool(character.prof(form))}"
        for numeral, form in zip(_NUMERALS, FORMS, strict=True)
    }
    starred = any(character.prof(form) for form in FORMS)
    return ui.choice(f"{label} (★ proficient)" if starred else label, wording, usual)


def _modifiers(ui: Page, usual: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    key = ui.key("Modifiers")
    if usual:  # as text and not as the field's default, so that the GM can blank it
        ui.state.setdefault(
            key, "; ".join(f"{modifier.label} {modifier.amount:+}" for modifier in usual)
        )
    return modifiers_field(ui, key=key)


def attack_form(
    ui: Page,
    attacker: Character,
    usual: Attack,
    *,
    kinds: Collection[Kind] = (),
    target: str = "",
    alone: bool = False,
) -> Attack:
    """An attack, starting from the `usual` one. Each `target` has its own distance.

    `alone` is for an attack outside an encounter, where no one else knows of cover or counts Ataru's enemies.
    """
    with ui.row():
        means = means_field(ui, "Attack with", attacker, usual.means, kinds)
        attack = replace(usual, means=means, second=None, modifiers=())
        if attack.kind == "saber":
            attack = replace(attack, form=form_field(ui, "Form", attacker, usual.form))
            if attack.form == "Niman":
                attack = replace(attack, uses=ui.choice("Draws on", EMOTIONS, usual.uses))
            if attack.form == "Ataru" and alone:
                attack = replace(attack, enemies=ui.number("Enemies attacked", 1, low=1))
        if attack.kind == "blaster":
            with ui.scope(target):
                attack = replace(
                    attack, distance=ui.number("Distance", usual.distance, high=FARTHEST)
                )
            if isinstance(means, Weapon) and is_pistol(means):
                attack = replace(attack, second=other_hand(ui, attacker, means, usual.second))
            if alone:
                attack = replace(attack, from_cover=ui.check("From cover"))
        elif attack.kind != "ability":
            attack = replace(attack, distance=1)
        if not attack.harmless:
            attack = replace(attack, modifiers=_modifiers(ui, usual.modifiers))
    formula = attack.formula.casefold()
    own_skills = [
        skill.name for skill in ui.campaign.one(Lists).skills if skill.name.casefold() in formula
    ]
    return replace(attack, own_skills=tuple(own_skills))


def stance_fields(ui: Page, defender: Character, usual: Defense) -> Defense:
    """The form that someone blocks in, and what they draw on."""
    form = form_field(ui, "Blocks in", defender, usual.form)
    return replace(usual, form=form, uses=ui.choice("Block draws on", EMOTIONS, usual.uses))


def defense_form(
    ui: Page, defender: Character, usual: Defense, attack: Attack, label: str = "Defends by"
) -> Defense:
    """How someone meets this attack. What does not bear on it stays as `usual` has it, for the next."""
    if attack.kind == "explosive":
        return usual
    bolt = attack.kind == "blaster"
    guard = ("deflect" if bolt else "block") if usual.guard == "deflect bolts" else usual.guard
    options = {wording: way for wording, way in _DEFENSES.items() if bolt or not way[0]}
    default = next(
        wording for wording, way in options.items() if way == (usual.dodge and bolt, guard)
    )
    with ui.row(), ui.scope("bolt" if bolt else "blow"):
        dodge, chosen = options[ui.choice(label, list(options), default)]
        if chosen == guard:
            chosen = usual.guard
        elif bolt and chosen == "deflect":
            chosen = "deflect bolts"
        defense = replace(usual, dodge=dodge if bolt else usual.dodge, guard=chosen)
        return defense if chosen == "none" else stance_fields(ui, defender, defense)


def with_reach(ui: Page, attack: Attack, *defenses: Defense) -> Attack:
    """The attack with its distance, which for an ability matters only if it is to be deflected."""
    if attack.kind == "ability" and any(defense.guard == "deflect" for defense in defenses):
        with ui.row():
            return replace(attack, distance=ui.number("Distance", attack.distance, high=FARTHEST))
    return attack
