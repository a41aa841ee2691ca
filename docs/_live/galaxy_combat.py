"""Examples, tables and charts for the Galaxy RPG's fights on foot."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from rpgtools.core.charts import Point, bar_chart, line_chart
from rpgtools.core.markup import tag
from rpgtools.core.numbers import about, percent, show
from rpgtools.games.galaxy import Ability, Character, Weapon, combat
from rpgtools.games.galaxy.combat import Attack, Defense, Target

from .galaxy_cast import DAX, ILA, ORU, PISTOL, RIFLE, TOCK, TROOPER
from .pieces import example, figure, table_of, worked

_DODGER = Target(TROOPER, Defense(dodge=True))


def _attack(
    story: str, who: Character, attack: Attack, dice: Sequence[int], *targets: Target
) -> Markup:
    return worked(story, lambda t: combat.resolve(who, attack, *targets, table=t), dice)


def protection() -> Markup:
    story = "A hit of 75 lands on someone with 20 shields, 30 armor and 100 Health."
    return worked(story, lambda t: combat.absorb(combat.Pools(20, 30, 100), 75, table=t))


def stamina() -> Markup:
    fighter = Character("Oru", {"Fighting Stamina": 8})
    story = "An attack is listed at 25 stamina, and Oru has Fighting Stamina 8."
    return worked(story, lambda t: combat.stamina_cost(fighter, 25, attack=True, table=t))


def healing() -> Markup:
    return worked(
        "Ila, with Medical 20, treats two friends.", lambda t: combat.healing(ILA, 2, table=t), [11]
    )


def defeat() -> Markup:
    fight = combat.start_fight("An ambush", [replace(ORU, id="oru")])
    fight = replace(fight, encounter=replace(fight.encounter, refuge=True))
    key = fight.encounter.combatants[0].key
    story = "Oru takes 120 damage while Dax is waiting on the ship."
    return worked(story, lambda t: combat.hurt(fight, key, 120, table=t), [3])


def carrying() -> Markup:
    fallen = Character("Oru", {"Armor": 15}, weapons=(replace(RIFLE, weight=4),))
    story = f"Oru has Armor 15, a rifle of weight 4 and {fallen.max_health} Health at most."
    return example(
        story, tag("p", "Carrying Oru takes Strength ", tag("b", combat.burden(fallen)), ".")
    )


def movement() -> Markup:
    return worked("Oru crosses the hangar.", lambda t: combat.movement(ORU, table=t), [3, 5])


def stealth() -> Markup:
    story = "Oru has Stealth 6 and Luck 5. She has rolled 9 to move, and goes the whole way."
    return worked(story, lambda t: combat.stays_hidden(ORU, 9, table=t), [12])


def sprint() -> Markup:
    return worked(
        "Oru has Sprint 3, and runs 20 squares.",
        lambda t: combat.sprint_cost(ORU, combat.movement(ORU, "sprint", table=t), 20, table=t),
        [3, 5],
    )


def vehicles() -> Markup:
    return worked(
        "Dax drives a large crawler.",
        lambda t: combat.movement(DAX, "large vehicle", table=t),
        [2, 6],
    )


def saber_damage() -> Markup:
    return _attack(
        "Ila, with Strength 30, strikes in Shii-Cho. She is not proficient in it.",
        ILA,
        Attack(),
        [10],
    )


def saber_forms() -> Markup:
    return _attack(
        "Ila switches to Ataru, in which she is proficient.", ILA, Attack(form="Ataru"), [10, 3]
    )


def forms_compared() -> Markup:
    master = replace(ILA, proficiencies=tuple(form for form in combat.FORMS if form != "Trakata"))
    means = {name: odds.mean for name, odds in combat.compare_forms(master).items()}
    trakata = means.pop("Trakata")
    used = ("Strength", "Acrobatics", "Force Sensitivity", "Serenity", "Rage", "Luck", "Intuition")
    return figure(
        "Average damage of each form, if Ila were proficient in them all",
        bar_chart(means),
        tag("p", "Trakata is off the chart, at ", tag("b", about(trakata)), "."),
        tag(
            "small",
            f"Level {ILA.level}, with ",
            ", ".join(f"{name} {ILA.skill(name)}" for name in used),
            ".",
        ),
    )


def block() -> Markup:
    story = "A saber blow of 310 comes at Ila, who meets it with Serenity."
    return worked(story, lambda t: combat.block(ILA, 310, "saber", table=t), [7])


def deflect() -> Markup:
    return worked(
        "A bolt of 90 comes from 12 squares away. Ila is proficient in Soresu.",
        lambda t: combat.block(ILA, 90, form="Soresu", deflect=True, distance=12, table=t),
        [7],
    )


def melee() -> Markup:
    return _attack(
        "Oru, with Strength 12, swings a staff.", ORU, Attack(Weapon("Staff", "Melee")), [9]
    )


def blaster_hit() -> Markup:
    return _attack("Oru fires from 10 squares.", ORU, Attack(PISTOL, distance=10), [3, 3])


def blaster_dodge() -> Markup:
    story = (
        "Oru (Accuracy 30, Luck 5) fires from 50 squares at a trooper with Luck 2 and no Intuition."
    )
    return _attack(story, ORU, Attack(RIFLE, distance=50), [1, 4, 3, 2], _DODGER)


def blaster_damage() -> Markup:
    story = "The same shot from 50 squares, when the trooper does not dodge."
    return _attack(story, ORU, Attack(RIFLE, distance=50), [1, 4])


def by_distance() -> Markup:
    distances = (1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 30, 40, 50)
    wary = Target(replace(TROOPER, skills={"Luck": 1, "Intuition": 1}), _DODGER.defense)
    still = combat.odds_by_distance(ORU, Attack(RIFLE), distances)
    dodging = combat.odds_by_distance(ORU, Attack(RIFLE), distances, wary)
    lines: dict[str, list[Point]] = {
        "If it lands": [(far, still[far].damage.highest) for far in distances],
        "Average, with no dodge": [(far, still[far].damage.mean) for far in distances],
        "Average, against a dodge": [(far, dodging[far].damage.mean) for far in distances],
    }
    rows = [
        (
            far,
            show(still[far].damage.highest),
            percent(still[far].lands),
            percent(dodging[far].lands),
        )
        for far in (2, 5, 10, 15, 20, 50)
    ]
    return figure(
        "Oru's rifle (Accuracy 30, Luck 5), against a target with Luck 1 and Intuition 1",
        line_chart(lines, "Damage, by distance in squares"),
        table_of(["Squares", "Damage", "Lands", "Lands on a dodger"], rows),
    )


def dual_wield() -> Markup:
    return _attack(
        "Oru fires a matched pair from 2 squares.",
        ORU,
        Attack(PISTOL, second=PISTOL, distance=2),
        [],
    )


def cover() -> Markup:
    attack = Attack(PISTOL, distance=8, from_cover=True)
    return _attack("Oru fires from behind a crate, 8 squares away.", ORU, attack, [2, 4, 13])


def force_attack() -> Markup:
    push = Ability("Shove", damage="1d20 * Force Sensitivity", force=True)
    story = (
        f"The GM has given Shove the formula {push.damage}. Ila is proficient in Force Sensitivity."
    )
    return _attack(story, ILA, Attack(push), [12])


def droid_weakness() -> Markup:
    ion = Attack(Weapon("Ion pistol", "Pistols", ion=True), distance=2)
    return _attack(
        "An ion pistol is fired at the droid Tock, from 2 squares.", ORU, ion, [], Target(TOCK)
    )
