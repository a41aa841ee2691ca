"""Where faces come from: the system's secure generator, a seed, or a real table."""

import random
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from .errors import BadInput, NeedDice

Dice = Callable[[int, int, str], Sequence[int]]
"""A source of faces, called with how many dice, their sides and what they are for."""

Source = Literal["", "typed", "drawn", "mixed"]
"""Whether a roll's faces were typed from real dice, drawn here, or some of each. Blank for no dice."""


def _drawing(generator: random.Random) -> Dice:
    return lambda count, sides, _purpose: [generator.randint(1, sides) for _ in range(count)]


secure_dice: Dice = _drawing(random.SystemRandom())


def seeded(seed: int) -> Dice:
    """Dice that fall the same way each time, for examples and tests."""
    return _drawing(random.Random(seed))


class TypedDice:
    """Faces from real dice, handed out in the order given. `drawn` of them were rolled for the GM."""

    def __init__(self, faces: Iterable[int], *, drawn: int = 0) -> None:
        self._faces = list(faces)
        self._used = 0
        self.source: Source = "typed"
        if drawn:
            self.source = "mixed" if drawn < len(self._faces) else "drawn"

    def __call__(self, count: int, sides: int, purpose: str) -> Sequence[int]:
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if not 1 <= face <= sides:
                raise BadInput(f"A d{sides} for {purpose} cannot show {face}.")
        if len(faces) < count:
            raise NeedDice(count - len(faces), sides, purpose)
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that no roll asked for."""
        if spare := self._faces[self._used :]:
            listed = ", ".join(map(str, spare[:10]))
            raise BadInput(
                f"The roll needs only {self._used} of these {len(self._faces)} faces; left over: {listed}."
            )


def parse_faces(text: str) -> list[int]:
    """Read faces as they are typed, or as a chat's dice bot prints them.

    >>> parse_faces("6 3 2"), parse_faces("Kira rolled 3d6+1 (**6**, 3, 2) + 1 = 12")
    ([6, 3, 2], [6, 3, 2])
    """
    plain = re.sub(r"[*_~`!]", "", text)
    groups = re.findall(r"[(\[{]([\d\s,;+]+)[)\]}]", plain) or [
        line.partition("=")[0] for line in plain.splitlines()
    ]
    words = [word for group in groups for word in re.split(r"[\s,;+]+", group) if word]
    for word in words:
        if not (word.isdecimal() and len(word) <= 7):
            raise BadInput(
                f"“{word[:20]}” is not a die's face. Type the faces with spaces or commas between: 6 3 2."
            )
    return [int(word) for word in words]
