"""Exact odds and searches, from cold caches.

Where icepool is timed, its answers must be equal too.
"""

import sys
import time
from fractions import Fraction

import icepool

from rpgtools import odds
from rpgtools.games import d6, minis
from rpgtools.games.d6.planner import forecast


def timed(work):
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("rpgtools") else ():
            if callable(getattr(value, "cache_clear", None)):
                value.cache_clear()
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms"


def icepool_upgrades(pairs):
    """Each pool is built once. Sixteen explosions pass the highest total that a player can roll."""
    wild = icepool.d6.explode(depth=16)
    players = {code: code.dice @ icepool.d6 + code.pips for code in {player for player, _ in pairs}}
    gms = {
        code: wild + (code.dice - 1) @ icepool.d6 + code.pips for code in {gm for _, gm in pairs}
    }
    return [(players[player] <= gms[gm]).probability(True) for player, gm in pairs]


def against_icepool(what, ours, theirs, goal):
    (answer, our_time), (oracle, their_time) = timed(ours), timed(theirs)
    assert answer == oracle
    ratio = their_time / our_time
    return (
        what,
        f"{ratio:,.0f}× icepool ({ms(our_time)} against {ms(their_time)})",
        f"{goal}×",
        ratio >= goal,
    )


def within(what, work, goal):
    seconds = timed(work)[1]
    return what, ms(seconds), f"under {ms(goal)}", seconds < goal


def icepool_pool():
    pool = 200 @ icepool.d20
    return {total: Fraction(weight, pool.denominator()) for total, weight in pool.items()}


def measure():
    pairs = [(d6.Code(player), d6.Code(gm)) for player in range(3, 48) for gm in range(3, 28)]
    yield against_icepool(
        "Upgrade odds, 1D to 15D+2 against 1D to 9D",
        lambda: [d6.opposed_chance(*pair) for pair in pairs],
        lambda: icepool_upgrades(pairs),
        30,
    )
    yield against_icepool(
        "Every chance of 200d20", lambda: dict(odds("200d20").items()), icepool_pool, 100
    )
    yield within("Every chance of 1000d6", lambda: dict(odds("1000d6").items()), 1)
    three = d6.Code.parse("3D")
    sheet = d6.Sheet(
        "Tace", (d6.Item("Dexterity", "attribute", three, (d6.Item("Blaster", "skill", three),)),)
    )
    yield within(
        "Forecast, Blaster 3D to 10D", lambda: repr(forecast(sheet, "Blaster", "10D")), 0.15
    )
    figures = [
        minis.Figure(str(n), 2 * n + 1, 10 + 10 * n, 10 + n % 7, n % 9, 10) for n in range(20)
    ]
    squad = minis.Squad("Twenty", members=tuple(map(minis.Member, figures)))
    yield within("Optimizer, 20 figures", lambda: minis.optimize(squad, figures[7], "lifetime"), 1)
