"""Healing, and carrying those who have fallen."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ....core.errors import BadInput, Refused
from ....core.numbers import counted, show
from ....core.table import QUIET, Modifier, Table
from ..character import Character
from ..names import SIZES
from ..rounding import round_down, with_modifiers
from .stamina import with_stamina


def healing(
    healer: Character,
    patients: int = 1,
    *,
    modifiers: Sequence[Modifier] = (),
    table: Table = QUIET,
) -> int:
    """The Health that each patient can regain: (1d20 + Medical + modifiers) ÷ the patients.

    >>> healing(Character("Ila", {"Medical": 25}), 2, table=Table([10]))
    17
    """
    if patients < 1:
        raise BadInput("Choose at least one patient.")
    die = table.roll(1, 20, "the healing")
    medical, skill = healer.term("Medical")
    working, total = with_modifiers((f"1d20 ({die}) + {medical}", die + skill), modifiers)
    if patients > 1:
        working = f"({working}) ÷ {counted(patients, 'patient')}"
    return table.step("galaxy.healing", "Healing", working, round_down(Fraction(total, patients)))


def with_health(character: Character, health: int) -> Character:
    """The character with this much Health, kept between 0 and the maximum."""
    return replace(character, wounds=max(character.max_health - max(health, 0), 0))


def resized(old: Character, new: Character) -> Character:
    """`new`, having lost what `old` had lost. A lower maximum takes only what is above it.

    Raises:
        BadInput: The new maximum Health is below 1.
    """
    if new.max_health < 1:
        raise BadInput(f"That would leave {new.name} a maximum Health below 1.")
    gained = max(new.max_health - old.max_health, 0)
    health = old.health + gained if old.health else 0
    stamina = old.stamina + max(new.max_stamina - old.max_stamina, 0)
    armor = max(old.skill("Armor") - old.armor_damage, 0)
    armor += max(new.skill("Armor") - old.skill("Armor"), 0)
    new = with_stamina(with_health(new, health), stamina)
    return replace(new, armor_damage=max(new.skill("Armor") - armor, 0))


def heal(patient: Character, amount: int, *, table: Table = QUIET) -> Character:
    """The patient with Health regained, up to the maximum. Bacta's `amount` needs no roll."""
    if amount < 0:
        raise BadInput("Healing cannot be below 0.")
    if patient.dead:
        raise Refused(f"{patient.name} is dead, and past healing.", "galaxy.defeat")
    healed = with_health(patient, patient.health + amount)
    capped = ", up to the maximum" if healed.health < patient.health + amount else ""
    working = f"{show(patient.health)} + {show(amount)}{capped}"
    table.step("galaxy.healing", f"{patient.name}: Health", working, healed.health)
    return healed


def burden(fallen: Character) -> int:
    """The Strength that it takes to carry someone: their armor, weapons and maximum Health."""
    return (
        fallen.skill("Armor") + sum(weapon.weight for weapon in fallen.weapons) + fallen.max_health
    )


def check_carry(carrier: Character, fallen: Character, *, table: Table = QUIET) -> None:
    """Refuse a carrier who is too small or too weak."""
    if fallen.size in ("large", "giant") and SIZES.index(fallen.size) > SIZES.index(carrier.size):
        raise Refused(
            f"{fallen.name} is {fallen.size}, and too big for {carrier.name} to carry.",
            "galaxy.carrying",
        )
    weapons = sum(weapon.weight for weapon in fallen.weapons)
    armor, _ = fallen.term("Armor")
    parts = f"{armor} + weapons {show(weapons)} + maximum Health {show(fallen.max_health)}"
    needed = table.step("galaxy.carrying", "Strength needed", parts, burden(fallen))
    if carrier.skill("Strength") < needed:
        message = f"Carrying {fallen.name} takes Strength {show(needed)} ({parts})."
        raise Refused(
            f"{message} {carrier.name} has {show(carrier.skill('Strength'))}.", "galaxy.carrying"
        )


def slows(carrier: Character, fallen: Character) -> bool:
    """Whether the load costs a square. A small one does not slow anyone larger."""
    return fallen.size != "small" or carrier.size == "small"
