"""The ways to write a list: on the sheet, in a player's words, or by the planner."""

from collections.abc import Mapping
from functools import partial

from .....commands import ref
from .....commands.d6 import AddWish, KeepCP, PasteWishes, RemoveWish
from .....commands.d6.limits import MOST_CP
from .....core.markup import grid, tag
from .....core.numbers import percent, show
from .....games.d6 import Sheet, find
from .....games.d6.tree import trail
from .....games.d6.vitals import VITALS
from .....games.d6.wishes import Wish, WishList, read_wishes
from .....games.d6.wishes.lists import MOST_WISHES, distinct_names, merged
from .....games.d6.wishes.reading import WishReading
from .....games.d6.wishes.terms import terms_of
from .....reading.text import folded
from ....kit import Offer, Page, Pasted, badge, paste_and_preview
from ..fields import spoken_names
from ..plan.fields import VIEW
from ..upgrade.tab import MOST_LINES, paths_under

_EXAMPLE = "Dodge, Blaster x2, then Dex if I have the CP. Keep 3 CP"


def ways_to_add(ui: Page, sheet: Sheet, listed: WishList) -> None:
    """A button for each."""
    look = "" if listed.wishes else "primary"
    ui.dialog("Pick on the sheet", partial(_pick, ui, sheet, listed), look=look)
    ui.dialog("Paste a list", partial(_paste, ui, sheet, listed))
    if ui.for_gm:
        ui.button("Ask the planner", lambda: ui.state.update({"tab": "Plan", VIEW: "Tonight"}))


def keep_dialog(ui: Page, sheet: Sheet, listed: WishList) -> None:
    """The list's floor."""
    keep = ui.exact("CP to keep", listed.keep, high=MOST_CP)
    ui.do("Save", KeepCP(ref(sheet), keep), look="primary")
    ui.hint("No attempt is made whose price would leave fewer. Cheaper lines still get their turn.")


def _pick(ui: Page, sheet: Sheet, listed: WishList) -> None:
    with ui.row():
        sought = folded(ui.text("Find a skill", hint="Any skill"))
        attempts = ui.choice("Attempts at each", [3, 2, 1])
    ui.hint("The list so far: ", ", ".join(distinct_names(listed.wishes)) or "nothing")
    paths = [path for item in sheet.items for path in paths_under(sheet, item, sought, False)]
    names = spoken_names(paths)
    offered = [(Wish(path, attempts), names[path]) for path in paths]
    offered += [(Wish(vital, attempts), vital.title()) for vital in VITALS if sought in vital]
    if not offered:
        ui.note("Nothing matches. For a skill of any other name, use “Paste a list”.")
    with ui.box("div.d6-tree"):
        for wish, name in ui.some(offered, MOST_LINES):
            _offer(ui, sheet, listed, wish, name)


def _offer(ui: Page, sheet: Sheet, listed: WishList, wish: Wish, name: str) -> None:
    terms = terms_of(sheet, wish, ui.house)
    title = [wish.name, " ", tag("span.code", terms.now)]
    if wish.path and not find(sheet, wish.path):
        title.append(badge("Not bought"))
    detail = terms.lock or f"{show(terms.price)} CP · {percent(terms.chance)}"
    keys = [other.key for other in listed.wishes]
    with ui.item(title, detail, key=name, depth=min(len(wish.path[1:]), 5)):
        if wish.key in keys:
            place = str(keys.index(wish.key) + 1)
            remove = RemoveWish(ref(sheet), wish.item)
            ui.do(place, remove, name=f"Remove {name}", pressed=True, stay=True)
        else:
            ui.do(
                "Add", AddWish(ref(sheet), wish.item, wish.attempts), name=f"Add {name}", stay=True
            )


def _read(sheet: Sheet, text: str, answers: Mapping[str, str]) -> WishReading:
    return read_wishes(text, sheet, answers=answers)


def _paste(ui: Page, sheet: Sheet, listed: WishList) -> None:
    def preview(pasted: Pasted[WishReading]) -> Offer:
        wishes = pasted.reading.wishes
        if wishes:
            rows = [
                (place, trail(wish.path) or wish.name, wish.attempts)
                for place, wish in enumerate(wishes, start=1)
            ]
            ui.add(grid(("Order", "Upgrade", "Attempts"), rows))
        if pasted.reading.keep is not None:
            ui.add(tag("p", f"Keep {show(pasted.reading.keep)} CP."))
        add = bool(listed.wishes) and ui.check("Add to the list, and keep what it has")
        refusal = None
        if not wishes:
            refusal = f"That names nothing that {sheet.name} can raise."
        elif len(merged([*listed.wishes, *wishes]) if add else wishes) > MOST_WISHES:
            refusal = f"A wish list has {MOST_WISHES} lines at most."
        command = PasteWishes(ref(sheet), pasted.text, pasted.answers, add)
        return Offer("Use this list", command, refusal)

    read = partial(ui.cached, _read, sheet)
    label = "What the player wants" if ui.for_gm else "What you want"
    paste_and_preview(ui, label, read=read, preview=preview, hint=_EXAMPLE)
