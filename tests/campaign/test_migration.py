"""A file of an older format opens whole, and is never left half converted."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from rpgtools.campaign import Campaign, CampaignError, export_campaign, import_campaign, schema
from rpgtools.campaign.backups import back_up, copies
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.campaign.restoring import plan_restore
from rpgtools.games import galaxy
from tests.freeze import SAVES
from tests.wander import documents

from .purse import add, coins

OLD = SAVES / "format-1" / "galaxy.sqlite"


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(OLD, tmp_path / "c.sqlite")


def test_a_file_and_its_export_migrate_alike_and_learn_their_characters(path):
    campaign = Campaign(path)
    imported = import_campaign(OLD.with_suffix(".json").read_bytes())
    assert campaign.journal(limit=-1) == imported.journal(limit=-1)
    assert documents(campaign) == documents(imported)
    ilsa = campaign.named(galaxy.Character, "Ilsa Varn")
    hers = campaign.journal(character=ilsa.id, limit=-1)
    assert (hers[0].number, hers[-1].number) == (ilsa.revision, 2)
    assert len(hers) < len(campaign.journal(limit=-1))


def held(path):
    """A file's format and all its rows."""
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def test_the_old_file_is_kept_once_and_can_be_restored(path):
    before = held(path)
    campaign, _ = Campaign(path), Campaign(path)
    (kept,) = copies(path)
    assert (held(kept), held(path)[0]) == (before, 2)
    add(campaign, "Ana")
    plan_restore(path, kept).carry_out()
    add(campaign, "Bo")
    assert (coins(campaign), held(kept), len(copies(path))) == ({"Bo": 0}, before, 2)


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    def fail(_):
        raise KeyboardInterrupt

    before = held(path)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(schema, "note_characters", fail)
        Campaign(path)
    assert held(path) == before
    assert Campaign(path).undoable


def test_there_is_no_migration_without_a_copy(path):
    path.with_name(path.name + ".backups").write_text("in the way")
    with pytest.raises(CampaignError, match="cannot be written"):
        Campaign(path)
    assert path.read_bytes() == OLD.read_bytes()


def test_a_read_only_file_is_read_as_it_is_and_migrated_once_it_may_be(path):
    path.chmod(0o444)
    campaign = Campaign(path)
    assert campaign.journal(character=campaign.all(galaxy.Character)[0].id)
    with pytest.raises(CampaignError, match="read-only"):
        add(campaign, "Ana")
    assert (path.read_bytes(), copies(path)) == (OLD.read_bytes(), [])
    path.chmod(0o644)
    add(campaign, "Ana")
    assert coins(Campaign(path)) == {"Ana": 0}


def test_an_old_backup_is_read_and_never_migrated(path):
    backup = back_up(path)
    campaign = Campaign(backup)
    assert campaign.all(galaxy.Character)
    with pytest.raises(CampaignError, match="is a backup"):
        add(campaign, "Ana")
    assert held(backup) == held(path)


def test_listing_and_exporting_migrate_nothing(path):
    folder = CampaignFolder()
    folder.choose(path)
    assert list(folder.campaigns()) == [path]
    assert '"format": 2' in export_campaign(Campaign(path, read_only=True))
    assert path.read_bytes() == OLD.read_bytes()


def test_old_campaigns_are_told_apart(path):
    other = shutil.copyfile(OLD.with_stem("d6"), path.with_stem("d6"))
    with pytest.raises(CampaignError, match="another campaign"):
        plan_restore(path, back_up(other))
