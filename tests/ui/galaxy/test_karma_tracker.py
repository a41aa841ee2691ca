import pytest

from rpgtools.campaign import Campaign
from tests.driver import Driver, sample_campaign

from .test_party import change, who

TABS = ["Karma", "History", "Aura", "Ghost", "Tiers"]


@pytest.fixture
def page():
    return Driver("karma_tracker", sample_campaign("galaxy"))


def test_an_empty_campaign():
    page = Driver("karma_tracker", Campaign())
    assert "red lightning" in page.tab("Tiers").text
    page.tab("Karma").tap("Add a sample party")
    assert all("Ilsa Varn" in page.tab(tab).text for tab in TABS)


def test_rolls_show_odds_move_karma_and_are_undone(page):
    assert "−6 to −120" in page.text and "+12 to +240" in page.text
    assert "488,000 to Light 3" in page.text and "12,001 to Light 1" in page.text
    assert "−60 karma" in page.tap("Roll Rage", dice="10").result
    assert "karma is now 512,180" in page.tap("Roll Serenity", dice="20").result
    assert "+240 512,180 Light 2 −60 511,940" in page.tab("History").text
    assert "+240 512,180" not in page.tap("Undo").text


def test_the_gauge_chooses_a_character_and_separates_every_power_of_ten(page):
    row = page.soup.select(".karma-row")[3]
    page.send({row["data-set"]: row["value"]})
    assert "1d20, with no skill" in page.text
    places = []
    for karma in [-(10**7), -1000, -10, 0, 10, 100, 10**6, 10**7, 10**12]:
        style = change(page, "K7-Tock", karma=karma).soup.select(".karma-dot")[3]["style"]
        places.append(float(style.removeprefix("left:").removesuffix("%")))
    assert places == sorted(places) and len(set(places)) == len(places)
    assert (places[3], places[-1]) == (50, 100)


def test_a_new_tier_is_announced_and_an_override_is_charted(page):
    page.tap("Override a number").fill("New value", -99_950).fill("Reason", "A betrayal").tap(
        "Override"
    )
    assert "Chance of a new tier 60%" in page.text
    assert "New tier: Dark 1" in page.tap("Roll Rage", dice="9").result
    assert "+10 damage; limited corruption" in page.text
    assert page.tab("History").soup.select(".chart")


def test_regeneration(page):
    page.tab("Tiers").tap("The whole figure each turn")
    assert "unhurt" in page.tab("Karma").tap("Regenerate").text
    change(page, "Ilsa Varn", wounds=150).tap("Regain Health")
    assert who(page, "Ilsa Varn").wounds == 50


def test_the_partys_chart_ends_just_past_the_data(page):
    def axis():
        labels = page.soup.select_one(".chart [role=img]").select("span")
        return [label.text for label in labels if "right:" in label["style"]]

    page.tab("History")
    assert axis() == ["−1k", "0", "100", "10k", "1M"]
    page.fill("Character", "Warden Sarrow")
    assert axis() == ["−10M", "−1k", "0", "1k", "1M"]


def test_the_aura(page):
    page.tab("Aura").fill("Ilsa Varn", False).tap("Apply the aura")
    assert (who(page, "Dax Morrow").karma, who(page, "Ilsa Varn").karma) == (-20, 512_000)
    change(page, "Oru Kesh", karma=-(10**7)).fill("Seconds", 5).tap("Apply the aura")
    assert "Oru Kesh's aura" in page.result
    assert (who(page, "Dax Morrow").karma, who(page, "Oru Kesh").karma) == (-25, -(10**7))


def test_the_force_ghost(page):
    assert "still needs 10,000,000 light karma and Wisdom 1,000" in page.tab("Ghost").text
    change(page, "Ilsa Varn", karma=10**7, skills={"Wisdom": 1000}, dead=True).tap(
        "Return as a ghost"
    )
    assert "a ghost has no penalties" in page.tab("Karma").text
    assert who(page.tap("Roll Rage"), "Ilsa Varn").karma == 10**7


def test_the_chosen_character_may_be_an_npc_or_deleted(page):
    assert len(page.fill("Character", "Warden Sarrow").soup.select(".karma-row")) == 5
    page.tap("Rename or delete").tap("Delete")
    assert "Where Ilsa Varn stands" in page.text
