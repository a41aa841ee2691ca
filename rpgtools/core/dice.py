"""Where faces come from: the system's secure generator, a seed, or a real table."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from .errors import BadInput, NeedDice

Dice = Callable[[int, int, str], Sequence[int]]
"""A source of faces, called with how many dice, their sides and what they are for."""

Source = Literal["", "typed", "drawn", "mixed"]
"""Whether a roll's faces were typed from real dice, drawn here, or some of each. Blank for none."""


def _drawing(generator: random.Random) -> Dice:
    return lambda count, sides, _purpose: [generator.randint(1, sides) for _ in range(count)]


secure_dice: Dice = _drawing(random.SystemRandom())


def seeded(seed: int) -> Dice:
    """Dice that fall the same way each time, for examples and tests.

    Args:
        seed: Any whole number.

    Examples:
        >>> from rpgtools import roll
        >>> roll("9d6", seeded(7)).total == roll("9d6", seeded(7)).total
        True
    """
    return _drawing(random.Random(seed))


def face_value(face: int, sides: int, purpose: str = "") -> int:
    """What a real die's face counts as: the 0 of a d10 is 10, and a percentile 00 is 100.

    Raises:
        BadInput: The die has no such face.
    """
    if face == 0 and sides in (10, 100):
        return sides
    if 1 <= face <= sides:
        return face
    die = f"A d{sides} for {purpose}" if purpose else f"A d{sides}"
    if sides == 100:
        hint = "Type 1 to 100, or the tens die and then the units: 70 3 is 73, and 00 0 is 100."
    elif sides == 10:
        hint = "Type 1 to 10 for each die, with spaces between. A 0 counts as 10."
    else:
        hint = f"Type 1 to {sides} for each die, with spaces between."
    raise BadInput(f"{die} cannot show {face}. {hint}")


class TypedDice:
    """Faces from real dice, handed out in the order given.

    `drawn` of them were rolled for the GM.
    """

    def __init__(self, faces: Iterable[int], *, drawn: int = 0) -> None:
        self._faces = list(faces)
        self._used = 0
        self.source: Source = "typed"
        if drawn:
            self.source = "mixed" if drawn < len(self._faces) else "drawn"

    def __call__(self, count: int, sides: int, purpose: str) -> Sequence[int]:
        typed = self._faces[self._used : self._used + count]
        faces = [face_value(face, sides, purpose) for face in typed]
        if len(faces) < count:
            raise NeedDice(count - len(faces), sides, purpose)
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that no roll asked for."""
        if spare := self._faces[self._used :]:
            listed = ", ".join(map(str, spare[:10]))
            raise BadInput(
                f"The roll needs only {self._used} of these {len(self._faces)} faces; "
                f"left over: {listed}."
            )
