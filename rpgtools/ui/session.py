"""One open workbook: turns the GM's typing and taps into actions and new pages. It needs no browser."""

import logging
from collections.abc import Hashable, Mapping
from typing import Any

from markupsafe import Markup

from ..campaign import Campaign
from ..campaign.shelf import Shelf
from ..core.errors import BadInput, NeedDice, RpgError
from ..core.markup import Content, tag
from . import tray
from .catalog import Workbook
from .kit import Download, Page, explanation
from .kit.canvas import State
from .shell import REAL_DICE, draw_shell, navigation

log = logging.getLogger("rpgtools")

_FAULT = "Something went wrong inside rpgtools. What was saved before is safe; the details are in its terminal."


class Session:
    """A workbook over a given campaign, or else over whichever is in play. With `strict`, a bug raises, for tests."""

    def __init__(
        self, workbook: Workbook, campaign: Campaign | None = None, *, strict: bool = False
    ) -> None:
        self.workbook = workbook
        self.state: State = {}
        self.files: dict[str, tuple[str, bytes]] = {}
        self._campaign = campaign
        self._shelf = None if campaign else Shelf()
        self._strict = strict
        self._page: Page | None = None
        self._remembered: Mapping[Hashable, Any] = {}
        self._notice: Content = None

    @property
    def campaign(self) -> Campaign:
        """The campaign shown."""
        if not self._campaign:
            self.follow()
        assert self._campaign
        return self._campaign

    def follow(self) -> bool:
        """Take in what other tabs did, a switch of campaign too. Says whether the page needs drawing again."""
        if self._shelf and (path := self._shelf.current) != (
            self._campaign and self._campaign.path
        ):
            previous, self._campaign = self._campaign, Campaign(path, live=False)
            if previous:
                previous.close()
            if (
                self.state.setdefault("campaign", path.name) != path.name
            ):  # what was chosen means nothing here
                kept = {
                    key: value for key, value in self.state.items() if key in (REAL_DICE, "tab")
                }
                self.state.clear()
                self.state.update(kept, campaign=path.name)
            return True
        return self.campaign.refresh()

    def _explained(self, error: Exception) -> Content:
        if isinstance(error, RpgError):
            return explanation(error)
        if self._strict:
            raise error
        log.error("The %s workbook failed", self.workbook.name, exc_info=error)
        return _FAULT

    def _draw(self) -> Page:
        page = Page(
            self.workbook, self.campaign, self._shelf, self.state, self.files, self._remembered
        )

        def middle(ui: Page) -> None:
            try:
                self.workbook.load()(ui)
            except Exception as error:  # the header still draws, so undo is at hand
                ui.note(self._explained(error), "warn")

        draw_shell(page, middle)
        tray.draw_tray(page, self._act)
        self._page, self._remembered = page, page.remembered
        return page

    def html(self) -> Markup:
        """The page as it now stands."""
        try:
            self.follow()
            return self._draw().finish(self._notice)
        except Exception as error:
            self._page = None
            return tag("header.top", navigation("No campaign")) + tag(
                "main", tag("div.note.bad", self._explained(error), role="alert")
            )

    def handle(self, values: Mapping[str, str | None], tap: str = "") -> Download | None:
        """Take changed fields (None resets one), then a tap. Whatever goes wrong becomes the page's notice."""
        self._notice = None
        for key, value in values.items():
            if value is None:
                self.state.pop(key, None)
            else:
                self.state[key] = value
        if not tap:
            return None
        before = dict(self.state)
        try:
            # Not refreshed first: the tap means the page that the GM saw, and a stale save is refused.
            return self._tap(self._draw() if values or not self._page else self._page, tap)
        except Exception as error:
            self.state.clear()
            self.state.update(before)
            self._notice = self._explained(error)
            return None

    def _tap(self, page: Page, key: str) -> Download | None:
        tap = page.taps.get(key)
        if not tap:
            raise BadInput(
                "The page changed just before that tap, so nothing was done. Look again, then retry."
            )
        if tap.faults:
            raise BadInput(tap.faults[0])
        if tap.saves:
            self._act(key, [] if self.state.get(REAL_DICE) == "yes" else None)
            return None
        result = tap.handler()
        return result if isinstance(result, Download) else None

    def _act(self, key: str, faces: list[int] | None) -> None:
        assert self._page
        tap, before = self._page.taps[key], dict(self.state)
        try:
            with self.campaign.action(tap.label, dice=faces, workbook=self.workbook.name) as action:
                tap.handler(action)
        except NeedDice as need:
            self.state.clear()
            self.state.update(before)
            tray.Tray(key, faces or [], str(need), need.count, need.sides).store(self.state)
            return
        self._page.close(tray.KEY)
        if tap.after:
            tap.after()
