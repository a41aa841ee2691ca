"""The campaign in play, which tokens open it, and the pages that are open on it.

All of this may wait on the campaign's file, or take a while, so it runs on the seats' own thread.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ...campaign import Campaign, CampaignError
from ...campaign.folder import CampaignFolder
from ...seats.keys import Keys, same_campaign
from ...ui.hosts.frames import Frame, Frames
from ...ui.seat.page import LARGEST_UPLOAD
from ...ui.seat.session import SeatSession
from .closings import AFRESH, MALFORMED, NOT_IN_PLAY, TAKEN_AWAY, Closed
from .limits import MOST_FIELDS, MOST_IN_A_FIELD, MOST_TYPED
from .wire import Event, Wanted


class _Source(NamedTuple):
    """What the tokens were last worked out from."""

    campaign: Campaign
    state: object
    keys: Keys


class Seating:
    """One open campaign for all the seats, so that what they share is worked out once.

    Attributes:
        tokens: The id of the seat that each token opens, or None for the table screen. It is
            replaced whole, so another thread may read it.
        changes: Goes up whenever the campaign changes.
    """

    def __init__(self, folder: CampaignFolder) -> None:
        self._folder = folder
        self._source: _Source | None = None
        self.campaign: Campaign | None = None
        self.tokens: Mapping[str, str | None] = {}
        self.changes = 0

    def _in_play(self) -> Campaign:
        if self.campaign and self.campaign.path == self._folder.current:
            self.campaign.refresh()
        else:
            self.close()
            self.campaign = self._folder.open(live=False)
        return self.campaign

    def refresh(self) -> None:
        """Take in what has happened. While the campaign will not open, no token opens anything."""
        try:
            campaign = self._in_play()
            with campaign._reading() as state:
                source = _Source(campaign, state, Keys.of_this_machine())
                if source != self._source:
                    self.tokens = source.keys.every_token(campaign)
                    self._source = source
                    self.changes += 1
        except CampaignError:
            if self._source:
                self.changes += 1
            self._source, self.tokens = None, {}
            self.close()

    def seat_id(self, token: str) -> str | None:
        """The seat that a token opens just now, or None for the table screen.

        Raises:
            Closed: It opens neither.
        """
        self.refresh()
        if token in self.tokens:
            return self.tokens[token]
        if any(same_campaign(token, other) for other in self.tokens):
            raise Closed(TAKEN_AWAY)
        raise Closed(NOT_IN_PLAY)

    def close(self) -> None:
        """Let go of the campaign's file."""
        if self.campaign:
            self.campaign.close()
        self.campaign = None


class Visit:
    """One connection's page. Its token is checked again before all that it does or is sent.

    Each method raises `Closed` once the token opens nothing.
    """

    def __init__(self, seating: Seating, token: str) -> None:
        seat_id = seating.seat_id(token)
        assert seating.campaign
        self._seating, self._token = seating, token
        self._session = SeatSession(seating.campaign, seat_id)
        self._frames = Frames(self._session)
        self._view: str | None = None
        self._changes = seating.changes

    @property
    def behind(self) -> bool:
        """Whether the campaign has changed since this page last looked."""
        return self._changes != self._seating.changes

    def _check(self) -> None:
        self._seating.seat_id(self._token)
        if self._seating.campaign is not self._session.campaign:
            raise Closed(AFRESH)

    def follow(self) -> Frame | None:
        """The page, if anything that it shows has changed."""
        self._check()
        self._changes = self._seating.changes
        frame = None if self._view is None else self._frames.follow()
        if frame:
            self._check()  # the page may have been drawn from a later campaign than was checked
        return frame

    def answer(self, sent: Event | Wanted, file: bytes | None) -> Frame | None:
        """The answer to a message, or None if it has been answered already."""
        self._check()
        if isinstance(sent, Wanted):
            return self._frames.answer(sent.model_dump())
        if self._view not in (None, sent.view):
            raise Closed(MALFORMED)
        self._view = sent.view
        frame: Frame | None
        if refusal := self._excess(sent, file):
            self._session.tell(f"{refusal} Nothing was done.")
            frame = Frame({**self._frames.drawn().message, "view": sent.view})
        elif file is None:
            frame = self._frames.answer(sent.model_dump())
        else:
            self._session.files.clear()  # a page keeps only its latest file
            frame = self._frames.answer(sent.model_dump(), [file])
        self._check()
        return frame

    def _excess(self, event: Event, file: bytes | None) -> str:
        """Which limit an event is over, or blank."""
        if file and len(file) > LARGEST_UPLOAD:
            return f"A file can be {LARGEST_UPLOAD // 1000} kB at most."
        typed = [text for text in event.values.values() if text is not None]
        if event.too_large or any(len(text) > MOST_IN_A_FIELD for text in typed):
            return f"A field can hold {MOST_IN_A_FIELD:,} letters at most."
        before = self._session.state
        after = {key: text for key, text in {**before, **event.values}.items() if text is not None}
        too_many = len(after) > max(MOST_FIELDS, len(before))
        if too_many or _letters(after) > max(MOST_TYPED, _letters(before)):
            return f"A page can hold {MOST_TYPED:,} letters at most. Clear a field first."
        return ""


def _letters(state: Mapping[str, str]) -> int:
    return sum(len(key) + len(text) for key, text in state.items())
