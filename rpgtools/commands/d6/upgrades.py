"""An upgrade session: its attempts, what is bought at the GM's price, and its close."""

from dataclasses import KW_ONLY, dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import Refused
from ...core.numbers import Number, show
from ...games.d6 import (
    Attempt,
    Code,
    GameMaster,
    Item,
    Kind,
    Quick,
    QuickVital,
    Result,
    Sheet,
    Target,
    Vital,
    attempt,
    attempt_vital,
    close_session,
    credit,
    learn,
    quote,
    quote_vital,
)
from ...games.d6.closing import stipend
from ...games.d6.code import as_code
from ...games.d6.sheet import kind_title
from ...games.d6.tree import find, resolve
from ...reading.text import folded
from ..command import Command
from ..naming import checked_name
from ..overriding import with_reason
from .limits import check_price, check_score

UNNAMED_GM = "The GM"


def _headline(made: Attempt) -> str:
    if made.outcome == "failed":
        return "Failed"
    return f"Added at {made.after}" if made.outcome == "added" else f"Raised to {made.after}"


def _record(action: Action, result: Result, reason: str = "") -> None:
    action.save(result.sheet)
    summary = f"{result.sheet.name}: {result.attempt}".removesuffix(".")
    action.report(with_reason(summary, reason), _headline(result.attempt))


@dataclass(frozen=True)
class RollUpgrade(Command):
    """Pay for one pip of one item, and roll for it. The first attempt opens a session.

    Real dice go in this order: the player's, the GM's with the exploding die first, then that
    die's extra rolls.

    Attributes:
        item: Its name, or its path. A path can end in a skill or specialization to buy.
        price: The GM's ruling, in place of the usual price.
    """

    sheet: Ref[Sheet]
    item: Target
    _: KW_ONLY
    price: Number | None = None
    reason: str = ""

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        if not find(sheet, self.item):
            checked_name(resolve(sheet, self.item)[-1])
        if self.price is not None:
            check_price(self.price)
        result = attempt(
            sheet,
            self.item,
            at_price=self.price,
            house=action.house,
            table=action.table,
        )
        _record(action, result, self.reason)

    def describe(self, campaign: Contents) -> str:
        sheet = campaign.load(self.sheet)
        quoted = quote(sheet, self.item, house=campaign.house)
        price = quoted.price if self.price is None else self.price
        step = f"{quoted.name} {quoted.code} to {quoted.new_code}"
        return f"{sheet.name}: {step}, for {show(price)} CP"


@dataclass(frozen=True)
class RollVital(Command):
    """Pay for `"health"` or `"initiative"`, and roll for it."""

    sheet: Ref[Sheet]
    vital: Vital

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        _record(action, attempt_vital(sheet, self.vital, house=action.house, table=action.table))

    def describe(self, campaign: Contents) -> str:
        sheet = campaign.load(self.sheet)
        quoted = quote_vital(sheet, self.vital, house=campaign.house)
        return f"{sheet.name}: {self.vital.title()} {quoted.score}, for {show(quoted.price)} CP"


@dataclass(frozen=True)
class Learn(Command):
    """Add an advanced skill, Force power or Force attribute, for the CP that the GM rules.

    `under` is `()` for a Force attribute.
    """

    sheet: Ref[Sheet]
    under: Target
    name: str
    kind: Kind
    code: Code | str
    price: Number

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        item = Item(checked_name(self.name), self.kind, as_code(self.code))
        _record(action, learn(sheet, self.under, item, self.price, table=action.table))


@dataclass(frozen=True)
class RollQuick(Command):
    """Roll for an upgrade that is on no sheet. It goes in the journal, and changes nothing else."""

    upgrade: Quick | QuickVital

    def run(self, action: Action) -> None:
        if isinstance(self.upgrade, QuickVital):
            check_score(self.upgrade.vital, self.upgrade.score)
        made = self.upgrade.roll(house=action.house, table=action.table)
        summary = f"{made.story}: {show(made.price)} CP paid"
        if made.refund:
            summary += f", {show(made.refund)} back"
        action.report(summary, _headline(made))

    def describe(self, campaign: Contents) -> str:
        upgrade = self.upgrade
        if isinstance(upgrade, QuickVital):
            return f"{upgrade.vital.title()} {upgrade.score}, with no sheet"
        code = as_code(upgrade.code)
        return f"{kind_title(upgrade.kind)} {code} to {code + 1}, with no sheet"


@dataclass(frozen=True)
class CloseSession(Command):
    """Round a character's CP up, lift the session's locks, and credit the GM's stipend.

    `gm` is the name of who presided. A new name opens a new account.
    """

    sheet: Ref[Sheet]
    gm: str = UNNAMED_GM

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        if not sheet.session:
            raise Refused(f"{sheet.name} has no open session.", "d6.rounding")
        gm = self._presiding(action.campaign) if stipend(sheet.session) else None
        closed = close_session(sheet, gm=gm.name if gm else "", table=action.table)
        action.save(closed.sheet)
        summary = f"Closed {sheet.name}'s session"
        if gm:
            action.save(credit(gm, closed))
            summary += f". {gm.name} earns {closed.stipend} CP"
        action.report(summary, f"{show(closed.sheet.cp)} CP left")

    def _presiding(self, campaign: Contents) -> GameMaster:
        name = checked_name(self.gm)
        known = [gm for gm in campaign.all(GameMaster) if folded(gm.name) == folded(name)]
        exact = [gm for gm in known if gm.name == name]
        return next(iter(exact or known), GameMaster(name))
