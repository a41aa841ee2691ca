"""The codes that a character is working toward."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from ....core.document import Document
from ....core.errors import TooLarge
from ..code import Code, as_code
from ..sheet import Path, Sheet
from ..tree import Target, path_key, resolve
from .pips import pips_to, written_in

MOST_GOALS = 30

Targets: TypeAlias = (
    Mapping[str, Code | str] | Mapping[Path, Code | str] | Mapping[Target, Code | str]
)
"""A code for each of some items: `{"Blaster": "6D", "Dodge": "5D+1"}`."""


@dataclass(frozen=True)
class Goal:
    """A code to reach. The item may be a skill or specialization that the sheet still lacks."""

    path: Path
    target: Code

    def pips_left(self, sheet: Sheet) -> int:
        """How many pips short the sheet is. Raises `BadInput` if the item has no place on it."""
        return pips_to(sheet, self.path, self.target)


@dataclass(frozen=True)
class Goals(Document, kind="d6.goals"):
    """The saved goals of the sheet whose id is `sheet`."""

    sheet: str
    goals: tuple[Goal, ...] = ()

    @property
    def targets(self) -> dict[Path, Code]:
        """The goals as `best_plan` and `best_attempts` take them."""
        return {goal.path: goal.target for goal in self.goals}

    def including(self, goal: Goal) -> "Goals":
        """These goals and one more, which takes the place of any for the same item."""
        goals = {path_key(other.path): other for other in (*self.goals, goal)}
        _check_count(len(goals))
        return replace(self, goals=tuple(goals.values()))

    def without(self, path: Path) -> "Goals":
        """These goals, less any for this item."""
        return replace(
            self, goals=tuple(goal for goal in self.goals if path_key(goal.path) != path_key(path))
        )

    def moved(self, old: Path, new: Path) -> "Goals":
        """These goals after an item is renamed or moved, with all that is under it."""
        result = replace(self, goals=())
        for goal in self.goals:
            inside = path_key(goal.path[: len(old)]) == path_key(old)
            result = result.including(
                replace(goal, path=new + goal.path[len(old) :]) if inside else goal
            )
        return result


def _check_count(goals: int) -> None:
    if goals > MOST_GOALS:
        raise TooLarge(f"The planner takes {MOST_GOALS} goals at most.")


def unmet(sheet: Sheet, goals: Targets) -> dict[Path, Code]:
    """The goals that the sheet has yet to reach. Of two for one item, the higher counts."""
    _check_count(len(goals))
    found: dict[Path, Code] = {}
    for item, code in goals.items():
        path, target = resolve(sheet, item), as_code(code)
        if pips_to(sheet, path, target):
            found[path] = max(target, found.get(path, target))
        sheet = written_in(sheet, [path])  # so that later goals spell a new skill the same way
    return found
