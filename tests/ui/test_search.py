from urllib.parse import parse_qsl

import pytest

from rpgtools.campaign import add_samples, open_campaign
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.ui.actions import ACTIONS
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.search import everything, find
from tests.driver import Driver, words
from tests.wander import played


@pytest.fixture
def results(tmp_path):
    with open_campaign() as campaign:
        add_samples(campaign)
    return everything(CampaignFolder(), tmp_path / "no site", [])


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("oru", "Oru Kesh"),
        ("BRÜMM", "Old Brumm"),
        ("karma", "Karma"),
        ("give xp", "Award XP"),
        ("how do I make a map", "Make a map"),
        ("gm’s stipend", "Pay a GM's stipend"),
        ("backups", "Export, import or restore a campaign"),
    ],
)
def test_the_likeliest_comes_first(results, typed, title):
    assert find(typed, results)[0].title == title


@pytest.mark.parametrize("typed", ["", " ", "?!", "oru xyzzy", "z" * 100_000])
def test_nothing_else_is_found(results, typed):
    assert find(typed, results) == []


@pytest.mark.parametrize("name", ["Old Brumm", "Oru Kesh", "Kesh Longshot", "Mother Quill"])
def test_a_character_opens_on_their_own_sheet(results, name):
    path, _, query = find(name, results)[0].url.partition("?")
    state = dict(parse_qsl(query))
    page = Driver(path.rpartition("/")[2].removesuffix(".ipynb"), **state)
    assert any(name in words(one) for one in page.soup.select("[selected], [aria-pressed=true]"))


def test_each_action_is_on_a_tab_that_exists():
    campaign = played()
    tabs = {
        (name, tab["value"])
        for name in WORKBOOKS
        for tab in Driver(name, campaign).soup.select("[data-set=tab]")
    }
    assert [action for action in ACTIONS if (action.workbook, action.tab) not in tabs] == []
