"""Making maps, and drawing on them. Points are in squares from the map's top left corner."""

from dataclasses import dataclass, field, replace

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import counted
from ...games.galaxy.maps import Map, Square, drawing, pictures
from ...games.galaxy.maps.drawing import Point
from ...games.galaxy.maps.erasing import erase
from ...games.galaxy.maps.files import read_map_file
from ...games.galaxy.maps.grid import square_name
from ...games.galaxy.maps.map import StationName, check_map
from ..command import Command
from ..editing import save_named


def _size(map: Map) -> str:
    return f"{map.width} × {map.height}"


def _save(action: Action, map: Map, change: str) -> None:
    action.save(map)
    action.report(f"{map.name}: {change}")


@dataclass(frozen=True)
class CreateMap(Command):
    """Add a blank grid to the campaign's maps."""

    name: str
    width: int
    height: int

    def run(self, action: Action) -> None:
        map = save_named(action, check_map(Map(self.name, self.width, self.height)))
        action.report(f"Made the map {map.name}, {_size(map)} squares")


@dataclass(frozen=True)
class ImportMap(Command):
    """Add a map from a file's bytes: a PNG, JPEG or WebP picture, or a Universal VTT file.

    A `file_name` such as "Cantina 30x20.jpg" gives a picture its grid.
    """

    name: str
    data: bytes = field(repr=False)
    file_name: str = ""

    def run(self, action: Action) -> None:
        reading = read_map_file(self.data, self.file_name)
        if reading.picture:
            action.store_picture(reading.picture)
        map = save_named(action, replace(reading.map, name=self.name))
        summary = f"Added the map {map.name}, {_size(map)} squares"
        if map.walls or map.doors:
            summary += f", with {counted(len(map.walls), 'wall')}"
            summary += f" and {counted(len(map.doors), 'door')}"
        action.report(summary)


@dataclass(frozen=True)
class CopyMap(Command):
    """Add a copy of a map. Its picture is not stored again."""

    map: Ref[Map]
    name: str

    def run(self, action: Action) -> None:
        original = action.load(self.map)
        copy = save_named(action, replace(original, id="", revision=0, name=self.name))
        action.report(f"Copied the map {original.name} as {copy.name}")


@dataclass(frozen=True)
class ResizeMap(Command):
    """Add or take away columns at a map's right, and rows at its bottom."""

    map: Ref[Map]
    width: int
    height: int

    def run(self, action: Action) -> None:
        map = drawing.resize(action.load(self.map), self.width, self.height)
        _save(action, map, f"now {_size(map)} squares")


@dataclass(frozen=True)
class LineUpGrid(Command):
    """Say, in pixels, how large a square of a map's picture is and where its grid starts."""

    map: Ref[Map]
    square: float
    left: float = 0
    top: float = 0

    def run(self, action: Action) -> None:
        map = action.load(self.map)
        if not map.picture:
            raise BadInput(f"{map.name} has no picture to line the grid up on.")
        picture = replace(map.picture, square=self.square, left=self.left, top=self.top)
        map = pictures.line_up(map, picture)
        _save(action, map, f"lined the grid up, at {_size(map)} squares")


@dataclass(frozen=True)
class DrawWall(Command):
    """Draw a wall between two points."""

    map: Ref[Map]
    start: Point
    end: Point

    def run(self, action: Action) -> None:
        map = drawing.add_wall(action.load(self.map), self.start, self.end)
        _save(action, map, "drew a wall")


@dataclass(frozen=True)
class DrawRoom(Command):
    """Draw walls round the rectangle with these opposite corners."""

    map: Ref[Map]
    start: Point
    end: Point

    def run(self, action: Action) -> None:
        map = drawing.add_room(action.load(self.map), self.start, self.end)
        _save(action, map, "drew a room")


@dataclass(frozen=True)
class DrawDoor(Command):
    """Draw a shut door between two points, in the place of any wall there."""

    map: Ref[Map]
    start: Point
    end: Point

    def run(self, action: Action) -> None:
        map = drawing.add_door(action.load(self.map), self.start, self.end)
        _save(action, map, "drew a door")


@dataclass(frozen=True)
class SetDoor(Command):
    """Open or shut a door, which is named by its place in the map's `doors`."""

    map: Ref[Map]
    door: int
    open: bool

    def run(self, action: Action) -> None:
        map = drawing.set_door(action.load(self.map), self.door, open=self.open)
        _save(action, map, "opened a door" if self.open else "shut a door")


@dataclass(frozen=True)
class PlaceCover(Command):
    """Put a piece of cover on each square of the rectangle with these opposite squares."""

    map: Ref[Map]
    start: Square
    end: Square

    def run(self, action: Action) -> None:
        map = drawing.add_cover(action.load(self.map), self.start, self.end)
        _save(action, map, "placed cover")


@dataclass(frozen=True)
class PlaceStation(Command):
    """Make a square of a deck plan the pilot's, a gunner's or an engineer's."""

    map: Ref[Map]
    square: Square
    station: StationName

    def run(self, action: Action) -> None:
        map = drawing.set_station(action.load(self.map), self.square, self.station)
        _save(action, map, f"{self.station}'s station at {square_name(self.square)}")


@dataclass(frozen=True)
class EraseFromMap(Command):
    """Erase all that is in the box between two points, or the one thing at a single point."""

    map: Ref[Map]
    start: Point
    end: Point

    def run(self, action: Action) -> None:
        map = erase(action.load(self.map), self.start, self.end)
        _save(action, map, "erased part of it")
