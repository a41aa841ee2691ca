"""The Upgrade tab: the sheet as a tree, with each upgrade's price, chance and Roll button."""

from functools import partial

from .....commands import ref
from .....commands.d6 import RollVital
from .....core.errors import Refused
from .....core.house import House
from .....core.markup import Content, tag
from .....core.numbers import counted, percent
from .....games.d6 import Item, Quote, Sheet, VitalQuote, quote, quote_vital
from .....games.d6.lacking import usual_lacking
from .....games.d6.opposed import maximum
from .....games.d6.quotes import quote_new, tried_in_vain
from .....games.d6.session import MOST_ATTEMPTS, has_risen
from .....games.d6.sheet import Path, Vital
from .....games.d6.tree import trail
from .....games.d6.vitals import VITALS
from .....reading.text import folded
from ....kit import Page, badge, explanation, refusal
from ..attempts import item_dialog, roll_button, roll_labels, vital_dialog
from ..fields import how_to_set, item_title, show_assumptions, spoken_names
from ..sessions import session_log, session_status
from .learning import learn_dialog, new_dialog

MOST_LINES = 40


def draw_upgrades(ui: Page, sheet: Sheet) -> None:
    """Draw the tab."""
    session_status(ui, sheet)
    show_assumptions(ui, sheet)
    with ui.box("div.row.d6-find"):
        sought = folded(ui.text("Find a skill", hint="On the sheet or not"))
        lacking = ui.check("Not yet bought", key="lacking")
    trees = [(item, paths_under(sheet, item, sought, lacking)) for item in sheet.items]
    names = spoken_names(path for _, paths in trees for path in paths)
    if sought and not names:
        ui.note(
            "Nothing matches. Clear the search, "
            "then use “New” under its attribute to buy a skill of any name."
        )
    with ui.columns():
        for attribute, paths in ui.some([tree for tree in trees if tree[1]], MOST_LINES):
            with (
                ui.box("section.card.d6-tree", aria_label=attribute.name),
                ui.scope(attribute.name),
                ui.guard(),
            ):
                for path in ui.some(paths, MOST_LINES):
                    _branch(ui, sheet, attribute, path, names[path], lacking)
                if attribute.kind == "attribute":
                    _new_line(ui, sheet, (attribute.name,))
        if not sought:
            with ui.box("section.card.d6-tree", aria_label="Health, Initiative and more"):
                for vital in VITALS:
                    _vital_line(ui, sheet, vital)
                if ui.for_gm:
                    _learn_line(ui, sheet)
    session_log(ui, sheet)


def _learn_line(ui: Page, sheet: Sheet) -> None:
    with ui.item("Advanced skill or Force power", "Added at a price that you rule", key="learn"):
        learn = partial(learn_dialog, ui, sheet)
        ui.dialog("Add", learn, name="Add an advanced skill or Force power")


def paths_under(sheet: Sheet, attribute: Item, sought: str, lacking: bool) -> list[Path]:
    """An attribute's lines: what the sheet has, what was tried, and perhaps the usual skills."""
    paths = [path for path, _ in attribute.walk()]
    for tried in tried_in_vain(sheet):
        if tried[0] == attribute.name:
            for path in (tried[:2], tried):
                kin = [at for at, other in enumerate(paths) if other[: len(path) - 1] == path[:-1]]
                if path not in paths:
                    paths.insert(kin[-1] + 1, path)
    if lacking or sought:
        listed = {folded(trail(path)) for path in paths}
        paths += [
            path for path in usual_lacking(sheet, attribute) if folded(trail(path)) not in listed
        ]
    if not sought:
        return paths
    found = [path for path in paths if any(sought in folded(name) for name in path)]
    wanted = {path[:length] for path in found for length in range(1, len(path) + 1)}
    return [path for path in paths if path in wanted]


def _terms(price: Content, odds: str, attempts_left: int | None) -> Content:
    terms: list[Content] = [tag("b", price, " CP"), " · ", odds]
    if attempts_left and attempts_left < MOST_ATTEMPTS:
        terms.append(f" · {counted(attempts_left, 'attempt')} left")
    return terms


def _odds(quoted: Quote) -> str:
    return "no roll" if quoted.automatic else percent(quoted.chance)


def _instead_of_roll(lock: Refused | None) -> Content:
    """A word or two in the button's place, so that a line keeps its height."""
    if not lock:
        words = "Too few CP"
    elif lock.rule in ("d6.one-pip", "d6.retries"):
        words = "Next session"
    else:
        words = "At its limit"
    return tag("small.d6-wait", words)


def _branch(ui: Page, sheet: Sheet, attribute: Item, path: Path, name: str, lacking: bool) -> None:
    quoted = quote(sheet, path, house=ui.house)
    risen = has_risen(sheet, path)
    marks = []
    if risen:
        marks.append(badge("Risen", "good"))
    elif quoted.lock:
        marks.append(badge("Locked", "warn"))
    if not quoted.on_sheet:
        marks.append(badge("Not bought"))
    detail = [_terms(quoted.price, _odds(quoted), None if quoted.lock else quoted.attempts_left)]
    if len(path) == 1:
        detail.append(f" · max {maximum(sheet, attribute)}")
    if quoted.lock and not risen:
        detail.append(tag("div", explanation(quoted.lock)))
    title = item_title(quoted.name, quoted.kind, quoted.code, marks)
    with ui.item(title, detail, key=trail(path), depth=min(len(path) - 1, 5)):
        ui.dialog(
            "Odds",
            partial(item_dialog, ui, sheet, path),
            name=f"Odds for {name}",
            title=name,
            look="quiet",
        )
        if not quoted.refusal:
            roll_button(ui, sheet, quoted, name=name, look="")
        else:
            ui.add(_instead_of_roll(quoted.lock))
    if lacking and quoted.on_sheet and quoted.kind in ("skill", "advanced"):
        _new_line(ui, sheet, path, name)


def _new_line(ui: Page, sheet: Sheet, under: Path, name: str = "") -> None:
    """The line for any skill, or any specialization, that is not on the sheet."""
    quoted = quote_new(sheet, under, house=ui.house)
    name = name or under[-1]
    risen = has_risen(sheet, under)
    mark = badge("Risen", "good") if risen else None
    title = tag("span.d6-new", item_title(quoted.name, quoted.kind, quoted.code, mark))
    with ui.item(
        title, _terms(quoted.price, _odds(quoted), None), key=f"{name}/new", depth=len(under)
    ):
        # An attribute's dialog also reaches advanced skills that stayed put when it rose.
        if not risen or len(under) == 1:
            ui.dialog(
                "New", partial(new_dialog, ui, sheet, under), name=f"New under {name}", look="quiet"
            )
        if risen:
            ui.add(_instead_of_roll(quoted.lock))


def _vital_line(ui: Page, sheet: Sheet, vital: Vital) -> None:
    name = vital.title()
    if lack := refusal(lambda: ui.cached(_quote_vital, sheet, vital, ui.house)):
        with ui.item(name, f"{lack} {how_to_set(ui)}", key=vital):
            return
    quoted = ui.cached(_quote_vital, sheet, vital, ui.house)
    odds = f"adds {quoted.roll}" if vital == "health" else percent(quoted.chance)
    detail = [_terms(quoted.price, odds, None if quoted.lock else quoted.attempts_left)]
    if quoted.lock:
        detail.append(tag("div", explanation(quoted.lock)))
    with ui.item([name, " ", tag("span.code", quoted.score)], detail, key=vital):
        ui.dialog(
            "Odds",
            partial(vital_dialog, ui, sheet, vital),
            name=f"Odds for {name}",
            title=name,
            look="quiet",
        )
        if not quoted.refusal:
            label, spoken = roll_labels(ui, name)
            ui.do(label, RollVital(ref(sheet), vital), name=spoken)
        else:
            ui.add(_instead_of_roll(quoted.lock))


def _quote_vital(sheet: Sheet, vital: Vital, house: House) -> VitalQuote:
    return quote_vital(sheet, vital, house=house)
