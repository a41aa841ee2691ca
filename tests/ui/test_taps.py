"""A tap does what the GM saw, or says why not. `tests/browser/test_taps.py` has the fingers."""

import pytest

from rpgtools.campaign import Campaign, add_samples
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.commands import RollDice, run
from tests.driver import Driver, words


@pytest.fixture
def path(tmp_path):
    with Campaign(tmp_path / "c.sqlite") as campaign:
        add_samples(campaign)
    return tmp_path / "c.sqlite"


def device(workbook, path, **state):
    return Driver(workbook, Campaign(path, live=False), **state)


def fight(path):
    gm = device("encounter", path).tap("Line up").tap("Add NPCs")
    return gm.fill("Start from", "Patrol trooper").tap("Add").tap("Begin the fight")


def tray(expression):
    return Driver("dice", Campaign()).fill("Dice", expression).fill("Real dice", True).tap("Roll")


def test_an_attacks_tray_names_it_and_does_not_outlive_its_turn(path):
    gm = fight(path).fill("Real dice", True).tap("Roll the attack")
    assert "Patrol trooper" in words(gm.front.h2)
    other = device("encounter", path).tap("Next turn")
    latest = other.campaign.undoable
    gm.fill("Faces", "20")
    assert "no longer possible" in gm.text
    assert latest.summary in gm.text
    assert gm.campaign.undoable == latest
    assert not gm.tap("Close").soup.select("dialog")


def test_faces_entered_before_the_news_arrives_buy_no_other_upgrade(path):
    gm = device("upgrade_calculator", path, tab="Plan").tab("Tonight").fill("Real dice", True)
    button = gm.soup.select_one("main .item [data-tap]")
    gm.send({}, button["data-tap"])
    assert "Tace Morrow" in words(gm.front.h2)
    rest = gm.button("Roll these for me")["data-tap"]
    latest = device("upgrade_calculator", path).tap("Roll for Dexterity").campaign.undoable
    assert "Tace Morrow has just been changed" in gm.send({}, rest).notice
    assert gm.campaign.undoable == latest


def test_a_tray_keeps_its_own_roll_through_other_changes(path):
    gm = device("dice", path).fill("Dice", "2d6 to climb").fill("Real dice", True).tap("Roll")
    run(Campaign(path), RollDice("1d20"))
    gm.send({"expression": "9d4"}).fill("Faces", "6 5").tap("Use these dice")
    assert (gm.summary, gm.headline) == ("Rolled 2d6 · to climb", "11")


def test_a_tap_means_the_page_that_was_on_screen(path):
    gm = fight(path)
    seen, next_turn = gm.session.stamp, gm.button("Next turn")["data-tap"]
    latest = device("encounter", path).tap("Next turn").campaign.undoable
    gm.look().session.handle({}, next_turn, seen)
    assert "page changed just before that tap" in gm.look().notice
    assert gm.campaign.undoable == latest


def test_news_that_does_not_touch_a_button_does_not_stop_it(path):
    gm = device("dice", path)
    seen, roll = gm.session.stamp, gm.button("Roll")["data-tap"]
    run(Campaign(path), RollDice("1d20"))
    gm.look().session.handle({}, roll, seen)
    assert (gm.look().notice, gm.summary) == ("", "Rolled 2d6+3")


@pytest.mark.parametrize("followed", [False, True])
def test_a_tap_lands_in_neither_campaign_during_a_switch(followed):
    gm, folder = Driver("dice"), CampaignFolder()
    first, seen, roll = folder.current, gm.session.stamp, gm.button("Roll")["data-tap"]
    folder.switch(folder.start("Side story"))
    if followed:
        assert gm.session.follow()
        assert "switched to the campaign “Side story”" in gm.look().notice
    gm.session.handle({}, roll, seen)
    assert "switched campaign, so nothing was done" in gm.look().notice
    assert [len(Campaign(one).journal()) for one in (first, folder.current)] == [1, 1]
    assert "Rolled" in gm.tap("Roll").summary


@pytest.mark.parametrize(
    ("typed", "source"), [("", "drawn"), ("6 5", "mixed"), ("6 5 4 3", "typed")]
)
def test_only_the_missing_faces_are_rolled(typed, source):
    entry = tray("4d6").fill("Faces", typed).tap("Roll these for me").campaign.undoable
    given = tuple(map(int, typed.split()))
    [rolled] = entry.rolls
    assert (rolled.faces[: len(given)], len(rolled.faces), entry.dice) == (given, 4, source)


@pytest.mark.parametrize(
    ("expression", "typed", "total"),
    [
        ("4D+2", "Vexx rolled 4D+2: 3, 5, 2, 4 (+2) = 16", "16"),
        ("1d20", "1d20 (7) + (2 + 3)", "7"),
        ("1d10", "0", "10"),
        ("1d6 + 1d10", "2 0", "12"),
        ("d%", "00", "100"),
        ("d%", "70 3", "73"),
    ],
)
def test_the_tray_reads_faces_as_people_give_them(expression, typed, total):
    assert tray(expression).fill("Faces", typed).tap("Use these dice").headline == total
