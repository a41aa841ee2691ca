"""What effort costs, and how stamina comes back."""

from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.numbers import Number, show
from ....core.table import QUIET, Table
from ..character import Character
from ..rounding import round_down

DRAINING_SKILLS = ("Athletics", "Acrobatics", "Agility", "Martial Arts", "Sprint", "Stealth")


def stamina_cost(
    character: Character, cost: Number, *, attack: bool = False, table: Table = QUIET
) -> int:
    """What a character pays of a listed cost.

    Fighting Stamina comes off the cost of an attack, and a class's substitute skill off any cost.

    >>> stamina_cost(Character("Ila", {"Fighting Stamina": 4}), 10, attack=True)
    6
    """
    if cost < 0:
        raise BadInput("A stamina cost cannot be below 0.")
    if not cost:
        return 0
    reliefs = [character.stamina_substitute]
    if attack:
        reliefs.insert(0, "Fighting Stamina")
    terms = [character.term(skill) for skill in reliefs if character.skill(skill)]
    paid = round_down(cost - sum(value for _, value in terms))
    working = ""
    if terms or paid != cost:
        working = " − ".join([f"cost {show(cost)}", *(words for words, _ in terms)])
    return table.step("galaxy.stamina", "Stamina spent", working, paid)


def check_stamina(character: Character, cost: int) -> None:
    """Refuse a cost that the character cannot pay."""
    if cost > character.stamina:
        message = (
            f"That takes {show(cost)} stamina, and {character.name} has {show(character.stamina)}."
        )
        raise Refused(message, "galaxy.stamina")


def with_stamina(character: Character, stamina: int) -> Character:
    """The character with this much stamina, kept between 0 and the maximum."""
    return replace(character, fatigue=max(character.max_stamina - max(stamina, 0), 0))


def exert(character: Character, cost: Number, *, table: Table = QUIET) -> Character:
    """The character after an effort that is no attack, such as a feat of Athletics."""
    paid = stamina_cost(character, cost, table=table)
    check_stamina(character, paid)
    return with_stamina(character, character.stamina - paid)


def rest(character: Character, *, table: Table = QUIET) -> Character:
    """The character with stamina refilled. Rest heals nothing."""
    table.step(
        "galaxy.stamina", f"{character.name}: Stamina", "refilled by rest", character.max_stamina
    )
    return replace(character, fatigue=0)
