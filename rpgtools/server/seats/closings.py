"""Each reason for which a seat is not open, in words for the player. None names a campaign."""

from typing import NamedTuple


class Closing(NamedTuple):
    """An HTTP status and its words. A websocket closes with 4000 more than the status.

    The words must fit in the 123 bytes that a websocket gives for a reason.
    """

    status: int
    words: str


class Closed(Exception):
    """Ends a seat's connection."""

    def __init__(self, closing: Closing) -> None:
        self.closing = closing


MALFORMED = Closing(400, "The table could not read what this page sent. Trying again…")
NO_SEAT = Closing(403, "This is not the address of a seat. Ask the GM for your QR code.")
TAKEN_AWAY = Closing(403, "This address no longer opens a seat. Ask the GM for your QR code.")
NOT_IN_PLAY = Closing(409, "Your game is not in play just now. This opens by itself when it is.")
AFRESH = Closing(410, "Reconnecting…")
CROWDED = Closing(423, "This is open in too many places. Tap here to go on with this one.")
TOO_OFTEN = Closing(429, "That was too much at once. Back in a few seconds…")
