import pytest

from rpgtools import House, Table
from rpgtools.games import minis

from .figures import character, figure, refusing_rule


def agreed(**changes):
    tam = minis.agree(
        minis.agree(character(**changes), "minor", "Keen Eye"), "major", "Second Wind"
    )
    return minis.agree(tam, "commander", "Rally", xp=5)


def test_a_main_character_becomes_unique_and_can_be_named():
    tam = minis.make_main(figure(id="7", droid=True), "Robin", name="Tam")
    assert (tam.name, tam.origin, tam.unique, tam.droid, tam.xp, tam.id) == (
        "Tam",
        "Guard",
        True,
        True,
        0,
        "",
    )
    assert minis.make_main(figure(), "Robin").name == "Guard"


def test_a_player_names_two_at_most():
    others = [character(), character(name="Ada"), character(player="Sam")]
    assert (
        refusing_rule(minis.make_main, figure(), "robin", others=others) == "minis.main-characters"
    )
    assert minis.make_main(figure(), "Sam", others=others).player == "Sam"


@pytest.mark.parametrize(
    ("won", "survived", "xp"),
    [(True, True, 2), (True, False, 1), (False, True, 1), (False, False, 0)],
)
def test_experience(won, survived, xp):
    after = minis.record_skirmish(character(xp=4), won=won, survived=survived)
    assert (after.xp, after.skirmishes, after.wins) == (4 + xp, 1, int(won))


def test_cost_ten_buys_attack_for_one_and_then_for_two():
    table = Table([])
    once = minis.improve(character(cost=10, xp=3), "attack", table=table)
    assert (once.cost, once.xp, minis.price(once, "attack")) == (11, 2, 2)
    assert str(table.steps[-1]) == "A dearer row from now on: 11–20"
    twice = minis.improve(once, "attack")
    assert (twice.attack, twice.cost, twice.xp) == (7, 13, 0)
    assert refusing_rule(minis.improve, twice, "defense") == "minis.improvement"


def test_improvement_has_no_hit_point_cap_and_no_limit_of_two():
    tam = character(hit_points=10, xp=4)
    for _ in range(4):
        tam = minis.improve(tam, "hit_points")
    assert tam.hit_points == 50


def test_improvement_keeps_the_damage_cap_and_the_double_price():
    droid = minis.improve(character(droid=True, xp=20), "damage")
    assert (droid.damage, droid.xp, droid.cost) == (20, 16, 14)
    assert refusing_rule(minis.improve, droid, "damage") == "minis.damage-cap"


@pytest.mark.parametrize(("choice", "cost"), [("no", 10), ("yes", 20)])
def test_learning_everything_under_each_house_rule(choice, cost):
    tam = agreed(xp=10, droid=True)
    for slot in ("major", "minor", "commander"):
        tam = minis.learn(tam, slot, house=House({"minis.abilities-raise-cost": choice}))
    assert (tam.xp, tam.cost) == (0, cost)
    assert (tam.card.abilities, tam.card.commander_effect) == ("Keen Eye, Second Wind", "Rally")


def test_what_cannot_be_learned():
    one = minis.learn(agreed(xp=20), "minor")
    for tam, slot in (
        (one, "commander"),
        (one, "minor"),
        (agreed(xp=2), "major"),
        (character(xp=9), "minor"),
    ):
        assert refusing_rule(minis.learn, tam, slot) == "minis.learned-abilities"


@pytest.mark.parametrize(
    ("slot", "xp"), [("commander", 2), ("commander", 6), ("minor", 3), ("major", 2)]
)
def test_prices_that_cannot_be_agreed(slot, xp):
    assert (
        refusing_rule(minis.agree, character(), slot, "Anything", xp=xp)
        == "minis.learned-abilities"
    )


def test_a_learned_ability_can_be_reworded_and_stays_learned():
    tam = minis.agree(minis.learn(agreed(xp=2), "minor"), "minor", "Sharp Eye")
    assert tam.lessons["minor"] == minis.Lesson("Sharp Eye", 2, learned=True)


@pytest.mark.parametrize("name", ["Force 1", "force point", "+1 Force", "Force Points +2"])
def test_force_points_cannot_be_bought(name):
    assert (
        refusing_rule(minis.agree, character(force=2), "minor", name, force=False) == "minis.force"
    )
    assert refusing_rule(minis.improve, character(force=2, xp=9), "force") == "minis.force"


def test_a_force_power_or_lightsaber_needs_a_printed_force_point():
    for name, force in (("Lightsaber", None), ("Force Shove", None), ("Far Sight", True)):
        assert refusing_rule(minis.agree, character(), "minor", name, force=force) == "minis.force"
        seer = minis.agree(character(force=1, xp=2), "minor", name, force=force)
        assert minis.learn(seer, "minor").card.force_powers == name
    assert not minis.agree(character(), "minor", "Force Field", force=False).lessons["minor"].force
    drained = character(xp=2, lessons={"minor": minis.Lesson("Far Sight", 2, force=True)})
    assert refusing_rule(minis.learn, drained, "minor") == "minis.force"
