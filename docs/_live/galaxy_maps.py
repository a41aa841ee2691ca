"""The galaxy rules page's maps."""

from dataclasses import replace

from markupsafe import Markup

from rpgtools import House
from rpgtools.core.board import Outline, Token, draw_board
from rpgtools.core.markup import tag
from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.maps import Area, Door, Map, Station, Wall
from rpgtools.games.galaxy.maps.display import board_of

from .pieces import example, table_of

_STORE = Map(
    "A store room",
    12,
    6,
    walls=(Wall(6, 0, 6, 3), Wall(6, 4, 6, 6), Wall(9, 2, 12, 2)),
    doors=(Door(6, 3, 6, 4, open=True),),
    cover=((2, 4), (9, 4)),
)
_ORU = Token("oru", "Oru", (4, 1))
_TROOPERS = [
    Token(str(number), f"Trooper {number}", square, "red")
    for number, square in enumerate([(7, 1), (7, 4), (10, 5)], start=1)
]


def _yes(holds: bool) -> str:
    return "yes" if holds else "no"


def grid() -> Markup:
    two = House({"galaxy.diagonals": "two"})
    rows = [
        (
            one.name,
            maps.distance(_ORU.square, one.square),
            maps.distance(_ORU.square, one.square, house=two),
        )
        for one in _TROOPERS
    ]
    return example(
        "Oru and three troopers, with a wall and an open door between them.",
        draw_board(replace(board_of(_STORE), tokens=[_ORU, *_TROOPERS])),
        table_of(["From Oru to", "Squares", "If a diagonal is two"], rows),
    )


def walls() -> Markup:
    oru = replace(_ORU, square=(4, 2))
    seen = maps.in_sight(_STORE, oru.square, _STORE.area.squares)
    board = replace(board_of(_STORE), tokens=[oru, *_TROOPERS], outlines=[Outline(seen, "green")])
    shut = maps.set_door(_STORE, 0, open=False)
    rows = [
        (one.name, *(_yes(maps.clear_way(map, oru.square, one.square)) for map in (_STORE, shut)))
        for one in _TROOPERS
    ]
    return example(
        "Oru has a clear way to the green squares.",
        draw_board(board),
        table_of(["A clear way to", "Door open", "Door shut"], rows),
    )


def paths() -> Markup:
    end = (7, 1)
    path = maps.cheapest_path(_STORE, _ORU.square, end)
    assert path
    lit = maps.reach(_STORE, _ORU.square, path.cost)
    return example(
        f"Oru rolls {path.cost} for movement, and can reach the blue squares. The one behind the "
        f"wall is {maps.distance(_ORU.square, end)} squares away, and takes the whole move.",
        draw_board(replace(board_of(_STORE), tokens=[_ORU], lit=lit, path=path.squares)),
    )


def blast() -> Markup:
    at, radius = (7, 2), 3
    everyone = [_ORU, *_TROOPERS]
    places = maps.caught(_STORE, at, radius, [one.square for one in everyone])
    outlines = [Outline(maps.blast(_STORE, at, radius)), Outline([at], "amber")]
    return example(
        f"A grenade with a radius of {radius} lands on the amber square.",
        draw_board(replace(board_of(_STORE), tokens=everyone, outlines=outlines)),
        tag("p", tag("b", "Caught: "), ", ".join(everyone[place].name for place in places), "."),
    )


def deck_plan() -> Markup:
    deck = Map(
        "A freighter's deck",
        10,
        3,
        walls=(Wall(2, 0, 2, 1), Wall(2, 2, 2, 3), Wall(7, 0, 7, 1), Wall(7, 2, 7, 3)),
        doors=(Door(2, 1, 2, 2), Door(7, 1, 7, 2)),
        stations=(Station((9, 1), "pilot"), Station((4, 0), "gunner"), Station((0, 1), "engineer")),
    )
    crew = [replace(_ORU, square=(4, 0)), Token("ila", "Ila", (5, 2))]
    return example(
        "Oru stands on the gunner's square, and Ila in the hold.",
        draw_board(replace(board_of(deck), tokens=crew)),
        table_of(["Who", "Is"], [(one.name, deck.station_at(one.square)) for one in crew]),
    )


def open_space() -> Markup:
    space, hull = Map("Open space", 14, 9), Area(4, 4, 5, 2)
    ranges = {"Bow": 4, "Starboard": 2, "Aft": 1, "Port": 3}
    crafts = [Token("a", "A", (10, 2)), Token("b", "B", (5, 7)), Token("c", "C", (1, 4))]
    cruiser = Token("cruiser", "Cruiser", (hull.x, hull.y), "red", size=(5, 2), facing="right")
    bow = maps.field_of_fire(hull, "right", "Bow", ranges["Bow"], space.area)
    port = maps.field_of_fire(hull, "right", "Port", ranges["Port"], space.area)
    outlines = [Outline(bow, "amber", "Bow"), Outline(port, "purple", "Port")]
    rows = [
        (
            craft.name,
            maps.distance(hull, craft.square),
            ", ".join(maps.sides_reaching(hull, "right", ranges, craft.square)) or "none",
        )
        for craft in crafts
    ]
    listed = ", ".join(f"{side.lower()} {furthest}" for side, furthest in ranges.items())
    return example(
        f"A cruiser faces right. Its ranges are: {listed}.",
        draw_board(
            replace(board_of(space), tokens=[cruiser, *crafts], outlines=outlines, space=True)
        ),
        table_of(["Craft", "Distance", "Sides that reach it"], rows),
    )
