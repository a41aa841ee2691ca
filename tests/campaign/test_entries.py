"""What an entry records besides its changes, and the pictures that an action stores."""

import pytest

from rpgtools import TooLarge
from rpgtools.campaign import Campaign, Stale, export_campaign, import_campaign, pictures
from rpgtools.campaign.journal import Cause
from rpgtools.games import ladders

CAUSE = Cause("ladders.Add", '{"name":"Ana"}', "ticket-1", "seat-2")


def test_an_entry_keeps_its_cause_its_characters_and_where_its_dice_came_from():
    campaign = Campaign()
    with campaign.action("Add", dice=[3], cause=CAUSE) as action:
        action.table.roll(1, 6, "luck")
        ana = action.save(ladders.Character("Ana"))
    with campaign.action("Roll") as other:
        other.table.roll(1, 6, "luck")
    for copy in (campaign, import_campaign(export_campaign(campaign))):
        (entry,) = copy.journal(character=ana.id)
        assert entry == action.entry
        assert Cause(entry.command, entry.arguments, entry.ticket, entry.actor) == CAUSE
        assert (entry.characters, entry.dice, copy.undoable.dice) == ((ana.id,), "typed", "drawn")


def test_a_ticket_is_used_once_even_after_an_undo():
    campaign = Campaign()
    with pytest.raises(ZeroDivisionError), campaign.action(cause=CAUSE):
        raise ZeroDivisionError
    with campaign.action(cause=CAUSE):
        pass
    assert campaign.undo().ticket == ""
    with pytest.raises(Stale, match="done already"), campaign.action(cause=CAUSE):
        pytest.fail("The block ran")


def test_a_picture_is_stored_once_and_outlasts_undo(tmp_path):
    picture = bytes(range(256)) * 2000
    campaign = Campaign(tmp_path / "c.sqlite")
    for _ in range(3):
        with campaign.action() as action:
            hash_ = action.store_picture(picture)
        campaign.undo()
    assert (campaign.picture(hash_), campaign.picture("other")) == (picture, None)
    assert campaign.path.stat().st_size < 1.5 * len(picture)


def test_a_picture_over_the_limit_is_refused_and_its_action_stores_none(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_BYTES", 10)
    campaign = Campaign()
    with pytest.raises(TooLarge, match="picture is over"), campaign.action() as action:
        small = action.store_picture(b"small")
        action.store_picture(b"much too large")
    assert campaign.picture(small) is None
