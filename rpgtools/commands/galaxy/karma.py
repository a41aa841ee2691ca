"""Moving between light and dark, and what comes of it."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...core.numbers import counted, show, signed
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.ghosts import return_as_ghost
from ...games.galaxy.karma import (
    check_regenerates,
    dark_aura,
    karma_roll,
    karma_tier,
    regenerate,
)
from ...games.galaxy.names import Emotion
from ..command import Command
from .sheets import load_each, save_sheets


@dataclass(frozen=True)
class RollKarma(Command):
    """Move a character's karma for an action that draws on Rage or Serenity."""

    character: Ref[Character]
    emotion: Emotion

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        roll = karma_roll(character, self.emotion, table=action.table)
        after = action.save(roll.character)
        summary = f"{character.name} used {self.emotion}: karma is now {show(after.karma)}"
        tier = karma_tier(after.karma)
        if tier is not karma_tier(character.karma):
            summary += f". New tier: {tier.name}"
        action.report(summary, f"{signed(roll.change)} karma")

    def describe(self, campaign: Contents) -> str:
        return f"{self.character.name} uses {self.emotion}"


@dataclass(frozen=True)
class Regenerate(Command):
    """Let light karma heal a character for some turns, up to full Health."""

    character: Ref[Character]
    turns: int = 5

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        check_regenerates(character)
        if self.turns < 1:
            raise BadInput("Regenerate for at least one turn.")
        after = regenerate(character, self.turns, house=action.house, table=action.table)
        summary = (
            f"{character.name} regenerated for {counted(self.turns, 'turn')}: "
            f"Health is now {show(after.health)} of {show(after.max_health)}"
        )
        regained = f"{signed(after.health - character.health)} Health"
        action.report(sentences(summary, save_sheets(action, after)), regained)


@dataclass(frozen=True)
class ApplyAura(Command):
    """Darken those `near` a dark aura by 1 a second. With no `source`, it is a sheetless NPC's."""

    near: tuple[Ref[Character], ...]
    seconds: int
    source: Ref[Character] | None = None

    def run(self, action: Action) -> None:
        near = load_each(action, self.near)
        source = action.load(self.source) if self.source else None
        if source and any(character.id == source.id for character in near):
            raise Refused(f"{source.name}'s aura darkens only others.", "galaxy.dark-aura")
        for character in dark_aura(source, near, self.seconds, table=action.table):
            action.save(character)
        who = ", ".join(character.name for character in near)
        change = 0 if all(character.ghost for character in near) else -self.seconds
        action.report(
            f"{who} spent {counted(self.seconds, 'second')} in a dark aura",
            f"{signed(change)} karma",
        )


@dataclass(frozen=True)
class ReturnAsGhost(Command):
    """Bring a Jedi who qualifies back as a Force ghost. One who is still alive dies first."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        ghost = return_as_ghost(replace(character, dead=True), table=action.table)
        happens = "returns" if character.dead else "dies, and returns"
        summary = sentences(f"{character.name} {happens}", save_sheets(action, ghost))
        action.report(summary, "Force ghost")
