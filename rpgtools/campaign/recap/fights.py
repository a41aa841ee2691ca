"""A fight in one sentence, on the ground or in space."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ...core.numbers import counted
from ...games.galaxy.combat import Encounter
from ...games.galaxy.space import Battle
from .period import Change, Line, Period, listed

_ENDINGS = {
    "jumped": "jumped to hyperspace",
    "landed": "landed",
    "escaped": "escaped",
    "captured": "was captured",
    "wrecked": "was wrecked",
}


def _against(title: str, enemies: Iterable[str]) -> str:
    """`Ambush, against 3 × Trooper`, where the enemies are Trooper 1, 2 and 3."""
    groups: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name in enemies:
        sort = re.sub(r" \d+$", "", name)
        counts[sort] += 1
        groups[sort] = name if counts[sort] == 1 else f"{counts[sort]} × {sort}"
    return f"{title}, against {listed(list(groups.values()))}" if groups else title


def encounter_line(change: Change[Encounter]) -> str:
    """Whom a fight on the ground was against, and how it went."""
    fight = change.after
    enemies = [one for one in fight.combatants if one.team == "enemy"]
    party = [one for one in fight.combatants if one.team == "party"]
    title = _against(fight.name, (one.npc.name if one.npc else one.key for one in enemies))
    rounds = counted(fight.round, "round")
    if not fight.round:
        return f"{title}: called off" if change.deleted else f"{title}: lined up"
    if enemies and all(one.status != "standing" for one in enemies):
        return f"{title}: won in {rounds}"
    if party and all(one.status in ("down", "knocked out") for one in party):
        return f"{title}: lost in {rounds}"
    if change.deleted:
        return f"{title}: ended after {rounds}"
    return f"{title}: unfinished, in round {fight.round}"


def battle_line(change: Change[Battle]) -> str:
    """Whom a fight in space was against, and how it went."""
    battle = change.after
    enemies = [vessel for vessel in battle.vessels if not vessel.friendly]
    title = _against(battle.name, (vessel.name for vessel in enemies))
    rounds = counted(battle.round, "round")
    if battle.outcome:
        return f"{title}: the ship {_ENDINGS[battle.outcome]} after {rounds}"
    if enemies and all(vessel.defeated for vessel in enemies):
        return f"{title}: won in {rounds}"
    if change.deleted:
        return f"{title}: ended after {rounds}"
    return f"{title}: unfinished, in round {battle.round}"


def fights(period: Period) -> Iterator[Line]:
    """Every fight that began, in the order fought."""
    lines = [(one.touched.last, battle_line(one)) for one in period.changes(Battle)]
    for one in period.changes(Encounter):
        if one.after.round:
            lines.append((one.touched.last, encounter_line(one)))
    for _, text in sorted(lines):
        yield Line("Fights", text)
