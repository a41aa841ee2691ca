import json
import tracemalloc
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import RpgError
from rpgtools.campaign import (
    Campaign,
    CampaignError,
    database,
    export_campaign,
    import_campaign,
    json_stream,
)
from rpgtools.campaign.backups import back_up
from rpgtools.campaign.exporting import export_pieces, export_to_file
from rpgtools.campaign.restoring import plan_restore

from .purse import Purse, add, coins, pay
from .test_patches import VALUES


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
    assert export.isascii()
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
    plan_restore(path, next(tmp_path.glob("*/replaced-*"))).carry_out()
    assert coins(open_tab) == {"Old": 0}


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
        (lambda text: text + "]", "Extra data"),
        (lambda text: text.replace('"coins": 3', '"coins": 3,,'), "line 9: Expecting"),
        (lambda text: text.replace('"coins": [7]', '"coins": {"x": [7]}'), "entry 4.*not fit"),
        (lambda text: "[4]".join(text.rsplit("[3]", 1)), "entry 5.*does not put back"),
        (lambda text: text.replace('"pictures": {', '"pictures": {"ab": "cGlj"'), "a picture"),
        (lambda text: b"SQLite format 3\0", "campaign's own file"),
        (lambda text: b"", "not an rpgtools export"),
        (lambda text: text.replace('"number": 3', '"number": 9'), "entry 3"),
        (lambda text: text.replace('"target": 4', '"target": 2'), "entry 5"),
    ],
)
def test_a_bad_export_is_refused_and_writes_nothing(export, tmp_path, spoil, cause):
    with pytest.raises(RpgError, match=cause):
        import_campaign(spoil(export), tmp_path / "c.sqlite")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32", "cp1252"])
def test_an_export_that_an_editor_has_saved_again_reads_the_same(export, encoding):
    sorted_keys = json.dumps(json.loads(export), sort_keys=True, ensure_ascii=False, indent=4)
    copy = import_campaign(sorted_keys.replace("🎲", "").encode(encoding) + bytes(4))
    assert (coins(copy), len(copy.journal())) == ({"Zoë\u00a0": 3}, 5)


@given(st.lists(VALUES), st.integers(4, 40))
def test_the_stream_reads_what_json_reads_wherever_its_chunks_end(values, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", chunk)
        stream = json_stream.JsonStream(BytesIO(json.dumps(values, ensure_ascii=False).encode()))
        assert [stream.value() for _ in stream.items()] == values


def test_an_endless_item_is_refused(monkeypatch):
    monkeypatch.setattr(json_stream, "LONGEST_VALUE", 1_000_000)
    with pytest.raises(RpgError, match="over 1 MB"):
        import_campaign('{"journal": ["' + "x" * 3_000_000)


def test_pictures_go_with_an_export():
    campaign = Campaign()
    with campaign.action() as action:
        hash_ = action.store_picture(bytes(range(256)) * 3000)
    campaign.undo()
    assert import_campaign(export_campaign(campaign)).picture(hash_) == bytes(range(256)) * 3000


def test_play_goes_on_during_an_export_which_is_of_the_moment_that_it_began(path, monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 0.01)
    campaign, tab = Campaign(path), Campaign(path)
    whole, pieces = export_campaign(campaign), []
    for piece in export_pieces(campaign):
        pieces.append(piece)
        pay(tab, tab.all(Purse)[0], 1)
    assert "".join(pieces) == whole


def test_a_restore_during_an_export_does_not_give_a_mixture(path):
    back_up(path)
    campaign = Campaign(path)
    add(campaign, "Bo")
    pieces = export_pieces(campaign)
    next(pieces)
    plan_restore(path).carry_out()
    add(campaign, "Cy")
    with pytest.raises(CampaignError, match="replaced during the export"):
        list(pieces)


def test_neither_direction_holds_the_whole_file(tmp_path):
    campaign, file = Campaign(), tmp_path / "export.json"
    purse = add(campaign, "Ana")
    for number in range(100):
        with campaign.action() as action:
            purse = action.save(
                Purse(f"{number:03}" * 40_000, id=purse.id, revision=purse.revision)
            )
    tracemalloc.start()
    try:
        export_to_file(campaign, file)
        copy = import_campaign(file, tmp_path / "c.sqlite")
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < file.stat().st_size / 3
    assert coins(copy) == coins(campaign)


def test_an_import_does_not_take_a_missing_campaigns_place(path, export):
    back_up(path)
    path.unlink()
    with pytest.raises(CampaignError, match="is missing"):
        import_campaign(export, path)
