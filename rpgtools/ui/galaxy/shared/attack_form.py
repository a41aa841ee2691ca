"""The fields of an attack and of a defense, as the damage and encounter workbooks share them."""

from collections.abc import Collection
from dataclasses import replace

from ....games.galaxy.character import Character, Weapon
from ....games.galaxy.combat.attacks import FORMS, Attack, Defense, Form, Guard, Kind, is_pistol
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import EMOTIONS
from ...kit import Page
from .attack_means import means_field, other_hand
from .people import modifiers_field

FARTHEST = 1_000_000

ONE_OFF = "one-off"
"""The scope of fields that hold for one roll, which `forget_one_offs` then clears."""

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


def forget_one_offs(ui: Page) -> None:
    """Clear the modifiers and further targets, once the roll that they were for is made."""
    for key in [key for key in ui.state if f"/{ONE_OFF}/" in key]:
        del ui.state[key]


def form_field(ui: Page, label: str, character: Character, usual: Form) -> Form:
    """A saber form, with those that the character is proficient in marked."""
    wording = {}
    for numeral, form in zip(_NUMERALS, FORMS, strict=True):
        wording[form] = f"{numeral} {form}{_ALSO_CALLED.get(form, '')}"
        if character.prof(form):
            wording[form] += " ★"
    if any(character.prof(form) for form in FORMS):
        label += " (★ proficient)"
    return ui.choice(label, wording, usual)


def _saber_fields(ui: Page, attacker: Character, attack: Attack, alone: bool) -> Attack:
    attack = replace(attack, form=form_field(ui, "Form", attacker, attack.form))
    if attack.form == "Niman":
        return replace(attack, uses=ui.choice("Draws on", EMOTIONS, attack.uses))
    if attack.form == "Ataru" and alone:
        with ui.scope(ONE_OFF):
            return replace(attack, enemies=ui.number("Enemies attacked", 1, low=1))
    return attack


def attack_form(
    ui: Page,
    attacker: Character,
    usual: Attack,
    *,
    kinds: Collection[Kind] = (),
    target: str = "",
    alone: bool = False,
    measured: bool = False,
) -> Attack:
    """An attack, starting from the `usual` one. Each `target` has its own distance.

    `alone` is for an attack outside an encounter, where nothing else knows of cover or counts
    Ataru's enemies. `measured` is for one on a map, whose distance is not asked for.
    """
    with ui.row():
        means = means_field(ui, "Attack with", attacker, usual.means, kinds)
        attack = replace(usual, means=means, second=None, modifiers=())
        if attack.kind == "saber":
            attack = _saber_fields(ui, attacker, attack, alone)
        if attack.kind == "blaster":
            if not measured:
                with ui.scope(target):
                    distance = ui.number("Distance", usual.distance, high=FARTHEST)
                attack = replace(attack, distance=distance)
            if isinstance(means, Weapon) and is_pistol(means):
                attack = replace(attack, second=other_hand(ui, attacker, means, usual.second))
            if alone:
                attack = replace(attack, from_cover=ui.check("From cover"))
        elif attack.kind != "ability" and not measured:
            attack = replace(attack, distance=1)
        if not attack.harmless:
            with ui.scope(ONE_OFF):
                attack = replace(attack, modifiers=modifiers_field(ui))
    formula = attack.formula.casefold()
    own_skills = [
        one.name for one in ui.campaign.one(Lists).skills if one.name.casefold() in formula
    ]
    return replace(attack, own_skills=tuple(own_skills))


def stance_fields(ui: Page, defender: Character, usual: Defense) -> Defense:
    """The form that someone blocks in, and what they draw on."""
    form = form_field(ui, "Blocks in", defender, usual.form)
    return replace(usual, form=form, uses=ui.choice("Block draws on", EMOTIONS, usual.uses))


def defense_form(
    ui: Page, defender: Character, usual: Defense, attack: Attack, label: str = "Defends by"
) -> Defense:
    """How someone meets this attack. What does not bear on it stays as `usual`, for the next."""
    if attack.kind == "explosive":
        return usual
    bolt = attack.kind == "blaster"
    usual_guard = usual.guard
    if usual_guard == "deflect bolts":
        usual_guard = "deflect" if bolt else "block"
    usual_way = (usual.dodge and bolt, usual_guard)
    options = {
        words: (dodge, guard) for words, (dodge, guard) in _DEFENSES.items() if bolt or not dodge
    }
    default = next(words for words, way in options.items() if way == usual_way)
    with ui.row(), ui.scope("bolt" if bolt else "blow"):
        dodge, guard = options[ui.choice(label, list(options), default)]
        if guard == usual_guard:
            guard = usual.guard
        elif bolt and guard == "deflect":
            guard = "deflect bolts"
        defense = replace(usual, dodge=dodge if bolt else usual.dodge, guard=guard)
        return defense if guard == "none" else stance_fields(ui, defender, defense)


def with_reach(ui: Page, attack: Attack, *defenses: Defense) -> Attack:
    """The attack with its distance, which for an ability matters only if it is to be deflected."""
    if attack.kind == "ability" and any(defense.guard == "deflect" for defense in defenses):
        with ui.row():
            return replace(attack, distance=ui.number("Distance", attack.distance, high=FARTHEST))
    return attack
