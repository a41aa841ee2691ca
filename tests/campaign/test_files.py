"""Files that cannot be used say why and stay untouched; open tabs follow the file."""

import os
import shutil
from pathlib import Path

import pytest

from rpgtools.campaign import Campaign, CampaignError
from rpgtools.campaign.backups import back_up, copies
from rpgtools.campaign.errors import Damaged, Missing, restore_command
from rpgtools.campaign.restoring import plan_restore

from .purse import add, coins
from .spoiling import SPOILERS, needs_posix


@pytest.mark.parametrize("kind", SPOILERS)
def test_an_unusable_file_names_its_cause_and_is_untouched(path, kind):
    spoil, cause = SPOILERS[kind]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CampaignError, match=cause), Campaign(path) as campaign:
        coins(campaign)
        add(campaign, "Bo")
    assert path.read_bytes() == before


def test_a_folder_is_not_a_campaign(tmp_path):
    with pytest.raises(CampaignError, match="Check that it is a file"):
        Campaign(tmp_path)


def test_a_full_disk_loses_nothing_and_play_goes_on_once_there_is_room(path):
    before = path.read_bytes()
    with Campaign(path) as campaign:
        # SQLite then fails as it does on a full disk.
        campaign._database.rows("PRAGMA max_page_count = 1")
        with pytest.raises(CampaignError, match="disk is full"):
            add(campaign, "B" * 50_000)
        assert path.read_bytes() == before
        campaign._database.rows("PRAGMA max_page_count = 100000")
        add(campaign, "Bo")
        assert coins(campaign) == {"Ana": 5, "Bo": 0}


def test_commits_are_set_to_survive_a_power_cut(path):
    database = Campaign(path)._database
    settings = [database.value(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
    assert settings == [3, 1]  # EXTRA, and on


@pytest.mark.parametrize("kind", ["text", "cut short", "scribbled", "wrong shape"])
def test_the_advice_for_a_damaged_file_names_that_file(path, kind):
    SPOILERS[kind][0](path)
    with pytest.raises(Damaged) as caught:
        coins(Campaign(path))
    assert restore_command(path) in str(caught.value)
    assert "--campaign" in restore_command(path) and path.name in restore_command(path)


@pytest.mark.parametrize(
    ("lose", "error"), [(Path.unlink, Missing), (lambda path: path.write_bytes(b""), Damaged)]
)
def test_a_lost_file_is_not_begun_again(path, lose, error):
    back_up(path)
    lose(path)
    with pytest.raises(error, match="rpgtools restore"):
        Campaign(path)
    assert not path.exists() or not path.read_bytes()


@needs_posix
def test_an_open_tab_says_that_its_file_has_gone_and_plays_on_once_it_is_back(path):
    tab = Campaign(path)
    moved = path.rename(path.with_name("moved"))
    for attempt in (tab.refresh, lambda: add(tab, "Bo")):
        with pytest.raises(Missing):
            attempt()
    moved.rename(path)
    add(tab, "Cy")
    assert coins(Campaign(path)) == {"Ana": 5, "Cy": 0}


@needs_posix
def test_an_open_tab_rescues_a_deleted_file(path):
    back_up(path)
    tab = Campaign(path)
    add(tab, "Bo")
    path.unlink()
    with pytest.raises(Missing):
        tab.refresh()
    plan_restore(path).carry_out()
    assert coins(tab) == {"Ana": 5, "Bo": 0}


@pytest.fixture
def elsewhere(path):
    """The same campaign on another machine, where one more thing has happened."""
    other = shutil.copyfile(path, path.with_name("elsewhere"))
    with Campaign(other) as campaign:
        add(campaign, "Far")
    return other


@pytest.mark.parametrize("sync", [pytest.param(Path.replace, marks=needs_posix), shutil.copyfile])
def test_open_tabs_follow_a_file_that_a_sync_service_replaces(path, elsewhere, sync):
    tab = Campaign(path, live=False)
    add(tab, "Own")  # as many commits as the other copy has, which hides it from SQLite
    os.utime(elsewhere, (1, 1))
    sync(elsewhere, path)
    os.utime(path, (1, 1))
    assert tab.refresh()
    assert coins(tab) == {"Ana": 5, "Far": 0}
    add(tab, "Next")
    assert coins(Campaign(path)) == {"Ana": 5, "Far": 0, "Next": 0}


@needs_posix
@pytest.mark.parametrize("played_here", [True, False])
def test_play_that_a_sync_would_lose_is_rescued_once(path, elsewhere, played_here):
    tabs = [Campaign(path), Campaign(path)]
    if played_here:
        add(tabs[0], "Own")
    elsewhere.replace(path)
    assert [coins(tab) for tab in tabs] == [{"Ana": 5, "Far": 0}] * 2
    rescued = [coins(Campaign(file)) for file in copies(path)]
    assert rescued == ([{"Ana": 5, "Own": 0}] if played_here else [])
