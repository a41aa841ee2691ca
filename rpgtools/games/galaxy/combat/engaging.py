"""Attacks within a fight, and what each combatant remembers of the last one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ....core.table import QUIET, Table
from ..character import Ability
from .attacks import Attack, Defense, Target, check_attack, usual_attack, usual_defense
from .encounter import Fight
from .exchange import Exchange, resolve
from .odds import cost_odds
from .stamina import check_stamina, with_stamina
from .turns import hurt, next_turn, set_timer

_UNABLE = {"knocked out": "is knocked out", "down": "is down", "safe": "has left the fight"}


def check_able(fight: Fight, key: str) -> None:
    """Refuse any act by someone who is not standing."""
    if fight[key].status != "standing":
        raise Refused(f"{fight.name(key)} {_UNABLE[fight[key].status]}.", "galaxy.defeat")


def likely_targets(fight: Fight, key: str) -> tuple[str, ...]:
    """Those of a combatant's last targets who still stand, or else the first opponent who can be hit."""
    standing = [other for other in fight.having("standing") if other != key]
    opponents = sorted(
        (o for o in standing if fight[o].team != fight[key].team), key=lambda o: fight[o].in_cover
    )
    return tuple(target for target in fight[key].last_targets if target in standing) or tuple(
        opponents[:1]
    )


def likely_attack(fight: Fight, key: str, target: str = "") -> Attack:
    """A combatant's last attack, or a guess from their sheet, at the distance last known to this target."""
    attack = fight[key].last_attack or usual_attack(fight.character(key))
    last = next(
        reversed(fight[key].distances.values()), usual_attack(fight.character(key)).distance
    )
    return replace(
        attack, distance=fight[key].distances.get(target, last), from_cover=fight[key].in_cover
    )


def likely_defense(fight: Fight, key: str) -> Defense:
    """How a combatant last defended, or a guess from their sheet."""
    return fight[key].defense or usual_defense(fight.character(key))


def as_target(fight: Fight, key: str, defense: Defense | None = None) -> Target:
    """A combatant with as much of their defense as they can make: none if out, and no block while carrying."""
    wished = defense or likely_defense(fight, key)
    if fight[key].status != "standing":
        wished = Defense()
    return Target(
        fight.character(key), replace(wished, guard="none") if fight[key].carrying else wished
    )


def _check_targets(fight: Fight, key: str, targets: Sequence[str]) -> None:
    if not targets:
        raise BadInput("Choose a target.")
    if key in targets or len(set(targets)) < len(targets):
        raise BadInput("Each target must be someone else, and named once.")
    for target in targets:
        if fight[target].status in ("down", "safe"):
            check_able(fight, target)
        if fight[target].in_cover:
            raise Refused(
                f"{fight.name(target)} is in cover, and cannot be hit until they attack.",
                "galaxy.cover",
            )


def check_engage(fight: Fight, key: str, attack: Attack, targets: Sequence[str]) -> None:
    """Refuse an attack that the state of the fight does not allow."""
    check_able(fight, key)
    check_attack(attack, len(targets))
    if not attack.harmless:
        if load := fight[key].carrying:
            raise Refused(
                f"{fight.name(key)} is carrying {fight.name(load)}, and cannot fight.",
                "galaxy.carrying",
            )
        _check_targets(fight, key, targets)
    for part in attack.parts:
        ability = isinstance(part, Ability)
        if timer := fight[key].timer("refresh" if ability else "reload", part.name):
            message = f"{part.name} needs {counted(timer.turns, 'more turn')} to {timer.kind}."
            raise Refused(message, "galaxy.stamina" if ability else "galaxy.blaster-damage")
    attacker = fight.character(key)
    check_stamina(attacker, int(cost_odds(attacker, attack, targets=len(targets)).lowest))


def _pay(fight: Fight, key: str, attack: Attack, exchange: Exchange) -> Fight:
    before = exchange.attacker
    after = with_stamina(before, before.stamina - exchange.stamina)
    fight = fight.changed(key, after)
    for part in attack.parts:
        if isinstance(part, Ability):
            if part.refresh > 0:
                fight = set_timer(
                    fight, key, "refresh", part.name, part.refresh, before.stamina - after.stamina
                )
        elif part.reload > 0:
            fight = set_timer(fight, key, "reload", part.name, part.reload)
    return fight


def _count_turn(fight: Fight, key: str, opponent: str) -> Fight:
    one = fight[key]
    if opponent in one.engaged:
        return fight
    turns = {**one.turns_against, opponent: one.turns_against.get(opponent, 0) + 1}
    return fight.changed(key, turns_against=turns, engaged=(*one.engaged, opponent))


def _note_distance(fight: Fight, key: str, other: str, distance: int) -> Fight:
    earlier = {target: far for target, far in fight[key].distances.items() if target != other}
    return fight.changed(key, distances={**earlier, other: distance})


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
    """Make an attack, or use an ability, and apply all that comes of it.

    Whatever is not given (the attack, the targets, a target's defense) is as it was last time.

    >>> from rpgtools.games.galaxy import Character
    >>> from rpgtools.games.galaxy.combat import add_npcs, quick_npc, start_fight
    >>> fight = add_npcs(start_fight("Ambush", [Character("Ila", {"Strength": 6})]), quick_npc("Trooper"))
    >>> fight, exchange = engage(fight, "Ila", Attack(form="Shii-Cho"), ["Trooper"], table=Table([10]))
    >>> exchange.damage, fight.pools("Trooper").health
    (70, 30)
    >>> engage(fight, "Ila", table=Table([1]))[0]["Trooper"].status
    'down'
    """
    if not fight.encounter.round:
        fight = next_turn(fight, house=house, table=table)
    chosen = (
        likely_targets(fight, key)
        if targets is None
        else (targets,)
        if isinstance(targets, str)
        else targets
    )
    attack = attack or likely_attack(fight, key, next(iter(chosen), ""))
    attack = replace(attack, from_cover=fight[key].in_cover)
    chosen = (
        () if attack.harmless else chosen[:1] if targets is None and not attack.spreads else chosen
    )
    check_engage(fight, key, attack, chosen)
    for target in chosen:
        fight = fight.changed(target, defense=(defenses or {}).get(target, fight[target].defense))
    met = [as_target(fight, target) for target in chosen]
    exchange = resolve(fight.character(key), attack, *met, house=house, table=table)
    fight = _pay(fight, key, attack, exchange)
    if attack.harmless:
        return fight, exchange
    fight = fight.changed(key, last_attack=attack, last_targets=tuple(chosen))
    fight = fight.changed(key, attacked=True, in_cover=False, hidden=False)
    for target, hit in zip(chosen, exchange.hits, strict=True):
        fight = _count_turn(fight.changed(target, hit.target), key, target)
        if attack.kind == "blaster":
            fight = _note_distance(
                _note_distance(fight, key, target, attack.distance), target, key, attack.distance
            )
        if hit.damage:
            fight = hurt(fight, target, hit.damage, table=table)
        if hit.deflected:
            fight = hurt(_count_turn(fight, target, key), key, hit.deflected, table=table)
    return fight, exchange
