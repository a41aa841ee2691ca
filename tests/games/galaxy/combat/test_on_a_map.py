from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from rpgtools import BadInput, House, Refused, Table, seeded
from rpgtools.core.enumeration import outcomes
from rpgtools.games.galaxy import combat
from rpgtools.games.galaxy.combat import Attack, Defense, Target, make_attack, next_turn, roll_move
from rpgtools.games.galaxy.combat.blasters import take_aim
from rpgtools.games.galaxy.combat.conditions import add_condition, remove_condition, set_note
from rpgtools.games.galaxy.combat.groups import group_at_turn, take_group_turn
from rpgtools.games.galaxy.combat.likely import likely_target
from rpgtools.games.galaxy.combat.moves import move_to, squares_in_reach
from rpgtools.games.galaxy.combat.odds import aim_odds
from rpgtools.games.galaxy.combat.positions import place, seat_everyone, swing_door, use_map
from rpgtools.games.galaxy.combat.ranges import ExpectedDamage, in_aura
from rpgtools.games.galaxy.maps import Door, Map, Wall

from .cast import BOMB, PISTOL, STAFF, rolled, someone

# Two rooms. The wall between them is at x = 6, with a door in the top row.
ROOMS = Map("Rooms", 12, 5, (Wall(6, 1, 6, 5),), (Door(6, 0, 6, 1),), cover=((2, 3),))
ILA = someone(Strength=150, Accuracy=20, Luck=2, Sprint=2, Stealth=2, weapons=(PISTOL,))
BO = someone("Bo")
FOE = combat.quick_npc("Foe", {"Accuracy": 10, "Luck": 1, "Strength": 1}, weapons=[PISTOL])
SQUARES = {"Ila": (0, 0), "Bo": (0, 4), "Foe 1": (4, 0), "Foe 2": (8, 0)}


def begun(foe=FOE):
    fight = use_map(combat.add_npcs(combat.start_fight("Test", [ILA, BO]), foe, 2), ROOMS)
    for key, square in SQUARES.items():
        fight = place(fight, key, square).changed(key, defense=Defense())
    return next_turn(fight)


def moving(gait, dice, fight=None):
    return rolled(roll_move, fight or begun(), "Ila", gait, dice=dice)


def test_each_side_starts_on_its_own_half_and_no_one_is_left_off_the_map():
    fight = combat.add_npcs(use_map(combat.start_fight("Test", [ILA, BO]), ROOMS), FOE, 5)
    squares = [fight.square(key) for key in fight.order]
    assert len(set(squares)) == 7
    assert [x < 6 for x, _ in squares] == [True] * 2 + [False] * 5
    shrunk = seat_everyone(replace(fight, map=Map("Cell", 3, 3)))
    assert all(shrunk.map.holds(shrunk.square(key)) for key in fight.order)
    assert use_map(fight, None)["Ila"].square is None


def test_a_move_costs_its_path_and_can_stop_to_open_a_door():
    fight = moving("walk", [4, 4])
    assert max(squares_in_reach(fight, "Ila")) == (5, 4)
    with pytest.raises(Refused, match="no way"):
        move_to(fight, "Ila", (7, 0))
    fight = swing_door(move_to(fight, "Ila", (5, 0)), 0, open=True)
    with pytest.raises(Refused, match="is 4 squares, and Ila has 3 left"):
        move_to(fight, "Ila", (9, 0))
    assert move_to(fight, "Ila", (8, 1)).headline == "3 squares"
    assert not ROOMS.doors[0].open and not swing_door(fight, 0, open=False).encounter.doors


def test_the_gm_overrules_a_move_and_the_summary_says_so():
    fight = move_to(moving("walk", [1, 1]), "Ila", (7, 3), overruled=True)
    assert (fight.square("Ila"), fight["Ila"].move.left) == ((7, 3), 0)
    assert "The GM overrules “Walls or shut doors leave no way to that square”" in fight.summary
    with pytest.raises(BadInput, match="12 columns"):
        place(fight, "Ila", (12, 0))


@pytest.mark.parametrize(("rule", "stamina"), [("per-square", 94), ("ratio", 98)])
def test_a_sprint_pays_once_for_all_of_its_legs(rule, stamina):
    fight, house = moving("sprint", [3, 3]), House({"galaxy.sprint-stamina": rule})
    for square in ((2, 0), (2, 4)):
        fight = move_to(fight, "Ila", square, house=house)
    assert fight.character("Ila").stamina == stamina


def test_a_sneak_risks_being_seen_once_when_it_passes_stealth():
    near = rolled(move_to, moving("stealth", [3, 3]), "Ila", (2, 0))
    assert near.headline == "2 squares, hidden"
    assert not rolled(move_to, near, "Ila", (3, 0), dice=[3])["Ila"].hidden
    lucky = rolled(move_to, near, "Ila", (3, 0), dice=[2])
    assert rolled(move_to, lucky, "Ila", (5, 0))["Ila"].hidden


def test_a_vehicle_keeps_to_its_roll_and_is_remembered():
    fight = moving("large vehicle", [3, 3])
    assert (max(squares_in_reach(fight, "Ila").values()), fight["Ila"].vehicle) == (
        2,
        "large vehicle",
    )


def test_the_fallen_are_lifted_from_the_next_square_and_go_along():
    fight = moving("walk", [3, 3], combat.hurt(begun(), "Bo", 100))
    with pytest.raises(Refused, match="next to Bo"):
        combat.pick_up(fight, "Ila", "Bo")
    fight = combat.pick_up(move_to(fight, "Ila", (0, 3)), "Ila", "Bo")
    assert fight["Ila"].move.left == 2
    assert move_to(fight, "Ila", (2, 3)).square("Bo") == (2, 3)
    elsewhere = use_map(fight, Map("Yard", 9, 9))
    assert elsewhere.square("Bo") == elsewhere.square("Ila")


def test_cover_needs_something_to_hide_behind():
    with pytest.raises(Refused, match="no wall or piece of cover"):
        combat.take_cover(begun(), "Ila")
    assert combat.take_cover(place(begun(), "Ila", (1, 2)), "Ila")["Ila"].in_cover
    assert combat.take_cover(begun(), "Ila", overruled=True)["Ila"].in_cover


def test_a_shot_is_measured_and_needs_a_clear_way_and_its_range():
    fight, shot = begun(), Attack(PISTOL, distance=99)
    assert rolled(make_attack, fight, "Ila", shot, ["Foe 1"], dice=[1, 2]).headline == "50 damage"
    with pytest.raises(Refused, match="shut door is between Ila and Foe 2"):
        make_attack(fight, "Ila", shot, ["Foe 2"])
    through = swing_door(fight, 0, open=True)
    assert rolled(make_attack, through, "Ila", shot, ["Foe 2"], dice=[1, 2]).headline == "90 damage"
    with pytest.raises(Refused, match="reaches 7 squares, and Foe 2 is 8 squares away"):
        make_attack(through, "Ila", Attack(replace(PISTOL, range=7)), ["Foe 2"])


def test_melee_needs_the_next_square_unless_overruled():
    with pytest.raises(Refused, match="only the next square"):
        make_attack(begun(), "Ila", Attack(STAFF), ["Foe 1"])
    beside, house = place(begun(), "Ila", (3, 1)), House({"galaxy.diagonals": "two"})
    assert make_attack(beside, "Ila", Attack(STAFF), ["Foe 1"], house=house).exchange.damage
    ruled = make_attack(begun(), "Ila", Attack(STAFF), ["Foe 1"], overruled=True)
    assert "The GM overrules" in ruled.summary


def test_a_blast_catches_friend_foe_and_thrower_but_not_through_a_wall():
    fight = begun()
    for key, square in {"Ila": (3, 2), "Bo": (5, 4), "Foe 2": (6, 2)}.items():
        fight = place(fight, key, square)
    bomb = Attack(replace(BOMB, stamina=5))
    after = rolled(make_attack, fight, "Ila", bomb, at=(5, 2), dice=[1, 1])
    assert [after.pools(key).health for key in after.order] == [58, 58, 58, 100]
    assert after.character("Ila").stamina == 95
    with pytest.raises(Refused, match="between Ila and that square"):
        make_attack(fight, "Ila", bomb, at=(7, 2))
    with pytest.raises(BadInput, match="no one"):
        make_attack(fight, "Ila", bomb, at=(0, 0))


def test_the_likely_target_is_the_nearest_in_sight_and_the_aura_ignores_walls():
    fight = place(place(begun(), "Ila", (5, 4)), "Foe 2", (6, 4))
    assert likely_target(fight, "Ila") == "Foe 1"
    assert in_aura(fight, "Ila") == ["Foe 2"]


def test_each_square_has_the_damage_to_expect_from_it():
    squares = [(3, 0), (0, 0), (8, 3)]
    means = ExpectedDamage(ILA, Attack(PISTOL), Target(FOE)).by_square(ROOMS, (4, 0), squares)
    assert means == {(3, 0): 20, (0, 0): Fraction(3, 4) * 50}


@pytest.mark.parametrize("dodge", ["as-written", "opposed"])
def test_distances_that_share_their_aim_have_the_odds_of_each_alone(dodge):
    shooter, house = someone(Accuracy=14, Luck=2), House({"galaxy.dodge": dodge})
    target = Target(someone("Bo", Luck=1, Intuition=1), Defense(dodge=True))
    for far in (0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 60):
        shot = Attack(PISTOL, distance=far)
        enumerated = outcomes(partial(take_aim, shooter, shot, target, house))
        assert aim_odds(shooter, shot, target, house) == enumerated


def test_like_npcs_move_and_attack_each_with_its_own_dice():
    fight = next_turn(next_turn(place(begun(), "Foe 2", (1, 1))))
    assert (group_at_turn(begun()), group_at_turn(fight)) == ([], ["Foe 1", "Foe 2"])
    assert group_at_turn(add_condition(fight, "Foe 2", "Stunned")) == ["Foe 1"]
    after = rolled(take_group_turn, fight, target="Ila", dice=[1, 1, 1, 2, 2, 2, 4, 4])
    assert after.summary == ("Foe 1 and 1 more act. Ila: 60 damage, missed. It is Ila's turn")
    assert (after.headline, after.encounter.round) == ("60 damage in all", 2)
    assert [after.square(key)[0] for key in ("Foe 1", "Foe 2")] == [5, 5]


def test_a_group_closes_in_when_it_cannot_reach_and_says_why_it_held():
    fight = next_turn(next_turn(begun(replace(FOE, weapons=(STAFF,)))))
    after = take_group_turn(fight, table=(table := Table([1, 1, 1, 1])))
    assert (after.square("Foe 1"), after.headline) == ((2, 0), "No attack")
    assert "Move (Foe 2): 2d6 [1, 1]" in repr(table)
    assert "2 cannot attack" in after.summary
    assert "Foe 1: Staff reaches only the next square" in repr(table)


def test_a_group_needs_no_map_and_stops_at_an_unlike_npc():
    fight = combat.add_npcs(use_map(begun(), None), combat.quick_npc("Boss"))
    after = take_group_turn(next_turn(next_turn(fight)), table=Table(seeded(1)))
    assert after.encounter.turn == "Boss" and "1 more act" in after.summary


def test_a_condition_lasts_whole_turns_of_its_owner():
    fight = add_condition(add_condition(begun(), "Ila", "Stunned", 1), "Bo", "Slowed", 1)
    fight = set_note(add_condition(fight, "Ila", "Prone"), "Ila", " Has the key ")
    held = []
    for _ in range(5):
        fight = next_turn(fight)
        held.append([len(fight[key].conditions) for key in ("Ila", "Bo")])
    assert held == [[2, 1], [2, 0], [2, 0], [2, 0], [1, 0]]
    assert not remove_condition(fight, "Ila", "prone")["Ila"].conditions
    assert fight["Ila"].note == "Has the key"
    with pytest.raises(BadInput, match="needs a name"):
        add_condition(fight, "Ila", " ")
