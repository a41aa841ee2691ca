"""Taking a player's sentence apart: a phrase for each wish, less all that is not its name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ....core.numbers import plain_signs
from ....reading.text import plain
from ..session import MOST_ATTEMPTS


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\n\s*", "", pattern), re.IGNORECASE)


_COUNTS = {"no": 0, "a": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "thrice": 3}
_COUNT = r"(\d{1,4}|no|a|one|two|three)"
_AMOUNT = r"(-?\d[\d.,/]*(?: \d/\d)?[¼½¾]?|[¼½¾])"
_CP = r"(?:cps?|character points?|points?)"

_MARKUP = _words(
    r"""```\w*\s*$|\[/?(?:[biu*]|list|quote|code|colou?r|size)(?:=[^\]]*)?\]|\*\*|[`"“”]|<@!?\d+>|(?<!\w)@\w+
    |^\W*?(?:\[[ x]?\]|\d{1,2}[.)](?!\d)|sep=.$)|</?(?:b|i|u|p|br|li|ol|ul)>|&nbsp;"""
)
_SEPARATOR = _words(
    r"""[,;|\t!?&]|\.(?!\d)|\s\+\s(?!\d)|(?:-+>|=>|→|>)(?!\s*\d+d)|\s\d{1,2}\)
    |\b(?:then|and|but|also|after that|followed by)\b"""
)
_FLOOR = _words(
    rf"""\b(?:keep(?:ing)?|sav(?:e|ing)|leav(?:e|ing)|reserve|floor|hold(?:ing)? back|
    stop(?:ping)? at|(?:don['’]?t|do not|never) (?:go|drop) (?:below|under))
    (?: me| at least| of| back|:)*[ ,;\t]*{_AMOUNT}(?<![.,])(?![\d/]|\s?d\b)
    (?: ?{_CP}\b)?(?: (?:left|spare|back|in reserve|in hand|for later))?"""
)
_IF_AFFORDABLE = _words(
    rf"""\b(?:if|when|as long as|with)
    (?: (?:i|we|he|she|they|there|it)(?:['’]\w+)?| still| ha(?:ve|s)| got| is| are| can| the| any|
     enough| afford| it| possible| {_CP}| left(?: ?over)?| remains?| allows?| to spare| for|
     what(?:ever)?(?:['’]s)?| anything| rest)+(?=\W*$|\s+(?:try|do|raise)\b)"""
)
_RETRIES = _words(
    rf"""\b(?:with )?(?:up to )?{_COUNT} (?:retry|retries|re-?rolls?)\b
    |\b(?:retry|re-?roll)(?:ing)? (once|twice)\b"""
)
_ATTEMPTS = _words(
    rf"""(?:\bup to |\bmax )?(?:\b{_COUNT} (?:attempts?|try|tries|times?|rolls?|goes)\b
    |\b(once|twice|thrice)\b|(?:\bx|[×*])\s?(\d{{1,4}})\b|(?<=[^\W\d])x(\d)\b|\b(\d{{1,4}})\s?(?:x\b|×)
    |\((\d{{1,4}})\)|(?:^|\s)(\d{{1,4}})(?:\.0+)?\s*$)"""
)
_EVERY_ATTEMPT = _words(
    r"""\b(?:(?:with |all )?retries|retry(?:ing)?|keep trying|
    until (?:it (?:works|succeeds|rises|goes up)|i get it|success))\b"""
)
_IF_IT_FAILS = _words(r"\b(?:if (?:it fails|needed|necessary)|on (?:a )?fail(?:ure)?)\b")
_CODE = _words(r"(?:\b(?:from|to|at) )?\b(\d{1,3}d(?:6\b)?(?: ?\+ ?\d)?)(?!\w)")
_PIPS = _words(r"(?:\bby )?(?:\b(\d{1,2}|a|one|two|three) pips?\b|\+ ?(\d)\b(?: pips?\b)?)")
_CONDITION = _words(r"\b(?:if|unless|otherwise|else|instead|or)\b.*")
_COURTESY = r"""please|pls|thanks|thank you|thx|cheers|hi|hey|hello|gm|ok|okay|first|second|third|
    next|last|lastly|finally|maybe|tonight|too|as well|only|just|again|up"""
_OPENING = _words(
    rf"""^(?:\W*\b(?:{_COURTESY}|i(?:['’](?:d|ll|m))?|would|will|like|want|wanna|to|can|could|
    let['’]s|try|trying|attempt|raise|upgrade|improve|increase|bump|buy|learn|get|roll|do|go|for|
    on|at|in|of|my|a|the|new|some)\b(?!-))+"""
)
_CLOSING = _words(rf"(?:\W+(?:{_COURTESY}|skill|attribute))+\W*$")
_EDGES = " \t-–—:=*_•·>#→'’"


@dataclass(frozen=True)
class Phrase:
    """One wish as it was typed.

    Attributes:
        name: What is left when all else is taken out. Blank if it only adds to the wish before.
        attempts: How many it asks for, if it says.
        code: The last die code in it.
        pips: How many pips it asks for.
        condition: An "if" that is not about having the CP.
    """

    typed: str
    name: str
    attempts: int | None = None
    code: str = ""
    pips: int = 1
    condition: str = ""


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """A text without what matches, and what the last match captured."""
    found = list(pattern.finditer(text))
    if not found:
        return text, ""
    captured = next(filter(None, found[-1].groups()), found[-1][0])
    return pattern.sub(" ", text).strip(), captured.lower()


def _count(word: str) -> int:
    return _COUNTS[word] if word in _COUNTS else int(word)


def _attempts(text: str) -> tuple[str, int | None]:
    text, retries = _take(_RETRIES, text)
    text, attempts = _take(_ATTEMPTS, text)
    text, every = _take(_EVERY_ATTEMPT, text)
    if retries:
        return text, _count(retries) + 1
    if attempts:
        return text, _count(attempts)
    return text, MOST_ATTEMPTS if every else None


def _phrase(typed: str) -> Phrase:
    text, _ = _take(_IF_AFFORDABLE, typed)
    text, code = _take(_CODE, text)
    text, pips = _take(_PIPS, text)
    text, attempts = _attempts(text)
    if attempts is not None:
        text, _ = _take(_IF_IT_FAILS, text)
    text, _ = _take(_IF_AFFORDABLE, text)
    text, condition = _take(_CONDITION, text)
    text = re.sub(r"\(\W*(?:\)|$)|^\W*\)", " ", text)
    name = _CLOSING.sub("", _OPENING.sub("", text)).strip(_EDGES)
    if not any(map(str.isalnum, name)):
        name = ""
    return Phrase(typed, name, attempts, code, _count(pips or "1"), condition)


def _joined(phrases: list[Phrase]) -> list[Phrase]:
    """With each phrase that names nothing made part of the wish that it is about.

    That is the one before, as in `Dodge, twice`; but the one after, as in `if that fails, Con`.
    """
    joined: list[Phrase] = []
    condition = ""
    for at, phrase in enumerate(phrases):
        if phrase.condition and not phrase.name and any(one.name for one in phrases[at:]):
            condition, phrase = phrase.condition, replace(phrase, condition="")
        if phrase.name:
            joined.append(replace(phrase, condition=phrase.condition or condition))
            condition = ""
        elif joined and joined[-1].name:
            last = joined[-1]
            joined[-1] = replace(
                last,
                attempts=last.attempts if phrase.attempts is None else phrase.attempts,
                code=phrase.code or last.code,
                pips=max(last.pips, phrase.pips),
                condition=last.condition or phrase.condition,
            )
        else:
            joined.append(phrase)
    return joined


def awkward_names(names: Iterable[str]) -> list[str]:
    """Those of a sheet's names that would be taken apart, such as `Cloak and Dagger`."""
    awkward = [
        name
        for name in names
        if plain(name) and (_SEPARATOR.search(name) or plain(_phrase(name).name) != plain(name))
    ]
    return sorted(awkward, key=lambda name: (-len(name), name))


def split_line(line: str, awkward: Iterable[str] = ()) -> tuple[list[Phrase], str]:
    """A line's phrases, and the CP that it says to keep, as typed.

    Each `awkward` name is first run together into a word that no pattern knows, and that still
    matches it.

    >>> phrases, keep = split_line("Dodge, Blaster x2, then Dex if I have the CP. Keep 3 CP")
    >>> [(phrase.name, phrase.attempts) for phrase in phrases], keep
    ([('Dodge', None), ('Blaster', 2), ('Dex', None)], '3')
    """
    for name in awkward:
        whole = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
        line = whole.sub(f"{plain(name)}_", line)
    line = re.sub(" +", " ", _MARKUP.sub(" ", line))
    line = re.sub(r"\W{20,}", ", ", line)  # a rule drawn with signs, which is slow to search
    floor = _FLOOR.search(line)
    parts = [part.strip() for part in _SEPARATOR.split(_FLOOR.sub(",", line))]
    phrases = _joined([_phrase(part) for part in parts if part])
    return phrases, plain_signs(floor[1]) if floor else ""
