"""A roll in play, from a character's sheet."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.numbers import show
from ...games.d6 import Code, Sheet, Target
from ...games.d6.opposed import added_up
from ...games.d6.traits import modified
from ...games.d6.tree import lineage, path_of
from ..command import Command


def _name_and_code(sheet: Sheet, item: Target) -> tuple[str, Code]:
    line = lineage(sheet, item)
    return line[-1].name, modified(line[-1].code, path_of(line), sheet.traits)


@dataclass(frozen=True)
class RollItem(Command):
    """Roll the code of an attribute, a skill or a power, with its traits. No die explodes.

    Attributes:
        item: Its name, or its path.
    """

    sheet: Ref[Sheet]
    item: Target

    def run(self, action: Action) -> None:
        name, code = _name_and_code(action.load(self.sheet), self.item)
        dice = action.table.roll(code.dice, 6, name)
        total = action.table.step("", "Total", added_up(dice, code), dice + code.pips)
        action.report(self.describe(action.campaign), show(total))

    def describe(self, campaign: Contents) -> str:
        sheet = campaign.load(self.sheet)
        name, code = _name_and_code(sheet, self.item)
        return f"{sheet.name} rolls {name} {code}"
