"""The codes that a character is working toward."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...games.d6 import Code, Sheet, Target
from ...games.d6.code import as_code
from ...games.d6.planner import Goal, Goals
from ...games.d6.tree import resolve
from ..command import Command


def goals_of(campaign: Contents, sheet: Sheet) -> Goals:
    """A sheet's saved goals, of which it may have none."""
    for goals in campaign.all(Goals):
        if goals.sheet == sheet.id:
            return goals
    return Goals(sheet.id)


@dataclass(frozen=True)
class SetGoal(Command):
    """Give a character a goal, or change the target of the one for that item.

    The item may be the path of a skill or specialization that the sheet still lacks.
    """

    sheet: Ref[Sheet]
    item: Target
    target: Code | str

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        goal = Goal(resolve(sheet, self.item), as_code(self.target))
        goal.pips_left(sheet)  # refuses a target that is further than the planner looks
        action.save(goals_of(action.campaign, sheet).including(goal))
        action.report(f"{sheet.name} has a goal: {goal.path[-1]} {goal.target}")


@dataclass(frozen=True)
class RemoveGoal(Command):
    """Drop the goal for an item. Give its path if the sheet does not have it."""

    sheet: Ref[Sheet]
    item: Target

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        path = resolve(sheet, self.item) if isinstance(self.item, str) else self.item
        goals = goals_of(action.campaign, sheet)
        left = goals.without(path)
        dropped = [goal for goal in goals.goals if goal not in left.goals]
        if not dropped:
            raise BadInput(f"{sheet.name} has no such goal.")
        action.save(left)
        goal = dropped[0]
        action.report(f"{sheet.name} no longer has the goal {goal.path[-1]} {goal.target}")
