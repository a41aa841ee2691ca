"""XP and levels."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.house import House
from ...core.numbers import counted, show
from ...core.table import QUIET, Modifier, Table
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.experience import (
    award_xp,
    catch_up,
    enemy_xp,
    mission_xp,
    party_level,
    start_mission,
)
from ..command import Command
from .sheets import load_each, save_sheets


@dataclass(frozen=True)
class Award(Command):
    """XP for some characters, with every level that it pays for."""

    characters: tuple[Ref[Character], ...]

    def earned(self, character: Character, table: Table = QUIET) -> int:
        """The XP that one of the characters earns."""
        raise NotImplementedError

    def awarded(self, character: Character, house: House, table: Table = QUIET) -> Character:
        """One of the characters, once they have the XP."""
        return award_xp(character, self.earned(character, table), house=house, table=table)

    def _title(self) -> str:
        raise NotImplementedError

    def run(self, action: Action) -> None:
        members = load_each(action, self.characters)
        awarded = [self.awarded(member, action.house, action.table) for member in members]
        risen = [new for old, new in zip(members, awarded, strict=True) if new.level > old.level]
        amounts = ", ".join(f"{member.name} {show(self.earned(member))}" for member in members)
        levels = [f"{new.name} reaches level {show(new.level)}" for new in risen]
        total = sum(self.earned(member) for member in members)
        news = [*levels, save_sheets(action, *awarded)]
        if total or not risen:
            news.insert(0, f"{self._title()}: {amounts}")
        summary = sentences(*news)
        if len(members) == 1:
            headline = f"Level {show(risen[0].level)}" if risen else f"+{show(total)} XP"
        else:
            headline = counted(len(risen), "level-up") if risen else f"{show(total)} XP in all"
        action.report(summary, headline)


@dataclass(frozen=True)
class AwardXp(Award):
    """Give each of some characters the same XP. `reason` follows "for" in the journal.

    An award of 0 takes any level that is already due, as after a change of house rule.
    """

    xp: int
    reason: str = ""

    def earned(self, character: Character, table: Table = QUIET) -> int:
        return self.xp

    def _title(self) -> str:
        return f"XP for {self.reason}" if self.reason else "XP"


@dataclass(frozen=True)
class AwardEnemyXp(Award):
    """Give turns × Knowledge for a defeated enemy. `turns` is one count, or one for each."""

    turns: int | tuple[int, ...]

    def earned(self, character: Character, table: Table = QUIET) -> int:
        if isinstance(self.turns, int):
            turns = self.turns
        elif len(self.turns) == len(self.characters):
            turns = self.turns[[one.id for one in self.characters].index(character.id)]
        else:
            raise BadInput("Give one count of turns, or one for each character.")
        if turns < 0:
            raise BadInput("The turns taken cannot be fewer than 0.")
        return enemy_xp(character, turns, table=table)

    def _title(self) -> str:
        return "XP for an enemy"


@dataclass(frozen=True)
class CompleteMission(Award):
    """Give the mission's levels × its XP, with any modifiers, and start counting for the next."""

    modifiers: tuple[Modifier, ...] = ()

    def earned(self, character: Character, table: Table = QUIET) -> int:
        return mission_xp(character, modifiers=self.modifiers, table=table)

    def awarded(self, character: Character, house: House, table: Table = QUIET) -> Character:
        return start_mission(super().awarded(character, house, table))

    def _title(self) -> str:
        return "XP for a mission"


@dataclass(frozen=True)
class StartMission(Command):
    """Begin counting some characters' mission afresh, with no award."""

    characters: tuple[Ref[Character], ...]

    def run(self, action: Action) -> None:
        members = load_each(action, self.characters)
        for member in members:
            action.save(start_mission(member))
        action.report(f"A new mission starts for {', '.join(member.name for member in members)}")


@dataclass(frozen=True)
class CatchUp(Command):
    """Raise a late joiner or an absent player to the party's level."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        level = party_level(action.campaign.all(Character))
        in_fights = save_sheets(action, catch_up(character, level, table=action.table))
        summary = f"{character.name} caught up with the party"
        action.report(sentences(summary, in_fights), f"Level {show(level)}")
