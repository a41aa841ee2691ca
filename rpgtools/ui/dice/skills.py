"""Skills in a typed roll, such as `1d20 + Tech`, from a galaxy character's sheet."""

from collections.abc import Iterable, Mapping

from ...core.distribution import Distribution
from ...core.errors import RpgError
from ...core.expression_odds import odds
from ...core.notation import parse
from ...games.galaxy.character import Character
from ...games.galaxy.checks import roll_names
from ...games.galaxy.lists import Lists
from ..kit import Page, pick


def _uses_any(text: str, names: Iterable[str]) -> bool:
    """Whether the roll depends on one of these names. One that is only in a remark is no use."""
    try:
        first, second = (parse(text, dict.fromkeys(names, value)).program for value in (1, 2))
    except RpgError:
        return False
    return first != second


def whose_skills(ui: Page, rolls: Iterable[str]) -> Character | None:
    """A field for the character whose skills these rolls name, if any of them names one."""
    characters = sorted(ui.campaign.all(Character), key=lambda one: not one.in_party)
    if not characters:
        return None
    names = roll_names(characters[0], ui.campaign.one(Lists)).keys()
    names_of_all = set(names).union(*(character.skills for character in characters))
    if not any(_uses_any(text, names_of_all) for text in rolls):
        return None
    return pick(ui, "Whose skills", characters, key="character")


def odds_for(ui: Page, text: str, character: Character | None) -> Distribution:
    """The odds of a roll, which may name this character's skills."""
    names = roll_names(character, ui.campaign.one(Lists)) if character else None
    return ui.cached(_odds, text, names)


def _odds(text: str, names: Mapping[str, int] | None) -> Distribution:
    return odds(text, names=names)
