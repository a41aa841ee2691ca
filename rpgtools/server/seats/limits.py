"""How much a seat may send, and how often."""

import time
from collections.abc import Callable

MOST_PAGES = 4  # open on one token
MOST_BODY = 10_000  # bytes in a request that is not the GM's
MOST_MESSAGE = 1_000_000  # bytes
MOST_IN_A_FIELD = 100_000  # letters
MOST_TYPED = 200_000  # letters in all of a page's fields, with their keys
MOST_FIELDS = 2_000

AT_ONCE = 150
EACH_SECOND = 10
# A request counts as one, and as more if it is large or slow to answer. So no seat can keep the
# server busy for over a quarter of the time.
_COST_OF_A_SECOND = 4 * EACH_SECOND
_COST_OF_A_BYTE = 1 / 100_000


def cost(size: int = 0, seconds: float = 0) -> float:
    """What some bytes, and some of the processor's time, add to the cost of a request."""
    return size * _COST_OF_A_BYTE + seconds * _COST_OF_A_SECOND


class Allowance:
    """How many requests a token may still make. It fills again with time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left: float = AT_ONCE
        self._as_of = clock()

    def _refill(self) -> None:
        now = self._clock()
        self._left = min(AT_ONCE, self._left + (now - self._as_of) * EACH_SECOND)
        self._as_of = now

    def wait(self) -> float:
        """Seconds until another request is allowed."""
        self._refill()
        return max(0, (1 - self._left) / EACH_SECOND)

    def spend(self, amount: float) -> None:
        """Count what has been done already, even past what was left."""
        self._refill()
        self._left -= amount

    def take(self) -> bool:
        """Count one request, unless there is none left."""
        if self.wait():
            return False
        self.spend(1)
        return True
