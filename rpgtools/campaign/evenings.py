"""The evenings that a campaign was played on, whether or not anyone started a game night."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from heapq import merge

from .nights import Night, nights_of
from .past import Past

DAWN = 6
"""The hour until which play still belongs to the evening before."""


def date_text(day: date) -> str:
    """A date for the GM to read."""
    return f"{day:%a} {day.day} {day:%b %Y}"


def _evening_date(time: datetime) -> date:
    return (time.astimezone() - timedelta(hours=DAWN)).date()


@dataclass(frozen=True)
class Evening:
    """A stretch of the journal to recap: a game night, or a day that has none."""

    date: date
    first: int
    last: int
    night: Night | None = None

    @property
    def key(self) -> str:
        """What a link or a field knows it by."""
        return self.night.id if self.night else self.date.isoformat()

    @property
    def under_way(self) -> bool:
        """Whether it is a game night that has not ended."""
        return bool(self.night and self.night.last is None)

    @property
    def is_today(self) -> bool:
        """Whether it is the evening that is going on now."""
        return self.date == _evening_date(datetime.now().astimezone())

    @property
    def name(self) -> str:
        """The night's title, or what stands in for one."""
        return self.night.name if self.night else f"{self.date:%A}'s play"

    @property
    def title(self) -> str:
        """Its name, if it has one, and its date."""
        if self.night:
            return f"{self.night.name} · {date_text(self.date)}"
        return date_text(self.date)


def evening_of(past: Past, night: Night) -> Evening:
    """A game night, up to the latest entry if it is under way."""
    began = _evening_date(past.time_of(night.first))
    return Evening(began, night.first, night.last or past.head, night)


def evenings(past: Past) -> Iterator[Evening]:
    """Every game night, and every day that has no part in one, newest first."""
    nights = [evening_of(past, night) for night in reversed(nights_of(past.campaign))]

    def other_days() -> Iterator[Evening]:
        for day in past.days(turning_at=DAWN):
            taken = any(day.first <= one.last and one.first <= day.last for one in nights)
            if day.last > 1 and not taken:
                yield Evening(day.date, day.first, day.last)

    return merge(nights, other_days(), key=lambda evening: evening.first, reverse=True)


def start_of_today(past: Past) -> int | None:
    """The first entry of today's play, if there has been any and no game night holds it."""
    latest = next(evenings(past), None)
    return latest.first if latest and latest.is_today and not latest.night else None
