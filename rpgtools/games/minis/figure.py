"""A figure, and the stat card that shows it."""

from dataclasses import KW_ONLY, dataclass, fields, replace
from typing import Literal, TypeVar

from markupsafe import Markup

from ...core.document import Document
from ...core.markup import framed, tag
from ...core.numbers import show, signed

Stat = Literal["hit_points", "defense", "attack", "damage"]
"""A number that can be bought up."""

STATS: dict[Stat, str] = {
    "hit_points": "Hit Points",
    "defense": "Defense",
    "attack": "Attack",
    "damage": "Damage",
}
STEP: dict[Stat, int] = {"hit_points": 10, "defense": 1, "attack": 1, "damage": 10}


@dataclass(frozen=True)
class Figure(Document, kind="minis.figure"):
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
        unique = f"Unique ({self.counts_as})" if self.counts_as else "Unique"
        held = (
            (unique, self.unique),
            ("Droid", self.droid),
            ("Mounted Weapon", self.mounted_weapon),
        )
        return tuple(trait for trait, has in held if has)

    @property
    def card(self) -> "Figure":
        """The figure as it takes the field: a plain `Figure`, with the same id."""
        return Figure(
            **{
                field.name: getattr(self, field.name)
                for field in fields(Figure)
                if field.name != "revision"
            }
        )

    def __str__(self) -> str:
        return f"{self.name} (cost {show(self.cost)}): {summary(self)}"

    def _repr_html_(self) -> str:
        return framed(stat_card(self.card))


F = TypeVar("F", bound=Figure)


def stepped(figure: F, stat: Stat) -> F:
    """The figure with one number a step higher."""
    return replace(figure, **{stat: getattr(figure, stat) + STEP[stat]})


def step_name(stat: Stat) -> str:
    """`+10 Hit Points`."""
    return f"+{STEP[stat]} {STATS[stat]}"


def stat_text(figure: Figure, stat: Stat) -> str:
    """A number as a card prints it. Attack has its sign."""
    return (signed if stat == "attack" else show)(getattr(figure, stat))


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


def stat_card(figure: Figure, *, note: str = "", copies: int = 1) -> Markup:
    """A card to lay beside the miniature."""
    sections = {
        "Special abilities": listed(*figure.traits, figure.abilities),
        "Force powers": listed(force_points(figure), figure.force_powers),
        "Commander Effect": figure.commander_effect,
    }
    name = tag(
        "div",
        tag("b", figure.name, f" × {copies}" if copies > 1 else None),
        " ",
        tag("small", figure.faction),
    )
    numbers = [
        tag("div", tag("small", label), " ", tag("b", stat_text(figure, stat)), " ")
        for stat, label in STATS.items()
    ]
    return tag(
        "div.stat-card",
        tag(
            "div.stat-card-head",
            name,
            " ",
            tag("div.stat-card-cost", tag("small", "Cost"), " ", tag("b", figure.cost)),
        ),
        tag("div.stat-card-numbers", numbers),
        [tag("p", tag("small", title), " ", text) for title, text in sections.items() if text],
        note and tag("p.stat-card-note", note),
    )
