"""Giving players their seats, taking them away, and the table's rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ..campaign import Action
from ..campaign.refs import Ref
from ..campaign.seats import MOST_SEATS, Approval, EnemyNumbers, Seat, TableRules, seats_of
from ..core.document import CHARACTER_KINDS
from ..core.errors import BadInput, Refused
from .command import Command
from .editing import save_named
from .naming import free_name

APPROVALS: dict[Approval, str] = {"at once": "Happens at once", "wait": "Waits for the GM"}
ENEMY_NUMBERS: dict[EnemyNumbers, str] = {
    "numbers": "As numbers",
    "words": "As words",
    "nothing": "Not at all",
}


def _load_characters(action: Action, references: Iterable[Ref[Any]]) -> list[Any]:
    found = {}
    for reference in references:
        if reference.kind not in CHARACTER_KINDS:
            raise BadInput(f"{reference.name or 'That'} is not a character.")
        found[reference.id] = action.load(reference)
    return list(found.values())


def _check_room(action: Action, wanted: int) -> None:
    if len(action.campaign.all(Seat)) + wanted > MOST_SEATS:
        raise Refused(f"A campaign can have {MOST_SEATS} seats at most. Take one away first.")


@dataclass(frozen=True)
class OfferSeat(Command):
    """Give a player a seat.

    Args:
        characters: Whom they play, of any game. With none, they can bring a new character.
        name: The player's name. By default, their first character's.
    """

    characters: tuple[Ref[Any], ...] = ()
    name: str = ""

    def run(self, action: Action) -> None:
        _check_room(action, 1)
        characters = _load_characters(action, self.characters)
        name = self.name
        if characters and not name.strip():
            name = free_name(characters[0].name.strip() or "Player", action.campaign.all(Seat))
        ids = tuple(character.id for character in characters)
        seat = save_named(action, Seat(name, ids, salt=self.ticket))
        action.report(f"Gave {seat.name} a seat")


@dataclass(frozen=True)
class SeatEach(Command):
    """Give a seat of its own to each of these characters that has none."""

    characters: tuple[Ref[Any], ...]

    def run(self, action: Action) -> None:
        characters = _load_characters(action, self.characters)
        standing = [one for one in characters if not seats_of(action.campaign, one)]
        if not standing:
            raise Refused("Choose someone who has no seat yet.")
        _check_room(action, len(standing))
        others, new = action.campaign.all(Seat), list[Seat]()
        for character in standing:
            name = free_name(character.name.strip() or "Player", [*others, *new])
            new.append(action.save(Seat(name, (character.id,), salt=self.ticket)))
        action.report(f"Gave a seat to {', '.join(seat.name for seat in new)}")


@dataclass(frozen=True)
class ChangeSeat(Command):
    """Say whom a seat plays, and perhaps rename it. Its address stays the same."""

    seat: Ref[Seat]
    characters: tuple[Ref[Any], ...]
    name: str = ""

    def run(self, action: Action) -> None:
        seat = action.load(self.seat)
        characters = _load_characters(action, self.characters)
        ids = tuple(character.id for character in characters)
        name = self.name.strip() or seat.name
        seat = save_named(action, replace(seat, name=name, characters=ids))
        played = ", ".join(character.name for character in characters) or "no one yet"
        action.report(f"{seat.name} plays {played}")


@dataclass(frozen=True)
class RenewSeat(Command):
    """Give a seat a new address, so that the old one opens nothing. With no seat, the screen's."""

    seat: Ref[Seat] | None = None

    def run(self, action: Action) -> None:
        if self.seat is None:
            action.save(replace(action.campaign.one(TableRules), screen_salt=self.ticket))
            action.report("Gave the table screen a new address")
        else:
            seat = action.save(replace(action.load(self.seat), salt=self.ticket))
            action.report(f"Gave {seat.name}’s seat a new address")


@dataclass(frozen=True)
class TakeSeatAway(Command):
    """End a seat. Its address opens nothing, and its characters stay in the campaign."""

    seat: Ref[Seat]

    def run(self, action: Action) -> None:
        seat = action.load(self.seat)
        action.delete(seat)
        action.report(f"Took {seat.name}’s seat away")


@dataclass(frozen=True)
class SetTableRules(Command):
    """Choose how the seats are run. A rule that is not given stays as it is.

    Args:
        approval: `at once`, or `wait` for the GM to approve what a player does.
        enemy_numbers: Players see an enemy's Health as `numbers`, as `words`, or see `nothing`.
    """

    approval: Approval | None = None
    enemy_numbers: EnemyNumbers | None = None

    def run(self, action: Action) -> None:
        rules, said = action.campaign.one(TableRules), []
        if self.approval:
            rules = replace(rules, approval=self.approval)
            said.append(f"What a player does: {APPROVALS[self.approval]}")
        if self.enemy_numbers:
            rules = replace(rules, enemy_numbers=self.enemy_numbers)
            said.append(f"Players see enemies’ Health: {ENEMY_NUMBERS[self.enemy_numbers]}")
        if not said:
            raise BadInput("Choose a rule to change.")
        action.save(rules)
        action.report(". ".join(said))
