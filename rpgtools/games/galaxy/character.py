"""A character, as every galaxy workbook shares it."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass, field

from ...core.document import Document
from ...core.numbers import show
from ...core.shown import Shown
from .names import SKILLS, Emotion, Size, Trait, WeaponClass
from .rounding import Term, term


@dataclass(frozen=True)
class Weapon:
    """A weapon from the GM's list.

    `weight` counts toward carrying its owner, and `ion` covers electro weapons too. `range` is in
    squares of a map, and 0 is no limit.
    """

    name: str
    weapon_class: WeaponClass
    _: KW_ONLY
    damage_mod: int = 0
    reload: int = 0
    stamina: int = 0
    ion: bool = False
    weight: int = 0
    blast_radius: int = 0
    blast_damage: str = ""
    range: int = 0


@dataclass(frozen=True)
class Ability:
    """An ability from the GM's list.

    `damage` is dice notation that can name skills, and `refresh` is in turns. `range` is in squares
    of a map, and 0 is no limit.
    """

    name: str
    stamina: int = 0
    refresh: int = 0
    damage: str = ""
    force: bool = False
    dark_side: bool = False
    lightning: bool = False
    uses: Emotion | None = None
    range: int = 0


@dataclass(frozen=True)
class Item:
    """Something in a character's inventory. Its bonuses to skills count once, however many."""

    name: str
    count: int = 1
    _: KW_ONLY
    bonuses: dict[str, int] = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True)
class Character(Shown, Document, kind="galaxy.character", character=True):
    """A player's character or an NPC.

    Attributes:
        skills: Final values, with every bonus in. The Health and Stamina skills are the points
            placed in them.
        wounds: Health lost. Like `fatigue` and `armor_damage` it counts down from the maximum, so
            that the maximum can change on its own.
        xp: What has been earned toward the next level.
        skill_points: Those not yet placed.
        mission_levels: Levels gained since the last mission ended. `mission_xp` is the XP.
        kept_rolls: Each proficient skill's rolled bonus, a total for each level that gave one.
        droid: Covers cyborgs too.
        languages: Those spoken besides Basic.
        penalties_owed: For a skill at 0, how much of a penalty is still to be bought back.
        credits: Below 0, a debt.
        notes_shared: The character's player sees the notes from their seat, and those on items.
    """

    name: str
    skills: dict[str, int] = field(default_factory=dict)
    _: KW_ONLY
    level: int = 1
    karma: int = 0
    proficiencies: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    abilities: tuple[Ability, ...] = ()
    in_party: bool = True
    droid: bool = False
    size: Size = "medium"
    wounds: int = 0
    fatigue: int = 0
    armor_damage: int = 0
    shields: int = 0
    shield_refresh: int = 0
    stamina_substitute: str = ""
    dead: bool = False
    ghost: bool = False
    xp: int = 0
    skill_points: int = 0
    mission_levels: int = 0
    mission_xp: int = 0
    kept_rolls: dict[str, tuple[int, ...]] = field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    diplomatic_immunity: int = 0
    renown: int = 0
    species: str = ""
    homeworld: str = ""
    creed: str = ""
    languages: tuple[str, ...] = ()
    speaks_basic: bool = True
    translator: bool = False
    pets: tuple[str, ...] = ()
    player: str = ""
    played_by_gm: bool = False
    famous: bool = False
    notes: str = ""
    karma_trail: tuple[int, ...] = field(default=(), compare=False, repr=False)
    penalties_owed: dict[str, int] = field(default_factory=dict, repr=False)
    credits: int = field(default=0, repr=False)
    inventory: tuple[Item, ...] = field(default=(), repr=False)
    notes_shared: bool = field(default=False, repr=False)

    def skill(self, name: str) -> int:
        """A skill's value; 0 for one that the character lacks."""
        return self.skills.get(name, 0)

    def term(self, name: str) -> Term:
        """A skill as a part of a formula: `("Strength 30", 30)`."""
        return term(name, self.skill(name))

    @property
    def all_skills(self) -> dict[str, int]:
        """What a formula can name: the character's skills, and 0 for the rules' other skills."""
        return dict.fromkeys(SKILLS, 0) | self.skills

    @property
    def gear_bonuses(self) -> dict[str, int]:
        """What the whole inventory adds to each skill. `skills` has that in already."""
        bonuses: Counter[str] = Counter()
        for item in self.inventory:
            bonuses.update(item.bonuses)
        return dict(bonuses)

    @property
    def is_jedi(self) -> bool:
        """Whether one of the character's classes is a Jedi's."""
        return "Jedi" in self.traits or self.is_radical

    @property
    def is_radical(self) -> bool:
        """Whether the character is a Jedi of the Radical class."""
        return "Radical" in self.traits

    @property
    def calls_reinforcements(self) -> bool:
        """Whether the character's class can call for help.

        Those are Veterans, officers, Senators, nobles, Administrators, crime bosses and spies.
        """
        return "Calls reinforcements" in self.traits

    @property
    def survives_defeat(self) -> bool:
        """Whether the character's class saves them from death at 0 Health."""
        return "Survives defeat" in self.traits

    @property
    def max_health(self) -> int:
        """100 a level, and the points placed in Health."""
        return 100 * self.level + self.skill("Health")

    @property
    def max_stamina(self) -> int:
        """100 a level, and the points placed in Stamina."""
        return 100 * self.level + self.skill("Stamina")

    @property
    def health(self) -> int:
        """Health now."""
        return max(self.max_health - self.wounds, 0)

    @property
    def stamina(self) -> int:
        """Stamina now."""
        return max(self.max_stamina - self.fatigue, 0)

    @property
    def is_down(self) -> bool:
        """Whether the character is at 0 Health but not dead, and so cannot act."""
        return self.health == 0 and not self.dead

    def prof(self, proficiency: str) -> int:
        """The proficiency bonus in a skill, saber form or weapon class, or 0 without it."""
        return proficiency_bonus(self.level) if proficiency in self.proficiencies else 0

    @property
    def description(self) -> str:
        """Level, species and classes, in a line."""
        parts = [f"Level {show(self.level)}", self.species, " / ".join(self.classes)]
        return " · ".join(part for part in parts if part)


def proficiency_bonus(level: int) -> int:
    """2 at level 1, and 1 more every five levels."""
    return 2 + (level - 1) // 5
