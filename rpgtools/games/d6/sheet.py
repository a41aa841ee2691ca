"""A character sheet: a tree of things with die codes, and the record of its upgrade session."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Literal

from ...core.document import Document
from ...core.numbers import show
from ...core.shown import Shown
from .code import Code

Kind = Literal["attribute", "skill", "specialization", "advanced", "force-attribute", "power"]
Vital = Literal["health", "initiative"]
Outcome = Literal["raised", "failed", "added"]
Rank = Literal["Initiate", "Padawan", "Knight", "Master"]

Path = tuple[str, ...]
"""The names from an attribute down to an item: `("Dexterity", "Blaster", "Heavy Pistol")`."""

ATTRIBUTES = ("Dexterity", "Knowledge", "Mechanical", "Perception", "Strength", "Technical")
FORCE_ATTRIBUTES = ("Control", "Sense", "Alter")
KIND_NAMES: dict[Kind, str] = {
    "skill": "skill",
    "specialization": "specialization",
    "attribute": "attribute",
    "advanced": "advanced skill",
    "force-attribute": "Force attribute",
    "power": "Force power",
}


def kind_title(kind: Kind) -> str:
    """A kind's name, with a capital."""
    name = KIND_NAMES[kind]
    return name[0].upper() + name[1:]


@dataclass(frozen=True)
class Item:
    """Something with a die code, and the items under it.

    Two skills can each have a specialization of the same name, so an item is known by its path: the
    names from its attribute down. An advanced skill can have the GM's own `price`, and can add to
    the `health_cap` and to the `initiative` shown.
    """

    name: str
    kind: Kind
    code: Code
    children: tuple["Item", ...] = ()
    price: Fraction | None = None
    health_cap: int = 0
    initiative: int = 0

    def walk(self, above: Path = ()) -> Iterator[tuple[Path, "Item"]]:
        """This item and all beneath it, each with its path. `above` is its parent's path."""
        path = (*above, self.name)
        yield path, self
        for child in self.children:
            yield from child.walk(path)


@dataclass(frozen=True)
class Bonus:
    """The pips that a trait adds to one item, or takes from it."""

    path: Path
    pips: int


@dataclass(frozen=True)
class Trait:
    """A trait. Its modifiers count toward an upgrade only if it says so: `in_price`, `in_roll`."""

    name: str
    bonuses: tuple[Bonus, ...] = ()
    _: KW_ONLY
    in_price: bool = False
    in_roll: bool = False
    health_cap: int = 0
    initiative: int = 0


@dataclass(frozen=True)
class Attempt(Shown):
    """A line of a session's log. As text, it is a sentence to post.

    Attributes:
        path: The item; for the two vitals, `("Health",)` or `("Initiative",)`.
        outcome: "added" is an advanced skill or power bought at the GM's price, which is no attempt
            at a roll.
        before: The code or score beforehand, as text.
        after: The code or score that was gained, or tried for.
        cp: What is left afterward.
        player: The player's total, unless there was no roll.
        gm: The GM's total, unless there was no opposed roll.
        lifted: What rose with the item.
    """

    path: Path
    kind: Kind | Vital
    outcome: Outcome
    before: str
    after: str
    price: Fraction
    refund: Fraction
    cp: Fraction
    player: int | None = None
    gm: int | None = None
    lifted: tuple[Path, ...] = ()

    @property
    def name(self) -> str:
        """The item's own name."""
        return self.path[-1] if self.path else ""

    @property
    def spent(self) -> Fraction:
        """The price, less what came back."""
        return self.price - self.refund

    @property
    def story(self) -> str:
        """What happened, with the totals and without the CP."""
        if self.outcome == "added":
            return f"{self.name} is added at {self.after}"
        change = f"stays at {self.before}"
        if self.outcome == "raised":
            change = f"rises from {self.before} to {self.after}"
        if self.player is None:
            totals = "no roll"
        elif self.gm is None:
            totals = f"rolled {self.player}"
        else:
            totals = f"rolled {self.player} against the GM's {self.gm}"
        return f"{self.name} {change} ({totals})"

    def __str__(self) -> str:
        back = f", {show(self.refund)} back" if self.refund else ""
        return f"{self.story}: {show(self.price)} CP paid{back}, {show(self.cp)} left."


@dataclass(frozen=True)
class Session:
    """One sheet's upgrade session.

    Attributes:
        risen: All that has gained a pip.
        closing_cp: The CP after the round-up. None until the session is closed.
        gm: Who presided, set at the close.
        final_cp: The CP just before the round-up, set at the close. Older saves lack it.
    """

    opening_cp: Fraction
    log: tuple[Attempt, ...] = ()
    risen: tuple[Path, ...] = ()
    closing_cp: Fraction | None = None
    gm: str = ""
    _: KW_ONLY
    final_cp: Fraction | None = None

    @property
    def spent(self) -> Fraction:
        """The CP spent, after refunds."""
        return sum((line.spent for line in self.log), Fraction(0))


@dataclass(frozen=True)
class Species(Document, kind="d6.species"):
    """A species' maximum for each attribute."""

    name: str
    maximums: dict[str, Code] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet(Document, Shown, kind="d6.sheet", character=True):
    """A character.

    Attributes:
        items: The attributes and Force attributes, with everything else beneath them.
        species: The species' name.
        maximums: The species' maximum for each attribute. One that is left out is a human's 4D.
        initiative: The score before any modifiers.
        notes: Lines that no rule uses.
        health_attribute: What is rolled for Health, in games that have no Strength.
        initiative_attribute: What is rolled for Initiative, in games that have no Perception.
        session: The open session. The first attempt opens one.
        last_session: The latest closed session.
        own_maximums: The attributes whose maximum the GM has set for this character alone.
        notes_shared: The character's player sees the notes from their seat.
    """

    name: str
    items: tuple[Item, ...] = ()
    cp: Fraction = Fraction(0)
    _: KW_ONLY
    species: str = ""
    maximums: dict[str, Code] = field(default_factory=dict)
    rank: Rank | None = None
    health: int | None = None
    initiative: int | None = None
    notes: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    health_attribute: str = "Strength"
    initiative_attribute: str = "Perception"
    session: Session | None = None
    last_session: Session | None = None
    own_maximums: tuple[str, ...] = ()
    notes_shared: bool = field(default=False, repr=False)

    def walk(self) -> Iterator[tuple[Path, Item]]:
        """Every item with its path, from the top of the sheet down."""
        for item in self.items:
            yield from item.walk()
