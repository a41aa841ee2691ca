"""What a campaign holds and this program does not know is kept, and passed over."""

import json
from dataclasses import replace

import pytest

from rpgtools import BadInput, House
from rpgtools.campaign import Campaign, Settings, export_campaign, import_campaign
from rpgtools.core.document import KINDS
from rpgtools.ui.catalog import WORKBOOKS
from tests.driver import Driver

from .purse import Purse, coins, pay

OWN = {"my.fumbles": "yes", "d6.maximum": "my own way"}


@pytest.fixture
def campaign(path, monkeypatch):
    """One with a GM's own house rule, choice and kind of document, none of them declared."""
    with Campaign(path) as theirs:
        with theirs.action() as action:
            settings = theirs.one(Settings)
            action.save(replace(settings, house=settings.house | OWN))
        pay(theirs, theirs.all(Purse)[0], 2)
    monkeypatch.delitem(KINDS, Purse.kind)
    return Campaign(path)


def test_every_workbook_opens_and_plays(campaign):
    assert campaign.house == House()
    for name in WORKBOOKS:
        assert "fumbles" not in Driver(name, campaign).text
    assert "Rolled" in Driver("dice", campaign).tap("Roll").result


def test_it_is_kept_through_saving_undo_export_and_import(campaign):
    with campaign.action() as action:
        action.save(replace(campaign.one(Settings), name="Renamed"))
    export = export_campaign(campaign)
    copy = import_campaign(export)
    assert export_campaign(copy) == export
    copy.undo()
    copy.undo()
    assert json.loads(export_campaign(copy))["documents"]["00000002-00000"]["body"]["coins"] == 5
    copy.redo()
    KINDS[Purse.kind] = Purse
    assert coins(copy) == {"Ana": 7}
    assert copy.one(Settings).house.items() >= OWN.items()


@pytest.mark.parametrize("name", OWN)
def test_a_programs_own_typo_is_still_refused(name):
    with pytest.raises(BadInput, match=name):
        House({name: OWN[name]})
