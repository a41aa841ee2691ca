"""Attacks within a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ....core.table import QUIET, Table
from ..character import Ability
from ..maps import Square
from .attacks import Attack, Defense, check_attack
from .exchange import Exchange, Hit, resolve
from .fight import Fight
from .fog import given_away
from .harm import hurt, set_timer
from .likely import as_target, likely_attack, likely_target
from .odds import cost_odds
from .overruling import unless_overruled
from .ranges import apart, caught_in_blast, check_reach
from .stamina import check_stamina, with_stamina
from .turns import next_turn
from .wording import attack_headline, attack_summary, sentences, who_fell


def _check_targets(fight: Fight, key: str, targets: Sequence[str]) -> None:
    if not targets:
        raise BadInput("Choose a target.")
    if key in targets or len(set(targets)) < len(targets):
        raise BadInput("Each target must be someone else, and named once.")
    for target in targets:
        if fight[target].status in ("down", "safe"):
            fight.check_able(target)


def _check_ready(fight: Fight, key: str, attack: Attack) -> None:
    for part in attack.parts:
        if isinstance(part, Ability):
            timer, rule = fight[key].timer("refresh", part.name), "galaxy.stamina"
        else:
            timer, rule = fight[key].timer("reload", part.name), "galaxy.blaster-damage"
        if timer:
            wait = counted(timer.turns, "more turn")
            raise Refused(f"{part.name} needs {wait} to {timer.kind}.", rule)


def _check_allowed(
    fight: Fight, key: str, attack: Attack, targets: Sequence[str], at: Square | None, house: House
) -> None:
    """The refusals that the GM may overrule."""
    if not attack.harmless and (load := fight[key].carrying):
        message = f"{fight.name(key)} is carrying {fight.name(load)}, and cannot fight."
        raise Refused(message, "galaxy.carrying")
    if at:
        check_reach(fight, key, attack, at, "that square", house=house)
    for target in targets:
        name = fight.name(target)
        if fight[target].in_cover:
            message = f"{name} is in cover, and cannot be hit until they attack."
            raise Refused(message, "galaxy.cover")
        if fight.map and not at:
            check_reach(fight, key, attack, fight.square(target), name, house=house)
    _check_ready(fight, key, attack)
    attacker = fight.character(key)
    check_stamina(attacker, int(cost_odds(attacker, attack, targets=len(targets)).lowest))


def check_engage(
    fight: Fight,
    key: str,
    attack: Attack,
    targets: Sequence[str],
    *,
    at: Square | None = None,
    overruled: bool = False,
    house: House = DEFAULTS,
) -> str:
    """Refuse an attack that the state of the fight does not allow, and say what was `overruled`.

    For an explosive aimed `at` a square, the targets are those `caught_in_blast`.
    """
    fight.check_able(key)
    check_attack(attack, len(targets))
    if at and not targets:
        raise BadInput("That blast would hit no one.")
    if not at and not attack.harmless:
        _check_targets(fight, key, targets)
    return unless_overruled(
        lambda: _check_allowed(fight, key, attack, targets, at, house), overruled
    )


def _pay(fight: Fight, key: str, attack: Attack, exchange: Exchange) -> Fight:
    before = exchange.attacker
    after = with_stamina(before, before.stamina - exchange.stamina)
    paid = before.stamina - after.stamina
    fight = fight.changed(key, after)
    for part in attack.parts:
        if isinstance(part, Ability):
            if part.refresh > 0:
                fight = set_timer(fight, key, "refresh", part.name, part.refresh, paid)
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
    """Remember a distance, last among those known."""
    earlier = {target: far for target, far in fight[key].distances.items() if target != other}
    return fight.changed(key, distances={**earlier, other: distance})


def _land(fight: Fight, key: str, target: str, attack: Attack, hit: Hit, table: Table) -> Fight:
    """Apply what came of an attack for one target."""
    if target != key:  # a thrower who is caught in the blast has just paid stamina
        fight = _count_turn(fight.changed(target, hit.target), key, target)
    if attack.kind == "blaster" and not fight.map:
        fight = _note_distance(fight, key, target, attack.distance)
        fight = _note_distance(fight, target, key, attack.distance)
    if hit.damage:
        fight = hurt(fight, target, hit.damage, table=table)
    return fight


def make_attack(
    fight: Fight,
    key: str,
    attack: Attack | None = None,
    targets: Sequence[str] | None = None,
    *,
    at: Square | None = None,
    defenses: Mapping[str, Defense] | None = None,
    overruled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """Make an attack, or use an ability, and apply all that comes of it.

    Whatever is not given (the attack, the target, a target's defense) is as it was last time,
    less any modifiers and further targets. The new fight's `exchange` has the numbers.

    On a map the distance is measured. An explosive there is aimed `at` a square, or else at the
    first target's, and hits whoever is caught. With `overruled`, the GM allows an attack that
    range, a wall, cover, a load, a timer or stamina would stop.

    Raises:
        Refused: The attacker cannot act, pay or use that weapon yet, or a target cannot be hit.

    >>> from rpgtools.games.galaxy import Character
    >>> from rpgtools.games.galaxy.combat import add_npcs, quick_npc, start_fight
    >>> fight = start_fight("Ambush", [Character("Ila", {"Strength": 6})])
    >>> fight = add_npcs(fight, quick_npc("Trooper"))
    >>> fight = make_attack(fight, "Ila", Attack(form="Shii-Cho"), ["Trooper"], table=Table([10]))
    >>> fight.headline, fight.pools("Trooper").health
    ('70 damage', 30)
    >>> make_attack(fight, "Ila", table=Table([1])).summary
    'Ila attacks Trooper (Lightsaber, Shii-Cho). Trooper is defeated'
    """
    if not fight.encounter.round:
        fight = next_turn(fight, house=house, table=table)
    if targets is None:
        targets = likely_target(fight, key, house=house) or ()
    if isinstance(targets, str):
        targets = [targets]
    first = next(iter(targets), "")
    attack = attack or likely_attack(fight, key, first, house=house)
    attack = replace(attack, from_cover=fight[key].in_cover)
    if fight.map and first:
        attack = replace(attack, distance=apart(fight, key, first, house=house))
        if attack.kind == "explosive":
            at = at or fight.square(first)
    if at:
        targets = caught_in_blast(fight, attack, at, house=house)
    elif attack.harmless:
        targets = []
    ruling = check_engage(fight, key, attack, targets, at=at, overruled=overruled, house=house)

    after = fight
    for target in targets:
        if defenses and target in defenses:
            after = after.changed(target, defense=defenses[target])
    met = [as_target(after, target) for target in targets]
    exchange = resolve(after.character(key), attack, *met, house=house, table=table)
    after = _pay(after, key, attack, exchange)
    if not attack.harmless:
        remembered = replace(attack, modifiers=(), enemies=1)
        others = [target for target in targets if target != key]
        after = after.changed(key, last_attack=remembered, last_targets=tuple(others[:1]))
        after = after.changed(key, attacked=True, in_cover=False, hidden=False)
        after = given_away(after, key)
    for target, hit in zip(targets, exchange.hits, strict=True):
        after = _land(after, key, target, attack, hit, table)
        if hit.deflected:
            after = hurt(_count_turn(after, target, key), key, hit.deflected, table=table)
    summary = sentences(attack_summary(attack, exchange), who_fell(fight, after), ruling)
    return after.after(summary, attack_headline(attack, exchange), exchange)
