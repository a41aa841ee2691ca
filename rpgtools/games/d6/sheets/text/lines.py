"""Stage 1, from pasted text to lines: markup off, and depth measured."""

import re
from dataclasses import replace
from functools import lru_cache

from ..literals import shielded
from ..words import ANY_CODE, ATTRIBUTE, CODE, dice_of, pattern
from .line import Break, Line, Setting
from .markup import Tags, is_picture, is_tagline, unformatted
from .rosters import turned

_SOFT_HYPHEN = "\xad"

# Arrows, shapes and dingbats, and the private-use letters that a PDF's symbol font leaves.
_SYMBOLS = "\u2190-\u21ff\u2500-\u27bf\u2b00-\u2bff\ue101-\uf8ff\ufffd\ufe0f"
_MARGIN = re.compile(
    rf"""(?>[ \t>]|\|(?=[ |`]{{0,40}}--)|^\|(?![^|]*\|)|[-–—•·‣⁃∙⤷»~§¤{_SYMBOLS}]|\*+(?=\s|[^*]*$)|
    [+o](?=\s+[^\d\s])|\+(?=--)|\d{{1,2}}[.)](?=\s))*+""",
    re.VERBOSE,
)
_TRAILING_SYMBOLS = re.compile(f"(?<![ {_SYMBOLS}]) [ {_SYMBOLS}]++$")
_INNER_BULLETS = ("◦", "○", "o", "↳", "⤷")
_RULE = pattern(r"(?>[-_=*~─━═—–#+•^] ?){3,}+|\[hr\](?:\[/hr\])?|<hr ?/?>")
_NOTHING = re.compile(r"[:\-+ ]*+\|[|:\-+ }]*+|(?:```|~~~)\w*+|[,;\s]++|\{\|.*|__[A-Z]+__|\}\}")
_HEADING = re.compile(r"(#{1,6})(?!#) ?|={2,6} ?|= ?(?=[^=]+=$)")
_BEYOND_LETTERS = re.compile("[^\x00-\u2100]")
_WIDE = str.maketrans({code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)})
_MAY_BE_GLUED = re.compile(r"[0-9](?:(?<=[A-Za-z]{3}.)|D(?:\+[0-9])?[A-Za-z])")
_GLUED = re.compile(
    rf"(?i:(?<=[a-z]{{3}})(?={CODE}))|"
    rf"(?:(?<=\dD)|(?<=\dD\+\d))(?=(?i:{ATTRIBUTE})(?![a-z])|[A-Z][a-z]{{2}})"
)
# A scanned page often has a letter in place of the 1 of `1D+2` or `2D+1`.
_SCANNED_ONE = re.compile(r"\b[Il](?=D(?:\+[12l]\b|/\dD))|(?<=[\dIl]D\+)l\b")


def _margin(raw: str) -> str:
    """The indent and the bullets that a line starts with. The minus of `-1D` is no bullet."""
    found = _MARGIN.match(raw)
    margin = found[0] if found else ""
    if margin.endswith("-") and (dice_of(raw) or ANY_CODE.match(raw, len(margin))):
        return margin.rstrip("-")
    return margin


@lru_cache(maxsize=256)
def _depth(margin: str) -> int:
    bullet = margin.strip()
    indent = len(margin.expandtabs(4)) - len(margin.lstrip().expandtabs(4))
    marks = 1 if bullet[:1].isdigit() else len(bullet.expandtabs(4))
    if bullet.endswith(_INNER_BULLETS):
        marks += 1
    return indent + 2 * marks


def _row_depth(row: str) -> int:
    """A table's row is indented by its empty cells, and by the marks inside its first full one."""
    inner = row.lstrip("| ")
    empty_cells = row[: len(row) - len(inner)].count("|") - 1
    return 2 * (empty_cells + len(_margin(inner).strip()))


@lru_cache(maxsize=4096)
def _tidied(text: str) -> str:
    text = text.rstrip()
    if not text.isascii() and _BEYOND_LETTERS.search(text):
        text = _TRAILING_SYMBOLS.sub("", text.translate(_WIDE))
    text = unformatted(text)
    if "ID" in text or "lD" in text or "+l" in text:
        text = _SCANNED_ONE.sub("1", text)
    if _MAY_BE_GLUED.search(text):
        text = _GLUED.sub(" ", text)
    return text.strip()


@lru_cache(maxsize=8192)
def _measured(raw: str) -> tuple[str, int, str] | None:
    """A line's text, depth and bullet. None if it is a rule, and no text if it says nothing."""
    raw = raw.rstrip()
    if _RULE.fullmatch(raw.lstrip()):
        return None
    if _NOTHING.fullmatch(raw):
        return "", 0, ""
    margin = _margin(raw)
    text, depth = raw[len(margin) :], _depth(margin)
    if heading := _HEADING.match(text):
        text, depth = text[heading.end() :].rstrip("= "), len(heading[1] or "##") - 10
        if text.endswith((" #", "##")) and not text.endswith("\\#"):
            text = text.rstrip("#")
    text = _tidied(text)
    if text.startswith("|"):
        depth += _row_depth(text)
    return text, depth, margin.strip().removeprefix("|").strip()


def _underlines(rule: str, line: Line) -> bool:
    """Whether a rule just beneath a line underlines it, rather than parting two sheets."""
    if ":" in line.text or ANY_CODE.search(line.text[3:]):
        return False
    spare = len(rule.strip()) - len(line.text)
    return spare == 0 or (bool(line.after) and spare >= -3)


def _setting(whole: str) -> Setting:
    if whole.lstrip()[0] not in "![<*_'\"“":  # a quick way out
        return ""
    if is_picture(whole):
        return "caption"
    return "tagline" if is_tagline(whole) else ""


def _physical(text: str) -> list[Line]:
    lines: list[Line] = []
    tags = Tags()
    after: Break = "blank"
    for number, whole in enumerate(text.replace("&nbsp;", " ").split("\n"), 1):
        if not whole or whole.isspace():
            after = after or "blank"
            continue
        has_tags = "<" in whole or "[" in whole
        if not has_tags and whole[:2].isalpha():  # most lines, which need none of the rest
            lines.append(Line(_tidied(whole), 4 * tags.lists, "", after, (number,)))
            after = ""
            continue
        setting = _setting(whole)
        for raw, lists in tags.stripped(whole) if has_tags else [(whole, tags.lists)]:
            measured = _measured(raw)
            if measured is None and not after and _underlines(raw, lines[-1]):
                lines[-1].setting, after = "underlined", "blank"
            elif measured is None:
                after = "rule"
            elif measured[0]:
                words, depth, bullet = measured
                if depth >= 0:
                    depth += 4 * lists
                lines.append(Line(words, depth, bullet, after, (number,), setting))
                after = ""
    return lines


def _mended(lines: list[Line]) -> list[Line]:
    """Lines in which a word that a soft hyphen broke is whole again."""
    mended: list[Line] = []
    broken: list[Line] = []
    for line in lines:
        if not broken and _SOFT_HYPHEN not in line.text:
            mended.append(line)
            continue
        broken.append(line)
        if line is lines[-1] or not line.text.endswith(_SOFT_HYPHEN):
            text = "".join(part.text for part in broken).replace(_SOFT_HYPHEN, "").strip()
            numbers = tuple(part.numbers[0] for part in broken)
            if text:
                mended.append(replace(broken[0], text=text, numbers=numbers))
            broken = []
    return mended


def lines_of(text: str) -> list[Line]:
    """The lines of decoded text that say something, with their «literals» shielded."""
    lines = _physical(shielded(text))
    return turned(_mended(lines) if _SOFT_HYPHEN in text else lines)
