"""What a sheet holds besides names and dice, in the words that it is written and read in."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, get_args

from ....core.errors import BadInput
from ....core.numbers import parse_number, show, signed
from ..code import Code
from ..sheet import Bonus, Item, Rank, Sheet, Trait
from .literals import revealed
from .words import CODE, attribute_name, dice_of, pattern

Spell = Callable[[str], str]
"""How a name is written."""

NUMBER = (
    r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}(?:\.\d{1,6})?)"
    r"(?: ?[½¼¾⅓⅔]| \d{1,9}/\d{1,9})?|[½¼¾⅓⅔]"
)

_EXTRA = pattern(r"(price|health cap|initiative) ([-+−]?[\d½¼¾⅓⅔][\d,./½¼¾⅓⅔ ]{0,38})")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_COUNTS = {"counts toward the price": "in_price", "counts toward the roll": "in_roll"}
_BONUS = pattern(r"(.*) ([-+−])(\d{1,6}) pips?")
_MAXIMUM = pattern(rf"(.{{1,4000}}?):? ({CODE})\.?")


def number_of(text: str) -> Fraction | None:
    """The number that this text is, if it is one."""
    try:
        return Fraction(parse_number(text))
    except BadInput:
        return None


def exact(value: Fraction) -> str:
    """A number that cannot be taken for two. `3/8` could be CP left and earned, so is `0 3/8`."""
    text = show(value)
    return f"0 {text}" if 0 < value < 1 and "/" in text else text


def extras(holder: Item | Trait) -> list[str]:
    """The GM's own numbers on an advanced skill or a trait."""
    price = []
    if isinstance(holder, Item) and holder.price is not None:
        price.append(f"price {exact(holder.price)}")
    changes = (("Health cap", holder.health_cap), ("Initiative", holder.initiative))
    return price + [f"{label} {signed(value)}" for label, value in changes if value]


def extras_of(text: str) -> dict[str, Any] | None:
    """The fields that `extras` wrote, or None if the text is something else."""
    found: dict[str, Any] = {}
    for part in text.split(";"):
        extra = _EXTRA.fullmatch(part.strip())
        if not extra or (value := number_of(extra[2])) is None:
            return None
        name = extra[1].lower().replace(" ", "_")
        if name == "price" and value >= 0:
            found[name] = value
        elif name != "price" and value.denominator == 1:
            found[name] = int(value)
        else:
            return None
    return found


def _trait_text(trait: Trait, spell: Spell) -> str:
    bonuses = []
    for bonus in trait.bonuses:
        unit = "pip" if abs(bonus.pips) == 1 else "pips"
        bonuses.append(f"{' › '.join(map(spell, bonus.path))} {bonus.pips:+} {unit}")
    counts = [words for words, flag in _COUNTS.items() if getattr(trait, flag)]
    return "; ".join([spell(trait.name), *bonuses, *counts, *extras(trait)])


def trait_of(text: str) -> Trait | None:
    """The trait that shielded text describes, unless it says more than a trait can hold."""
    name, *parts = (part.strip() for part in text.split(";"))
    bonuses = []
    more: dict[str, Any] = {}
    for part in parts:
        if bonus := _BONUS.fullmatch(part):
            path = tuple(revealed(step.strip()) for step in bonus[1].split("›"))
            bonuses.append(Bonus(path, int(bonus[3]) * (1 if bonus[2] == "+" else -1)))
        elif part.lower() in _COUNTS:
            more[_COUNTS[part.lower()]] = True
        elif (extra := extras_of(part)) and "price" not in extra:
            more.update(extra)
        else:
            return None
    return Trait(revealed(name), tuple(bonuses), **more) if name else None


def maximums_of(text: str) -> dict[str, Code] | None:
    """The maximums in shielded text such as `Dexterity 4D, Strength 6D`."""
    found = {}
    for part in re.split("[,;]", text):
        if not (pair := _MAXIMUM.fullmatch(part.strip())) or not (dice := dice_of(pair[2])):
            return None
        found[attribute_name(pair[1]) or revealed(pair[1])] = Code(dice.pips)
    return found


def rank_of(text: str) -> Rank | None:
    """The Force rank that text such as `Jedi Knight` names."""
    words = set(text.lower().split()) - {"jedi", "sith", "force", "learner"}
    return next((rank for rank in get_args(Rank) if words == {rank.lower()}), None)


@lru_cache(maxsize=1024)
def _score_of(field: str, text: str) -> Fraction | int | None:
    number = None if _POINT_OR_THOUSANDS.fullmatch(text.strip()) else number_of(text)
    if number is None or number < 0 or (field != "cp" and number.denominator > 1):
        return None
    return number if field == "cp" else int(number)


def value_of(field: str, text: str) -> object:
    """The value of one of a sheet's fields, from shielded text. None if it cannot be one."""
    if field in ("cp", "health", "initiative"):
        return _score_of(field, text)
    readers: dict[str, Callable[[str], object]] = {
        "rank": rank_of,
        "trait": trait_of,
        "maximums": maximums_of,
    }
    return readers.get(field, revealed)(text) if text else None


def fields(sheet: Sheet, spell: Spell) -> Iterator[tuple[str, str]]:
    """The label and the text of each field that a sheet fills in."""
    usual = Sheet("")
    if sheet.species:
        yield "Species", spell(sheet.species)
    if sheet.maximums:
        yield (
            "Maximums",
            ", ".join(f"{spell(name)} {code}" for name, code in sheet.maximums.items()),
        )
    yield "Character Points", exact(sheet.cp)
    if sheet.rank:
        yield "Force Rank", sheet.rank
    for label, score in (("Health", sheet.health), ("Initiative", sheet.initiative)):
        if score is not None:
            yield label, str(score)
    if sheet.health_attribute != usual.health_attribute:
        yield "Health rolls", spell(sheet.health_attribute)
    if sheet.initiative_attribute != usual.initiative_attribute:
        yield "Initiative rolls", spell(sheet.initiative_attribute)
    for trait in sheet.traits:
        yield "Trait", _trait_text(trait, spell)
