"""Taking off Markdown, BBCode, HTML and a wiki's markup."""

import re
from collections.abc import Iterator

from ..literals import shielded, unescaped
from ..words import pattern

_BREAK = pattern(
    r"""(?<!\\)</?(?:br|p|div|tr|dt|table|tbody|thead|pre)\b[^<>\n]{0,400}>|</(?:li|h\d)>|
    \[/?(?:br|tr)\]"""
)
_OWN_LINE = pattern(r"(?<!\\)(?=\[\*\]|\[li\]|<li\b|<h\d\b)")
_LIST = pattern(r"(?<!\\)[<\[](/?)(?:list|ul|ol|indent)\b[^<>\[\]\n]{0,100}[>\]]")
_LIST_ITEM = pattern(r"^\s*(?:\[\*\]|\[li\]|<li\b[^<>]{0,400}>)")
_HEADING_TAG = pattern(r"^\s*[<\[]h(\d)\b[^<>\[\]]{0,400}[>\]]")
_CELL = pattern(r"(?<!\\)[<\[]/t[dh][>\]]")
_TAG = pattern(
    r"""(?<!\\)(?:\[/?(?:b|i|u|color|colour|size|font|center|left|right|align|quote|code|spoiler|
    url|table|td|th|li|\*|h\d|sub|sup|pre|tt|highlight)(?:[= ][^\[\]]{0,200})?\]|\[/s\]|
    \[edit(?: \| edit source| source)?\]|<ref\b[^<>]{0,200}(?:/>|>[^<>]{0,800}</ref>)|
    </?(?:b|i|u|em|strong|span|font|a|td|th|dd|dl|html|body|center|code|small|big|sup|sub|nowiki|
    blockquote)(?: [^<>]{0,800})?>)"""
)
_LINK = re.compile(r"(?<!\\)!?\[([^\[\]]{1,100})\]\((?:https?:|#|/)[^()\s]{0,300}\)")
_OUTSIDE_LINK = re.compile(r"(?<!\\)\[https?://[^\s\[\]]{1,300} ([^\[\]]{1,100})\]")
_WIKI_LINK = pattern(r"(?<!\\)\[\[(?!file:|image:)(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_WIKI_PICTURE = pattern(r"(?<!\\)\[\[(?:file|image):([^\[\]]{1,600})\]\]")
_PICTURE_OPTION = pattern(
    r"thumb(?:nail)?|frame(?:d|less)?|border|left|right|cent(?:er|re)|none|upright|"
    r"[\dx]+ ?px|\w+=.*|"
)
_EMPHASIS = re.compile(
    r"""(?=[*`'_])(?<!\\)
    (?:\*{2,}|`+|'{2,5}|(?<![\w ])\*|(?<=[ ])\*(?![ ])|(?<=\w)\*(?!\w)|(?<!\w)_(?!_)|
    _(?!\w))""",
    re.VERBOSE,
)
_BLANKS = re.compile(r"(?<!\\)_{2,}")
_MAY_BE_FORMATTED = re.compile(r"[*_`'\[\\&]")
_ITALIC = pattern(
    r"""\*[^*\s][^*]*\*|_[^_]+_|''[^'].*[^']''|\[i\][^\[]*\[/i\]|<(i|em)>[^<]*</\1>|
    ["“][^"“”]*["”]"""
)


def unformatted(text: str) -> str:
    """Text without its links, emphasis and escapes."""
    if not _MAY_BE_FORMATTED.search(text):
        return text
    if "[" in text:
        text = _OUTSIDE_LINK.sub(r"\1", _LINK.sub(r"\1", text))
    if "__" in text:
        text = _BLANKS.sub(" ", text)
    text = unescaped(_EMPHASIS.sub("", text))
    return text.replace("\xa0", " ").replace("\n", " ")


def cell_text(text: str) -> str:
    """A table's cell on one line, without its formatting and with its «literals» shielded."""
    text = shielded(text)
    if re.search(r"[<\[*&]", text):
        text = unformatted(_TAG.sub("", text))
    return " ".join(text.split())


def is_tagline(raw: str) -> bool:
    """Whether a whole line is in italics or quotation marks, as a motto beneath a name is."""
    return bool(_ITALIC.fullmatch(raw.strip()))


def is_picture(raw: str) -> bool:
    """Whether a line is only a picture, which leaves its caption once the markup is off."""
    raw = raw.strip()
    if raw.startswith("[["):
        return bool(_WIKI_PICTURE.fullmatch(_WIKI_LINK.sub(r"\1", raw)))
    return raw.startswith("![")


def _caption(picture: re.Match[str]) -> str:
    file, *options = (part.strip() for part in picture[1].split("|"))
    captions = [option for option in options if not _PICTURE_OPTION.fullmatch(option)]
    return captions[-1] if captions else file.rsplit(".", 1)[0].replace("_", " ")


class Tags:
    """Takes the tags off line after line, and keeps count of the lists that they open."""

    def __init__(self) -> None:
        self.lists = 0

    def stripped(self, whole: str) -> Iterator[tuple[str, int]]:
        """The lines that the tags break one into, each with the lists that are open around it."""
        if "[[" in whole:
            whole = _WIKI_LINK.sub(r"\1", whole)
            whole = _WIKI_PICTURE.sub(_caption if is_picture(whole) else "", whole)
        for raw in _OWN_LINE.sub("\n", _BREAK.sub("\n", whole)).split("\n"):
            around = self.lists
            for closing in _LIST.findall(raw):
                self.lists = max(self.lists + (-1 if closing else 1), 0)
            if _LIST.match(raw.lstrip()):
                around = self.lists
            raw = _HEADING_TAG.sub("## ", _LIST_ITEM.sub("- ", _LIST.sub("", raw)))
            yield _TAG.sub("", _CELL.sub("\t", raw)), around
