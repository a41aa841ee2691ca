"""Keeping a player's dice apart from the GM's.

A player's own dice are all gathered first, in a rehearsal that rolls none of the GM's. The action
then runs once, and the GM's dice are rolled only as it is saved. So nothing that a player is asked
for depends on them, and there is no moment at which to see them and back out.
"""

from collections.abc import Callable, Iterable, Sequence

from ..core.dice import Dice, Source, TypedDice, face_value, secure_dice
from ..core.errors import NeedDice, TooLarge
from ..core.working import Rolled

MOST_OWN_DICE = 200


class OwnDice(TypedDice):
    """A rehearsal's dice. It keeps those that are the player's, and gives 1s for all others.

    Args:
        faces: What the player typed.
        is_own: Says from a roll's purpose whether it is the player's.
        draw_rest: Draw whatever the faces do not cover, instead of asking for it.
    """

    def __init__(self, faces: Iterable[int], is_own: Callable[[str], bool], *, draw_rest: bool):
        super().__init__(faces)
        self._is_own, self._draw_rest = is_own, draw_rest
        self.rolls: list[Rolled] = []

    @property
    def typed(self) -> int:
        """How many of the kept faces, from the first, were typed."""
        return self._used

    def __call__(self, count: int, sides: int, purpose: str) -> Sequence[int]:
        if not self._is_own(purpose):
            return [1] * count
        if count + sum(len(rolled.faces) for rolled in self.rolls) > MOST_OWN_DICE:
            raise TooLarge(f"A seat rolls {MOST_OWN_DICE} dice at most.")
        typed = self._faces[self._used : self._used + count]
        faces = [face_value(face, sides, purpose) for face in typed]
        if len(faces) < count and not self._draw_rest:
            raise NeedDice(count - len(faces), sides, purpose)
        self._used += len(faces)
        faces += secure_dice(count - len(faces), sides, purpose)
        self.rolls.append(Rolled(purpose, sides, tuple(faces)))
        return faces


class SharedDice(TypedDice):
    """An action's dice: the player's for the rolls that they made, and the GM's for the rest.

    A roll of the player's that turns out not to be needed, as after a dodge, is dropped.

    Args:
        rolls: The player's.
        typed: How many of their faces, from the first, were typed.
        gms: The GM's dice. By default they are drawn.
    """

    def __init__(
        self, rolls: Iterable[Rolled], typed: int, gms: Dice | Iterable[int] | None = None
    ) -> None:
        super().__init__(())
        self.source = ""
        if gms is None:
            gms = secure_dice
        self._gms: Dice = gms if callable(gms) else TypedDice(gms)
        self._unused: list[tuple[Rolled, Source]] = []
        for rolled in rolls:
            self._unused.append((rolled, _source(typed, len(rolled.faces))))
            typed -= len(rolled.faces)

    def __call__(self, count: int, sides: int, purpose: str) -> Sequence[int]:
        for place, (rolled, source) in enumerate(self._unused):
            if (len(rolled.faces), rolled.sides, rolled.purpose) == (count, sides, purpose):
                del self._unused[place]
                self._note(source)
                return [face_value(face, sides, purpose) for face in rolled.faces]
        self._note(self._gms.source if isinstance(self._gms, TypedDice) else "drawn")
        return self._gms(count, sides, purpose)

    def _note(self, source: Source) -> None:
        self.source = source if self.source in ("", source) else "mixed"

    def finish(self) -> None:
        """Refuse faces of the GM's that no roll asked for."""
        if isinstance(self._gms, TypedDice):
            self._gms.finish()


def _source(typed: int, count: int) -> Source:
    if typed >= count:
        return "typed"
    return "mixed" if typed > 0 else "drawn"
