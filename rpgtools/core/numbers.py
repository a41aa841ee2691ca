"""Exact numbers as people write and read them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from .errors import BadInput

Number = int | Fraction
"""An exact number."""

_GLYPHS = {
    Fraction(1, 2): "½",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
}
_LOOK_ALIKES = {
    **dict.fromkeys("−⁃˗➖─﹣", "-"),
    **dict.fromkeys("➕˖﹢", "+"),
    **dict.fromkeys("×·⋅∙∗✕✖⨯﹡", "*"),
    **dict.fromkeys("÷∕⁄➗", "/"),
    **dict.fromkeys("\N{CYRILLIC SMALL LETTER HA}\N{CYRILLIC CAPITAL LETTER HA}", "x"),
}
_LONGEST = 40
_WHOLE = r"(\d{1,3}(?:,\d{3})+|\d+)"
_NUMBER = re.compile(rf"([+-]?) ?(?:{_WHOLE}?(\.\d+)?|(?:{_WHOLE} +)?(\d+) ?/ ?(\d+))", re.ASCII)


def tidy(value: Number) -> Number:
    """An int where the value is whole."""
    return value.numerator if value.denominator == 1 else value


def show(value: Number) -> str:
    """An exact number for reading.

    >>> [show(n) for n in (-1200, Fraction(75, 4), Fraction(22, 7))]
    ['−1,200', '18¾', '3 1/7']
    """
    if value < 0:
        return "−" + show(-value)
    if value.denominator == 1:
        return f"{value.numerator:,}"
    whole, part = divmod(value, 1)
    glyph = _GLYPHS.get(Fraction(part))
    if not whole:
        return glyph or str(part)
    return f"{whole:,}{glyph}" if glyph else f"{whole:,} {part}"


def signed(value: Number) -> str:
    """A modifier: `+3`, `−2`."""
    return show(value) if value < 0 else "+" + show(value)


def about(value: Number | float, places: int = 1) -> str:
    """A number rounded for reading, such as a mean."""
    exact = Fraction(value)
    text = f"{Decimal(exact.numerator) / exact.denominator:,.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return "0" if text == "-0" else text.replace("-", "−")


def percent(chance: Number | float) -> str:
    """A chance for reading. Only a certainty shows as 100%, and only an impossibility as 0%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return about(chance * 100) + "%"


def counted(count: Number, noun: str, plural: str = "") -> str:
    """`1 square`, `3 squares`."""
    if count != 1:
        noun = plural or noun + "s"
    return f"{show(count)} {noun}"


def plain_signs(text: str) -> str:
    """Text of the same length, with the keyboard's own signs in place of their look-alikes.

    Word processors, PDFs and phones give many kinds of dash, and characters that cannot be seen.
    """
    return "".join(map(_plain, text))


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd":
        return "-"
    if category == "Cf" or character == "\N{VARIATION SELECTOR-16}":
        return " "
    if unicodedata.east_asian_width(character) == "F":
        return unicodedata.normalize("NFKC", character)[0]
    return _LOOK_ALIKES.get(character, character)


def parse_number(text: str) -> Number:
    """Read `12`, `+6`, `−1,200`, `2.5`, `2½`, `5/2` or `2 1/2` exactly."""
    plain = plain_signs(text[:_LONGEST])
    for value, glyph in _GLYPHS.items():
        plain = plain.replace(glyph, f" {value}")
    found = _NUMBER.fullmatch(" ".join(plain.split())) if len(text) <= _LONGEST else None
    if found:
        sign, whole, decimals, mixed, top, bottom = found.groups()
        if whole or decimals:
            return tidy(Fraction(sign + (whole or "0").replace(",", "") + (decimals or "")))
        if top and int(bottom):
            size = int((mixed or "0").replace(",", "")) + Fraction(int(top), int(bottom))
            return tidy(-size if sign == "-" else size)
    raise BadInput(f"“{text.strip()[:40]}” is not a number.")
