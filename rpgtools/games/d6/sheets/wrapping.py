"""Joining again what a page's margin broke, and a name to dice that stand on the next line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .lines import Line
from .usual import begins_a_skill, usual_attribute
from .words import (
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

_STARTS_WITH_DICE = pattern(rf"[:=]? ?{DICE}\s*(?:$|[,;.()·•|])|{CODE}\s.{{0,60}}{CODE}")
_ENDS_IN_DICE = pattern(rf"{DICE}\)?$")
_OPENS_A_LIST = pattern(r"\((?!(?:a|s|sp|spec|adv|advanced|speciali[sz]ation)\.?\))")
_ALL_STATS = pattern(r"(?:[:.] all|\ball (?:stats|attributes)(?: are)?)$")
_LABEL = "|".join([ASIDES, *FIELDS.values()])
_ENDS_WITH_LABEL = pattern(rf"(?:^|[.,;] )(?:character )?(?:{_LABEL}):?$")
_STARTS_AFRESH = pattern(
    rf"(?:character )?(?:{_LABEL}|{SECTIONS}):|(?:[^:,]{{1,60}}[:.] )?(?:{ATTRIBUTE}:? ?{CODE}|all stats)"
)
_GEAR = pattern(rf"[.;·•] (?:{SECTIONS}):")
_LOOSE_END = pattern(
    rf"(?:{DICE}\)?|: \d+|\bexcept)(?:[,;.:]| [·•(—–]| {{2}}) ?(?P<words>(?:(?!{CODE}|\+ ?\d)[^,;·•|]){{1,60}})$"
)
_FIRST_WORDS = pattern(rf"[^,;]{{0,60}}?(?=[ :]*{DICE})")
_HYPHENATED = pattern(
    r"\b(?:(?:[a-z]|fast|hold|non|anti|self|long|short|two|one|zero|hand|to|know|low|high)-.|vibro-a)$"
)
_SECTION = pattern(rf"(?:{SECTIONS}):")
_SKILL_FIRST = re.compile(r"([^:(,]+)[:(][^,]*")
_SHOUTED = re.compile("[A-Z]{5,}")
_PIPS_NEXT = pattern(r"\dD6?(?P<plus> ?\+)?$")

_Joint = tuple[int, str]
"""How many letters to drop from the end of the first line, and what to put between the two."""

_SPACE, _TIGHT = (0, " "), (0, "")


def _within_a_word(end: str, start: str) -> _Joint | None:
    if end[-1] == "-" and end[-2:-1].isalnum() and start[0].isalnum():
        word = re.split(r"\W", end[:-1])[-1] + re.split(r"\W", start)[0]
        broken = (
            end[-2].islower()
            and start[0].islower()
            and not _HYPHENATED.search(end[-12:] + start[0])
        )
        return int(bool(broken or attribute_name(word))), ""
    if start[0] in "+0123456789" and (code := _PIPS_NEXT.search(end[-6:])):
        pips = re.match(r"\d(?! ?[dD]|\w)" if code["plus"] else r"\+ ?\d(?! ?[dD]|\w)", start)
        return _TIGHT if pips else None
    return None


def _before_a_value(end: str, start: str, line: Line) -> bool:
    """Whether a line gives the value of the label, or the dice of the name, that the one before ends in."""
    is_value = start[0].isdigit() or (
        end[-1] == ":" and not (line.after or ":" in start or ANY_CODE.search(start))
    )
    if is_value and _ENDS_WITH_LABEL.search(end[-40:]):
        return True
    if _ENDS_IN_DICE.search(end, max(len(end) - 12, 0)):
        return not line.after and bool(_OPENS_A_LIST.match(start))
    return bool(
        _ALL_STATS.search(end[-24:]) or (_STARTS_WITH_DICE.match(start) and end[-1] not in ",.")
    )


def _within_a_list(end: str, start: str, line: Line, first: Line) -> bool:
    """Whether a line carries on a list of skills, perhaps from the middle of a name."""
    loose = _LOOSE_END.search(end)
    tail = loose["words"] if loose else "" if has_dice(end) else end
    unfinished = loose or end[-1] == "/" or (tail and not usual_attribute(tail))
    if unfinished and begins_a_skill(f"{tail} {re.split('[ :,(]', start, maxsplit=1)[0]}"):
        return True
    if _STARTS_AFRESH.match(start):
        begun = _SKILL_FIRST.fullmatch(tail) or tail.lower().startswith("(s) ")
        mid_name = bool(loose and begun and start[0].islower() and tail[-1] not in ".)")
        return mid_name or (end.endswith(" Strength") and start.startswith("Damage"))
    words = _FIRST_WORDS.match(start)
    skill = _SKILL_FIRST.fullmatch(tail)
    specializing = bool(skill and usual_attribute(skill[1]))
    if words and _SHOUTED.fullmatch(words[0]) and end[-1].isdigit() and not specializing:
        return False
    if loose:
        complete = tail.endswith((".", ")")) and not (
            specializing or tail.lower().endswith(("(a)", "(s)"))
        )
        return not complete and bool(
            words or specializing or start[0].islower() or re.match(r"[^:]{1,20}: \d", start)
        )
    if not tail or end[-1] == ",":
        return end[-1] == "," and not tail
    if not words:
        return False
    if end.count("(") > end.count(")") or end.lower() in ("(a)", "(s)"):
        return True
    if line.depth > first.depth or usual_attribute(words[0]):
        return False
    if usual_attribute(end):
        return end[-1] == ":" or (start[0] == "(" and not start.lower().startswith(("(a)", "(s) ")))
    return specializing and (len(end) > 24 or not start[0].isupper())


def _joint(end: str, line: Line, first: Line, gear: bool) -> _Joint | None:
    """How a line joins the text before it, which started with the line `first`, if it does."""
    start = line.text[:200]
    if (
        line.bullet in ("·", "•")
        and f" {line.bullet} " in end
        and not first.bullet
        and not line.after
    ):
        return 0, f" {line.bullet} "
    if line.bullet or line.heading or line.after == "rule":
        return None
    if joint := _within_a_word(end, start):
        return joint
    if _before_a_value(end, start, line):
        return _SPACE
    if not (line.after or gear or first.heading) and _within_a_list(end, start, line, first):
        return _TIGHT if end[-1] == "/" else _SPACE
    return None


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """Lines as they were before they were wrapped."""
    first, parts, end, gear = Line(""), [""], "", False
    for line in lines:
        if line.bullet[:1].isdigit() and (end.endswith("+") or _ENDS_WITH_LABEL.search(end[-40:])):
            line = replace(
                line, text=f"{line.bullet} {line.text}", bullet=""
            )  # a number, not a numbered list
        if end and (joint := _joint(end, line, first, gear)):
            dropped, between = joint
            parts[-1:] = [parts[-1][: len(parts[-1]) - dropped], between, line.text]
            end = (end[: len(end) - dropped] + between + line.text)[-100:]
        else:
            if end:
                yield replace(first, text="".join(parts))
            first, parts, end, gear = (
                line,
                [line.text],
                line.text[-100:],
                bool(_SECTION.match(line.text)),
            )
        gear = gear or bool(":" in line.text and _GEAR.search(line.text))
    if end:
        yield replace(first, text="".join(parts))
