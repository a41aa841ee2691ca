from dataclasses import replace
from fractions import Fraction

import pytest

from rpgtools import Modifier, Refused
from rpgtools.games.galaxy import Ability
from rpgtools.games.galaxy.combat import Attack, Defense, Target, attack_odds, resolve

from .cast import BOMB, ION, PISTOL, PUSH, RIFLE, STORM, rolled, someone

SNIPER = someone(Accuracy=30, Luck=5)
DROID = Target(someone("Droid", droid=True))


def dodger(**skills):
    return Target(someone("Runner", **skills), Defense(dodge=True))


def test_the_sniper_deals_300_if_6_beats_the_dodge():
    shot = Attack(RIFLE, distance=50)
    assert rolled(resolve, SNIPER, shot, dodger(Luck=2), dice=[1, 2, 1, 2]).damage == 300
    assert (
        rolled(resolve, SNIPER, shot, dodger(Luck=2), dice=[1, 2, 2, 2]).hits[0].outcome == "dodged"
    )


def test_doubles_miss_from_three_squares():
    assert (
        rolled(resolve, SNIPER, Attack(RIFLE, distance=3), dice=[2, 2]).hits[0].outcome == "missed"
    )
    assert rolled(resolve, SNIPER, Attack(RIFLE, distance=2)).damage == 12


def test_zeros_count_as_one_and_rounding_comes_last():
    assert rolled(resolve, someone(Accuracy=7), Attack(RIFLE, distance=0)).damage == 7
    shooter = someone(Accuracy=59, Luck=10)
    assert rolled(resolve, shooter, Attack(RIFLE)).damage == 5
    assert rolled(resolve, shooter, Attack(ION, second=ION), DROID).damage == 39


@pytest.mark.parametrize(("distance", "dice"), [(4, 1), (9, 1), (10, 2), (19, 3)])
def test_a_close_dodge_grows_with_every_five_squares(distance, dice):
    for accuracy, outcome in ((7 * dice, "dodged"), (7 * dice + 1, "hit")):
        shot, target = Attack(RIFLE, distance=distance), dodger(Luck=2, Intuition=3)
        exchange = rolled(
            resolve, someone(Accuracy=accuracy), shot, target, dice=[1, 2] + [1] * dice
        )
        assert exchange.hits[0].outcome == outcome


@pytest.mark.parametrize(("stealth", "accuracy", "lands"), [(5, 5, 1), (4, 9, 0), (9, 4, 0)])
def test_only_the_force_dodges_at_distance_zero(stealth, accuracy, lands):
    target = dodger(Force_Sensitivity=5, Luck=10, Intuition=10)
    assert (
        attack_odds(
            someone(Stealth=stealth, Accuracy=accuracy), Attack(RIFLE, distance=0), target
        ).lands
        == lands
    )


def test_luck_and_intuition_of_ten_are_never_hit():
    for distance in (1, 10, 50):
        assert (
            attack_odds(
                SNIPER, Attack(RIFLE, distance=distance), dodger(Luck=10, Intuition=10)
            ).lands
            == 0
        )


def test_both_proficiencies_count_but_not_another_class():
    shooter = replace(SNIPER, proficiencies=("Accuracy", "Pistols"))
    assert [resolve(shooter, Attack(means)).damage for means in (PISTOL, RIFLE)] == [
        6 + 10 + 4,
        6 + 2,
    ]


def test_twin_pistols_are_one_attack_doubled():
    twin = replace(PISTOL, stamina=5)
    exchange = rolled(resolve, SNIPER, Attack(twin, second=twin, distance=5), dice=[1, 2])
    assert (exchange.damage, exchange.stamina) == (80, 5)


@pytest.mark.parametrize(
    ("dice", "damage"), [([1, 2, 3, 4], 108), ([1, 1, 3, 4], 68), ([1, 2, 4, 4], 40), ([1] * 4, 0)]
)
def test_different_pistols_are_two_attacks_and_only_the_ion_one_doubles(dice, damage):
    assert (
        rolled(resolve, SNIPER, Attack(PISTOL, second=ION, distance=5), DROID, dice=dice).damage
        == damage
    )


def test_only_pistols_are_dual_wielded():
    with pytest.raises(Refused, match="Only pistols"):
        resolve(SNIPER, Attack(RIFLE, second=PISTOL))


def test_a_shot_from_cover_has_its_own_formula_and_can_still_miss():
    shooter, shot = (
        someone(Accuracy=30, Intuition=3, Luck=5),
        Attack(PISTOL, distance=9, from_cover=True),
    )
    assert rolled(resolve, shooter, shot, dice=[1, 2, 7]).damage == 46
    assert attack_odds(shooter, shot).lands == Fraction(3, 4)


def test_an_explosive_hits_all_in_its_blast():
    exchange = rolled(
        resolve, SNIPER, Attack(BOMB, distance=9), dodger(Luck=99), DROID, dice=[3, 4]
    )
    assert [hit.damage for hit in exchange.hits] == [47, 47]
    with pytest.raises(Refused, match="no blast damage"):
        resolve(SNIPER, Attack(replace(BOMB, blast_damage="")))


def test_a_force_attack_takes_one_proficiency_and_gear():
    jedi = someone(
        Force_Sensitivity=5, Wisdom=3, proficiencies=("Force Sensitivity", "Wisdom", "Accuracy")
    )
    assert (
        rolled(resolve, jedi, Attack(PUSH, modifiers=(Modifier("gloves", 4),)), dice=[10]).damage
        == 53 + 2 + 4
    )
    assert rolled(resolve, jedi, Attack(replace(PUSH, force=False)), dice=[10]).damage == 53


def test_the_last_tiers_enter_force_attacks():
    assert rolled(resolve, someone(karma=10_000_000), Attack(PUSH), dice=[1]).damage == 100
    sith = someone(karma=-10_000_000)
    assert rolled(resolve, sith, Attack(PUSH), dice=[1]).damage == 100
    assert rolled(resolve, sith, Attack(STORM), DROID, dice=[1, 1]).damage == 2 * (11 + 3100)


def test_a_ghost_pays_nothing_for_the_force_and_takes_no_damage():
    ghost = someone(ghost=True)
    assert resolve(ghost, Attack(PUSH)).stamina == 0
    assert resolve(SNIPER, Attack(PISTOL), Target(ghost)).hits[0].outcome == "ignored"


def test_a_formula_can_name_a_skill_of_the_gms_that_the_attacker_lacks():
    assert (
        resolve(
            someone(), Attack(Ability("Howl", damage="5 + Singing"), own_skills=("Singing",))
        ).damage
        == 5
    )


def test_an_ability_with_no_damage_is_no_attack():
    calm = Ability("Calm", stamina=10, uses="Serenity")
    exchange = rolled(resolve, someone(Fighting_Stamina=4), Attack(calm), dice=[6])
    assert (exchange.hits, exchange.stamina, exchange.karma_change) == ((), 10, 6)
