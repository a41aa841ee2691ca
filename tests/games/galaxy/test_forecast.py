from dataclasses import replace
from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, House, TooLarge
from rpgtools.core.distribution import Distribution
from rpgtools.games.galaxy import Ability, Character, Weapon
from rpgtools.games.galaxy.combat import add_npcs, hurt, quick_npc, start_fight
from rpgtools.games.galaxy.combat.positions import place, use_map
from rpgtools.games.galaxy.forecast import forecast_fight, matchups
from rpgtools.games.galaxy.forecast.needed import attacks_needed
from rpgtools.games.galaxy.forecast.verdicts import dodge_advice, verdicts
from rpgtools.games.galaxy.maps import Map

OPPOSED = House({"galaxy.dodge": "opposed"})
PISTOL = Weapon("Pistol", "Pistols")
SABER = Weapon("Saber", "Lightsaber")
TROOPER = quick_npc("Trooper", {"Accuracy": 20, "Luck": 2, "Intuition": 1}, weapons=[PISTOL])
DAX = Character("Dax", {"Accuracy": 24, "Luck": 2, "Intuition": 1}, weapons=(PISTOL,))
SLIPPERY = replace(DAX, skills={"Accuracy": 120, "Luck": 10, "Intuition": 10})


def against(hero, npc=TROOPER, number=6):
    return add_npcs(start_fight("Ambush", [hero]), npc, number)


def said(fight, **options):
    return " ".join(str(verdict) for verdict in verdicts(forecast_fight(fight, **options)))


def test_a_worked_line_up():
    forecast = forecast_fight(against(DAX))
    (shot,) = forecast.party.matchups
    assert shot.targets.name == "Trooper × 6"
    assert (shot.best.odds.hurts, shot.best.odds.damage.mean) == (Fraction(3, 4), 45)
    assert shot.needed == (Fraction(8, 3),) * 6  # two hits of 60 each
    assert (forecast.party.attacks, forecast.party.rounds) == pytest.approx((16, 16))
    assert (forecast.enemy.attacks, forecast.enemy.rounds) == pytest.approx((8 / 3, 8 / 18))
    assert said(against(DAX)) == "This fight is one-sided. The enemy should win it with ease."
    assert said(against(DAX, number=1)) == "Either side can win, and it looks close."
    assert not dodge_advice(forecast)


def test_a_side_that_loses_members_loses_strength():
    forecast = forecast_fight(against(DAX, number=4))
    assert forecast.party.staying_power(forecast.enemy) == pytest.approx(1)
    assert forecast.enemy.staying_power(forecast.party) == pytest.approx((4 + 3 + 2 + 1) / 16)
    assert forecast.edge == pytest.approx(1 / 10)


@given(st.dictionaries(st.integers(0, 30), st.integers(1, 5), min_size=1), st.integers(1, 40))
def test_the_attacks_needed_are_exact(weights, pool):
    weights = weights | {7: 1}
    die = icepool.Die(weights)

    @cache
    def mean(left):
        if left <= 0:
            return 0
        after = sum(die.probability(damage) * mean(left - damage) for damage in die if damage)
        return (1 + after) / die.probability(">", 0)

    assert attacks_needed(Distribution(weights), pool) == mean(pool)


def test_a_very_long_run_of_hits_is_given_by_its_limit():
    d20 = Distribution(dict.fromkeys(range(5, 105, 5), 1))
    # The d20 overshoots by 19/3 on average.
    assert attacks_needed(d20, 5 * 10**9) == (10**9 + Fraction(19, 3)) / Fraction(21, 2)


def test_six_shots_that_cannot_land_are_said_in_words_with_the_house_rule():
    fight = against(SLIPPERY)
    assert said(fight) == (
        "The enemy cannot win as things stand. No one can hurt Dax: every shot is dodged. "
        "A shot from the same square would hurt."
    )
    chance = Fraction(3, 4) * (2 @ icepool.d6 + 20 > 2 @ icepool.d6 + 20).probability(True)
    advice = dodge_advice(forecast_fight(fight))
    assert advice.endswith("33.3% of the shots by Trooper × 6 would hurt Dax.")
    opposed = forecast_fight(fight, house=OPPOSED)
    assert opposed.enemy.matchups[0].best.odds.hurts == chance
    assert opposed.enemy.can_win and not dodge_advice(opposed)


def test_it_says_when_the_house_rule_would_not_be_enough():
    fight = against(replace(DAX, skills={"Accuracy": 900, "Luck": 30, "Intuition": 30}))
    assert "Even the opposed dodge" in dodge_advice(forecast_fight(fight))


@pytest.mark.parametrize(
    ("hero", "npc", "reason"),
    [
        (
            Character("Ila", {"Strength": 900}, weapons=(SABER,)),
            TROOPER,
            "whatever lands is blocked",
        ),
        (replace(DAX, ghost=True), TROOPER, "a Force ghost takes no damage"),
        (DAX, quick_npc("Mouse"), "an attack comes to no damage"),
        (
            DAX,
            replace(TROOPER, weapons=(replace(PISTOL, stamina=101),)),
            "there is too little stamina",
        ),
    ],
)
def test_other_causes_are_named_and_the_dodge_is_not_blamed(hero, npc, reason):
    fight = against(hero, npc)
    assert f"No one can hurt {hero.name}: {reason}" in said(fight)
    assert not dodge_advice(forecast_fight(fight))


def test_those_out_of_reach_for_one_reason_are_named_together():
    fight = add_npcs(start_fight("Ambush", [SLIPPERY, replace(SLIPPERY, name="Oru")]), TROOPER)
    assert "No one can hurt Dax or Oru: every shot is dodged." in said(fight)


def test_a_deflection_is_named_as_a_way_to_hurt():
    ila = Character("Ila", {"Intuition": 20, "Wisdom": 20}, weapons=(replace(SABER, stamina=999),))
    assert "Trooper × 6 can be hurt by their own attacks" in said(against(ila))


def test_the_best_attack_is_by_the_turn_and_any_one_that_hurts_will_do():
    cannon = Weapon("Cannon", "Heavy blasters", damage_mod=50, reload=1)
    armed = replace(DAX, weapons=(cannon, PISTOL), abilities=(Ability("Zap", damage="10"),))
    assert forecast_fight(against(armed)).party.matchups[0].best.attack.means == PISTOL
    dodger = replace(TROOPER, skills=SLIPPERY.skills)
    assert forecast_fight(against(armed, dodger)).party.matchups[0].best.attack.name == "Zap"


def test_one_who_can_hurt_no_one_and_one_who_tires_are_named():
    tired = replace(DAX, weapons=(replace(PISTOL, stamina=50),))
    fight = add_npcs(start_fight("Ambush", [tired, Character("Pib")]), TROOPER, 3)
    assert "Pib can hurt no one" in said(fight)
    assert "Dax will run out" in said(fight)


def test_an_attack_with_no_odds_is_never_called_hopeless():
    wild = quick_npc("Wild", abilities=[Ability("Storm", damage="100d100")])
    forecast = forecast_fight(against(DAX, wild))
    assert forecast.enemy.can_win and forecast.enemy.attacks is None
    assert "no exact odds" in verdicts(forecast)[0].text
    assert "Unknown" in forecast._repr_html_()


def test_a_fight_in_play_counts_what_is_left():
    fight = hurt(hurt(against(DAX, number=3), "Trooper 1", 100), "Trooper 2", 50)
    (shot,) = forecast_fight(fight).party.matchups
    assert (shot.targets.name, shot.needed) == ("Trooper × 2", (Fraction(4, 3), Fraction(8, 3)))


def test_a_map_gives_the_nearest_distance_that_can_hurt():
    wary = replace(DAX, skills={"Luck": 3, "Intuition": 2})  # out of reach from 10 to 19 squares
    fight = place(use_map(against(wary, number=2), Map("Plain", 40, 3, id="m")), "Dax", (0, 0))
    fight = place(place(fight, "Trooper 1", (12, 0)), "Trooper 2", (25, 0))
    assert forecast_fight(fight).enemy.matchups[0].best.attack.distance == 25
    assert not forecast_fight(fight, distance=12).enemy.can_win
    short = replace(TROOPER, weapons=(replace(PISTOL, range=4),))
    assert forecast_fight(against(wary, short)).enemy.matchups[0].best.attack.distance == 4


def test_like_npcs_are_worked_out_once(monkeypatch):
    calls, real = [], matchups.attack_odds
    monkeypatch.setattr(matchups, "attack_odds", lambda *a, **k: calls.append(a) or real(*a, **k))
    forecast_fight(against(DAX, number=59))
    assert len(calls) == 2


def test_what_cannot_be_forecast_is_refused():
    with pytest.raises(BadInput, match="each side"):
        forecast_fight(start_fight("Alone", [DAX]))
    fight = start_fight("Crowd", [replace(DAX, name=f"Dax {n}") for n in range(11)])
    for accuracy in range(11):
        fight = add_npcs(fight, quick_npc("Thug", {"Accuracy": accuracy}))
    with pytest.raises(TooLarge, match="121 pairs"):
        forecast_fight(fight)
