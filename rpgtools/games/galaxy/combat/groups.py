"""Like NPCs taking their turns as one, each with its own dice."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from ....core.errors import BadInput, Refused, TooLarge
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Table, Value
from ..maps import Square, cheapest_path, distance
from .attacks import Attack
from .engaging import check_engage, make_attack
from .exchange import Hit
from .fight import Fight
from .likely import as_target, likely_attack, likely_target, opponents
from .moves import move_to, roll_move, squares_in_reach
from .ranges import ExpectedDamage, caught_in_blast, squares_to_attack_from
from .turns import next_turn, whose_turn
from .wording import fate, sentences, who_fell


class _OwnDice(Table):
    """A table that says whose dice each roll is for, as several members roll at one."""

    def __init__(self, table: Table, name: str) -> None:
        super().__init__()
        self._table, self._name = table, name

    def faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        return self._table.faces(count, sides, f"{purpose} ({self._name})")

    def step(self, rule: str, label: str, working: str, value: Value) -> Value:
        return self._table.step(rule, label, working, value)


def _pattern(fight: Fight, key: str) -> tuple[object, ...]:
    """What like NPCs have in common."""
    character = fight.character(key)
    conditions = {condition.name for condition in fight[key].conditions}
    numbers = character.skills, character.level, character.weapons, character.abilities
    return character.in_party, fight[key].team, numbers, conditions


def group_at_turn(fight: Fight) -> list[str]:
    """The NPC whose turn it is, and the like NPCs whose turns follow it in this round.

    They are alike if they have the same side, level, skills, gear and conditions. It is empty on a
    player's turn.
    """
    first = fight.encounter.turn
    standing = fight.having("standing")
    if first not in standing or fight.character(first).in_party:
        return []
    pattern, later = _pattern(fight, first), standing[standing.index(first) :]
    return list(takewhile(lambda key: _pattern(fight, key) == pattern, later))


def best_square(
    fight: Fight, key: str, attack: Attack, target: str, *, house: House = DEFAULTS
) -> Square:
    """The free square in reach from which an attack can expect the most damage.

    Of equals it is the cheapest to get to. If the target cannot be attacked from any, it is as far
    as they can get along the way to it.
    """
    map, start, goal = fight.ground, fight.square(key), fight.square(target)
    assert map
    taken = {fight.square(other) for other in fight.having("standing") if other != key}
    costs = squares_in_reach(fight, key, house=house)
    free = [square for square in costs if square == start or square not in taken]
    try:
        damage = ExpectedDamage(fight.character(key), attack, as_target(fight, target), house)
        worth = damage.by_square(map, goal, free)
    except TooLarge:  # a formula with no exact odds, which distance does not change
        worth = dict.fromkeys(squares_to_attack_from(map, attack, goal, free, house=house), 1)
    if any(worth.values()):
        return min(worth, key=lambda square: (-worth[square], costs[square], square))
    if path := cheapest_path(map, start, goal, house=house):
        return [square for square in path.squares if square in free][-1]
    return min(free, key=lambda square: (distance(square, goal, house=house), costs[square]))


def _move(fight: Fight, key: str, attack: Attack, target: str, house: House, table: Table) -> Fight:
    if not fight[key].move:
        fight = roll_move(fight, key, fight[key].vehicle or "walk", table=table)
    square = best_square(fight, key, attack, target, house=house)
    if square == fight.square(key):
        return fight
    return move_to(fight, key, square, house=house, table=table)


def _why_not(fight: Fight, key: str, attack: Attack, target: str, house: House) -> str:
    """Why an NPC holds its fire, or a blank."""
    if attack.harmless:
        return f"{attack.name} deals no damage"
    try:
        check_engage(fight, key, attack, [target], house=house)
    except Refused as refusal:
        return str(refusal).rstrip(".")
    if fight.map and attack.kind == "explosive":
        caught = caught_in_blast(fight, attack, fight.square(target), house=house)
        if any(fight[other].team == fight[key].team for other in caught):
            return "the blast would catch its own side"
    return ""


@dataclass(frozen=True)
class _Orders:
    """What the GM asks of a group. Whatever is blank, each member decides."""

    attack: Attack | None
    target: str
    move: bool


def _act(fight: Fight, key: str, orders: _Orders, house: House, table: Table) -> Fight:
    """One member's move and attack. The headline is what came of it."""
    name, target = fight.name(key), orders.target
    if target not in opponents(fight, key):
        target = likely_target(fight, key, house=house)
    if not target or fight[key].attacked:
        return fight.after(f"{name} waits")
    attack = orders.attack or likely_attack(fight, key, target, house=house)
    if orders.move and fight.map and not fight[key].in_cover:
        fight = _move(fight, key, attack, target, house, table)
    if reason := _why_not(fight, key, attack, target, house):
        table.step("", name, reason, "no attack")
        return fight.after(f"{name} cannot attack: {reason}")
    fight = make_attack(fight, key, attack, [target], house=house, table=table)
    table.step("", name, f"attacks {fight.name(target)}", fight.headline.lower())
    return replace(fight, summary=f"{name} attacks {fight.name(target)}")


def _tally(hits: Sequence[Hit]) -> list[str]:
    """What came of several attacks, a sentence for each who was attacked."""
    fates: dict[str, list[str]] = defaultdict(list)
    for hit in hits:
        fates[hit.target.name].append(fate(hit))
    return [f"{name}: {', '.join(outcomes)}" for name, outcomes in fates.items()]


def take_group_turn(
    fight: Fight,
    *,
    attack: Attack | None = None,
    target: str = "",
    move: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """Play the turns of the `group_at_turn`, one after another, and pass to whoever is next.

    Each makes the `attack`, or else its usual one, on the `target` while that stands, or else on
    its likeliest. On a map it first rolls to `move` and goes to its `best_square`, unless it is in
    cover.

    Raises:
        BadInput: The turn is not an NPC's, or the target is none of its opponents.
    """
    group = group_at_turn(fight)
    if not group:
        raise BadInput("It is not an NPC's turn.")
    if target and target not in opponents(fight, group[0]):
        raise BadInput(f"{fight.name(target)} is not standing against them.")
    after, orders = fight, _Orders(attack, target, move)
    turns: list[Fight] = []
    for key in group:
        if after.encounter.turn != key:  # someone who has just come round acts first
            break
        after = _act(after, key, orders, house, _OwnDice(table, after.name(key)))
        turns.append(after)
        if after.having("standing", "knocked out"):
            after = next_turn(after, house=house, table=table)
    return after.after(*_report(fight, turns, after))


def _report(before: Fight, turns: Sequence[Fight], after: Fight) -> tuple[str, str]:
    """A group turn's summary and headline, from the fight as each member left it."""
    exchanges = [turn.exchange for turn in turns if turn.exchange]
    hits = [hit for exchange in exchanges for hit in exchange.hits]
    if len(turns) == 1:
        news = [turns[0].summary]
        headline = turns[0].headline
    else:
        first = before.name(before.encounter.turn)
        news = [f"{first} and {len(turns) - 1} more act", *_tally(hits)]
        if held := len(turns) - len(exchanges):
            news.append(f"{held} cannot attack")
        damage = sum(hit.damage for hit in hits)
        headline = f"{show(damage)} damage in all"
    summary = sentences(*news, who_fell(before, after), whose_turn(after))
    return summary, headline if exchanges else "No attack"
