"""What an attacker and a defender declare before the dice are rolled."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from ....core.errors import BadInput, Refused
from ....core.table import Modifier
from ..character import Ability, Character, Weapon
from ..names import EMOTIONS, Emotion

Form = Literal[
    "Shii-Cho", "Makashi", "Soresu", "Ataru", "Shien", "Niman", "Juyo", "Jar'Kai", "Trakata"
]
Kind = Literal["saber", "melee", "blaster", "explosive", "ability"]
Guard = Literal["none", "block", "deflect bolts", "deflect"]

FORMS: tuple[Form, ...] = get_args(Form)
"""The nine saber forms, in their numbered order."""

LIGHTSABER = Weapon("Lightsaber", "Lightsaber")
UNARMED = Weapon("Unarmed", "Melee")
_KINDS: dict[str, Kind] = {"Lightsaber": "saber", "Melee": "melee", "Explosives": "explosive"}


def kind_of(means: Weapon | Ability) -> Kind:
    """Which rules an attack with this follows."""
    return "ability" if isinstance(means, Ability) else _KINDS.get(means.weapon_class, "blaster")


def is_electric(means: Weapon | Ability) -> bool:
    """Whether this is ion, electro or lightning, and so deals double to a droid."""
    return means.lightning if isinstance(means, Ability) else means.ion


def is_pistol(means: Weapon | Ability) -> bool:
    """Whether this can be dual wielded."""
    return isinstance(means, Weapon) and means.weapon_class == "Pistols"


@dataclass(frozen=True)
class Attack:
    """An attack with a weapon or an ability. Options that do not bear on it are ignored.

    Attributes:
        means: The weapon or ability.
        form: The saber form.
        uses: What Niman draws on.
        enemies: How many Ataru attacks at once, if more than the targets given.
        distance: Squares to the target.
        second: A pistol in the other hand.
        from_cover: Whether a blaster is fired from cover.
        modifiers: Anything else that adds to the damage, such as gear.
        own_skills: Skills of the GM's own that a damage formula may name. One that the attacker
            lacks counts as 0.
    """

    means: Weapon | Ability = LIGHTSABER
    _: KW_ONLY
    form: Form = "Shii-Cho"
    uses: Emotion = "Serenity"
    enemies: int = 1
    distance: int = 1
    second: Weapon | None = None
    from_cover: bool = False
    modifiers: tuple[Modifier, ...] = ()
    own_skills: tuple[str, ...] = ()

    @property
    def kind(self) -> Kind:
        """Which rules it follows."""
        return kind_of(self.means)

    @property
    def formula(self) -> str:
        """The dice notation that the GM gave an ability or an explosive."""
        if isinstance(self.means, Ability):
            return self.means.damage.strip()
        return self.means.blast_damage.strip() if self.kind == "explosive" else ""

    @property
    def harmless(self) -> bool:
        """Whether it is an ability that deals no damage, and so no attack at all."""
        return self.kind == "ability" and not self.formula

    @property
    def spreads(self) -> bool:
        """Whether it can have several targets."""
        return self.kind in ("explosive", "ability") or (
            self.kind == "saber" and self.form == "Ataru"
        )

    @property
    def twin(self) -> bool:
        """Whether it is made with two of the same pistol."""
        return self.second == self.means

    @property
    def parts(self) -> tuple[Weapon | Ability, ...]:
        """What each separate attack in it is made with. Only different pistols make two."""
        if self.second and not self.twin:
            return self.means, self.second
        return (self.means,)

    @property
    def name(self) -> str:
        """What it is made with, in words."""
        if self.kind == "saber":
            return f"{self.means.name}, {self.form}"
        if self.twin:
            return f"{self.means.name} × 2"
        return " and ".join(part.name for part in self.parts)


@dataclass(frozen=True, kw_only=True)
class Defense:
    """How someone meets an attack. By default, not at all.

    Attributes:
        dodge: Whether they dodge blaster bolts.
        guard: What they do with a saber: `block`, block and `deflect bolts`, or block and
            `deflect` anything.
        form: The saber form that they block in.
        uses: What the block draws on.
    """

    dodge: bool = False
    guard: Guard = "none"
    form: Form = "Shii-Cho"
    uses: Emotion = "Serenity"

    def deflects(self, kind: Kind) -> bool:
        """Whether an attack of this kind is sent back, once it is blocked."""
        return self.guard == "deflect" or (self.guard == "deflect bolts" and kind == "blaster")


@dataclass(frozen=True)
class Target:
    """Someone under attack, and how they defend."""

    character: Character
    defense: Defense = Defense()


def check_stance(form: Form, uses: Emotion) -> None:
    """Refuse a form or an emotion that the game does not have."""
    if form not in FORMS:
        raise BadInput(f"“{form}” is not a saber form. They are {', '.join(FORMS)}.")
    if uses not in EMOTIONS:
        raise BadInput(f"A saber draws on Rage or Serenity, not “{uses}”.")


def check_attack(attack: Attack, targets: int = 1) -> None:
    """Refuse an attack that cannot be made as declared."""
    check_stance(attack.form, attack.uses)
    if attack.distance < 0 or attack.enemies < 1:
        raise BadInput("An attack needs a distance of 0 or more, and at least one enemy.")
    if attack.second and not (is_pistol(attack.means) and is_pistol(attack.second)):
        raise Refused("Only pistols can be dual wielded.", "galaxy.dual-wield")
    if attack.kind == "explosive" and not attack.formula:
        raise Refused(f"{attack.means.name} has no blast damage yet.", "galaxy.cover")
    if targets > 1 and not attack.spreads:
        raise Refused(
            "Only Ataru, explosives and abilities reach several targets at once.",
            "galaxy.saber-forms",
        )


def own_means(character: Character) -> tuple[Weapon | Ability, ...]:
    """All that a character can attack with by their sheet, bare hands last."""
    return (*character.weapons, *character.abilities, UNARMED)


def own_pistols(character: Character, first: Weapon | Ability) -> list[Weapon]:
    """What a character has for the other hand, beside a pistol.

    Its twin counts if the sheet has it twice, or has one of that name in its inventory.
    """
    if not isinstance(first, Weapon) or not is_pistol(first):
        return []
    others = [weapon for weapon in character.weapons if is_pistol(weapon)]
    if first in others and first.name not in [item.name for item in character.inventory]:
        others.remove(first)
    return list({pistol.name: pistol for pistol in others}.values())


def _leaning(character: Character) -> Emotion:
    rage, serenity = character.skill("Rage"), character.skill("Serenity")
    if rage == serenity:
        return "Rage" if character.karma < 0 else "Serenity"
    return "Rage" if rage > serenity else "Serenity"


def _known_form(character: Character, *liked: Form) -> Form:
    return next((form for form in (*liked, *FORMS) if character.prof(form)), "Shii-Cho")


def usual_attack(character: Character) -> Attack:
    """A first guess at how a character attacks, from their sheet."""
    means = (character.weapons or character.abilities or (UNARMED,))[0]
    form = _known_form(character, "Jar'Kai", "Shii-Cho", "Juyo", "Niman", "Ataru")
    return Attack(means, form=form, uses=_leaning(character), distance=5)


def usual_defense(character: Character) -> Defense:
    """A first guess at how a character defends: with any lightsaber, or else by dodging."""
    armed = any(weapon.weapon_class == "Lightsaber" for weapon in character.weapons)
    form = _known_form(character, "Shien", "Soresu", "Makashi")
    return Defense(
        dodge=not armed,
        guard="deflect bolts" if armed else "none",
        form=form,
        uses=_leaning(character),
    )
