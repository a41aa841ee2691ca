"""One attempt on screen: its terms beforehand, and the button that rolls it."""

from ....campaign import Action
from ....core.charts import line_chart
from ....core.markup import tag
from ....core.numbers import Number, about, percent, show
from ....core.table import Table
from ....core.working import steps_html
from ....games.d6 import (
    Attempt,
    Quote,
    Result,
    Sheet,
    VitalQuote,
    attempt,
    attempt_vital,
    quote,
    quote_vital,
)
from ....games.d6.quotes import chances_ahead
from ....games.d6.sheet import Path, Vital
from ....games.d6.tree import listed
from ...kit import Page, chance_stat, reason_field, show_odds
from .fields import MOST_CP


def headline(made: Attempt) -> str:
    """An attempt's result in a few words."""
    return (
        "Failed"
        if made.outcome == "failed"
        else f"{'Added at' if made.outcome == 'added' else 'Raised to'} {made.after}"
    )


def record(action: Action, result: Result, reason: str = "") -> None:
    """Save an attempt's sheet and say what happened."""
    action.save(result.sheet)
    action.report(
        f"{result.sheet.name}: {str(result.attempt).removesuffix('.')}{reason}",
        headline(result.attempt),
    )


def roll_button(
    ui: Page,
    sheet: Sheet,
    quoted: Quote,
    *,
    name: str = "",
    at_price: Number | None = None,
    reason: str = "",
) -> None:
    """The button that pays for an attempt and rolls it. In a list it needs the item's spoken `name`."""

    def roll(action: Action) -> None:
        record(
            action,
            attempt(sheet, quoted.path, at_price=at_price, house=ui.house, table=action.table),
            reason,
        )

    label = "Buy" if quoted.automatic else "Roll"
    spoken = name and (f"Buy {name}" if quoted.automatic else f"Roll for {name}")
    refusal = quoted.refusal if at_price is None else quoted.lock
    ui.action(label, roll, name=spoken, look="" if name else "primary", refusal=refusal)


def vital_button(ui: Page, sheet: Sheet, quoted: VitalQuote, *, name: str = "") -> None:
    """The button that pays for Health or Initiative and rolls it."""

    def roll(action: Action) -> None:
        record(action, attempt_vital(sheet, quoted.vital, house=ui.house, table=action.table))

    ui.action("Roll", roll, name=name, look="" if name else "primary", refusal=quoted.refusal)


def show_terms(ui: Page, quoted: Quote) -> None:
    """An upgrade's price, chance and dice."""
    price = ("Price", f"{show(quoted.price)} CP")
    if quoted.automatic:
        ui.stats(price, ("Chance", "Certain", f"{quoted.new_code} needs no roll"))
        return
    ui.stats(
        (*price, f"{show(quoted.refund)} back if it fails"),
        ("Chance", percent(quoted.chance), f"{quoted.player} against {quoted.gm}"),
    )


def show_working(ui: Page, quoted: Quote, table: Table) -> None:
    """How a quote was reached, and how its chance falls as the code climbs."""
    ui.add(steps_html(table.steps))
    if not quoted.automatic:
        ui.hint(
            f"It succeeds if the player's total is at most the GM's: a chance of exactly {quoted.chance}. "
            f"Counting the refund, the attempt costs {about(quoted.average_cost, 2)} CP on average."
        )
    ahead = chances_ahead(quoted, house=ui.house)
    chart = line_chart(
        {"Chance": list(enumerate(ahead.values()))},
        f"Chance of each upgrade from here, by the code rolled against {quoted.gm}",
        x_label=lambda at: str(list(ahead)[int(at)]),
        y_label=percent,
    )
    ui.add(chart)


def item_dialog(ui: Page, sheet: Sheet, path: Path) -> None:
    """Everything about one item's upgrade."""
    table = Table()
    quoted = quote(sheet, path, house=ui.house, table=table)
    show_terms(ui, quoted)
    lifts = f" So would {listed(quoted.lifts)}." if quoted.lifts else ""
    ui.add(
        tag(
            "p",
            f"{quoted.name} would rise one pip, from {quoted.code} to {quoted.new_code}.{lifts}",
        )
    )
    at_price, reason = None, ""
    if not quoted.lock and ui.check("Overrule the price"):
        with ui.row():
            at_price = ui.exact("Price in CP", quoted.price, low=1, high=MOST_CP)
            reason = reason_field(ui, required=True)
    roll_button(ui, sheet, quoted, at_price=at_price, reason=reason)
    show_working(ui, quoted, table)


def show_vital(ui: Page, quoted: VitalQuote) -> None:
    """The price of Health or Initiative, and the odds of the score afterward."""
    gain = [chance_stat("Chance", quoted.chance)] if quoted.vital == "initiative" else []
    price = ("Price", f"{show(quoted.price)} CP")
    show_odds(
        ui, quoted.odds, f"new {quoted.vital.title()}", price, ("Roll", str(quoted.roll)), *gain
    )


def vital_dialog(ui: Page, sheet: Sheet, vital: Vital) -> None:
    """Everything about raising Health or Initiative."""
    table = Table()
    quoted = quote_vital(sheet, vital, house=ui.house, table=table)
    show_vital(ui, quoted)
    vital_button(ui, sheet, quoted)
    ui.add(steps_html(table.steps))
