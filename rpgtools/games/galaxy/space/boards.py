"""A fight's two maps as boards to draw: open space, and the ship's deck plan."""

from dataclasses import replace

from ....core.board import Board, Outline, Token
from ....core.board.description import Colour
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ..maps import Map, distance, field_of_fire, within
from ..maps.display import board_of
from .fight import SpaceFight
from .open_space import area_of, beam_path, map_of, middle
from .secrecy import is_seen
from .vessels import Vessel

SHIP_KEY = " "
"""The token of the party's ship. No vessel can have a blank name."""

SHIP_LABEL = "▲"

_SIDE_COLOURS: dict[str, Colour] = {
    "Bow": "red",
    "Starboard": "purple",
    "Aft": "red",
    "Port": "purple",
}


def _vessel_token(fight: SpaceFight, vessel: Vessel) -> Token:
    area, capital = vessel.area, vessel.kind == "capital ship"
    badges = []
    if fight.battle.has_done(vessel.name, "fire"):
        badges.append("Fired")
    if vessel.interdicts:
        badges.append("Interdicts")
    return Token(
        vessel.name,
        vessel.name,
        (area.x, area.y),
        "green" if vessel.friendly else "red",
        label=vessel.name[0] if not capital and " " not in vessel.name else "",
        health=(vessel.health.now, vessel.health.most),
        badges=badges,
        size=(area.width, area.height),
        facing=vessel.facing if capital else None,
        down=vessel.defeated,
        veiled=not is_seen(fight.battle, vessel),
    )


def _fields_of_fire(fight: SpaceFight, vessel: Vessel, house: House) -> list[Outline]:
    bounds, outlines = map_of(fight.battle).area, []
    for side, furthest in vessel.ranges.items():
        squares = field_of_fire(vessel.area, vessel.facing, side, furthest, bounds, house=house)
        if side in vessel.fired:
            outlines.append(Outline(squares, "grey", f"{side}: fired"))
        else:
            colour = "green" if vessel.friendly else _SIDE_COLOURS[side]
            outlines.append(Outline(squares, colour, f"{side} {furthest}"))
    return outlines


def space_board(fight: SpaceFight, chosen: str = "", *, house: House = DEFAULTS) -> Board:
    """Open space, with any rolled move's reach and any beam's pull.

    It has the fields of fire of the `chosen` capital ship, or else of the nearest hostile one.
    A capital ship's reach is drawn for its middle square.
    """
    battle, space, hull = fight.battle, map_of(fight.battle), fight.ship.hull
    ship = Token(
        SHIP_KEY,
        fight.ship.name,
        space.ship,
        label=SHIP_LABEL,
        health=(hull.now, hull.most),
        badges=["Held"] if battle.holder else [],
    )
    capital = [one for one in battle.vessels if one.kind == "capital ship" and not one.defeated]
    shown = [one for one in capital if one.name == chosen or one.hostile]
    armed = min(shown, key=lambda one: (one.name != chosen, one.distance), default=None)
    board = Board(
        "open space",
        space.width,
        space.height,
        space=True,
        tokens=[*(_vessel_token(fight, one) for one in battle.vessels), ship],
        marks={square: "Hangar" for one in capital for square in one.hangars},
        outlines=_fields_of_fire(fight, armed, house) if armed else (),
        selected=[chosen],
    )
    if space.move:
        start = middle(area_of(battle, space.move.who))
        in_reach = within(start, space.move.squares, space.area, house=house)
        lit = {square: distance(start, square, house=house) for square in in_reach}
        board = replace(board, lit=lit, selected=[space.move.who or SHIP_KEY])
    if battle.holder:
        path = beam_path(battle, house=house)
        board = replace(
            board, path=path, path_label=f"Capture in {counted(len(path) - 1, 'round')}"
        )
    return board


def deck_board(fight: SpaceFight, plan: Map, chosen: str = "") -> Board:
    """A deck plan with the crew on it. Tokens go by character id."""
    squares = {post.character: post.square for post in fight.ship.posts}
    tokens = [
        Token(one.character.id, one.name, square, "grey" if one.station == "passenger" else "blue")
        for one in fight.crew
        if (square := squares[one.character.id])
    ]
    return replace(board_of(plan), tokens=tokens, selected=[chosen])
