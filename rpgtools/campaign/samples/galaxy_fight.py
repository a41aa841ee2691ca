"""The galaxy sample's fight: four against six on a map, lined up and ready to begin."""

from collections.abc import Sequence
from itertools import pairwise

from ...games.galaxy.character import Character, Weapon
from ...games.galaxy.combat import Encounter, add_npcs, quick_npc, start_fight
from ...games.galaxy.combat.positions import place, use_map
from ...games.galaxy.maps import Door, Map, Wall
from ..action import Action
from ..contents import Contents

_NAME = "Ambush at the dock"


def _walls(*chains: Sequence[tuple[int, int]]) -> tuple[Wall, ...]:
    return tuple(Wall(*start, *end) for chain in chains for start, end in pairwise(chain))


_DOCK = Map(
    "Freight dock",
    18,
    13,
    walls=_walls(
        [(0, 0), (18, 0), (18, 13), (0, 13), (0, 0)],
        [(0, 3), (2, 3)],  # the office
        [(3, 3), (5, 3), (5, 0)],
        [(13, 13), (13, 12)],  # the store
        [(13, 11), (13, 10), (15, 10)],
        [(16, 10), (18, 10)],
        [(8, 2), (10, 2), (10, 4), (8, 4), (8, 2)],  # a lift shaft
        [(6, 10), (9, 10)],
    ),
    doors=(Door(2, 3, 3, 3), Door(13, 11, 13, 12), Door(15, 10, 16, 10, open=True)),
    cover=((5, 6), (5, 7), (9, 7), (12, 4), (13, 4), (12, 8), (3, 11), (16, 1), (17, 1)),
)
_GUARD = quick_npc(
    "Dock guard",
    {"Accuracy": 27, "Armor": 20, "Intuition": 1, "Luck": 3, "Strength": 5},
    weapons=[Weapon("Guard's pistol", "Pistols", stamina=5)],
)
_SQUARES = [(4, 5), (3, 7), (1, 6), (2, 9), (11, 6), (13, 7), (14, 3), (15, 5), (14, 8), (16, 7)]


def add_fight(campaign: Contents, action: Action, party: Sequence[Character]) -> None:
    """Save the map and the fight, unless the campaign has either by that name."""
    names = [one.name for one in campaign.all(Map)] + [one.name for one in campaign.all(Encounter)]
    if _NAME in names or _DOCK.name in names:
        return
    fight = use_map(add_npcs(start_fight(_NAME, party), _GUARD, 6), action.save(_DOCK))
    for key, square in zip(fight.order, _SQUARES, strict=True):
        fight = place(fight, key, square)
    action.save(fight.encounter)
