"""The squares that a capital ship covers in open space, and its hangars among them."""

from dataclasses import dataclass

from ....core.errors import BadInput
from ..maps import Area, Facing, Square

LONGEST, WIDEST = 40, 20


@dataclass(frozen=True)
class Footprint:
    """A capital ship's size in squares.

    Attributes:
        hangars: Each one's squares back from the bow and in from the port side, counted from 0,
            so that they turn with the ship.

    Examples:
        >>> Footprint(8, 3, ((0, 0),)).hangar_squares((10, 10), "right")
        [(17, 10)]
    """

    length: int = 8
    width: int = 3
    hangars: tuple[tuple[int, int], ...] = ((5, 0), (5, 2))

    def area(self, corner: Square, facing: Facing) -> Area:
        """The squares covered, from a top left corner."""
        if facing in ("left", "right"):
            return Area(*corner, self.length, self.width)
        return Area(*corner, self.width, self.length)

    def square_of(self, hangar: tuple[int, int], corner: Square, facing: Facing) -> Square:
        """Where on the map a place on the ship is."""
        (back, inward), area = hangar, self.area(corner, facing)
        match facing:
            case "up":
                return area.x + inward, area.y + back
            case "right":
                return area.right - back, area.y + inward
            case "down":
                return area.right - inward, area.bottom - back
            case "left":
                return area.x + back, area.bottom - inward

    def hangar_squares(self, corner: Square, facing: Facing) -> list[Square]:
        """Where on the map its hangars are."""
        return [self.square_of(hangar, corner, facing) for hangar in self.hangars]

    def check(self) -> None:
        """Refuse a size past the limits, or hangars that are not on the ship."""
        if not (1 <= self.length <= LONGEST and 1 <= self.width <= WIDEST):
            raise BadInput(f"A capital ship is 1 to {LONGEST} squares long and 1 to {WIDEST} wide.")
        if not self.hangars:
            raise BadInput("A capital ship needs at least one hangar.")
        if not all(Area(0, 0, self.length, self.width).holds(one) for one in self.hangars):
            raise BadInput("Every hangar must be on the ship.")


def footprint_of(length: int, width: int) -> Footprint:
    """A ship of this size with a hangar in each flank, two thirds of the way back."""
    back = length * 2 // 3
    return Footprint(length, width, tuple(dict.fromkeys([(back, 0), (back, width - 1)])))
