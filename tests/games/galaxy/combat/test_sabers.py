from dataclasses import replace

import pytest

from rpgtools import BadInput, House, Modifier, Refused
from rpgtools.games.galaxy import Weapon
from rpgtools.games.galaxy.combat import Attack, Defense, Target, block, compare_forms, resolve

from .cast import BOMB, PISTOL, STAFF, rolled, someone

SKILLS = {
    "Strength": 30,
    "Acrobatics": 12,
    "Force_Sensitivity": 4,
    "Rage": 5,
    "Serenity": 7,
    "Luck": 2,
    "Intuition": 3,
}
GUARD = {
    "Strength": 20,
    "Intuition": 10,
    "Serenity": 5,
    "Rage": 1,
    "Wisdom": 3,
    "Accuracy": 6,
    "Luck": 4,
}


def test_strength_30_and_a_10_give_310():
    assert rolled(resolve, someone(Strength=30), Attack(), dice=[10]).damage == 310


@pytest.mark.parametrize(
    ("form", "dice", "plain", "proficient"),
    [
        ("Shii-Cho", [10], 310, 312),
        ("Makashi", [10], 310, 310),
        ("Soresu", [10], 310, 310),
        ("Ataru", [10, 1], 430, 432),
        ("Shien", [10], 310, 310),
        ("Niman", [10, 1], 158, 160),
        ("Juyo", [10, 10], 160, 170),
        ("Jar'Kai", [10], 310, 314),
        ("Trakata", [10], 730, 730),
    ],
)
def test_each_form_with_and_without_its_proficiency(form, dice, plain, proficient):
    for known, damage in (((), plain), ((form,), proficient)):
        assert (
            rolled(
                resolve, someone(**SKILLS, proficiencies=known), Attack(form=form), dice=dice
            ).damage
            == damage
        )


@pytest.mark.parametrize(
    ("choice", "level", "bonus"), [("stated", 100, 44), ("double", 100, 42), ("stated", 5, 6)]
)
def test_jar_kai(choice, level, bonus):
    duelist, house = (
        someone(level=level, proficiencies=("Jar'Kai",)),
        House({"galaxy.jar-kai": choice}),
    )
    assert (
        rolled(resolve, duelist, Attack(form="Jar'Kai"), house=house, dice=[1]).damage == 1 + bonus
    )


@pytest.mark.parametrize(("choice", "bonus"), [("plain", 10), ("times-rage", 50)])
@pytest.mark.parametrize("radical", [False, True])
def test_juyo_adds_its_karma_which_a_radical_does_not_take(choice, bonus, radical):
    duelist = someone(**SKILLS, proficiencies=("Juyo",), traits=("Radical",) * radical)
    exchange = rolled(
        resolve,
        duelist,
        Attack(form="Juyo"),
        house=House({"galaxy.juyo-karma": choice}),
        dice=[1, 10],
    )
    assert (exchange.damage, exchange.attacker.karma) == (151 + bonus, 0 if radical else -bonus)


def test_a_radical_pays_for_rage_in_niman_and_in_a_block():
    radical = someone(**SKILLS, traits=("Radical",))
    assert (
        rolled(resolve, radical, Attack(form="Niman", uses="Rage"), dice=[1, 4]).karma_change == -20
    )
    assert rolled(block, radical, 10, uses="Rage", dice=[4]).defender.karma == -20


def test_the_dark_bonus_goes_by_the_karma_held_before():
    first = rolled(resolve, someone(karma=-99_999), Attack(form="Juyo"), dice=[5, 1])
    assert (first.damage, first.attacker.karma) == (5, -100_000)
    assert rolled(resolve, first.attacker, Attack(form="Juyo"), dice=[5, 1]).damage == 15


def test_ataru_shares_one_roll_and_divides_its_cost_among_the_targets():
    targets = [Target(someone("A")), Target(someone("B"))]
    exchange = rolled(resolve, someone(Acrobatics=25), Attack(form="Ataru"), *targets, dice=[3, 2])
    assert ([hit.damage for hit in exchange.hits], exchange.stamina) == ([253, 253], 6)
    with pytest.raises(Refused, match="several targets"):
        resolve(someone(), Attack(form="Soresu"), *targets)


def test_melee_is_the_die_times_strength():
    fighter = someone(Strength=7, proficiencies=("Melee",))
    attack = Attack(replace(STAFF, damage_mod=3), modifiers=(Modifier("mud", -1),))
    assert rolled(resolve, fighter, attack, dice=[6]).damage == 42 + 2 + 3 - 1


def test_damage_never_goes_below_zero():
    assert (
        rolled(resolve, someone(), Attack(modifiers=(Modifier("fog", -50),)), dice=[3]).damage == 0
    )


@pytest.mark.parametrize(("incoming", "blocked"), [(99, True), (100, False)])
def test_a_block_stops_only_a_smaller_attack_and_always_rolls_karma(incoming, blocked):
    parry = rolled(block, someone(**GUARD), incoming, deflect=True, dice=[2])
    assert (parry.strength, parry.blocked, bool(parry.deflected), parry.defender.karma) == (
        100,
        blocked,
        blocked,
        10,
    )


@pytest.mark.parametrize(
    ("form", "helped"),
    [
        ("Makashi", {"saber"}),
        ("Soresu", {"blaster"}),
        ("Shien", {"saber", "blaster", "melee"}),
        ("Shii-Cho", set()),
    ],
)
def test_which_blocks_a_form_helps(form, helped):
    jedi = someone(**GUARD, proficiencies=(form,))
    for against in ("saber", "blaster", "melee", "ability"):
        assert block(jedi, 1, against, form=form).strength == 100 + 2 * (against in helped)


@pytest.mark.parametrize(
    ("choice", "strength", "deflected"), [("ordinary", 102, 48), ("grouped", 242, 63)]
)
def test_precedence_in_blocks_and_deflections(choice, strength, deflected):
    jedi, house = someone(**GUARD, proficiencies=("Soresu",)), House({"galaxy.precedence": choice})
    parry = block(jedi, 43, form="Soresu", deflect=True, distance=10, house=house)
    assert (parry.strength, parry.deflected) == (strength, deflected)


@pytest.mark.parametrize(
    ("guard", "means", "outcome"),
    [
        ("block", PISTOL, "blocked"),
        ("deflect bolts", PISTOL, "deflected"),
        ("deflect bolts", STAFF, "blocked"),
        ("deflect", STAFF, "deflected"),
        ("deflect", BOMB, "hit"),
        ("none", STAFF, "hit"),
    ],
)
def test_each_guard(guard, means, outcome):
    target = Target(someone(**GUARD), Defense(guard=guard))
    assert resolve(someone(Strength=1), Attack(means), target).hits[0].outcome == outcome


def test_a_droid_blocks_the_undoubled_bolt_and_takes_a_deflected_one_double():
    attack, guarded = (
        Attack(Weapon("Ion", "Pistols", damage_mod=60, ion=True)),
        Defense(guard="deflect"),
    )
    exchange = resolve(someone(droid=True), attack, Target(someone(**GUARD, droid=True), guarded))
    assert (exchange.damage, exchange.deflected) == (0, 83)


def test_the_comparison_has_every_form():
    forms = compare_forms(someone(**SKILLS))
    assert len(forms) == 10
    assert (forms["Niman with Rage"].lowest, forms["Niman with Serenity"].lowest) == (141, 149)


@pytest.mark.parametrize(
    "attack", [Attack(form="Form X"), Attack(uses="Joy"), Attack(distance=-1), Attack(enemies=0)]
)
def test_nonsense_is_refused(attack):
    with pytest.raises(BadInput):
        resolve(someone(), attack)
