"""As much of a map's picture as the players may see, as tiles.

A move changes a few tiles, and only those are cut and sent again. Naming a tile needs no pixels,
so a View costs about the same with a picture as without.
"""

import hmac
import secrets
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from math import floor
from threading import Lock
from weakref import WeakMethod

from ...campaign.contents import Contents
from ...core.board import Backdrop
from ...games.galaxy.maps import Area, Map
from ...games.galaxy.maps.map import Picture
from ...games.galaxy.maps.regions import Region
from .tiles import SPARE, Box, Tile, boxes, cut, reduction, unpack

MOST_CODED_BYTES = 6_000_000

_KEY = secrets.token_bytes(32)  # so that a tile's name confirms no guess at the picture


def _in_squares(picture: Picture, box: Box) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of a tile, on the map."""
    left, top, right, bottom = (edge * reduction(picture) for edge in box)
    return (
        (left - picture.left) / picture.square,
        (top - picture.top) / picture.square,
        (right - picture.left) / picture.square,
        (bottom - picture.top) / picture.square,
    )


def _squares_near(map: Map, picture: Picture, box: Box) -> Region:
    """The squares whose fog can come onto a tile."""
    wider = box[0] - SPARE - 1, box[1] - SPARE - 1, box[2] + SPARE + 1, box[3] + SPARE + 1
    left, top, right, bottom = (floor(edge) for edge in _in_squares(picture, wider))
    left, top = max(left, 0), max(top, 0)
    right, bottom = min(right, map.width - 1), min(bottom, map.height - 1)
    if left > right or top > bottom:
        return Region()
    return Region.filling(Area(left, top, right - left + 1, bottom - top + 1))


def _tiles(map: Map, picture: Picture, clear: Region | None) -> list[Tile]:
    """The tiles that show anything."""
    if clear is None:
        return [Tile(picture, box, map.area, None) for box in boxes(picture)]
    near = {box: _squares_near(map, picture, box) for box in boxes(picture)}
    return [Tile(picture, box, map.area, near[box] - clear) for box in near if near[box] & clear]


def _name(tile: Tile) -> str:
    fog = "no fog" if tile.fogged is None else hex(tile.fogged.bits)
    described = f"{tile.picture} {tile.box} {tile.grid} {fog}"
    return hmac.new(_KEY, described.encode(), "sha256").hexdigest()


class _Store:
    """One picture's pixels, and the tiles last cut, for all viewers to share."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._hash = ""
        self._pixels: dict[Box, bytes] = {}
        self._coded: OrderedDict[str, bytes] = OrderedDict()

    def tile(self, name: str, tile: Tile, read: Callable[[str], bytes | None]) -> bytes | None:
        with self._lock:
            if name not in self._coded:
                if not self._hold(tile.picture, read):
                    return None
                self._coded[name] = cut(tile, self._pixels[tile.box])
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
            # With a damaged file, or in a browser, which has no Pillow, the map has a plain floor.
            with suppress(OSError, SyntaxError, ValueError, ImportError):
                self._pixels = unpack(data, picture)
        return bool(self._pixels)


_store = _Store()


class Pictures:
    """The tiles that one View names. It gives those, and nothing else of the campaign's."""

    def __init__(self, campaign: Contents | None = None) -> None:
        # Weakly, since a campaign's View is kept for as long as the campaign is.
        self._reader = WeakMethod(campaign.picture) if campaign else None
        self._named: dict[str, Tile] = {}

    def tiles(self, map: Map, clear: Region | None) -> tuple[Backdrop, ...]:
        """Name the tiles that show a map's `clear` squares, or with None all of its picture."""
        backdrops = []
        for tile in _tiles(map, map.picture, clear) if map.picture else ():
            name, (left, top, right, bottom) = _name(tile), _in_squares(tile.picture, tile.box)
            self._named[name] = tile
            backdrops.append(Backdrop(name, left, top, right - left, bottom - top))
        return tuple(backdrops)

    def find(self, hash: str) -> bytes | None:
        """The JPEG of a tile that has been named."""
        tile = self._named.get(hash)
        read = self._reader() if self._reader else None
        return _store.tile(hash, tile, read) if tile and read else None
