"""A character's record: every upgrade session, and a ledger of every change in CP.

It is never saved. Each part is worked out from the sheet before and after something was done.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from itertools import groupby
from typing import Literal

from ...core.dice import Source
from ...core.numbers import show, signed
from ...core.shown import Shown
from ...core.working import Rolled
from .sheet import Attempt, Session, Sheet

Cause = Literal[
    "opening", "award", "stipend", "import", "override", "other", "spending", "refund", "rounding"
]

CAUSES: dict[Cause, str] = {
    "opening": "Started with",
    "award": "Awards",
    "stipend": "Stipends",
    "import": "Imports",
    "override": "Overrides",
    "other": "Other changes",
    "spending": "Spending",
    "refund": "Refunds",
    "rounding": "Rounding up",
}
"""Each reason for a change in CP, with its heading."""

DICE_SOURCES: dict[Source, str] = {
    "typed": "Real dice, typed in",
    "drawn": "Dice drawn by rpgtools",
    "mixed": "Some dice typed in, some drawn",
    "": "Whether the dice were typed is not recorded",
}


@dataclass(frozen=True)
class Occasion:
    """Something that was done to a sheet, as the journal tells it.

    Attributes:
        entry: Its number in the journal.
        cause: What explains a change in CP that is no attempt's and no rounding.
    """

    entry: int
    time: datetime
    summary: str
    cause: Cause = "other"
    rolls: tuple[Rolled, ...] = ()
    dice: Source = ""


@dataclass(frozen=True)
class Movement:
    """A line of the ledger: CP that came or, below zero, went; and the balance afterward."""

    occasion: Occasion
    cause: Cause
    what: str
    amount: Fraction
    balance: Fraction


@dataclass(frozen=True)
class RecordedAttempt:
    """An attempt, with its own dice. Its `occasion` says when, and whether they were typed."""

    occasion: Occasion
    attempt: Attempt
    rolls: tuple[Rolled, ...]


@dataclass(frozen=True)
class Closing:
    """A session's close: who presided, and the CP after the round-up."""

    occasion: Occasion
    gm: str
    cp: Fraction


@dataclass(frozen=True)
class RecordedSession:
    """One upgrade session. It has no `closing` while it is open."""

    attempts: tuple[RecordedAttempt, ...]
    closing: Closing | None = None

    @property
    def began(self) -> datetime:
        """The time of its first attempt."""
        return self.attempts[0].occasion.time

    @property
    def opening_cp(self) -> Fraction:
        """The CP in hand before its first attempt."""
        first = self.attempts[0].attempt
        return first.cp + first.spent

    @property
    def spent(self) -> Fraction:
        """The CP spent, after refunds."""
        return sum((one.attempt.spent for one in self.attempts), Fraction(0))


@dataclass(frozen=True)
class Record(Shown):
    """A character's sessions and ledger, each oldest first."""

    sessions: tuple[RecordedSession, ...]
    ledger: tuple[Movement, ...]

    @property
    def totals(self) -> dict[Cause, Fraction]:
        """The ledger's sum for each cause that it has. Together they make the character's CP."""
        sums: dict[Cause, Fraction] = {}
        for movement in self.ledger:
            sums[movement.cause] = sums.get(movement.cause, 0) + movement.amount
        return {cause: sums[cause] for cause in CAUSES if cause in sums}

    def __repr__(self) -> str:
        return "\n".join(
            f"{line.what}: {signed(line.amount)} CP, making {show(line.balance)}"
            for line in self.ledger
        )


Event = Movement | RecordedAttempt | Closing


def _side(roll: Rolled) -> str:
    return "GM" if roll.purpose.rpartition(": ")[2].startswith("the GM's") else "player"


def by_side(rolls: Sequence[Rolled]) -> list[Rolled]:
    """An attempt's dice as the player's, then the GM's with any extra rolls."""
    return [
        Rolled(side, 6, tuple(face for roll in own for face in roll.faces))
        for side, own in groupby(rolls, _side)
    ]


def faces_text(rolls: Sequence[Rolled]) -> str:
    """An attempt's faces, as in `player 6 5 4, GM 2 3 1 5`."""
    return ", ".join(f"{one.purpose} {' '.join(map(str, one.faces))}" for one in by_side(rolls))


def _title(roll: Rolled) -> str:
    """The attempt that a wish list's roll is for."""
    return roll.purpose.rpartition(": ")[0]


def _by_attempt(rolls: Iterable[Rolled]) -> list[tuple[Rolled, ...]]:
    """An occasion's dice, in a group for each attempt. The GM's follow the player's, if any."""
    groups: list[tuple[Rolled, ...]] = []
    for roll in rolls:
        if groups and _side(roll) == "GM" and _title(roll) == _title(groups[-1][0]):
            groups[-1] += (roll,)
        else:
            groups.append((roll,))
    return groups


class _Bookkeeper:
    """Collects the events of one occasion, keeping the balance."""

    def __init__(self, occasion: Occasion, balance: Fraction) -> None:
        self.events: list[Event] = []
        self._occasion, self._balance = occasion, balance
        self._rolls = _by_attempt(occasion.rolls)

    def _move(self, cause: Cause, what: str, amount: Fraction) -> None:
        if amount:
            self._balance += amount
            self.events.append(Movement(self._occasion, cause, what, amount, self._balance))

    def reach(self, cp: Fraction) -> None:
        """Put any difference down to the occasion's own cause."""
        self._move(self._occasion.cause, self._occasion.summary, cp - self._balance)

    def attempts(self, log: Iterable[Attempt]) -> None:
        for made in log:
            self.reach(made.cp + made.spent)
            rolls = self._rolls.pop(0) if self._rolls and made.player is not None else ()
            self.events.append(RecordedAttempt(self._occasion, made, rolls))
            self._move("spending", _bought(made), -made.price)
            self._move("refund", f"{made.name} failed", made.refund)

    def close(self, session: Session) -> None:
        if session.final_cp is not None:
            self.reach(session.final_cp)
        cp = self._balance if session.closing_cp is None else session.closing_cp
        self._move("rounding", "Session closed", cp - self._balance)
        self.events.append(Closing(self._occasion, session.gm, cp))


def _bought(made: Attempt) -> str:
    if made.outcome == "added":
        return f"{made.name} added at {made.after}"
    if made.outcome == "failed":
        return f"Attempt at {made.name} {made.before}"
    return f"{made.name} {made.before} to {made.after}"


def events_of(occasion: Occasion, before: Sheet | None, after: Sheet) -> list[Event]:
    """What an occasion did to a sheet. Its movements add up to the change in CP."""
    if before is None:
        before, occasion = Sheet(""), replace(occasion, cause="opening")
    keeper = _Bookkeeper(occasion, Fraction(before.cp))
    known = len(before.session.log) if before.session else 0
    was_closed = before.session and not after.session
    if after.last_session and (was_closed or after.last_session != before.last_session):
        keeper.attempts(after.last_session.log[known:])
        keeper.close(after.last_session)
        known = 0
    if after.session:
        keeper.attempts(after.session.log[known:])
    keeper.reach(Fraction(after.cp))
    return keeper.events


def _sessions(events: Iterable[Event]) -> Iterator[RecordedSession]:
    attempts: list[RecordedAttempt] = []
    for event in events:
        if isinstance(event, RecordedAttempt):
            attempts.append(event)
        elif isinstance(event, Closing) and attempts:
            yield RecordedSession(tuple(attempts), event)
            attempts = []
    if attempts:
        yield RecordedSession(tuple(attempts))


def record_from(events: Sequence[Event]) -> Record:
    """The record that these events make, given oldest first."""
    ledger = tuple(event for event in events if isinstance(event, Movement))
    return Record(tuple(_sessions(events)), ledger)
