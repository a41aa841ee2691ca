"""What the home page shows, and where its links lead."""

import re
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup

from rpgtools import BadInput
from rpgtools.campaign import Campaign, Stale
from rpgtools.commands import AddNote, AddSamples, ChooseGame, EndNight, StartNight, run
from rpgtools.games import GAMES
from rpgtools.games.d6 import Sheet
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.home.forms import command_of
from rpgtools.ui.home.page import home_of
from tests.driver import Driver, sample_campaign, words
from tests.wander import AWKWARD, played

FIRST_ROLL = re.compile(r'aria-label="Roll|>Roll|>Pass')


def home(campaign):
    return BeautifulSoup(home_of(campaign).html(), "html.parser").main


def follow(link, campaign):
    path, _, query = link["href"].partition("?")
    state = dict(parse_qsl(query))
    page = Driver(path.rpartition("/")[2].removesuffix(".ipynb"), campaign, **state)
    if "tab" in state:
        assert page.soup.find(value=state["tab"], attrs={"aria-pressed": "true"}), link
    return page


def press(campaign, button):
    fields = {one["name"]: one.get("value", "") for one in button.find_parent("form")("input")}
    fields[button.get("name")] = button.get("value")
    run(campaign, command_of(campaign, lambda name: fields.get(name, "")))


@pytest.mark.parametrize("game", GAMES)
def test_a_new_campaign_asks_which_game_and_leads_to_its_first_roll(game):
    campaign = Campaign()
    press(campaign, home(campaign).find("button", value=game))
    page = home(campaign)
    shown = {words(one) for one in page.select("#workbooks > .games h2")}
    assert shown == {GAMES[game], "Any game"}
    links = {link["href"] for link in page.select("#workbooks a")}
    assert links == {"/docs/", *(workbook.url() for workbook in WORKBOOKS.values())}
    follow(page.select_one("section.card a"), campaign)
    press(campaign, page.find("button", value=game))
    first = follow(home(campaign).select_one("a.primary"), campaign)
    buttons = first.soup.select("main button:not([disabled])[data-tap]")
    first.send({}, next(one for one in buttons if FIRST_ROLL.search(str(one)))["data-tap"])
    assert "Your first roll" not in words(home(campaign))


def test_the_party_and_all_that_is_unfinished_are_one_tap_away():
    campaign = played()
    page = home(campaign)
    assert {words(one.small) for one in page.select(".unfinished")} >= {
        "Fight",
        "In space",
        "Trip",
        "Upgrade session",
    }
    assert "The fight Round 2 · Ilsa Varn's turn" in words(page)
    for section in page.select("#campaign .front-tiles"):
        for tile in section.select(".unfinished") or section.select("a")[-1:]:
            opened = follow(tile, campaign)
            chosen = opened.soup.select("main :is(h2, h3, b, [selected], [aria-pressed=true])")
            sought = words(tile.b)
            if words(tile.small or tile) == "Fight":
                sought = words(tile).rpartition(" · ")[2]  # whose turn it is
            assert any(sought in words(one) for one in chosen), tile


def test_last_times_recap_stays_while_the_next_night_is_played():
    campaign = sample_campaign("d6")
    for command in (StartNight("Landfall"), AddNote(AWKWARD), EndNight()):
        run(campaign, command)
    press(campaign, home(campaign).find("button", string="Start a game night"))
    run(campaign, AddNote("Tonight's secret"))
    page = home(campaign)
    recap = page.select_one(".front-recap")
    assert words(recap.h2) == "Landfall" and [words(one) for one in recap("li")] == [AWKWARD]
    assert not page.find("img")
    assert "Landfall" in words(follow(recap.a, campaign).soup.select_one(".printed"))
    press(campaign, page.find("button", string="End the night"))
    assert "Tonight's secret" in words(home(campaign).select_one(".front-recap"))


def test_a_large_party_shows_its_first_few():
    campaign = sample_campaign("d6")
    with campaign.action() as action:
        for number in range(20):
            action.save(replace(campaign.all(Sheet)[0], id="", name=f"Recruit {number}"))
    page = home(campaign)
    assert len(page.select(".front-tiles a")) == 8 and "And 15 more" in words(page)


def test_a_form_for_another_campaign_or_game_does_nothing():
    campaign = Campaign()
    with pytest.raises(Stale):
        command_of(campaign, {"do": "end", "campaign": "other.sqlite"}.get)
    for command in (ChooseGame("chess"), AddSamples("chess")):
        with pytest.raises(BadInput, match="no game"):
            run(campaign, command)
