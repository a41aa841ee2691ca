"""A forecast in words: who cannot win and why, or else who is ahead."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ....core.house import DECLARED, House
from ....core.numbers import counted, percent
from ..combat.attacks import UNARMED, Attack
from ..combat.blasters import AIMED_FROM, DODGE, FAR_FROM
from ..combat.encounter import Team
from .groups import Group
from .matchups import Matchup, Obstacle, match
from .sides import Forecast, Side

SIDES: dict[Team, str] = {"party": "The party", "enemy": "The enemy"}

_REASONS: dict[Obstacle, str] = {
    "ghost": "a Force ghost takes no damage",
    "dodge": "every shot is dodged",
    "block": "whatever lands is blocked",
    "stamina": "there is too little stamina for an attack that would",
    "no damage": "an attack comes to no damage",
}
_OTHER_DISTANCES = [AIMED_FROM - 1, 9, FAR_FROM, 2 * FAR_FROM, 0]
_CLOSE, _ONE_SIDED = 1.2, 2  # the stronger side's edge


@dataclass(frozen=True)
class Verdict:
    """Something that the GM should know, how grave it is, and why it is so."""

    text: str
    tone: Literal["info", "warn", "bad"]
    reasons: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.text, *self.reasons))


def _listed(names: Iterable[str], joint: str = "and") -> str:
    *first, last = dict.fromkeys(names)
    return f"{', '.join(first)} {joint} {last}" if first else last


def _way_out(matchups: list[Matchup], house: House) -> str:
    """Another distance, or bare hands, by which a target that is out of reach could be hurt."""
    for matchup in matchups:
        if elsewhere := match(matchup.attackers, matchup.targets, _OTHER_DISTANCES, house).best:
            if not elsewhere.attack.distance:
                return " A shot from the same square would hurt."
            return f" A shot from {counted(elsewhere.attack.distance, 'square')} would hurt."
    for matchup in matchups:
        unarmed = replace(matchup.attackers, attacks=(Attack(UNARMED),))
        if match(unarmed, matchup.targets, [1], house).best:
            return " Bare hands would hurt."
    return ""


def _why_out_of_reach(side: Side, targets: Group, house: House) -> str:
    matchups = [matchup for matchup in side.matchups if matchup.targets is targets]
    found = {obstacle for matchup in matchups for obstacle in matchup.obstacles}
    reasons = ", or ".join(reason for obstacle, reason in _REASONS.items() if obstacle in found)
    return f"{reasons}.{_way_out(matchups, house)}"


def _cannot_win(side: Side, opponents: Side, house: House) -> Verdict:
    names_by_reason: dict[str, list[str]] = {}
    for targets in side.out_of_reach:
        reason = _why_out_of_reach(side, targets, house)
        names_by_reason.setdefault(reason, []).append(targets.name)
    reasons = [
        f"No one can hurt {_listed(names, 'or')}: {reason}"
        for reason, names in names_by_reason.items()
    ]
    deflected = [
        one.attackers.name
        for one in opponents.matchups
        if one.attackers in side.out_of_reach
        and any(option.odds.deflected.mean for option in one.options)
    ]
    if deflected:
        reasons.append(f"{_listed(deflected)} can be hurt by their own attacks, when deflected.")
    return Verdict(f"{SIDES[side.team]} cannot win as things stand.", "bad", tuple(reasons))


def _balance(edge: float) -> Verdict:
    """Who is ahead, from the party's edge."""
    ratio = max(edge, 1 / edge)
    ahead = SIDES["party" if edge > 1 else "enemy"]
    if ratio <= _CLOSE:
        return Verdict("Either side can win, and it looks close.", "info")
    if ratio <= _ONE_SIDED:
        return Verdict(f"Either side can win, but {ahead.lower()} is ahead.", "info")
    return Verdict(f"This fight is one-sided. {ahead} should win it with ease.", "warn")


def _idle(side: Side) -> list[Verdict]:
    """A warning of those who can hurt no opponent, on a side that can win without them."""
    busy = {matchup.attackers.keys for matchup in side.matchups if not matchup.hopeless}
    idle = [one.attackers.name for one in side.matchups if one.attackers.keys not in busy]
    return [Verdict(f"{_listed(idle)} can hurt no one in this fight.", "warn")] if idle else []


def _tiring(side: Side) -> list[Verdict]:
    """A warning of those whose stamina is spent before their side has won."""
    tiring = [
        one.attackers.name
        for one in side.matchups
        if one.best
        and side.rounds
        and one.stamina_lasts is not None
        and one.stamina_lasts * one.best.turns < side.rounds
    ]
    if not tiring:
        return []
    text = (
        f"Unless stamina comes back, {_listed(tiring)} will run out of it before the fight is won."
    )
    return [Verdict(text, "warn")]


def verdicts(forecast: Forecast) -> list[Verdict]:
    """What a forecast comes to, with the gravest first."""
    party, enemy = forecast.party, forecast.enemy
    found = [
        _cannot_win(side, opponents, forecast.house)
        for side, opponents in ((party, enemy), (enemy, party))
        if not side.can_win
    ]
    if edge := forecast.edge:
        found.append(_balance(edge))
    elif not found:
        found.append(Verdict("An attack that has no exact odds may decide this fight.", "warn"))
    for side in (party, enemy):
        if side.can_win:
            found += _idle(side) + _tiring(side)
    return found


def dodge_advice(forecast: Forecast) -> str:
    """What the opposed dodge would change, where the written one leaves someone unable to hurt.

    Blank if it leaves no one so, or if the table plays the opposed dodge already.
    """
    if forecast.house[DODGE] == "opposed":
        return ""
    opposed = House({rule: forecast.house[rule] for rule in DECLARED} | {DODGE.id: "opposed"})
    chances = []
    for matchup in (*forecast.party.matchups, *forecast.enemy.matchups):
        if "dodge" in matchup.obstacles:
            dodged = [one for one in matchup.options if matchup.obstacle(one) == "dodge"]
            shooters = replace(matchup.attackers, attacks=tuple(one.attack for one in dodged))
            best = match(shooters, matchup.targets, [dodged[0].attack.distance], opposed).best
            chances.append((best.odds.hurts if best else 0, matchup))
    if not chances:
        return ""
    cause = "As the dodge is written, some of these shots can never land."
    chance, matchup = max(chances, key=lambda pair: pair[0])
    if not chance:
        return (
            f"{cause} Even the opposed dodge, a house rule, would not let them hurt: "
            "raise the shooters' Accuracy."
        )
    return (
        f"{cause} With the opposed dodge, a house rule, {percent(chance)} of the shots by "
        f"{matchup.attackers.name} would hurt {matchup.targets.name}."
    )
