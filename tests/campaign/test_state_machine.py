"""Any actions of the five games, in any order, with undo and redo among them."""

import random
import re
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rpgtools import seeded
from rpgtools.campaign import export_campaign, import_campaign
from rpgtools.ui.catalog import WORKBOOKS
from tests.driver import Driver
from tests.wander import documents, played_export, wander

MAY_BE_NEGATIVE = re.compile(
    r"karma|modifier|bonus|_mod\b|\.pips$|\.lines\."
)  # a ledger line is no balance


def numbers(value, path):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers(part, f"{path}.{key}")
    elif isinstance(value, int):
        yield path, value
    elif isinstance(value, str) and path.endswith("cp"):
        yield path, int(value.partition("/")[0])


class Evening(RuleBasedStateMachine):
    """The model is two stacks of whole states."""

    def __init__(self, played):
        super().__init__()
        self.campaign = import_campaign(played_export())
        self.pages = {}
        self.done, self.undone = [documents(self.campaign)], []
        self.played = played

    @rule(
        workbook=st.sampled_from([name for name, book in WORKBOOKS.items() if book.game]),
        seed=st.integers(0, 10**6),
    )
    def play(self, workbook, seed):
        page = self.pages[workbook] = (
            self.pages[workbook].look()
            if workbook in self.pages
            else Driver(workbook, self.campaign)
        )
        chance = random.Random(f"{seed} {len(self.done)}")
        with patch("rpgtools.core.table.secure_dice", seeded(seed)):
            for _ in range(6):
                latest = self.campaign.undoable
                wander(page, chance)
                assert not page.soup.select("img")
                if self.campaign.undoable != latest:
                    self.done, self.undone = [*self.done, documents(self.campaign)], []
                    self.played.add(WORKBOOKS[workbook].game)

    @precondition(lambda self: self.done[1:])
    @rule()
    def undo(self):
        self.campaign.undo()
        self.undone.append(self.done.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.campaign.redo()
        self.done.append(self.undone.pop())

    @invariant()
    def matches_the_model_and_no_balance_is_negative(self):
        assert documents(self.campaign) == self.done[-1]
        found = [
            number
            for state in self.done[-1].values()
            for number in numbers(state["body"], state["kind"])
        ]
        assert not [
            path for path, number in found if number < 0 and not MAY_BE_NEGATIVE.search(path)
        ]

    def teardown(self):
        export = export_campaign(self.campaign)
        self.campaign = import_campaign(export)
        assert export_campaign(self.campaign) == export
        while self.done[1:]:
            self.undo()
        assert documents(self.campaign) == self.done[0]
        while self.undone:
            self.redo()
        assert documents(self.campaign) == self.done[-1]


@pytest.mark.filterwarnings("error")
def test_undo_redo_and_export_hold_through_any_play():
    played = set()
    run_state_machine_as_test(
        lambda: Evening(played), settings=settings(max_examples=10, stateful_step_count=30)
    )
    assert played == {"d6", "galaxy", "minis", "ladders", "astronomicon"}
