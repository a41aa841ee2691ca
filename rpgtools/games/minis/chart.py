"""The price chart that upgrades and improvement share."""

from dataclasses import dataclass

from ...core.errors import BadInput, Refused
from ...core.numbers import show
from ...core.table import QUIET, Table
from .figure import STATS, STEP, Figure, Stat, step_name

MOST_DAMAGE = 20


@dataclass(frozen=True)
class ChartRow:
    """Each step's price for figures that cost `lowest` to `highest`. The last has no highest."""

    lowest: int
    highest: int | None
    hit_points: int
    defense: int
    attack: int
    damage: int

    @property
    def label(self) -> str:
        """`11–20`."""
        return f"{self.lowest}–{self.highest}" if self.highest else f"{self.lowest} and up"


CHART = (
    ChartRow(1, 10, 1, 1, 1, 2),
    ChartRow(11, 20, 1, 1, 2, 2),
    ChartRow(21, 35, 2, 2, 2, 3),
    ChartRow(36, None, 2, 3, 3, 4),
)
"""The chart, cheapest row first."""


def chart_row(cost: int) -> ChartRow:
    """The row for a figure of this cost."""
    return next(row for row in CHART if row.highest is None or cost <= row.highest)


def check_stat(stat: str) -> None:
    """Refuse what is not on the chart."""
    if stat == "force":
        raise Refused("Force points cannot be bought.", "minis.force")
    if stat not in STATS:
        raise BadInput(f"The chart has {', '.join(STATS)}, but not “{stat}”.")


def doubled_for(figure: Figure) -> str:
    """Why a figure pays double, or nothing if it does not."""
    if figure.droid:
        return "Droid"
    return "Mounted Weapon" if figure.mounted_weapon else ""


def price(figure: Figure, stat: Stat, *, table: Table = QUIET) -> int:
    """What one step costs this figure, in points or in XP, whether or not it may buy it.

    >>> walker = Figure("Walker", 24, 60, 15, 6, 20, mounted_weapon=True)
    >>> price(walker, "defense")
    4
    """
    check_stat(stat)
    row = chart_row(figure.cost)
    working = f"cost {show(figure.cost)}, in row {row.label}"
    plain: int = table.step("minis.chart", step_name(stat), working, getattr(row, stat))
    if reason := doubled_for(figure):
        return table.step("minis.double-price", f"{reason} pays double", f"2 × {plain}", 2 * plain)
    return plain


def check_damage_cap(figure: Figure, stat: Stat) -> None:
    """Refuse a step that takes Damage too high."""
    if stat == "damage" and figure.damage + STEP[stat] > MOST_DAMAGE:
        raise Refused(f"Damage cannot be raised above {MOST_DAMAGE}.", "minis.damage-cap")
