"""Reads a JSON file of any size, a piece at a time."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from ..core.errors import BadInput, TooLarge

LONGEST_VALUE = 50_000_000

_CHUNK = 1 << 18
_LOOKAHEAD = 32  # a value or a fault this near the end of what is read may be only cut short
_PADDING = re.compile(r"[ \t\r\n\ufeff\0\x1a]*")
_DECODER = json.JSONDecoder()


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("rpgtools.cp1252", _as_windows_1252)


class JsonStream:
    """Walks the outer objects and lists of a file, and parses what is inside them whole.

    The file may be in UTF-8, UTF-16, UTF-32 or Windows-1252.

    >>> from io import BytesIO
    >>> stream = JsonStream(BytesIO(b'{"faces": [6, 3]}'))
    >>> [(key, [stream.value() for _ in stream.items()]) for key in stream.members()]
    [('faces', [6, 3])]
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.start = file.read(_CHUNK)
        decoder = codecs.getincrementaldecoder(json.detect_encoding(self.start))
        self._decode = decoder("rpgtools.cp1252").decode
        self._text = self._decode(self.start)
        self._place = 0
        self._lines_passed = 0

    def _read_more(self) -> bool:
        unread = len(self._text) - self._place
        if unread > LONGEST_VALUE:
            raise TooLarge(
                f"One item in that file is over {LONGEST_VALUE // 1_000_000} MB, "
                "the most that can be read."
            )
        data = self._file.read(max(_CHUNK, unread // 2))
        if not data:
            return False
        self._lines_passed += self._text.count("\n", 0, self._place)
        self._text = self._text[self._place :] + self._decode(data)
        self._place = 0
        return True

    def _fault(self, place: int, message: str) -> BadInput:
        line = self._lines_passed + self._text.count("\n", 0, place) + 1
        return BadInput(
            f"That is not an rpgtools export: it is not whole JSON (line {line}: {message})."
        )

    def peek(self) -> str:
        """The next character that is not a space. Blank at the end of the file."""
        while True:
            padding = _PADDING.match(self._text, self._place)
            assert padding
            self._place = padding.end()
            if self._place < len(self._text) or not self._read_more():
                return self._text[self._place : self._place + 1]

    def _take(self, character: str) -> None:
        if self.peek() != character:
            raise self._fault(self._place, f"Expecting '{character}'")
        self._place += 1

    def value(self) -> Any:
        """The next value, whole."""
        self.peek()
        while True:
            near_the_end = len(self._text) - _LOOKAHEAD
            try:
                value, end = _DECODER.raw_decode(self._text, self._place)
            except json.JSONDecodeError as error:
                cut_short = error.pos > near_the_end or error.msg.startswith("Unterminated")
                if not (cut_short and self._read_more()):
                    raise self._fault(error.pos, error.msg) from error
            except (ValueError, RecursionError) as error:
                raise BadInput("That is not an rpgtools export.") from error
            else:
                if end <= near_the_end or not self._read_more():
                    self._place = end
                    return value

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def items(self) -> Iterator[None]:
        """Stops before each item of the list that comes next. The caller reads the item."""
        return self._parts("[", "]")

    def members(self) -> Iterator[str]:
        """Each key of the object that comes next. The caller reads its value."""
        for _ in self._parts("{", "}"):
            if self.peek() != '"':
                raise self._fault(self._place, "Expecting a name in double quotes")
            key = self.value()
            self._take(":")
            yield key

    def finish(self) -> None:
        """Refuse anything after the last value."""
        if self.peek():
            raise self._fault(self._place, "Extra data")
