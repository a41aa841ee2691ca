"""Tests in play, and the other ways to come by Upgrade Points."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import counted, show
from ...games import astronomicon
from ...games.astronomicon import Character, Lists, Outcome
from ...games.astronomicon.earning import BOXES, TRADE
from ..command import Command
from ..overriding import with_reason


@dataclass(frozen=True)
class RecordTest(Command):
    """Note how a test of a Skill went: `"pass"`, `"pass-with-six"` or `"fail"`."""

    character: Ref[Character]
    skill: str
    outcome: Outcome

    def run(self, action: Action) -> None:
        before, lists, skill = action.load(self.character), action.campaign.one(Lists), self.skill
        after = astronomicon.record_test(before, lists, skill, self.outcome, table=action.table)
        action.save(after)
        if self.outcome == "fail":
            action.report(f"{after.name} fails {skill}", f"{after.boxes[skill]} of {BOXES} boxes")
        elif self.outcome == "pass":
            action.report(f"{after.name} passes {skill}", "Passed")
        else:
            headline = "Already marked" if skill in before.marks else "Marked"
            action.report(f"{after.name} passes {skill} with a 6", headline)


@dataclass(frozen=True)
class RecordIntelligenceTest(Command):
    """Settle the Intelligence test that three failures of a Skill have earned."""

    character: Ref[Character]
    skill: str
    passed: bool

    def run(self, action: Action) -> None:
        character, lists = action.load(self.character), action.campaign.one(Lists)
        action.save(
            astronomicon.record_intelligence_test(
                character, lists, self.skill, passed=self.passed, table=action.table
            )
        )
        verb, headline = ("passes", "+1 UP") if self.passed else ("fails", "No UP")
        action.report(f"{character.name} {verb} the Intelligence test for {self.skill}", headline)


@dataclass(frozen=True)
class GrantPoints(Command):
    """Give each character Upgrade Points. `attribute` is the pool, if the house rule wants one."""

    characters: tuple[Ref[Character], ...]
    points: int
    attribute: str = ""
    reason: str = ""

    def run(self, action: Action) -> None:
        characters = [action.load(reference) for reference in self.characters]
        if not characters:
            raise BadInput("Choose who gets the points.")
        for character in characters:
            richer = astronomicon.grant(
                character,
                action.campaign.one(Lists),
                self.points,
                attribute=self.attribute,
                house=action.house,
                table=action.table,
            )
            action.save(richer)
        whom = counted(len(characters), "character") if len(characters) > 1 else characters[0].name
        summary = f"Granted {show(self.points)} UP to {whom}"
        action.report(with_reason(summary, self.reason), f"+{show(self.points)} UP")


@dataclass(frozen=True)
class ChangeAstronomiconPoints(Command):
    """Gain Astronomicon Points, or with a `change` below zero use them up."""

    character: Ref[Character]
    change: int

    def run(self, action: Action) -> None:
        before = action.load(self.character)
        after = astronomicon.change_astronomicon_points(before, self.change, table=action.table)
        action.save(after)
        verb = "uses" if self.change < 0 else "gains"
        action.report(
            f"{after.name} {verb} {counted(abs(self.change), 'Astronomicon Point')}",
            counted(after.astronomicon_points, "Astronomicon Point"),
        )


@dataclass(frozen=True)
class TradePoint(Command):
    """Trade an Astronomicon Point for 4 Upgrade Points, which go where granted ones do."""

    character: Ref[Character]
    attribute: str = ""

    def run(self, action: Action) -> None:
        after = astronomicon.trade_point(
            action.load(self.character),
            action.campaign.one(Lists),
            attribute=self.attribute,
            house=action.house,
            table=action.table,
        )
        action.save(after)
        action.report(f"{after.name} trades an Astronomicon Point", f"+{TRADE} UP")
