"""The cases of ladders and astronomicon."""

from rpgtools import Refused
from rpgtools.games import astronomicon, ladders


def walk(given, house, dice, expect):
    assert {"trail": [move.after for move in ladders.walk(given["start"], given["steps"])]} == expect


def properties(given, house, dice, expect):
    pool, _ = ladders.step_property(given["pool"], given["property"], given["step"])
    assert {"pool": sorted(pool)} == expect


def earn(given, house, dice, expect):
    names = dict.fromkeys([*given["skills"].values(), *expect["pools"]])
    skills = tuple(astronomicon.Skill(name, attribute) for name, attribute in given["skills"].items())
    lists = astronomicon.Lists(tuple(map(astronomicon.Attribute, names)), skills)
    character = astronomicon.Character("Case")
    for skill, outcome in given["tests"]:
        character = astronomicon.record_test(character, lists, skill, outcome)
    character = astronomicon.open_tactical_phase(character, lists)
    for skill in character.lessons:
        passed = given["intelligence_tests_pass"]
        character = astronomicon.record_intelligence_test(character, lists, skill, passed=passed)
    assert {name: character.pool(name) for name in names} == dict.fromkeys(names, 0) | expect["pools"]


def price(given, house, dice, expect):
    try:
        paid = astronomicon.price(given["kind"], given.get("now", 0), humanity=given.get("humanity", 0))
    except Refused:
        paid = "refused"
    assert paid == ("refused" if expect.get("refused") else expect["price"])


RUNNERS = {"walk": walk, "properties": properties, "earn": earn, "price": price}
