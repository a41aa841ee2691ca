"""From pasted text to lines: formatting off, and depth measured."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .literals import shielded, unescaped
from .words import ANY_CODE, ATTRIBUTE, CODE, attribute_name, dice_of, pattern

_BREAK = pattern(
    r"(?<!\\)</?(?:br|p|div|tr|dt|table|tbody|thead|pre)\b[^<>\n]{0,400}>|</(?:li|h\d)>|\[/?(?:br|tr)\]"
)
_OWN_LINE = pattern(r"(?<!\\)(?=\[\*\]|\[li\]|<li\b|<h\d\b)")
_LIST = pattern(r"(?<!\\)[<\[](/?)(?:list|ul|ol|indent)\b[^<>\[\]\n]{0,100}[>\]]")
_LIST_ITEM = pattern(r"^\s*(?:\[\*\]|\[li\]|<li\b[^<>]{0,400}>)")
_HEADING_TAG = pattern(r"^\s*[<\[]h(\d)\b[^<>\[\]]{0,400}[>\]]")
_CELL = pattern(r"(?<!\\)[<\[]/t[dh][>\]]")
_TAG = pattern(
    r"""(?<!\\)(?:\[/?(?:b|i|u|color|colour|size|font|center|left|right|align|quote|code|spoiler|url|table|td|th|li|\*|
    h\d|sub|sup|pre|tt|highlight)(?:[= ][^\[\]]{0,200})?\]|\[/s\]|</?(?:b|i|u|em|strong|span|font|a|td|th|dd|dl|html|
    body|center|code|small|sup|sub)(?: [^<>]{0,800})?>)"""
)
_LINK = re.compile(r"(?<!\\)\[([^\[\]]{1,100})\]\((?:https?:|#|/)[^()\s]{0,300}\)")
_EMPHASIS = re.compile(
    r"(?<!\\)(?:\*{2,}|`+|'{3}|(?<![\w ])\*|(?<= )\*(?! )|(?<=\w)\*(?!\w)|(?<!\w)_(?!_)|_(?!\w))"
)
_BLANKS = re.compile(r"(?<!\\)_{2,}")
_MARGIN = re.compile(
    r"""(?:[ \t>│┃]|\|(?=[ |`]{0,40}--)|[-–—•·●○◦▪▫■□‣⁃∙►▸▶➤→↳⤷»└├─╰~\uf0a7\uf0b7]|\*+(?=\s)|[+o](?=\s+[^\d\s])|\+(?=--)
    |\d{1,2}[.)](?=\s))*+""",
    re.VERBOSE,
)
_RULE = pattern(r"(?:[-_=*~─━═—–#+•] ?){3,}+|\[hr\](?:\[/hr\])?|<hr ?/?>")
_NOTHING = re.compile(r"[:\-+ ]*+\|[|:\-+ ]*+|(?:```|~~~)\w*+|[,;\s]++")
_HEADING = re.compile(r"(#{1,6})(?!#) ?|={2,6} ?")
_WIDE = str.maketrans({code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)})
_GLUED = re.compile(
    rf"(?i:(?<=[a-z]{{3}})(?={CODE}))|(?:(?<=\dD)|(?<=\dD\+\d))(?=(?i:{ATTRIBUTE})(?![a-z])|[A-Z][a-z]{{2}})"
)

_HEADER = pattern(rf"{ATTRIBUTE}[ \t|,;\"]++{ATTRIBUTE}\b")
_SOFT_HYPHEN = re.compile(r"\xad(?: *+\n\s*+)?")
_CELLS = re.compile(r"[|\t,;]")


@dataclass(frozen=True)
class Line:
    """A line without its formatting.

    Attributes:
        depth: How far in it stands, by indent, bullets and nested lists. A heading's is negative.
        bullet: The marks that it starts with.
        after: What comes just before it: "blank", "rule" or nothing.
    """

    text: str
    depth: int = 0
    bullet: str = ""
    after: str = ""

    @property
    def heading(self) -> bool:
        """Whether it is set as a heading."""
        return self.depth < 0


def _unformatted(text: str) -> str:
    text = _LINK.sub(r"\1", text)
    return (
        unescaped(_EMPHASIS.sub("", _BLANKS.sub(" ", text))).replace("\xa0", " ").replace("\n", " ")
    )


def cell_text(text: str) -> str:
    """A table's cell on one line, without its formatting and with its «literals» shielded."""
    text = shielded(text)
    return " ".join(
        (_unformatted(_TAG.sub("", text)) if re.search(r"[<\[*&]", text) else text).split()
    )


def _physical(text: str) -> Iterator[Line]:
    lists, after = 0, "blank"
    for whole in text.replace("&nbsp;", " ").split("\n"):
        if not whole.strip():
            after = after or "blank"
        tagged = "<" in whole or "[" in whole
        for raw in _OWN_LINE.sub("\n", _BREAK.sub("\n", whole)).split("\n") if tagged else [whole]:
            depth = 4 * lists
            if tagged:
                for closing in _LIST.findall(raw):
                    lists = max(lists + (-1 if closing else 1), 0)
                depth = 4 * lists if _LIST.match(raw.lstrip()) else depth
                raw = _HEADING_TAG.sub("## ", _LIST_ITEM.sub("- ", _LIST.sub("", raw)))
                raw = _TAG.sub("", _CELL.sub("\t", raw))
            raw = raw.rstrip()
            if _RULE.fullmatch(raw.lstrip()):
                after = "rule"
            elif raw and not _NOTHING.fullmatch(raw):
                line = _measured(raw, depth, after)
                if line.text:
                    yield line
                    after = ""


def _measured(raw: str, depth: int, after: str) -> Line:
    margin = found[0] if (found := _MARGIN.match(raw)) else ""
    if dice_of(raw) or (
        margin.endswith("-") and ANY_CODE.match(raw, len(margin))
    ):  # a minus, not a bullet
        margin = margin.rstrip("-")
    text, bullet = raw[len(margin) :], margin.strip()
    indent = len(margin.expandtabs(4)) - len(margin.lstrip().expandtabs(4))
    marks = (
        1
        if bullet[:1].isdigit()
        else len(bullet.expandtabs(4)) + bullet.endswith(("◦", "○", "o", "↳", "⤷"))
    )
    depth += indent + 2 * marks
    if heading := _HEADING.match(text):
        text, depth = text[heading.end() :].rstrip("= "), len(heading[1] or "##") - 10
        text = (
            text.rstrip("#") if text.endswith((" #", "##")) and not text.endswith("\\#") else text
        )
    text = _GLUED.sub(" ", _unformatted(text if text.isascii() else text.translate(_WIDE)))
    if (
        text[:1] == "|"
    ):  # a table's row: empty cells, and marks inside the first one, are its indent
        inner = text.lstrip("| ")
        marks = len(found[0].strip()) if (found := _MARGIN.match(inner)) else 0
        depth += 2 * (text[: len(text) - len(inner)].count("|") - 1 + marks)
    return Line(text.strip(), depth, bullet, after)


def _cells(text: str) -> list[str]:
    cells = (
        _CELLS.split(text.strip("|"))
        if _CELLS.search(text)
        else re.split(r" {2,}" if "  " in text else " ", text)
    )
    return [cell.strip(' "') for cell in cells]


def _turned(lines: Iterable[Line]) -> Iterator[Line]:
    """Lines in which a row of attributes' names over rows of dice has become a line for each name."""
    head: list[str] = []
    held = None
    for line in lines:
        cells = (
            _cells(line.text)
            if head or (len(line.text) < 2000 and _HEADER.search(line.text))
            else []
        )
        if head and len(cells) <= len(head) and sum(bool(dice_of(cell)) for cell in cells) >= 3:
            pairs = [
                (name or "Name", cell) for name, cell in zip(head, cells, strict=False) if cell
            ]
            pairs.sort(
                key=lambda pair: (
                    bool(dice_of(pair[1])),
                    pair[0].lower() not in ("name", "character"),
                )
            )
            yield from (Line(f"{name}: {cell}") for name, cell in pairs)
            held = None
            continue
        if held:
            yield held
        is_head = len(cells) >= 3 and sum(bool(attribute_name(cell)) for cell in cells) >= 3
        head, held = (cells, line) if is_head and not ANY_CODE.search(line.text) else ([], None)
        if not held:
            yield line
    if held:
        yield held


def lines_of(text: str) -> Iterator[Line]:
    """The lines of decoded text that say something, with their «literals» shielded."""
    return _turned(_physical(_SOFT_HYPHEN.sub("", shielded(text))))
