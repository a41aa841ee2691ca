"""All that there is to know about an upgrade before it is tried."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from ...core.errors import BadInput, Refused
from ...core.house import DEFAULTS, House
from ...core.numbers import percent, show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...core.working import Step
from ...reading.text import folded
from .code import Code
from .opposed import gm_code, is_automatic, opposed_chance, player_code
from .prices import price, refund
from .session import attempts_left, lock, shortfall
from .sheet import Kind, Path, Sheet
from .tree import Target, find, lineage, path_of, resolve, would_raise

T = TypeVar("T")


@dataclass(frozen=True)
class Quote(Shown):
    """What an attempt at one item would be.

    Attributes:
        code: The present code.
        refund: What comes back if it fails.
        player: What the player rolls.
        gm: What the GM rolls.
        automatic: Whether the house waives the roll.
        lifts: What would rise with it.
        on_sheet: False for a skill or specialization that has never been bought.
        lock: What stands in the way, whatever the CP.
        refusal: The lock, or else the lack of CP.
    """

    path: Path
    kind: Kind
    code: Code
    price: Fraction
    refund: Fraction
    chance: Fraction
    player: Code
    gm: Code
    automatic: bool
    lifts: tuple[Path, ...]
    attempts_left: int
    on_sheet: bool
    lock: Refused | None
    refusal: Refused | None

    @property
    def name(self) -> str:
        """The item's own name."""
        return self.path[-1]

    @property
    def new_code(self) -> Code:
        """The code after a gain."""
        return self.code + 1

    @property
    def average_cost(self) -> Fraction:
        """The mean CP that this one attempt uses up, refund counted."""
        return self.price - (1 - self.chance) * self.refund

    def __repr__(self) -> str:
        refused = f" ({self.refusal})" if self.refusal else ""
        return f"{self.name} {self.code}: {show(self.price)} CP, {percent(self.chance)}{refused}"


class PriceList(tuple[Quote, ...], Shown):
    """Quotes in the order of the sheet. A notebook shows them as a table."""

    def __repr__(self) -> str:
        return "\n".join("  " * (len(one.path) - 1) + repr(one) for one in self)


def quote(sheet: Sheet, item: Target, *, house: House = DEFAULTS, table: Table = QUIET) -> Quote:
    """The price, dice, chance and locks of one upgrade.

    A path can end in a skill or specialization that the sheet lacks.

    >>> from rpgtools.games.d6 import new_sheet
    >>> quote(new_sheet("Tace", {"Dexterity": "3D+1"}, cp=5), ("Dexterity", "Dodge"))
    Dodge 3D+1: 1½ CP, 68.6%
    """
    line = lineage(sheet, item)
    path = path_of(line)
    cost = price(sheet, path, house=house, table=table)
    player, gm = player_code(sheet, path, table=table), gm_code(sheet, path, table=table)
    locked = lock(sheet, path, house=house)
    return Quote(
        path,
        line[-1].kind,
        line[-1].code,
        price=cost,
        refund=refund(cost, house=house),
        chance=opposed_chance(player, gm, house=house),
        player=player,
        gm=gm,
        automatic=is_automatic(player, house),
        lifts=would_raise(sheet, path, house=house)[1:],
        attempts_left=attempts_left(sheet, path),
        on_sheet=find(sheet, path) is not None,
        lock=locked,
        refusal=locked or shortfall(sheet, path[-1], cost),
    )


def worked(quoting: Callable[..., T], *arguments: object, house: House) -> tuple[T, list[Step]]:
    """What a function such as `quote` gives for these arguments, with the steps of its working."""
    table = Table()
    return quoting(*arguments, house=house, table=table), table.steps


def quote_new(sheet: Sheet, under: Path, *, house: House = DEFAULTS) -> Quote:
    """The quote for any new skill under an attribute, or any new specialization under a skill."""
    name = "A new skill" if len(under) == 1 else "A new specialization"
    while find(sheet, (*under, name)):
        name += " "  # a sheet could have an item of that very name
    return quote(sheet, (*under, name), house=house)


def tried_in_vain(sheet: Sheet) -> list[Path]:
    """What has been attempted this session and is still not on the sheet."""
    tried: dict[str, Path] = {}
    for line in sheet.session.log if sheet.session else ():
        if (
            line.outcome == "failed"
            and line.kind in ("skill", "specialization")
            and not find(sheet, line.path)
        ):
            with suppress(BadInput):  # the GM has since deleted its attribute
                tried.setdefault(folded(str(line.path)), resolve(sheet, line.path))
    return list(tried.values())


def price_list(sheet: Sheet, *, also: Iterable[Path] = (), house: House = DEFAULTS) -> PriceList:
    """A quote for every item on the sheet, then for the paths in `also`."""
    paths = [path for path, _ in sheet.walk()]
    return PriceList(quote(sheet, path, house=house) for path in [*paths, *also])


def chances_ahead(quoted: Quote, *, house: House = DEFAULTS) -> dict[Code, Fraction]:
    """The chance of this upgrade and the next five dice's worth, by the code that is rolled."""
    codes = [quoted.player + pips for pips in range(16)]
    return {code: opposed_chance(code, quoted.gm, house=house) for code in codes}
