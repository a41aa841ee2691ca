"""Which line is a block's name, and which part of that line."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..draft import Draft
from ..literals import is_literal, revealed
from ..words import ANY_CODE, ASIDES, GEAR_WORD, SECTIONS, count_attributes, has_dice, pattern
from .pieces import GEAR, Piece

LABELLED = 20
"""The score of `Name: Kel`, which nothing else reaches."""

_NO_NAME = pattern(
    rf"""(?:character )?(?:{SECTIONS}|{ASIDES})(?:$| ?[:?]| \d(?! ?D\b))|[^:]{{1,25}}: \S|
    this character|https?:|page \d|category:|\{{\{{|from \S+$|\S+\.(?:png|jpe?g|gif|webp)$"""
)
_DESCRIPTION = pattern(
    r"""\b(?=[a-z]{4})(?:human|male|female|sheets?|party|characters|npcs|roster|campaign|session|
    star wars)\b"""
)
_SECTION_HEADING = pattern(
    r"""\b(?:stats|statistics|in the galaxy)$|^(?:biology|physiology|society|culture|appearance|
    history|personality|government|technology|contents|overview|references|gallery|habitat|
    behaviou?r|game information|gamemaster notes)(?:$| and | & )"""
)
_SMALL_WORDS = frozenset(["of", "the", "de", "von", "van", "el", "al", "in", "at", "and"])
# Each choice starts with a fixed sign, which makes searching quick.
_PARTS = re.compile(r" [–—|·•-] | [–—] ?|– ?|— ?|,(?! ?[JS]r\b)| (?=\()|\t|   |\.(?<=[a-z]{4}\.) ")
_VARIETY = pattern(
    r""", (?:tiny|small|medium|large|huge|giant|lesser|greater|young|juvenile|adult|elder|ancient|
    common|wild|tame|domestic|elite|veteran|light|heavy)(?: \(.*\))?$"""
)
_NUMBERING = re.compile(r"^[A-Z\d]{1,2}(?:\.\d{1,2}){1,3}\.? (?:[–—-] )?(?=\S)")
_ABBREVIATED = re.compile(r"\b(?:[JS]r|[A-Z])\.$")
_TYPE_AND_SPECIES = re.compile(r"([^()]+) \(([^()]+)\)")
_BREAKS = {"rule": 3, "blank": 2, "": 0}
_SETTINGS = {"underlined": 5, "": 0, "tagline": -1.75, "caption": -1.75}


@lru_cache(maxsize=4096)
def _is_no_name(text: str) -> bool:
    return bool(_NO_NAME.match(text))


def is_model_name(text: str) -> bool:
    """Whether text with one die code in it is a name all the same, like `6D Foundry Droid`."""
    words = text.split()
    if len(words) < 2 or count_attributes(text):
        return False
    capitals = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    return capitals and len(ANY_CODE.findall(text)) == 1 and not re.search(r"[+:,]|\(\d", text)


def _text_score(piece: Piece, following: Piece | None) -> float | None:
    line, text = piece.line, piece.text
    if piece.column or _is_no_name(text[:200]):
        return None
    typed = following is not None and (
        following.key == "species" or following.text.lower().startswith(("type:", "template"))
    )
    if line.bullet and piece.key == GEAR and not (line.after or typed):
        return None
    if is_literal(text):
        return 8 if line.heading else None
    name = _PARTS.split(text[:200], 1)[0].strip(":. ")
    words = name.split()
    if not 0 < len(words) < 9 or len(name) > 70:
        return None
    score = _BREAKS[line.after] + _SETTINGS[line.setting]
    if has_dice(text[:200]):
        if not (is_model_name(name) and not has_dice(text[len(name) : 200])):
            return None
        score -= 0.25
    if _SECTION_HEADING.search(name):
        return min(score, 0.1)
    if line.heading:
        score += 4
    if typed:
        score += 1.5
    if name.isupper() and name.replace(" ", "").isalpha():
        score += 0.25
    if lower_case := [word for word in words if word[0].islower() and word not in _SMALL_WORDS]:
        score -= 1.25 * min(len(lower_case), 2)
    if name[0].islower():
        score -= 0.5
    if _DESCRIPTION.search(name) or GEAR_WORD.search(name):
        score -= 1.5
    if text.endswith((".", "!", "?", '"')) and len(text) < len(name) + 3:
        score -= 1.5
    return score


def _score(piece: Piece, following: Piece | None, species: bool) -> float | None:
    """How much a piece looks like a name. None if it cannot be one."""
    if piece.role == "text":
        return _text_score(piece, following)
    if piece.role == "field" and piece.key == "name":
        return LABELLED
    if piece.role == "field" and piece.key == "species" and species and piece.line.after:
        return 0.5
    if piece.role == "title":
        return 2 if _DESCRIPTION.search(piece.value) else 9
    if piece.role == "entry" and piece.line.after and not (piece.key and len(piece.text) > 4):
        return 0.25  # someone called Dex, or Dodge
    return None


def _leads_on(piece: Piece, rest: list[Piece]) -> bool:
    """Whether the stats follow a paragraph's first line at once, or the text goes on to name it."""
    if not any(later.line.after for later in rest):
        return True
    name = piece.text.removesuffix("s")
    return any(name in later.text and len(later.text) > len(name) + 10 for later in rest)


def likeliest_title(gap: list[Piece], species: bool = False) -> tuple[float, int] | None:
    """The score and the place of the likeliest name. Of two that are as likely, it is the later."""
    scores = []
    for at, piece in enumerate(gap):
        score = _score(piece, gap[at + 1] if at + 1 < len(gap) else None, species)
        if score is None:
            continue
        if score >= _BREAKS["blank"] and _leads_on(piece, gap[at + 1 : at + 20]):
            score += 0.2
        scores.append((score, at))
    return max(scores, default=None)


@dataclass(slots=True)
class Title:
    """A title taken apart: `Kel Doran — Scout (Human)` has a name, a note and a species."""

    whole: str
    name: str
    note: str = ""
    species: str = ""


def split_title(piece: Piece, has_species: bool) -> Title:
    """Take a title apart. It gives no species to a sheet that has one."""
    text = piece.value if piece.role == "title" else piece.text
    if not is_literal(text):
        text = _NUMBERING.sub("", text.strip(":, ").rstrip("-=~–— "), 1)
    name, *rest = _PARTS.split(text, 1)
    # A bestiary lists its creatures as an index does: `Lizard, Giant`.
    indexed = piece.role == "title" and re.fullmatch(r"[^\s,]+, [^\s,]+", text)
    if indexed or _VARIETY.fullmatch(text, len(name)):
        name, rest = text, []
    name = name.strip()
    if name.count(".") == 1 and not _ABBREVIATED.search(name):
        name = name.removesuffix(".")
    about, species = "".join(rest).strip(" ,"), ""
    if not has_species and (both := _TYPE_AND_SPECIES.fullmatch(about)):
        about, species = both.groups()
    if about.startswith("(") and about.endswith(")"):
        about = about[1:-1]
    if about and not about.endswith(".") and len(about) <= 40:
        about = f"Type: {revealed(about)}"
    return Title(revealed(text), revealed(name), revealed(about), revealed(species))


def tell_apart(titles: Iterable[tuple[Title, Draft]]) -> None:
    """Give their whole titles to namesakes such as `Guard (Palace)` and `Guard (Harbor)`."""
    namesakes = defaultdict(list)
    for title, draft in titles:
        if title.note and draft.fields.get("name") == title.name:
            namesakes[title.name].append((title, draft))
    for group in namesakes.values():
        if len({title.whole for title, _ in group}) > 1:
            for title, draft in group:
                draft.fields["name"] = title.whole
                draft.notes.remove(title.note)
