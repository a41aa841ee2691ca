"""Fog on a fight's map: what the players have been shown of it, and what the party can see."""

from dataclasses import replace

from ....core.board.description import Fog as BoardFog
from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ..maps import Area, Map, Square, cheapest_path, reach
from ..maps.paths import Path, path_among
from ..maps.regions import Region, unpacked
from ..maps.vision import seen_from
from .encounter import Fog
from .fight import Fight
from .positions import check_square

FOG_WORDS: dict[Fog, str] = {
    "off": "has no fog",
    "hand": "has fog that is lifted by hand",
    "sight": "has fog that lifts by what the party can see",
}


def _lookouts(fight: Fight) -> list[str]:
    """Those whose eyes are the party's. An ally of whom the players know nothing is not one."""
    standing = (fight[key] for key in fight.having("standing"))
    return [one.key for one in standing if one.team == "party" and one.secrecy == "shown"]


def party_sight(fight: Fight) -> Region:
    """The squares that the party can see now. Walls and shut doors block."""
    seen = Region()
    if map := fight.ground:
        for key in _lookouts(fight):
            seen |= seen_from(map, fight.square(key))
    return seen


def lifted(fight: Fight) -> Region | None:
    """The squares that the players know. None if there is no fog."""
    if not fight.map or fight.encounter.fog == "off":
        return None
    known = unpacked(*fight.encounter.lifted) & Region.filling(fight.map.area)
    if fight.encounter.fog == "sight":
        return known | party_sight(fight)
    return known


def watched(fight: Fight) -> Region | None:
    """The squares on which an enemy shows. None if there is no fog."""
    if fight.map and fight.encounter.fog == "sight":
        return party_sight(fight)
    return lifted(fight)


def _also_lifted(fight: Fight, region: Region) -> Fight:
    """Only the new squares are added, so that the journal keeps little however much is known."""
    earlier = fight.encounter.lifted
    new = region - unpacked(*earlier)
    return fight.with_encounter(lifted=(*earlier, new.packed())) if new else fight


def set_fog(fight: Fight, fog: Fog) -> Fight:
    """Choose how fog works. What has been lifted stays lifted."""
    return fight.with_encounter(fog=fog).after(f"{fight.encounter.name} {FOG_WORDS[fog]}")


def _check_fog(fight: Fight, *squares: Square) -> Map:
    """The fight's map, if it has one with fog, and the squares are on it."""
    map = check_square(fight, (0, 0))
    if fight.encounter.fog == "off":
        raise BadInput(f"{fight.encounter.name} has no fog. Turn it on first.")
    for square in squares:
        check_square(fight, square)
    return map


def _box(fight: Fight, corners: tuple[Square, Square] | None) -> Region:
    """The squares between two corners, or with None the whole map."""
    if not corners:
        return Region.filling(_check_fog(fight).area)
    _check_fog(fight, *corners)
    (x1, y1), (x2, y2) = corners
    return Region.filling(Area(min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1))


def lift(fight: Fight, corners: tuple[Square, Square] | None = None) -> Fight:
    """Show the players the squares between two corners, or the whole map."""
    box = _box(fight, corners)
    where = counted(len(box), "square") if corners else "the whole map"
    after = _also_lifted(fight, box)
    return after.after(f"The fog lifts from {where}")


def lift_room(fight: Fight, square: Square) -> Fight:
    """Show the players all that can be walked to from a square without passing any door."""
    map = _check_fog(fight, square)
    shut = replace(map, doors=tuple(door._replace(open=False) for door in map.doors))
    room = Region.of(reach(shut, square, map.width * map.height))
    after = _also_lifted(fight, room)
    return after.after(f"The fog lifts from a room of {counted(len(room), 'square')}")


def cover(fight: Fight, corners: tuple[Square, Square] | None = None) -> Fight:
    """Put fog back between two corners, or everywhere. Under `sight`, what is in sight stays."""
    box = _box(fight, corners)
    where = counted(len(box), "square") if corners else "the whole map"
    left = unpacked(*fight.encounter.lifted) - box
    return _also_lifted(fight.with_encounter(lifted=()), left).after(f"Fog covers {where}")


def given_away(fight: Fight, key: str) -> Fight:
    """Show the players someone who attacks, unless the GM keeps them hidden whatever they do.

    Fog that is lifted by hand lifts from their square.
    """
    if fight[key].secrecy == "hidden":
        return fight
    if fight[key].secrecy == "until attack":
        fight = fight.changed(key, secrecy="shown")
    if fight.map and fight.encounter.fog == "hand":
        square = Region.of([fight.square(key)])
        return _also_lifted(fight, square)
    return fight


def way_to(fight: Fight, key: str, square: Square, *, house: House = DEFAULTS) -> Path | None:
    """The way by which a combatant goes to a square, if there is one.

    A player's character keeps to known squares if their move allows, since a short cut under the
    fog would show in the squares that they have left.
    """
    map, move, start = fight.ground, fight[key].move, fight.square(key)
    if not map:
        return None
    if move and fight.character(key).in_party and (known := lifted(fight)) is not None:
        path = path_among(map, start, square, known, house=house)
        if path and path.cost <= move.left:
            return path
    return cheapest_path(map, start, square, house=house)


def _passed(before: Fight, after: Fight, key: str, house: House) -> tuple[Square, ...]:
    """The squares that someone has just walked through. Being placed passes through none."""
    if not after.ground or key not in before.order:
        return ()
    old, new = before[key].move, after[key].move
    if not old or not new or new.moved <= old.moved:
        return ()
    path = way_to(before, key, after.square(key), house=house)
    return path.squares if path else ()


def explored(before: Fight, after: Fight, *, house: House = DEFAULTS) -> Fight:
    """Keep what the party sees after a rule, and the way by which they came.

    Nothing is kept until the fight begins, so the GM can move people about in its line-up.
    """
    map = after.ground
    if not map or after.encounter.fog != "sight" or not after.encounter.round:
        return after
    known = unpacked(*after.encounter.lifted) | party_sight(after)
    for key in _lookouts(after):
        for square in _passed(before, after, key, house):
            if square not in known:
                known |= seen_from(map, square)
    return _also_lifted(after, known)


def fog_of(fight: Fight, *, tint: bool = False) -> BoardFog | None:
    """The fog for a board to draw, if there is any. The GM's is only a `tint`."""
    known, clear = lifted(fight), watched(fight)
    if not fight.map or known is None or clear is None:
        return None
    return BoardFog((Region.filling(fight.map.area) - known).runs, (known - clear).runs, tint)
