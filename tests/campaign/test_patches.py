"""An action costs about what it changed, and every earlier state can still be had."""

import json
from dataclasses import dataclass, replace
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools.campaign import Campaign, Stale, export_campaign, import_campaign
from rpgtools.campaign.patches import difference, patched, reversal
from rpgtools.core.document import Document

from . import big_fight
from .purse import Purse, add, pay

KEYS = st.sampled_from(["a", "b", "0", "1:2", "", "é"])
LEAVES = st.sampled_from([None, True, 1, 1.0, 0, -2.5e-7, 10**30, "", '"\\🎲', "long " * 12])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner), max_leaves=20
)


def edited(draw, value):
    """A value that is mostly the same, as a document is after an action."""
    if isinstance(value, list):
        new = [edited(draw, item) for item in value if draw(st.integers(0, 5))]
        for item in draw(st.lists(VALUES, max_size=2)):
            new.insert(draw(st.integers(0, len(new))), item)
        return new
    if isinstance(value, dict):
        kept = {key: edited(draw, item) for key, item in value.items() if draw(st.integers(0, 5))}
        added = draw(st.dictionaries(KEYS, LEAVES, max_size=1))
        return draw(st.sampled_from([kept | added, added | kept]))
    return draw(st.sampled_from([value, value, True, 1]))


@given(st.data(), st.lists(VALUES, min_size=3))
def test_a_patch_gives_exactly_the_new_value_and_its_reversal_the_old(data, old):
    new, text = edited(data.draw, old), json.dumps(old)
    patch = json.loads(json.dumps(difference(old, new)))
    assert json.dumps(patched(old, patch)) == json.dumps(new)
    assert json.dumps(patched(new, reversal(old, patch))) == text
    assert json.dumps(old) == text


PEOPLE = [{"name": f"Trooper {number}", "wounds": 0} for number in range(12)]


@pytest.mark.parametrize(
    ("new", "patch"),
    [
        (PEOPLE[1:], {"0:1": []}),
        ([*PEOPLE, 7], {"12:12": [7]}),
        ([*PEOPLE[:10], PEOPLE[10] | {"wounds": 3}], {"10": {"wounds": [3]}, "11:12": []}),
        ([7, *PEOPLE[:11], {"name": "Trooper 11"}], {"0:0": [7], "11": {"wounds": []}}),
        ([], [[]]),
    ],
)
def test_worked_patches(new, patch):
    assert difference(PEOPLE, new) == patch
    assert patched(PEOPLE, patch) == new


@dataclass(frozen=True)
class Box(Document, kind="test.box"):
    contents: Any = None
    label: str = "long enough that a patch is the shorter way to save a change"


@given(st.data(), st.lists(st.sampled_from(["save", "save", "delete", "undo", "redo"])))
def test_every_state_can_be_had_again_and_after_an_import(data, steps):
    campaign = Campaign()
    with campaign.action() as action:
        id_ = action.save(Box(PEOPLE[:3])).id
    done, undone = [campaign.get(Box, id_)], []
    states = [None, done[-1]]
    for step in steps:
        box = campaign.get(Box, id_)
        if step == "undo" and done[1:]:
            campaign.undo()
            undone.append(done.pop())
        elif step == "redo" and undone:
            campaign.redo()
            done.append(undone.pop())
        elif box and step in ("save", "delete"):
            with campaign.action() as action:
                if step == "save":
                    box = action.save(replace(box, contents=edited(data.draw, box.contents)))
                else:
                    box = action.delete(box)
            done, undone = [*done, box], []
        else:
            continue
        assert repr(campaign.get(Box, id_)) == repr(done[-1])
        states.append(done[-1])
    for copy in (campaign, import_campaign(export_campaign(campaign))):
        past = [copy.as_of(Box, id_, number + 1) for number in range(len(states))]
        assert repr(past) == repr(states)
        for state in reversed(done[:-1]):
            copy.undo()
            assert repr(copy.get(Box, id_)) == repr(state)


def test_a_past_state_is_not_saved_over_the_present():
    campaign = Campaign()
    ana = pay(campaign, add(campaign, "Ana"), 3)
    assert campaign.as_of(Box, ana.id, 2) is None
    with pytest.raises(Stale):
        pay(campaign, campaign.as_of(Purse, ana.id, 2), 1)


def test_a_turn_among_60_costs_under_5_kb_in_the_file_and_in_the_export(path):
    campaign = Campaign(path)
    big_fight.start(campaign)
    assert max(big_fight.bytes_a_turn(campaign, 61)) < 5000
