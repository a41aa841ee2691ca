"""A figure and its numbers."""

from dataclasses import KW_ONLY, dataclass, fields, replace
from typing import Literal, TypeVar

from ...core.document import Document
from ...core.numbers import show, signed
from ...core.shown import Shown

Stat = Literal["hit_points", "defense", "attack", "damage"]
"""A number that can be bought up."""

STATS: dict[Stat, str] = {
    "hit_points": "Hit Points",
    "defense": "Defense",
    "attack": "Attack",
    "damage": "Damage",
}
STEP: dict[Stat, int] = {"hit_points": 10, "defense": 1, "attack": 1, "damage": 10}
NUMBERS = {"cost": "Cost"} | {str(stat): label for stat, label in STATS.items()}
TRAITS = {"unique": "Unique", "droid": "Droid", "mounted_weapon": "Mounted Weapon"}

MOST_NUMBER = 9_999
MOST_NAME = 200
MOST_TEXT = 2_000


@dataclass(frozen=True)
class Figure(Shown, Document, kind="minis.figure"):
    """A figure's stat card.

    Attributes:
        force: Its Force points.
        counts_as: Whom a Unique figure stands for, where its card says `Unique (Someone)`.
        abilities: Its special abilities as text, apart from Unique, Droid and Mounted Weapon.

    >>> print(Figure("Dune Trooper", cost=7, hit_points=10, defense=15, attack=4, damage=10))
    Dune Trooper (cost 7): Hit Points 10, Defense 15, Attack +4, Damage 10
    """

    name: str
    cost: int
    hit_points: int
    defense: int
    attack: int
    damage: int
    _: KW_ONLY
    force: int = 0
    unique: bool = False
    droid: bool = False
    mounted_weapon: bool = False
    counts_as: str = ""
    abilities: str = ""
    force_powers: str = ""
    commander_effect: str = ""
    faction: str = ""

    @property
    def traits(self) -> tuple[str, ...]:
        """Which of Unique, Droid and Mounted Weapon it has, as its card says them."""
        words = dict(TRAITS)
        if self.counts_as:
            words["unique"] = f"Unique ({self.counts_as})"
        return tuple(word for trait, word in words.items() if getattr(self, trait))

    @property
    def card(self) -> "Figure":
        """The figure as it takes the field: a plain `Figure`, with the same id."""
        names = (field.name for field in fields(Figure) if field.name != "revision")
        return Figure(**{name: getattr(self, name) for name in names})

    def __str__(self) -> str:
        return f"{self.name} (cost {show(self.cost)}): {summary(self)}"


F = TypeVar("F", bound=Figure)


def stepped(figure: F, stat: Stat) -> F:
    """The figure with one number a step higher."""
    return replace(figure, **{stat: getattr(figure, stat) + STEP[stat]})


def step_name(stat: Stat) -> str:
    """`+10 Hit Points`."""
    return f"+{STEP[stat]} {STATS[stat]}"


def stat_text(figure: Figure, stat: Stat) -> str:
    """A number as a card prints it. Attack has its sign."""
    return signed(figure.attack) if stat == "attack" else show(getattr(figure, stat))


def force_points(figure: Figure) -> str:
    """`Force 3`, or nothing."""
    return f"Force {figure.force}" if figure.force else ""


def listed(*parts: str) -> str:
    """The parts that say something, with commas between."""
    return ", ".join(filter(None, parts))


def summary(figure: Figure) -> str:
    """The numbers and traits on one line."""
    numbers = (f"{name} {stat_text(figure, stat)}" for stat, name in STATS.items())
    return listed(*numbers, *figure.traits, force_points(figure))
