from rpgtools import Refused
from rpgtools.games import minis


def compare(figure, prices, expect):
    assert {key: prices if key == "prices" else getattr(figure, key) for key in expect} == expect


def upgrade(given, house, dice, expect):
    squad = minis.enlist(minis.Squad("Squad"), minis.Figure("Figure", **given["figure"]))
    prices = []
    for stat in given["buy"]:
        try:
            price = minis.check_upgrade(squad, 0, stat)
            squad = minis.upgrade(squad, 0, stat)
        except Refused:
            price = "refused"
        prices.append(price)
    compare(squad.members[0].card, prices, expect)


def improve(given, house, dice, expect):
    character = minis.MainCharacter("Figure", **given["figure"], xp=given["xp"])
    prices = []
    for stat in given["buy"]:
        try:
            price = minis.price(character, stat)
            character = minis.improve(character, stat)
        except Refused:
            price = "refused"
        prices.append(price)
    compare(character, prices, expect)


RUNNERS = {"upgrade": upgrade, "improve": improve}
