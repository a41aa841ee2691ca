"""What the crew does in a fight, other than fire. Someone aboard goes by their name or id."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.numbers import show
from ....core.table import Modifier
from ....games.galaxy import space
from ....games.galaxy.character import Character
from ....games.galaxy.space import Battle, Goal
from ....games.galaxy.space.crew import speaker
from ....games.galaxy.space.duties import help_is_coming
from ....games.galaxy.space.reinforcements import HELP
from ....games.galaxy.space.ways_out import check_way_out
from ....games.galaxy.story import Story
from ...command import Command
from .saving import fight_in, living_party, save_fight


@dataclass(frozen=True)
class RollEscape(Command):
    """The crew rolls to jump or to land. If they have this round, the next round begins first."""

    battle: Ref[Battle]
    goal: Goal = "jump"

    def describe(self, campaign: Contents) -> str:
        fight = fight_in(campaign, self.battle)
        needed = show(fight.needed(self.goal))
        return f"{fight.ship.name} tries to {self.goal}: the pilot's doubles, or {needed} in all"

    def run(self, action: Action) -> None:
        fight = ready = fight_in(action.campaign, self.battle)
        check_way_out(fight, self.goal)
        if fight.battle.tried == fight.battle.round:
            ready = space.next_round(fight, house=action.house, table=action.table)
        after = space.try_escape(ready, self.goal, house=action.house, table=action.table)
        action.concerns(*(member.character for member in fight.crew))
        save_fight(action, fight, after)


@dataclass(frozen=True)
class LeaveUnopposed(Command):
    """Go with no roll: after a good hail, with no enemy left, or to land by flying past."""

    battle: Ref[Battle]
    goal: Goal = "jump"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, space.leave(fight, self.goal))


@dataclass(frozen=True)
class AnswerHail(Command):
    """The crew's best speaker tries to talk the ship past an enemy."""

    battle: Ref[Battle]
    enemy: str

    def describe(self, campaign: Contents) -> str:
        return f"{speaker(fight_in(campaign, self.battle).crew).name} answers {self.enemy}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        action.concerns(speaker(fight.crew).character)
        save_fight(action, fight, space.answer_hail(fight, self.enemy, table=action.table))


@dataclass(frozen=True)
class ResistBeam(Command):
    """The pilot pulls against an enemy's tractor beam, as it locks on or while it holds."""

    battle: Ref[Battle]
    enemy: str
    modifiers: tuple[Modifier, ...] = ()

    def describe(self, campaign: Contents) -> str:
        pilot = fight_in(campaign, self.battle).pilot
        return f"{pilot.name} pulls against the tractor beam of {self.enemy}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = space.resist_beam(fight, self.enemy, modifiers=self.modifiers, table=action.table)
        action.concerns(fight.pilot.character)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class RollStation(Command):
    """A plain roll at someone's station, for whatever the GM makes of it."""

    battle: Ref[Battle]
    who: str

    def describe(self, campaign: Contents) -> str:
        member = fight_in(campaign, self.battle).member(self.who)
        return f"{member.name} rolls as {member.station}"

    def run(self, action: Action) -> None:
        member = fight_in(action.campaign, self.battle).member(self.who)
        made = space.station_roll(member, table=action.table)
        summary = self.describe(action.campaign)
        action.concerns(member.character)
        action.report(f"{summary}: doubles" if made.doubles else summary, show(made.total))


@dataclass(frozen=True)
class GiveBuff(Command):
    """A passenger adds to all of another's rolls, until they give another buff or one of 0."""

    battle: Ref[Battle]
    giver: str
    receiver: str
    amount: int
    label: str = ""

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        label = self.label.strip()
        after = space.give_buff(fight, self.giver, self.receiver, self.amount, label=label)
        action.concerns(fight.member(self.giver).character, fight.member(self.receiver).character)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class CallForHelp(Command):
    """Call the party's faction. With a `battle`, it notes who is coming."""

    caller: Ref[Character]
    modifiers: tuple[Modifier, ...] = ()
    battle: Ref[Battle] | None = None

    def describe(self, campaign: Contents) -> str:
        return f"{self.caller.name} calls {campaign.one(Story).faction} for help"

    def run(self, action: Action) -> None:
        caller, story = action.load(self.caller), action.campaign.one(Story)
        others = [one for one in living_party(action.campaign) if one.id != caller.id]
        made = space.call_reinforcements(
            caller, others, story, modifiers=self.modifiers, table=action.table
        )
        summary = f"{caller.name} calls {story.faction} for help, with {show(made.total)}"
        if self.battle and made.help != "none":
            fight = fight_in(action.campaign, self.battle)
            save_fight(action, fight, help_is_coming(fight, made.help))
        action.report(summary, HELP[made.help])
