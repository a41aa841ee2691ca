from dataclasses import dataclass, replace

import pytest

from rpgtools import BadInput
from rpgtools.campaign import Campaign
from rpgtools.commands import Command, Ref, RollDice, ref
from rpgtools.commands.overriding import NumberField, numbers_of
from rpgtools.ui.kit import Download, override_number, pick, rename_or_delete, tabbed
from rpgtools.ui.session import open_session
from tests.campaign.purse import Purse, add, coins
from tests.driver import Driver


@dataclass(frozen=True)
class Spend(Command):
    purse: Ref[Purse]
    amount: int
    ways: int = 1

    def run(self, action):
        purse = action.load(self.purse)
        action.save(replace(purse, coins=0))
        action.save(replace(purse, coins=purse.coins - self.amount // self.ways))


numbers_of.register(Purse, lambda purse, campaign: {"Coins": NumberField(("coins",))})


def purses(ui):
    purse = pick(ui, "Purse", ui.campaign.all(Purse))
    ui.do("Spend", Spend(ref(purse), ui.number("Amount", 5, high=50)))
    ui.do("Break", Spend(ref(purse), 1, ways=0))
    ui.copy("Copy", purse.name)
    rename_or_delete(ui, purse)
    override_number(ui, purse)


@pytest.fixture
def page(tmp_path):
    campaign = Campaign(tmp_path / "c.sqlite", live=False)
    add(campaign, "Ana", 20)
    add(campaign, "Bo", 20)
    return Driver(purses, campaign)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("lots", "not a number"), ("1.5", "whole"), ("-1", "at least 0"), ("51", "at most 50")],
)
def test_an_unreadable_field_stops_the_action(page, typed, fault):
    assert fault in page.fill("Amount", typed).text
    assert fault in page.tap("Spend", refused=True).notice
    assert coins(page.fill("Amount", "").tap("Spend").campaign)["Ana"] == 15


def test_a_tap_on_an_out_of_date_page_is_refused_and_the_page_catches_up(page):
    Driver(purses, Campaign(page.campaign.path, live=False)).tap("Spend")
    assert "changed somewhere else" in page.tap("Spend", refused=True).notice
    assert coins(page.tap("Spend").campaign)["Ana"] == 10


def test_override_needs_a_reason_and_journals_it(page):
    page.tap("Override a number").fill("New value", 7).tap("Override", refused=True)
    page.fill("Reason", "a tax").tap("Override")
    assert "Ana: Coins changed from 20 to 7. Reason: a tax" in page.result
    assert page.tap("Override a number").field("Reason")["value"] == ""


def test_rename_delete_and_undo(page):
    page.tap("Rename or delete").fill("Name", "bo").tap("Rename", refused=True).fill(
        "Name", "Cy"
    ).tap("Rename")
    assert list(coins(page.tap("Rename or delete").tap("Delete").campaign)) == ["Bo"]
    assert list(coins(page.tap("Undo").campaign)) == ["Cy", "Bo"]


def test_a_long_list_is_searched(page):
    with page.campaign.action() as action:
        for number in range(500):
            action.save(Purse(f"Extra {number}", 9))
    assert len(page.look().field("Purse").select("option")) <= 31
    assert coins(page.fill("Find: Purse", "extra 49").tap("Spend").campaign)["Extra 49"] == 4


def test_a_bug_is_raised_in_tests_but_shown_in_words_and_logged_in_play(page, caplog):
    with pytest.raises(ZeroDivisionError):
        page.tap("Break")
    session = open_session(purses, page.campaign)
    session.handle({}, page.button("Break")["data-tap"])
    assert "Something went wrong" in session.html()
    assert "ZeroDivisionError" in caplog.text
    assert coins(page.campaign)["Ana"] == 20


def test_a_curled_apostrophe_is_the_same_name_and_the_same_search(page):
    with page.campaign.action() as action:
        for name in ["Twi'lek", *(f"Extra {number}" for number in range(70))]:
            action.save(Purse(name, 9))
    page.look().tap("Rename or delete").fill("Name", "twi’lek").tap("Rename", refused=True)
    page.tap("Close").fill("Find: Purse", "twi’l").tap("Spend")
    assert coins(page.campaign)["Twi'lek"] == 4


def test_a_copied_name_is_no_markup_in_a_chat(page):
    page.tap("Rename or delete").fill("Name", "*Ana* @everyone").tap("Rename")
    assert page.button("Copy")["data-copy"] == "\\*Ana\\* @\u200beveryone"


@pytest.mark.parametrize(
    ("name", "media_type", "data"),
    [
        ("a.csv", "text/csv", b"\xef\xbb\xbf\xc3\xa9"),
        ("a.json", "application/json", b"\xc3\xa9"),
        ("a.txt", "text/plain", b"\xc3\xa9"),
    ],
)
@pytest.mark.parametrize("text", ["é", "\ufeffé"])
def test_a_download_has_its_type_and_only_csv_has_a_mark(name, media_type, data, text):
    download = Download(name, text)
    assert (download.media_type, download.data) == (f"{media_type};charset=utf-8", data)


def test_a_menus_buttons_act_like_any_others():
    def draw(ui):
        with ui.menu(name="More for Rook"):
            ui.do("Flip", RollDice("1d2"))

    page = Driver(draw, Campaign())
    assert page.soup.select_one("details.dropdown > summary")["aria-label"] == "More for Rook"
    assert page.soup.select_one(".dropdown-items > button").text == "Flip"
    assert page.tap("Flip", dice="2").headline == "2"


def test_tabs_in_the_menu_open_like_any_others():
    def saying(text):
        return lambda ui: ui.do(text, RollDice("1d2"))

    page = Driver(tabbed({"Play": saying("Roll")}, more={"Import": saying("Import")}), Campaign())
    assert [tab.text for tab in page.front.select(".tabs .dropdown button")] == ["Import"]
    assert list(page.every_tab()) == ["Play", "Import"]
    assert page.tab("Import").tap("Import", dice="2").headline == "2"


def test_tabs_need_a_panel():
    with pytest.raises(BadInput, match="at least one panel"):
        tabbed({})
