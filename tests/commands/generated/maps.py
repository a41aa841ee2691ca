from rpgtools.commands import galaxy, ref
from rpgtools.games.galaxy.maps import Map
from rpgtools.games.galaxy.maps.map import STATION_NAMES, check_map
from tests.games.galaxy.maps.files import picture, universal_vtt

from .anything import NAMES

FILES = [picture(), universal_vtt(), picture()[:100]]


def point(chance):
    return chance.randint(-1, 16) / 2, chance.randint(-1, 12) / 2


def square(chance):
    return chance.randint(-1, 8), chance.randint(-1, 6)


def size(chance):
    return chance.choice([0, 3, 9, 14, 14]), chance.choice([4, 8, 8, 12, 201])


def on_a_map(kind, arguments):
    return kind, lambda campaign, chance: kind(
        ref(chance.choice(campaign.all(Map))), *arguments(chance)
    )


def two_points(chance):
    return point(chance), point(chance)


MAKERS = dict(
    [
        on_a_map(galaxy.CopyMap, lambda chance: [chance.choice(NAMES)]),
        on_a_map(galaxy.ResizeMap, size),
        on_a_map(galaxy.LineUpGrid, lambda chance: [chance.choice([0, 1, 40, 64]), *point(chance)]),
        on_a_map(galaxy.DrawWall, two_points),
        on_a_map(galaxy.DrawRoom, two_points),
        on_a_map(galaxy.DrawDoor, two_points),
        on_a_map(galaxy.EraseFromMap, two_points),
        on_a_map(galaxy.SetDoor, lambda chance: [chance.randint(-1, 1), chance.random() < 0.5]),
        on_a_map(galaxy.PlaceCover, lambda chance: [square(chance), square(chance)]),
        on_a_map(
            galaxy.PlaceStation, lambda chance: [square(chance), chance.choice(STATION_NAMES)]
        ),
    ]
) | {
    galaxy.CreateMap: lambda _, chance: galaxy.CreateMap(chance.choice(NAMES), *size(chance)),
    galaxy.ImportMap: lambda _, chance: galaxy.ImportMap(
        chance.choice(NAMES), chance.choice(FILES)
    ),
}


def check(campaign):
    for board in campaign.all(Map):
        check_map(board)
        stations = [station.square for station in board.stations]
        for squares in (board.cover, stations):
            assert all(map(board.holds, squares))
            assert len(set(squares)) == len(squares)
        assert not board.picture or campaign.picture(board.picture.hash)
