"""Who attacks and who defends in the damage workbook: a saved character, or skills that are typed in."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from ....games.galaxy.character import Ability, Character, Weapon
from ....games.galaxy.combat import Attack, Defense
from ....games.galaxy.combat.attacks import Kind, kind_of
from ....games.galaxy.combat.sabers import form_skills
from ....games.galaxy.names import SKILLS
from ...kit import Page
from ..shared.people import CHARACTER, alive, everyone

TYPED = "Type in skills"
NO_ONE = "No one in particular"

_STARTING = {
    "Attacker": {"Strength": 30, "Accuracy": 30, "Luck": 5, "Fighting Stamina": 0},
    "Defender": {"Luck": 2, "Intuition": 2},
}


def pick_or_type(ui: Page, label: str, kinds: Collection[Kind] = ()) -> Character | None:
    """The page's chosen character, or None where the GM would rather type the skills.

    Until someone is chosen, it is the first who is armed for one of these `kinds` of attack.
    """
    saved = {character.id: character for character in everyone(ui)}
    wording = {id_: character.name for id_, character in saved.items()}
    armed = (
        one.id
        for one in alive(saved.values())
        if any(kind_of(m) in kinds for m in one.weapons + one.abilities)
    )
    return saved.get(ui.choice(label, wording | {TYPED: TYPED}, next(armed, None), key=CHARACTER))


def pick_target(ui: Page, attacker: Character | None) -> Character | str:
    """A saved character other than the attacker, or `NO_ONE`, or `TYPED`."""
    saved = {
        character.id: character
        for character in everyone(ui)
        if not attacker or character.id != attacker.id
    }
    wording = {id_: character.name for id_, character in saved.items()}
    chosen = ui.choice("Target", {NO_ONE: NO_ONE, TYPED: TYPED} | wording, key="target")
    return saved.get(chosen, chosen)


def typed_character(
    ui: Page,
    role: str,
    skills: Iterable[str],
    proficiencies: Iterable[str] = (),
    *,
    karma: bool = False,
) -> Character:
    """Fields for just these numbers. What is typed for a role stays from tab to tab."""
    whose = "Target's " if role == "Defender" and not karma else ""
    with ui.row():
        values = {
            skill: ui.number(whose + skill, _STARTING[role].get(skill, 10), key=f"{role}/{skill}")
            for skill in dict.fromkeys(skills)
        }
        character = Character(f"The {role.lower()}", values, in_party=False)
        if karma:
            character = replace(character, karma=ui.number("Karma", low=None, key=f"{role}/karma"))
        known = [
            name
            for name in dict.fromkeys(proficiencies)
            if name != "Trakata"
            and ui.check(
                f"{'Target is p' if whose else 'P'}roficient in {name}",
                key=f"{role}/proficient/{name}",
            )
        ]
        level = ui.number(f"{whose}Level", 1, low=1, key=f"{role}/level") if known else 1
    return replace(character, level=level, proficiencies=tuple(known))


def _needs(attack: Attack) -> tuple[list[str], list[str]]:
    """The skills and the proficiencies that bear on an attack."""
    means = attack.means
    named = [
        skill
        for skill in (*SKILLS, *attack.own_skills)
        if skill.casefold() in attack.formula.casefold()
    ]
    if isinstance(means, Ability):
        return [*named, *filter(None, [means.uses])], ["Force Sensitivity"] * means.force
    if attack.kind == "saber":
        return list(form_skills(attack.form, attack.uses)), [attack.form]
    if attack.kind == "melee":
        return ["Strength"], ["Melee"]
    if attack.kind == "explosive":
        return named, []
    skills = [
        "Accuracy",
        "Luck",
        *["Intuition"] * attack.from_cover,
        *["Stealth"] * (not attack.distance),
    ]
    return skills, [] if attack.from_cover else ["Accuracy", means.weapon_class]


def typed_attacker(ui: Page, attack: Attack) -> Character:
    """Fields for what this attack needs to know of its attacker."""
    skills, proficiencies = _needs(attack)
    tiring = any(part.stamina for part in attack.parts) or (
        attack.kind == "saber" and attack.form == "Ataru"
    )
    attacker = typed_character(
        ui, "Attacker", skills + ["Fighting Stamina"] * tiring, proficiencies, karma=True
    )
    if attack.kind == "saber" and attack.form == "Juyo" and ui.check("A Jedi of the Radical class"):
        return replace(attacker, traits=("Radical",))
    return attacker


def guard_skills(defense: Defense, deflecting: bool) -> list[str]:
    """The skills that bear on a block."""
    return ["Strength", "Intuition", defense.uses, "Wisdom", *["Accuracy", "Luck"] * deflecting]


def typed_defender(ui: Page, attack: Attack, defense: Defense) -> Character:
    """Fields for what this attack needs to know of its target."""
    bolt, blocks = attack.kind == "blaster", defense.guard != "none" and attack.kind != "explosive"
    skills = (
        ["Luck", "Intuition", *["Force Sensitivity"] * (not attack.distance)]
        if bolt and defense.dodge
        else []
    )
    if blocks:
        skills += guard_skills(
            defense, defense.guard == "deflect" or (bolt and defense.guard == "deflect bolts")
        )
    return typed_character(ui, "Defender", skills, [defense.form] * blocks)


def with_circuits(ui: Page, target: Character, attack: Attack) -> Character:
    """A target with no sheet, made a droid if the GM says so. Only electric attacks ask."""
    electric = any(
        part.ion if isinstance(part, Weapon) else part.lightning for part in attack.parts
    )
    return replace(
        target, droid=electric and ui.check("The target is a droid or cyborg", key="droid")
    )
