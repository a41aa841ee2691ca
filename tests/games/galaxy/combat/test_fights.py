from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, RpgError, Table, TooLarge, seeded
from rpgtools.campaign import Campaign
from rpgtools.core.table import Modifier
from rpgtools.games.galaxy import Character, combat
from rpgtools.games.galaxy.combat import Attack, Defense, Fight, Pools, engage, hurt, next_turn
from rpgtools.games.galaxy.combat.actions import tend
from rpgtools.games.galaxy.combat.lineup import restat
from rpgtools.games.galaxy.combat.settling import settle_fight, with_sheet

from .cast import BOMB, PISTOL, PUSH, RIFLE, STAFF, rolled, someone

ILA = someone(
    Strength=150,
    Accuracy=20,
    Luck=1,
    Knowledge=7,
    Armor=20,
    Sprint=10,
    Stealth=4,
    weapons=(PISTOL,),
)
BO = someone("Bo", Knowledge=5)
SHOT = Attack(PISTOL, distance=2)


def begun(*party, **encounter):
    fight = combat.start_fight("Test", party or (ILA, BO))
    return next_turn(
        combat.add_npcs(fight, combat.quick_npc("Foe", {"Strength": 1}), 2).with_encounter(
            **encounter
        )
    )


def after_round(fight, rounds=1):
    turn, goal = fight.encounter.turn, fight.encounter.round + rounds
    while (fight.encounter.round, fight.encounter.turn) != (goal, turn):
        fight = next_turn(fight)
    return fight


def test_npcs_are_numbered_and_bounded():
    fight = combat.add_npcs(begun(), combat.quick_npc("Foe"), 2)
    assert fight.order == ("Ila", "Bo", "Foe 1", "Foe 2", "Foe 3", "Foe 4")
    with pytest.raises(TooLarge):
        combat.add_npcs(fight, BO, 10**12)


def test_turns_follow_the_gms_order_and_skip_the_defeated():
    fight = hurt(combat.set_order(begun(), ["Foe 2", "Ila", "Foe 1", "Bo"]), "Foe 1", 100)
    seen = [((fight := next_turn(fight)).encounter.round, fight.encounter.turn) for _ in range(3)]
    assert seen == [(1, "Bo"), (2, "Foe 2"), (2, "Ila")]
    with pytest.raises(BadInput):
        combat.set_order(fight, ["Ila"])


def test_an_attack_is_repeated_from_memory_and_distance_is_known_both_ways():
    fight, _ = engage(begun(), "Ila", SHOT, ["Foe 2"], defenses={"Foe 2": Defense()})
    assert rolled(engage, fight, "Ila")[0]["Foe 2"].status == "down"
    assert fight["Foe 2"].distances == {"Ila": 2}


def test_a_deflection_hurts_the_attacker_and_moves_the_blockers_karma():
    jedi = someone("Bo", Strength=60, Intuition=4, Serenity=3)
    guard = {"Bo": Defense(guard="deflect bolts")}
    fight, _ = rolled(engage, begun(ILA, jedi), "Ila", SHOT, ["Bo"], defenses=guard, dice=[5])
    assert (fight.pools("Ila"), fight.pools("Bo").health, fight.character("Bo").karma) == (
        Pools(0, 0, 91),
        100,
        15,
    )


def test_a_cycler_rifle_sits_out_two_turns():
    fight, _ = engage(begun(), "Ila", Attack(RIFLE), ["Foe 1"])
    for waiting in ("2 more turns", "1 more turn"):
        fight = after_round(fight)
        with pytest.raises(Refused, match=waiting):
            engage(fight, "Ila")
    assert engage(after_round(fight), "Ila")[1].damage == 20


def test_an_ability_gives_its_stamina_back_when_it_refreshes():
    fight, _ = engage(begun(), "Ila", Attack(PUSH), ["Foe 1"])
    assert [after_round(fight, n).character("Ila").stamina for n in (1, 2, 3)] == [70, 70, 100]
    with pytest.raises(Refused, match="to refresh"):
        engage(after_round(fight, 2), "Ila")
    assert combat.end_fight(fight).characters[0].stamina == 100


def test_an_attack_needs_its_stamina_and_ataru_takes_what_is_left():
    with pytest.raises(Refused, match="takes 30 stamina"):
        engage(begun(replace(ILA, fatigue=71)), "Ila", Attack(PUSH))
    fight, _ = rolled(
        engage, begun(someone(Acrobatics=40, fatigue=85)), "Ila", Attack(form="Ataru"), dice=[1, 1]
    )
    assert fight.character("Ila").fatigue == 100


@pytest.mark.parametrize(("choice", "health"), [("spread", 56), ("each-turn", 80)])
def test_a_turn_brings_regeneration_and_the_gms_rate_of_stamina(choice, health):
    fight = begun(ILA, replace(BO, karma=1_000_000, wounds=50, fatigue=5), stamina_return=3)
    bo = next_turn(fight, house=House({"galaxy.regeneration": choice})).character("Bo")
    assert (bo.health, bo.stamina) == (health, 98)


def test_shields_return_only_on_their_timer():
    fight = begun(ILA, replace(BO, shields=30, shield_refresh=2))
    assert after_round(hurt(fight, "Bo", 10), 3).pools("Bo").shields == 20
    broken = hurt(fight, "Bo", 40)
    assert [after_round(broken, n).pools("Bo") for n in (1, 2)] == [
        Pools(0, 0, 90),
        Pools(30, 0, 90),
    ]


def test_cover_costs_the_turn_and_holds_until_an_attack():
    fight = combat.take_cover(begun(), "Ila")
    assert fight.encounter.turn == "Bo"
    with pytest.raises(Refused, match="in cover"):
        engage(fight, "Foe 1", Attack(BOMB), ["Ila"])
    fight, exchange = rolled(
        engage, fight, "Ila", SHOT, ["Foe 1"], defenses={"Foe 1": Defense()}, dice=[3]
    )
    assert (exchange.damage, fight["Ila"].in_cover) == (60, False)


def test_cover_takes_a_whole_turn_of_ones_own():
    for fight, key in ((begun(), "Bo"), (engage(begun(), "Ila")[0], "Ila")):
        with pytest.raises(Refused, match="costs a"):
            combat.take_cover(fight, key)


def test_with_a_player_safe_the_fallen_are_knocked_out_for_1d4_turns():
    fight = rolled(hurt, begun(refuge=True), "Bo", 100, dice=[2])
    with pytest.raises(Refused, match="knocked out"):
        engage(fight, "Bo")
    assert next_turn(fight).encounter.turn == "Foe 1"
    assert [after_round(fight, n)["Bo"].status for n in (1, 2)] == ["knocked out", "standing"]
    assert rolled(hurt, after_round(fight, 2), "Bo", 1, dice=[1])["Bo"].status == "knocked out"


def test_fleeing_or_a_class_saves_the_fallen_too():
    assert hurt(combat.flee(begun(), "Ila"), "Bo", 100)["Bo"].status == "knocked out"
    assert (
        hurt(begun(ILA, replace(BO, traits=("Survives defeat",))), "Bo", 100)["Bo"].status
        == "knocked out"
    )
    assert hurt(begun(refuge=True), "Foe 1", 100)["Foe 1"].status == "down"


def test_the_fallen_die_unless_carried_or_spared():
    fight = hurt(begun(), "Bo", 100)
    assert combat.end_fight(fight).died == ("Bo",)
    assert combat.end_fight(fight).characters[1].dead
    assert combat.end_fight(fight, survivors=["Bo"]).died == ()
    carried = combat.pick_up(fight, "Ila", "Bo")
    assert (
        combat.end_fight(carried).died == combat.end_fight(combat.flee(carried, "Ila")).died == ()
    )
    assert combat.end_fight(hurt(carried, "Ila", 500)).died == ("Ila", "Bo")


def test_a_carrier_is_slow_and_cannot_fight():
    fight = combat.pick_up(hurt(begun(), "Bo", 100), "Ila", "Bo")
    assert rolled(combat.roll_move, fight, "Ila", dice=[3, 3])["Ila"].move.allowance == 5
    with pytest.raises(Refused, match="cannot fight"):
        engage(fight, "Ila")
    _, exchange = engage(
        fight, "Foe 1", Attack(STAFF), ["Ila"], defenses={"Ila": Defense(guard="block")}
    )
    assert exchange.hits[0].outcome == "hit"
    assert engage(combat.put_down(fight, "Ila"), "Ila")[1].hits


@pytest.mark.parametrize(
    ("fallen", "why"),
    [(someone("Bo", Armor=51), "Strength 151"), (replace(BO, size="large"), "too big")],
)
def test_who_cannot_be_carried(fallen, why):
    with pytest.raises(Refused, match=why):
        combat.pick_up(hurt(begun(ILA, fallen), "Bo", 999), "Ila", "Bo")


def test_healing_reaches_the_standing_but_not_the_down():
    fight = hurt(hurt(begun(), "Ila", 70), "Bo", 100)
    assert combat.treat(fight, ["Ila"], 20).pools("Ila") == Pools(0, 0, 70)
    with pytest.raises(Refused, match="past healing"):
        combat.treat(fight, ["Bo"], 20)


def test_a_sprint_is_paid_for_once_its_length_is_known():
    fight = rolled(combat.roll_move, begun(), "Ila", "sprint", dice=[6, 6])
    with pytest.raises(Refused, match="takes 120 stamina"):
        combat.finish_move(fight, "Ila", 120)
    done = combat.finish_move(fight, "Ila", 30)
    assert done.character("Ila").stamina == 70
    with pytest.raises(Refused, match="no sprint"):
        combat.finish_move(done, "Ila", 30)


def test_a_sneak_hides_until_an_attack():
    short, long = (
        rolled(combat.roll_move, begun(), "Ila", "stealth", dice=[2, face]) for face in (2, 3)
    )
    assert (short["Ila"].hidden, long["Ila"].move.open) == (True, True)
    assert not rolled(combat.finish_move, long, "Ila", 5, dice=[2])["Ila"].hidden
    assert not engage(short, "Ila")[0]["Ila"].hidden


def test_the_aura_darkens_those_near():
    fight = combat.spread_aura(
        begun(replace(ILA, karma=-10_000_000), BO), "Ila", ["Bo", "Foe 1"], 6
    )
    assert [fight.character(key).karma for key in fight.order] == [-10_000_000, -6, -6, 0]


def test_the_end_refills_armor_and_pays_for_the_turns_spent_on_the_defeated():
    fight = (
        hurt(begun(), "Ila", 30)
        .changed("Foe 1", defense=Defense())
        .changed("Foe 2", defense=Defense())
    )
    tap = Attack(PISTOL, distance=1)
    for targets in (["Foe 1", "Foe 1"], ["Foe 2"], ["Foe 1", "Foe 1"]):
        for target in targets:
            fight, _ = engage(fight, "Ila", tap, [target])
        fight = after_round(fight)
    assert combat.turns_taken(fight) == {"Ila": 2, "Bo": 0}
    ila = combat.end_fight(fight).characters[0]
    assert (ila.xp, ila.armor_damage, ila.health) == (14, 0, 90)
    assert combat.end_fight(fight, turns={"Bo": 200}).characters[1].level == 2


def test_the_gm_overrules_any_number():
    fight, _ = engage(begun(), "Ila", Attack(RIFLE), ["Foe 1"])
    for label, value in {
        "Armor": 5,
        "Stamina": 9,
        "Maximum Health": 250,
        "Cycler rifle reloads in (turns)": 0,
    }.items():
        fight = combat.overrule(fight, "Ila", label, value)
    assert (fight.pools("Ila"), fight.character("Ila").stamina, fight["Ila"].timers) == (
        Pools(0, 5, 250),
        9,
        (),
    )
    felled = combat.overrule(fight, "Foe 2", "Health", 0)
    assert (
        felled["Foe 2"].status,
        combat.overrule(felled, "Foe 2", "Health", 1)["Foe 2"].status,
    ) == (
        "down",
        "standing",
    )
    with pytest.raises(BadInput):
        combat.overrule(fight, "Ila", "Health", -1)


def test_a_fight_is_saved_and_resumed_without_the_deleted():
    campaign = Campaign()
    with campaign.action() as action:
        party = [action.save(ILA), action.save(BO)]
    fight = hurt(engage(begun(*party), "Ila", Attack(PUSH), ["Foe 1", "Bo"])[0], "Bo", 5)
    with campaign.action() as action:
        for document in fight.changes():
            action.save(document)
    [encounter], [ila, bo] = campaign.all(combat.Encounter), campaign.all(Character)
    assert Fight.resume(encounter, [ila, bo]) == fight
    rest = Fight.resume(encounter, [bo])
    assert (rest.order, rest.encounter.turn) == (("Bo", "Foe 1", "Foe 2"), "Bo")


def test_a_rule_says_what_it_did_and_that_is_no_part_of_the_fight():
    fight = rolled(combat.make_attack, begun(), "Ila", Attack(STAFF), ["Foe 1"], dice=[1])
    assert fight.summary == "Ila attacks Foe 1 (Staff). Foe 1 is defeated"
    assert (fight.headline, fight.exchange.damage) == ("150 damage", 150)
    assert fight == Fight(fight.encounter, fight.sheets)
    assert next_turn(fight).exchange is None


def test_modifiers_and_further_targets_are_for_one_attack():
    fight = begun(someone(Strength=1, Acrobatics=1), BO)
    leap = Attack(form="Ataru", enemies=3, modifiers=(Modifier("ledge", 7),))
    fight = rolled(combat.make_attack, fight, "Ila", leap, ["Foe 2", "Foe 1"], dice=[1, 1])
    assert fight.headline == "56 damage in all"
    again = rolled(combat.make_attack, fight, "Ila", dice=[1, 1])
    assert (again.summary, again.headline) == ("Ila attacks Foe 2 (Lightsaber, Ataru)", "21 damage")
    assert again["Ila"].last_attack.enemies == 1


@pytest.mark.parametrize(
    ("patients", "amount", "headline"),
    [
        (["Bo"], 50, "+10 Health"),
        (["Bo", "Foe 1"], 5, "+5 Health each"),
        (["Bo", "Foe 1"], 25, "+35 Health in all"),
    ],
)
def test_the_headline_for_healing_is_what_was_regained(patients, amount, headline):
    fight = hurt(hurt(begun(), "Bo", 10), "Foe 1", 40)
    assert tend(fight, "Ila", patients, amount=amount).headline == headline


def test_whoever_gets_up_has_1_health():
    knocked_out = rolled(hurt, begun(refuge=True), "Bo", 100, dice=[1])
    down = hurt(begun(), "Bo", 100)
    risen = [
        after_round(knocked_out),
        combat.set_status(down, "Bo", "standing"),
        begun(ILA, replace(BO, wounds=100)),
    ]
    assert [(fight["Bo"].status, fight.pools("Bo").health) for fight in risen] == [
        ("standing", 1)
    ] * 3


def test_a_lower_maximum_takes_only_what_is_above_it():
    fight = hurt(begun(ILA, replace(BO, level=3)), "Bo", 220)
    assert combat.overrule(fight, "Bo", "Maximum Health", 200).pools("Bo").health == 80
    assert combat.overrule(fight, "Bo", "Maximum Health", 50).pools("Bo").health == 50
    assert combat.overrule(fight, "Bo", "Level", 1).pools("Bo").health == 80
    smaller = restat(hurt(fight, "Foe 1", 60), "Foe 1", combat.quick_npc("Rat", health=30))
    assert smaller.pools("Foe 1").health == 30
    frail = combat.overrule(fight, "Bo", "Maximum Health", 50)
    with pytest.raises(BadInput, match="below 1"):
        combat.overrule(frail, "Bo", "Level", 1)


def test_a_changed_sheet_has_its_consequences():
    fight = settle_fight(with_sheet(begun(), "Ila", replace(ILA, wounds=900, fatigue=-5)).after(""))
    assert fight.summary == "Ila is down. It is Bo's turn"
    assert (fight.character("Ila").wounds, fight.character("Ila").stamina) == (100, 100)
    assert with_sheet(fight, "Ila", replace(ILA, wounds=40))["Ila"].status == "standing"


def test_removing_whoever_has_the_turn_begins_the_next_that_can_be_taken():
    fight = begun(ILA, BO, stamina_return=5)
    fight = hurt(fight, "Bo", 999).changed("Foe 1", replace(fight.character("Foe 1"), fatigue=20))
    left = combat.leave(fight, "Ila")
    assert (left.encounter.turn, left.character("Foe 1").stamina) == ("Foe 1", 85)
    assert fight.without("Ila").encounter.turn == "Foe 1"
    last = combat.leave(next_turn(left), "Foe 2")
    assert (last.encounter.round, last.encounter.turn) == (2, "Foe 1")
    assert combat.leave(last, "Foe 1").encounter.turn == ""


KEYS = st.sampled_from(["Ila", "Bo", "Foe 1", "Foe 2"])
MOVES = [
    lambda fight, a, b, table: next_turn(fight, table=table),
    lambda fight, a, b, table: engage(fight, a, table=table)[0],
    lambda fight, a, b, table: engage(fight, a, Attack(PUSH), [b], table=table)[0],
    lambda fight, a, b, table: hurt(fight, a, 70, table=table),
    lambda fight, a, b, table: combat.pick_up(fight, a, b),
    lambda fight, a, b, table: combat.take_cover(fight, a),
    lambda fight, a, b, table: combat.flee(fight, a),
    lambda fight, a, b, table: combat.treat(fight, [a], 30),
    lambda fight, a, b, table: combat.leave(fight, a),
    lambda fight, a, b, table: combat.overrule(fight, a, "Maximum Health", 20),
    lambda fight, a, b, table: combat.set_status(fight, a, "standing"),
    lambda fight, a, b, table: with_sheet(fight, a, replace(fight.character(a), wounds=900)),
]


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(MOVES), KEYS, KEYS), max_size=30),
    st.booleans(),
    st.integers(),
)
def test_no_play_breaks_a_fight(moves, refuge, seed):
    fight, table = begun(refuge=refuge), Table(seeded(seed))
    for move, first, second in moves:
        with suppress(RpgError):
            fight = settle_fight(move(fight, first, second, table), table=table)
        able = fight.having("standing") or fight.having("knocked out") or [""]
        assert fight.encounter.turn in able
        for key in fight.order:
            one = fight.character(key)
            assert 0 <= one.wounds <= one.max_health and 0 <= one.fatigue <= one.max_stamina
            assert one.health or fight[key].status != "standing"
            assert (fight[key].status == "knocked out") == bool(fight[key].timer("knock-out"))
    assert not any(character.armor_damage for character in combat.end_fight(fight).characters)
