"""What the GM had in front of them when they tapped.

Another device can change a page between a finger's landing and its tap's arrival. So each page has
a stamp, which changes whenever someone else has changed the campaign, and a tap brings it back.
"""

from collections.abc import Mapping

from ..campaign import Entry
from ..commands import Command
from .kit.page import Tap

_PAGES_KEPT = 4


class Seen:
    """The buttons of the last few pages, by stamp.

    Args:
        first: Where stamps begin. Two sessions that differ in it take none of each other's taps.
        kept: For how many pages a tap is still understood.
    """

    def __init__(self, first: int = 0, kept: int = _PAGES_KEPT) -> None:
        self._kept = kept
        self._campaigns = first  # counts those that have been opened
        self._news = 0  # how often others have changed one
        self._latest_entry = 0
        self._taps: dict[str, Mapping[str, Tap]] = {}

    @property
    def stamp(self) -> str:
        """The present page's stamp."""
        return f"{self._campaigns}/{self._news}"

    def switched(self) -> None:
        """Note that another campaign is now shown."""
        self._campaigns += 1

    def made(self, entry: Entry) -> None:
        """Note an entry made from this page, which is no news to its GM."""
        if entry.number == self._latest_entry + 1:
            self._latest_entry = entry.number

    def spend(self, key: str) -> None:
        """Let a button act no more from any page so far, and give the next page a new stamp."""
        for stamp, taps in self._taps.items():
            self._taps[stamp] = {other: tap for other, tap in taps.items() if other != key}
        self._news += 1

    def drew(self, latest: int, taps: Mapping[str, Tap]) -> None:
        """Note a page's buttons, and the number of the latest change that it shows."""
        if latest != self._latest_entry:
            self._latest_entry = latest
            self._news += 1
        self._taps[self.stamp] = taps
        if len(self._taps) > self._kept:
            del self._taps[next(iter(self._taps))]

    def same_campaign(self, stamp: str) -> bool:
        """Whether the page with this stamp showed the present campaign."""
        return stamp.partition("/")[0] == str(self._campaigns)

    def means_the_same(self, stamp: str, key: str, tap: Tap) -> bool:
        """Whether a button does now what it did on the page with this stamp."""
        if stamp == self.stamp:
            return True
        then = self._taps.get(stamp, {}).get(key)
        if then is None:
            return False
        if isinstance(tap.does, Command):
            return then.does == tap.does
        return then.about == tap.about
