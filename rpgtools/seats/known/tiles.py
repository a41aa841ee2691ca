"""Cutting a picture into tiles, with whatever is under fog painted out.

Nothing under fog has any bearing on a tile's bytes. A large picture is reduced by averaging whole
blocks of pixels, and every block that fog touches is painted out before the lossy coding. That
gives what painting out first would, and spares keeping the picture at its full size.
"""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from math import ceil, floor
from typing import TYPE_CHECKING

from ...games.galaxy.maps import Area
from ...games.galaxy.maps.map import Picture
from ...games.galaxy.maps.pictures import picture_format
from ...games.galaxy.maps.regions import Region

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[int, int, int, int]
"""A left, top, right and bottom, in pixels of the reduced picture."""

MOST_KEPT_PIXELS = 6_000_000  # at three bytes each
SPARE = 1  # pixels that are painted out round the fog, since a JPEG's colours run that far

_TILE = 512  # pixels each way
_OVERLAP = 2  # pixels, or a browser shows a hairline between two tiles
_FLOOR, _FOG = "#f6f4ee", "#141827"
_EXIF_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Tile:
    """One part of a picture.

    Attributes:
        grid: The map's squares. Where there is fog, it also covers all that lies off them.
        fogged: The squares to paint out. None if the map has no fog.
    """

    picture: Picture
    box: Box
    grid: Area
    fogged: Region | None


def reduction(picture: Picture) -> int:
    """How many pixels each way are averaged into one. A JPEG unpacks straight to these sizes."""
    pixels = picture.width * picture.height
    return next((by for by in (1, 2) if pixels / by**2 <= MOST_KEPT_PIXELS), 4)


def boxes(picture: Picture) -> list[Box]:
    """Where each of a picture's tiles is."""
    by = reduction(picture)
    width, height = ceil(picture.width / by), ceil(picture.height / by)
    side = _TILE + _OVERLAP
    return [
        (x, y, min(x + side, width), min(y + side, height))
        for y in range(0, height, _TILE)
        for x in range(0, width, _TILE)
    ]


def _plain(part: "Image") -> "Image":
    """A piece of any picture as plain colours, with the floor behind whatever is see-through."""
    from PIL import Image

    if part.mode.startswith("I"):  # 16 bits of grey
        part = part.convert("I").point(lambda value: value / 256)
    if not part.has_transparency_data:
        return part.convert("RGB")
    floor = Image.new("RGBA", part.size, _FLOOR)
    return Image.alpha_composite(floor, part.convert("RGBA")).convert("RGB")


def unpack(data: bytes, picture: Picture) -> dict[Box, bytes]:
    """Each tile's bare pixels, reduced. Nothing else that the file holds is taken from it."""
    from PIL import Image, ImageOps  # slow to import, and most evenings need no picture cut

    kind, by = picture_format(data), reduction(picture)
    with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), "r", [kind]) as image:
        if kind == "JPEG" and image.getexif().get(_EXIF_ORIENTATION, 1) != 1:
            ImageOps.exif_transpose(image, in_place=True)
        elif kind == "JPEG" and min(image.size) >= 8 * by:
            image.draft(None, (picture.width // by, picture.height // by))
            by = 1 if image.size != (picture.width, picture.height) else by
        pixels = {}
        for box in boxes(picture):
            left, top, right, bottom = (edge * by for edge in box)
            part = image.crop((left, top, min(right, image.width), min(bottom, image.height)))
            pixels[box] = _plain(part).reduce(by).tobytes()
        return pixels


def _painted_out(tile: Tile) -> Iterator[Box]:
    """What lies under fog or off the grid, counted from the tile's own corner."""
    if tile.fogged is None:
        return
    picture, by = tile.picture, reduction(tile.picture)
    x, y, right, bottom = tile.box

    def box(area: Area) -> Box:
        left = (picture.left + area.x * picture.square) / by - x
        top = (picture.top + area.y * picture.square) / by - y
        across, down = area.width * picture.square / by, area.height * picture.square / by
        return floor(left), floor(top), ceil(left + across), ceil(top + down)

    for first, row, length in tile.fogged.runs:
        yield box(Area(first, row, length))
    width, height = right - x, bottom - y
    left, top, right, bottom = box(tile.grid)  # rounded outward, so a pixel more is off the grid
    yield from [(0, 0, width, top + 1), (0, bottom - 1, width, height)]
    yield from [(0, 0, left + 1, height), (right - 1, 0, width, height)]


def cut(tile: Tile, pixels: bytes) -> bytes:
    """A tile as a JPEG, given the pixels that `unpack` has for its box."""
    from PIL import Image

    x, y, right, bottom = tile.box
    image = Image.frombytes("RGB", (right - x, bottom - y), pixels)
    for left, top, right, bottom in _painted_out(tile):
        if left - SPARE < right + SPARE and top - SPARE < bottom + SPARE:
            image.paste(_FOG, (left - SPARE, top - SPARE, right + SPARE, bottom + SPARE))
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()
