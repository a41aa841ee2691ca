"""Stage 2: joining again what a page's margin broke.

A margin can fall inside a word or a die code, between a label and its value, or inside a list of
skills. Each of the three has a function here, which sees the `end` of one line and the `start` of
the next.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..usual import begins_a_skill, may_go_on_a_skill, usual_attribute
from ..words import (
    ANY_CODE,
    ASIDES,
    ATTRIBUTE,
    CODE,
    DICE,
    FIELDS,
    SECTIONS,
    attribute_name,
    has_dice,
    pattern,
)
from .line import Line

_LABEL = "|".join([ASIDES, *FIELDS.values()])
_IS_LABEL = pattern(rf"(?:character )?(?:{_LABEL}):?")
_SECTION = pattern(rf"(?:{SECTIONS}):")
_LATER_SECTION = pattern(rf"[.;·•] (?:{SECTIONS}):")
_ENDS_IN_DICE = re.compile(r"(?:\d ?[dD]6?|[+−] ?\d\d?|[ dD]-\d|\d pips?)$")
_ALL_STATS = pattern(r"(?:[:.] all|\ball (?:stats|attributes)(?: are)?)$")
_LOOSE_END = pattern(
    rf"""(?=[\d+−:e-])
    (?:(?:\d ?D6?|[+−] ?\d\d?|(?<=[ D])-\d)\)?|: \d+|\bexcept)(?:[,;.:]| [·•(—–]| {{2}}) ?
    (?P<words>(?:(?!{CODE}|\+ ?\d)[^,;·•|]){{1,60}})$"""
)
_STARTS_WITH_DICE = pattern(rf"[:=]? ?{DICE}\s*(?:$|[,;.()·•|])")
_DICE_AND_MORE = pattern(rf"{CODE}\s.{{0,60}}{CODE}")
_OPENS_A_LIST = pattern(r"\((?!(?:a|s|sp|spec|adv|advanced|speciali[sz]ation)\.?\))")
_STARTS_AFRESH = pattern(
    rf"""(?:|[^:,]{{1,60}}+: |[^:,]{{1,60}}\. )(?:{ATTRIBUTE}:? ?{CODE}|all stats)|
    (?:character )?(?:{_LABEL}|{SECTIONS}):"""
)
_FIRST_NAME = pattern(rf"[^,;]{{0,60}}?(?![a-z])(?=[ :]*{DICE})")
_HYPHENATED = pattern(
    r"""\b(?:(?:[a-z]|fast|hold|non|anti|self|long|short|two|one|zero|hand|to|know|low|high)-.|
    vibro-a)$"""
)
_SKILL_FIRST = re.compile(r"([^:(,]+)[:(][^,]*")
_SHOUTED = re.compile("[A-Z]{5,}")
_PIPS_NEXT = pattern(r"\dD6?(?P<plus> ?\+)?$")
_WORD_END = re.compile("[ :,(]")
_CLAUSE_END = re.compile(r"[.,;] ")


class _Joint(NamedTuple):
    """What goes `between` two lines, and whether the first one's last letter, a hyphen, goes."""

    between: str
    drops_hyphen: bool = False


_SPACE, _TIGHT, _MENDED = _Joint(" "), _Joint(""), _Joint("", drops_hyphen=True)


@lru_cache(maxsize=4096)
def _ends_in_dice(end: str) -> bool:
    return bool(_ENDS_IN_DICE.search(end))


def _last_clause(end: str) -> str:
    return _CLAUSE_END.split(end[-40:])[-1]


@lru_cache(maxsize=4096)
def _ends_with_label(end: str) -> bool:
    return bool(_IS_LABEL.fullmatch(_last_clause(end)))


def _within_a_word(end: str, start: str) -> _Joint | None:
    if end[-1] == "-" and end[-2:-1].isalnum() and start[0].isalnum():
        word = re.split(r"\W", end[:-1])[-1] + re.split(r"\W", start)[0]
        lower_case = end[-2].islower() and start[0].islower()
        if attribute_name(word) or (lower_case and not _HYPHENATED.search(end[-12:] + start[0])):
            return _MENDED
        return _TIGHT
    if start[0] in "+0123456789" and (code := _PIPS_NEXT.search(end[-6:])):
        pips = r"\d(?! ?[dD]|\w)" if code["plus"] else r"\+ ?\d(?! ?[dD]|\w)"
        if re.match(pips, start):
            return _TIGHT
    return None


def _before_a_value(end: str, start: str, parted: bool) -> bool:
    """Whether `start` is the value of a label, or the dice of a name, that `end` ends in."""
    if end.isdigit() and not start.endswith(":") and _IS_LABEL.fullmatch(start):
        return True  # a form that has each label beneath its number
    only_words = end[-1] == ":" and not (parted or ":" in start or ANY_CODE.search(start))
    if (start[0].isdigit() or only_words) and _ends_with_label(end):
        return True
    if _ends_in_dice(end[-6:].removesuffix(")")):
        return not parted and bool(_OPENS_A_LIST.match(start))
    if "all" in end[-24:].lower() and _ALL_STATS.search(end[-24:]):
        return True
    if start[0].isalpha():
        return False
    if end[-1] not in ",." and _STARTS_WITH_DICE.match(start):
        return True
    if not ANY_CODE.match(start):
        return False
    if not parted and end[-1] not in ",." and _DICE_AND_MORE.match(start):
        return True
    name = _last_clause(end).rstrip(".:")
    return bool(attribute_name(name) or usual_attribute(name)) and not has_dice(name)


def _closes_a_bracket(end: str, start: str) -> bool:
    return end.rfind("(") > end.rfind(")") and ")" in start.partition("(")[0]


def _first_word(start: str) -> str:
    return _WORD_END.split(start, 1)[0]


def _stands_alone(start: str) -> bool:
    """Whether a line opens with a label or an attribute that can be the rest of no name."""
    if not start[0].isupper() or start.startswith("Damage") or not _STARTS_AFRESH.match(start):
        return False
    return not may_go_on_a_skill(_first_word(start))


def _specializes(words: str) -> bool:
    """Whether words such as `blaster: heavy` begin a specialization of a usual skill."""
    skill = _SKILL_FIRST.fullmatch(words)
    return bool(skill and usual_attribute(skill[1]))


def _finishes_a_name(loose: str, start: str, parted: bool) -> bool:
    """Whether `start` carries on from the `loose` words that follow a list's last dice."""
    if begins_a_skill(f"{loose} {_first_word(start)}"):
        return True
    if _STARTS_AFRESH.match(start):
        if loose.endswith("Strength") and start.startswith("Damage"):
            return True
        begun = _SKILL_FIRST.fullmatch(loose) or loose.lower().startswith("(s) ")
        return bool(begun) and start[0].islower() and loose[-1] not in ".)"
    name, specializing = _FIRST_NAME.match(start), _specializes(loose)
    if name and _SHOUTED.fullmatch(name[0]) and loose[-1].isdigit() and not specializing:
        return False
    marked = loose.lower().endswith(("(a)", "(s)"))
    if loose.endswith((".", ")")) and not (specializing or marked):
        return False
    if parted:
        return bool(name) and (specializing or marked or start[0].islower())
    labelled = re.match(r"[^:]{1,20}: \d", start)
    return bool(name or specializing or start[0].islower() or labelled)


def _finishes_a_line(end: str, start: str, deeper: bool) -> bool:
    """Whether `start` finishes a name that has the line before it all to itself."""
    name = _FIRST_NAME.match(start)
    if not name or _STARTS_AFRESH.match(start):
        return False
    if end.count("(") > end.count(")") or end.lower() in ("(a)", "(s)"):
        return True
    if deeper or usual_attribute(name[0]):
        return False
    if usual_attribute(end):
        bracket = start[0] == "(" and not start.lower().startswith(("(a)", "(s) "))
        return end[-1] == ":" or bracket
    return _specializes(end) and (len(end) > 24 or not start[0].isupper())


def _within_a_list(end: str, start: str, parted: bool, deeper: bool) -> bool:
    """Whether `start` carries on a list of skills, perhaps from the middle of a name."""
    if _stands_alone(start):  # a quick way out
        return False
    last_comma = end.rfind(",")
    if end[-1] != "," and (loose := _LOOSE_END.search(end, max(last_comma - 12, 0))):
        return _finishes_a_name(loose["words"], start, parted)
    if has_dice(end):
        return end[-1] == "," and not parted and not _STARTS_AFRESH.match(start)
    unfinished = end[-1] == "/" or not usual_attribute(end)
    if unfinished and begins_a_skill(f"{end} {_first_word(start)}"):
        return not parted or start[0].islower()
    return end[-1] != "," and not parted and _finishes_a_line(end, start, deeper)


@lru_cache(maxsize=4096)
def _text_joint(end: str, start: str, parted: bool, deeper: bool, listing: bool) -> _Joint | None:
    """How two lines join, if they do. They are `parted` if a blank line lies between them."""
    if parted and start[0].isupper() and end[-1] not in "-:" and not has_dice(start):
        return None
    if joint := _within_a_word(end, start):
        return joint
    if _before_a_value(end, start, parted):
        return _SPACE
    if not parted and _closes_a_bracket(end, start):
        return _SPACE
    if listing and _within_a_list(end, start, parted, deeper):
        return _TIGHT if end[-1] == "/" else _SPACE
    return None


def _may_join(end: str, line: Line, first: Line) -> bool:
    """Whether a line is set so that it could join the text before it, which `first` started."""
    if line.bullet:
        runs_on = line.bullet in ("·", "•") and f" {line.bullet} " in end
        return runs_on and not (first.bullet or line.after)
    if line.depth < 0 or line.after == "rule" or first.setting == "underlined":
        return False
    return not (line.text[0].isalpha() and _ends_in_dice(end[-6:]))


def _joint(end: str, line: Line, first: Line, gear: bool) -> _Joint | None:
    """How a line that may join the text before it does so, if it does."""
    if line.bullet:
        return _Joint(f" {line.bullet} ")
    deeper, listing = line.depth > first.depth, not (gear or first.depth < 0)
    return _text_joint(end, line.text[:200], bool(line.after), deeper, listing)


@lru_cache(maxsize=4096)
def _opens_gear(text: str, is_first: bool) -> bool:
    return bool((is_first and _SECTION.match(text)) or _LATER_SECTION.search(text))


def _joined(first: Line, parts: list[str], numbers: list[int]) -> Line:
    text = "".join(parts)
    return Line(text, first.depth, first.bullet, first.after, tuple(numbers), first.setting)


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """Lines as they were before they were wrapped."""
    first = last = Line("")
    end, gear = "", False
    parts: list[str] = []
    numbers: list[int] = []
    for line in lines:
        numbered = line.bullet and line.bullet[0].isdigit()
        if numbered and (end.endswith("+") or _ends_with_label(end)):
            # A value that ends a sentence, as in `Move:` and `10. Gear`, is no numbered list.
            line = replace(line, text=f"{line.bullet} {line.text}", bullet="")
        joint = None
        if end and _may_join(end, line, first):
            gear = gear or (":" in last.text and _opens_gear(last.text, last is first))
            joint = _joint(end, line, first, gear)
        if joint:
            if not parts:
                parts, numbers = [first.text], list(first.numbers)
            if joint.drops_hyphen:
                parts[-1], end = parts[-1][:-1], end[:-1]
            parts += [joint.between, line.text]
            numbers += line.numbers
            end = (end + joint.between + line.text)[-100:]
        else:
            if end:
                yield _joined(first, parts, numbers) if parts else first
            first, parts, end, gear = line, [], line.text[-100:], False
        last = line
    if end:
        yield _joined(first, parts, numbers) if parts else first
