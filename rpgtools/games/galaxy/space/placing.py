"""The GM's hand on the map of open space. Here a blank name means the party's ship."""

from dataclasses import replace

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from ..maps import Facing, Square
from .battle import OpenSpace
from .fight import SpaceFight
from .flight import after_moving, check_on_map, with_move
from .open_space import charted, map_of, middle, put
from .vessels import Vessel


def use_open_space(fight: SpaceFight, *, house: House = DEFAULTS) -> SpaceFight:
    """Put a fight on a map, with each vessel at the distance that it has."""
    if fight.battle.open_space:
        raise BadInput(f"{fight.battle.name} is on a map already.")
    battle = charted(replace(fight.battle, open_space=OpenSpace()), house=house)
    return fight.after(f"{battle.name} is played on a map", "", battle)


def leave_open_space(fight: SpaceFight) -> SpaceFight:
    """Go on without the map. Each vessel keeps its distance."""
    map_of(fight.battle)
    vessels = tuple(replace(one, square=None) for one in fight.battle.vessels)
    battle = replace(fight.battle, open_space=None, vessels=vessels)
    return fight.after(f"{battle.name} goes on without a map", "", battle)


def place(fight: SpaceFight, name: str, square: Square, *, house: House = DEFAULTS) -> SpaceFight:
    """Put anything on any square, with no roll. For a capital ship, `square` is its top left."""
    check_on_map(fight.battle, square)
    battle, move = put(fight.battle, name, square), map_of(fight.battle).move
    summary = f"The GM moves {name or fight.ship.name}"
    if move and move.who == name:
        battle, summary = with_move(battle, None), f"{summary} in place of its roll"
    return after_moving(fight, battle, name, summary, "", house)


def _capital_ship(fight: SpaceFight, name: str) -> Vessel:
    map_of(fight.battle)
    vessel = fight.battle.vessel(name)
    if vessel.kind != "capital ship":
        raise BadInput(f"{name} is not a capital ship.")
    return vessel


def turn_vessel(
    fight: SpaceFight, name: str, facing: Facing, *, house: House = DEFAULTS
) -> SpaceFight:
    """Turn a capital ship about its middle, so that its bow points another way."""
    vessel = _capital_ship(fight, name)
    x, y = middle(vessel.area)
    across, down = middle(vessel.footprint.area((0, 0), facing))
    turned = replace(vessel, facing=facing, square=(x - across, y - down))
    summary = f"{name} turns to face {facing}"
    return after_moving(fight, fight.battle.changed(name, turned), name, summary, "", house)


def set_hangar(
    fight: SpaceFight, name: str, square: Square, *, there: bool = True, house: House = DEFAULTS
) -> SpaceFight:
    """Make a square of a capital ship a hangar, or unless `there` take one away."""
    vessel = _capital_ship(fight, name)
    shape, area = vessel.footprint, vessel.area
    places = {
        shape.square_of((back, inward), (area.x, area.y), vessel.facing): (back, inward)
        for back in range(shape.length)
        for inward in range(shape.width)
    }
    if square not in places:
        raise BadInput(f"A hangar must be on a square of {name}.")
    hangars = [hangar for hangar in shape.hangars if hangar != places[square]]
    if there:
        hangars.append(places[square])
    shape = replace(shape, hangars=tuple(hangars))
    shape.check()
    battle = fight.battle.changed(name, replace(vessel, footprint=shape))
    summary = f"The GM {'adds a hangar to' if there else 'takes a hangar from'} {name}"
    return after_moving(fight, battle, name, summary, "", house)
