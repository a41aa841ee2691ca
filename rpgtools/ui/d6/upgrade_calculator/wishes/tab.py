"""The Wishes tab: the list's odds and its Run button, then its lines, then the last run."""

from functools import partial

from .....commands import ref
from .....commands.d6 import AddWish, MoveWish, RemoveWish, RunWishes, SetWishes, wishes_of
from .....commands.d6.wishes import run_refusal
from .....core.charts import distribution_chart
from .....core.errors import TooLarge
from .....core.house import House
from .....core.markup import Content, tag
from .....core.numbers import Number, about, counted, percent, show
from .....games.d6 import Sheet
from .....games.d6.session import MOST_ATTEMPTS
from .....games.d6.wishes import Outlook, Wish, WishList, outlook, without_lockouts
from .....games.d6.wishes.lists import distinct_names
from .....games.d6.wishes.odds import LineOdds
from .....games.d6.wishes.order import lockouts
from .....games.d6.wishes.running import obstacle
from .....games.d6.wishes.terms import terms_of
from ....kit import Page
from ..fields import show_assumptions
from ..sessions import closed_summary
from .result import draw_run
from .writing import keep_dialog, ways_to_add


def _outlook(sheet: Sheet, wishes: tuple[Wish, ...], keep: Number, house: House) -> Outlook | str:
    """A list's odds, or why it has none."""
    try:
        return outlook(sheet, wishes, keep=keep, house=house)
    except TooLarge as error:
        return str(error)


def draw_wishes(ui: Page, sheet: Sheet) -> None:
    """Draw the tab. A run's result comes first, until something else changes."""
    listed = wishes_of(ui.campaign, sheet)
    run = listed.last_run
    just_run = bool(run and listed.revision == sheet.revision and sheet.cp == run.cp)
    if run and just_run:
        with ui.card("How it went", key="run"):
            draw_run(ui, sheet, run)
    with ui.card(key="list"):
        if listed.wishes:
            _draw_list(ui, sheet, listed)
        else:
            ui.add(tag("h2", f"What does {sheet.name} want to raise?"))
            then = "roll it all with one tap" if ui.for_gm else "have the GM roll it all"
            ui.hint(
                f"List it in order, see the odds for the {show(sheet.cp)} CP in hand, and {then}."
            )
            with ui.row():
                ways_to_add(ui, sheet, listed)
    if run and not just_run:
        with ui.card(key="run"):
            if ui.fold(f"The last run: {len(run.risen)} of {len(run.lines)} raised"):
                draw_run(ui, sheet, run)
    show_assumptions(ui, sheet)
    closed_summary(ui, sheet)


def _draw_list(ui: Page, sheet: Sheet, listed: WishList) -> None:
    odds = ui.cached(_outlook, sheet, listed.wishes, listed.keep, ui.house)
    refusal = run_refusal(sheet, listed, ui.house)
    with ui.box("div.d6-lead"):
        if isinstance(odds, str):
            ui.note(odds, "warn")
        else:
            _show_outlook(ui, sheet, odds)
        # From a seat it is a request, whose title holds the list as it was seen.
        run = RunWishes(ref(sheet), ref(listed) if ui.for_gm else None)
        ui.do("Run", run, look="primary", name="Run the list", refusal=refusal)
    _warn_of_lockouts(ui, sheet, listed)
    with ui.box("div.d6-wishes"):
        for at, name in enumerate(distinct_names(listed.wishes)):
            _line(ui, sheet, listed, at, name, None if isinstance(odds, str) else odds.lines[at])
    with ui.row():
        floor = f"Keep {show(listed.keep)} CP"
        ui.dialog(floor, partial(keep_dialog, ui, sheet, listed), name="CP to keep")
        ways_to_add(ui, sheet, listed)
        ui.do("Clear", SetWishes(ref(sheet), ()), name="Clear the list", look="quiet")
    if isinstance(odds, Outlook) and not refusal and ui.fold("The chances of the CP left"):
        ui.add(distribution_chart({"CP left": odds.cp_left}, "CP left"))
        ui.hint("Every chance here is exact. The CP are before the session's closing round-up.")


def _show_outlook(ui: Page, sheet: Sheet, odds: Outlook) -> None:
    low, high = odds.cp_left.percentile(10), odds.cp_left.percentile(90)
    likely = f"likely {show(low)}" if low == high else f"likely {show(low)} to {show(high)}"
    ui.stats(
        ("Will rise", about(odds.mean_risen), f"of {len(odds.lines)}, on average"),
        (f"Left of {show(sheet.cp)} CP", about(odds.cp_left.mean), likely),
    )


def _warn_of_lockouts(ui: Page, sheet: Sheet, listed: WishList) -> None:
    found = lockouts(sheet, listed.wishes, house=ui.house)
    if not found:
        return
    blockers: dict[Wish, list[str]] = {}
    for one in found:
        blockers.setdefault(one.locked, []).append(one.first.name)
    said = [
        f"If {' or '.join(names)} rises first, {locked.name} is locked out."
        for locked, names in blockers.items()
    ]
    order = without_lockouts(sheet, listed.wishes, house=ui.house)
    odds = ui.cached(_outlook, sheet, order, listed.keep, ui.house)
    offer = f"This order locks nothing out: {', '.join(distinct_names(order))}."
    if isinstance(odds, Outlook):
        offer += f" It raises {about(odds.mean_risen)} on average."
    with ui.box("div.note.warn.remarks"):
        ui.add(tag("p", tag("b", " ".join(said)), " ", offer))
        ui.do("Use that order", SetWishes(ref(sheet), order))


def _detail(ui: Page, sheet: Sheet, listed: WishList, wish: Wish, odds: LineOdds | None) -> Content:
    terms = terms_of(sheet, wish, ui.house)
    if terms.lock:
        return terms.lock
    attempts = counted(terms.attempts, "attempt")
    facts = [f"{show(terms.price)} CP", f"{attempts} at {percent(terms.chance)}"]
    if reason := obstacle(sheet, wish, listed.keep, ui.house):
        facts.append(reason)
    elif odds:
        risks = {"lifted from above": odds.lifted, "locked": odds.locked, "too few CP": odds.short}
        if odds.lifted and odds.locked <= odds.lifted:
            del risks["locked"]  # only by rising, which is no loss
        facts += [f"{words} {percent(chance)}" for words, chance in risks.items() if chance]
    return " · ".join(facts)


def _line(
    ui: Page, sheet: Sheet, listed: WishList, at: int, name: str, odds: LineOdds | None
) -> None:
    wish = listed.wishes[at]
    now = terms_of(sheet, wish, ui.house).now
    title = [tag("span.d6-place", at + 1), " ", name, " ", tag("span.code", now)]
    with ui.item(title, _detail(ui, sheet, listed, wish, odds), key=name):
        if odds:
            ui.add(tag("b.d6-chance", percent(odds.rises), title="The chance that it rises"))
        with ui.menu("⋯", name=f"Change {name}"):
            for attempts in range(1, MOST_ATTEMPTS + 1):
                label = counted(attempts, "attempt")
                ui.do(
                    label,
                    AddWish(ref(sheet), wish.item, attempts),
                    name=f"{label} at {name}",
                    pressed=attempts == wish.attempts,
                )
            if at > 0:
                ui.do("Move up", MoveWish(ref(sheet), wish.item, at), name=f"Move up {name}")
            if at + 1 < len(listed.wishes):
                down = MoveWish(ref(sheet), wish.item, at + 2)
                ui.do("Move down", down, name=f"Move down {name}")
            ui.do("Remove", RemoveWish(ref(sheet), wish.item), name=f"Remove {name}", look="danger")
