from fractions import Fraction

from rpgtools import Table
from rpgtools.games import galaxy


def karma(given, house, dice, expect):
    table = Table(dice["karma"])
    before = galaxy.Character("Someone", given.get("skills", {}), karma=given["karma"])
    after = galaxy.karma_roll(before, given["uses"], table=table).character
    table.finish()
    assert {
        "karma": after.karma,
        "regeneration": galaxy.regeneration(after.karma, 5, house=house),
        "damage_bonus": galaxy.karma_tier(after.karma).damage_bonus,
    } == expect


def level_up(given, house, dice, expect):
    before = galaxy.Character("Someone", given.get("skills", {}), level=given["level"])
    after = galaxy.award_xp(before, given["xp_gained"], house=house)
    assert {"level": after.level, "skill_points": after.skill_points, "max_health": after.max_health} == expect


def social(given, house, dice, expect):
    actor = galaxy.Character("Someone", {"Charisma": given["skill"]}, level=given["level"])
    assert galaxy.contest_odds(actor, "Charisma").win == Fraction(expect["win_chance"])


RUNNERS = {"karma": karma, "level-up": level_up, "social": social}
