"""Text for a chat, where names must stay text."""

import re

# Emphasis, code, spoilers and links anywhere; headings and quotations at the start of a line.
_MARKUP = re.compile(r"[\\*_~`|]|(?<=\])\(|^[#>]", re.MULTILINE)
_NO_WIDTH = "\u200b"


def without_mentions(text: str) -> str:
    """Text in which `@everyone` looks the same, and calls no one."""
    return text.replace("@", "@" + _NO_WIDTH)


def chat_text(text: str) -> str:
    r"""Text that a Markdown chat shows as it is, and that calls no one.

    >>> chat_text("*Vexx* waves at @everyone")
    '\\*Vexx\\* waves at @\u200beveryone'
    """
    return without_mentions(_MARKUP.sub(r"\\\g<0>", text))
