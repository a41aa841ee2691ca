from dataclasses import replace
from fractions import Fraction

import pytest
from icepool import d6, d20

from rpgtools import House, Modifier, Refused, Table, chance_of, odds_of, outcomes
from rpgtools.games.galaxy import Character, Story, space
from rpgtools.games.galaxy.space import CrewMember

DAX = Character(
    "Dax",
    {
        "Piloting": 13,
        "Intuition": 2,
        "Luck": 3,
        "Charisma": 22,
        "Diplomacy": 12,
        "Accuracy": 24,
        "Tech": 5,
    },
    proficiencies=("Piloting", "Tech"),
    diplomatic_immunity=10,
)
PILOT, GUNNER = CrewMember(DAX, "pilot"), CrewMember(DAX, "gunner")
ONE_ROUND = House({"galaxy.escape-total": "one-round"})


def same(odds, die):
    return dict(odds.items()) == {
        total: Fraction(ways, die.denominator()) for total, ways in die.items()
    }


def test_moving_and_dodging():
    assert same(odds_of(lambda table: space.ship_move(PILOT, table=table)), 2 @ d6 + 13)
    assert [space.ship_dodge(PILOT, power, table=Table([3, 4])).success for power in (26, 27)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("station", "skill", "die"),
    [
        ("pilot", None, 2 @ d6 + 13),
        ("engineer", None, 2 @ d20 + 5),
        ("gunner", None, 2 @ d20 + 27),
        ("passenger", None, 2 @ d20 + 22),
        ("passenger", "Diplomacy", 2 @ d20 + 12),
        ("passenger", "Health", 2 @ d20 + 100),
    ],
)
def test_stations(station, skill, die):
    assert same(
        odds_of(
            lambda table: space.station_roll(CrewMember(DAX, station, skill), table=table).total
        ),
        die,
    )


def test_gunnery_and_its_house_rule():
    assert space.gunnery(GUNNER, 10) == 30
    assert space.gunnery(GUNNER, 10, house=House({"galaxy.precedence": "grouped"})) == 86
    assert (
        space.gunnery(CrewMember(Character("Nil", {"Accuracy": 4, "Intuition": 5}), "gunner"), 0)
        == 9
    )


def test_each_job_belongs_to_its_station():
    for work in (
        lambda: space.gunnery(PILOT, 1),
        lambda: space.repair(PILOT),
        lambda: space.ship_move(GUNNER),
    ):
        with pytest.raises(Refused, match="Only"):
            work()


def test_repairs():
    modifiers = [Modifier("tools", 4)]
    human = CrewMember(replace(DAX, skills={"Engineering": 7}), "engineer")
    droid = CrewMember(replace(DAX, droid=True), "engineer")
    assert same(
        odds_of(lambda table: space.repair(human, modifiers=modifiers, table=table)), d20 * 17
    )
    assert same(
        odds_of(lambda table: space.repair(droid, modifiers=modifiers, table=table)),
        (2 @ d20) * 15 + 6,
    )


def test_the_highest_single_skill_answers_a_hail():
    leader = CrewMember(Character("Lea", {"Leadership": 23, "Luck": 1}), "passenger")
    assert space.hail([PILOT, leader], 0, table=Table([7])).total == 7
    assert [space.hail([PILOT], n, table=Table([2])).success for n in (83, 84)] == [True, False]


def test_a_tractor_beam_wins_ties():
    chance = chance_of(
        lambda table: (
            space.tractor_beam(PILOT, 4, modifiers=[Modifier("boost", 2)], table=table).success
        )
    )
    assert chance == ((2 @ d20) * 3 + 15 > (2 @ d20) * 4).probability(True)


def test_an_escape_round():
    assert space.escape_roll([PILOT, GUNNER], table=Table([2, 2])).success
    reached = space.escape_roll([PILOT, GUNNER], table=Table([1, 2, 10, 10, 10, 10]))
    assert (reached.total, reached.needed, reached.success) == (80, 80, True)
    short = [1, 2, 1, 1, 1, 1]
    assert space.escape_roll([PILOT, GUNNER], so_far=36, table=Table(short)).success
    assert not space.escape_roll(
        [PILOT, GUNNER], so_far=79, house=ONE_ROUND, table=Table(short)
    ).success


@pytest.mark.parametrize("house", [House(), ONE_ROUND])
def test_escape_odds_follow_the_rolls_round_by_round(house):
    totals, away = {5: Fraction(1)}, Fraction(0)
    for expected in space.escape_odds([PILOT], so_far=5, needed=45, rounds=2, house=house):
        before, totals = totals, {}
        for so_far, reached in before.items():
            rolls = outcomes(
                lambda t, n=so_far: space.escape_roll(
                    [PILOT], so_far=n, needed=45, house=house, table=t
                )
            )
            for made, chance in rolls.items():
                if made.success:
                    away += reached * chance
                else:
                    totals[made.total] = totals.get(made.total, 0) + reached * chance
        assert away == expected


def test_escape_odds_equal_icepool():
    crew = [PILOT, *[CrewMember(Character("Rider", {"Charisma": 9}), "passenger")] * 5]
    assert space.escape_odds(crew)[0] == 1 - Fraction(5, 6) * (12 @ d20 + 58 < 240).probability(
        True
    )
    assert space.escape_odds([PILOT, CrewMember(DAX, "passenger", "Health")]) == (1,)


CALLER = Character("Spy", karma=10, traits=("Calls reinforcements",))
LIGHT, DARK = Story(faction="Cell"), Story(faction="Order", faction_side="dark")


@pytest.mark.parametrize(
    ("modifiers", "size"), [(0, "none"), (1, "small"), (100, "small"), (101, "large")]
)
def test_reinforcement_bands(modifiers, size):
    assert (
        space.call_reinforcements(
            CALLER, [], LIGHT, modifiers=[Modifier("m", modifiers)], table=Table([20])
        ).help
        == size
    )


def test_karma_on_the_other_side_counts_against_a_call():
    others = [Character("Light", karma=7), Character("Dark", karma=-50)]
    caller = replace(
        CALLER,
        skills={"Charisma": 3, "Diplomacy": 4},
        renown=2,
        proficiencies=("Diplomacy", "Charisma"),
    )
    assert (
        space.call_reinforcements(caller, others, LIGHT, table=Table([9])).total == 90 + 2 + 14 - 50
    )
    assert (
        space.call_reinforcements(caller, others, DARK, table=Table([9])).total == 2 + 14 - 10 - 7
    )


def test_who_can_call():
    with pytest.raises(Refused, match="not aligned"):
        space.call_reinforcements(CALLER, [], Story())
    with pytest.raises(Refused, match="not a Veteran"):
        space.call_reinforcements(DAX, [], LIGHT)
