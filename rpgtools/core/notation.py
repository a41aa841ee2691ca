"""Reads dice notation into postfix order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NoReturn

from .errors import BadInput, TooLarge
from .labels import LETTER, Doubt, Feature, Label, check_described
from .numbers import Number, plain_signs, tidy
from .table import MOST_DICE

MOST_CHARACTERS = 1_000
MOST_BRACKETS = 50
MOST_SIDES = 1_000_000

_DICE = r"(?P<count>\d*) ?d(?>(?P<sides>\d++|%)?)"
_OPTIONS = r"(?P<options>(?:!|w| ?k[hl]\d*+| ?k\d++)*)"
_POOL = re.compile(rf"{_DICE}{_OPTIONS}(?:(?!{LETTER})|(?=x ?[\d(]))", re.IGNORECASE)
_BARE_POOL = re.compile(r"(?P<count>\d*)d(?P<sides>\d+|%)(?P<options>)", re.IGNORECASE)
_KEEP = re.compile(r"k([hl]?)(\d*)")
_NUMBER = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.000")
_TIMES = re.compile(r"[*/]|x(?=[ \d(])", re.IGNORECASE)
_REMARK = re.compile(rf"\( *{LETTER}{{2}}")


@dataclass(frozen=True)
class Pool:
    """Like dice, as in `4d6kh3`."""

    text: str
    count: int
    sides: int
    exploding: int
    keep: int
    highest: bool


@dataclass(frozen=True)
class Expression:
    """A roll that has been read.

    Attributes:
        text: The formula as it was typed, less its words.
        comment: The words: each term's label, then whatever follows the formula.
        program: Numbers, pools and operators in postfix order.
        spelled: The formula for the working, with each pool as `{}`.
    """

    text: str
    comment: str
    program: tuple[Number | Pool | str, ...]
    spelled: str


def parse(text: str, names: Mapping[str, int] | None = None) -> Expression:
    """Read an expression, which may use `names` as numbers.

    >>> damage = parse("2d6 fire + 1d4 cold")
    >>> damage.text, damage.comment
    ('2d6 + 1d4', 'fire, cold')
    """
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(
            f"A roll can have {MOST_CHARACTERS:,} characters at most; this has {len(text):,}."
        )
    typed = " ".join(text.split())
    try:
        return _Parser(typed, names or {}).expression()
    except Doubt as doubt:
        place = typed[doubt.at :].strip()[:30]
        raise BadInput(f"{doubt.problem} at “{place}”. Put # before a comment.") from None


def _pool(found: re.Match[str], typed: str) -> Pool:
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"] or 6)
    if not sides:
        raise BadInput(f"{typed}: a die needs at least one side.")
    if sides > MOST_SIDES:
        raise TooLarge(f"A die can have {MOST_SIDES:,} sides at most.")
    options = found["options"].lower()
    keeps = _KEEP.findall(options)
    explodes = options.count("!") + options.count("w")
    if len(keeps) > 1 or explodes > 1:
        raise BadInput(f"{typed}: use kh or kl once, and ! or w once.")
    if explodes and sides == 1:
        raise BadInput(f"{typed}: a die with one side would explode for ever.")

    keep, highest = count, True
    if keeps:
        end, how_many = keeps[0]
        keep, highest = int(how_many or 1), end != "l"
    if keep > count:
        raise BadInput(f"{typed}: there are not {keep} dice to keep.")
    exploding = 0
    if "!" in options:
        exploding = count
    elif "w" in options:
        exploding = min(count, 1)
    return Pool(typed, count, sides, exploding, keep, highest)


class _Parser:
    """Reads `text`, and quotes `typed`, which has the same length."""

    def __init__(self, typed: str, names: Mapping[str, int]) -> None:
        self.typed = typed
        self.text = plain_signs(typed)
        self.names = {name: names[name] for name in sorted(names, key=len, reverse=True) if name}
        self.at = self.brackets = self.dice = 0
        self.program: list[Number | Pool | str] = []
        self.features: set[Feature] = set()
        self.labels: list[slice] = []
        self.spelled = ""

    def peek(self) -> str:
        while self.text.startswith(" ", self.at):
            self.at += 1
        return self.text[self.at : self.at + 1]

    def fail(self, wanted: str) -> NoReturn:
        if rest := self.typed[self.at :]:
            raise BadInput(f"Expected {wanted} at “{rest[:30]}”.")
        raise BadInput(f"Expected {wanted} after “{self.typed[-30:]}”.")

    def name_at(self, at: int) -> str:
        """The longest name that starts here, or nothing."""
        for name in self.names:
            end = at + len(name)
            is_whole = not self.typed[end : end + 1].isalnum()
            if is_whole and self.typed[at:end].casefold() == name.casefold():
                return name
        return ""

    def expression(self) -> Expression:
        if not self.text:
            raise BadInput("Type a roll, such as 2d20 or 4D+2.")
        self.sum()
        if self.peek() not in ("", "#"):
            self.fail("+, −, × or ÷")
        for label in self.labels:
            check_described(self.text[label].rstrip(), label.start, self.features)

        end, inner = self.at, self.labels
        if inner and inner[-1].stop == end:  # the last term's words run on into the comment
            *inner, last = inner
            end = last.start
            if not inner:
                self.spelled = self.spelled.removesuffix(self.spelling(last))
        formula, start = "", 0
        for label in inner:
            formula += self.typed[start : label.start].rstrip()
            if self.text[label.stop] != ")":
                formula += " "
            start = label.stop
        formula += self.typed[start:end]
        words = [self.typed[label].strip() for label in inner]
        words.append(self.typed[end:].lstrip("#,;: "))
        comment = ", ".join(filter(None, words))
        return Expression(formula.strip(), comment, tuple(self.program), self.spelled)

    def sum(self) -> None:
        self.product()
        while (operator := self.peek()) in ("+", "-"):
            self.at += 1
            self.spelled += " + " if operator == "+" else " − "
            self.product()
            self.program.append(operator)

    def product(self) -> None:
        self.signed()
        while self.multiplies():
            operator = "/" if self.peek() == "/" else "*"
            if self.peek() != "(":
                self.at += 1
            self.spelled += " ÷ " if operator == "/" else " × "
            self.features.add("scales")
            self.signed()
            self.program.append(operator)

    def multiplies(self) -> bool:
        """Whether ×, ÷ or a bracket that is no remark comes next."""
        if self.peek() == "(":
            return bool(self.names) or not _REMARK.match(self.text, self.at)
        return bool(_TIMES.match(self.text, self.at))

    def signed(self) -> None:
        negative = False
        while (sign := self.peek()) in ("+", "-"):
            negative ^= sign == "-"
            self.at += 1
        if negative:
            self.spelled += "−"
        self.value()
        self.label()
        if negative:
            self.program += [-1, "*"]

    def value(self) -> None:
        if self.peek() == "(":
            self.bracket()
        elif name := self.name_at(self.at):
            value = self.names[name]
            self.take(value, len(name), f"{name.replace('{}', '')} {value}")
        elif found := self.pool_here():
            self.take_pool(_pool(found, self.typed[self.at : found.end()]))
        elif found := _NUMBER.match(self.text, self.at):
            if _POINT_OR_THOUSANDS.fullmatch(found[0]):
                self.fail("a comma, not a point, between thousands")
            self.take(tidy(Fraction(found[0].replace(",", ""))), len(found[0]), found[0])
        else:
            self.fail("dice, a number or a skill's name" if self.names else "dice or a number")

    def pool_here(self) -> re.Match[str] | None:
        found = _POOL.match(self.text, self.at) or _BARE_POOL.match(self.text, self.at)
        if found and self.program and self.text[found.end("count")] == " ":
            return None  # `5 D+1` is one pool, but `1d20+5 d8` may be two rolls
        return found

    def take_pool(self, pool: Pool) -> None:
        self.dice += pool.count
        if self.dice > MOST_DICE:
            raise TooLarge(f"A roll can have {MOST_DICE:,} dice at most.")
        if pool.keep < pool.count:
            self.features.add("keeps")
        if pool.exploding:
            self.features.add("explodes")
        self.take(pool, len(pool.text), "{}")

    def take(self, value: Number | Pool, length: int, spelled: str) -> None:
        self.program.append(value)
        self.at += length
        self.spelled += spelled

    def label(self) -> None:
        """Take any words that follow a term."""
        if self.peek() in ("", "#", "+", "-", ")") or self.multiplies():
            return
        is_name = (lambda at: bool(self.name_at(at))) if self.names else None
        label = slice(self.at, Label(self.text, self.at, self.brackets > 0, is_name).end())
        self.labels.append(label)
        self.spelled += self.spelling(label)
        self.at = label.stop

    def spelling(self, label: slice) -> str:
        return " " + self.typed[label].strip().replace("{", "[").replace("}", "]")

    def bracket(self) -> None:
        self.brackets += 1
        if self.brackets > MOST_BRACKETS:
            raise TooLarge(f"Brackets can nest {MOST_BRACKETS} deep at most.")
        self.at += 1
        self.spelled += "("
        self.sum()
        if self.peek() != ")":
            self.fail("a closing bracket")
        self.at += 1
        self.spelled += ")"
        self.brackets -= 1
