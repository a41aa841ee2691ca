from fractions import Fraction

from icepool import d6, d20

from rpgtools.games.galaxy.space import odds

from .cast import against

FIGHT = against()  # its pilot has Piloting 10, Luck 2 and Intuition 3


def test_chances_equal_icepools():
    assert odds.dodge_chance(FIGHT.pilot, 22) == (2 @ d6 + 15 > 22).probability(True)
    assert odds.hail_chance(FIGHT.crew, 250) == (d20 * 20 > 250).probability(True)
    pull = (2 @ d20) * 2 + 10 > (2 @ d20) * 3
    assert odds.pull_chance(FIGHT.pilot, 3, ()) == pull.probability(True)


def test_a_capital_ships_shot():
    assert odds.capital_dodge_odds(FIGHT.pilot, 3, False) == {
        "dodged": Fraction(3, 4),
        "escaped": Fraction(1, 4),
    }
    assert odds.capital_dodge_odds(FIGHT.pilot, 3, True) == {"dodged": 1}
    assert odds.capital_dodge_odds(None, 3, False) == {"hit": 1}
