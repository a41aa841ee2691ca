"""A character, and where the campaign has got to."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Literal, Self

from ...core.document import Document
from ...core.shown import Shown
from .lists import FREE_POOL, Faction, Listed, Lists, Planet, Trait

Phase = Literal["creation", "play", "tactical"]


@dataclass(frozen=True)
class Calendar(Document, kind="astronomicon.calendar"):
    """Which session this is. A campaign has one."""

    session: int = 1

    def next(self) -> Self:
        """The session after this."""
        return replace(self, session=self.session + 1)


@dataclass(frozen=True)
class Character(Shown, Document, kind="astronomicon.character", character=True):
    """A character sheet. What is not in `levels`, `pools` or `boxes` is 0.

    Attributes:
        levels: The level of each Attribute and Skill.
        pools: The Upgrade Points of each Attribute, and of `FREE_POOL`.
        traits: Talents, Implants and Augmentations.
        phase: Still being created, in play, or in the Tactical Phase.
        away: Sitting out, so the party's next session passes them by.
        marks: The Skills with an extra success this session.
        boxes: How many of each Skill's three boxes are ticked this session.
        used: The Skills used this session; in the Tactical Phase, in the session before.
        lessons: The Skills for which an Intelligence test is due in this Tactical Phase.
        notes_shared: The character's player sees the notes from their seat.
    """

    name: str
    _: KW_ONLY
    levels: dict[str, int] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)
    faction: str = ""
    planet: str = ""
    humanity: int = 0
    astronomicon_points: int = 0
    traits: tuple[Trait, ...] = ()
    dichotomy: str = ""
    equipment: str = ""
    allies: str = ""
    notes: str = ""
    phase: Phase = "play"
    away: bool = False
    marks: tuple[str, ...] = ()
    boxes: dict[str, int] = field(default_factory=dict)
    used: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()
    notes_shared: bool = field(default=False, repr=False)

    def level(self, name: str) -> int:
        """The level of an Attribute or Skill."""
        return self.levels.get(name, 0)

    def pool(self, name: str) -> int:
        """The Upgrade Points in a pool."""
        return self.pools.get(name, 0)

    @property
    def upgrade_points(self) -> int:
        """The Upgrade Points in all pools together."""
        return sum(self.pools.values())

    @property
    def implants(self) -> int:
        """How many Implants the character has."""
        return sum(trait.kind == "implant" for trait in self.traits)

    def pool_names(self, lists: Lists) -> list[str]:
        """Each Attribute's pool, then any other that holds points, with the free pool last."""
        names = [
            *(attribute.name for attribute in lists.attributes),
            *filter(self.pool, self.pools),
        ]
        return sorted(dict.fromkeys(names), key=lambda name: name == FREE_POOL)

    def with_level(self, name: str, level: int) -> Self:
        """With a level set outright, at no price."""
        return replace(self, levels={**self.levels, name: level})

    def renamed(self, entry: Listed, new: str) -> Self:
        """With an entry of the GM's lists under its new name."""
        old = entry.name
        if isinstance(entry, Faction):
            return replace(self, faction=new) if self.faction == old else self
        if isinstance(entry, Planet):
            return replace(self, planet=new) if self.planet == old else self
        if isinstance(entry, Trait):
            return replace(
                self,
                traits=tuple(replace(t, name=new) if t.name == old else t for t in self.traits),
            )

        def keys(numbers: Mapping[str, int]) -> dict[str, int]:
            kept = {name: number for name, number in numbers.items() if name != old}
            return {**kept, new: numbers[old]} if old in numbers else kept

        def names(skills: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(new if name == old else name for name in skills))

        pools = dict(self.pools)
        if old in pools:
            pools[old] += self.pool(new)
        return replace(
            self,
            levels=keys(self.levels),
            pools=keys(pools),
            boxes=keys(self.boxes),
            marks=names(self.marks),
            used=names(self.used),
            lessons=names(self.lessons),
        )
