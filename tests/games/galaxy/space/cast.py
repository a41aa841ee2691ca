"""A crew, a ship and two enemies for the tests of fights in space."""

from rpgtools.games.galaxy import Character, space
from rpgtools.games.galaxy.space import Battle, Ship, SpaceFight

CAST = (
    Character("Rider", {"Charisma": 20}, id="r"),
    Character("Gunner", {"Accuracy": 30, "Intuition": 2, "Luck": 2}, id="g"),
    Character("Pilot", {"Piloting": 10, "Luck": 2, "Intuition": 3}, id="p"),
    Character("Engineer", {"Engineering": 5}, id="e"),
)
SHIP = Ship("Heron", space.layers(500, armor=50, shields=100), space.suggest_posts(CAST))
FIGHTER = space.small_craft(
    "Fighter", {"Accuracy": 20, "Piloting": 33, "Intuition": 0}, hull=30, shields=10
)
CRUISER = space.capital_ship(
    "Cruiser", {"Accuracy": 5, "Luck": 2}, subsystem=40, reach=10, tractor_beam=40
)
SHORT = [1, 2] + [1, 1] * 4


def against(*vessels, **conditions):
    return SpaceFight(Battle("", **conditions).joined_by(*vessels), SHIP, CAST)


def left(thing):
    return [pool.now for pool in thing.systems.values()]
