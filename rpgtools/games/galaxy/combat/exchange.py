"""One whole attack: aim, dodge, damage, block, deflection, stamina and karma."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ....core.house import DEFAULTS, House
from ....core.numbers import Number, show
from ....core.rolling import roll_on
from ....core.shown import Shown
from ....core.table import QUIET, Modifier, Table
from ..character import Ability, Character, Weapon
from ..karma import karma_modifiers, karma_roll, karma_tier
from ..rounding import Term, round_down, settle, with_modifiers
from .attacks import Attack, Target, check_attack, is_electric
from .blasters import bolt, take_aim
from .sabers import ataru_cost, block, melee_blow, saber_blow
from .stamina import stamina_cost

Outcome = Literal["hit", "missed", "dodged", "blocked", "deflected", "ignored"]

ANYONE = Target(Character("The target"))


@dataclass(frozen=True)
class Hit:
    """What came of an attack for one `target`, whose karma any block has moved.

    The `deflected` damage goes to the attacker.
    """

    target: Character = field(repr=False)
    outcome: Outcome
    damage: int = 0
    deflected: int = 0


@dataclass(frozen=True)
class Exchange(Shown):
    """A resolved attack.

    The `attacker` has their new karma. The `stamina` and the damage are still to be taken.
    """

    attacker: Character = field(repr=False)
    karma_change: int
    stamina: int
    hits: tuple[Hit, ...]

    @property
    def damage(self) -> int:
        """The damage to all of the targets together."""
        return sum(hit.damage for hit in self.hits)

    @property
    def deflected(self) -> int:
        """The damage that comes back at the attacker."""
        return sum(hit.deflected for hit in self.hits)

    @property
    def landed(self) -> bool:
        """Whether it reached any target, blocked or not."""
        return any(hit.outcome not in ("missed", "dodged") for hit in self.hits)


@dataclass(frozen=True)
class Blow:
    """Exact damage on its way, and how much of it is ion, electro or lightning."""

    power: Number
    electric: Number


def formula_names(attacker: Character, attack: Attack) -> dict[str, int]:
    """The skills as a damage formula sees them: a Force attack adds the light side's Wisdom."""
    names = dict.fromkeys(attack.own_skills, 0) | attacker.all_skills
    if isinstance(attack.means, Ability) and attack.means.force:
        names["Wisdom"] += karma_tier(attacker.karma).force_wisdom
    return names


def roll_formula(attacker: Character, attack: Attack, table: Table) -> Number:
    """Roll the GM's formula for an ability or an explosive. Other attacks have none, and give 0."""
    if not attack.formula:
        return 0
    names = formula_names(attacker, attack)
    extra = names["Wisdom"] - attacker.skill("Wisdom")
    if extra and "wisdom" in attack.formula.casefold():
        working = f"{show(attacker.skill('Wisdom'))} + {extra}"
        table.step("galaxy.karma-tiers", "Wisdom", working, names["Wisdom"])
    rule = "galaxy.cover" if attack.kind == "explosive" else "galaxy.force-attack"
    return roll_on(
        table, attack.formula, names=names, purpose="the damage", rule=rule, label=attack.means.name
    )


def _draw_on(attacker: Character, ability: Ability, table: Table) -> Character:
    return karma_roll(attacker, ability.uses, table=table).character if ability.uses else attacker


def _bare(
    attacker: Character,
    attack: Attack,
    means: Weapon | Ability,
    rolled: Number,
    house: House,
    table: Table,
) -> tuple[str, Term, Character]:
    """The rule, the damage before modifiers and karma, and the attacker after any karma roll."""
    if isinstance(means, Ability):
        bonus = attacker.prof("Force Sensitivity") if means.force else 0
        prof = Modifier("Force Sensitivity proficiency", bonus)
        damage = with_modifiers((show(rolled), rolled), [prof])
        return "galaxy.force-attack", damage, _draw_on(attacker, means, table)
    if attack.kind == "blaster":
        rule = "galaxy.cover" if attack.from_cover else "galaxy.blaster-damage"
        return rule, bolt(attacker, means, attack, table), attacker
    after = attacker
    if attack.kind == "saber":
        rule = "galaxy.saber-damage"
        damage, after = saber_blow(attacker, attack, house, table)
    elif attack.kind == "melee":
        rule, damage = "galaxy.melee", melee_blow(attacker, table)
    else:
        rule, damage = "galaxy.cover", (show(rolled), rolled)
    return rule, with_modifiers(damage, [Modifier("weapon", means.damage_mod)]), after


def strike(
    attacker: Character,
    attack: Attack,
    landed: Sequence[Weapon | Ability],
    rolled: Number,
    house: House,
    table: Table,
) -> tuple[Blow, Character]:
    """The damage of the parts that landed, and the attacker after any karma roll.

    `rolled` is the total of the attack's formula.
    """
    powers: list[Number] = []
    electric: Number = 0
    after = attacker
    for means in landed:
        rule, bare, after = _bare(attacker, attack, means, rolled, house, table)
        karma = karma_modifiers(
            attacker.karma, dark_side=isinstance(means, Ability) and means.dark_side
        )
        label = f"Damage: {means.name}" if len(attack.parts) > 1 else "Damage"
        power = table.step(rule, label, *with_modifiers(bare, (*attack.modifiers, *karma)))
        if attack.twin:
            power = table.step(
                "galaxy.dual-wield", "Two of the same pistol", f"{show(power)} × 2", power * 2
            )
        powers.append(max(power, 0))
        if is_electric(means):
            electric += powers[-1]
    if len(powers) > 1:
        table.step("galaxy.dual-wield", "Both pistols", " + ".join(map(show, powers)), sum(powers))
    return Blow(sum(powers), electric), after


def defend(
    attacker: Character, attack: Attack, blow: Blow, target: Target, house: House, table: Table
) -> Hit:
    """What a blow that has landed does to one target."""
    defender, defense = target.character, target.defense
    if defender.ghost:
        table.step("galaxy.force-ghost", defender.name, "a Force ghost", "takes no damage")
        return Hit(defender, "ignored")
    if defense.guard != "none" and attack.kind != "explosive":
        deflect = defense.deflects(attack.kind)
        parry = block(
            defender,
            round_down(blow.power),
            attack.kind,
            form=defense.form,
            uses=defense.uses,
            deflect=deflect,
            distance=attack.distance,
            doubled=attacker.droid and blow.electric == blow.power > 0,
            house=house,
            table=table,
        )
        defender = parry.defender
        if parry.blocked:
            returned = 0 if attacker.ghost else parry.deflected
            return Hit(defender, "deflected" if deflect else "blocked", 0, returned)
    damage = blow.power
    if defender.droid and blow.electric:
        working = (
            f"{show(damage)} × 2"
            if blow.electric == damage
            else f"{show(damage)} + {show(blow.electric)} again"
        )
        damage = table.step(
            "galaxy.droid-weakness", "Against a droid or cyborg", working, damage + blow.electric
        )
    return Hit(defender, "hit", settle(table, "Damage", damage))


def attack_cost(attacker: Character, attack: Attack, targets: int, table: Table) -> int:
    """The stamina that an attack takes."""
    if isinstance(attack.means, Ability) and attack.means.force and attacker.ghost:
        return table.step("galaxy.force-ghost", "Stamina spent", "free for a Force ghost", 0)
    ataru = attack.kind == "saber" and attack.form == "Ataru"
    extra = ataru_cost(attacker, max(attack.enemies, targets), table) if ataru else 0
    costs = [max(part.stamina, 0) + extra for part in attack.parts]
    return sum(
        stamina_cost(attacker, cost, attack=not attack.harmless, table=table) for cost in costs
    )


def resolve(
    attacker: Character,
    attack: Attack,
    *targets: Target,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Exchange:
    """Roll an attack. With no target given, it is against someone who does not defend.

    Several targets share one damage roll, and each defends alone.

    >>> jedi = Character("Ila", {"Strength": 30})
    >>> resolve(jedi, Attack(form="Shii-Cho"), table=Table([10])).damage
    310
    >>> sniper = Character("Oru", {"Accuracy": 30, "Luck": 5})
    >>> shot = Attack(Weapon("Rifle", "Medium blasters"), distance=50)
    >>> resolve(sniper, shot, table=Table([1, 4])).damage
    300
    """
    check_attack(attack, len(targets))
    targets = targets or (ANYONE,)
    if attack.harmless and isinstance(attack.means, Ability):
        after = _draw_on(attacker, attack.means, table)
        hits = []
    else:
        shots = [take_aim(attacker, attack, targets[0], house, table) for _ in attack.parts]
        landed = [part for part, shot in zip(attack.parts, shots, strict=True) if shot == "hit"]
        if landed:
            rolled = roll_formula(attacker, attack, table)
            blow, after = strike(attacker, attack, landed, rolled, house, table)
            hits = [defend(attacker, attack, blow, target, house, table) for target in targets]
        else:
            after = attacker
            hits = [Hit(targets[0].character, "dodged" if "dodged" in shots else "missed")]
    stamina = attack_cost(attacker, attack, len(targets), table)
    return Exchange(after, after.karma - attacker.karma, stamina, tuple(hits))
