"""A map's picture as tiles, with whatever is under fog painted out.

A move changes a few tiles, and only those are cut and sent again. Naming a tile needs no pixels,
so a View costs the same with a picture as without.

Nothing under fog has any bearing on a tile's bytes. A large picture is reduced by averaging whole
blocks of pixels, and every block that fog touches is painted out before the lossy coding. That
is the same as painting out first, and spares keeping the picture at its full size.
"""

import hmac
import secrets
import warnings
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import product
from math import ceil, floor
from threading import Lock
from typing import TYPE_CHECKING
from weakref import WeakMethod

from ...campaign.contents import Contents
from ...core.board import Backdrop
from ...games.galaxy.maps import Map
from ...games.galaxy.maps.map import Picture
from ...games.galaxy.maps.pictures import picture_format
from ...games.galaxy.maps.regions import Region

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
"""A left, top, right and bottom, in pixels of the reduced picture."""

MOST_KEPT_PIXELS = 6_000_000  # at three bytes each
MOST_CODED_BYTES = 6_000_000

_TILE = 512  # pixels each way
_OVERLAP = 2  # pixels, or a browser shows a hairline between two tiles
_FLOOR, _FOG = "#f6f4ee", "#141827"
_EXIF_ORIENTATION = 0x0112
_KEY = secrets.token_bytes(32)  # so that a tile's name confirms no guess at the picture


@dataclass(frozen=True)
class _Tile:
    """One part of a picture, and the parts of that to paint out."""

    picture: Picture
    box: Box
    fogged: tuple[Box, ...]


def _reduction(picture: Picture) -> int:
    """How many pixels each way are averaged into one. A JPEG unpacks straight to these sizes."""
    pixels = picture.width * picture.height
    return next((by for by in (1, 2) if pixels / by**2 <= MOST_KEPT_PIXELS), 4)


def _boxes(picture: Picture) -> dict[tuple[int, int], Box]:
    """Each tile's box, by its column and row."""
    by = _reduction(picture)
    width, height = ceil(picture.width / by), ceil(picture.height / by)
    side = _TILE + _OVERLAP
    return {
        (x // _TILE, y // _TILE): (x, y, min(x + side, width), min(y + side, height))
        for y in range(0, height, _TILE)
        for x in range(0, width, _TILE)
    }


def _hidden(map: Map, picture: Picture, clear: Region | None) -> list[Box]:
    """What lies under fog or off the grid, with a pixel to spare, for a JPEG's colours to run."""
    if clear is None:
        return []
    by = _reduction(picture)

    def box(left: float, top: float, right: float, bottom: float) -> Box:
        x1, x2 = ((picture.left + x * picture.square) / by for x in (left, right))
        y1, y2 = ((picture.top + y * picture.square) / by for y in (top, bottom))
        return floor(x1) - 1, floor(y1) - 1, ceil(x2) + 1, ceil(y2) + 1

    far = 2 * max(picture.width, picture.height) / picture.square
    outside = [
        box(-far, -far, far, 0),
        box(-far, map.height, far, map.height + far),
        box(-far, -far, 0, far),
        box(map.width, -far, map.width + far, far),
    ]
    fogged = (Region.filling(map.area) - clear).runs
    return outside + [box(x, y, x + length, y + 1) for x, y, length in fogged]


def _common(first: Box, second: Box) -> Box:
    left, top = max(first[0], second[0]), max(first[1], second[1])
    return left, top, min(first[2], second[2]), min(first[3], second[3])


def _spanned(start: int, end: int, last: int) -> range:
    """The columns or rows of tiles that some pixels may be in."""
    return range(max((start - _OVERLAP) // _TILE, 0), min(end // _TILE, last) + 1)


def _shows_any(place: Backdrop, clear: Region | None) -> bool:
    if clear is None:
        return True
    right, bottom = place.x + place.width, place.y + place.height
    return any(
        x < right and x + length > place.x and y < bottom and y + 1 > place.y
        for x, y, length in clear.runs
    )


@lru_cache(maxsize=2)
def _tiles(map: Map, picture: Picture, clear: Region | None) -> dict[Backdrop, _Tile]:
    """The tiles that show anything, by where each lies."""
    boxes, fogged = _boxes(picture), defaultdict(list)
    last_column, last_row = max(boxes)
    for hidden in _hidden(map, picture, clear):
        columns = _spanned(hidden[0], hidden[2], last_column)
        for place in product(columns, _spanned(hidden[1], hidden[3], last_row)):
            left, top, right, bottom = common = _common(boxes[place], hidden)
            if left < right and top < bottom:
                fogged[place].append(common)
    tiles, scale = {}, _reduction(picture) / picture.square
    for place, (left, top, right, bottom) in boxes.items():
        tile = _Tile(picture, boxes[place], tuple(fogged[place]))
        backdrop = Backdrop(
            hmac.new(_KEY, repr(tile).encode(), "sha256").hexdigest(),
            left * scale - picture.left / picture.square,
            top * scale - picture.top / picture.square,
            (right - left) * scale,
            (bottom - top) * scale,
        )
        if _shows_any(backdrop, clear):
            tiles[backdrop] = tile
    return tiles


def _plain(part: "Image") -> "Image":
    """A piece of any picture as plain colours, with the floor behind whatever is see-through."""
    from PIL import Image

    if part.mode.startswith("I"):  # 16 bits of grey
        part = part.convert("I").point(lambda value: value / 256)
    if not part.has_transparency_data:
        return part.convert("RGB")
    floor = Image.new("RGBA", part.size, _FLOOR)
    return Image.alpha_composite(floor, part.convert("RGBA")).convert("RGB")


def _unpack(data: bytes, picture: Picture) -> dict[Box, bytes]:
    """Each tile's bare pixels, reduced. Nothing else that the file holds is taken from it."""
    from PIL import Image, ImageOps  # slow to import, and most evenings need no picture cut

    kind, by = picture_format(data), _reduction(picture)
    with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), "r", [kind]) as image:
        if kind == "JPEG" and image.getexif().get(_EXIF_ORIENTATION, 1) != 1:
            ImageOps.exif_transpose(image, in_place=True)
        elif kind == "JPEG" and min(image.size) >= 8 * by:
            image.draft(None, (picture.width // by, picture.height // by))
            by = 1 if image.size != (picture.width, picture.height) else by
        pixels = {}
        for box in _boxes(picture).values():
            left, top, right, bottom = (edge * by for edge in box)
            part = image.crop((left, top, min(right, image.width), min(bottom, image.height)))
            pixels[box] = _plain(part).reduce(by).tobytes()
        return pixels


def _cut(tile: _Tile, pixels: bytes) -> bytes:
    from PIL import Image

    x, y, right, bottom = tile.box
    image = Image.frombytes("RGB", (right - x, bottom - y), pixels)
    for left, top, right, bottom in tile.fogged:
        image.paste(_FOG, (left - x, top - y, right - x, bottom - y))
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


class _Store:
    """One picture's pixels, and the tiles last cut, for all viewers to share."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._hash = ""
        self._pixels: dict[Box, bytes] = {}
        self._coded: OrderedDict[str, bytes] = OrderedDict()

    def tile(self, name: str, tile: _Tile, read: Callable[[str], bytes | None]) -> bytes | None:
        with self._lock:
            if name not in self._coded:
                if not self._hold(tile.picture, read):
                    return None
                self._coded[name] = _cut(tile, self._pixels[tile.box])
            self._coded.move_to_end(name)
            while sum(map(len, self._coded.values())) > MOST_CODED_BYTES:
                self._coded.popitem(last=False)
            return self._coded[name]

    def _hold(self, picture: Picture, read: Callable[[str], bytes | None]) -> bool:
        """Unpack a picture in place of the last, and say whether that could be done."""
        if picture.hash != self._hash:
            self._hash, self._pixels = "", {}
            if not (data := read(picture.hash)):
                return False
            self._hash = picture.hash
            with suppress(OSError, SyntaxError, ValueError):  # damaged: the map has a plain floor
                self._pixels = _unpack(data, picture)
        return bool(self._pixels)


_store = _Store()


class Pictures:
    """The tiles that one View names. It gives those, and nothing else of the campaign's."""

    def __init__(self, campaign: Contents | None = None) -> None:
        # Weakly, since a campaign's View is kept for as long as the campaign is.
        self._reader = WeakMethod(campaign.picture) if campaign else None
        self._named: dict[str, _Tile] = {}

    def tiles(self, map: Map, clear: Region | None) -> tuple[Backdrop, ...]:
        """Name the tiles that show a map's `clear` squares, or with None all of its picture."""
        tiles = _tiles(map, map.picture, clear) if map.picture else {}
        self._named.update({backdrop.hash: tile for backdrop, tile in tiles.items()})
        return tuple(tiles)

    def find(self, hash: str) -> bytes | None:
        """The JPEG of a tile that has been named."""
        tile = self._named.get(hash)
        read = self._reader() if self._reader else None
        return _store.tile(hash, tile, read) if tile and read else None
