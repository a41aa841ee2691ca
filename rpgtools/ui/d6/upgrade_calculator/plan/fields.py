"""Fields and wording that the planner's views share."""

from collections.abc import Collection

from .....core.errors import BadInput
from .....core.numbers import Number, about
from .....games.d6 import Code, Sheet
from .....games.d6.planner import Goal
from .....games.d6.planner.pips import codes_ahead
from .....games.d6.sheet import Path
from .....games.d6.tree import resolve, trail
from ....kit import Page
from ..fields import spoken_names

VIEW = "plan"


def average(value: Number) -> str:
    """A mean for reading, with decimals only while they matter."""
    return about(value, 1 if value < 1000 else 0)


def target_field(ui: Page, sheet: Sheet, path: Path, default: Code | None = None) -> Code:
    """A code above an item's own. It starts at the first whole die three or more pips away."""
    codes = codes_ahead(sheet, path)
    if not codes:
        raise BadInput(f"{path[-1]} can go no higher.")
    whole_die = next((code for code in codes[2:] if not code.pips), codes[-1])
    with ui.scope(trail(path)):
        return ui.choice("Target", codes, default or whole_die)


def goal_fields(ui: Page, sheet: Sheet, taken: Collection[Path] = ()) -> Goal | None:
    """An item, on the sheet or not, and a target for it. None while a new item has no name.

    It starts on the first skill that is not `taken`.
    """
    items = dict(sheet.walk())
    names = spoken_names(items)
    parents = {
        path: names[path]
        for path, item in items.items()
        if item.kind in ("attribute", "skill", "advanced")
    }
    options = {path: f"{names[path]} {item.code}" for path, item in items.items()}
    if parents:
        options[()] = "Something not on the sheet…"
    first_skill = next((path for path in items if len(path) > 1 and path not in taken), None)
    path = ui.choice("Raise", options, first_skill)
    if not path:
        under = ui.choice("Under", parents)
        if not (name := ui.text("Skill or specialization")):
            return None
        path = resolve(sheet, (*under, name))
    return Goal(path, target_field(ui, sheet, path))
