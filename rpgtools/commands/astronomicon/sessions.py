"""Moving the party from one phase to the next, and who is at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...core.numbers import counted, show
from ...games.astronomicon import (
    Calendar,
    Character,
    Lists,
    close_tactical_phase,
    open_tactical_phase,
)
from ...games.astronomicon.party import at_the_table, come_back, in_tactical_phase
from ..command import Command
from ..overriding import NumberField, numbers_of

_RULE = "astronomicon.tactical-phase"


@numbers_of.register
def _numbers(calendar: Calendar, campaign: Contents) -> dict[str, NumberField]:
    return {"Session": NumberField(("session",))}


def _open_for(characters: Sequence[Character], action: Action) -> str:
    """Open the Tactical Phase for these characters, and say what it brings them."""
    lists = action.campaign.one(Lists)
    marks = tests = 0
    for character in characters:
        opened = action.save(open_tactical_phase(character, lists, table=action.table))
        marks += len(character.marks)
        tests += len(opened.lessons)
    return f"{counted(marks, 'mark')} cashed in, {counted(tests, 'Intelligence test')} due"


@dataclass(frozen=True)
class OpenSession(Command):
    """Start the next session, with a Tactical Phase for everyone at the table."""

    def run(self, action: Action) -> None:
        party = at_the_table(action.campaign.all(Character))
        if not party:
            raise BadInput("Create a character first.")
        if in_tactical_phase(party):
            raise Refused("This session's Tactical Phase is still open.", _RULE)
        calendar = action.save(action.campaign.one(Calendar).next())
        summary = f"Session {show(calendar.session)} opens: {_open_for(party, action)}"
        action.report(summary, "Tactical Phase")


@dataclass(frozen=True)
class JoinTacticalPhase(Command):
    """Let a latecomer into the Tactical Phase that is open."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        if not in_tactical_phase(action.campaign.all(Character)):
            raise Refused("No Tactical Phase is open.", _RULE)
        character = replace(action.load(self.character), away=False)
        session = show(action.campaign.one(Calendar).session)
        summary = f"Session {session} opens for {character.name}: {_open_for([character], action)}"
        action.report(summary, "Tactical Phase")


@dataclass(frozen=True)
class BeginPlay(Command):
    """End the Tactical Phase for everyone at the table."""

    def run(self, action: Action) -> None:
        party = in_tactical_phase(action.campaign.all(Character))
        if not party:
            raise Refused("No Tactical Phase is open.", _RULE)
        for character in party:
            action.save(close_tactical_phase(character, table=action.table))
        session = show(action.campaign.one(Calendar).session)
        action.report("The Tactical Phase is over, and play begins", f"Session {session}")


@dataclass(frozen=True)
class SitOut(Command):
    """Note that a character's player is absent. Their marks and boxes wait."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character = action.save(replace(action.load(self.character), away=True))
        action.report(f"{character.name} sits out")


@dataclass(frozen=True)
class ComeBack(Command):
    """Bring a character back to the table. The session's number stays as it is."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        others = [other for other in action.campaign.all(Character) if other.id != character.id]
        action.save(come_back(character, others, table=action.table))
        action.report(f"{character.name} is back at the table")
