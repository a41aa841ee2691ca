"""The workbooks share one party, and each follows what the others do to it."""

from dataclasses import replace

import pytest

from rpgtools.games.galaxy import Character, karma_history
from rpgtools.games.galaxy.space import Battle, Ship, Trip, closed_world
from tests.driver import Driver, sample_campaign


@pytest.fixture
def campaign():
    return sample_campaign("galaxy")


def sheet(campaign, name):
    return next(one for one in campaign.all(Character) if one.name == name)


def change(campaign, who, **fields):
    with campaign.action("Edit") as action:
        action.save(replace(sheet(campaign, who), **fields))
        action.report("Edited")


def fight(campaign):
    gm = (
        Driver("encounter", campaign)
        .tap("Line up")
        .tap("Add NPCs")
        .fill("Start from", "Patrol trooper")
    )
    return gm.tap("Add").tap("Begin the fight")


def fell(gm, name):
    return gm.tap(f"Edit {name}").fill("Damage", 9999).tap("Deal the damage")


def test_an_attack_is_summed_up_beside_its_button(campaign):
    brief = (
        "Lightsaber, Shii-Cho: 100% to deal 123 to 142, for 8 stamina. "
        "Patrol trooper has 40 armor, 100 Health."
    )
    assert brief in fight(campaign).text


def test_each_kind_of_attack_opens_on_someone_armed_for_it(campaign):
    gm = Driver("damage", campaign)
    chosen = [
        gm.tab(tab).field("Attacker").select_one("[selected]").text
        for tab in ("Blaster", "Melee", "Force")
    ]
    assert chosen == ["Dax Morrow", "K7-Tock", "Ilsa Varn"]


def test_a_ghost_rises_in_the_fight_where_they_fell(campaign):
    gm = fell(fight(campaign), "Ilsa Varn")
    change(campaign, "Ilsa Varn", karma=10**7, skills={"Wisdom": 1000})
    Driver("karma_tracker", campaign).tab("Ghost").tap("Die and return as a ghost")
    gm.look().fill("Who acts", "Ilsa Varn").tap("Roll the attack", dice="1").tap(
        "End the fight"
    ).tap("End it and award XP")
    assert sheet(campaign, "Ilsa Varn").ghost and not sheet(campaign, "Ilsa Varn").dead


@pytest.mark.parametrize("healed", [False, True])
def test_the_fallen_live_if_healed_outside_the_fight(campaign, healed):
    gm = fell(fight(campaign), "Dax Morrow")
    if healed:
        gm.tab("Between fights").tap("Heal them", dice="10").tab("Fight")
    gm.tap("End the fight").tap("End it and award XP")
    assert sheet(campaign, "Dax Morrow").dead != healed


def test_a_second_fight_starts_without_those_in_the_first(campaign):
    gm = (
        Driver("encounter", campaign)
        .fill("Oru Kesh", False)
        .tap("Line up")
        .tap("Start another fight")
    )
    assert [gm.field(name).has_attr("checked") for name in ("Dax Morrow", "Oru Kesh")] == [
        False,
        True,
    ]


def test_a_dead_pilot_flies_no_more(campaign):
    gm = Driver("hyperspace", campaign).tap("Set course")
    change(campaign, "Dax Morrow", dead=True)
    assert gm.look().button("Roll").has_attr("disabled")
    assert gm.tab("Plot").field("Pilot").select_one("[selected]").text == "K7-Tock · Piloting 7"
    gm.tab("Fly").tap("Choose a pilot").tap("Save").tap("Roll", dice="2 3")
    assert campaign.all(Trip)[0].legs[0].pilot == "K7-Tock"


def test_a_ghost_has_nothing_to_fear_on_mustafar():
    jedi = Character("Ila", karma=10**7)
    assert closed_world("Mustafar", [jedi]) and not closed_world(
        "Mustafar", [replace(jedi, ghost=True)]
    )


def test_a_tap_on_the_atlas_picks_a_world_or_a_bare_square(campaign):
    def tap(square):
        return gm.send({gm.soup.select_one(f"svg [value={square}]")["data-set"]: square})

    gm = Driver("hyperspace", campaign).tab("Worlds").tap("Add world").fill("Name", "Brinewell")
    gm.fill("Square", "K-18").tap("Save").tab("Plot").fill("Show the whole atlas", True)
    assert tap("A-1").field("To square")["value"] == "A-1"
    assert tap("K-18").field("To").select_one("[selected]").text == "Bespin (K-18)"
    assert (
        "Set course from Coruscant to Brinewell"
        in gm.tap("Go to Brinewell").tap("Set course").result
    )


@pytest.mark.parametrize(
    ("fields", "warning"), [({"dead": True}, "pilot's station"), ({}, "Not aboard: Warden")]
)
def test_a_changed_party_is_seated_again(campaign, fields, warning):
    gm = Driver("space_combat", campaign).tap("Start the fight").tap("End the fight")
    assert "Seat the whole party" not in gm.text
    change(campaign, "Dax Morrow", **fields)
    change(campaign, "Warden Sarrow", in_party=True)
    assert warning in gm.look().text and warning not in gm.tap("Seat the whole party").text
    assert len(campaign.all(Ship)[0].posts) == 5 - len(fields)


def test_a_vessel_is_typed_once(campaign):
    gm = (
        Driver("space_combat", campaign)
        .tap("Start the fight")
        .tab("Guns")
        .fill("It tries to dodge", False)
    )
    gm.tap("Oru Kesh fires").tab("Enemies").tap("Edit Fighter").fill("Name", "Raider").fill(
        "Hull", 90
    ).tap("Save")
    gm.tap("End the fight").fill("Against", "Raider (as last time)").tap("Start the fight")
    vessels = campaign.all(Battle)[0].vessels
    assert [(one.name, one.health.now) for one in vessels] == [("Raider", 90), ("Raider 2", 90)]


def test_gear_added_during_creation_goes_on_the_new_sheet(campaign):
    gm = Driver("party", campaign).tab("Create").fill("Name", "Tavi").fill("Weapon 1", "Lightsaber")
    gm.tap("New weapon").fill("Name", "Holdout").tap("Save").tap("New ability").fill(
        "Name", "Leap"
    ).tap("Save")
    gm.tap("Create character")
    tavi = sheet(campaign, "Tavi")
    assert [one.name for one in (*tavi.weapons, *tavi.abilities)] == [
        "Lightsaber",
        "Holdout",
        "Leap",
    ]


def test_the_sample_has_a_karma_history_that_ends_where_it_stands(campaign):
    assert all(one.karma_trail in ((), karma_history(one)) for one in campaign.all(Character))
    assert Driver("karma_tracker", campaign).tab("History").soup.select("main svg")


@pytest.mark.parametrize("fate", [{"dead": True}, {"name": "Zed"}, None])
def test_every_page_goes_on_whatever_becomes_of_the_pilot(campaign, fate):
    fight(campaign).tap("Roll the attack", dice="1")
    Driver("hyperspace", campaign).tap("Set course")
    Driver("space_combat", campaign).fill("Against", "Capital ship").tap("Start the fight")
    if fate:
        change(campaign, "Dax Morrow", **fate)
    else:
        Driver("karma_tracker", campaign).fill("Character", "Dax Morrow").tap(
            "Rename or delete"
        ).tap("Delete")
    assert ("Zed" in Driver("encounter", campaign).text) == (fate == {"name": "Zed"})
    for part in ("Escape", "Guns", "Enemies", "Crew"):
        assert "Dax" not in Driver("space_combat", campaign, part=part).text
    assert "Squares flown 0 / 7" in Driver("hyperspace", campaign).text
