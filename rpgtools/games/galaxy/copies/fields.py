"""A field of a sheet or a list's entry: its labels, and how its value is read and written."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ....core.errors import BadInput
from ....reading.text import plain
from .known import Known, checked
from .phrases import NOTHING, is_nothing, key, name_and_number, quoted, split, unquoted, whole

_YES = ("yes", "y", "true", "1", "x", "✓", "✔")
_NO = ("no", "n", "false", "0")
_DICE = re.compile(r"\(?\d*d\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Field:
    """One thing that a copy can state.

    Attributes:
        labels: Its label, then others that mean the same, with bars between.
        attribute: Where its value is kept.
        alone: Given words that stand with no label, such as `Pistols`, the value that they state.
        adds_up: Whether a second line of it adds to the first.
    """

    labels: str
    attribute: str
    read: Callable[[str, Known], Any]
    write: Callable[[Any], str]
    alone: Callable[[str], str | None] = lambda words: None
    adds_up: bool = False

    @property
    def label(self) -> str:
        """The label that is written."""
        return self.labels.partition("|")[0]


def listed(parts: Iterable[str]) -> str:
    """Parts with commas between, or the word for none."""
    return ", ".join(parts) or NOTHING


def number(labels: str, attribute: str, low: int | None = 0) -> Field:
    """A whole number."""

    def read(words: str, _: Known) -> int:
        return whole("0" if is_nothing(words) else words, low)

    return Field(labels, attribute, read, str)


def _read_flag(text: str, _: Known) -> bool:
    if text.casefold() in _YES:
        return True
    if text.casefold() in _NO or is_nothing(text):
        return False
    raise BadInput(f"“{text[:40]}” is neither yes nor no.")


def flag(labels: str, attribute: str, opposites: str = "") -> Field:
    """A yes or no. Its label alone says yes, and one of `opposites` says no."""
    meanings = {key(words): "no" for words in opposites.split("|") if words}
    meanings |= {key(words): "yes" for words in labels.split("|")}
    return Field(
        labels,
        attribute,
        _read_flag,
        lambda value: "yes" if value else "no",
        alone=lambda words: meanings.get(key(words)),
    )


def read_text(text: str, _: Known) -> str:
    """Any text."""
    return "" if is_nothing(text) else unquoted(text)


def text(labels: str, attribute: str) -> Field:
    """Any text."""
    return Field(labels, attribute, read_text, quoted)


def formula(labels: str, attribute: str) -> Field:
    """Dice notation. Dice need no label."""
    return replace(
        text(labels, attribute), alone=lambda words: words if _DICE.match(words) else None
    )


def spellings(options: Iterable[str], others: Mapping[str, str] | None = None) -> dict[str, str]:
    """Each option by its plain spellings. `others` gives an option more, with bars between."""
    found = {}
    for option in options:
        for words in (option, *(others or {}).get(option, option).split("|")):
            stem = plain(words).removesuffix("s")
            found[stem] = found[stem + "s"] = option
    return found


def chosen(words: str, options: Mapping[str, str]) -> str:
    """The option that these words spell."""
    if plain(words) not in options:
        offered = ", ".join(dict.fromkeys(options.values()))
        raise BadInput(f"“{words[:40]}” is not one of: {offered}.")
    return options[plain(words)]


def choice(labels: str, attribute: str, options: Mapping[str, str], blank: str | None) -> Field:
    """One of some `spellings`, which needs no label. For the word none, it is `blank`."""
    return Field(
        labels,
        attribute,
        lambda words, _: blank if is_nothing(words) else chosen(words, options),
        lambda value: value or NOTHING,
        alone=lambda words: options.get(key(words)),
    )


def several(labels: str, attribute: str, read_one: Callable[[str, Known], str]) -> Field:
    """Any number of names."""
    return Field(
        labels,
        attribute,
        lambda words, known: tuple(read_one(part, known) for part in split(words)),
        lambda names: listed(map(quoted, names)),
        adds_up=True,
    )


def any_name(words: str, _: Known) -> str:
    """A name that needs to be on no list."""
    return checked(unquoted(words))


def _read_languages(words: str, known: Known) -> tuple[str, ...]:
    spoken = [part for part in split(words) if key(part) not in ("basic", "galacticbasic")]
    return tuple(any_name(part, known) for part in spoken)


LANGUAGES = replace(
    several("Languages|Language|Speaks", "languages", any_name), read=_read_languages
)


def skill_and_number(part: str) -> tuple[str, str]:
    """The two parts of `Luck +5`, with the name as it was typed."""
    found = name_and_number(part)
    if not found:
        raise BadInput(f"“{part[:40]}” needs a number.")
    return found


def by_skill(labels: str, attribute: str, low: int | None = None) -> Field:
    """A number for each of some skills: `Strength +5, Luck -1`."""

    def read(words: str, known: Known) -> dict[str, int]:
        if words.startswith("(") and words.endswith(")"):
            words = words[1:-1]
        pairs = [skill_and_number(part) for part in split(words)]
        return {known.skill(unquoted(name)): whole(amount, low) for name, amount in pairs}

    def write(amounts: Mapping[str, int]) -> str:
        return listed(f"{quoted(name)} {amount:+}" for name, amount in amounts.items())

    return Field(labels, attribute, read, write, adds_up=True)


def _read_skill(words: str, known: Known) -> str:
    return "" if is_nothing(words) else known.skill(unquoted(words))


STAMINA_SUBSTITUTE = Field(
    "Stands in for Stamina|Stamina substitute", "stamina_substitute", _read_skill, quoted
)
