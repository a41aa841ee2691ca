from dataclasses import replace

from rpgtools import Table
from rpgtools.games.galaxy import Character, karma_history
from rpgtools.games.galaxy.sheet_rulings import follow_ruling

TAVI = Character("Tavi", {"Health": 120, "Knowledge": 5, "Armor": 10}, level=2, xp=1500)


def ruled(before=TAVI, **changes):
    table = Table()
    return follow_ruling(before, replace(before, **changes), table=table), str(table)


def test_enough_xp_brings_its_levels():
    tavi, _ = ruled(xp=5000)
    assert (tavi.level, tavi.xp, tavi.skill_points) == (4, 0, 20)


def test_a_level_that_the_gm_sets_stands():
    tavi, working = ruled(level=1)
    assert (tavi.level, tavi.xp, tavi.skill_points) == (1, 999, 0)
    assert "The GM's ruling" in working


def test_no_one_loses_more_than_they_have():
    tavi, working = ruled(wounds=900, fatigue=900, armor_damage=900)
    assert (tavi.wounds, tavi.fatigue, tavi.armor_damage) == (320, 200, 10)
    assert tavi.is_down and "Tavi: 0 Health = down" in working
    assert ruled(wounds=-580)[0].health == 320


def test_a_lower_maximum_can_bring_someone_down():
    tavi, working = ruled(replace(TAVI, wounds=250), skills={})
    assert (tavi.wounds, tavi.is_down) == (200, True)
    assert "0 of 200" in working


def test_ruled_karma_enters_the_history_and_its_tier():
    tavi, working = ruled(ruled(karma=5)[0], karma=-100_000)
    assert karma_history(tavi) == (0, 5, -100_000)
    assert "Dark 1" in working


def test_no_change_has_no_consequences():
    assert ruled() == (TAVI, "")
