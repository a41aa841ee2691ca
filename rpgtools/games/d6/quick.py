"""One upgrade, priced and rolled with no sheet."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction

from ...core.errors import BadInput, TooLarge
from ...core.house import DEFAULTS, House
from ...core.numbers import Number
from ...core.table import QUIET, Table
from .code import Code, as_code
from .prices import price
from .quotes import Quote, quote
from .session import roll_for
from .sheet import KIND_NAMES, Attempt, Item, Kind, Path, Rank, Sheet, Trait, Vital, kind_title
from .vitals import HEALTH_CAP, VitalQuote, quote_vital, roll_vital

MOST_BENEATH = 200

_ENDLESS_CP = Fraction(10**15)


@dataclass(frozen=True)
class Quick:
    """An upgrade described by the few numbers that its rule uses. Codes can be text.

    Attributes:
        code: The item's present code.
        attribute: The code of the attribute or Force attribute that it is under.
        maximum: That attribute's species maximum.
        rank: The Force rank, for a Force attribute or power.
        specializations: The codes of a skill's specializations.
        advanced: For a specialization of an advanced skill, that skill's code.
        own_price: The GM's price for the advanced skill.
        powers: How many powers are directly beneath a power.
        deeper_powers: How many more are beneath those.

    >>> Quick("skill", "5D+2", attribute="3D+1", specializations=["7D"]).quote()
    Skill 5D+2: 5½ CP, 16.2%
    """

    kind: Kind
    code: Code | str
    _: KW_ONLY
    attribute: Code | str = "3D"
    maximum: Code | str = "4D"
    rank: Rank = "Initiate"
    specializations: Sequence[Code | str] = ()
    advanced: Code | str | None = None
    own_price: Number | None = None
    powers: int = 0
    deeper_powers: int = 0

    def _above(self, code: Code) -> list[tuple[Kind, Code]]:
        if self.kind in ("attribute", "force-attribute"):
            return []
        if self.kind == "power":
            return [("force-attribute", as_code(self.attribute))]
        above: list[tuple[Kind, Code]] = [("attribute", as_code(self.attribute))]
        if self.kind == "specialization" and self.advanced is not None:
            above.append(("advanced", as_code(self.advanced)))
        elif self.kind == "specialization":
            above.append(("skill", code))
        return above

    def _beneath(self, code: Code) -> tuple[Item, ...]:
        if max(len(self.specializations), self.powers + self.deeper_powers) > MOST_BENEATH:
            raise TooLarge(f"A quick price takes {MOST_BENEATH} specializations or powers at most.")
        if min(self.powers, self.deeper_powers) < 0:
            raise BadInput("A number of powers cannot be below 0.")
        if self.kind == "skill":
            codes = enumerate(map(as_code, self.specializations), start=1)
            return tuple(Item(f"Specialization {n}", "specialization", its) for n, its in codes)
        if self.kind != "power":
            return ()
        if self.deeper_powers and not self.powers:
            raise BadInput("Powers can only be further down if at least one is directly beneath.")
        deeper = tuple(
            Item(f"Deeper power {n + 1}", "power", code) for n in range(self.deeper_powers)
        )
        return tuple(
            Item(f"Power {n + 1}", "power", code, () if n else deeper) for n in range(self.powers)
        )

    def _sketch(self) -> tuple[Sheet, Path]:
        """The least sheet that holds this upgrade, and the item's path on it."""
        if self.kind not in KIND_NAMES:
            raise BadInput(f"“{self.kind}” is not one of: {', '.join(KIND_NAMES)}.")
        code = as_code(self.code)
        line = [*self._above(code), (self.kind, code)]
        own_price = None if self.own_price is None else Fraction(self.own_price)
        items, path = self._beneath(code), Path()
        for kind, its_code in reversed(line):
            name = kind_title(kind)
            items = (Item(name, kind, its_code, items, own_price if kind == "advanced" else None),)
            path = (name, *path)
        maximums = {path[0]: as_code(self.maximum)}
        return Sheet("", items, _ENDLESS_CP, maximums=maximums, rank=self.rank), path

    def quote(self, *, house: House = DEFAULTS, table: Table = QUIET) -> Quote:
        """The price, dice and chance."""
        return quote(*self._sketch(), house=house, table=table)

    def roll(self, *, house: House = DEFAULTS, table: Table = QUIET) -> Attempt:
        """Roll for it, as a character with just the price in hand."""
        sheet, path = self._sketch()
        quoted = quote(sheet, path, house=house)
        if quoted.refusal:
            raise quoted.refusal
        cost = price(sheet, path, house=house, table=table)
        return replace(roll_for(replace(sheet, cp=cost), path, cost, house, table), lifted=())


@dataclass(frozen=True)
class QuickVital:
    """Health or Initiative with no sheet: the score now, and the Strength or Perception rolled."""

    vital: Vital
    score: int
    attribute: Code | str
    _: KW_ONLY
    cap: int = HEALTH_CAP

    def _sketch(self) -> Sheet:
        items = tuple(
            Item(name, "attribute", as_code(self.attribute)) for name in ("Strength", "Perception")
        )
        traits = (Trait("", health_cap=self.cap - HEALTH_CAP),)
        return Sheet(
            "", items, _ENDLESS_CP, health=self.score, initiative=self.score, traits=traits
        )

    def quote(self, *, house: House = DEFAULTS, table: Table = QUIET) -> VitalQuote:
        """The price and odds."""
        return quote_vital(self._sketch(), self.vital, house=house, table=table)

    def roll(self, *, house: House = DEFAULTS, table: Table = QUIET) -> Attempt:
        """Roll for it, as a character with just the price in hand."""
        quoted = self.quote(house=house, table=table)
        if quoted.refusal:
            raise quoted.refusal
        return roll_vital(
            replace(self._sketch(), cp=quoted.price), self.vital, quoted.price, house, table
        )
