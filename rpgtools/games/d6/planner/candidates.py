"""What is worth attempting tonight, in the form that the searches take."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import lcm

from ....core.house import House
from ..session import attempts_left, lock
from ..sheet import Path, Sheet
from ..tree import gained, would_raise
from .pips import Pip, next_pip, written_in
from .policies import Option


@dataclass(frozen=True)
class Candidate:
    """An attempt, all that its success `lifts`, and which of those are `counted` by the aim."""

    pip: Pip
    attempts: int
    lifts: frozenset[Path]
    counted: frozenset[Path]

    @property
    def cp_per_pip(self) -> float:
        """The average cost of each counted pip."""
        return float(self.pip.mean_cp) / len(self.counted)


def candidates_for(
    sheet: Sheet, counted: Collection[Path], only_those: bool, long_shots: bool, house: House
) -> list[Candidate]:
    """All that can be attempted now and would raise something counted, best value first."""
    wanted = frozenset(counted)
    whole = written_in(sheet, wanted - {path for path, _ in sheet.walk()})
    paths = counted
    if not only_those:
        paths = dict.fromkeys(path[: at + 1] for path in counted for at in range(len(path)))
    found = []
    for path in paths:
        pip, lifts = next_pip(sheet, path, house), frozenset(would_raise(whole, path, house=house))
        sensible = pip.chance > 1e-9 and (long_shots or not pip.long_shot) and lifts & wanted
        if sensible and pip.price <= sheet.cp and not lock(sheet, path, house=house):
            found.append(Candidate(pip, attempts_left(sheet, path), lifts, lifts & wanted))
    return sorted(found, key=lambda candidate: candidate.cp_per_pip)


def in_search_order(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Best value first, with what each lifts straight after it and what it cheapens before it."""

    def place(candidate: Candidate) -> tuple[bool, list[tuple[int, int]]]:
        path = candidate.pip.path
        above = [other for other in candidates if other.pip.path == path[: len(other.pip.path)]]
        lifters = sorted(
            (other for other in above if path in other.lifts), key=lambda other: len(other.pip.path)
        )
        ranks = [(best[other.pip.path], len(other.pip.path)) for other in lifters]
        return len(lifters) == len(above), ranks

    best = {
        one.pip.path: min(at for at, c in enumerate(candidates) if c.pip.path in one.lifts)
        for one in candidates
    }
    return sorted(candidates, key=place)


def as_options(
    sheet: Sheet, candidates: Sequence[Candidate], house: House
) -> tuple[list[Option], int]:
    """The candidates as the searches take them, and how many of their units make a CP."""
    numbers = {candidate.pip.path: at for at, candidate in enumerate(candidates)}
    later = {
        path: next_pip(gained(sheet, path[:1], house=house), path, house)
        for path in numbers
        if path[:1] in numbers and path not in candidates[numbers[path[:1]]].lifts
    }
    pips = [*[candidate.pip for candidate in candidates], *later.values()]
    unit = lcm(*[cp.denominator for pip in pips for cp in (pip.price, pip.loss)])
    options = []
    for candidate in candidates:
        pip, cheapened = candidate.pip, None
        if (then := later.get(pip.path)) and then.price != pip.price:
            cheapened = numbers[pip.path[:1]], int(then.price * unit), int(then.loss * unit)
        blocks = frozenset(
            at
            for at, other in enumerate(candidates)
            if pip.path in other.lifts or other.pip.path in candidate.lifts
        )
        price, loss, worth = int(pip.price * unit), int(pip.loss * unit), len(candidate.counted)
        options.append(
            Option(price, loss, float(pip.chance), candidate.attempts, worth, blocks, cheapened)
        )
    return options, unit
