"""The page that a seat is drawn on. It holds a View, and has no way to the campaign."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, NoReturn, cast

from ...campaign import Campaign
from ...campaign.contents import Contents
from ...campaign.documents import D
from ...campaign.refs import Ref
from ...campaign.seats import Seat
from ...commands import Command
from ...core.board import Board
from ...core.house import House
from ...games.galaxy.character import Character
from ...seats.acting import KnownRequest
from ...seats.allowed import ALLOWED, with_refs
from ...seats.known.view import View
from ..kit import Page
from ..kit.canvas import State
from ..workbook import Workbook

SEAT = Workbook("seat", "", "Your seat")
LARGEST_UPLOAD = 500_000


class KnownContents(Contents):
    """A View, read as a campaign is, so that a workbook's pieces can draw from it."""

    def __init__(self, view: View) -> None:
        self._view = view

    def _present(self) -> NoReturn:
        raise TypeError("A seat's page cannot read the campaign.")

    @property
    def _journal(self) -> NoReturn:
        raise TypeError("A seat's page cannot read the journal.")

    @property
    def name(self) -> str:
        return self._view.campaign

    @property
    def house(self) -> House:
        return self._view.house

    def picture(self, hash: str) -> bytes | None:
        return self._view.picture(hash)

    def all(self, kind: type[D]) -> list[D]:
        return self._view.all(kind)

    def get(self, kind: type[D], id: str) -> D | None:
        return self._view.get(kind, id)

    def one(self, kind: type[D]) -> D:
        return self._view.one(kind)


def _as_it_stands(reference: Ref[Any]) -> Ref[Any]:
    """Others heal and hurt a galaxy character, and that must not spoil its player's tap."""
    return replace(reference, revision=None) if reference.kind == Character.kind else reference


class SeatPage(Page):
    """A page whose `campaign` is only what its `view` holds.

    Attributes:
        seat: Names the seat, for the commands that are about it.
        requests: What the seat has asked of the GM.
    """

    for_gm = False

    def __init__(
        self,
        view: View,
        state: State,
        files: Mapping[str, tuple[str, bytes]],
        remembered: Mapping[Hashable, Any],
        *,
        seat_id: str = "",
        requests: tuple[KnownRequest, ...] = (),
    ) -> None:
        # The pieces that a seat shares with the workbooks only read documents.
        contents = cast(Campaign, KnownContents(view))
        super().__init__(SEAT, contents, None, state, files, remembered)
        self.view, self.requests = view, requests
        self.seat: Ref[Seat] = Ref(Seat.kind, seat_id)

    def do(self, label: str, command: Command, **options: Any) -> None:
        """As for any page, but a command that no seat may give gets no button."""
        if type(command) in ALLOWED:
            super().do(label, with_refs(command, _as_it_stands), **options)

    def upload(self, label: str, *, limit: int = LARGEST_UPLOAD) -> bytes | None:
        """A file from the player's phone."""
        return super().upload(label, limit=min(limit, LARGEST_UPLOAD))

    def steady_maps(self) -> None:
        """Let a tap on a map outlast a change that moves nothing on it, such as another's shot."""
        for key, tap in self.taps.items():
            if isinstance(board := tap.about, Board):
                places = [(token.key, token.square, token.current) for token in board.tokens]
                self.taps[key] = replace(tap, about=(places, board.lit, board.doors))
