"""Text that must be taken as it is: «Move 3D» is a name, whatever it looks like.

While a line is being read, each such stretch is swapped for private-use letters that no pattern
matches.
"""

import html
import re

from ....core.chat import without_mentions
from ....reading.text import beyond_ascii, clean

_LITERAL = re.compile("«([^«»\n]*)»")
_EDGE = "\ue100"
_SHIELDED = re.compile("\ue100([\ue000-\ue0ff]*)\ue100")
_RESERVED = re.compile("[\ue000-\ue100]")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|&#(\d{1,7});|&#?\w{2,10};")
_UNSAFE = re.compile(r"[«»\ue000-\ue100]|&(?=#?\w{2,10};)|\\|[^\S ]")

_MARKDOWN = re.compile(r"[*_`\[\]<>~|]|(?<!&)#|#(?!\d+;)")
_CHAT = re.compile(r"[*_`~|]")
_BBCODE = re.compile(r"[\[\]]")

LITERAL = "\ue100[\ue000-\ue0ff]*\ue100"


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def escaped(text: str, style: str) -> str:
    """Text on one line, in which nothing is formatting in this style or calls anyone.

    Plain text is taken to be for a chat.
    """
    text = _UNSAFE.sub(_entity, text)
    if clean(text) != text:
        text = re.sub("[^ -~]", _entity, text)
    if style == "csv":
        return text
    if style == "bbcode":
        return without_mentions(_BBCODE.sub(_entity, text))
    markup = _MARKDOWN if style == "markdown" else _CHAT
    return without_mentions(markup.sub(r"\\\g<0>", text))


def literal(text: str, style: str) -> str:
    """Text marked to be read back exactly."""
    return f"«{escaped(text, style)}»"


def _meant(found: re.Match[str]) -> str:
    if found[2]:
        number = int(found[2])
        return chr(number) if number < 0x110000 and not 0xD800 <= number <= 0xDFFF else found[0]
    return found[1] or html.unescape(found[0])


def unescaped(text: str) -> str:
    """Text with its Markdown escapes and HTML entities resolved."""
    return _ESCAPE.sub(_meant, text)


def shielded(text: str) -> str:
    """Text whose «literals» are hidden from every pattern."""

    def hide(found: re.Match[str]) -> str:
        return _EDGE + "".join(chr(0xE000 + byte) for byte in unescaped(found[1]).encode()) + _EDGE

    if _RESERVED.search(beyond_ascii(text)):
        text = _RESERVED.sub("", text)
    return _LITERAL.sub(hide, text)


def is_literal(text: str) -> bool:
    """Whether shielded text is one literal and nothing else."""
    return _EDGE in text and bool(_SHIELDED.fullmatch(text))


def revealed(text: str) -> str:
    """Shielded text as it was meant. Marks around only part of it are quotation marks, and stay."""

    if _EDGE not in text:
        return text

    def show(found: re.Match[str]) -> str:
        inner = bytes(ord(mark) - 0xE000 for mark in found[1]).decode(errors="replace")
        return inner if found[0] == text else f"«{inner}»"

    return _SHIELDED.sub(show, text)
