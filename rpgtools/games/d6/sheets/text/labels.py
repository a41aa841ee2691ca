"""Recognizing a labelled field, a heading or a title at one place in a line.

Each pattern looks only a bounded way ahead, or else consumes all that it sees.
"""

import re
from functools import lru_cache

from ...sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from ..details import NUMBER, value_of
from ..literals import LITERAL
from ..usual import usual_attribute
from ..words import (
    ASIDES,
    ATTRIBUTE,
    CODE,
    FIELDS,
    GEAR_WORD,
    LISTS,
    SECTIONS,
    SHORTENED,
    attribute_name,
    has_dice,
    pattern,
)
from .pieces import Piece
from .prose import count_stats, is_prose
from .titles import is_model_name


def _any_of(labels: dict[str, str]) -> str:
    return "|".join(f"(?P<{key}>{label})" for key, label in labels.items())


_ANY_LABEL = f"(?:character )?(?:{'|'.join([*FIELDS.values(), ASIDES, SECTIONS])})"
FIELD = pattern(rf"(?:character )??(?:{_any_of(FIELDS)})(?!\w)")
LIST = pattern(f"(?:{_any_of(LISTS)})(?: ?:|$| [–—-] |(?<=except) )")
SECTION = pattern(rf"(?:character )?(?:{SECTIONS})(?: \([^()]{{0,40}}\))?(?: ?:|$| [–—-] )")
OTHER = pattern(
    rf"""(?:character )?(?:{ASIDES}|initiative|health)(?: ?[:=?]|[ \t|,]++(?=[\d+(]))[ \t]*+
    (?:\d[\d,/]{{0,20}}(?<=\d)(?= ++(?:{_ANY_LABEL})\b))?"""
)
"""A label whose value no rule uses, such as Move."""

_HEAD = re.compile(r"[^\d:]{0,60}+.?")
_OPENINGS = {
    "field": pattern(rf"{FIELD.pattern}|cp|fp|dsp|[\d½¼¾⅓⅔]"),
    "list": pattern("|".join(LISTS.values())),
    "section": pattern(f"(?:character )?(?:{SECTIONS})"),
    "other": pattern(f"(?:character )?(?:{ASIDES}|initiative|health)"),
}

VEHICLE = pattern(r"hull|maneuverability|fire control|body strength")
NEXT_LABEL = pattern(rf"(?<= ){_ANY_LABEL}:|(?<= ){ATTRIBUTE}:? {CODE}")

_LEAD = re.compile(r"[ \t\"]*+(?P<mark>[:=|,;–—-]|\.{2,})?[ \t\"|]*+")
_AMOUNT = re.compile(
    rf"({NUMBER})(?: ?/ ?(\d{{1,6}}))?(?![^\W_]| ?[dD]\b|[.,]\d| \d{{3}}(?:$|[,;.]))"
)
_WORDS = pattern(
    rf"""(?>{LITERAL}|{SHORTENED}|.){{1,200}}?(?![a-z])
    (?=\.?$|[·•|\t;]|\. \S{{1,20}}[ :]|,? {_ANY_LABEL}:|,? {ATTRIBUTE}:? {CODE})"""
)
_POINTS = pattern(
    r"""(?P<labels>(?:cp|fp|dsp)s?(?: ?/ ?(?:cp|fp|dsp)s?){1,2}):? ?
    (?P<values>\d{1,6}(?: ?/ ?\d{1,6}){1,2})"""
)
_CP_LAST = pattern(rf"({NUMBER}) ?(?:cps?|character points?)(?=$|[,;.)]| [·•|])")
_FIRST_STAT = pattern(
    rf"""(?:(?:attributes|stats): )?
    (?P<start>{ATTRIBUTE}[:.]? \(?(?:{CODE}|\+[12]\b)|all (?:stats|attributes|skills))"""
)
_TITLE = pattern(
    rf"""(?P<title>(?>{LITERAL}|{SHORTENED}|\.(?! )|[^:;·•|.]){{1,80}}?)(?![a-z])
    (?P<mark>[:.,;]| [–—·•|-]|[–—])?\s{{1,20}}(?={_FIRST_STAT.pattern})"""
)

Found = tuple[list[Piece], int]
"""Some pieces, and where they end."""


@lru_cache(maxsize=4096)
def _kinds(head: str) -> list[str]:
    return [kind for kind, opening in _OPENINGS.items() if opening.match(head)]


def kinds_at(text: str, at: int) -> list[str]:
    """The kinds of label that could start here: "field", "list", "section" or "other".

    It saves trying them all, since the words before a colon or a number recur far more than lines.
    """
    head = _HEAD.match(text, at)
    return _kinds(head[0]) if head else []


def is_section(text: str) -> bool:
    """Whether a line starts with a heading such as Equipment."""
    return "section" in kinds_at(text, 0) and bool(SECTION.match(text))


def _points(found: re.Match[str]) -> Found | None:
    """`CP/FP: 7/1`."""
    labels, values = found["labels"].split("/"), found["values"].split("/")
    if len(labels) != len(values):
        return None
    pieces = []
    for label, value in zip(map(str.strip, labels), map(str.strip, values), strict=True):
        piece = Piece("text", f"{label}: {value}", column=found.start())
        if label.lower().startswith("cp"):
            piece.role, piece.key, piece.value = "field", "cp", value_of("cp", value)
        pieces.append(piece)
    return pieces, found.end()


def _field(text: str, at: int, end: int, key: str, words: str) -> Found | None:
    value = value_of(key, words)
    if value is None:
        return None
    return [Piece("field", text[at:end], key, at, value=value)], end


def _amount(label: re.Match[str], key: str, start: int) -> Found | None:
    """`CP: 7`. Of `32/40`, Health is the full score and anything else is what is left."""
    text, at = label.string, label.start()
    number = _AMOUNT.match(text, start)
    if not number:
        return None
    if key == "health":
        return _field(text, at, number.end(), key, number[2] or number[1])
    found = _field(text, at, number.end(), key, number[1])
    if found and number[2]:
        found[0].insert(0, Piece("text", f"{label[0]} as written: {number[0]}", column=at))
    return found


def _wording(text: str, at: int, key: str, start: int) -> Found | None:
    """`Species: Human`. A name or a species that reads as a sentence is none."""
    if key in ("trait", "maximums") and not at:
        end = len(text)
    else:
        found = _WORDS.match(text, start)
        end = found.end() if found else start
    words = text[start:end].strip(" \t,")
    if words.count('"') % 2:
        words = words.rstrip('"')
    if key in ("name", "species") and words[:1].islower() and is_prose(words):
        return None
    return _field(text, at, end, key, words)


def field_at(text: str, at: int, *, gear: bool, bulleted: bool) -> Found | None:
    """The field that starts here. A name inside a list of gear is the gear's, not the sheet's."""
    if (points := _POINTS.match(text, at)) and (found := _points(points)):
        return found
    if not gear and (last := _CP_LAST.match(text, at)):
        return _field(text, at, last.end(), "cp", last[1])
    label = FIELD.match(text, at)
    lead = label and _LEAD.match(text, label.end())
    if not label or not lead:
        return None
    key = label.lastgroup or ""
    if key in ("cp", "health", "initiative"):
        return _amount(label, key, lead.end())
    if not (lead["mark"] or "\t" in lead[0]) or (gear and (bulleted or at)):
        return None
    return _wording(text, at, key, lead.end())


def title_at(text: str, at: int) -> Piece | None:
    """The name in `Kel Doran: Dexterity 3D`."""
    found = _TITLE.match(text, at)
    if not found:
        return None
    title = found["title"]
    if attribute_name(title) or usual_attribute(title):
        return None
    leads_with_code = found["mark"] and has_dice(title.rpartition(" ")[0])
    if has_dice(title) and not (leads_with_code and is_model_name(title)):
        return None
    first = attribute_name(found["start"].split()[0])
    if first in FORCE_ATTRIBUTES:
        return None
    opens_a_sheet = first in (*ATTRIBUTES, "Agility", "Might") and not GEAR_WORD.search(title)
    stats = count_stats(text, found.end(), found.end() + 400)
    if stats < 2 and is_prose(title):
        return None
    if not first or stats > 2 or (found["mark"] and opens_a_sheet):
        return Piece("title", found[0], column=at, value=title)
    return None
