"""A scale of powers of ten, on which karma of 10 and of 10,000,000 can both be read."""

from collections.abc import Sequence
from math import ceil, copysign, floor, log10

from ....core.numbers import about

_UNITS = {12: "T", 9: "B", 6: "M", 3: "k"}


def power_of(karma: int) -> float:
    """Karma's place on the scale: −3 for −1,000. Between −10 and 10 the scale is even."""
    if abs(karma) < 10:
        return karma / 10
    return log10(karma) if karma > 0 else -log10(-karma)


def label_of(power: float) -> str:
    """The karma at a whole place on the scale, in short: `−10k`."""
    if not power:
        return "0"
    digits = min(round(abs(power)), 300)
    for unit, suffix in _UNITS.items():
        if digits >= unit:
            return about(copysign(10 ** (digits - unit), power), 0) + suffix
    return about(copysign(10**digits, power), 0)


def ticks_around(karmas: Sequence[int]) -> list[float]:
    """Places to label, which take in 0 and end at the first power of ten past the data."""
    low = floor(power_of(min(0, *karmas)))
    high = max(ceil(power_of(max(0, *karmas))), low + 1)
    step = ceil((high - low) / 5)
    between = [place for place in range(low + step, high - step + 1) if place % step == 0]
    return sorted({low, 0, high, *between})
