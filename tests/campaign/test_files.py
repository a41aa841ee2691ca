"""Files that cannot be used say why and stay untouched; backups bring a campaign back."""

import sqlite3
from contextlib import closing

import pytest

from rpgtools.campaign import Campaign, CampaignError
from rpgtools.campaign.backups import KEPT, back_up, backups, restore
from rpgtools.campaign.shelf import Shelf

from .purse import add, coins


@pytest.fixture
def path(tmp_path):
    with Campaign(tmp_path / "c.sqlite") as campaign:
        add(campaign, "Ana", 5)
    return tmp_path / "c.sqlite"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def other_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


SPOILERS = {
    "text": (lambda path: path.write_text("Dear diary,\n" * 50), "not an rpgtools campaign"),
    "tiny": (lambda path: path.write_text("x"), "not an rpgtools campaign"),
    "foreign": (other_database, "not an rpgtools campaign"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "scribbled": (scribble, "damaged"),
    "wrong shape": (lambda path: run_sql(path, "UPDATE documents SET body = '[]'"), "damaged"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
}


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
        campaign._database.rows(
            "PRAGMA max_page_count = 1"
        )  # SQLite then fails as it does on a full disk
        with pytest.raises(CampaignError, match="disk is full"):
            add(campaign, "B" * 50_000)
        assert path.read_bytes() == before
        campaign._database.rows("PRAGMA max_page_count = 100000")
        add(campaign, "Bo")
        assert coins(campaign) == {"Ana": 5, "Bo": 0}


def test_backups_roll_but_idle_starts_push_none_out(path):
    for _ in range(3):
        back_up(path)
    assert len(backups(path)) == 1
    with Campaign(path) as campaign:
        for number in range(KEPT + 2):
            add(campaign, str(number))
            back_up(path)
        assert len(backups(path)) == KEPT
        assert coins(Campaign(backups(path)[0])) == coins(campaign)


@pytest.mark.parametrize("kind", ["text", "cut short", "scribbled"])
def test_a_damaged_file_is_not_backed_up_and_is_restored(path, kind):
    good = back_up(path)
    SPOILERS[kind][0](path)
    damaged = path.read_bytes()
    with pytest.raises(CampaignError):
        back_up(path)
    used, aside = restore(path)
    assert (used, aside.read_bytes(), coins(Campaign(path))) == (good, damaged, {"Ana": 5})


def test_an_open_tab_follows_a_restore(path):
    back_up(path)
    tab = Campaign(path)
    add(tab, "Bo")
    restore(path)
    add(tab, "Cy")
    assert coins(tab) == {"Ana": 5, "Cy": 0}


def test_the_shelf_lists_only_campaigns_and_remembers_the_choice(home):
    shelf = Shelf()
    Campaign(shelf.current).close()
    other = shelf.free_path("../Outer Rim!")
    Campaign(other, name="Outer Rim").close()
    (home / "notes.sqlite").write_text("not a database at all, just some notes")
    (home / "empty.sqlite").touch()
    shelf.choose(other)
    assert Shelf().current == other == home / "campaign-outer-rim.sqlite"
    assert sorted(shelf.campaigns().values()) == ["My campaign", "Outer Rim"]
    assert shelf.free_path("Outer Rim") != other
