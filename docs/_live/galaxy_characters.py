"""Examples and tables for the Galaxy RPG's characters, karma and contests."""

from dataclasses import replace

from markupsafe import Markup

from rpgtools import Table, seeded
from rpgtools.core.markup import html, tag
from rpgtools.core.numbers import percent, show
from rpgtools.games import galaxy
from rpgtools.games.galaxy import Character, CharacterClass, Lists, Species, Story, combat
from rpgtools.games.galaxy.belongings import pay

from .galaxy_cast import DAX, ILA, ORU, PISTOL
from .pieces import example, figure, refused, table_of, worked, working


def rounding() -> Markup:
    shooter = Character("Oru", {"Accuracy": 59, "Luck": 10})
    return worked(
        "A shot with Accuracy 59 and Luck 10, from the next square.",
        lambda t: combat.resolve(shooter, combat.Attack(PISTOL), table=t),
    )


def creation() -> Markup:
    species = Species("Marsh-dweller", {"Stealth": 5})
    placed = {"Accuracy": 120, "Stealth": 80, "Knowledge": 60, "Health": 40}
    return worked(
        "A new character puts 120 points in Accuracy, 80 in Stealth, 60 in Knowledge "
        "and 40 in Health. "
        "Her species adds 5 Stealth.",
        lambda t: galaxy.create_character("Wren", placed, species=species, table=t),
    )


def skills() -> Markup:
    return tag("ul.names", [tag("li", name) for name in galaxy.SKILLS])


def proficiency() -> Markup:
    levels = (1, 5, 6, 11, 16, 21, 50, 100)
    return table_of(
        ["Level", *map(str, levels)], [["prof", *map(galaxy.proficiency_bonus, levels)]]
    )


def rolled_proficiency() -> Markup:
    return worked(
        "Dax is proficient in Piloting, and rolls his bonuses up to level 5.",
        lambda t: galaxy.roll_bonuses(replace(DAX, level=5), table=t),
        [11, 4, 15],
    )


def second_class() -> Markup:
    smuggler = CharacterClass("Smuggler", "Scum and Villainy")
    lists = Lists(classes=(CharacterClass("Jedi", "Jedi", traits=("Jedi",)), smuggler))
    return example(
        "Ila, a Jedi, wants to be a smuggler too. After Order 66 she may; "
        "during the Clone Wars she may not.",
        working(lambda t: galaxy.add_class(ILA, smuggler, lists, Story("order-66"), table=t)),
        refused(lambda: galaxy.add_class(ILA, smuggler, lists, Story("clone-wars"))),
    )


def languages() -> Markup:
    oru = replace(ORU, speaks_basic=False, languages=("Marsh speech",))
    dax = replace(DAX, languages=("Marsh speech",))
    parties = {"Ila, who does not know it": [oru, ILA], "Dax, who does": [oru, dax]}
    rows = [(who, galaxy.interpreter(oru, party) or "No one") for who, party in parties.items()]
    return example(
        "Oru speaks only Marsh speech.", table_of(["Oru travels with", "Interpreter"], rows)
    )


def pets() -> Markup:
    return example(
        "Dax wants a mouse droid for a pet.",
        refused(lambda: galaxy.adopt_pet(DAX, "Squeak", droid=True)),
    )


def experience() -> Markup:
    return example(
        "Ila, with Knowledge 15, defeats an enemy in 4 turns. "
        "Later she ends a mission on which she gained 2 levels "
        "and 3,200 XP.",
        working(lambda t: galaxy.enemy_xp(ILA, 4, table=t)),
        working(
            lambda t: galaxy.mission_xp(replace(ILA, mission_levels=2, mission_xp=3200), table=t)
        ),
    )


def level_up() -> Markup:
    return worked(
        "Ila is at level 1, and earns 1,200 XP.", lambda t: galaxy.award_xp(ILA, 1200, table=t)
    )


def karma_roll() -> Markup:
    return worked(
        "Ila, with Rage 6, loses her temper.",
        lambda t: galaxy.karma_roll(ILA, "Rage", table=t),
        [13],
    )


def _light(tier: galaxy.Tier) -> str:
    wisdom = f", +{tier.force_wisdom} Wisdom on Force attacks" if tier.force_wisdom else ""
    return f"{tier.regeneration} Health{wisdom}"


def _dark(tier: galaxy.Tier) -> str:
    abilities = (
        f", +{show(tier.dark_ability_bonus)} on dark-side abilities"
        if tier.dark_ability_bonus
        else ""
    )
    return f"+{tier.damage_bonus} damage{abilities}"


def tier_bonuses() -> Markup:
    rows = [
        (t.threshold, _light(t), _dark(galaxy.karma_tier(-t.threshold)))
        for t in galaxy.TIERS
        if t.threshold > 0
    ]
    return table_of(["Karma", "Light, over 5 turns", "Dark"], rows)


def karma_tiers() -> Markup:
    light = [(t.name, t.threshold, _light(t)) for t in galaxy.TIERS if t.threshold > 0]
    dark = [
        (t.name, t.threshold, f"{_dark(t)}; {t.shows}")
        for t in reversed(galaxy.TIERS)
        if t.threshold < 0
    ]
    return html(
        table_of(["Tier", "Karma", "Regained over 5 turns"], light),
        table_of(["Tier", "Karma", "Bonus, and what shows"], dark),
    )


def regeneration() -> Markup:
    ila = replace(ILA, karma=500_000, wounds=40)
    return worked(
        "Ila is wounded, and has 500,000 karma. One turn passes.",
        lambda t: galaxy.regenerate(ila, table=t),
    )


def dark_aura() -> Markup:
    story = "Dax stands beside a dark lord for a minute."
    return worked(story, lambda t: galaxy.dark_aura(None, [DAX], 60, table=t))


def force_ghost() -> Markup:
    ila = replace(ILA, karma=10_000_000, dead=True)
    rows = [(need, "Yes" if met else "No") for need, met in galaxy.ghost_conditions(ila).items()]
    return example(
        "Ila dies with 10,000,000 karma, but with Wisdom 10.",
        table_of(["A ghost needs", "Met"], rows),
    )


def opposites() -> Markup:
    return table_of(["You use", "They usually answer with"], galaxy.OPPOSING.items())


def social() -> Markup:
    return worked(
        "Dax, at level 1, tries Charisma 20 on a guard who has no sheet.",
        lambda t: galaxy.social_contest(DAX, "Charisma", table=t),
        [7, 9, 8, 6],
    )


def social_by_level() -> Markup:
    levels = (1, 2, 5, 10)
    talkers = {
        skill: [Character("", {"Charisma": skill}, level=level) for level in levels]
        for skill in (20, 45, 100)
    }
    rows = [
        [str(skill), *(percent(galaxy.contest_odds(one, "Charisma").win) for one in row)]
        for skill, row in talkers.items()
    ]
    return figure(
        "The chance to beat an NPC with no sheet",
        table_of(["Skill", *(f"Level {n}" for n in levels)], rows),
    )


def skill_check() -> Markup:
    slicer = Character("Dax", {"Tech": 22}, proficiencies=("Tech",), kept_rolls={"Tech": (7,)})
    return worked(
        "Dax opens a locked door, with Tech 22 and a rolled bonus of 7.",
        lambda t: galaxy.skill_check(slicer, "Tech", table=t),
        [9],
    )


def debt() -> Markup:
    return worked(
        "Dax has 40 credits and a bill for 100. The GM lets him owe the rest.",
        lambda t: pay(Character("Dax", credits=40), 100, allow_debt=True, table=t),
    )


def sabacc() -> Markup:
    dealer = Character("The dealer", {"Luck": 3}, in_party=False)
    return worked(
        "Dax plays the dealer.",
        lambda t: galaxy.play_sabacc([DAX, dealer], table=t),
        [14, 12, 4, 9],
    )


def table() -> Markup:
    warnings = galaxy.table_warnings([ILA, ORU])
    return example(
        "Only Ila and Oru turn up.",
        [tag("p.refusal", tag("b", "Warning: "), w.text) for w in warnings],
    )


def time_jump() -> Markup:
    plan = galaxy.JumpPlan(DAX, skills=("Piloting", "Charisma", "Luck"))
    (older,) = galaxy.time_jump([plan], Story(), agreed=True, table=Table(seeded(1)))
    rows = [
        ("Level", DAX.level, older.level),
        *((name, DAX.skill(name), older.skill(name)) for name in plan.skills),
    ]
    levels = older.level - DAX.level
    story = f"Dax carries on, and lists three skills. He rolls {levels} for his levels."
    return example(story, table_of(["", "Before", "After"], rows))
