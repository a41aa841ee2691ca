from dataclasses import replace

import pytest

from rpgtools import Refused
from rpgtools.commands import ref, run
from rpgtools.core.board import Backdrop
from rpgtools.ui.kit import Board, show_board
from tests.driver import Driver

from .skirmish import MovePiece, Skirmish, skirmish_campaign, skirmish_page


@pytest.fixture
def gm():
    return Driver(skirmish_page, skirmish_campaign())


def test_each_gesture_runs_its_command_and_can_be_undone(gm):
    gm.tap_square(3, 1).drag("Guard 2", (9, 0)).tap_door(0)
    assert gm.tokens == {"Ila": (3, 1), "Guard 1": (8, 2), "Guard 2": (9, 0), "Tank": (7, 5)}
    assert gm.lit == {(3, 1): 0, (4, 1): 1, (5, 1): 2}
    assert "Open door" in gm.text
    assert gm.tap("Undo").tap("Undo").tokens["Guard 2"] == (8, 2)


def test_a_gesture_may_change_only_the_view_or_need_real_dice(gm):
    entries = len(gm.campaign.journal())
    assert "7 squares" in gm.tap_token("Guard 1").text
    assert len(gm.campaign.journal()) == entries
    assert gm.tap_token("Guard 1", dice="17").headline == "17"
    assert "7 squares" not in gm.text


def test_a_gesture_on_a_board_that_has_since_changed_is_refused(gm):
    key, seen = gm.soup.select_one(".map")["data-map"], gm.session.stamp
    (game,) = gm.campaign.all(Skirmish)
    run(gm.campaign, MovePiece(ref(game), "Guard 1", (2, 1)))
    gm.look().session.handle({}, key, seen, ["square", 2, 1])
    assert "changed just before" in gm.look().notice
    assert gm.tokens["Ila"] == (1, 1)


@pytest.mark.parametrize(
    "gesture",
    [
        [],
        ["square", 12, 0],
        ["square", "1", 0],
        ["token", "No one"],
        ["door", 1],
        ["drop", "tank", 1, 1],
        ["drop", "Ila", -1, 1],
        ["line", 0, 0, 1, 1],
    ],
)
def test_a_gesture_that_the_board_does_not_offer_is_refused(gm, gesture):
    with pytest.raises(Refused, match="cannot be done on the map"):
        gm._gesture(gesture, None)


def test_walls_and_pictures_stay_out_of_the_page_and_only_its_own_can_be_had():
    campaign = skirmish_campaign()
    with campaign.action("Pictures") as action:
        shown, secret = action.store_picture(b"\x89PNG shown"), action.store_picture(b"secret")
    walls = tuple((n % 100, n // 100, n % 100 + 1, n // 100) for n in range(2000))
    board = Board("Maze", 100, 100, walls=walls, picture=Backdrop(shown, 0, 0, 100, 100))
    gm = Driver(lambda ui: show_board(ui, board), campaign)
    bare = Driver(lambda ui: show_board(ui, replace(board, walls=())), campaign)
    assert len(gm.html) == len(bare.html)
    assert "M99 19L100 19" in gm.whole_html
    assert gm.session.content(shown).data == b"\x89PNG shown"
    assert gm.session.content(secret) is None


def test_names_stay_text(gm):
    assert "<The yard>" not in gm.whole_html
    assert gm.soup.select_one(".map-board")["aria-label"] == "<The yard>, 12 by 8 squares"


def test_the_keys_are_listed(gm):
    listed = gm.tap("Keys").text
    assert "B Fall back" in listed
    assert "Arrows On a map" in listed
    assert not Driver(lambda ui: ui.hint("No keys"), gm.campaign).soup.select(".keys-button")
