"""The package's `Player`, with its insides open to tests. `tests/browser` has the same verbs."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup

from rpgtools import Refused
from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands.command import Command, from_json, to_json
from rpgtools.ui.hosts import player
from rpgtools.ui.seat.session import SeatSession

__all__ = ["Driver", "SeatDriver", "copy_of", "sample_campaign", "words"]


def words(tag):
    """The text of a part of a soup, on one line."""
    return " ".join(tag.get_text(" ").split()) if tag else ""


def copy_of(campaign):
    """A scratch campaign with all that this one holds. That is far quicker than making it."""
    copy = Campaign()
    campaign._database.copy_to(copy._database)
    return copy


@cache
def _samples(games):
    campaign = Campaign()
    add_samples(campaign, *games)
    return campaign


def sample_campaign(*games):
    return copy_of(_samples(games))


class Driver(player.Player):
    """`Driver("dice", campaign).fill("Dice", "3d6").tap("Roll", dice="1 2 3").result`

    `soup`, `front`, `button` and `field` give Beautiful Soup's tags. A page is slow to make soup
    of, so that waits until one is asked for. A sweep of many pages uses `tree` and `css`.
    """

    def __init__(self, workbook, campaign=None, **state):
        super().__init__(workbook, campaign)
        if state:
            self.session.state.clear()
            self.send(state)

    session = property(lambda self: self._session)
    campaign = property(lambda self: self._session.campaign)
    download = property(lambda self: self._download)
    html = property(lambda self: self._html)
    tree = property(lambda self: self._tree)
    notice = property(lambda self: self._notice)

    def look(self):
        self._soup = None
        return super().look()

    def css(self, selector):
        """What matches in the open dialog, or else on the page, as selectolax's nodes."""
        return self._front.css(selector)

    @property
    def soup(self):
        if self._soup is None:
            self._soup = BeautifulSoup(self._html, "lxml")
        return self._soup

    def _in_soup(self, node):
        place = [one.mem_id for one in self._tree.css(node.tag)].index(node.mem_id)
        return self.soup.find_all(node.tag)[place]

    @property
    def front(self):
        """The topmost dialog, or else the page."""
        return self._in_soup(self._front)

    def button(self, name, nth=None):
        return self._in_soup(self._button(name, nth))

    def field(self, label, nth=None):
        return self._in_soup(self._field(label, nth))

    @property
    def result(self):
        return player.words(self._tree.css_first(".result"))

    def send(self, values, tap=""):
        return self._send(values, tap)

    def _send(self, values, tap="", gesture=()):
        button = self.session._page and self.session._page.taps.get(tap)
        if button and isinstance(button.does, Command):
            command = button.does
            assert from_json(type(command), to_json(command)) == command, "its types lose something"
        return super()._send(values, tap, gesture)

    @property
    def tokens(self):
        """Each token's square, by its name."""
        tokens = [token.attributes for token in self.css(".map-token")]
        return {one["data-name"]: tuple(map(int, one["data-at"].split()[:2])) for one in tokens}

    @property
    def lit(self):
        """The squares that are lit on the map, each with its cost."""
        layer = self._front.css_first(".map-lit")
        if not layer:
            return {}
        runs = [map(int, run.split()) for run in layer.attributes["data-costs"].split(";")]
        return {(x + step, y): cost for x, y, *costs in runs for step, cost in enumerate(costs)}

    @property
    def whole_html(self):
        """The page with its maps' walls filled in, as a browser would, for a screenshot."""

        def filled(found):
            return found[0] + self.session.content(found[1]).data.decode()

        return re.sub(r'<g data-content="(\w+)">', filled, self.html)

    def upload(self, label, data, name="file.txt"):
        key = self._field(label).attributes["data-file"]
        self.session.files[key] = (name, data)
        return self.send({key: name})

    def tap(self, name, nth=None, dice=None, refused=False):
        """Tap a button, with typed `dice` if given. It must succeed, unless it is `refused`."""
        if not refused:
            return super().tap(name, nth, dice)
        assert "disabled" not in self._button(name, nth).attributes, f"{name!r} is disabled"
        with pytest.raises(Refused):
            super().tap(name, nth, dice)
        assert self.notice, "it was not refused"
        return self


class SeatDriver(Driver):
    """Plays a seat, given as its document or its id. With None, it reads the table screen."""

    def __init__(self, campaign, seat, **state):
        self._session = SeatSession(campaign, getattr(seat, "id", seat), strict=True)
        self._download = None
        self.send(state)
