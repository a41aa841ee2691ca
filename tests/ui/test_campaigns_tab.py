"""Restoring from the page, and what a page does when the campaign in play will not open."""

from pathlib import Path

import pytest

from rpgtools.campaign import Campaign
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.server.launch import _prepare
from tests.campaign.purse import add, coins
from tests.campaign.spoiling import needs_posix, scribble
from tests.driver import Driver

LOSSES = [(scribble, "Damaged"), (Path.unlink, "Missing")]


@pytest.fixture
def folder():
    """Core, and Rim in play. Each has a backup that has Ana in it."""
    folder = CampaignFolder()
    for name in ("Core", "Rim"):
        with Campaign(path := folder.start(name)) as campaign:
            add(campaign, "Ana")
        folder.switch(path)
    return folder


def test_a_restore_is_previewed_and_can_be_taken_back(folder):
    add(folder.open(), "Bo")
    page = Driver("journal").tab("Campaigns").tap("Backups: Rim")
    assert "“Rim” goes back" in page.text and "loses 1 entry, ending with “Added Bo”" in page.text
    assert "“Rim” has been restored" in page.tap("Restore it").text
    assert list(coins(page.campaign)) == ["Ana"]
    assert "loses nothing" in page.tap("Take it back").text
    assert list(coins(page.tap("Restore it").campaign)) == ["Ana", "Bo"]


def test_a_restore_loses_no_more_than_it_showed(folder):
    page = Driver("journal").tab("Campaigns").tap("Backups: Rim")
    add(folder.open(), "Bo")
    page.tap("Restore it", refused=True)
    assert "Bo" in coins(page.campaign) and "loses 1 entry" in page.text


@pytest.mark.parametrize(("lose", "word"), LOSSES)
def test_another_campaign_is_mended_without_touching_the_one_in_play(folder, home, lose, word):
    lose(home / "campaign-core.sqlite")
    add(folder.open(), "Bo")
    page = Driver("journal").tab("Campaigns")
    assert f"Core {word}" in page.text
    page.tap("Restore: Core").tap("Restore it")
    assert (page.campaign.name, list(coins(page.campaign))) == ("Rim", ["Ana", "Bo"])
    assert list(coins(page.tap("Open Core").campaign)) == ["Ana"]


@pytest.mark.parametrize("open_before", [False, pytest.param(True, marks=needs_posix)])
@pytest.mark.parametrize(("lose", "word"), LOSSES)
def test_any_workbook_can_mend_the_campaign_in_play(folder, capsys, lose, word, open_before):
    page = open_before and Driver("dice")
    lose(folder.current)
    _prepare(CampaignFolder(), None, demo=False)  # the server starts all the same
    assert word.lower() in capsys.readouterr().err
    page = page.look() if page else Driver("dice")
    assert f"in play is {word.lower()}" in page.text
    page.tap("Restore: Rim").tap("Restore it").tap("Roll")
    assert (page.campaign.name, list(coins(page.campaign))) == ("Rim", ["Ana"])


def test_with_no_word_of_which_is_in_play_the_gm_chooses(folder):
    folder.pointer.write_bytes(b"\xff")
    page = Driver("dice")
    assert "cannot be read" in page.text
    assert page.tap("Open Core").tap("Roll").campaign.name == "Core"


def test_a_new_campaign_can_be_started_while_the_one_in_play_is_missing(folder):
    folder.current.unlink()
    page = Driver("journal").tap("New campaign").fill("Name", "Rim").tap("Start it")
    assert "Rim Missing" in page.tab("Campaigns").text


def test_what_is_too_large_for_a_page_points_to_the_command_line(folder, monkeypatch):
    monkeypatch.setattr("rpgtools.ui.keeping.MOST_UPLOAD", 100)
    page = Driver("journal").tab("Campaigns")
    assert "rpgtools export FILE" in page.tap("Export as JSON", refused=True).notice
    assert "rpgtools import FILE" in page.tap("Import").text
