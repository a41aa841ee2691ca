from rpgtools.campaign import Campaign
from tests.driver import Driver, sample_campaign


def test_a_roll_shows_odds_before_and_working_after():
    page = Driver("dice", Campaign()).fill("Dice", "3d6 to climb").fill("Target", 17)
    assert "Average total 10.5" in page.text
    assert "17 or more 1.9% exactly 1/54" in page.text
    page.tap("Roll", dice="6 3 2")
    assert page.result.startswith("11 Rolled 3d6 · to climb")
    assert page.soup.select_one(".steps a")["href"] == "/docs/rules/dice/#dice-notation"
    assert "3d6 [6, 3, 2]" in page.button("Copy for chat")["data-copy"]


def test_the_tray_asks_until_the_roll_is_whole():
    page = Driver("dice", Campaign()).fill("Real dice", True).fill("Dice", "2d6w").tap("Roll")
    assert "Need 2d6 for the roll" in page.text
    page.fill("Faces", "6 7").tap("Use these dice", refused=True)
    assert "cannot show 7" in page.notice
    page.fill("Faces", "").tap("6").tap("1")
    assert "Need a d6 for the explosion" in page.text
    assert page.campaign.undoable is None
    assert page.tap("4").result.startswith("11 ")


def test_the_tray_can_roll_the_rest_or_be_closed():
    page = Driver("dice", Campaign()).fill("Real dice", True).tap("Roll 2d20").tap("Close")
    assert page.campaign.undoable is None
    page.tap("Roll 2d20").fill("Faces", "20").tap("Use these dice").tap("Roll these for me")
    assert page.campaign.undoable.rolls[0].faces[0] == 20


def test_a_roll_whose_odds_are_too_large_still_rolls():
    page = Driver("dice", Campaign()).fill("Dice", "5000d20")
    assert "too large" in page.text
    assert len(page.tap("Roll").campaign.undoable.rolls[0].faces) == 5000


def test_comparing_goes_on_past_a_bad_line():
    page = (
        Driver("dice", Campaign())
        .tab("Compare")
        .fill("One roll on each line", "2d6\noops\n1d12")
        .fill("Target", 10)
    )
    assert "at “oops”" in page.text
    assert "2d6 7 7 16.7% 1d12 6.5 6 25%" in page.text


def test_a_roll_that_names_a_skill_asks_whose():
    page = Driver("dice", sample_campaign("galaxy")).fill("Dice", "1d20 # Tech")
    assert "Whose skills" not in page.text
    page.fill("Dice", "1d20 + Tech").fill("Whose skills", "K7-Tock")
    assert "Range 23 to 42" in page.text
    assert page.tap("Roll", dice="9").headline == "31"
    assert "1d6 × Luck 7" in page.tab("Compare").fill("One roll on each line", "1d6 × Luck").text
