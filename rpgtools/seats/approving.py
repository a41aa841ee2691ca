"""The GM's side of a request: whether it still stands, and approving it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..campaign import Action, Campaign, Stale
from ..campaign.contents import Contents
from ..campaign.journal import Cause
from ..campaign.refs import Ref
from ..campaign.requests import Request
from ..campaign.seats import Seat
from ..commands.command import (
    COMMANDS,
    Command,
    Outcome,
    carry_out,
    cause_of,
    from_json,
    rehearse,
    run_within,
)
from ..commands.d6 import RollItem, RollUpgrade, RollVital, RunWishes
from ..commands.requests import check_waiting
from ..core.dice import Dice
from ..core.errors import RpgError
from ..core.table import Table
from .allowed import NOT_FOR_A_SEAT, allowance_for, check_allowed
from .asking import asked_for, turn_of
from .dice import SharedDice
from .known.refusals import SeatRefusal

_BY_THE_SHEET = (RollItem, RollUpgrade, RollVital, RunWishes)
"""The commands whose dice or price follow from the sheet, so that their titles state terms."""


def command_in(request: Request) -> Command:
    """What a request asks to run."""
    if request.command not in COMMANDS:
        raise SeatRefusal(NOT_FOR_A_SEAT)
    return from_json(COMMANDS[request.command], request.fields)


def _asker(campaign: Contents, request: Request) -> Seat:
    seat = campaign.get(Seat, request.seat)
    if not seat:
        raise Stale("That player no longer has a seat.")
    return seat


def _check_stands(campaign: Contents, request: Request, command: Command) -> None:
    """Refuse a request that would now do something other than what was asked."""
    seat = _asker(campaign, request)
    if request.turn and not _is_still(campaign, command, request.turn):
        raise SeatRefusal("The turn that it was for has passed.")
    check_allowed(campaign, seat, command)
    if not isinstance(command, _BY_THE_SHEET):
        return
    if asked_for(campaign, command, for_gm=True) != request.title:
        raise SeatRefusal("The sheet has changed since, and with it the terms.")


def _is_still(campaign: Contents, command: Command, turn: str) -> bool:
    try:
        return turn_of(campaign, command) == turn
    except Stale:  # the fight has ended
        return False


def why_stale(campaign: Contents, request: Request) -> RpgError | None:
    """Why a waiting request can no longer be approved, if it cannot."""
    try:
        command = command_in(request)
        _check_stands(campaign, request, command)
        rehearse(campaign, command, Table())
    except RpgError as error:
        return error
    return None


@dataclass(frozen=True)
class ApproveRequest(Command):
    """Do what a player asked, with their dice. Any dice given to `run` are the GM's own rolls.

    The journal has one entry for it, as the player's action. Undo puts the request back.
    """

    request: Ref[Request]

    def run(self, action: Action) -> None:
        request = action.load(self.request)
        check_waiting(request)
        command = command_in(request)
        _check_stands(action.campaign, request, command)
        run_within(action, command)
        action.save(replace(request, answer="approved"))

    def describe(self, campaign: Contents) -> str:
        return campaign.load(self.request).title

    def _carry_out(
        self, campaign: Campaign, dice: Dice | Iterable[int] | None, workbook: str, cause: Cause
    ) -> Outcome:
        campaign.refresh()
        request = campaign.load(self.request)
        command = command_in(request)
        players = cause_of(replace(command, ticket=self.ticket), _asker(campaign, request).name)
        shared = SharedDice(request.rolls, request.typed, dice)
        return carry_out(campaign, self, shared, allowance_for(command).workbook, players)
