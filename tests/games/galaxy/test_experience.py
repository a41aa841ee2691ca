from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import House, Modifier, Refused, Table, TooLarge, seeded
from rpgtools.games import galaxy
from rpgtools.games.galaxy import Character, JumpPlan, Story, award_xp, time_jump

TAVI = Character("Tavi", {"Knowledge": 3, "Health": 20})
HOUSES = [House({"galaxy.xp-counting": choice}) for choice in ("per-level", "total")]


def test_an_enemy_gives_turns_times_knowledge():
    assert galaxy.enemy_xp(TAVI, 4) == 12


@pytest.mark.parametrize(
    ("house", "xp", "level", "left"),
    [
        (0, 999, 1, 999),
        (0, 1000, 2, 0),
        (0, 2999, 2, 1999),
        (0, 3000, 3, 0),
        (1, 1999, 2, 999),
        (1, 2000, 3, 0),
    ],
)
def test_levels(house, xp, level, left):
    after = award_xp(TAVI, xp, house=HOUSES[house])
    assert (after.level, after.xp, after.skill_points) == (level, left, 8 * (level - 1))
    assert (after.max_health, after.max_stamina) == (100 * level + 20, 100 * level)


@given(st.sampled_from(HOUSES), st.integers(0, 10**15), st.integers(0, 10**5))
def test_xp_comes_to_the_same_in_parts(house, first, second):
    whole = award_xp(TAVI, first + second, house=house)
    assert award_xp(award_xp(TAVI, first, house=house), second, house=house) == whole
    assert 0 <= whole.xp < galaxy.xp_needed(whole.level, house=house)


def test_xp_is_never_taken_away():
    with pytest.raises(Refused):
        award_xp(TAVI, -1)
    assert galaxy.mission_xp(TAVI, modifiers=[Modifier("botched", -50)]) == 0


def test_a_mission_multiplies_its_levels_and_xp_once():
    during = award_xp(TAVI, 3100)
    assert galaxy.mission_xp(during, modifiers=[Modifier("unseen", 50)]) == 6250
    after = galaxy.complete_mission(during)
    assert (after.level, after.xp, galaxy.mission_xp(after)) == (4, 3300, 0)


def test_catching_up():
    party = [TAVI, Character("Ahead", level=4), Character("Foe", level=9, in_party=False)]
    after = galaxy.catch_up(TAVI, galaxy.party_level(party))
    assert (after.level, after.skill_points, after.mission_levels) == (4, 24, 0)
    with pytest.raises(Refused):
        galaxy.catch_up(after, 4)


def test_a_time_jump_places_each_point_by_d20():
    plan = JumpPlan(replace(TAVI, skill_points=2), skills=("Luck", "Tech"))
    (after,) = time_jump([plan], Story(), agreed=True, table=Table([1, 1, 3, 19, 2, 4, 6, 8, 20]))
    assert (after.level, after.skill("Luck"), after.skill("Tech"), after.skill_points) == (
        2,
        3,
        5,
        2,
    )


@given(st.integers(0, 20), st.integers(0, 99))
def test_a_time_jump_loses_no_point(listed, seed):
    (after,) = time_jump(
        [JumpPlan(TAVI, skills=galaxy.SKILLS[:listed])],
        Story(),
        agreed=True,
        table=Table(seeded(seed)),
    )
    assert sum(after.skills.values()) + after.skill_points == 23 + 8 * (after.level - 1)


def test_those_who_do_not_continue_leave_the_party():
    jedi = Character("Jedi", traits=("Jedi",))
    plans = [JumpPlan(TAVI, "descendant"), JumpPlan(jedi, "padawan"), JumpPlan(TAVI, "dies")]
    after = time_jump(plans, Story("clone-wars"), agreed=True)
    assert [(one.in_party, one.dead) for one in after] == [
        (False, False),
        (False, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    ("plan", "agreed", "error"),
    [
        (JumpPlan(TAVI), False, Refused),
        (JumpPlan(TAVI, skills=galaxy.SKILLS[:21]), True, Refused),
        (JumpPlan(TAVI, "padawan"), True, Refused),
        (JumpPlan(Character("Jedi", traits=("Jedi",)), "descendant"), True, Refused),
        (JumpPlan(Character("Sage", {"Knowledge": 496}), skills=("Luck",)), True, TooLarge),
    ],
)
def test_time_jumps_that_are_refused(plan, agreed, error):
    with pytest.raises(error):
        time_jump([plan], Story("high-republic"), agreed=agreed)
