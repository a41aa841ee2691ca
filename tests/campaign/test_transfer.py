import json

import pytest

from rpgtools import RpgError
from rpgtools.campaign import Campaign, CampaignError, export_campaign, import_campaign

from .purse import Purse, add, coins, pay


@pytest.fixture
def export():
    campaign = Campaign()
    pay(campaign, pay(campaign, add(campaign, "Zoë\u00a0🎲", 1), 2), 4)
    campaign.undo()
    return export_campaign(campaign)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_nothing_is_lost_on_the_round_trip(export, encoding):
    copy = import_campaign(export.replace("\n", "\r\n").encode(encoding))
    assert export_campaign(copy) == export
    copy.redo()
    assert coins(copy) == {"Zoë\u00a0🎲": 7}


def test_an_import_overwrites_only_when_told_and_keeps_a_copy(export, tmp_path):
    path = tmp_path / "c.sqlite"
    open_tab = Campaign(path)
    add(open_tab, "Old")
    with pytest.raises(CampaignError, match="already holds"):
        import_campaign(export, path)
    assert coins(open_tab) == {"Old": 0}
    import_campaign(export, path, replace=True)
    assert list(coins(open_tab).values()) == [3]
    assert [coins(Campaign(kept)) for kept in tmp_path.glob("*/replaced-*")] == [{"Old": 0}]


def test_a_number_edited_in_the_file_counts_and_can_be_undone(export):
    edited = json.loads(export)
    next(state for state in edited["documents"].values() if state["kind"] == Purse.kind)["body"][
        "coins"
    ] = 99
    copy = import_campaign(json.dumps(edited))
    assert list(coins(copy).values()) == [99]
    copy.undo()
    assert list(coins(copy).values()) == [3]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "not whole JSON"),
        (lambda text: "[" * 100_000, "not an rpgtools export"),
        (lambda text: "{}", "not an rpgtools export"),
        (lambda text: text.replace('"format": 2', '"format": 99'), "newer version"),
        (lambda text: text.replace('"coins": 3', '"coins": "3"'), "coins"),
        (lambda text: text.replace('"coins": 3', '"coins": 3, "gems": 1'), "gems"),
        (lambda text: text.replace("test.purse", "test.wallet"), "test.wallet"),
        (lambda text: text.replace('"number": 3', '"number": 9'), "entry 3"),
        (lambda text: text.replace('"target": 4', '"target": 2'), "entry 5"),
    ],
)
def test_a_bad_export_is_refused_and_writes_nothing(export, tmp_path, spoil, cause):
    with pytest.raises(RpgError, match=cause):
        import_campaign(spoil(export), tmp_path / "c.sqlite")
    assert not list(tmp_path.iterdir())
