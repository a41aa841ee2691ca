"""Main characters: experience, improvement and learned abilities."""

import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from typing import Literal

from ...core.errors import BadInput, Refused
from ...core.house import DEFAULTS, House, HouseRule
from ...core.numbers import show
from ...core.table import QUIET, Table
from ...reading.text import folded
from .chart import chart_row, check_damage_cap, price
from .figure import Figure, Stat, listed, stepped

MOST_MAIN = 2

ABILITIES_RAISE_COST = HouseRule(
    "minis.abilities-raise-cost",
    "minis.learned-abilities",
    "Does XP spent on a learned ability raise the figure's cost?",
    {"no": "No, only steps from the chart do", "yes": "Yes, by 1 for each XP"},
    "The original raises the cost for XP that goes into the four numbers, and is silent about "
    "abilities. The default adds nothing to what it says.",
)

Slot = Literal["minor", "major", "commander"]
"""Which thing to learn: the 2 XP ability, the 3 XP ability or the Commander Effect."""

SLOTS: dict[Slot, str] = {
    "minor": "2 XP ability",
    "major": "3 XP ability",
    "commander": "Commander Effect",
}
SLOT_PRICES: dict[Slot, tuple[int, ...]] = {"minor": (2,), "major": (3,), "commander": (3, 4, 5)}

_FORCE_POINTS = re.compile(r"(\+? ?\d+ ?)?force( points?)?( ?\+? ?\d+)?", re.IGNORECASE)
_FORCE_POWER = re.compile(r"(force|lightsab(er|re)s?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Lesson:
    """An ability or Commander Effect that the players have agreed on.

    `force` marks a Force power or a lightsaber.
    """

    name: str
    price: int
    force: bool = False
    learned: bool = False


@dataclass(frozen=True)
class MainCharacter(Figure, kind="minis.main-character", character=True):
    """A figure that a player carries from one skirmish to the next, with its improvements.

    Attributes:
        origin: The name of the figure that it started as.
        xp: What it has left to spend.
    """

    _: KW_ONLY
    player: str = ""
    origin: str = ""
    xp: int = 0
    skirmishes: int = 0
    wins: int = 0
    lessons: dict[Slot, Lesson] = field(default_factory=dict)

    @property
    def card(self) -> Figure:
        """The character as it takes the field: a plain `Figure`, with what it has learned."""
        abilities, powers, effects = [self.abilities], [self.force_powers], [self.commander_effect]
        for slot, lesson in self.lessons.items():
            if not lesson.learned:
                continue
            if slot == "commander":
                effects.append(lesson.name)
            elif lesson.force:
                powers.append(lesson.name)
            else:
                abilities.append(lesson.name)
        return replace(
            super().card,
            abilities=listed(*abilities),
            force_powers=listed(*powers),
            commander_effect=" · ".join(filter(None, effects)),
        )


def check_room(player: str, others: Iterable[MainCharacter]) -> None:
    """Refuse one more main character for a player who has enough."""
    theirs = [other.name for other in others if folded(other.player) == folded(player)]
    if len(theirs) >= MOST_MAIN:
        who = player or "This player"
        raise Refused(
            f"{who} already has two main characters: {' and '.join(theirs)}.",
            "minis.main-characters",
        )


def make_main(
    figure: Figure,
    player: str,
    *,
    name: str = "",
    others: Iterable[MainCharacter] = (),
    table: Table = QUIET,
) -> MainCharacter:
    """A new main character, which is Unique and can have a `name` of its own.

    `others` are the existing ones. A player can have two.
    """
    check_room(player, others)
    card = figure.card
    table.step(
        "minis.main-characters",
        name or card.name,
        "",
        "already Unique" if card.unique else "becomes Unique",
    )
    printed = {part.name: getattr(card, part.name) for part in fields(Figure) if part.compare}
    return replace(
        MainCharacter(**printed),
        name=name or card.name,
        unique=True,
        player=player,
        origin=card.name,
    )


def experience(*, won: bool, survived: bool) -> int:
    """The XP for one skirmish. A draw is not a win.

    >>> experience(won=True, survived=True), experience(won=False, survived=True)
    (2, 1)
    """
    return int(won) + int(survived)


def record_skirmish(
    character: MainCharacter, *, won: bool, survived: bool, table: Table = QUIET
) -> MainCharacter:
    """The character after a skirmish that its player `won` or did not."""
    earned = experience(won=won, survived=survived)
    result = "won" if won else "did not win"
    fate = "survived" if survived else "fell"
    table.step("minis.experience", character.name, f"{result}, {fate}", f"{earned} XP")
    return replace(
        character,
        xp=character.xp + earned,
        skirmishes=character.skirmishes + 1,
        wins=character.wins + 1 if won else character.wins,
    )


def _pay(
    character: MainCharacter, xp: int, rule: str, raises_cost: bool, table: Table
) -> MainCharacter:
    if xp > character.xp:
        raise Refused(f"Needs {show(xp)} XP, and has {show(character.xp)}.", rule)
    left = table.step(rule, "XP left", f"{show(character.xp)} − {show(xp)}", character.xp - xp)
    if not raises_cost:
        return replace(character, xp=left)
    cost = table.step(
        rule, "New cost", f"{show(character.cost)} + {show(xp)} XP", character.cost + xp
    )
    if chart_row(cost) != chart_row(character.cost):
        table.step("minis.chart", "A dearer row from now on", "", chart_row(cost).label)
    return replace(character, xp=left, cost=cost)


def improve(character: MainCharacter, stat: Stat, *, table: Table = QUIET) -> MainCharacter:
    """Spend XP on one step, for good. The character's cost rises by as much.

    >>> scout = MainCharacter("Scout", 10, 20, 14, 5, 10, xp=3)
    >>> scout = improve(scout, "attack")
    >>> scout.attack, scout.cost, scout.xp, price(scout, "attack")
    (6, 11, 2, 2)
    """
    xp = price(character, stat, table=table)
    check_damage_cap(character, stat)
    return stepped(_pay(character, xp, "minis.improvement", True, table), stat)


def sounds_like_force(name: str) -> bool:
    """Whether an ability's name suggests a Force power or a lightsaber."""
    return bool(_FORCE_POWER.match(name.strip()))


def _check_force(character: MainCharacter, lesson: Lesson) -> None:
    if _FORCE_POINTS.fullmatch(lesson.name.strip()):
        raise Refused("Force points cannot be bought.", "minis.force")
    if lesson.force and character.force < 1:
        raise Refused(
            "Only a figure printed with a Force point can learn a Force power or a lightsaber.",
            "minis.force",
        )


def agree(
    character: MainCharacter,
    slot: Slot,
    name: str,
    *,
    xp: int | None = None,
    force: bool | None = None,
) -> MainCharacter:
    """Note what the players have agreed that a character may learn. Nothing is paid yet.

    `xp` is the price of a Commander Effect, 3 unless given. `force` says whether an ability is a
    Force power or a lightsaber; left out, it is one if its name begins with either word. What is
    already learned stays learned.
    """
    if slot not in SLOTS:
        raise BadInput(f"What can be learned is {', '.join(SLOTS)}, not “{slot}”.")
    prices = SLOT_PRICES[slot]
    if xp is not None and xp not in prices:
        allowed = f"{prices[0]} to {prices[-1]}" if len(prices) > 1 else prices[0]
        raise Refused(f"The {SLOTS[slot]} costs {allowed} XP.", "minis.learned-abilities")
    if force is None:
        force = slot != "commander" and sounds_like_force(name)
    old = character.lessons.get(slot)
    lesson = Lesson(name, xp or prices[0], force)
    if old and old.learned:
        lesson = replace(old, name=name, force=force)
    _check_force(character, lesson)
    return replace(character, lessons={**character.lessons, slot: lesson})


def learn(
    character: MainCharacter, slot: Slot, *, house: House = DEFAULTS, table: Table = QUIET
) -> MainCharacter:
    """Spend XP on something agreed. The Commander Effect comes only after both abilities.

    >>> scout = agree(MainCharacter("Scout", 10, 20, 14, 5, 10, xp=3), "minor", "Keen Eye")
    >>> learn(scout, "minor").card.abilities
    'Keen Eye'
    """
    rule = "minis.learned-abilities"
    lesson = character.lessons.get(slot)
    if not lesson:
        raise Refused("The players have not agreed on this one yet.", rule)
    if lesson.learned:
        raise Refused("This is already learned.", rule)
    learned = {known for known, one in character.lessons.items() if one.learned}
    if slot == "commander" and not {"minor", "major"} <= learned:
        raise Refused("Both abilities must be learned first.", rule)
    _check_force(character, lesson)
    table.step(rule, lesson.name, "as agreed", f"{show(lesson.price)} XP")
    paid = _pay(character, lesson.price, rule, house[ABILITIES_RAISE_COST] == "yes", table)
    return replace(paid, lessons={**character.lessons, slot: replace(lesson, learned=True)})
