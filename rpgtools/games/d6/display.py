"""How sheets, quotes and results look in a notebook."""

from ...core.markup import Content, grid, tag
from ...core.numbers import percent, show, signed
from ...core.shown import display
from .closing import Closed, summary
from .quotes import PriceList
from .record import Record
from .session import Result
from .sheet import Path, Sheet


def _indented(path: Path) -> str:
    return "\N{EM SPACE}" * (len(path) - 1) + path[-1]


@display.register(Sheet)
def _sheet(sheet: Sheet) -> Content:
    rows: list[tuple[str, Content]] = [
        (_indented(path), str(item.code)) for path, item in sheet.walk()
    ]
    if sheet.health is not None:
        rows.append(("Health", sheet.health))
    if sheet.initiative is not None:
        rows.append(("Initiative", sheet.initiative))
    facts = ", ".join(filter(None, [sheet.species, sheet.rank, f"{show(sheet.cp)} CP"]))
    return [tag("p", tag("b", sheet.name), f": {facts}"), grid((), rows)]


@display.register(PriceList)
def _price_list(quotes: PriceList) -> Content:
    rows = [
        (_indented(one.path), str(one.code), one.price, percent(one.chance), str(one.refusal or ""))
        for one in quotes
    ]
    return grid(("Item", "Code", "CP", "Chance", "In the way"), rows)


@display.register(Result)
def _result(result: Result) -> Content:
    return tag("p", str(result.attempt))


@display.register(Closed)
def _closed(closed: Closed) -> Content:
    return tag("pre", summary(closed.sheet))


@display.register(Record)
def _record(record: Record) -> Content:
    rows = [(line.what, signed(line.amount), line.balance) for line in record.ledger]
    return grid(("What", "CP", "Balance"), rows)
