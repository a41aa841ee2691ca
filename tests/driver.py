"""The package's `Player`, with its insides open to tests. `tests/browser` has the same verbs."""

import re

import pytest

from rpgtools import Refused
from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands.command import Command, from_json, to_json
from rpgtools.ui.hosts.player import Player, words
from rpgtools.ui.seat.session import SeatSession

__all__ = ["Driver", "SeatDriver", "sample_campaign", "words"]


def sample_campaign(*games):
    campaign = Campaign()
    add_samples(campaign, *games)
    return campaign


class Driver(Player):
    """`Driver("dice", campaign).fill("Dice", "3d6").tap("Roll", dice="1 2 3").result`"""

    _parser = "lxml"  # parsing is most of what a step costs

    def __init__(self, workbook, campaign=None, **state):
        super().__init__(workbook, campaign)
        if state:
            self.session.state.clear()
            self.send(state)

    session = property(lambda self: self._session)
    campaign = property(lambda self: self._session.campaign)
    download = property(lambda self: self._download)
    html = property(lambda self: self._html)
    soup = property(lambda self: self._soup)
    front, notice = Player._front, Player._notice
    button, field = Player._button, Player._field

    @property
    def result(self):
        return words(self.soup.find(class_="result"))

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
        return {
            token["data-name"]: tuple(map(int, token["data-at"].split()[:2]))
            for token in self.front.find_all(class_="map-token")
        }

    @property
    def lit(self):
        """The squares that are lit on the map, each with its cost."""
        layer = self.front.find(class_="map-lit")
        runs = [map(int, run.split()) for run in layer["data-costs"].split(";")] if layer else []
        return {(x + step, y): cost for x, y, *costs in runs for step, cost in enumerate(costs)}

    @property
    def whole_html(self):
        """The page with its maps' walls filled in, as a browser would, for a screenshot."""

        def filled(found):
            return found[0] + self.session.content(found[1]).data.decode()

        return re.sub(r'<g data-content="(\w+)">', filled, self.html)

    def upload(self, label, data, name="file.txt"):
        key = self.field(label)["data-file"]
        self.session.files[key] = (name, data)
        return self.send({key: name})

    def tap(self, name, nth=None, dice=None, refused=False):
        """Tap a button, with typed `dice` if given. It must succeed, unless it is `refused`."""
        if not refused:
            return super().tap(name, nth, dice)
        assert not self.button(name, nth).has_attr("disabled"), f"{name!r} is disabled"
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
