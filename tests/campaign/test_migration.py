"""A file of an older format opens whole, and is never left half converted."""

import shutil

import pytest

from rpgtools.campaign import Campaign, export_campaign, import_campaign
from rpgtools.games import galaxy
from tests.freeze import SAVES

OLD = SAVES / "format-1" / "galaxy.sqlite"


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(OLD, tmp_path / "c.sqlite")


def test_a_file_and_its_export_migrate_alike_and_learn_their_characters(path):
    campaign = Campaign(path)
    imported = import_campaign(OLD.with_suffix(".json").read_bytes())
    assert campaign.journal(limit=-1) == imported.journal(limit=-1)
    assert export_campaign(import_campaign(export_campaign(campaign)))
    ilsa = campaign.named(galaxy.Character, "Ilsa Varn")
    hers = campaign.journal(character=ilsa.id, limit=-1)
    assert (hers[0].number, hers[-1].number) == (ilsa.revision, 2)
    assert len(hers) < len(campaign.journal(limit=-1))
