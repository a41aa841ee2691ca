"""Commands made at random, a module for each part of a game.

Each module has `MAKERS`, which maps a command's class to a function of a campaign and a
`random.Random` that makes one, and `check`, which asserts that part's invariants. A maker raises
IndexError when the campaign has nothing for it to act on. What it makes need not be legal.
"""

import pkgutil
import random
import re
from contextlib import suppress
from importlib import import_module

from rpgtools import RpgError, seeded
from rpgtools.commands import run

PARTS = {
    module.name: import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}
MAKERS = {kind: make for part in PARTS.values() for kind, make in part.MAKERS.items()}


def play(campaign, kind, seed):
    """Make a command of this kind and run it.

    Gives its outcome, or None if it could not be done.
    """
    try:
        command = MAKERS[kind](campaign, random.Random(seed))
    except IndexError:
        return None
    assert type(command) is kind
    with suppress(RpgError):
        return run(campaign, command, dice=seeded(seed))
    return None


MAY_BE_NEGATIVE = re.compile(
    r"karma|modifier|bonus|_mod\b|\.pips$|\.lines\.|\.buffs\.|\.traits\.\d+\.(health_cap|initiative)"
    r"|\.credits$"  # a debt, which the GM must ask for
    r"|npcs?\.(\d+\.)?skills\.(Health|Stamina)"  # a quick NPC with less than its level gives
)


def numbers(value, path):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers(part, f"{path}.{key}")
    elif isinstance(value, int):
        yield path, value
    elif isinstance(value, str) and path.endswith("cp"):
        yield path, int(value.partition("/")[0])


_last_found_sound = {}


def check_balances(documents):
    """No saved number is negative, except those that are no balance, such as a ledger's line."""
    for id_, state in documents.items():
        if _last_found_sound.get(id_) is state["body"]:  # which is most of them, after a step
            continue
        for path, number in numbers(state["body"], state["kind"]):
            assert number >= 0 or MAY_BE_NEGATIVE.search(path), path
        _last_found_sound[id_] = state["body"]
