"""What the space combat tabs share: a button for a move, bars for systems, and the odds of a dodge."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from ....campaign import Action
from ....core.enumeration import chance_of
from ....core.table import QuietTable, Table
from ....games.galaxy.space import CrewMember, Fight, Pool, ship_dodge
from ...kit import Page, Spot, meter, refusal
from ..shared.pieces import bars

SHIP = "ship"
"""The key of the chosen ship."""

Move = Callable[[Table], Fight]

_REHEARSAL = QuietTable(lambda count, _sides, _purpose: [1] * count)


def play(ui: Page, fight: Fight, label: str, move: Move, *, look: str = "", name: str = "") -> None:
    """A button that makes a move and saves it. The move is tried first, so that a refusal can stand beside it."""

    def do(action: Action) -> None:
        after = move(action.table)
        for document in after.changes(fight):
            action.save(document)
        action.report(after.summary, after.headline)

    ui.action(label, do, look=look, name=name, refusal=refusal(lambda: move(_REHEARSAL)))


def show_systems(ui: Page, systems: Mapping[str, Pool]) -> None:
    """A bar for each layer or subsystem that there is."""
    meters = [
        meter(
            name + " (out)" * (pool.now <= 0),
            pool.now,
            pool.most,
            "bad" if pool.now * 4 <= pool.most else _tone(name),
        )
        for name, pool in systems.items()
        if pool.most or pool.now
    ]
    ui.add(bars(meters))


def _tone(system: str) -> str:
    return {"Shields": "info", "Armor": "warn"}.get(system, "good")


def system_spots(systems: Mapping[str, Pool], *path: str | int, owner: str = "") -> dict[str, Spot]:
    """Where what is left of each system is, for `override`."""
    return {
        f"{owner}{name}": Spot((*path, "systems", name, "now"))
        for name, pool in systems.items()
        if pool.most
    }


def dodge_chance(pilot: CrewMember | None, power: int) -> Fraction:
    """The chance that an attack is dodged; none without a pilot."""
    return (
        chance_of(lambda table: ship_dodge(pilot, power, table=table).success)
        if pilot
        else Fraction(0)
    )
