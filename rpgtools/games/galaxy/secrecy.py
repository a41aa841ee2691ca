"""What the GM can keep from the players in a fight of either kind, and what they call whom."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Literal

Secrecy = Literal["shown", "until attack", "hidden"]
"""Whether players see someone. `until attack` ends with their first attack; `hidden` does not."""

SECRECY_WORDS: dict[Secrecy, str] = {
    "shown": "shown to the players",
    "until attack": "hidden from the players until they attack",
    "hidden": "hidden from the players",
}

_NUMBERED = re.compile(r"(.+) (\d{1,6})")


def _parts(name: str) -> tuple[str, int]:
    """What several alike are called, and which of them this is."""
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 0)


def _families(names: Collection[str]) -> dict[str, list[str]]:
    families = defaultdict(list)
    for name in sorted(names, key=_parts):
        families[_parts(name)[0]].append(name)
    return families


def met(known_as: Mapping[str, str], seen: Collection[str]) -> dict[str, str]:
    """What players call each whom they have met, now that they have `seen` these.

    Meeting "Trooper 3" first would tell them of two more. So among several alike, each newcomer
    takes the lowest number that is free, and keeps it.

    Args:
        known_as: By everyone's real name, what players call them so far. Blank if not met.

    >>> met({"Trooper 1": "", "Trooper 2": "Trooper 1", "Trooper 3": ""}, ["Trooper 3"])
    {'Trooper 2': 'Trooper 1', 'Trooper 3': 'Trooper 2'}
    """
    called = {name: known for name, known in known_as.items() if known}
    for family, members in _families(known_as).items():
        for name in members:
            if name in seen and name not in called:
                taken = set(called.values())
                spare = (f"{family} {number}" for number in range(1, len(taken) + 2))
                called[name] = next(one for one in (*members, *spare) if one not in taken)
    return called


def spoken(known_as: Mapping[str, str], seen: Collection[str]) -> dict[str, str]:
    """What players call each of those `seen`. The only one met of several has no number yet.

    >>> spoken({"Trooper 1": "", "Trooper 2": ""}, ["Trooper 2"])
    {'Trooper 2': 'Trooper'}
    """
    called = met(known_as, seen)
    for family, members in _families(known_as).items():
        known = [name for name in members if name in called]
        if len(known) == 1 < len(members) and _parts(called[known[0]])[1] == 1:
            called[known[0]] = family
    return {name: called[name] for name in known_as if name in seen}
