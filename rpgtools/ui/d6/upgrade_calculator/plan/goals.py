"""A character's goals, and the cheapest order of upgrades that meets them."""

from functools import partial

from .....commands import ref
from .....commands.d6 import RemoveGoal, SetGoal
from .....commands.d6.goals import goals_of
from .....core.errors import BadInput, TooLarge
from .....core.house import House
from .....core.markup import Content, grid
from .....core.numbers import counted, percent, show
from .....games.d6 import Sheet, find, would_raise
from .....games.d6.planner import Goal, Order, Plan, Stage, best_plan
from .....games.d6.planner.pips import between_sessions
from .....games.d6.tree import lineage, listed, trail
from ....kit import Page, badge, refusal
from ..fields import spoken_names
from .fields import VIEW, average, goal_fields, target_field


def open_goals(ui: Page, sheet: Sheet) -> tuple[Goal, ...]:
    """The saved goals that still have a place on the sheet, and are not yet reached."""
    goals = goals_of(ui.campaign, sheet).goals
    return tuple(
        goal
        for goal in goals
        if not refusal(partial(goal.pips_left, sheet)) and goal.pips_left(sheet)
    )


def _plan(sheet: Sheet, goals: tuple[Goal, ...], house: House) -> Plan:
    return best_plan(sheet, {goal.path: goal.target for goal in goals}, house=house)


def current_plan(ui: Page, sheet: Sheet) -> Plan:
    """The plan for the open goals, worked out again when a code, goal or house rule changes."""
    return ui.cached(_plan, between_sessions(sheet), open_goals(ui, sheet), ui.house)


def show_proof(ui: Page, plan: Plan) -> None:
    """Warn of a plan that might not be the cheapest."""
    if not plan.proven:
        doubt = f"there are too many orders under {', '.join(plan.unproven)} to compare them all"
        ui.note(
            f"This plan is not proven best: {doubt}. "
            "It is the cheapest found. Try fewer or nearer goals.",
            "warn",
        )


def draw_goals(ui: Page, sheet: Sheet) -> None:
    """Draw the view."""
    with ui.columns():
        with ui.card("Goals"):
            _goals(ui, sheet)
        if open_goals(ui, sheet):
            with ui.card("Cheapest order", "d6.cascade"):
                _show_plan(ui, sheet, current_plan(ui, sheet))


def _goals(ui: Page, sheet: Sheet) -> None:
    goals = goals_of(ui.campaign, sheet).goals
    names = spoken_names(goal.path for goal in goals)
    if not goals:
        ui.hint(
            f"Say what {sheet.name} is aiming for, "
            "and see the order of upgrades that gets there for least."
        )
    for goal in goals:
        _goal_line(ui, sheet, goal, names[goal.path])
    with ui.row(), ui.scope("new"):
        if new := goal_fields(ui, sheet, names):
            ui.do("Set goal", SetGoal(ref(sheet), new.path, new.target), look="primary", clear=True)


def _goal_line(ui: Page, sheet: Sheet, goal: Goal, name: str) -> None:
    def change() -> None:
        target = target_field(ui, sheet, goal.path, goal.target)
        ui.do("Save", SetGoal(ref(sheet), goal.path, target), look="primary")

    mark, placed = None, True
    try:
        left = goal.pips_left(sheet)
        code = lineage(sheet, goal.path)[-1].code
        detail = f"{counted(left, 'pip')} from {code}" if left else f"Now {code}"
        if not left:
            mark = badge("Reached", "good")
        elif not find(sheet, goal.path):
            mark = badge("Not bought")
    except (BadInput, TooLarge) as error:
        mark, detail, placed = badge("Left out", "warn"), str(error), isinstance(error, TooLarge)
    with ui.item([f"{name} {goal.target}", mark], detail, key=trail(goal.path)):
        if placed:
            ui.dialog("Change", change, name=f"Change the goal for {name}", look="quiet")
        remove = RemoveGoal(ref(sheet), goal.path)
        ui.do("Remove", remove, name=f"Remove the goal for {name}", look="quiet")


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first} to {last}"


def _stage_detail(sheet: Sheet, stage: Stage, house: House) -> Content:
    first, last = stage.pips[0], stage.pips[-1]
    prices = _span(show(first.price), show(last.price))
    chances = _span(percent(first.chance), percent(last.chance))
    lifts = would_raise(sheet, stage.path, house=house)[1:]
    return [
        f"{prices} CP an attempt · chance {chances}",
        f" · lifts {listed(lifts)}" if lifts else None,
    ]


def _steps(order: Order) -> list[tuple[str, Stage]]:
    names = spoken_names(dict.fromkeys(stage.path for stage in order.stages))
    return [
        (f"{n}. {names[one.path]} {one.start} to {one.end}", one)
        for n, one in enumerate(order.stages, start=1)
    ]


def _show_plan(ui: Page, sheet: Sheet, plan: Plan) -> None:
    best, steps = plan.best, _steps(plan.best)
    proof = "proven best" if plan.proven else "not proven best"
    ui.stats(
        ("Average CP", average(best.mean_cp), proof),
        ("Saving", f"{average(plan.saving)} CP", f"on the obvious {average(plan.obvious.mean_cp)}"),
        ("Sessions", best.sessions, "if no roll fails"),
    )
    show_proof(ui, plan)
    for title, stage in ui.some(steps):
        with ui.item(title, _stage_detail(sheet, stage, ui.house), key=title):
            ui.add(f"{average(stage.mean_cp)} CP")
    heading = f"{sheet.name}'s plan: {average(best.mean_cp)} CP on average, {proof}"
    with ui.row():
        ui.button("Start tonight", lambda: ui.state.update({VIEW: "Tonight"}))
        ui.copy(
            "Copy the plan",
            "\n".join([heading, *[f"{title}: {average(s.mean_cp)} CP" for title, s in steps]]),
        )
    if ui.fold("The obvious order"):
        ui.hint(
            "Each goal is raised by its own upgrades until it is reached, "
            "from the top of the list down."
        )
        ui.add(
            grid(
                ("Step", "Average CP"),
                [(title, average(s.mean_cp)) for title, s in _steps(plan.obvious)],
            )
        )
    ui.hint(
        "Each pip is tried until it succeeds, and averages count the failures and refunds. Steps "
        "can be taken side by side when neither is under the other. The round-up at each close is "
        "left out."
    )
