"""The page that a seat is drawn on. It holds a View, and has no way to the campaign."""

from collections.abc import Hashable, Mapping
from typing import Any, NoReturn, cast

from ...campaign import Campaign
from ...campaign.contents import Contents
from ...campaign.documents import D
from ...core.house import House
from ...seats.known.view import View
from ..kit import Page
from ..kit.canvas import State
from ..workbook import Workbook

SEAT = Workbook("seat", "", "Your seat")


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


class SeatPage(Page):
    """A page whose `campaign` is only what its `view` holds."""

    def __init__(
        self,
        view: View,
        state: State,
        files: Mapping[str, tuple[str, bytes]],
        remembered: Mapping[Hashable, Any],
    ) -> None:
        # The pieces that a seat shares with the workbooks only read documents.
        contents = cast(Campaign, KnownContents(view))
        super().__init__(SEAT, contents, None, state, files, remembered)
        self.view = view
