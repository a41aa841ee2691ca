"""The forecast: what it takes to raise one item, pip by pip, to a target."""

from dataclasses import dataclass

from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ..code import Code, as_code
from ..sheet import Path, Sheet
from ..tree import Target, gained, resolve, would_raise
from .pips import (
    Pip,
    between_sessions,
    next_pip,
    obstacle,
    pips_to,
    reachable_pip,
    written_in,
)
from .spread import Spread


@dataclass(frozen=True)
class Shortcut:
    """The first pip of a climb that costs less by raising something `above` the item."""

    instead_of: Pip
    above: Pip


@dataclass(frozen=True)
class Forecast(Shown):
    """The climb of one item to a target.

    Attributes:
        pips: Each pip on the way. There are none if the item is there already.
        cp: The CP that the climb takes, after refunds.
        sessions: The sessions that it takes, at three attempts and one pip a session.
        shortcut: Where a pip first becomes cheaper by cascade, if it does.
    """

    path: Path
    target: Code
    pips: tuple[Pip, ...]
    cp: Spread
    sessions: Spread
    shortcut: Shortcut | None

    @property
    def first_long_shot(self) -> Pip | None:
        """Where the climb stops being worth it: the first pip that a session will probably miss."""
        return next((pip for pip in self.pips if pip.long_shot), None)


def _shortcut(sheet: Sheet, pip: Pip, lifters: list[Path], house: House) -> Shortcut | None:
    others = [next_pip(sheet, path, house) for path in lifters]
    cheaper = [
        other
        for other in others
        if not obstacle(sheet, other, house) and other.mean_cp < pip.mean_cp
    ]
    return Shortcut(pip, min(cheaper, key=lambda other: other.mean_cp)) if cheaper else None


def forecast(
    sheet: Sheet, item: Target, target: Code | str, *, house: House = DEFAULTS
) -> Forecast:
    """The CP and sessions that it takes to raise one item to `target` by its own upgrades.

    The climb starts in a new session, CP never run short, and the round-up at each close is left
    out.

    >>> from rpgtools.games.d6 import Code, Item, Sheet
    >>> sheet = Sheet("Tavi", (Item("Dexterity", "attribute", Code.parse("3D")),))
    >>> forecast(sheet, ("Dexterity", "Blaster"), "5D").cp
    <mean 18.72, median 18, 90% within 24½>
    """
    path, target = resolve(sheet, item), as_code(target)
    sheet = written_in(between_sessions(sheet), [path])
    above = [path[:depth] for depth in range(1, len(path))]
    lifters = [other for other in above if path in would_raise(sheet, other, house=house)]
    pips, shortcut = [], None
    for _ in range(pips_to(sheet, path, target)):
        pips.append(reachable_pip(sheet, path, house))
        shortcut = shortcut or _shortcut(sheet, pips[-1], lifters, house)
        sheet = gained(sheet, path, house=house)
    cp = Spread(sum(pip.price for pip in pips), [(pip.loss, pip.chance) for pip in pips])
    sessions = Spread(len(pips), [(1, pip.session_chance) for pip in pips])
    return Forecast(path, target, tuple(pips), cp, sessions, shortcut)
