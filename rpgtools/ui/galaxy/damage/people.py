"""Who attacks and who defends: a saved character, or skills that are typed in."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from ....commands import Ref, ref
from ....games.galaxy.character import Ability, Character
from ....games.galaxy.combat import Attack, Defense
from ....games.galaxy.combat.attacks import Kind, is_electric, kind_of
from ....games.galaxy.combat.sabers import form_skills
from ....games.galaxy.names import SKILLS
from ...kit import Page, pick_or_other
from ..shared.people import CHARACTER, alive, everyone, welcome_party

TYPED = "Type in skills"
NO_ONE = "No one in particular"

_STARTING = {
    "Attacker": {"Strength": 30, "Accuracy": 30, "Luck": 5, "Fighting Stamina": 0},
    "Defender": {"Luck": 2, "Intuition": 2},
}


def welcome_if_empty(ui: Page) -> None:
    """While there is no saved character, a card that offers some."""
    if not everyone(ui):
        text = "Type in the skills below, or use saved characters, whose karma moves by itself."
        welcome_party(ui, text)


def pick_or_type(ui: Page, label: str, kinds: Collection[Kind] = ()) -> Character | None:
    """The page's chosen character, or None where the GM would rather type the skills.

    Until someone is chosen, it is the first who is armed for one of these `kinds` of attack.
    """
    saved = everyone(ui)
    armed = (one for one in alive(saved) if _is_armed(one, kinds))
    default = next(armed, None)
    chosen = pick_or_other(ui, label, saved, {TYPED: TYPED}, key=CHARACTER, default=default)
    return chosen if isinstance(chosen, Character) else None


def _is_armed(character: Character, kinds: Collection[Kind]) -> bool:
    return any(kind_of(means) in kinds for means in character.weapons + character.abilities)


def pick_target(ui: Page, attacker: Character | None) -> Character | str:
    """A saved character other than the attacker, or `NO_ONE`, or `TYPED`."""
    saved = [one for one in everyone(ui) if not attacker or one.id != attacker.id]
    others = {NO_ONE: NO_ONE, TYPED: TYPED}
    return pick_or_other(ui, "Target", saved, others, key="target", default=NO_ONE)


def someone(character: Character) -> Ref[Character] | Character:
    """A character as a command takes them: a saved one by reference, and a typed one whole."""
    return ref(character) if character.id else character


def typed_character(
    ui: Page,
    role: str,
    skills: Iterable[str],
    proficiencies: Iterable[str] = (),
    *,
    as_target: bool = False,
) -> Character:
    """Fields for just these numbers. What is typed for a role stays from tab to tab.

    The fields of someone who is there `as_target` say so, and leave out karma.
    """
    whose = "Target's " if as_target else ""
    proficient = "Target is proficient" if as_target else "Proficient"
    values, known, karma, level = {}, [], 0, 1
    with ui.row():
        for skill in dict.fromkeys(skills):
            starting = _STARTING[role].get(skill, 10)
            values[skill] = ui.number(whose + skill, starting, key=f"{role}/{skill}")
        if not as_target:
            karma = ui.number("Karma", low=None, key=f"{role}/karma")
        for name in dict.fromkeys(proficiencies):
            key = f"{role}/proficient/{name}"
            if name != "Trakata" and ui.check(f"{proficient} in {name}", key=key):
                known.append(name)
        if known:
            level = ui.number(f"{whose}Level", 1, low=1, key=f"{role}/level")
    name = f"The {role.lower()}"
    return Character(
        name, values, in_party=False, karma=karma, level=level, proficiencies=tuple(known)
    )


def _needs(attack: Attack) -> tuple[list[str], list[str]]:
    """The skills and the proficiencies that bear on an attack."""
    means, formula = attack.means, attack.formula.casefold()
    named = [skill for skill in (*SKILLS, *attack.own_skills) if skill.casefold() in formula]
    if isinstance(means, Ability):
        if means.uses:
            named.append(means.uses)
        return named, ["Force Sensitivity"] if means.force else []
    if attack.kind == "saber":
        return list(form_skills(attack.form, attack.uses)), [attack.form]
    if attack.kind == "melee":
        return ["Strength"], ["Melee"]
    if attack.kind == "explosive":
        return named, []
    skills, proficiencies = ["Accuracy", "Luck"], ["Accuracy", means.weapon_class]
    if attack.from_cover:
        skills.append("Intuition")
        proficiencies = []
    if attack.distance == 0:
        skills.append("Stealth")
    return skills, proficiencies


def typed_attacker(ui: Page, attack: Attack) -> Character:
    """Fields for what this attack needs to know of its attacker."""
    skills, proficiencies = _needs(attack)
    form = attack.form if attack.kind == "saber" else None
    if form == "Ataru" or any(part.stamina for part in attack.parts):
        skills.append("Fighting Stamina")
    attacker = typed_character(ui, "Attacker", skills, proficiencies)
    if form == "Juyo" and ui.check("A Jedi of the Radical class"):
        return replace(attacker, traits=("Radical",))
    return attacker


def guard_skills(defense: Defense, deflecting: bool) -> list[str]:
    """The skills that bear on a block."""
    skills = ["Strength", "Intuition", defense.uses, "Wisdom"]
    return [*skills, "Accuracy", "Luck"] if deflecting else skills


def typed_defender(ui: Page, attack: Attack, defense: Defense) -> Character:
    """Fields for what this attack needs to know of its target."""
    skills, proficiencies = [], []
    if attack.kind == "blaster" and defense.dodge:
        skills += ["Luck", "Intuition"]
        if attack.distance == 0:
            skills.append("Force Sensitivity")
    if defense.guard != "none" and attack.kind != "explosive":
        skills += guard_skills(defense, defense.deflects(attack.kind))
        proficiencies.append(defense.form)
    return typed_character(ui, "Defender", skills, proficiencies, as_target=True)


def with_circuits(ui: Page, target: Character, attack: Attack) -> Character:
    """A target with no sheet, made a droid if the GM says so. Only electric attacks ask."""
    if not any(is_electric(part) for part in attack.parts):
        return target
    return replace(target, droid=ui.check("The target is a droid or cyborg", key="droid"))
