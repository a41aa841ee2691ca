"""The party's ship: its shields, armor and hull, and who sits where."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Self

from ....core.document import Document
from ....core.errors import Refused
from ....core.numbers import show
from ....core.shown import Shown
from ....core.table import Modifier, Table
from ..character import Character
from ..combat.protection import Pools, absorb
from ..maps import Square
from .crew import CrewMember, PassengerSkill, Station

LAYERS = ("Shields", "Armor", "Hull")


@dataclass(frozen=True)
class Pool:
    """What is left of a layer or a subsystem, and its most."""

    now: int
    most: int

    def refilled(self, amount: int | None = None) -> Self:
        """This pool with some put back, or all."""
        filled = self.most if amount is None else min(self.now + amount, self.most)
        return replace(self, now=max(self.now, filled))

    def resized(self, most: int) -> Self:
        """This pool with a new most.

        A higher most adds to what is left, unless the pool is out. A lower one takes only what
        no longer fits.
        """
        out = self.now <= 0 < self.most
        gained = 0 if out else max(most - self.most, 0)
        return replace(self, now=min(self.now + gained, most), most=most)

    def __str__(self) -> str:
        return f"{self.now:,} / {self.most:,}"


EMPTY = Pool(0, 0)


def layers(hull: int, *, armor: int = 0, shields: int = 0) -> dict[str, Pool]:
    """An undamaged ship's `systems`."""
    return {
        name: Pool(most, most) for name, most in zip(LAYERS, (shields, armor, hull), strict=True)
    }


def through_layers(
    systems: Mapping[str, Pool], damage: int, name: str, table: Table
) -> dict[str, Pool]:
    """A ship's layers after a hit."""
    before = [systems.get(layer, EMPTY) for layer in LAYERS]
    left = absorb(Pools(*(pool.now for pool in before)), damage)
    after = dict(systems)
    for layer, pool, now in zip(LAYERS, before, astuple(left), strict=True):
        if now != pool.now:
            working = f"{show(pool.now)} − {show(pool.now - now)}"
            table.step("galaxy.protection", f"{name}: {layer} left", working, now)
        after[layer] = replace(pool, now=now)
    return after


def without_shields(systems: Mapping[str, Pool]) -> dict[str, Pool]:
    """A ship's systems with its shields dropped."""
    return {**systems, "Shields": replace(systems.get("Shields", EMPTY), now=0)}


@dataclass(frozen=True)
class Post:
    """A character's place aboard, by the id of their sheet. `square` is on the deck plan."""

    character: str
    station: Station
    skill: PassengerSkill | None = None
    square: Square | None = None


@dataclass(frozen=True)
class Ship(Document, Shown, kind="galaxy.ship"):
    """A ship of the party's.

    Its shields refill every `shield_refresh` rounds; with 0, only after a fight.
    `deck_plan` is the id of a map, if it has one.
    """

    name: str
    systems: dict[str, Pool] = field(default_factory=lambda: layers(500, armor=100, shields=100))
    posts: tuple[Post, ...] = ()
    shield_refresh: int = 0
    deck_plan: str = ""

    @property
    def hull(self) -> Pool:
        """The last layer, which only repairs restore."""
        return self.systems.get("Hull", EMPTY)

    @property
    def wrecked(self) -> bool:
        """Whether it has no hull left."""
        return self.hull.now <= 0

    def check_spaceworthy(self) -> None:
        """Refuse to fly or fight with a wreck."""
        if self.wrecked:
            raise Refused(f"{self.name} has no hull left. Repair it first.", "galaxy.repair")

    def crew(
        self,
        characters: Iterable[Character],
        *,
        modifiers: Mapping[str, tuple[Modifier, ...]] | None = None,
    ) -> tuple[CrewMember, ...]:
        """Those aboard, less any who are dead or deleted. `modifiers` go by character id."""
        living = {character.id: character for character in characters if not character.dead}
        return tuple(
            CrewMember(
                living[post.character],
                post.station,
                post.skill,
                (modifiers or {}).get(post.character, ()),
            )
            for post in self.posts
            if post.character in living
        )

    def refilled(self, *names: str, amount: int | None = None) -> Self:
        """This ship with some of its layers made good, by an amount or in full."""
        filled = {name: self.systems.get(name, EMPTY).refilled(amount) for name in names}
        return replace(self, systems=self.systems | filled)

    def with_left(self, layer: str, now: int) -> Self:
        """This ship with so much left of one layer."""
        pool = replace(self.systems.get(layer, EMPTY), now=now)
        return replace(self, systems=self.systems | {layer: pool})

    def patched(self) -> Self:
        """This ship with at least 1 hull, for a GM who rules that a wreck flies on."""
        if not self.wrecked:
            return self
        return replace(self, systems=self.systems | {"Hull": Pool(1, max(self.hull.most, 1))})
