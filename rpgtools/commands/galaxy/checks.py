"""Rolls from a character's sheet."""

from dataclasses import KW_ONLY, dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.notation import parse
from ...core.numbers import Number, show, signed
from ...core.rolling import roll_on
from ...core.table import Modifier
from ...games.galaxy.character import Character
from ...games.galaxy.checks import roll_names, skill_check
from ...games.galaxy.lists import Lists
from ..command import Command
from .sheets import check_skills


def _headline(total: Number, target: int | None) -> str:
    if target is None:
        return show(total)
    verdict = "Success" if total >= target else "Failure"
    return f"{verdict}: {show(total)} against {show(target)}"


@dataclass(frozen=True)
class RollSkill(Command):
    """Roll a check: 1d20 + the skill + its proficiency. Rage and Serenity move karma.

    Attributes:
        target: The least total that succeeds, if the GM has set one.
    """

    character: Ref[Character]
    skill: str
    modifiers: tuple[Modifier, ...] = ()
    _: KW_ONLY
    target: int | None = None

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        check_skills(character, [self.skill], action.campaign.one(Lists))
        check = skill_check(
            character, self.skill, self.modifiers, house=action.house, table=action.table
        )
        summary = f"{character.name} rolls {self.skill}"
        if change := check.character.karma - character.karma:
            action.save(check.character)
            summary += f". Karma {signed(change)}"
        action.report(summary, _headline(check.total, self.target))

    def describe(self, campaign: Contents) -> str:
        return f"{self.character.name} rolls {self.skill}"


@dataclass(frozen=True)
class RollWithSkills(Command):
    """Roll an expression that names a character's skills, such as `1d20 + Tech`.

    It is plain arithmetic: no proficiency is added, and no karma moves.
    """

    character: Ref[Character]
    expression: str
    _: KW_ONLY
    target: int | None = None

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        names = roll_names(character, action.campaign.one(Lists))
        total = roll_on(action.table, self.expression, names=names)
        parsed = parse(self.expression, names)
        summary = f"{character.name} rolls {parsed.text}"
        if parsed.comment:
            summary += f" · {parsed.comment}"
        action.report(summary, _headline(total, self.target))

    def describe(self, campaign: Contents) -> str:
        return f"{self.character.name} rolls {self.expression}"
