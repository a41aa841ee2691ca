"""Blasters: whether a shot lands, and what it deals."""

from fractions import Fraction
from typing import Literal

from ....core.house import House, HouseRule
from ....core.numbers import show
from ....core.table import Modifier, Table
from ..character import Character, Weapon
from ..rounding import Term, distance_over_luck, luck_term, with_modifiers
from .attacks import Attack, Target

Shot = Literal["hit", "missed", "dodged"]

POINT_BLANK, AIMED_FROM, FAR_FROM = 0, 3, 20

DODGE = HouseRule(
    "galaxy.dodge",
    "galaxy.blaster-dodge",
    "How is a blaster shot dodged?",
    {
        "as-written": "Accuracy ÷ Luck against the dodge for that distance",
        "opposed": "2d6 + Accuracy against 2d6 + Luck + Intuition, at any distance",
    },
    "As the original has it, most shots at a dodging target cannot land. The opposed roll is "
    "ours, and gives both sides a chance. The rule for distance 0 holds either way.",
)


def can_dodge(shooter: Character, target: Character, distance: int) -> bool:
    """At distance 0, only with Force Sensitivity above the shooter's Stealth or Accuracy."""
    sensed = target.skill("Force Sensitivity") > min(
        shooter.skill("Stealth"), shooter.skill("Accuracy")
    )
    return distance > POINT_BLANK or sensed


def aim_band(distance: int) -> int:
    """The least distance from which `take_aim` has just the same chances as from this one."""
    steps = (POINT_BLANK, 1, AIMED_FROM, 10, 15, FAR_FROM)
    return max(step for step in steps if step <= distance)


def _dodge(target: Character, distance: int, table: Table) -> Term:
    lucky, luck = target.term("Luck")
    sensing, intuition = target.term("Intuition")
    if distance >= FAR_FROM:
        roll = table.roll(2, 6, "the dodge")
        return f"2d6 ({roll}) + {lucky} + {sensing}", roll + luck + intuition
    count = max(distance // 5, 1)
    roll = table.roll(count, 2, "the dodge")
    return f"{count}d2 ({roll}) + {count} × {lucky} × {sensing}", roll + count * luck * intuition


def _opposed_dodge(shooter: Character, target: Character, table: Table) -> Shot:
    accurate, accuracy = shooter.term("Accuracy")
    lucky, luck = target.term("Luck")
    sensing, intuition = target.term("Intuition")
    roll = table.roll(2, 6, "the aim")
    aim = table.step("galaxy.blaster-dodge", "Aim", f"2d6 ({roll}) + {accurate}", roll + accuracy)
    roll = table.roll(2, 6, "the dodge")
    dodge = table.step(
        "galaxy.blaster-dodge",
        f"{target.name}'s dodge",
        f"2d6 ({roll}) + {lucky} + {sensing}",
        roll + luck + intuition,
    )
    if aim > dodge:
        working = f"{show(aim)} is above {show(dodge)}"
        table.step("galaxy.blaster-dodge", "Against the dodge", working, "lands")
        return "hit"
    working = f"{show(aim)} is not above {show(dodge)}"
    table.step("galaxy.blaster-dodge", "Against the dodge", working, "dodged")
    return "dodged"


def take_aim(
    shooter: Character, attack: Attack, target: Target, house: House, table: Table
) -> Shot:
    """The roll to hit, and then the target's dodge. Only a blaster can fail either."""
    if attack.kind != "blaster":
        return "hit"
    distance = attack.distance
    if distance >= AIMED_FROM:
        first, second = table.faces(2, 4, "the shot")
        if first == second:
            table.step("galaxy.blaster-hit", "Shot", f"{first} and {second} are doubles", "misses")
            return "missed"
        table.step("galaxy.blaster-hit", "Shot", f"{first} and {second} differ", "on target")
    else:
        table.step(
            "galaxy.blaster-hit", "Shot", f"closer than {AIMED_FROM} squares: no roll", "on target"
        )
    if not target.defense.dodge:
        return "hit"
    label = f"{target.character.name}'s dodge"
    if not can_dodge(shooter, target.character, distance):
        table.step("galaxy.blaster-dodge", label, "at distance 0", "impossible")
        return "hit"
    if house[DODGE] == "opposed":
        return _opposed_dodge(shooter, target.character, table)
    dodge = table.step("galaxy.blaster-dodge", label, *_dodge(target.character, distance, table))
    accurate, accuracy = shooter.term("Accuracy")
    lucky, luck = luck_term(shooter.skill("Luck"))
    aim = Fraction(accuracy, luck)
    lands = aim > dodge
    comparison = "above" if lands else "not above"
    working = f"{accurate} ÷ {lucky} is {show(aim)}, {comparison} {show(dodge)}"
    table.step("galaxy.blaster-dodge", "Against the dodge", working, "lands" if lands else "dodged")
    return "hit" if lands else "dodged"


def bolt(shooter: Character, weapon: Weapon, attack: Attack, table: Table) -> Term:
    """One shot's damage, before modifiers and karma."""
    accurate, accuracy = shooter.term("Accuracy")
    if attack.from_cover:
        die = table.roll(1, 20, "the shot from cover")
        sensing, intuition = shooter.term("Intuition")
        lucky, luck = luck_term(shooter.skill("Luck"))
        working = f"1d20 ({die}) × ({accurate} + {sensing}) ÷ {lucky}"
        return working, Fraction(die * (accuracy + intuition), luck)
    words, reach = distance_over_luck(attack.distance, shooter.skill("Luck"))
    profs = [
        Modifier(f"{name} proficiency", shooter.prof(name))
        for name in ("Accuracy", weapon.weapon_class)
    ]
    return with_modifiers(
        (f"{accurate} × {words}", accuracy * reach), [Modifier("weapon", weapon.damage_mod), *profs]
    )
