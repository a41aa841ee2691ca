import pytest

from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy, run
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.ui.galaxy.encounter import forecast_panel, prepare_panel
from tests.driver import Driver, sample_campaign


@pytest.fixture
def gm():
    campaign = sample_campaign("galaxy")
    run(campaign, galaxy.CreateMap("Docks", 20, 10))
    gm = Driver("encounter", campaign).tab("Prepare").fill("Name", "Ambush").fill("Map", "Docks")
    gm.tap("Prepare it").tap("Add NPCs").fill("How many", 6).fill("Accuracy", 8, nth=0).tap("Add")
    return gm


def test_a_prepared_fight_warns_is_mended_in_a_tap_and_is_played(gm):
    assert "The enemy cannot win as things stand" in gm.text
    gm.drag("Enemy 6", (19, 0)).tap("Who can hurt whom")
    assert "Enemy × 6" in gm.text and "always dodged" in gm.text
    gm.tap("Use the opposed dodge")
    assert gm.campaign.house["galaxy.dodge"] == "opposed"
    assert "always dodged" not in gm.text and "Use the opposed dodge" not in gm.text
    gm.tab("Prepare").tap("Play it").tap("Begin the fight")
    assert gm.tokens["Enemy 6"] == (19, 0)
    assert "Ambush (in play)" in gm.tab("Forecast").text


def test_another_distance_and_every_attack(gm):
    gm.tab("Forecast").fill("Shots from", "20 squares")
    assert "Dockside pistol, at 20 squares" in gm.text and "Ion sparker" not in gm.text
    assert "Ion sparker" in gm.fill("Show every attack, not only the best", True).text


def test_each_panel_stands_alone_on_an_empty_campaign():
    campaign = Campaign()
    assert "Line up a fight or prepare one" in Driver(forecast_panel, campaign).text
    gm = Driver(prepare_panel, campaign).fill("Name", "Ambush").tap("Prepare it")
    assert "Once both sides have someone" in gm.text
    assert "someone standing on each side" in Driver(forecast_panel, campaign).text


def test_a_first_hero_takes_a_name_and_under_ten_taps(monkeypatch):
    gm, sent, send = Driver("party", Campaign()), [], Driver._send
    monkeypatch.setattr(Driver, "_send", lambda *a, **k: sent.append(a) or send(*a, **k))
    gm.tap("Add the starter kit").tap("Rim Gunslinger").fill("Name", "Tavi")
    gm.fill("Species", "Veshi").fill("Homeworld", "The Drift").tap("Create hero")
    assert len(sent) + 2 == 8  # each of the two lists takes a second tap, to open it
    (tavi,) = gm.campaign.all(Character)
    assert (tavi.description, tavi.skill_points) == ("Level 1 · Veshi · Rim Gunslinger", 0)

    gm = Driver("encounter", gm.campaign).tap("Line up").tap("Add kit enemies")
    gm.fill("Enemy", "Sentry droid").fill("Level", 4).tap("Add")
    droid = gm.campaign.all(Encounter)[0].combatants[-1].npc
    assert (droid.name, droid.level, droid.max_health) == ("Sentry droid", 4, 215)
    assert "Tavi attacks" in gm.tap("Begin the fight").tap("Roll the attack").result


@pytest.mark.parametrize(
    ("workbook", "tab"),
    [("party", "Create"), ("party", "Lists"), ("encounter", "Fight"), ("karma_tracker", "Karma")],
)
def test_the_kit_is_offered_until_it_is_added(workbook, tab):
    gm = Driver(workbook, Campaign()).tab(tab).tap("Add the starter kit")
    assert "invented" in gm.result
    assert not gm.front.find("button", string="Add the starter kit")
