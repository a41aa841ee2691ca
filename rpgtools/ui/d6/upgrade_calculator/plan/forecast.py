"""The forecast for one item: its CP and sessions, and where the climb stops being worth it."""

from .....commands import ref
from .....commands.d6 import SetGoal
from .....commands.d6.goals import goals_of
from .....core.charts import line_chart
from .....core.house import House
from .....core.markup import grid
from .....core.numbers import Number, about, counted, percent, show
from .....games.d6 import Sheet
from .....games.d6.planner import Forecast, Goal, Spread, forecast
from .....games.d6.planner.pips import between_sessions
from ....kit import Page
from .fields import average, goal_fields


def _forecast(sheet: Sheet, goal: Goal, house: House) -> Forecast:
    return forecast(sheet, goal.path, goal.target, house=house)


def draw_forecast(ui: Page, sheet: Sheet) -> None:
    """Draw the view."""
    climb = None
    with ui.card("Forecast", "d6.opposed-roll"):
        with ui.row():
            if goal := goal_fields(ui, sheet):
                saved = "It is a goal." if goal in goals_of(ui.campaign, sheet).goals else None
                ui.do("Make it a goal", SetGoal(ref(sheet), goal.path, goal.target), refusal=saved)
        if goal:
            climb = ui.cached(_forecast, between_sessions(sheet), goal, ui.house)
            ui.note(_verdict(climb), "warn" if climb.first_long_shot else "good")
    if not climb:
        return
    with ui.columns():
        with ui.card("CP", "d6.refund"):
            _show_spread(ui, climb.cp, "CP total")
            if enough := climb.cp.at_most(sheet.cp):
                ui.hint(
                    f"Chance that it costs no more than the {show(sheet.cp)} CP in hand: "
                    f"{percent(enough)}."
                )
        with ui.card("Sessions", "d6.retries"):
            _show_spread(ui, climb.sessions, "number of sessions")
            ui.hint("Each session allows three attempts, and one pip at most.")
    with ui.card("Pip by pip"):
        _show_pips(ui, climb)
        ui.copy("Copy the forecast", _as_text(sheet, climb))
        if ui.fold("How exact is this?"):
            _show_method(ui, climb)


def _verdict(climb: Forecast) -> str:
    name = climb.path[-1]
    if pip := climb.first_long_shot:
        where = f"The climb stops being worth it at {pip.code}"
        if pip is climb.pips[0]:
            where = "It is already a long shot"
        verdict = (
            f"{where}: a whole session's attempts at {pip.code + 1} succeed only "
            f"{percent(pip.session_chance)} of the time, and that pip averages "
            f"{average(pip.mean_cp)} CP."
        )
    else:
        verdict = (
            f"Worth it all the way to {climb.target}: "
            "a session is more likely to gain each pip than to miss it."
        )
    if shortcut := climb.shortcut:
        own, above = shortcut.instead_of, shortcut.above
        verdict += (
            f" Once {name} is {own.code}, its next pip comes cheaper by raising {above.name}: "
            f"{average(above.mean_cp)} CP against {average(own.mean_cp)}."
        )
    return verdict


def _total(spread: Spread, total: Number) -> str:
    if spread.grouped:
        return f"about {about(round(total / spread.step) * spread.step, 0)}"
    return show(total)


def _show_spread(ui: Page, spread: Spread, what: str) -> None:
    ui.stats(
        ("Average", average(spread.mean), f"{show(spread.lowest)} at best"),
        ("Median", _total(spread, spread.median), "1 time in 2"),
        ("90th percentile", _total(spread, spread.percentile(90)), "9 times in 10"),
    )
    if spread.highest > spread.lowest:
        ui.add(spread.chart(what))
    if spread.grouped:
        ui.note(
            "Only the average is exact. "
            f"This climb is so long that totals go in groups of {show(spread.step)}."
        )


def _show_pips(ui: Page, climb: Forecast) -> None:
    pips = climb.pips
    if len(pips) > 1:
        costs = {
            "Average cost": [pip.mean_cp for pip in pips],
            "Price of one attempt": [pip.price for pip in pips],
        }
        lines = {name: list(enumerate(values)) for name, values in costs.items()}
        ui.add(line_chart(lines, "CP for each pip", x_label=lambda at: str(pips[int(at)].code + 1)))
    if ui.fold("Every pip", start_open=len(pips) <= 9):
        rows = [
            (
                str(pip.code + 1),
                pip.price,
                percent(pip.chance),
                percent(pip.session_chance),
                average(pip.mean_cp),
            )
            for pip in pips
        ]
        ui.add(grid(("To", "Price", "Each attempt", "In a session", "Average CP"), rows))


def _show_method(ui: Page, climb: Forecast) -> None:
    ui.hint(
        "The climb starts in a new session, CP never run short, "
        "and the round-up at each close is left out."
    )
    ui.hint(
        "Averages are exact fractions, rounded only to be shown. The chance of each total is "
        "calculated, not simulated, in floating-point arithmetic that is out by less than one in "
        "a billion."
    )
    cp, sessions = climb.cp, climb.sessions
    if cp.highest > cp.lowest:
        ui.hint(
            f"Bad luck has no limit, so the totals stop at {show(cp.highest)} CP and "
            f"{counted(sessions.highest, 'session')}. The chance of needing more is "
            f"{percent(cp.beyond)} for CP and {percent(sessions.beyond)} for sessions. The "
            "averages include those tails. The charts leave out the unluckiest 1 in 200."
        )


def _as_text(sheet: Sheet, climb: Forecast) -> str:
    lines = [
        f"{name}: {average(one.mean)} on average, median {_total(one, one.median)}, "
        f"90th percentile {_total(one, one.percentile(90))}"
        for name, one in (("CP", climb.cp), ("Sessions", climb.sessions))
    ]
    heading = f"{sheet.name}: {climb.path[-1]} from {climb.pips[0].code} to {climb.target}"
    return "\n".join([heading, *lines, _verdict(climb)])
