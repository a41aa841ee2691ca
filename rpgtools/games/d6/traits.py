"""What traits add to a die code."""

from collections.abc import Iterable

from .code import Code
from .sheet import Path, Sheet, Trait


def modified(code: Code, path: Path, traits: Iterable[Trait]) -> Code:
    """An item's code with these traits' modifiers, and never below 0D."""
    pips = sum(bonus.pips for trait in traits for bonus in trait.bonuses if bonus.path == path)
    return code + pips if pips else code


def priced(sheet: Sheet, path: Path, code: Code) -> Code:
    """The code that an item is priced at."""
    if not sheet.traits:
        return code
    return modified(code, path, (trait for trait in sheet.traits if trait.in_price))


def rolled(sheet: Sheet, path: Path, code: Code) -> Code:
    """The code that is rolled for an item in an upgrade session."""
    if not sheet.traits:
        return code
    return modified(code, path, (trait for trait in sheet.traits if trait.in_roll))
