"""Released rules that give back something other than a fight. The package calls none of them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..character import Character
from ..experience import enemy_xp
from .attacks import Attack, Defense
from .ending import conclude, lasting, turns_paid, who_dies
from .engaging import make_attack
from .exchange import Exchange
from .fight import Fight


def engage(
    fight: Fight,
    key: str,
    attack: Attack | None = None,
    targets: Sequence[str] | None = None,
    *,
    defenses: Mapping[str, Defense] | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> tuple[Fight, Exchange]:
    """`make_attack`, which gives back the new fight and its `exchange` as a pair."""
    fight = make_attack(fight, key, attack, targets, defenses=defenses, house=house, table=table)
    assert fight.exchange
    return fight, fight.exchange


@dataclass(frozen=True)
class Aftermath(Shown):
    """How a fight leaves its saved `characters` and players, with their `xp` and who `died`."""

    characters: tuple[Character, ...]
    xp: dict[str, int]
    died: tuple[str, ...]


def end_fight(
    fight: Fight,
    *,
    survivors: Collection[str] | None = None,
    turns: Mapping[str, int] | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Aftermath:
    """`conclude`, which gives back the characters to save in place of the fight."""
    after = conclude(fight, survivors=survivors, turns=turns, house=house, table=table)
    died = who_dies(fight, survivors)
    paid = turns_paid(fight, died, turns)
    xp = {key: enemy_xp(fight.character(key), spent) for key, spent in paid.items()}
    return Aftermath(tuple(after.character(key) for key in lasting(after)), xp, tuple(died))
