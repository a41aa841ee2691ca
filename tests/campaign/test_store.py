from dataclasses import dataclass, replace

import pytest

from rpgtools import BadInput, NeedDice, Refused
from rpgtools.campaign import Campaign, Settings, Stale
from rpgtools.core.document import KINDS, Document
from rpgtools.core.house import DECLARED

from .purse import Purse, add, coins, pay


def test_an_action_is_there_the_next_day_with_its_dice(tmp_path):
    with (
        Campaign(tmp_path / "new" / "c.sqlite") as campaign,
        campaign.action(dice=[4, 2]) as action,
    ):
        action.save(
            Purse(
                "Ana",
                action.table.step("dice.notation", "Loot", "2d6", action.table.roll(2, 6, "loot")),
            )
        )
        action.report("Ana finds coins", "6")
    with Campaign(tmp_path / "new" / "c.sqlite") as campaign:
        assert coins(campaign) == {"Ana": 6}
        assert repr(campaign.undoable) == "Ana finds coins — 6\nLoot: 2d6 [4, 2]\nLoot: 2d6 = 6"
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["c.sqlite"]


@pytest.mark.parametrize(("faces", "error"), [([], NeedDice), ([1, 2], BadInput), ([9], BadInput)])
def test_nothing_is_saved_until_the_roll_is_whole(faces, error):
    campaign = Campaign()
    with pytest.raises(error), campaign.action("Roll", dice=faces) as action:
        action.save(Purse("Ana"))
        action.table.roll(1, 6, "loot")
    assert (coins(campaign), campaign.undoable) == ({}, None)


def test_what_would_not_open_again_is_not_saved():
    campaign = Campaign()
    for unsaveable in (Purse("Ana", "many"), Purse("\ud800")):
        with pytest.raises(BadInput, match="Nothing was saved"), campaign.action() as action:
            action.save(unsaveable)
    assert coins(campaign) == {}


def test_undo_and_redo_walk_the_stacks():
    campaign = Campaign()
    pay(campaign, pay(campaign, add(campaign, "Ana"), 1), 2)
    seen = []
    for step in "uururruuurr":
        campaign.undo() if step == "u" else campaign.redo()
        seen.append(coins(campaign).get("Ana"))
    assert seen == [1, 0, 1, 0, 1, 3, 1, 0, None, 0, 1]
    pay(campaign, campaign.all(Purse)[0], 10)
    with pytest.raises(Refused, match="nothing to redo"):
        campaign.redo()
    assert coins(campaign) == {"Ana": 11}
    for _ in range(3):
        campaign.undo()
    with pytest.raises(Refused, match="nothing to undo"):
        campaign.undo()


def test_an_undone_deletion_keeps_its_id_and_place():
    campaign = Campaign()
    ana, _ = add(campaign, "Ana"), add(campaign, "Bo")
    with campaign.action() as action:
        action.delete(ana)
    assert campaign.get(Purse, ana.id) is None
    with pytest.raises(Stale):
        pay(campaign, ana, 1)
    campaign.undo()
    assert list(coins(campaign)) == ["Ana", "Bo"]
    assert campaign.get(Purse, ana.id) == ana


def test_a_stale_copy_is_refused_and_others_follow(tmp_path):
    first, second = Campaign(tmp_path / "c"), Campaign(tmp_path / "c")
    seen = add(first, "Ana", 5)
    shown = second.undoable
    pay(first, seen, -5)
    with pytest.raises(Stale, match="Ana has just been changed"):
        pay(second, seen, -5)
    with pytest.raises(Stale):
        second.undo(shown)
    assert coins(second) == {"Ana": 0}


def test_a_one_of_document_can_be_saved_again_after_undo():
    campaign = Campaign()
    for name in ("A", "B"):
        with campaign.action() as action:
            action.save(replace(campaign.one(Settings), name=name))
        assert campaign.name == name
        campaign.undo()


def test_every_house_rule_is_saved_with_its_default():
    assert Campaign().one(Settings).house == {name: rule.default for name, rule in DECLARED.items()}


def test_search_takes_words_as_text():
    campaign = Campaign()
    for name in ("Émile 100%", "O'Kaal_x", "Bo"):
        add(campaign, name)
    for search, found in [
        ("éMILE added", ["Émile 100%"]),
        ("%", ["Émile 100%"]),
        ("'kaal_", ["O'Kaal_x"]),
        ("zzz", []),
    ]:
        assert [entry.summary for entry in campaign.journal(search)] == [
            f"Added {name}" for name in found
        ]


def test_an_open_campaign_follows_a_class_that_a_notebook_makes_anew(monkeypatch):
    monkeypatch.setitem(KINDS, Purse.kind, Purse)  # so that it is put back
    campaign = Campaign()
    add(campaign, "Ana", 3)
    assert coins(campaign) == {"Ana": 3}
    add(campaign, "Bo", 5)

    @dataclass(frozen=True)
    class WithGems(Document, kind=Purse.kind):
        name: str
        coins: int = 0
        gems: int = 1

    assert campaign.all(WithGems) == [WithGems("Ana", 3), WithGems("Bo", 5)]
