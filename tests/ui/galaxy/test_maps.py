import pytest

from rpgtools import Refused
from rpgtools.campaign import Campaign
from rpgtools.games.galaxy.maps import Door, Map, Station, Wall
from rpgtools.ui.galaxy.maps import maps_panel
from tests.driver import Driver
from tests.games.galaxy.maps.files import picture, universal_vtt


@pytest.fixture
def gm():
    return Driver(maps_panel, Campaign())


def latest(gm):
    return gm.campaign.all(Map)[-1]


def test_each_tool_draws_by_drag(gm):
    gm.tap("Blank grid").fill("Columns", 10).tap("Make the map").draw((1, 1), (5, 5))
    gm.tap("Door").draw((5, 2), (5, 3)).tap("Cover").draw((2.5, 2.5), (2.5, 3.5))
    gm.tap("Station").tap("Engineer").draw((4.5, 4.5), (4.5, 4.5))
    gm.tap("Erase").draw((2.5, 3.5), (2.5, 3.5)).tap("Look").tap_door(0)
    made = latest(gm)
    assert (made.doors, made.cover) == ((Door(5, 2, 5, 3, open=True),), ((2, 2),))
    assert made.stations == (Station((4, 4), "engineer"),)
    assert "10 × 16 squares · 5 walls · 1 door · 1 station" in gm.text


def test_drawing_by_numbers_needs_no_map_under_the_finger(gm):
    gm.tap("Blank grid").tap("Make the map").tap("Wall").tap("By numbers")
    gm.fill("From, across", "2.5").fill("To, across", "2.5").fill("To, down", 6).tap("Draw")
    gm.tap("Station").tap("By numbers").fill("At column", 3).fill("At row", 2).tap("Draw")
    assert latest(gm).walls == (Wall(2.5, 0, 2.5, 6),)
    assert latest(gm).stations == (Station((2, 1), "pilot"),)


def test_a_picture_is_lined_up_by_a_box_or_by_typing(gm):
    gm.fill("Real dice", True).tap("From a file").upload(
        "File", picture(size=(600, 300)), "old_mine.png"
    )
    assert "The grid is a guess" in gm.text
    gm.tap("Add the map").draw((0.5, 1), (8, 8.5))
    found = latest(gm).picture
    assert (latest(gm).name, found.square, found.left, found.top) == ("Old mine", 50, -40, -30)
    assert "The most is 200" in gm.fill("Squares across", 500).text
    gm.fill("Squares across", 20).fill("Pixels right", 0).fill("Pixels down", 0)
    assert gm.soup.select_one(".map")["data-size"] == "20 10"
    assert latest(gm).width == 13
    assert latest(gm.tap("Keep this grid")).width == 20
    assert len(str(gm.session.state)) < 500


def test_a_file_that_cannot_be_read_says_why_and_offers_nothing(gm):
    gm.tap("From a file").upload("File", picture()[:200], "mine.png")
    assert "damaged or cut short" in gm.text
    assert "Add the map" not in gm.text
    gm.upload("File", universal_vtt(), "bunker.dd2vtt")
    assert "Squares 8 × 6 Walls 4 Doors 2" in gm.text


def test_maps_are_copied_resized_renamed_and_deleted(gm):
    gm.tap("Blank grid").tap("Make the map").tap("Copy").tap("Copy")
    gm.tap("Resize").fill("Rows", 5).tap("Resize")
    gm.tap("Rename or delete").fill("Name", "Ledge").tap("Rename")
    assert [(one.name, one.height) for one in gm.campaign.all(Map)] == [
        ("New map", 16),
        ("Ledge", 5),
    ]
    with pytest.raises(Refused, match="nothing to erase"):
        gm.tap("Erase").draw((1, 1), (2, 2))
    gm.tap("Rename or delete").tap("Delete").tap("Rename or delete").tap("Delete")
    assert "No maps yet" in gm.text
