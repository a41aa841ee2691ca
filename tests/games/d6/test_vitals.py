from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from rpgtools import BadInput, House, Refused, Table
from rpgtools.games import d6

from .worked import MEDICINE, RICH

UNLIMITED = House({"d6.vitals-per-session": "unlimited"})


def roll(sheet, vital, *faces, house=None):
    return d6.attempt_vital(sheet, vital, house=house or House(), table=Table(faces)).sheet


def test_health_adds_strength_up_to_the_cap():
    assert (roll(RICH, "health", 3, 4).health, roll(RICH, "health", 3, 4).cp) == (27, 182)
    assert roll(replace(RICH, health=45), "health", 6, 6).health == 50
    with pytest.raises(Refused, match="cap of 50"):
        roll(replace(RICH, health=50), "health")


def test_traits_and_advanced_skills_change_the_cap_and_the_initiative_shown():
    sheet = d6.replace_item(RICH, "Medicine", replace(MEDICINE, health_cap=3, initiative=1))
    sheet = replace(sheet, health=50, traits=(d6.Trait("Tough", health_cap=5, initiative=2),))
    assert (d6.health_cap(sheet), d6.shown_initiative(sheet)) == (58, 11)
    assert roll(sheet, "health", 6, 6).health == 58
    assert (roll(sheet, "initiative", 4, 4).initiative, roll(sheet, "initiative", 4, 4).cp) == (
        9,
        192,
    )


def test_a_trait_that_counts_never_touches_the_roll_for_initiative():
    bonuses = (d6.Bonus(("Strength",), 3), d6.Bonus(("Perception",), 3))
    sheet = replace(
        RICH, traits=(d6.Trait("Wired", bonuses, in_price=True, in_roll=True, initiative=2),)
    )
    health, initiative = d6.quote_vital(sheet, "health"), d6.quote_vital(sheet, "initiative")
    assert (str(health.roll), str(initiative.roll), initiative.price) == ("3D+2", "2D+1", 10)


def test_an_equal_initiative_fails_and_half_comes_back():
    sheet = roll(RICH, "initiative", 3, 4)
    assert (sheet.initiative, sheet.cp) == (8, 196)
    assert d6.close_session(sheet).stipend == 2


def test_the_lowest_price_and_the_refund_floor_hold():
    assert roll(replace(RICH, initiative=0), "initiative", 1, 1).cp == 199
    weak = d6.new_sheet("Slow", {"Perception": "1D"}, cp=1, initiative=1)
    assert roll(weak, "initiative", 1).cp == Fraction(1, 2)
    assert roll(weak, "initiative", 1, house=House({"d6.refund-floor": "on"})).cp == 0


def test_session_limits():
    tired = roll(roll(roll(RICH, "initiative", 1, 1), "initiative", 1, 1), "initiative", 1, 1)
    risen = roll(RICH, "health", 1, 1)
    assert d6.quote_vital(tired, "initiative").refusal.rule == "d6.retries"
    assert d6.quote_vital(risen, "health").refusal.rule == "d6.one-pip"
    assert d6.quote_vital(risen, "initiative").attempts_left == 3
    assert roll(tired, "initiative", 6, 6, house=UNLIMITED).initiative == 13
    assert roll(risen, "health", 1, 1, house=UNLIMITED).health == 26


def test_what_is_missing_is_named():
    for sheet, words in [
        (replace(RICH, health=None), "no Health"),
        (replace(RICH, health_attribute="Might"), "no Might"),
        (replace(RICH, cp=Fraction(17)), "costs 18 CP"),
    ]:
        with pytest.raises(Refused, match=words):
            roll(sheet, "health")
    with pytest.raises(BadInput):
        roll(RICH, "luck")


def test_odds_equal_icepools():
    health = d6.QuickVital("health", 41, "3D+1", cap=55).quote()
    expected = (3 @ icepool.d6 + 42).map(lambda total: min(total, 55))
    assert dict(health.odds.items()) == {total: expected.probability(total) for total in expected}
    initiative = d6.QuickVital("initiative", 11, "3D+2").quote()
    assert initiative.chance == (3 @ icepool.d6 + 2 > 11).probability(True)
    assert d6.QuickVital("initiative", 20, "3D+2").quote().chance == 0
