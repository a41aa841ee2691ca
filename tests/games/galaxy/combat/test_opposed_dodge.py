import icepool
import pytest

from rpgtools import House, Table
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Attack, Defense, Target, attack_odds, resolve

from .cast import RIFLE

OPPOSED = House({"galaxy.dodge": "opposed"})
SHOOTER = Character("Oru", {"Accuracy": 14, "Luck": 3, "Stealth": 5})
DODGER = Target(Character("Dax", {"Luck": 10, "Intuition": 2}), Defense(dodge=True))


@pytest.mark.parametrize(("dodge", "outcome"), [([4, 4], "hit"), ([4, 5], "dodged")])
def test_the_aim_must_be_above_the_dodge(dodge, outcome):
    table = Table([3, 4, *dodge])
    shot = resolve(SHOOTER, Attack(RIFLE, distance=2), DODGER, house=OPPOSED, table=table)
    table.finish()
    assert shot.hits[0].outcome == outcome


@pytest.mark.parametrize("distance", [3, 19, 20, 80])
def test_the_distance_does_not_change_the_dodge(distance):
    on_target = (icepool.d4 != icepool.d4).probability(True)
    past_dodge = (2 @ icepool.d6 + 14 > 2 @ icepool.d6 + 12).probability(True)
    odds = attack_odds(SHOOTER, Attack(RIFLE, distance=distance), DODGER, house=OPPOSED)
    assert odds.lands == on_target * past_dodge


def test_no_one_dodges_at_distance_0():
    assert attack_odds(SHOOTER, Attack(RIFLE, distance=0), DODGER, house=OPPOSED).lands == 1
