"""Lightsabers and other melee: the nine forms, blocking and deflecting."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House, HouseRule
from ....core.numbers import Number, counted, show
from ....core.shown import Shown
from ....core.table import QUIET, Modifier, Table
from ..character import Character
from ..karma import KARMA_DIE, karma_roll
from ..names import Emotion
from ..rounding import Term, add_and_multiply, distance_over_luck, settle, with_modifiers
from .attacks import Attack, Form, Kind, check_stance

JUYO_KARMA = HouseRule(
    "galaxy.juyo-karma",
    "galaxy.saber-forms",
    "How much dark karma does a Juyo attack roll?",
    {"plain": "1d20", "times-rage": "1d20 × Rage, like any other use of Rage"},
    "Everywhere else Rage multiplies the karma die, but the original's Juyo example has a bonus "
    "of only 10. The worked number wins.",
)
JAR_KAI = HouseRule(
    "galaxy.jar-kai",
    "galaxy.saber-forms",
    "What is Jar'Kai's proficiency bonus?",
    {
        "stated": "4, and 2 more at each fifth level (44 at level 100)",
        "double": "Twice the usual (42 at level 100)",
    },
    "The original calls the bonus double, yet its figure for level 100 is 44, where twice the "
    "usual is 42. The worked number wins.",
)

STAMINA_DIE = "Ataru's stamina"

_DAMAGE_FORMS = ("Shii-Cho", "Ataru", "Niman")
_BLOCKING_FORMS: dict[Kind, tuple[Form, ...]] = {
    "saber": ("Makashi", "Shien"),
    "blaster": ("Soresu", "Shien"),
    "melee": ("Shien",),
}


def form_skills(form: Form, uses: Emotion) -> tuple[str, ...]:
    """The skills in a form's base damage."""
    special = {
        "Ataru": ("Strength", "Acrobatics"),
        "Niman": ("Force Sensitivity", "Strength", uses),
        "Juyo": ("Rage", "Strength"),
        "Trakata": ("Luck", "Intuition", "Strength", "Force Sensitivity"),
    }
    return special.get(form, ("Strength",))


def _base(character: Character, form: Form, uses: Emotion) -> Term:
    words, values = zip(*map(character.term, form_skills(form, uses)), strict=True)
    if form in ("Juyo", "Trakata"):
        return " × ".join(words), prod(values)
    if form == "Niman":
        return f"{words[0]} × ({words[1]} + {words[2]})", values[0] * (values[1] + values[2])
    if form == "Ataru":
        return f"10 × ({' + '.join(words)})", 10 * sum(values)
    return f"10 × {words[0]}", 10 * values[0]


def _juyo(character: Character, house: House, table: Table) -> tuple[int, Character]:
    """Juyo's bonus, and the attacker after the karma roll that gives it."""
    plain = house[JUYO_KARMA] == "plain"
    proficient = character.prof("Juyo") > 0
    if not character.is_radical:
        karma = karma_roll(character, "Rage", plain=plain, table=table)
        bonus = karma.rolled if proficient else 0
        return bonus, karma.character
    if not proficient:
        return 0, character
    bonus = table.roll(1, 20, KARMA_DIE)
    working = f"1d20 ({bonus})"
    if not plain and character.skill("Rage") > 1:
        bonus *= character.skill("Rage")
        working += f" × Rage {show(character.skill('Rage'))}"
    working += "; a Radical's karma does not move"
    return table.step("galaxy.saber-forms", "Juyo's bonus", working, bonus), character


def _form_bonus(character: Character, form: Form, house: House) -> int:
    """What proficiency in a form other than Juyo adds to its damage."""
    if form in _DAMAGE_FORMS:
        return character.prof(form)
    if form != "Jar'Kai" or not character.prof(form):
        return 0
    if house[JAR_KAI] == "stated":
        return 4 + 2 * (character.level // 5)
    return 2 * character.prof(form)


def saber_blow(
    character: Character, attack: Attack, house: House, table: Table
) -> tuple[Term, Character]:
    """A saber's base, die and form bonus, and the attacker after any karma roll."""
    form = attack.form
    base = table.step("galaxy.saber-forms", f"{form} base", *_base(character, form, attack.uses))
    die = table.roll(1, 20, "the attack")
    bonus, after = _form_bonus(character, form, house), character
    if form == "Juyo":
        bonus, after = _juyo(character, house, table)
    elif form == "Niman":
        after = karma_roll(character, attack.uses, table=table).character
    rolled = (f"base {show(base)} + 1d20 ({die})", base + die)
    return with_modifiers(rolled, [Modifier(f"{form} proficiency", bonus)]), after


def ataru_cost(character: Character, enemies: int, table: Table) -> Number:
    """Ataru's own stamina cost, before any relief."""
    die = table.roll(1, 4, STAMINA_DIE)
    words, acrobatics = character.term("Acrobatics")
    working = f"{words} ÷ 1d4 ({die}) ÷ {counted(enemies, 'enemy', 'enemies')}"
    return table.step(
        "galaxy.saber-forms", "Ataru's cost", working, Fraction(max(acrobatics, 0), die * enemies)
    )


def melee_blow(character: Character, table: Table) -> Term:
    """The die times Strength, and the proficiency, for a melee weapon that is no lightsaber."""
    die = table.roll(1, 20, "the attack")
    words, strength = character.term("Strength")
    prof = Modifier("Melee proficiency", character.prof("Melee"))
    return with_modifiers((f"1d20 ({die}) × {words}", die * strength), [prof])


@dataclass(frozen=True)
class Parry(Shown):
    """What came of a block.

    Attributes:
        defender: The defender after the karma roll.
        strength: What an attack must reach to get past.
        deflected: The damage sent back.
    """

    defender: Character
    strength: int
    blocked: bool
    deflected: int


def _guard_bonus(defender: Character, form: Form, against: Kind) -> list[Modifier]:
    if form in _BLOCKING_FORMS.get(against, ()):
        return [Modifier(f"{form} proficiency", defender.prof(form))]
    return []


def block_strength(
    defender: Character, against: Kind, form: Form, uses: Emotion, house: House
) -> Term:
    """The number that an attack must reach to get past a saber."""
    feeling, felt = defender.term(uses)
    wisdom, known = defender.term("Wisdom")
    factor = (f"({feeling} + {wisdom})", felt + known)
    total = add_and_multiply(defender.term("Strength"), defender.term("Intuition"), factor, house)
    return with_modifiers(total, _guard_bonus(defender, form, against))


def block(
    defender: Character,
    incoming: int,
    against: Kind = "blaster",
    *,
    form: Form = "Shii-Cho",
    uses: Emotion = "Serenity",
    deflect: bool = False,
    distance: int = 1,
    doubled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Parry:
    """Meet `incoming` damage with a saber, and perhaps `deflect` it back `distance` squares.

    The block makes a karma roll whether or not it holds. `doubled` is for an ion bolt sent back at
    a droid.

    >>> skills = {"Strength": 20, "Intuition": 10, "Serenity": 8, "Accuracy": 6, "Luck": 3}
    >>> jedi = Character("Ila", skills)
    >>> parry = block(jedi, 90, deflect=True, distance=12, table=Table([5]))
    >>> parry.strength, parry.blocked, parry.deflected, parry.defender.karma
    (100, True, 79, 40)
    """
    check_stance(form, uses)
    if incoming < 0 or distance < 0:
        raise BadInput("Neither the incoming damage nor the distance can be below 0.")
    label = f"{defender.name}'s block"
    strength = int(
        table.step("galaxy.block", label, *block_strength(defender, against, form, uses, house))
    )
    blocked = incoming < strength
    smaller = "smaller" if blocked else "not smaller"
    comparison = f"{show(incoming)} is {smaller} than {show(strength)}"
    table.step(
        "galaxy.block", "Against the attack", comparison, "blocked" if blocked else "gets through"
    )
    after = karma_roll(defender, uses, table=table).character
    if not (blocked and deflect):
        return Parry(after, strength, blocked, 0)
    reach = distance_over_luck(distance, defender.skill("Luck"))
    words, aimed = add_and_multiply(
        defender.term("Intuition"), defender.term("Accuracy"), reach, house
    )
    returned = (f"{words} + half of {show(incoming)}", aimed + Fraction(incoming, 2))
    bonus = _guard_bonus(defender, form, against) if against == "blaster" else []
    damage = table.step("galaxy.deflect", "Deflected", *with_modifiers(returned, bonus))
    if doubled:
        damage = table.step(
            "galaxy.droid-weakness", "Back at a droid", f"{show(damage)} × 2", damage * 2
        )
    return Parry(after, strength, True, settle(table, "Deflected", damage))
