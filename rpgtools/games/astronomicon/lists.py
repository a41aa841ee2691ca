"""What the GM sets up once: the game itself names no full list of any of these."""

from dataclasses import KW_ONLY, dataclass, field, replace
from types import UnionType
from typing import Literal, Self

from ...core.document import Document
from ...core.errors import BadInput, TooLarge
from ...core.shown import Shown
from ...reading.text import folded

TraitKind = Literal["talent", "implant", "augmentation"]

TRAIT_KINDS: dict[TraitKind, str] = {
    "talent": "Talent",
    "implant": "Implant",
    "augmentation": "Augmentation",
}
FACTIONS = 5
MOST_ATTRIBUTES = 30
MOST_ENTRIES = 1_000
FREE_POOL = "Free points"
"""The name of the pool for granted points, which no Attribute can have."""


@dataclass(frozen=True)
class Attribute:
    """An Attribute. Each has its own pool of Upgrade Points."""

    name: str
    note: str = ""


@dataclass(frozen=True)
class Skill:
    """A Skill under an Attribute: Primary unless `secondary`. Either sort can be `special`."""

    name: str
    attribute: str
    _: KW_ONLY
    secondary: bool = False
    special: bool = False
    note: str = ""

    @property
    def starred(self) -> str:
        """The name as a sheet prints it."""
        return f"{self.name}*" if self.special else self.name

    @property
    def sort(self) -> str:
        """`Primary`, `Secondary, Special` and so on."""
        tier = "Secondary" if self.secondary else "Primary"
        return f"{tier}, Special" if self.special else tier


@dataclass(frozen=True)
class Faction:
    """One of the five factions."""

    name: str
    note: str = ""


@dataclass(frozen=True)
class Planet:
    """A home planet and its gifts, such as points for the three budgets and free `levels`."""

    name: str
    _: KW_ONLY
    attribute_points: int = 0
    primary_points: int = 0
    secondary_points: int = 0
    levels: dict[str, int] = field(default_factory=dict)
    talents: tuple[str, ...] = ()
    dichotomy: str = ""
    equipment: str = ""
    allies: str = ""
    note: str = ""

    @property
    def gifts(self) -> str:
        """All that it gives, in a line."""
        points = {
            "Attribute": self.attribute_points,
            "Primary": self.primary_points,
            "Secondary": self.secondary_points,
        }
        named = {
            "Talents": ", ".join(self.talents),
            "Dichotomy": self.dichotomy,
            "Equipment": self.equipment,
            "Allies": self.allies,
        }
        parts = [f"{budget} points {count:+}" for budget, count in points.items() if count]
        parts += [f"{name} {count:+}" for name, count in self.levels.items()]
        return "; ".join(parts + [f"{label}: {text}" for label, text in named.items() if text])


@dataclass(frozen=True)
class Trait:
    """A Talent, Implant or Augmentation. Only an Augmentation has a `price`, which the GM sets."""

    name: str
    kind: TraitKind
    price: int | None = field(default=None, kw_only=True)
    note: str = field(default="", kw_only=True)


def check_price(trait: Trait) -> None:
    """Refuse a price that would pay the buyer."""
    if trait.price is not None and trait.price < 0:
        raise BadInput("A price cannot be below 0.")


Listed = Attribute | Skill | Faction | Planet | Trait
FIELDS: dict[type, str] = {
    Attribute: "attributes",
    Skill: "skills",
    Faction: "factions",
    Planet: "planets",
    Trait: "traits",
}


@dataclass(frozen=True)
class Lists(Shown, Document, kind="astronomicon.lists"):
    """The GM's lists. A campaign has one. Characters refer to Attributes and Skills by name."""

    attributes: tuple[Attribute, ...] = ()
    skills: tuple[Skill, ...] = ()
    factions: tuple[Faction, ...] = ()
    planets: tuple[Planet, ...] = ()
    traits: tuple[Trait, ...] = ()

    def find(self, name: str) -> Attribute | Skill:
        """The Attribute or Skill with this name."""
        for entry in self.rated:
            if entry.name == name:
                return entry
        raise BadInput(f"“{name}” is not among the Attributes and Skills.")

    @property
    def rated(self) -> tuple[Attribute | Skill, ...]:
        """Everything that has a level: the Attributes, then the Skills."""
        return (*self.attributes, *self.skills)

    def under(self, attribute: str) -> list[Skill]:
        """An Attribute's Skills, the Primary ones first."""
        return sorted(
            (skill for skill in self.skills if skill.attribute == attribute),
            key=lambda s: s.secondary,
        )

    def planet(self, name: str) -> Planet | None:
        """The planet with this name, if it is listed."""
        return next((planet for planet in self.planets if planet.name == name), None)

    def renamed(self, entry: Listed, new: str) -> Self:
        """With the Skills and planets that refer to an entry following its new name."""

        def follow(name: str, kind: type | UnionType) -> str:
            return new if name == entry.name and isinstance(entry, kind) else name

        skills = tuple(
            replace(skill, attribute=follow(skill.attribute, Attribute)) for skill in self.skills
        )
        planets = tuple(
            replace(
                planet,
                levels={
                    follow(name, Attribute | Skill): count for name, count in planet.levels.items()
                },
                talents=tuple(follow(name, Trait) for name in planet.talents),
            )
            for planet in self.planets
        )
        return replace(self, skills=skills, planets=planets)

    def pruned(self) -> Self:
        """Without the Skills and the planets' levels that refer to something no longer listed."""
        attributes = {attribute.name for attribute in self.attributes}
        skills = tuple(skill for skill in self.skills if skill.attribute in attributes)
        names = attributes | {skill.name for skill in skills}
        planets = tuple(
            replace(
                planet,
                levels={name: count for name, count in planet.levels.items() if name in names},
            )
            for planet in self.planets
        )
        return replace(self, skills=skills, planets=planets)

    def check(self) -> None:
        """Refuse lists that are too long, or in which a name would mean two things."""
        for kind, name in FIELDS.items():
            count = len(getattr(self, name))
            most = MOST_ATTRIBUTES if kind is Attribute else MOST_ENTRIES
            if count > most:
                raise TooLarge(
                    f"That makes {count:,} {name.capitalize()}, and there can be {most:,} at most."
                )
        taken = {folded(FREE_POOL)}
        for entry in self.rated:
            if folded(entry.name) in taken:
                raise BadInput(
                    f"“{entry.name}” already names an Attribute, a Skill or a pool. "
                    "Choose another name."
                )
            taken.add(folded(entry.name))
