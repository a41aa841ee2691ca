"""Tells the words in a roll from its formula.

Words may follow any term: `2d6 fire + 1d4 cold`. They end where the formula clearly goes on.
Anything among them that might be meant to change the total raises `Doubt`, so that it is never
passed over as a comment.
"""

import re
from collections.abc import Callable, Collection
from typing import Literal

Feature = Literal["keeps", "explodes", "scales"]
"""What a formula can do that people also say in words."""

JOIN = "Expected +, −, × or ÷"
OPTION = "Expected an option (kh, kl, ! or w) straight after its dice"
UNCLEAR = "It is not clear whether the formula goes on"
IN_WORDS = "Expected notation, such as +2, ×10, 2d20kh or 3d6!, in place of the words"

LETTER = r"[^\W\d_]"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_DICE = _pattern(
    r"x?(?:\d*d(?:\d+|%)|\d+ ?d(?:[fw]|k[hl]?\d*)?\b)|\d+x\b"
    rf"|{LETTER}{{2,}}\d+d\d"  # run into a word
)
_NUMBER = _pattern(rf"(?:\d++(?>[-/:.,]\d++)*+|\.\d++)(?!{LETTER})(?:\+(?! ?[\w(]))?")
_WORD = _pattern(rf"w/o?|[^\W_]+(?:['’]{LETTER}+)*")
_SIGN = _pattern(rf"[-+*/]|x(?!{LETTER})")
_VALUE = _pattern(rf"\d*d(?:[\d%]|w?\b(?!['’]|-{LETTER}))|\.?\d++(?!{LETTER})|\d+x")

# DL-44, C-3PO and R2-D2 are names. HP-10 may be a subtraction.
_MODEL = re.compile(
    r"(?![ACFHMSX]P|[AD]C|DR|TN)[A-Z]{1,2}-(?!\d+D\d*\b)\d+[A-Z]*\b|(?i:[a-z]\d-[a-z]\d+\b)"
)

# Other dice rollers' options. The shortest could be initials, so those count only as a first word.
_OPTION_NAME = rf"(?:k[hl]|d[hlf]|r[aor]|c[fs]|p[hl]|m[ai]|min|max|ie|xo|(?!v){LETTER})"
_FIRST_OPTION = _pattern(
    rf"(?:{_OPTION_NAME} ?[<>=]*\d+)+\b|(?:d[hlf]?|[ehklrwx])(?= ?(?:$|[+*,;#)]|- ?\d))"
)
_ANY_OPTION = _pattern(r"(?:k[hl]|d[hl])\d|k\d+\b|k[hl]\b")

_AMOUNT = r"(?:[\d(½¼]|(?:one|two|three|four|five|six|seven|eight|nine|ten|twenty|half)\b)"
_ARITHMETIC = _pattern(
    r"(?:plus|minus|times|x(?= )|add(?:ing)?|subtract(?:ing)?|(?:multipl|divid)\w+(?: by)?"
    r"|bonus|penalty|mod(?:ifier)?|min(?:imum)?|max(?:imum)?)"
    rf"(?: of|:)? ?{_AMOUNT}"
    r"|(?:and|with|less|over|by) (?:a )?\d+ ?(?:$|[,;#)]|bonus|penalty|pips?\b)"
    rf"|re-?roll(?:ing)? (?:all |any |on )?(?:\d|ones\b)|squared\b"
)
_PLAIN_NUMBER_LAST = _pattern(r"(?<![\w%])[\d,.]+ $")
_OF_A_NUMBER = _pattern(r"(?:dice|die|dozen|hundred|thousand|[mb]illion|per ?cent|sided|k)\b")
_SAID_IN_WORDS: dict[Feature, re.Pattern[str]] = {
    "keeps": _pattern(
        r"\b(?:keep|drop|discard|take|remove)\w* (?:the )?(?:\w+ )?(?:high|low)(?:est|er)\b"
        rf"|\b(?:keep|drop|best|worst|highest|lowest) (?:the )?(?:top )?{_AMOUNT}"
        r"|\b(?:keep|drop) (?:the )?(?:high|low|best|worst)\b"
        r"|(?:^\W*|\b(?:with|at) |\bw/ ?)(?:(?:dis)?adv(?:antage)?|dis)\b"
        r"|^\W*(?:highest|lowest)\W*$"
    ),
    "explodes": _pattern(
        r"\bexplod(?:e|es|ing) (?:on|dice|die|sixes|\d)|^\W*(?:explod(?:e|es|ing)|wild)\W*$"
        r"|\bwild die\b"
    ),
    "scales": _pattern(
        r"\b(?:halved|doubled|tripled)\b|^\W*(?:half|double|triple|twice)(?: damage)?\W*$"
    ),
}

# After one of these, a signed number may describe something else: "with my +1 sword".
_LEADING_WORDS = frozenset(
    {"a", "an", "the", "my", "his", "her", "its", "their", "your", "our"}
    | {"at", "by", "for", "from", "of", "to", "with", "w/", "vs", "against", "is", "has"}
)
_PUNCTUATION = ".,;:?!…"
_BEFORE_A_NUMBER = _PUNCTUATION + "'\"‘’“”«»$£€#@"


class Doubt(Exception):
    """What stands at `at` might be part of the formula."""

    def __init__(self, problem: str, at: int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.at = at


def check_described(label: str, start: int, features: Collection[Feature]) -> None:
    """Doubt words such as "drop lowest", unless the formula already does as they say."""
    for feature, pattern in _SAID_IN_WORDS.items():
        if feature not in features and (found := pattern.search(label)):
            raise Doubt(IN_WORDS, start + found.start())


class Label:
    """The words that start at `start`, straight after a term.

    Args:
        text: The whole roll, with plain signs in place of their look-alikes.
        in_brackets: Whether the term is inside the formula's brackets, whose end ends the words.
        is_name: Whether a skill's name starts at a place. None where no names can be used.
    """

    def __init__(
        self,
        text: str,
        start: int,
        in_brackets: bool,
        is_name: Callable[[int], bool] | None,
    ) -> None:
        self._text = text
        self._start = self._at = start
        self._in_brackets = in_brackets
        self._is_name = is_name
        self._depth = 0
        self._last_word = ""
        self._is_prose = False  # a number or punctuation has come between the term and here

    def end(self) -> int:
        """Where the words end. Raises `Doubt` at anything in them that might be formula."""
        self._check_start()
        while self._at < len(self._text) and not self._ends_here():
            self._at = self._pass_over()
        return self._at

    def _check_start(self) -> None:
        text, at = self._text, self._at
        if text[at] in ",;:([{":
            return
        if text[at - 1] != " " and _WORD.match(text, at) and not text[at].isnumeric():
            raise Doubt(f"{JOIN}, or an option (kh, kl, ! or w),", at)
        is_name = self._is_name is not None and self._is_name(at)
        if text[at - 1] != " " or text[at] in ".)!%^<>=" or text[at].isnumeric() or is_name:
            raise Doubt(JOIN, at)
        if _OF_A_NUMBER.match(text, at) and _PLAIN_NUMBER_LAST.search(text, 0, at):
            raise Doubt(IN_WORDS, at)  # "+ 1 die" is not + 1

    def _ends_here(self) -> bool:
        text, at = self._text, self._at
        if text[at] == "#":
            return not (self._last_word and text[at + 1 : at + 2].isdecimal())  # "guard #2"
        if text[at] == ")":
            return self._in_brackets and not self._depth
        if _MODEL.match(text, at) or not (_SIGN.match(text, at) and self._value_after(at)):
            return False
        in_a_word = text[at] in "-/" and text[at - 1].isalnum() and _NUMBER.match(text, at + 1)
        if self._depth or self._is_prose or self._last_word in _LEADING_WORDS or in_a_word:
            raise Doubt(UNCLEAR, at)
        return True

    def _value_after(self, sign: int) -> bool:
        rest = self._text[sign + 1 :]
        at = len(self._text) - len(rest.lstrip(" +-([{"))
        if rest[:1] and self._is_name and self._is_name(at):
            return True
        first = self._text[at : at + 1]
        is_glyph = first.isnumeric() and not first.isdecimal()  # such as ½
        return is_glyph or bool(_VALUE.match(self._text, at))

    def _pass_over(self) -> int:
        """Check the word, number or mark that stands here, and give the place after it."""
        text, at = self._text, self._at
        if text[at] == " ":
            return at + 1
        model = _MODEL.match(text, at)
        if model and not model[0].startswith("D-"):
            self._last_word = model[0]
            return model.end()
        if _DICE.match(text, at):
            raise Doubt(JOIN, at)
        if number := _NUMBER.match(text, at):
            self._check_number(number)
            return number.end()
        if word := _WORD.match(text, at):
            self._check_word()
            self._last_word = word[0].casefold()
            return word.end()
        self._check_mark(text[at])
        return at + 1

    def _check_number(self, number: re.Match[str]) -> None:
        """A number is a word's own where nothing joins it to the formula: "DC 15", ", 2 rounds"."""
        before = self._text[self._start : self._at]
        counts_something = re.match(rf" {LETTER}", self._text[number.end() :])
        opens_a_remark = before.endswith((", ", "; ", ": ", "(", "[", "{"))
        if not self._last_word and not (
            opens_a_remark and counts_something and not number[0].startswith("0")
        ):
            raise Doubt(JOIN, self._at if self._depth else self._start)
        self._is_prose = self._is_prose or not self._depth

    def _check_word(self) -> None:
        text, at = self._text, self._at
        if text[at].isnumeric() and not text[at].isdecimal():
            raise Doubt(JOIN, at)
        if _ANY_OPTION.match(text, at) or (not self._last_word and _FIRST_OPTION.match(text, at)):
            raise Doubt(JOIN if re.match(r"[dD](?![hlHL])", text[at:]) else OPTION, at)
        if _ARITHMETIC.match(text, at):
            raise Doubt(IN_WORDS, at)

    def _check_mark(self, mark: str) -> None:
        text, at = self._text, self._at
        stands_alone = text[at - 1] == " " and text[at + 1 : at + 2] in ("", " ")
        if mark in "([{":
            self._depth += 1
            self._last_word = ""
        elif mark in ")]}":
            self._depth = max(self._depth - 1, 0)
            self._last_word = mark
        elif mark == "+" or (mark == "*" and stands_alone):
            raise Doubt(UNCLEAR, at)
        elif mark in "-/" and stands_alone:
            # A dash between words is punctuation, unless a word could be a misspelt skill.
            if self._is_name or at + 1 == len(text):
                raise Doubt(UNCLEAR, at)
            self._is_prose = True
        elif mark not in _BEFORE_A_NUMBER and self._value_after(at):
            raise Doubt(UNCLEAR, at)
        elif mark in _PUNCTUATION and not self._depth:
            self._is_prose = True
