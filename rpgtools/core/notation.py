"""Reads dice notation into postfix order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NoReturn

from .errors import BadInput, TooLarge
from .numbers import Number, tidy
from .table import MOST_DICE

MOST_CHARACTERS = 1_000
MOST_BRACKETS = 50
MOST_SIDES = 1_000_000

_WORD_END = r"(?![^\W\d_])"
_POOL = re.compile(
    rf"(\d*)d(\d+|%)?((?:!|w| ?k[hl]\d*)*)(?:{_WORD_END}|(?=x ?[\d(]))", re.IGNORECASE
)
_OPTION = re.compile(r"!|w|(k[hl])(\d*)")
_NUMBER = re.compile(r"\d+(?:\.\d+)?|\.\d+")
_TIMES = re.compile(r"[*/]|x(?= *[\d(])|x(?= )", re.IGNORECASE)
_REMARK = re.compile(r"\( *[^\W\d_]{2}")
_SYMBOLS = str.maketrans("−–—×·÷", "---**/")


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
    """Numbers, pools and operators in postfix order; `spelled` is the formula with each pool as `{}`."""

    text: str
    comment: str
    program: tuple[Number | Pool | str, ...]
    spelled: str


def parse(text: str, names: Mapping[str, int] | None = None) -> Expression:
    """Read an expression, which may use `names` as numbers."""
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(
            f"A roll can have {MOST_CHARACTERS:,} characters at most; this has {len(text):,}."
        )
    return _Parser(" ".join(text.split()), names or {}).expression()


def _pool(found: re.Match[str]) -> Pool:
    text = found[0]
    count = int(found[1] or 1)
    sides = 100 if found[2] == "%" else int(found[2] or 6)
    if not sides:
        raise BadInput(f"{text}: a die needs at least one side.")
    if sides > MOST_SIDES:
        raise TooLarge(f"A die can have {MOST_SIDES:,} sides at most.")
    options = list(_OPTION.finditer(found[3].lower()))
    keeps = [option for option in options if option[1]]
    explodes = [option[0] for option in options if not option[1]]
    if len(keeps) > 1 or len(explodes) > 1:
        raise BadInput(f"{text}: use kh or kl once, and ! or w once.")
    if explodes and sides == 1:
        raise BadInput(f"{text}: a die with one side would explode for ever.")
    keep = int(keeps[0][2] or 1) if keeps else count
    if keep > count:
        raise BadInput(f"{text}: there are not {keep} dice to keep.")
    exploding = 0 if not explodes else count if explodes == ["!"] else min(count, 1)
    return Pool(text, count, sides, exploding, keep, not keeps or keeps[0][1] == "kh")


class _Parser:
    def __init__(self, text: str, names: Mapping[str, int]) -> None:
        self.typed, self.text = text, text.translate(_SYMBOLS)
        self.names = sorted(
            ((name, n) for name, n in names.items() if name), key=lambda pair: -len(pair[0])
        )
        self.at = self.brackets = self.dice = 0
        self.program: list[Number | Pool | str] = []
        self.spelled = ""

    def peek(self) -> str:
        self.at += self.text.startswith(" ", self.at)
        return self.text[self.at : self.at + 1]

    def fail(self, wanted: str) -> NoReturn:
        rest = self.typed[self.at :]
        raise BadInput(
            f"Expected {wanted} "
            + (f"at “{rest[:30]}”." if rest else f"after “{self.typed[-30:]}”.")
        )

    def name(self, at: int) -> tuple[str, int] | None:
        for name, value in self.names:
            end = at + len(name)
            if (
                self.typed[at:end].casefold() == name.casefold()
                and not self.typed[end : end + 1].isalnum()
            ):
                return name, value
        return None

    def expression(self) -> Expression:
        if not self.text:
            raise BadInput("Type a roll, such as 2d20 or 4D+2.")
        self.sum()
        if self.peek() not in ("", "#"):
            # A comment is words. Anything that looks like more of the formula is a slip, not a comment.
            formula = re.match(
                r"[\d.)!%^<>=]|d[\d%]", self.text[self.at :], re.IGNORECASE
            ) or self.name(self.at)
            if formula or (self.text[self.at - 1] != " " and self.peek() not in ",;:("):
                self.fail("+, −, × or ÷")
        comment = self.typed[self.at :].lstrip("#,;: ")
        return Expression(self.typed[: self.at].strip(), comment, tuple(self.program), self.spelled)

    def sum(self) -> None:
        self.product()
        while (operator := self.peek()) in ("+", "-"):
            self.at += 1
            self.spelled += " + " if operator == "+" else " − "
            self.product()
            self.program.append(operator)

    def product(self) -> None:
        self.signed()
        while ahead := self.peek():
            if _TIMES.match(self.text, self.at):
                self.at += 1
            elif ahead != "(" or (_REMARK.match(self.text, self.at) and not self.names):
                return
            self.spelled += " ÷ " if ahead == "/" else " × "
            self.signed()
            self.program.append("/" if ahead == "/" else "*")

    def signed(self) -> None:
        negative = False
        while (sign := self.peek()) in ("+", "-"):
            negative ^= sign == "-"
            self.at += 1
        self.spelled += "−" * negative
        self.value()
        if negative:
            self.program += [-1, "*"]

    def value(self) -> None:
        if self.peek() == "(":
            self.bracket()
        elif named := self.name(self.at):
            self.take(named[1], len(named[0]), f"{named[0].replace('{}', '')} {named[1]}")
        elif found := _POOL.match(self.text, self.at):
            pool = _pool(found)
            self.dice += pool.count
            if self.dice > MOST_DICE:
                raise TooLarge(f"A roll can have {MOST_DICE:,} dice at most.")
            self.take(pool, len(found[0]), "{}")
        elif found := _NUMBER.match(self.text, self.at):
            self.take(tidy(Fraction(found[0])), len(found[0]), found[0])
        else:
            self.fail("dice, a number or a skill's name" if self.names else "dice or a number")

    def take(self, value: Number | Pool, length: int, spelled: str) -> None:
        self.program.append(value)
        self.at += length
        self.spelled += spelled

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
