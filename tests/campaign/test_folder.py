"""Which campaigns there are, and which is in play."""

import sqlite3
from contextlib import closing

import pytest

from rpgtools.campaign import Campaign, CampaignError, export_campaign
from rpgtools.campaign.errors import Damaged, Missing
from rpgtools.campaign.folder import CampaignFolder

from .spoiling import SPOILERS


@pytest.fixture
def folder():
    """A first campaign, and Outer Rim, which is in play."""
    folder = CampaignFolder()
    folder.open().close()
    folder.switch(folder.start("Outer Rim"))
    return folder


def test_only_campaigns_are_listed_and_the_choice_is_remembered(folder, home):
    (home / "notes.sqlite").write_text("not a database at all, just some notes")
    (home / "empty.sqlite").touch()
    assert CampaignFolder().current == home / "campaign-outer-rim.sqlite"
    assert sorted(one.name for one in folder.listing()) == ["My campaign", "Outer Rim"]
    assert folder.free_path("../Outer Rim!") == home / "campaign-outer-rim-2.sqlite"


@pytest.mark.parametrize("kind", ["text", "cut short", "scribbled", "missing", "newer"])
def test_a_campaign_in_trouble_stays_on_the_list_under_its_name(folder, home, kind):
    path = folder.current
    folder.switch(home / "campaign.sqlite")
    if kind == "missing":
        path.unlink()
    else:
        SPOILERS[kind][0](path)
    (troubled,) = [one for one in folder.listing() if one.trouble]
    assert (troubled.path, troubled.name) == (path, "Outer Rim")
    assert type(troubled.trouble) is {"missing": Missing, "newer": CampaignError}.get(kind, Damaged)
    assert folder.free_path("Outer Rim") != path
    with pytest.raises(CampaignError):
        folder.switch(path)
    assert CampaignFolder().open().name == "My campaign"


def test_a_locked_campaign_is_listed_as_locked(folder):
    with closing(sqlite3.connect(folder.current)) as other:
        other.execute("BEGIN EXCLUSIVE")
        (trouble,) = [one.trouble for one in folder.listing() if one.trouble]
    assert "is locked" in str(trouble) and not isinstance(trouble, Damaged)


def test_the_campaign_in_play_is_missing_even_with_no_backups(folder):
    folder.choose(path := folder.start("Unsaved"))
    path.unlink()
    with pytest.raises(Missing):
        CampaignFolder().open()
    assert [one.path for one in CampaignFolder().listing() if one.trouble] == [path]


@pytest.mark.parametrize("spoil", [b"", b"\xff\xfe\xfa", b"\0\0\0", None])
def test_a_failed_read_of_which_is_in_play_switches_nothing(folder, spoil):
    tab = CampaignFolder()
    in_play = tab.current
    folder.pointer.unlink()
    assert tab.current == in_play
    if spoil is None:
        folder.pointer.mkdir()
    else:
        folder.pointer.write_bytes(spoil)
    assert tab.current == in_play
    with pytest.raises(CampaignError, match="which campaign is in play"):
        CampaignFolder().open()
    assert len(CampaignFolder().listing()) == 2


def test_an_import_gets_a_name_of_its_own_only_if_it_needs_one(folder):
    export = export_campaign(folder.open())
    names = [folder.bring_in(export).name for _ in range(2)]
    assert names == ["Outer Rim (imported)", "Outer Rim (imported 2)"]
    assert folder.bring_in(export_campaign(Campaign(name="Core"))).name == "Core"
