from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, Table
from rpgtools.games import astronomicon as game
from rpgtools.games.astronomicon import (
    FREE_POOL,
    Attribute,
    Character,
    Faction,
    Lists,
    Planet,
    Skill,
    Trait,
)

CINDER = Planet(
    "Cinder",
    primary_points=2,
    levels={"Might": 1},
    talents=("Ash Lungs",),
    equipment="Mask",
    allies="Bo",
)
LISTS = Lists(
    tuple(map(Attribute, ["Might", "Intelligence", "A", "B", "C", "D"])),
    (
        Skill("Climb", "Might"),
        Skill("Destruction", "Might", special=True),
        Skill("Swim", "Might", secondary=True),
        Skill("Lore", "Intelligence"),
        Skill("Surgery", "Intelligence", secondary=True, special=True),
    ),
    (Faction("Fleet"),),
    (Planet("Plain"), CINDER),
)
EYE = Trait("Eye", "implant")
DRAFT = Character("Oda", phase="creation", faction="Fleet", planet="Plain", traits=(EYE,))
ASSIGNED = House({"astronomicon.granted-points": "assigned"})
CONFIRMED = {"mechanical": True, "plot": True}


def tactical(**fields):
    return Character("Oda", phase="tactical", **fields)


def after(*tests, character=None):
    character = character or Character("Oda")
    for skill, outcome in tests:
        character = game.record_test(character, LISTS, skill, outcome)
    return character


def refused(rule, message, do, *arguments, **options):
    with pytest.raises(Refused, match=message) as error:
        do(*arguments, **options)
    assert error.value.rule == f"astronomicon.{rule}"


def test_budgets_start_whole_and_a_special_level_costs_two():
    assert [budget.left for budget in game.budgets(DRAFT, LISTS)] == [50, 40, 20]
    draft = replace(
        DRAFT, levels={"Might": 9, "Climb": 4, "Destruction": 3, "Swim": 1, "Surgery": 2}
    )
    assert [budget.spent for budget in game.budgets(draft, LISTS)] == [9, 10, 5]


def test_a_planet_adds_its_gifts():
    draft = replace(DRAFT, planet="Cinder", equipment="Rope")
    assert [(b.points, b.spent) for b in game.budgets(draft.with_level("Might", 9), LISTS)] == [
        (50, 8),
        (42, 0),
        (20, 0),
    ]
    oda = game.finish_creation(draft, LISTS)
    assert (oda.phase, oda.levels, oda.equipment, oda.allies) == (
        "play",
        {"Might": 1},
        "Mask\nRope",
        "Bo",
    )
    assert oda.traits == (Trait("Ash Lungs", "talent"), EYE)
    refused("creation", "already been created", game.finish_creation, oda, LISTS)


@pytest.mark.parametrize(
    ("change", "rule", "message"),
    [
        ({"faction": ""}, "creation", "Choose a faction"),
        ({"planet": "Gone"}, "creation", "Choose a home planet"),
        ({"traits": ()}, "creation", "Choose one Talent"),
        ({"traits": (EYE, Trait("Arm", "implant"))}, "creation", "Choose one Talent"),
        (
            {"planet": "Cinder", "traits": (Trait("Ash Lungs", "talent"),)},
            "creation",
            "already gives",
        ),
        (
            {"planet": "Cinder", "levels": {"Might": 10}},
            "point-buy",
            "Might must start between 0 and 9",
        ),
        ({"levels": {"Climb": 5}}, "point-buy", "Climb must start between 0 and 4"),
        (
            {"levels": dict.fromkeys(["Might", "Intelligence", *"ABC"], 9) | {"D": 6}},
            "point-buy",
            "1 point over",
        ),
    ],
)
def test_what_keeps_a_character_from_being_finished_unless_waived(change, rule, message):
    draft = replace(DRAFT, **change)
    refused(rule, message, game.finish_creation, draft, LISTS)
    assert game.finish_creation(draft, LISTS, waive=True).phase == "play"


def test_a_skill_is_marked_once_a_session_and_pays_its_own_attribute():
    played = after(*[("Climb", "pass-with-six")] * 2, ("Swim", "pass-with-six"), ("Lore", "pass"))
    assert (played.marks, played.pools) == (("Climb", "Swim"), {})
    opened = game.open_tactical_phase(played, LISTS)
    assert (opened.marks, opened.pools) == ((), {"Might": 2})
    again = after(("Climb", "pass-with-six"), character=game.close_tactical_phase(opened))
    assert game.open_tactical_phase(again, LISTS).pools == {"Might": 3}


@pytest.mark.parametrize(("passed", "points"), [(True, 1), (False, 0)])
def test_three_failures_earn_one_intelligence_test(passed, points):
    opened = game.open_tactical_phase(
        after(*[("Climb", "fail")] * 7, *[("Lore", "fail")] * 2), LISTS
    )
    assert (opened.lessons, opened.boxes) == (("Climb",), {})
    tested = game.record_intelligence_test(opened, LISTS, "Climb", passed=passed)
    assert (tested.pool("Might"), tested.pool("Intelligence")) == (points, 0)
    refused(
        "negative-experience",
        "no Intelligence",
        game.record_intelligence_test,
        tested,
        LISTS,
        "Climb",
        passed=True,
    )


def test_boxes_and_untaken_tests_do_not_carry_over():
    opened = game.open_tactical_phase(
        after(*[("Climb", "fail")] * 3, *[("Lore", "fail")] * 2), LISTS
    )
    second = after(("Lore", "fail"), character=game.close_tactical_phase(opened))
    assert second.lessons == game.open_tactical_phase(second, LISTS).lessons == ()


def test_each_thing_has_its_phase():
    rich = Character("Oda", pools={"Might": 50})
    refused("tactical-phase", "waits", game.buy, rich, LISTS, "Climb")
    refused("tactical-phase", "waits", game.acquire, rich, EYE, **CONFIRMED)
    refused(
        "tactical-phase",
        "in the Tactical Phase",
        game.record_test,
        tactical(),
        LISTS,
        "Climb",
        "pass",
    )
    refused("tactical-phase", "being created", game.open_tactical_phase, DRAFT, LISTS)


@pytest.mark.parametrize("test", [("Might", "pass"), ("Dance", "pass"), ("Climb", "draw")])
def test_only_a_listed_skills_test_is_recorded(test):
    with pytest.raises(BadInput):
        after(test)


@pytest.mark.parametrize(("house", "pool"), [(House(), FREE_POOL), (ASSIGNED, "Might")])
def test_grants_and_trades_go_where_the_house_rule_says(house, pool):
    oda = game.grant(
        Character("Oda", astronomicon_points=1), LISTS, 3, attribute="Might", house=house
    )
    oda = game.trade_point(oda, LISTS, attribute="Might", house=house)
    assert (oda.pools, oda.astronomicon_points) == ({pool: 7}, 0)
    refused("grants", "has none", game.trade_point, oda, LISTS, attribute="Might", house=house)


def test_assigned_points_need_an_attribute():
    refused(
        "grants", "Choose the Attribute", game.grant, Character("Oda"), LISTS, 1, house=ASSIGNED
    )


def test_prices():
    assert [game.price(kind, 3) for kind in ("primary", "secondary", "special", "attribute")] == [
        4,
        4,
        8,
        8,
    ]
    assert [game.price("implant", count) for count in range(4)] == [1, 2, 6, 12]
    assert [game.price("talent", humanity=humanity) for humanity in (0, 6, 14, 15, 40)] == [
        15,
        9,
        1,
        1,
        1,
    ]
    assert game.trait_price(tactical(), Trait("Arm", "augmentation", price=6)) == 6
    refused("prices", "GM sets", game.trait_price, tactical(), Trait("Arm", "augmentation"))


@pytest.mark.parametrize(
    ("name", "cap"), [("Might", 10), ("Climb", 5), ("Destruction", 5), ("Swim", 5)]
)
def test_caps(name, cap):
    capped = game.buy(
        tactical(levels={name: cap - 1}, pools={"Might": 99}, used=("Swim",)), LISTS, name
    )
    assert capped.level(name) == cap
    refused("caps", f"stops at {cap}", game.buy, capped, LISTS, name)


def test_a_pool_never_pays_for_another_attribute_and_the_free_pool_pays_last():
    oda = tactical(levels={"Destruction": 3}, pools={"Intelligence": 99, "Might": 5})
    refused("pools", "3 UP short in Might", game.buy, oda, LISTS, "Destruction")
    table = Table()
    bought = game.buy(game.grant(oda, LISTS, 4), LISTS, "Destruction", table=table)
    assert bought.pools == {"Intelligence": 99, "Might": 0, FREE_POOL: 1}
    assert (
        str(table) == "Price: 2 × new level 4 = 8\nMight: 5 − 5 = 0 UP\nFree points: 4 − 3 = 1 UP"
    )


def test_a_secondary_skill_needs_a_teacher_first_and_use_afterwards():
    oda = tactical(pools={"Intelligence": 20})
    refused("conditions", "teacher", game.buy, replace(oda, used=("Surgery",)), LISTS, "Surgery")
    taught = game.buy(oda, LISTS, "Surgery", teacher=True)
    refused("conditions", "Not used last session", game.buy, taught, LISTS, "Surgery", teacher=True)
    used = game.open_tactical_phase(
        after(("Surgery", "fail"), character=game.close_tactical_phase(taught)), LISTS
    )
    assert game.buy(used, LISTS, "Surgery").pool("Intelligence") == 20 - 2 - 4
    idle = game.open_tactical_phase(game.close_tactical_phase(used), LISTS)
    refused("conditions", "Not used last session", game.buy, idle, LISTS, "Surgery")


def test_a_trait_needs_both_conditions_and_is_paid_from_any_pools():
    oda, talent = (
        tactical(humanity=9, pools={"Might": 2, "Intelligence": 5, FREE_POOL: 9}),
        Trait("Luck", "talent"),
    )
    refused("conditions", "its plot conditions", game.acquire, oda, talent, mechanical=True)
    refused("conditions", "its mechanical conditions", game.acquire, oda, talent, plot=True)
    refused(
        "conditions", "price is 6", game.acquire, oda, talent, payment={"Might": 2}, **CONFIRMED
    )
    refused("pools", "holds 2", game.acquire, oda, talent, payment={"Might": 6}, **CONFIRMED)
    refused(
        "pools",
        "cannot pay −1",
        game.acquire,
        oda,
        talent,
        payment={"Might": -1, FREE_POOL: 7},
        **CONFIRMED,
    )
    assert game.acquire(oda, talent, **CONFIRMED).pools == {
        "Might": 1,
        "Intelligence": 0,
        FREE_POOL: 9,
    }
    bought = game.acquire(oda, talent, payment={"Might": 2, FREE_POOL: 4}, **CONFIRMED)
    assert (bought.pools, bought.traits) == (
        {"Might": 0, "Intelligence": 5, FREE_POOL: 5},
        (talent,),
    )
    refused("conditions", "already has", game.acquire, bought, talent, **CONFIRMED)


@settings(max_examples=60, deadline=None)
@given(
    st.dictionaries(st.sampled_from(["Might", "Intelligence", FREE_POOL]), st.integers(0, 30)),
    st.lists(st.sampled_from([entry.name for entry in LISTS.rated]), max_size=15),
)
def test_an_offer_says_exactly_what_buying_does(pools, wishes):
    oda = tactical(pools=pools, used=("Swim",))
    for name in wishes:
        before, offer = oda, next(offer for offer in game.offers(oda, LISTS) if offer.name == name)
        with suppress(Refused):
            oda = game.buy(oda, LISTS, name, teacher=True)
        assert before.upgrade_points - oda.upgrade_points == (0 if offer.obstacles else offer.price)
        assert oda.level(name) == offer.level - bool(offer.obstacles)
        assert min(oda.pools.values(), default=0) >= 0


def test_a_sheet_shows_what_is_no_longer_listed_and_keeps_text_as_text():
    sheet = game.Sheet(
        Character("<b>Oda", levels={"Might": 3, "Climb": 2, "Dance": 1}, pools={"Grace": 4}), LISTS
    )
    assert "Might 3 (0 UP): Climb 2" in str(sheet)
    assert "No longer on the lists: Dance 1, Grace pool 4 UP" in str(sheet)
    assert "&lt;b&gt;Oda" in sheet._repr_html_()
