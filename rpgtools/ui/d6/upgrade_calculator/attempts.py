"""One attempt on screen: its terms beforehand, and the button that rolls it."""

from collections.abc import Sequence

from ....commands import ref
from ....commands.d6 import AddWish, RollUpgrade, RollVital
from ....commands.d6.limits import MOST_CP
from ....core.charts import line_chart
from ....core.markup import Content, tag
from ....core.numbers import Number, about, percent, show
from ....core.working import Rolled, Step, dice_html, steps_html
from ....games.d6 import (
    Attempt,
    Quote,
    Sheet,
    VitalQuote,
    quote,
    quote_vital,
)
from ....games.d6.quotes import chances_ahead, worked
from ....games.d6.record import by_side
from ....games.d6.sheet import Path, Vital
from ....games.d6.tree import listed
from ...kit import Page, chance_stat, show_odds


def roll_labels(ui: Page, name: str) -> tuple[str, str]:
    """An attempt's button, as written and as spoken. On a seat, Roll is for using a skill."""
    if ui.for_gm:
        return "Roll", f"Roll for {name}"
    return "Raise", f"Raise {name}"


def roll_button(
    ui: Page,
    sheet: Sheet,
    quoted: Quote,
    *,
    name: str = "",
    look: str = "primary",
    at_price: Number | None = None,
    reason: str = "",
) -> None:
    """The button that pays for one item's attempt, on the sheet as shown, and rolls it.

    `name` is the item's spoken name, where the button could be taken for another item's.
    """
    label, spoken = roll_labels(ui, name)
    if quoted.automatic:
        label, spoken = "Buy", f"Buy {name}"
    ui.do(
        label,
        RollUpgrade(ref(sheet), quoted.path, price=at_price, reason=reason),
        name=spoken if name else "",
        look=look,
        refusal=quoted.refusal if at_price is None else quoted.lock,
    )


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


def show_working(ui: Page, quoted: Quote, steps: Sequence[Step]) -> None:
    """How a quote was reached, and how its chance falls as the code climbs."""
    ui.add(steps_html(steps))
    if not quoted.automatic:
        ui.hint(
            "It succeeds if the player's total is at most the GM's: "
            f"a chance of exactly {quoted.chance}. Counting the refund, the attempt costs "
            f"{about(quoted.average_cost, 2)} CP on average."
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
    quoted, steps = worked(quote, sheet, path, house=ui.house)
    show_terms(ui, quoted)
    gain = f"{quoted.name} would rise one pip, from {quoted.code} to {quoted.new_code}."
    if quoted.lifts:
        gain += f" So would {listed(quoted.lifts)}."
    ui.add(tag("p", gain))
    at_price, reason = None, ""
    if ui.for_gm and not quoted.lock and ui.check("Overrule the price"):
        with ui.row():
            at_price = ui.exact("Price in CP", quoted.price, low=1, high=MOST_CP)
            reason = ui.text("Reason", required=True, hint="This goes in the journal")
    with ui.row():
        roll_button(ui, sheet, quoted, at_price=at_price, reason=reason)
        ui.do("Add to the wish list", AddWish(ref(sheet), path), checked=False)
    show_working(ui, quoted, steps)


def show_vital(ui: Page, quoted: VitalQuote) -> None:
    """The price of Health or Initiative, and the odds of the score afterward."""
    figures = [("Price", f"{show(quoted.price)} CP"), ("Roll", str(quoted.roll))]
    chance = [chance_stat("Chance", quoted.chance)] if quoted.vital == "initiative" else []
    show_odds(ui, quoted.odds, f"new {quoted.vital.title()}", *figures, *chance)


def vital_dialog(ui: Page, sheet: Sheet, vital: Vital) -> None:
    """Everything about raising Health or Initiative."""
    quoted, steps = worked(quote_vital, sheet, vital, house=ui.house)
    show_vital(ui, quoted)
    with ui.row():
        label, _ = roll_labels(ui, vital)
        ui.do(label, RollVital(ref(sheet), vital), look="primary", refusal=quoted.refusal)
        ui.do("Add to the wish list", AddWish(ref(sheet), vital))
    ui.add(steps_html(steps))


def attempt_html(made: Attempt, rolls: Sequence[Rolled], small_print: str = "") -> Content:
    """An attempt that has been made, with its faces."""
    lifted = f" Up one pip with it: {listed(made.lifted)}." if made.lifted else None
    return tag(
        "div.d6-attempt.bad" if made.outcome == "failed" else "div.d6-attempt.good",
        tag("p", str(made), lifted),
        dice_html(by_side(rolls)),
        small_print and tag("small", small_print),
    )
