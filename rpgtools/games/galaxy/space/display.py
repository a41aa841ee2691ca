"""How ships, fights and trips look in a notebook."""

from ....core.board import draw_board
from ....core.markup import Content, grid, tag
from ....core.shown import display
from .boards import space_board
from .fight import SpaceFight
from .ship import Ship
from .trip import Trip
from .vessels import Vessel


@display.register(Ship)
def _ship(ship: Ship) -> Content:
    return grid([ship.name, ""], [(name, str(pool)) for name, pool in ship.systems.items()])


@display.register(Vessel)
def _vessel(vessel: Vessel) -> Content:
    rows = [(name, str(pool)) for name, pool in vessel.systems.items()]
    return grid([vessel.name, vessel.kind], rows)


def _systems(ship: Ship | Vessel) -> str:
    return ", ".join(f"{name} {pool}" for name, pool in ship.systems.items() if pool.most)


@display.register(SpaceFight)
def _fight(fight: SpaceFight) -> Content:
    ships: list[Ship | Vessel] = [fight.ship, *fight.battle.vessels]
    rows = [(ship.name, _systems(ship)) for ship in ships]
    picture = draw_board(space_board(fight)) if fight.battle.open_space else None
    return [tag("p", tag("b", fight.headline), " ", fight.summary), grid((), rows), picture]


@display.register(Trip)
def _trip(trip: Trip) -> Content:
    state = f"{trip.name}: {trip.status}, with {trip.left} of {trip.length} squares to go"
    rows: list[list[Content]] = []
    for leg in trip.legs:
        met = "yes" if leg.coincidence else ""
        rows.append([leg.number, leg.pilot, leg.roll, leg.moved, str(leg.square), leg.event or met])
    if not rows:
        return state
    return [state, grid(["", "Pilot", "Roll", "Squares", "Reached", "Coincidence"], rows)]
