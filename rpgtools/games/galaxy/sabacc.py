"""Sabacc: the highest 1d20 + Luck takes the prize."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod
from operator import add

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import BadInput, Refused, TooLarge
from ...core.numbers import counted, show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .character import Character

RULE = "galaxy.sabacc"
MOST_PLAYERS = 20
_MOST_TIES = 70_000


@dataclass(frozen=True)
class SabaccGame(Shown):
    """Who won, with which total, and the prize. `rounds` is more than 1 after a tie."""

    winner: Character
    total: int
    rounds: int
    prize: int


def _check_seats(count: int) -> None:
    if count < 2:
        raise Refused("Sabacc needs at least two players.", RULE)
    if count > MOST_PLAYERS:
        raise TooLarge(f"A sabacc table seats {MOST_PLAYERS} at most.")


def strangers(count: int, luck: int) -> list[Character]:
    """NPCs with no sheet, to fill seats."""
    if count < 0:
        raise BadInput("The number of NPCs cannot be below 0.")
    if count > MOST_PLAYERS:
        _check_seats(count)
    return [Character(f"NPC {seat}", {"Luck": luck}) for seat in range(1, count + 1)]


def sabacc_prize(players: int, *, table: Table = QUIET) -> int:
    """The prize against NPCs: the tens die × 1d20 × the number of players, NPCs among them."""
    tens = 10 * table.roll(1, 10, "the prize's tens die (1 for 10, up to 10 for 100)")
    face = table.roll(1, 20, "the prize")
    working = f"tens die ({tens}) × 1d20 ({face}) × {counted(players, 'player')}"
    return table.step(RULE, "Prize", working, tens * face * players)


def sabacc_pot(bids: Sequence[int], *, table: Table = QUIET) -> int:
    """The prize in a game among players: their bids."""
    if any(bid < 0 for bid in bids):
        raise Refused("A bid cannot be less than 0.", RULE)
    return table.step(RULE, "The pot", " + ".join(map(show, bids)), sum(bids))


def with_stakes(prize: int, stake: int, seats: int, *, table: Table = QUIET) -> int:
    """What the winner takes where every seat has paid a stake."""
    if not stake:
        return prize
    working = f"prize {show(prize)} + stake {show(stake)} × {counted(seats, 'player')}"
    return table.step(RULE, "Winnings", working, prize + stake * seats)


def _hand(player: Character, again: bool, table: Table) -> int:
    if again:
        purpose, label = f"{player.name}'s tie-break", f"{player.name}, again"
    else:
        purpose, label = f"{player.name}'s hand", player.name
    face = table.roll(1, 20, purpose)
    luck = player.skill("Luck")
    return table.step(RULE, label, f"1d20 ({face}) + Luck {show(luck)}", face + luck)


def play_sabacc(
    players: Sequence[Character], *, bids: Sequence[int] | None = None, table: Table = QUIET
) -> SabaccGame:
    """Play a game. Those tied for the highest roll again.

    With `bids` it is among players, and without them against NPCs.

    >>> players = [Character("Tavi", {"Luck": 5}), Character("Dealer")]
    >>> game = play_sabacc(players, table=Table([9, 12, 3, 10]))
    >>> game.winner.name, game.prize
    ('Tavi', 600)
    """
    _check_seats(len(players))
    playing, rounds, best = list(players), 0, 0
    while len(playing) > 1:
        totals = [_hand(player, rounds > 0, table) for player in playing]
        best, rounds = max(totals), rounds + 1
        playing = [player for player, total in zip(playing, totals, strict=True) if total == best]
    if bids is not None:
        return SabaccGame(playing[0], best, rounds, sabacc_pot(bids, table=table))
    prize = sabacc_prize(len(players), table=table)
    return SabaccGame(playing[0], best, rounds, prize)


def _ways_to_lead(lucks: Sequence[int], playing: tuple[int, ...]) -> dict[tuple[int, ...], int]:
    """The ways that one round can fall, by how many of each Luck share the highest total.

    `playing` says how many players have each of `lucks`.
    """
    leaders = list(product(*(range(count + 1) for count in playing)))
    ways = [0] * len(leaders)
    top = max(luck for luck, count in zip(lucks, playing, strict=True) if count)
    for total in range(top + 1, top + 21):
        at_total = [1]
        for luck, count in zip(lucks, playing, strict=True):
            if count:
                faces_at_total = 1 if total - luck <= 20 else 0
                faces_under = min(total - luck - 1, 20)
                splits = [
                    comb(count, tied) * faces_at_total**tied * faces_under ** (count - tied)
                    for tied in range(count + 1)
                ]
                at_total = [so_far * split for so_far in at_total for split in splits]
        ways = list(map(add, ways, at_total))
    return {tied: count for tied, count in zip(leaders, ways, strict=True) if count and any(tied)}


def sabacc_odds(players: Sequence[Character]) -> tuple[Fraction, ...]:
    """Each player's exact chance of winning, through any number of ties.

    >>> sabacc_odds([Character("Tavi", {"Luck": 5}), Character("Dealer")])
    (Fraction(8, 11), Fraction(3, 11))
    """
    _check_seats(len(players))
    own = [player.skill("Luck") for player in players]
    seated = Counter(luck for luck in own if luck + 20 > max(own))
    lucks = sorted(seated)
    if prod(comb(count + 2, 2) for count in seated.values()) > _MOST_TIES:
        raise TooLarge(
            "These odds are too large to work out: the players can tie in too many ways."
        )
    # A tie of everyone only repeats the round, so it is left out of that round's ways. Every such
    # count of ways divides `whole`, which keeps the chances integers until the end.
    all_tie = {20 - (high - low) for low in lucks for high in lucks if high >= low}
    whole = prod(20**count - ways for count in range(2, seated.total() + 1) for ways in all_tie)

    @cache
    def shares(playing: tuple[int, ...]) -> tuple[int, ...]:
        if sum(playing) == 1:
            return tuple(whole * count for count in playing)
        ways = _ways_to_lead(lucks, playing)
        ways.pop(playing, None)
        won = [0] * len(lucks)
        for tied, count in ways.items():
            for place, share in enumerate(shares(tied)):
                if share:
                    won[place] += count * share
        return tuple(share // sum(ways.values()) for share in won)

    by_luck = dict(zip(lucks, shares(tuple(seated[luck] for luck in lucks)), strict=True))
    return tuple(
        Fraction(by_luck[luck], whole * seated[luck]) if luck in seated else Fraction(0)
        for luck in own
    )


def prize_odds(seats: int, stake: int = 0) -> Distribution:
    """The odds of what the winner takes in a game against NPCs."""
    return odds_of(lambda table: with_stakes(sabacc_prize(seats, table=table), stake, seats))
