"""Text that must be taken as it is: «Move 3D» is a name, whatever it looks like.

While a line is being read, each such stretch is swapped for private-use letters that no pattern matches.
"""

import html
import re

from ....reading.text import clean

_LITERAL = re.compile("«([^«»\n]*)»")
_EDGE = "\ue100"
_SHIELDED = re.compile("\ue100([\ue000-\ue0ff]*)\ue100")
_RESERVED = re.compile("[\ue000-\ue100]")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|&#(\d{1,7});|&#?\w{2,10};")
_UNSAFE = re.compile(r"[«»\ue000-\ue100]|&(?=#?\w{2,10};)|\\|[^\S ]")

MARKUP = {"markdown": r"[*_`\[\]<>~|#]", "bbcode": r"[\[\]]"}
"""The characters that a forum would take for formatting."""

LITERAL = "\ue100[\ue000-\ue0ff]*\ue100"


def escaped(text: str, style: str) -> str:
    """Text on one line, in which nothing is formatting in this style."""
    text = _UNSAFE.sub(lambda found: f"&#{ord(found[0])};", text)
    if clean(text) != text:
        text = "".join(mark if " " <= mark <= "~" else f"&#{ord(mark)};" for mark in text)
    if style == "markdown":
        return re.sub(
            rf"(?<!&)(?:{MARKUP[style]})|(?<=&)(?!#\d+;)(?:{MARKUP[style]})", r"\\\g<0>", text
        )
    return (
        re.sub(MARKUP[style], lambda found: f"&#{ord(found[0])};", text)
        if style in MARKUP
        else text
    )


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

    return _LITERAL.sub(hide, _RESERVED.sub("", text))


def is_literal(text: str) -> bool:
    """Whether shielded text is one literal and nothing else."""
    return bool(_SHIELDED.fullmatch(text))


def revealed(text: str) -> str:
    """Shielded text as it was meant. Marks that enclose only part of it are someone's quotation marks, and stay."""

    def show(found: re.Match[str]) -> str:
        inner = bytes(ord(mark) - 0xE000 for mark in found[1]).decode(errors="replace")
        return inner if found[0] == text else f"«{inner}»"

    return _SHIELDED.sub(show, text)
