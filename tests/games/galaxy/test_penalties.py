from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from rpgtools import Table
from rpgtools.games.galaxy import (
    Character,
    Homeworld,
    JumpPlan,
    Lists,
    Species,
    Story,
    create_character,
    place_points,
    time_jump,
)
from rpgtools.games.galaxy.backgrounds import change_species
from rpgtools.games.galaxy.list_edits import follow_edit
from rpgtools.games.galaxy.penalties import penalty_owed, with_penalties

GRUFF = Species("Gruff", {"Charisma": -3})
MILDER = Species("Gruff", {"Charisma": -1})
LISTS = Lists(species=(GRUFF,))


def test_a_lighter_penalty_gives_nothing_that_was_not_taken():
    for tavi in (create_character("Tavi", {}, species=GRUFF), Character("Tavi", species="Gruff")):
        after = follow_edit(tavi, GRUFF, MILDER, LISTS)
        assert (after.skill("Charisma"), penalty_owed(after, "Charisma")) == (0, 1)


def test_leaving_the_species_gives_back_only_the_points_placed():
    tavi = create_character("Tavi", {"Charisma": 2}, species=GRUFF)
    assert change_species(tavi, GRUFF, None).skill("Charisma") == 2


def test_buying_a_penalty_back_costs_points():
    table = Table()
    tavi = place_points(create_character("Tavi", {}, species=GRUFF), {"Charisma": 2}, table=table)
    assert (tavi.skill("Charisma"), tavi.skill_points) == (0, 298)
    assert str(table.steps[0]) == "Charisma: 0 − penalty 3 + 2, with 1 still to buy back = 0"
    assert place_points(tavi, {"Charisma": 5}).skill("Charisma") == 4


def test_a_time_jumps_points_pay_the_penalty_too():
    plan = JumpPlan(create_character("Tavi", {}, species=GRUFF), skills=("Charisma",))
    (tavi,) = time_jump([plan], Story(), agreed=True, table=Table([1] * 6))
    assert tavi.skill("Charisma") == 2


def test_nothing_is_owed_without_a_penalty():
    tavi = replace(create_character("Tavi", {}, species=GRUFF), species="")
    assert penalty_owed(with_penalties(tavi, LISTS), "Charisma") == 0


@given(st.integers(0, 9), st.integers(0, 9), *[st.integers(-9, 9)] * 3)
def test_the_order_of_points_and_edits_does_not_matter(first, later, old, new, home):
    was, now = Species("A", {"Luck": old}), Species("A", {"Luck": new})
    world = Homeworld("B", {"Luck": home})
    tavi = create_character("Tavi", {"Luck": first}, species=was, homeworld=world)
    tavi = follow_edit(tavi, was, now, Lists(species=(was,), homeworlds=(world,)))
    assert place_points(tavi, {"Luck": later}).skill("Luck") == max(first + later + new + home, 0)
