"""The faces of real dice, as a GM types them or pastes them from a chat."""

import re

from ..core.dice import face_value
from ..core.errors import BadInput, TooLarge
from .chat_rolls import HOW_TO_TYPE, read_throws
from .text import clean

MOST_CHARACTERS = 100_000

_EMPHASIS = re.compile(r"\*\*|__|~~|\|\||`")
_ITALIC = re.compile(r"(?<![\w)\]])([*_])(\d+)\1")
_EXPLODED = re.compile(r"(?<=\d)!+")
_PASTED = re.compile(r"[(\[{]|\dd|d[\d%]", re.IGNORECASE)
_TOTAL = re.compile(r"= *\d+ *$", re.MULTILINE)
_WORD = re.compile(r"([^\s,;+]+)([\s,;+]*)")
_TENS = re.compile(r"\d0")


def read_faces(text: str, count: int, sides: int) -> list[int]:
    """Read the faces that were rolled. Whatever could mean two things is asked about.

    Args:
        text: Faces as they are typed, a dice bot's message, or what "Copy for chat" gives.
        count: How many dice are needed next. The text may hold fewer, or go on to later dice.
        sides: The sides of those dice, or 0 if they are of several kinds.

    Raises:
        BadInput: The text is unclear, or one of the next dice cannot show its face.
        TooLarge: The text has over 100,000 characters.

    >>> read_faces("Vexx rolled 4D+2: 3, 5, 2, 4 (+2) = 16", 4, 6)
    [3, 5, 2, 4]
    >>> read_faces("0 7", 2, 10), read_faces("70 3", 1, 100)
    ([10, 7], [73])
    """
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(f"That is over {MOST_CHARACTERS:,} characters. Paste only the roll.")
    text = _ITALIC.sub(r" \2 ", _EMPHASIS.sub(" ", clean(text)))
    text = re.sub(r"[ \t]+", " ", _EXPLODED.sub("", text))
    read = _pasted if _PASTED.search(text) else _typed
    faces = read(text, count, sides)
    if not sides:
        return faces
    return [face_value(face, sides) for face in faces[:count]] + faces[count:]


def _pasted(text: str, count: int, sides: int) -> list[int]:
    """The faces in a message, if it begins with the dice that are needed."""
    faces: list[int] = []
    for throw in read_throws(text):
        if not throw.sides:
            faces += throw.faces
            continue
        missing = count - len(faces)
        fits = throw.sides == sides and len(throw.faces) <= missing
        if sides and missing > 0 and not fits:
            raise BadInput(
                f"Is this the right roll? It has {len(throw.faces)}d{throw.sides} where "
                f"{missing}d{sides} is needed. {HOW_TO_TYPE}"
            )
        faces += [face_value(face, throw.sides) for face in throw.faces]
    return faces


def _typed(text: str, count: int, sides: int) -> list[int]:
    text = _TOTAL.sub("", text).strip()
    pairs: list[tuple[str, str]] = _WORD.findall(text)
    for word, _gap in pairs:
        if not (word.isdecimal() and len(word) <= 7):
            raise BadInput(f"“{word[:20]}” is not a die's face. {HOW_TO_TYPE}")
    if "+" in text:
        all_added = text.count("+") == len(pairs) - 1 and not text.startswith("+")
        if not all_added or len(pairs) > count:
            added = text[text.rindex("+") :][:20]
            raise BadInput(f"Is “{added}” a die or a modifier? {HOW_TO_TYPE}")
    if sides == 100:
        return _percentiles(pairs, count)
    return [int(word) for word, _gap in pairs]


def _percentiles(pairs: list[tuple[str, str]], count: int) -> list[int]:
    """Faces of which the first `count` may each be typed as a tens die and then a units die."""
    words = [word for word, _gap in pairs]
    faces: list[int] = []
    at = 0
    while at < len(words) and len(faces) < count:
        word, gap = pairs[at]
        following = words[at + 1] if at + 1 < len(words) else ""
        may_be_one_roll = count == 1 or gap == " "
        if may_be_one_roll and _TENS.fullmatch(word) and len(following) == 1:
            if len(words) == count:
                raise _one_roll_or_two(word, following, int(word) + int(following))
            faces.append(int(word) + int(following))
            at += 2
            continue
        if may_be_one_roll and len(word) == 1 and len(words) > count:
            if len(following) == 1:
                raise _one_roll_or_two(word, following, int(word + following))
            if _TENS.fullmatch(following):
                raise _one_roll_or_two(word, following, int(word) + int(following))
        faces.append(int(word))
        at += 1
    return faces + [int(word) for word in words[at:]]


def _one_roll_or_two(first: str, second: str, together: int) -> BadInput:
    return BadInput(
        f"Is “{first} {second}” one percentile roll or two dice? For one, type {together or 100}. "
        f"For two, type {first:0>2} {second:0>2}."
    )
