"""The party's ship: its shields, armor and hull, and who sits where."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ....core.document import Document
from ....core.markup import framed, grid
from ....core.table import Modifier, Table
from ..character import Character
from ..combat.protection import Pools, absorb
from .crew import CrewMember, PassengerSkill, Station
from .escape import MOST_ABOARD

LAYERS = ("Shields", "Armor", "Hull")


@dataclass(frozen=True)
class Pool:
    """What is left of a layer or a subsystem, and its most."""

    now: int
    most: int

    def refilled(self, amount: int | None = None) -> Self:
        """This pool with some put back, or all."""
        return replace(
            self,
            now=max(self.now, self.most if amount is None else min(self.now + amount, self.most)),
        )

    def resized(self, most: int) -> Self:
        """This pool with a new most, and the same damage."""
        return replace(self, now=max(self.now + most - self.most, 0), most=most)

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
    left = absorb(Pools(*(pool.now for pool in before)), damage, name=name, table=table)
    after = zip(LAYERS, before, (left.shields, left.armor, left.health), strict=True)
    return {**systems, **{layer: replace(pool, now=now) for layer, pool, now in after}}


def without_shields(systems: Mapping[str, Pool]) -> dict[str, Pool]:
    """A ship's systems with its shields dropped."""
    return {**systems, "Shields": replace(systems.get("Shields", EMPTY), now=0)}


@dataclass(frozen=True)
class Post:
    """A character's place aboard, by the id of their sheet."""

    character: str
    station: Station
    skill: PassengerSkill | None = None


def suggest_posts(characters: Sequence[Character]) -> tuple[Post, ...]:
    """Seat saved characters by their skills: the best pilot, then a gunner, then an engineer, and the rest ride."""
    free = [character for character in characters if not character.dead][:MOST_ABOARD]
    merits: dict[Station, dict[str, int]] = {
        "pilot": {one.id: one.skill("Piloting") + 1 for one in free},
        "gunner": {one.id: one.skill("Accuracy") for one in free},
        "engineer": {
            one.id: one.skill("Tech") * 2 if one.droid else one.skill("Engineering") for one in free
        },
    }
    posts: list[Post] = []
    for station, merit in merits.items():
        best = max(free, key=lambda one: merit[one.id], default=None)
        if best and merit[best.id] > 0:
            posts.append(Post(best.id, station))
            free = [one for one in free if one is not best]
    return (*posts, *(Post(one.id, "passenger") for one in free))


@dataclass(frozen=True)
class Ship(Document, kind="galaxy.ship"):
    """A ship of the party's. Its shields refill every `shield_refresh` rounds; with 0, only after a fight."""

    name: str
    systems: dict[str, Pool] = field(default_factory=lambda: layers(500, armor=100, shields=100))
    posts: tuple[Post, ...] = ()
    shield_refresh: int = 0

    @property
    def hull(self) -> Pool:
        """The ship's health."""
        return self.systems.get("Hull", EMPTY)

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

    def _repr_html_(self) -> str:
        return framed(
            grid([self.name, ""], [(name, str(pool)) for name, pool in self.systems.items()])
        )
