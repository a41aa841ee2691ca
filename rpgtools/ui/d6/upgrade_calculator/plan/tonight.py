"""Tonight: the best attempt to make now, and the chances for the rest of the session."""

from .....commands import ref
from .....commands.d6 import SetWishes
from .....commands.d6.limits import MOST_CP
from .....core.house import House
from .....core.markup import grid, tag
from .....core.numbers import Number, about, counted, percent, show
from .....games.d6 import Sheet, quote
from .....games.d6.planner import Advice, Goal, Pip, Plan, best_attempts
from .....games.d6.sheet import Path
from .....games.d6.tree import listed, trail
from .....games.d6.wishes import Wish
from .....games.d6.wishes.lists import MOST_WISHES
from ....kit import Page
from ..attempts import roll_button, show_terms
from ..fields import spoken_names
from .fields import VIEW, average
from .goals import current_plan, open_goals, show_proof

_AIMS = {"plan": "Follow the plan", "goals": "Raise goals", "sheet": "Raise anything"}
_COUNTS = {"plan": "Steps taken", "goals": "Goals raised", "sheet": "Pips gained"}
_COLUMNS = ("Attempt", "Price", "Each attempt", "Gained tonight")
_LIKELIEST = 8
_MEANINGS = {
    "plan": (
        "The aim is to take as many steps of the plan as possible tonight, on average, "
        "and none out of order."
    ),
    "goals": (
        "The aim is to raise as many goals as possible tonight, on average, even out of order. "
        "Cascades count."
    ),
    "sheet": "The aim is to raise as many items as possible tonight, on average. Cascades count.",
}


def _advice(
    sheet: Sheet, aim: Plan | tuple[Goal, ...] | None, keep: Number, long_shots: bool, house: House
) -> Advice:
    counting = {goal.path: goal.target for goal in aim} if isinstance(aim, tuple) else aim
    return best_attempts(sheet, counting, keep=keep, long_shots=long_shots, house=house)


def draw_tonight(ui: Page, sheet: Sheet) -> None:
    """Draw the view."""
    advice = plan = None
    with ui.card(key="tonight"):
        goals, earlier_faults = open_goals(ui, sheet), len(ui.faults)
        with ui.row():
            aim = ui.choice("Aim", _AIMS) if goals else "sheet"
            keep = ui.exact("CP to keep", high=MOST_CP)
            with ui.scope(aim):
                long_shots = aim != "sheet" or ui.check("Include long shots")
            if not goals:
                ui.button("Set goals", lambda: ui.state.update({VIEW: "Goals"}))
        ui.hint(
            _MEANINGS[aim],
            None if long_shots else " Pips that a session will probably miss are left out.",
        )
        if len(ui.faults) > earlier_faults:
            ui.note("There is no advice until the marked field is put right.", "warn")
            return
        counting: Plan | tuple[Goal, ...] | None = None
        if aim == "plan":
            counting = plan = current_plan(ui, sheet)
            show_proof(ui, plan)
        elif aim == "goals":
            counting = goals
        advice = ui.cached(_advice, sheet, counting, keep, long_shots, ui.house)
    if not advice:
        return
    names = spoken_names(
        {*dict(sheet.walk()), *advice.rises, *[one.pip.path for one in advice.prospects]}
    )
    with ui.columns():
        with ui.card("Next attempt", "d6.one-pip"):
            if advice.first:
                _next_attempt(ui, sheet, advice, names)
            else:
                _nothing_left(ui, sheet, plan, names)
        if advice.first:
            with ui.card("The rest of tonight", "d6.retries"):
                _offer_as_wishes(ui, sheet, advice, keep)
                _show_chances(ui, sheet, advice, names, aim)


def _offer_as_wishes(ui: Page, sheet: Sheet, advice: Advice, keep: Number) -> None:
    wishes = tuple(Wish(one.pip.path, one.attempts_left) for one in advice.prospects[:MOST_WISHES])
    ui.do(
        "Make this the wish list",
        SetWishes(ref(sheet), wishes, keep),
        then=lambda _: ui.state.update(tab="Wishes"),
    )


def _next_attempt(ui: Page, sheet: Sheet, advice: Advice, names: dict[Path, str]) -> None:
    def then(pip: Pip | None) -> str:
        if not pip:
            step = "stop"
        elif pip.path == quoted.path:
            step = "try again"
        else:
            step = f"try {names[pip.path]}"
        return step if advice.proven else f"probably {step}"

    quoted = quote(sheet, advice.prospects[0].pip.path, house=ui.house)
    title = f"{names[quoted.path]} {quoted.code} to {quoted.new_code}"
    detail = f"{show(sheet.cp)} CP in hand · {counted(quoted.attempts_left, 'attempt')} left"
    if quoted.lifts:
        detail += f" · lifts {listed(quoted.lifts)}"
    # The advice moves on after each roll. A tap meant for the last attempt must not reach the next.
    with ui.item(title, detail, key=f"{trail(quoted.path)}/{sheet.revision}"):
        roll_button(ui, sheet, quoted, name=names[quoted.path])
    show_terms(ui, quoted)
    success, failure = then(advice.after_success), then(advice.after_failure)
    if quoted.chance == 1:
        ui.add(tag("p", f"After that, {success}."))
    else:
        ui.add(tag("p", f"If it succeeds, {success}. If it fails, {failure}."))


def _nothing_left(ui: Page, sheet: Sheet, plan: Plan | None, names: dict[Path, str]) -> None:
    ui.note(f"Nothing more for this aim tonight, with {show(sheet.cp)} CP in hand.")
    for path in ui.some(plan.best.ready if plan else (), 8):
        quoted = quote(sheet, path, house=ui.house)
        reason = str(quoted.refusal or f"Its {show(quoted.price)} CP would cut into what you keep.")
        with ui.item(f"{names[path]} {quoted.code} to {quoted.new_code}", reason, key=names[path]):
            pass
    if not plan:
        ui.hint("What is left is locked for this session, too dear, or a long shot.")
    ui.button("Go to the session", lambda: ui.state.update(tab="Upgrade"))


def _show_chances(ui: Page, sheet: Sheet, advice: Advice, names: dict[Path, str], aim: str) -> None:
    ui.stats(
        (_COUNTS[aim], about(advice.mean_pips, 2), "on average"),
        ("At least one", percent(advice.any_gain)),
        ("CP spent", average(advice.mean_cp), "on average"),
    )
    rows = [
        (names[one.pip.path], one.pip.price, percent(one.pip.chance), percent(one.gained))
        for one in advice.prospects
    ]
    ui.add(grid(_COLUMNS, rows[:_LIKELIEST]))
    if len(rows) > _LIKELIEST and ui.fold("Less likely attempts"):
        ui.add(grid(_COLUMNS, rows[_LIKELIEST:]))
    if aim == "goals":
        ui.add(
            grid(
                ("Goal", "Rises tonight"),
                [(names[path], percent(odds)) for path, odds in advice.rises.items()],
            )
        )
    if advice.proven:
        ui.hint(
            "Proven best for this aim. "
            "The chances are exact, if each roll is followed by the attempt advised."
        )
    else:
        ui.note(
            "Not proven best: there are too many ways to spend these CP to compare them all. The "
            "chances are exact for the best way found, which is worked out again after each roll.",
            "warn",
        )
    lines = [
        f"{name}: {show(price)} CP, {each} an attempt, {gained} tonight"
        for name, price, each, gained in rows
    ]
    proof = "proven best" if advice.proven else "not proven best"
    heading = f"{sheet.name} tonight, with {show(sheet.cp)} CP ({proof})"
    ui.copy("Copy the advice", "\n".join([heading, *lines]))
