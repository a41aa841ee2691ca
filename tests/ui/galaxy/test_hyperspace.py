import json
from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import Character, Story
from rpgtools.games.galaxy.space import Atlas, Trip
from tests.driver import Driver, sample_campaign


@pytest.fixture
def gm():
    return Driver("hyperspace", sample_campaign("galaxy"))


def trip(gm):
    return gm.campaign.all(Trip)[-1]


def typed_pilot(gm, piloting):
    return gm.fill("Pilot", "Someone with no sheet…").fill("Pilot's Piloting", piloting)


def test_an_empty_campaign_can_fly_with_typed_numbers():
    gm = Driver("hyperspace", Campaign())
    assert "Add a sample party" in gm.text and "No trip yet" in gm.tab("Fly").text
    gm.tap("Plot a route").fill("Pilot's Piloting", 10)
    assert "the pilot meets a coincidence on every roll" in gm.text
    gm.tap("Test the bare 2d20 instead?").tap("The bare 2d20")
    assert "on every roll" not in gm.text
    assert "2 squares" in gm.tap("Set course").tap("Roll", dice="3 5").result


def test_a_trip_roll_by_roll_resumes_and_the_next_starts_where_it_ended(gm):
    assert "7 squares L-9 to R-16" in gm.text and "Arrives 100%" in gm.text
    gm.tap("Set course").tap("Roll", dice="7 9")
    assert "2d20 (16) × Piloting 13 + prof 2 210" in gm.result and trip(gm).left == 3
    gm.tap("Pick the coincidence on roll 1").tap("Comet")
    gm.tap("Change the coincidence on roll 1").fill("Something else", "<b>Pirates</b>").tap("Save")
    gm = Driver("hyperspace", gm.campaign)
    assert "<b>Pirates</b>" in gm.text and "Squares flown 4 / 7" in gm.text
    assert "Arrived" in gm.tap("Roll all the way").result
    assert "R-16 to L-9" in gm.tap("Plot the next trip").text


def test_rolling_on_to_a_coincidence_without_the_extra_squares(gm):
    gm.fill("Take the extra squares for a 3 or an 11", False).tap("Set course")
    gm = Driver("hyperspace", gm.campaign).tap("Roll on to a coincidence", dice="2 2 7 9")
    assert (trip(gm).flown, trip(gm).coincidences) == (4, 1)
    assert trip(gm.tap("Take them")).extra


def test_a_blockade_holds_the_trip_which_can_be_ended_and_taken_up_again(gm):
    gm.tap("Set course").tap("Roll", dice="7 9").tap("Pick the coincidence on roll 1")
    assert "Blockade at O-13 holds the ship" in gm.tap("Blockade").text
    assert "Ended at O-13" in gm.tap("Let the ship pass").tap("End the trip here").text
    assert "O-13 to R-16" in gm.tap("Plot the next trip").text
    assert "Arrived" in gm.tab("Fly").tap("Fly on after all").tap("Roll all the way").result


@pytest.mark.parametrize(
    ("ruling", "status"),
    [("Limp there", "limped"), ("Refuel", "flying"), ("Lost in space", "lost")],
)
def test_out_of_coaxium(gm, ruling, status):
    typed_pilot(gm, 1).tap("Set course").tap("Roll", dice="1 1")
    assert "Out of coaxium" in gm.result
    assert trip(gm.tap(ruling)).status == status


def test_a_typed_pilot_borrows_no_prof_from_a_sheet(gm):
    assert "meets a coincidence on every roll" in typed_pilot(gm, 10).text


def test_squares_and_closed_worlds(gm):
    assert "Ilsa Varn, Dax Morrow would die" in gm.fill("To", "Mustafar (L-19)").text
    assert "closed" not in gm.fill("To", "Alderaan (M-10)").text
    with gm.campaign.action() as action:
        action.save(replace(gm.campaign.one(Story), era="0-bby"))
    assert "closed to everyone" in gm.look().text
    gm.fill("To", "A square…").fill("To square", "nowhere").tap("Set course", refused=True)
    assert "21 squares L-9 to Z-30" in gm.fill("To square", "z30").text
    assert gm.fill("To", "Coruscant (L-9)").button("Set course").has_attr("disabled")
    assert "Arrived at Chandrila" in gm.fill("To", "Chandrila (L-9)").tap("Set course").text


def test_pilots_take_turns_and_outlive_their_sheets(gm):
    gm.fill("Second pilot", "K7-Tock · Piloting 7").tap("Set course").tap(
        "Roll for Dax Morrow", dice="2 3"
    )
    with gm.campaign.action() as action:
        for character in gm.campaign.all(Character):
            action.delete(character)
    gm.look().tap("Roll for K7-Tock", dice="3 4").tap("Change pilots").fill(
        "Second pilot", "No one"
    ).tap("Save")
    assert [(pilot.name, pilot.piloting) for pilot in trip(gm).pilots] == [("Dax Morrow", 13)]


def test_overriding_choosing_and_deleting_trips(gm):
    gm.tap("Set course").tab("Plot").fill("To", "Hoth (K-18)").tap("Set course")
    gm.fill("Trip", "Coruscant to Tatooine · under way").tap("Override a number")
    gm.fill("New value", 7).fill("Reason", "A shortcut").tap("Override")
    assert "Arrived at Tatooine" in gm.text
    assert "Coruscant to Hoth" in gm.tap("Delete this trip").text


def test_editing_worlds(gm):
    gm.tab("Worlds").tap("Add world").fill("Name", "hoth").fill("Square", "f12").tap(
        "Save", refused=True
    )
    gm.fill("Name", "<i>Brine</i>").tap("Save")
    assert "<i>Brine</i>" in gm.soup.select_one("main svg[role=img]").get_text()
    gm.fill("Find world", "f-12").tap("Edit <i>Brine</i>").fill("Name", "Brinewell").tap("Save")
    assert "Brinewell,F-12" in gm.tap("Download as CSV").download.text
    gm.fill("Find world", "hoth").tap("Edit Hoth").tap("Delete")
    assert "Nothing matches" in gm.text
    assert gm.tap("Back to the starting list").campaign.one(Atlas) == Atlas()


def test_importing_thousands_of_worlds(gm):
    rows = [
        {"Name": f"World {n}", "Coord": f"{'CHMR'[n % 4]}-{n % 21 + 1}" if n % 10 else None}
        for n in range(6000)
    ]
    gm.tab("Import").upload(
        "Or choose a file", json.dumps([*rows, {"Name": "Hoth", "Coord": "A-1"}]).encode()
    )
    assert "Worlds read 5,401 Rows left out 600" in gm.text and "World 10" in gm.text
    assert "Hoth K-18 A-1" in gm.tap("1 world of yours would move").text
    assert gm.tap("Download the rows left out").download.text.count("\n") == 601
    assert "5,444 worlds" in gm.tap("Add to the atlas").text
    gm.tab("Plot").fill("Find: To", "world 4321")
    assert "L-9 to H-17" in gm.text and len(gm.html) < 60_000


def test_replacing_the_atlas_with_a_paste(gm):
    assert "No worlds were found" in gm.tab("Import").fill("A list of worlds", "Hello").text
    gm.fill("A list of worlds", "Brinewell,F-12").fill("Keep only these worlds", True)
    gm.tap("Replace the atlas")
    assert "F-12 to R-16" in gm.tab("Plot").text
    assert "L-9 to R-16" in gm.tab("Worlds").tap("Edit Brinewell").tap("Delete").tab("Plot").text
