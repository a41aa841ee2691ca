"""The one way in which a seat changes a campaign. It holds wherever the command came from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from ..campaign import Campaign, Stale
from ..campaign.requests import Answer, Request, requests_from
from ..campaign.seats import Seat, TableRules
from ..commands import Command, run
from ..commands.command import cause_of, name_of, run_within, to_json
from ..commands.requests import FileRequest
from ..core.errors import NeedDice, RpgError
from ..core.table import Table
from ..core.working import Rolled
from .allowed import allowance_for, check_allowed, permitted
from .approving import why_stale
from .asking import asked_for, turn_of
from .dice import OwnDice, SharedDice
from .known.refusals import SeatRefusal, refusal_for

NO_SEAT = "The GM has taken this seat away."

_LONGEST_TICKET = 32


@dataclass(frozen=True)
class KnownRequest:
    """A request as the player who made it sees it.

    Attributes:
        typed: The dice that they typed. Those that were drawn stay unseen until it is approved, so
            that withdrawing is no way to roll again.
        reason: Why it was declined, or why it can no longer be approved.
        in_fight: Whether it is part of a turn.
    """

    ticket: str
    title: str
    answer: Answer | Literal["stale"]
    typed: tuple[Rolled, ...] = ()
    reason: str = ""
    in_fight: bool = False


@contextmanager
def _reworded(campaign: Campaign, seat: Seat, command: Command) -> Iterator[None]:
    """Let no refusal out in the GM's words. A call for dice is only ever for the seat's own."""
    try:
        yield
    except (NeedDice, SeatRefusal):
        raise
    except RpgError as error:
        raise SeatRefusal(refusal_for(campaign, seat, error, command)) from None


def _present(campaign: Campaign, seat: Seat | None) -> Seat:
    if seat is None:
        raise SeatRefusal("The table screen cannot act.")
    campaign.refresh()
    present = campaign.get(Seat, seat.id)
    if not present:
        raise SeatRefusal(NO_SEAT)
    return present


def _own_dice(campaign: Campaign, command: Command, faces: Sequence[int], draw: bool) -> OwnDice:
    allowance = allowance_for(command)
    dice = OwnDice(faces, allowance.is_own, draw_rest=draw)
    allowance.rehearse(campaign, command, Table(dice))
    dice.finish()
    return dice


def next_dice(
    campaign: Campaign, seat: Seat | None, command: Command, faces: Sequence[int]
) -> tuple[str, NeedDice | None]:
    """What a seat's command is for, and which of its own dice it needs after these faces.

    Raises:
        SeatRefusal: As `act` would.
    """
    seat = _present(campaign, seat)
    with _reworded(campaign, seat, command):
        real = permitted(campaign, seat, command)
        title = asked_for(campaign, real, for_gm=False)
        try:
            _own_dice(campaign, real, faces, draw=False)
        except NeedDice as need:
            return title, need
        return title, None


def act(
    campaign: Campaign,
    seat: Seat | None,
    command: Command,
    faces: Sequence[int] | None = None,
    *,
    draw_rest: bool = False,
) -> Literal["done", "waiting"]:
    """Run a seat's command, or file it as a request if it must wait for the GM.

    What came of it is in the seat's next View.

    Args:
        seat: None, the table screen, can do nothing.
        command: It names combatants, vessels and doors as the players know them.
        faces: The seat's own real dice, in the order rolled. By default they are drawn.
        draw_rest: Draw those that `faces` do not cover.

    Raises:
        SeatRefusal: It is not allowed or not possible. The words are fit for the seat.
        NeedDice: More of the seat's own dice are needed. None of the GM's has been rolled.
    """
    seat = _present(campaign, seat)
    with _reworded(campaign, seat, command):
        real = permitted(campaign, seat, command)
        if not 0 < len(real.ticket) <= _LONGEST_TICKET:
            raise SeatRefusal("That tap was not understood.")
        if campaign._journal.has_ticket(real.ticket):
            raise SeatRefusal("That has been done already, so it was not done again.")
        own = _own_dice(campaign, real, faces or (), draw=faces is None or draw_rest)
        if allowance_for(real).must_wait(campaign.one(TableRules)):
            _file(campaign, seat, real, own)
            return "waiting"
        _run(campaign, seat, real, own)
        return "done"


def _run(campaign: Campaign, seat: Seat, command: Command, own: OwnDice) -> None:
    dice, workbook = SharedDice(own.rolls, own.typed), allowance_for(command).workbook
    with campaign.action(
        dice=dice, workbook=workbook, cause=cause_of(command, seat.name)
    ) as action:
        # Checked again now that the file is locked, since the GM may have acted meanwhile.
        present = campaign.get(Seat, seat.id)
        if not present:
            raise Stale(NO_SEAT)
        check_allowed(campaign, present, command)
        run_within(action, command)


def _file(campaign: Campaign, seat: Seat, command: Command, own: OwnDice) -> None:
    request = Request(
        seat.id,
        name_of(type(command)),
        to_json(command),
        title=asked_for(campaign, command, for_gm=True),
        known_title=asked_for(campaign, command, for_gm=False),
        ticket=command.ticket,
        rolls=tuple(own.rolls),
        typed=own.typed,
        turn=turn_of(campaign, command),
    )
    for other in requests_from(campaign, seat.id):
        same_turn = request.turn and other.turn == request.turn
        if other.answer == "waiting" and (same_turn or other.title == request.title):
            raise SeatRefusal("The GM has yet to answer your last request. Wait, or withdraw it.")
    run(campaign, FileRequest(request, ticket=command.ticket), workbook="players", actor=seat.name)


def requests_of(campaign: Campaign, seat: Seat) -> tuple[KnownRequest, ...]:
    """A seat's requests, oldest first, as it may know them."""
    return tuple(_known(campaign, seat, one) for one in requests_from(campaign, seat.id))


def _known(campaign: Campaign, seat: Seat, request: Request) -> KnownRequest:
    stale = why_stale(campaign, request) if request.answer == "waiting" else None
    return KnownRequest(
        request.ticket,
        request.known_title,
        "stale" if stale else request.answer,
        request.typed_rolls,
        refusal_for(campaign, seat, stale) if stale else request.reason,
        bool(request.turn),
    )
