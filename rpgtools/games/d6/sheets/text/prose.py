"""Telling sentences from stats, by the small words that sentences have and stats lack."""

import re
from itertools import islice
from typing import Literal

from ..names import Name
from ..words import attribute_name, pattern

_SENTENCE_WORDS = frozenset(
    """is are was were be been has have had can cannot may must would should could does did not it
    its he she they them their his her him you your this that these those which who whose when while
    if because than but every also gets gains uses""".split()  # noqa: SIM905
)
_LEADING_WORDS = frozenset(
    """a an the of to in on at by for from with and or as into about is are was were has have its
    their his her your""".split()  # noqa: SIM905
)
"""Words that no sentence stops on."""

_SENTENCE_START = re.compile(
    r"""(?:A|An|The|This|These|That|It|Its|He|She|They|His|Her|Their|You|If|When|While|After|Once|
    Unless|Because|With|In|On|For|Each|Any|Most|Some)[ ][a-z]""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")
_BEFORE_AN_AMOUNT = pattern(
    r"""(?:^|\s)(?:is|are|was|to|of|at|by|an?|the|for|with|and|or|has|have|gets?|does|deals?|gains?|
    adds?|rolls?|as|from|than|about|takes?|grants?|gives?|only|extra|bonus|penalty|damage|dmg|stun|
    max|maximum|total|str|armou?r|be|becomes?|costs?|causes?|doing|inflicts?|suffers?)$"""
)
CONDITION = pattern(
    r"""(?:to|when|if|in|on|for|with|while|vs|against|from|per|due|he|she|it|they|his|her|this|was|
    now|reduced|bonus|or) """
)
"""How the words start that limit or explain the dice before them."""

IN_A_SENTENCE = re.compile(
    r" (?:is|are|was|were|has|have|can|will|would|may|must|lets|means|allows|gives|grants|makes|"
    r"or (?:higher|more|better|above|less|lower|below))\b"
)
"""What follows dice that are only the subject of a sentence."""

_BEFORE_DICE = re.compile(r"\b([A-Za-z]++)[:.]? \(?(?:\d\d? ?[dD]|\+[12]\b)")
_ENDS_IN_DICE = re.compile(r"(?:\d[dD]6?|\+ ?\d)[,;]?$")


def count_stats(text: str, start: int = 0, end: int = 400) -> int:
    """How many attributes have dice in a stretch of text, up to three."""
    names = (found[1] for found in _BEFORE_DICE.finditer(text, start, end))
    return len(list(islice(filter(attribute_name, names), 3)))


def is_prose(text: str) -> bool:
    """Whether text reads as a sentence, or as part of one.

    >>> is_prose("A tuned cannon has fire control 1D"), is_prose("Lady in Waiting")
    (True, False)
    """
    if text.istitle():  # a quick way out for names
        return False
    if _SENTENCE_START.match(text):
        return True
    words = _WORD.findall(text, 0, 300)
    if len(words) < 3:
        return False
    if not _SENTENCE_WORDS.isdisjoint(words):
        return True
    return len(words) >= 7 and len([word for word in words if word in _LEADING_WORDS]) >= 2


def could_be_a_skill(name: Name) -> bool:
    """Whether an unknown name reads like a skill, rather than like prose, damage or a number."""
    return not (
        len(name.own.split()) > 6
        or len(name.skill.split()) > 5
        or not any(map(str.isalpha, name.own))
        or _BEFORE_AN_AMOUNT.search(name.own)
        or CONDITION.match(name.whole)
        or _SENTENCE_START.match(name.whole)
        or not _SENTENCE_WORDS.isdisjoint(name.whole.split())
    )


def left_open(text: str, is_continued: bool) -> Literal["", "open", "dangling"]:
    """Whether unread text at the end of a line stops inside a sentence."""
    if not (text[-1].isalnum() or text[-1] == ","):
        return ""
    _, stop, sentence = text[-300:].rpartition(". ")
    if not (is_prose(sentence) or (is_continued and not stop)):
        return ""
    return "dangling" if sentence.rpartition(" ")[2] in _LEADING_WORDS else "open"


def carries_on(text: str, sentence: str) -> bool:
    """Whether a line carries on the sentence that the line before left open or dangling."""
    if count_stats(text) >= 2 or text[:4].isupper():
        return False
    if sentence == "dangling":
        return True
    is_a_list = _ENDS_IN_DICE.search(text[-8:]) and not is_prose(text)
    return not text[0].isupper() and not is_a_list
