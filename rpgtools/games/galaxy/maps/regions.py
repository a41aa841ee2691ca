"""Any set of a map's squares, small enough to save at every move."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .grid import Area, Square
from .map import MOST_SQUARES

_ROW = 208  # bits: whole bytes, and more than the widest map, so that no run passes a row's end
_BYTES = _ROW * MOST_SQUARES // 8


@dataclass(frozen=True, repr=False)
class Region:
    """Some squares, as a bit for each.

    >>> hall = Region.filling(Area(1, 0, 3, 2)) - Region.of([(2, 0)])
    >>> len(hall), (2, 1) in hall, hall.runs
    (5, True, ((1, 0, 1), (3, 0, 1), (1, 1, 3)))
    >>> unpacked(hall.packed()) == hall
    True
    """

    bits: int = 0

    @classmethod
    def of(cls, squares: Iterable[Square]) -> "Region":
        """These squares, which must be on a map."""
        data = bytearray(_BYTES)
        for x, y in squares:
            data[(y * _ROW + x) >> 3] |= 1 << (x & 7)
        return cls(int.from_bytes(data, "little"))

    @classmethod
    def filling(cls, area: Area) -> "Region":
        """The squares of a rectangle, which must be on a map."""
        row = ((1 << area.width) - 1) << area.x
        return cls(sum(row << y * _ROW for y in range(area.y, area.bottom + 1)))

    @cached_property
    def _digits(self) -> str:
        """A 1 or a 0 for each square, from the top left."""
        return f"{self.bits:b}"[::-1]

    @cached_property
    def runs(self) -> tuple[tuple[int, int, int], ...]:
        """Its unbroken stretches of a row: each one's first x, its y and its length."""
        found = re.finditer("1+", self._digits)
        return tuple((run.start() % _ROW, run.start() // _ROW, len(run[0])) for run in found)

    def packed(self) -> str:
        """Text for a document to hold: the bits, deflated, in base 64."""
        data = self.bits.to_bytes((self.bits.bit_length() + 7) // 8, "little")
        return b64encode(zlib.compress(data)).decode()

    def __contains__(self, square: object) -> bool:
        match square:
            case int(x), int(y) if 0 <= x < _ROW and y >= 0:
                return self._digits.startswith("1", y * _ROW + x)
        return False

    def __iter__(self) -> Iterator[Square]:
        for first, y, length in self.runs:
            for x in range(first, first + length):
                yield x, y

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __or__(self, other: "Region") -> "Region":
        return Region(self.bits | other.bits)

    def __and__(self, other: "Region") -> "Region":
        return Region(self.bits & other.bits)

    def __sub__(self, other: "Region") -> "Region":
        return Region(self.bits & ~other.bits)

    def __repr__(self) -> str:
        return f"<Region of {len(self)}>"


@lru_cache(maxsize=256)
def _bits(text: str) -> int:
    try:
        data = zlib.decompressobj().decompress(b64decode(text), _BYTES)
    except (ValueError, zlib.error):
        return 0
    return int.from_bytes(data, "little")


@lru_cache(maxsize=8)
def unpacked(*texts: str) -> Region:
    """The squares of some regions that `packed` wrote. Damaged text has none."""
    bits = 0
    for text in texts:
        bits |= _bits(text)
    return Region(bits)
