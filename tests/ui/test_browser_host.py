"""Python's side of the static site, with the data folder standing in for a browser's storage."""

import json
import re
import shutil
from datetime import timedelta
from itertools import count

import pytest
from bs4 import BeautifulSoup

from rpgtools.campaign import Campaign, export_campaign, open_campaign
from rpgtools.campaign.backups import back_up, backups
from rpgtools.campaign.exported import unexported
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.campaign.journal import now
from rpgtools.campaign.restoring import plan_restore
from rpgtools.commands import RollDice, run
from rpgtools.ui import keeping
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.hosts.browser import Host, site_address
from rpgtools.ui.hosts.cells import session_of, supplied_cells
from tests.driver import Driver, words

CELLS = supplied_cells()
ONLY_WHEN_INSTALLED = re.compile(r"terminal|`|rpgtools (import|export|restore)|\.sqlite|folder")


@pytest.fixture(autouse=True)
def in_a_browser(monkeypatch):
    monkeypatch.setenv("RPGTOOLS_HOST", "browser")


class Tab:
    def __init__(self, name, trial=False):
        self.host, self.numbers = Host(json.dumps(CELLS), "no site", trial), count(1)
        if not trial:
            self.host.begin()
        self.host.open(name)
        self.send()

    def take(self, answer):
        text, self.buffers = answer
        self.frame = json.loads(text)
        self.soup = BeautifulSoup(self.frame["html"], "lxml")
        self.text = words(self.soup)
        return self

    def send(self, tap="", **values):
        event = {"view": "a", "number": next(self.numbers), "values": values, "tap": tap}
        return self.take(self.host.answer(json.dumps(event)))

    def tap(self, name):
        buttons = self.soup.select("[data-tap]")
        return self.send(
            next(one["data-tap"] for one in buttons if one.get("aria-label", words(one)) == name)
        )


def roll(times=1):
    with open_campaign() as campaign:
        for _ in range(times):
            run(campaign, RollDice("1d6"))


def waiting():
    with open_campaign() as campaign:
        play = unexported(campaign)
        return play.entries if play else 0


def test_each_notebook_s_own_cell_gives_its_page():
    assert set(WORKBOOKS) - set(CELLS) == {"players"}
    for name, source in CELLS.items():
        assert session_of(source, Campaign()).workbook is WORKBOOKS[name]


def test_links_stay_within_the_site():
    assert site_address("/voila/render/party.ipynb?tab=XP") == "#party?tab=XP"
    assert site_address("/voila/render/party.ipynb", trial=True) == "#try/party"
    assert site_address("/docs/rules/d6/#d6-skill-cost") == "../rules/d6/#d6-skill-cost"
    for tab in (Tab("home"), Tab("ladders")):
        links = {link["href"] for link in tab.soup.find_all("a")}
        assert {"#home", "#dice", "../"} <= links
        assert not [link for link in links if link.startswith(("/", "#players"))]
    assert "#upgrade_calculator?tab=Import" in tab.host.search("import sheets")
    assert "#players" not in tab.host.search("players seat")


def test_the_home_page_s_forms_lead_to_a_first_roll():
    home = Tab("players")  # which the site does not have

    def post(**fields):
        return home.take(home.host.submit(json.dumps({"campaign": "campaign.sqlite", **fields})))

    assert "Your first roll" in post(do="choose", game="d6").text
    assert "not exported" not in home.text
    assert "switched campaign" in post(do="start", campaign="another.sqlite").text
    assert post(do="samples", game="d6").frame["onward"] == "#upgrade_calculator?tab=Upgrade"
    assert "1 change not exported" in home.text
    assert json.loads(home.tap("Export now").buffers[0])["application"] == "rpgtools"
    assert "not exported" not in home.text


def test_a_trial_has_samples_and_no_files(home):
    assert "used Rage" in Tab("karma_tracker", trial=True).tap("Roll Rage").text
    assert not home.exists()


def test_after_a_failure_to_store_the_form_is_as_it_was(home, tmp_path):
    tab = Tab("dice").tap("Add a note")
    tab.send(**{tab.soup.select_one("dialog [data-key]")["data-key"]: "A promise"})
    shutil.copyfile(home / "campaign.sqlite", tmp_path / "stored")
    assert not tab.tap("Save the note").soup.dialog
    shutil.copyfile(tmp_path / "stored", home / "campaign.sqlite")
    assert tab.take(tab.host.not_stored()).soup.select_one("dialog input")["value"] == "A promise"
    assert tab.soup.find(attrs={"aria-label": "Undo"}).has_attr("disabled")


def test_a_workbook_marks_unexported_play_and_reminds_the_next_day(monkeypatch):
    tab = Tab("dice")
    assert not tab.soup.find(class_="due")
    assert tab.tap("Roll").soup.find(class_="due")
    assert "not exported" not in tab.text
    monkeypatch.setattr(keeping, "now", lambda: now() + timedelta(days=1))
    assert "1 change not exported" in tab.send().text
    assert tab.tap("Export now").frame["download"]["name"] == "campaign.json"
    assert not tab.soup.select(".due, .reminder")


def test_play_after_a_restore_is_not_taken_for_exported():
    tab = Tab("dice")
    roll()
    backup = back_up(CampaignFolder().current)
    roll(2)
    tab.send().tap("Export the campaign")
    assert waiting() == 0
    plan_restore(CampaignFolder().current, backup).carry_out()
    roll(2)
    assert waiting() == 3


def test_a_day_of_play_is_backed_up_once_and_three_are_kept(monkeypatch):
    host, path = Tab("home").host, CampaignFolder().current
    roll()
    assert not host.backup_is_due()
    monkeypatch.setattr("rpgtools.campaign.store.now", lambda: now() - timedelta(days=2))
    for _ in range(4):
        roll()
        assert host.backup_is_due()
        host.back_up()
    kept = backups(path)
    host.back_up()
    assert backups(path) == kept
    assert len(kept) == 3


def test_an_import_counts_as_exported_and_another_campaign_can_be_deleted(home):
    Tab("dice").tap("Roll")
    with open_campaign() as campaign:
        export = export_campaign(campaign).encode()
    gm = Driver("journal").tab("Campaigns").tap("Import")
    assert not ONLY_WHEN_INSTALLED.search(words(gm.soup))
    gm.upload("An exported campaign", export).tap("Import and open")
    assert waiting() == 0
    assert "1 change that no export holds" in gm.tap("Delete My campaign").text
    assert gm.tap("Export it first").download.data == export
    gm.tap("Delete it for good")
    assert not list(home.glob("campaign.sqlite*"))
    assert not gm.soup.dialog


@pytest.mark.parametrize("page", ["home", "dice"])
@pytest.mark.parametrize("damage", [b"no database at all", b"", None])
def test_a_broken_campaign_is_explained_with_no_paths_or_commands(home, page, damage):
    Tab("home")
    if damage is None:
        (home / "campaign.sqlite").unlink()
    else:
        (home / "campaign.sqlite").write_bytes(damage)
    text = Tab(page).text
    assert re.search("damaged|missing", text)
    assert not ONLY_WHEN_INSTALLED.search(text)
