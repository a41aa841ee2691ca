"""Each part's commands, played at length. This also shows that the makers reach every command."""

import random

import pytest

from tests.wander import played

from .generated import PARTS, play


@pytest.mark.parametrize("name", [name for name in PARTS if name != "anything"])
def test_every_command_can_succeed_and_none_breaks_its_game(name):
    part, general = PARTS[name], list(PARTS["anything"].MAKERS)
    waiting = set(part.MAKERS)
    for evening in range(100):  # three, and more only until the rarest command has succeeded
        campaign, chance = played(), random.Random(evening)
        for step in range(80):
            pending = [kind for kind in part.MAKERS if kind in waiting]
            kind = chance.choice(chance.choice([[*part.MAKERS] * 3 + general, pending or general]))
            if outcome := play(campaign, kind, evening * 1000 + step):
                assert outcome.entry.summary != "A change", kind
                waiting.discard(kind)
                part.check(campaign)
        if evening >= 2 and not waiting:
            break
    assert not waiting
