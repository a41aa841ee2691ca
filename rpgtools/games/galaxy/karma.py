"""Karma: one scale, dark below 0 and light above."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import Refused
from ...core.house import DEFAULTS, House, HouseRule
from ...core.numbers import counted, show
from ...core.shown import Shown
from ...core.table import QUIET, Modifier, Table
from .character import Character
from .names import EMOTIONS, Emotion, Side

REGENERATION = HouseRule(
    "galaxy.regeneration",
    "galaxy.karma-tiers",
    "How fast does light karma heal?",
    {"spread": "A fifth of the tier's figure each turn", "each-turn": "The whole figure each turn"},
    "The original gives each tier one figure and a span of five turns. "
    "The plainest reading shares it among them.",
)

KARMA_DIE = "karma"
"""The purpose of the karma roll, for `ignore=` in odds that it cannot change."""

AURA_SQUARES = 3
REMEMBERED = 100


@dataclass(frozen=True)
class Tier(Shown):
    """A stretch of the karma scale, from `threshold` outward, and what it gives.

    Attributes:
        regeneration: The Health regained over five turns.
        force_wisdom: The extra Wisdom in Force attacks.
        dark_ability_bonus: The extra damage of dark-side abilities.
    """

    name: str
    threshold: int
    regeneration: int = 0
    damage_bonus: int = 0
    force_wisdom: int = 0
    dark_ability_bonus: int = 0
    aura: bool = False
    shows: str = ""

    @property
    def effects(self) -> tuple[str, ...]:
        """What the tier does, in words."""
        lines = []
        if self.regeneration:
            lines.append(f"{self.regeneration} Health regained over 5 turns")
        if self.force_wisdom:
            lines.append(f"+{self.force_wisdom} Wisdom on Force attacks")
        if self.damage_bonus:
            lines.append(f"+{self.damage_bonus} damage")
        if self.dark_ability_bonus:
            lines.append(f"+{self.dark_ability_bonus:,} on dark-side abilities")
        if self.shows:
            lines.append(self.shows)
        return tuple(lines)


TIERS = (
    Tier(
        "Dark 6",
        -10_000_000,
        damage_bonus=100,
        dark_ability_bonus=3000,
        aura=True,
        shows="red lightning, and the aura",
    ),
    Tier("Dark 5", -5_000_000, damage_bonus=50, shows="anyone notices"),
    Tier("Dark 4", -2_500_000, damage_bonus=40, shows="weak Force-sensitives notice"),
    Tier("Dark 3", -1_000_000, damage_bonus=30, shows="Jedi notice"),
    Tier("Dark 2", -500_000, damage_bonus=20, shows="the body starts to change"),
    Tier("Dark 1", -100_000, damage_bonus=10, shows="limited corruption"),
    Tier("No tier", 0),
    Tier("Light 1", 100_000, regeneration=10),
    Tier("Light 2", 500_000, regeneration=20),
    Tier("Light 3", 1_000_000, regeneration=30),
    Tier("Light 4", 2_500_000, regeneration=40),
    Tier("Light 5", 5_000_000, regeneration=50),
    Tier("Light 6", 10_000_000, regeneration=100, force_wisdom=100),
)
"""Every tier, darkest first."""


def karma_tier(karma: int) -> Tier:
    """The highest tier that this karma has reached.

    >>> karma_tier(-500_000).damage_bonus, karma_tier(-499_999).damage_bonus
    (20, 10)
    """
    if karma < 0:
        return next(tier for tier in TIERS if karma <= tier.threshold)
    return next(tier for tier in reversed(TIERS) if karma >= tier.threshold)


def next_tier(karma: int, toward: Side) -> tuple[Tier, int] | None:
    """The next tier toward one end of the scale, and how far karma must move to be in it.

    From the last tier there is none.

    >>> tier, distance = next_tier(120_000, "dark")
    >>> tier.name, distance
    ('No tier', 20001)
    """
    now = karma_tier(karma)
    way = 1 if toward == "light" else -1
    place = TIERS.index(now) + way
    if not 0 <= place < len(TIERS):
        return None
    edge = TIERS[place].threshold if now.threshold * way >= 0 else now.threshold + way
    return TIERS[place], abs(edge - karma)


def karma_modifiers(karma: int, *, dark_side: bool = False) -> tuple[Modifier, ...]:
    """What karma adds to an attack's damage; `dark_side` is for a dark-side ability."""
    tier = karma_tier(karma)
    bonuses = {"dark karma": tier.damage_bonus}
    if dark_side:
        bonuses["dark-side mastery"] = tier.dark_ability_bonus
    return tuple(Modifier(label, amount) for label, amount in bonuses.items() if amount)


@dataclass(frozen=True)
class KarmaRoll(Shown):
    """The `character` after a karma roll, the size of the roll, and the signed `change`."""

    character: Character
    rolled: int
    change: int


def karma_history(character: Character) -> tuple[int, ...]:
    """The last hundred or so values of the character's karma, ending with the present one."""
    trail = character.karma_trail
    if trail and trail[-1] == character.karma:
        return trail
    return (*trail, character.karma)


def shift_karma(character: Character, change: int, *, table: Table = QUIET) -> Character:
    """Move a character along the scale. A Force ghost no longer moves toward the dark."""
    if character.ghost and change < 0:
        table.step(
            "galaxy.force-ghost",
            f"{character.name}'s karma",
            "A Force ghost has no penalties",
            character.karma,
        )
        return character
    sign = "−" if change < 0 else "+"
    working = f"{show(character.karma)} {sign} {show(abs(change))}"
    karma = character.karma + change
    table.step("galaxy.karma-roll", f"{character.name}'s karma", working, karma)
    return set_karma(character, karma, table=table)


def set_karma(character: Character, karma: int, *, table: Table = QUIET) -> Character:
    """Put a character at a place on the scale, and add it to their history."""
    if (tier := karma_tier(karma)) is not karma_tier(character.karma):
        table.step(
            "galaxy.karma-tiers", "New tier", "; ".join(tier.effects) or "No effects", tier.name
        )
    return replace(
        character, karma=karma, karma_trail=(*karma_history(character), karma)[-REMEMBERED:]
    )


def karma_roll(
    character: Character, uses: Emotion, *, plain: bool = False, table: Table = QUIET
) -> KarmaRoll:
    """Roll karma for an action that uses Rage or Serenity.

    A `plain` roll is not multiplied by the skill.

    >>> karma_roll(Character("Tavi", {"Rage": 12}), "Rage", table=Table([10])).character.karma
    -120
    """
    if uses not in EMOTIONS:
        raise Refused("Only Rage and Serenity move karma.", "galaxy.karma-roll")
    skill = 0 if plain else max(character.skill(uses), 0)
    face = table.roll(1, 20, KARMA_DIE)
    working = f"1d20 ({face})"
    if skill:
        working += f" × {uses} {show(skill)}"
    label = "Dark karma" if uses == "Rage" else "Light karma"
    rolled = table.step("galaxy.karma-roll", label, working, face * (skill or 1))
    after = shift_karma(character, -rolled if uses == "Rage" else rolled, table=table)
    return KarmaRoll(after, rolled, after.karma - character.karma)


@dataclass(frozen=True)
class KarmaOdds(Shown):
    """The odds of a karma roll's signed `change`, and the chance that it ends in another tier."""

    change: Distribution
    new_tier: Fraction


def karma_odds(character: Character, uses: Emotion) -> KarmaOdds:
    """What a karma roll may do to this character.

    >>> karma_odds(Character("Tavi", {"Serenity": 10}, karma=99_850), "Serenity").new_tier
    Fraction(3, 10)
    """
    change = odds_of(lambda table: karma_roll(character, uses, table=table).change)
    now = karma_tier(character.karma)
    leaving = (
        chance for by, chance in change.items() if karma_tier(character.karma + int(by)) is not now
    )
    return KarmaOdds(change, sum(leaving, Fraction(0)))


def regeneration(karma: int, turns: int = 1, *, house: House = DEFAULTS) -> int:
    """The Health that this karma gives back over some turns.

    >>> regeneration(1_000_000), regeneration(1_000_000, 5)
    (6, 30)
    """
    regained = karma_tier(karma).regeneration * max(turns, 0)
    if house[REGENERATION] == "spread":
        return regained // 5
    return regained


def check_regenerates(character: Character) -> None:
    """Refuse a character who would regain nothing, with the reason."""
    if character.dead:
        raise Refused(f"{character.name} is dead.", "galaxy.defeat")
    if character.wounds <= 0:
        raise Refused(f"{character.name} is unhurt.", "galaxy.karma-tiers")
    if not karma_tier(character.karma).regeneration:
        raise Refused(f"{character.name} has too little light karma.", "galaxy.karma-tiers")


def regenerate(
    character: Character, turns: int = 1, *, house: House = DEFAULTS, table: Table = QUIET
) -> Character:
    """The character after light karma has healed them for some turns. The dead regain nothing."""
    wounds = min(character.wounds, character.max_health)
    each = regeneration(character.karma, house=house)
    regained = min(regeneration(character.karma, turns, house=house), wounds)
    if regained <= 0 or character.dead:
        return character
    working = f"{each} a turn × {counted(turns, 'turn')}, up to full Health"
    table.step("galaxy.karma-tiers", f"{character.name} regenerates", working, regained)
    return replace(character, wounds=wounds - regained)


def has_dark_aura(character: Character) -> bool:
    """Whether the character is alive and at the last dark tier."""
    return karma_tier(character.karma).aura and not character.dead


def dark_aura(
    source: Character | None, near: Iterable[Character], seconds: int, *, table: Table = QUIET
) -> tuple[Character, ...]:
    """Those within 3 squares of an aura, each 1 darker for every second there.

    `source` is None for an NPC with no sheet.
    """
    if source and not has_dark_aura(source):
        raise Refused(
            f"{source.name} has no aura: only the living at the last dark tier do.",
            "galaxy.dark-aura",
        )
    if seconds < 0:
        raise Refused("Time in the aura cannot be less than none.", "galaxy.dark-aura")
    table.step(
        "galaxy.dark-aura",
        f"{source.name}'s aura" if source else "The aura",
        f"1 × {counted(seconds, 'second')}",
        seconds,
    )
    return tuple(shift_karma(character, -seconds, table=table) for character in near)
