"""Universal VTT files, which Dungeondraft and other map makers export."""

from base64 import b64decode
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil
from typing import Any

from ....core.errors import BadInput, TooLarge
from ....reading import Reading
from ....reading.json_values import read_json
from ....reading.text import unicode_text
from .map import FURTHEST_POINT, MOST_WALLS, Door, Map, Wall, check_map
from .pictures import picture_format, read_picture

MOST_FILE_BYTES = 30_000_000

_Point = tuple[float, float]


@dataclass(frozen=True)
class MapReading(Reading[Map]):
    """A map read from a file, with the bytes of its picture for a campaign to keep."""

    map: Map
    picture: bytes = field(default=b"", repr=False)

    @property
    def found(self) -> tuple[Map]:
        """The one map."""
        return (self.map,)


def _damaged(cause: str) -> BadInput:
    return BadInput(f"That Universal VTT file is damaged: {cause}.")


def _point(value: Any, where: str, origin: _Point = (0, 0)) -> _Point:
    if not isinstance(value, dict):
        raise _damaged(f"{where} should be a point, with an x and a y")
    for axis in "xy":
        number = value.get(axis)
        if isinstance(number, bool) or not isinstance(number, int | float):
            raise _damaged(f"{where} has no number for its {axis}")
        if not abs(number) <= FURTHEST_POINT:
            raise _damaged(f"the {axis} of {where} is beyond {FURTHEST_POINT:,} squares")
    return round(value["x"] - origin[0], 6), round(value["y"] - origin[1], 6)


def _list(value: Any, where: str) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise _damaged(f"{where} should be a list")
    return value


def _walls(file: dict[str, Any], origin: _Point) -> tuple[Wall, ...]:
    walls: list[Wall] = []
    for key in ("line_of_sight", "objects_line_of_sight"):
        for number, chain in enumerate(_list(file.get(key), key), start=1):
            where = f"wall {number} in {key}"
            points = (_point(point, f"a point of {where}", origin) for point in _list(chain, where))
            for start, end in pairwise(points):
                if start != end:
                    walls.append(Wall(*start, *end))
                if len(walls) > MOST_WALLS:
                    raise TooLarge(f"That map has over {MOST_WALLS:,} walls, the most.")
    return tuple(walls)


def _door(portal: Any, where: str, origin: _Point) -> Door:
    ends = portal.get("bounds") if isinstance(portal, dict) else None
    if not isinstance(ends, list) or len(ends) != 2:
        raise _damaged(f"{where} should have two ends, as its bounds")
    closed = portal.get("closed", True)
    if closed not in (True, False):
        raise _damaged(f"{where} should have true or false for closed")
    start, end = (_point(point, f"an end of {where}", origin) for point in ends)
    return Door(*start, *end, open=not closed)


def _picture_bytes(image: Any) -> bytes:
    if not isinstance(image, str):
        raise _damaged("its image should be text in base64")
    encoded = "".join(image.rpartition("base64,")[2].split()).rstrip("=")
    try:
        return b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError as error:
        raise _damaged("its image is not in base64") from error


def read_universal_vtt(data: bytes | str, name: str = "Imported map") -> MapReading:
    """A Universal VTT file's map, and the bytes of its picture. See `read_map`."""
    if isinstance(data, bytes) and picture_format(data):
        raise BadInput("That is a picture, not a Universal VTT file.")
    text = unicode_text(data, MOST_FILE_BYTES)
    if not text.strip():
        raise BadInput("That file is empty.")
    values = read_json(text) if "{" in text[:1000] else []
    if len(values) > 1:
        raise _damaged("it holds more than one map, or something after its end")
    file = values[0] if values else None
    if not isinstance(file, dict) or not isinstance(file.get("resolution"), dict):
        raise BadInput(
            "That is not a Universal VTT file (.dd2vtt, .df2vtt or .uvtt): it gives no resolution."
        )
    columns, rows = _point(file["resolution"].get("map_size"), "its map_size")
    origin = _point(file["resolution"].get("map_origin", {"x": 0, "y": 0}), "its map_origin")
    portals = enumerate(_list(file.get("portals"), "portals"), start=1)
    doors = tuple(_door(portal, f"door {number}", origin) for number, portal in portals)
    map = check_map(Map(name, ceil(columns), ceil(rows), _walls(file, origin), doors))

    remarks = []
    if not map.walls:
        remarks.append("The file has no walls.")
    if file.get("lights"):
        remarks.append("Its lights are left out: this game has no rules for light.")
    image = _picture_bytes(file.get("image") or "")
    if image:
        picture = read_picture(image)
        map = replace(map, picture=replace(picture, square=picture.width / columns))
    else:
        remarks.append("The file has no picture.")
    lines = enumerate(text.splitlines(), start=1)
    used = frozenset(number for number, line in lines if line.strip())
    return MapReading(map, image, used=used, remarks=tuple(remarks))


def read_map(data: bytes | str, name: str = "Imported map") -> Map:
    """The map in a Universal VTT file (.dd2vtt, .df2vtt or .uvtt), with its walls and doors.

    Points are moved so that the picture's top left corner is (0, 0). Pillars and furniture that
    block sight are walls, and windows are doors.

    >>> read_map(b'''{
    ...     "resolution": {"map_size": {"x": 8, "y": 6}, "map_origin": {"x": 2, "y": 0}},
    ...     "line_of_sight": [[{"x": 5, "y": 0}, {"x": 5, "y": 4.5}]]
    ... }''').walls
    (Wall(x1=3, y1=0, x2=3, y2=4.5),)

    Raises:
        BadInput: It is not such a file, or it or its picture is damaged.
        TooLarge: It is over 30 MB, 200 squares either way, 20,000 walls or 500 doors, or its
            picture is too large for `read_picture`.
    """
    return read_universal_vtt(data, name).map
