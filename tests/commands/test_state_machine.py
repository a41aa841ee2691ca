"""Generated commands of all five games, in any order, with undo, redo and exports among them."""

import random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rpgtools.campaign import export_campaign, import_campaign
from rpgtools.commands import Redo, Undo, run
from rpgtools.commands.command import name_of
from rpgtools.games import GAMES
from tests.wander import documents, played

from .generated import PARTS, check_balances, play


class Evening(RuleBasedStateMachine):
    """The model is two stacks of whole states."""

    def __init__(self, games):
        super().__init__()
        self.campaign = played()
        self.done, self.undone = [documents(self.campaign)], []
        self.games = games

    @rule(part=st.sampled_from(sorted(PARTS)), seed=st.integers(0, 10**6))
    def play(self, part, seed):
        chance = random.Random(f"{seed} {len(self.done)}")
        for kind in chance.choices(list(PARTS[part].MAKERS), k=6):
            if outcome := play(self.campaign, kind, chance.getrandbits(32)):
                assert outcome.entry.command == name_of(kind)
                assert outcome.entry.dice == ("drawn" if outcome.entry.rolls else "")
                self.done, self.undone = [*self.done, documents(self.campaign)], []
                self.games.add(outcome.entry.command.partition(".")[0])
                check_balances(self.done[-1])
                PARTS[part].check(self.campaign)
            else:
                assert documents(self.campaign) == self.done[-1]

    @precondition(lambda self: self.done[1:])
    @rule()
    def undo(self):
        run(self.campaign, Undo())
        self.undone.append(self.done.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        run(self.campaign, Redo())
        self.done.append(self.undone.pop())

    @invariant()
    def matches_the_model_and_every_game_is_sound(self):
        assert documents(self.campaign) == self.done[-1]
        for part in PARTS.values():
            part.check(self.campaign)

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


# Newer Pythons warn of any test's unclosed campaign, and make Hypothesis warn of its own generator.
@pytest.mark.filterwarnings(
    "error", "ignore::ResourceWarning", "ignore:It looks like `register_random`"
)
def test_undo_redo_and_export_hold_through_any_play():
    games = set()
    run_state_machine_as_test(
        lambda: Evening(games),
        settings=settings(max_examples=12, stateful_step_count=30, phases=[Phase.generate]),
    )
    assert games >= set(GAMES)
