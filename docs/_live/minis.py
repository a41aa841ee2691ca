"""Examples and tables for Star Wars Miniatures."""

from dataclasses import replace

from markupsafe import Markup

from rpgtools.core.numbers import about, percent
from rpgtools.games import minis
from rpgtools.games.minis import Figure, MainCharacter, Squad, Stat
from rpgtools.games.minis.figure import STATS, step_name

from .pieces import example, figure, refused, table_of, worked, working

GUARD = Figure("Dock Guard", 5, 10, 13, 4, 10)
SERGEANT = Figure("Watch Sergeant", 14, 40, 15, 6, 10)
MARKSMAN = Figure("Raider Marksman", 12, 20, 14, 7, 20)
TAM = MainCharacter("Tam", 10, 20, 14, 5, 10, unique=True, xp=5)

_STEPS = {stat: step_name(stat) for stat in STATS}


def _squad(member: Figure, *upgrades: Stat) -> Squad:
    return minis.with_upgrades(minis.enlist(Squad("The squad", 100), member), [upgrades])


def chart() -> Markup:
    rows = [(row.label, *(getattr(row, stat) for stat in _STEPS)) for row in minis.CHART]
    return table_of(["Cost", *_STEPS.values()], rows)


def chart_example() -> Markup:
    return worked(
        "A sergeant who costs 14 wants +1 Attack.",
        lambda t: minis.price(SERGEANT, "attack", table=t),
    )


def double_price() -> Markup:
    skiff = Figure("Sand Skiff", 24, 60, 15, 6, 20, mounted_weapon=True)
    story = "A skiff that costs 24 has a Mounted Weapon, and wants +1 Defense."
    return worked(story, lambda t: minis.price(skiff, "defense", table=t))


def damage_cap() -> Markup:
    return example(
        "A marksman with Damage 20 wants 10 more.", refused(lambda: _squad(MARKSMAN, "damage"))
    )


def budget() -> Markup:
    return example(
        "The sergeant, with +1 Attack already, buys it again. Then he asks for a third upgrade.",
        working(lambda t: minis.upgrade(_squad(SERGEANT, "attack"), 0, "attack", table=t)),
        refused(lambda: _squad(SERGEANT, "attack", "attack", "defense")),
    )


def hit_point_cap() -> Markup:
    story = "A guard printed with 10 Hit Points has gone up to 20, and wants 30."
    return example(story, refused(lambda: _squad(GUARD, "hit_points", "hit_points")))


def unique() -> Markup:
    captain = replace(SERGEANT, name="Captain Orrel", unique=True)
    return example(
        "Captain Orrel is Unique, and wants +1 Defense.",
        refused(lambda: _squad(captain, "defense")),
    )


def main_characters() -> Markup:
    story = "Robin picks a plain guard as a main character, and calls him Bram."
    return worked(story, lambda t: minis.make_main(GUARD, "Robin", name="Bram", table=t))


def experience() -> Markup:
    rows = [
        (
            name,
            *(f"{minis.experience(won=won, survived=survived)} XP" for survived in (True, False)),
        )
        for name, won in (("Won", True), ("Lost or drew", False))
    ]
    return table_of(["The player", "The character survived", "It fell"], rows)


def improvement() -> Markup:
    return worked(
        "Tam costs 10 and has 5 XP. He buys +1 Attack twice.",
        lambda t: minis.improve(minis.improve(TAM, "attack", table=t), "attack", table=t),
    )


def learned_abilities() -> Markup:
    tam = minis.agree(minis.agree(TAM, "minor", "Keen Eye"), "major", "Second Wind")
    tam = minis.agree(tam, "commander", "Rally", xp=3)
    return example(
        "Tam learns the 2 XP ability. Then he asks for the Commander Effect.",
        working(lambda t: minis.learn(tam, "minor", table=t)),
        refused(lambda: minis.learn(minis.learn(tam, "minor"), "commander")),
    )


def force() -> Markup:
    story = "Tam has no Force points, and would like a lightsaber."
    return example(story, refused(lambda: minis.agree(TAM, "major", "Lightsaber")))


def attack() -> Markup:
    story = "The sergeant (Attack 6, Damage 10) fires at the marksman (Defense 14)."
    return worked(story, lambda t: minis.attack(SERGEANT, MARKSMAN, table=t), [8])


def upgrades_compared() -> Markup:
    squads = {"None": _squad(SERGEANT)} | {
        name: _squad(SERGEANT, stat) for stat, name in _STEPS.items()
    }
    rows = [
        (
            name,
            squad.spent,
            about(minis.worth(squad.members[0].card, MARKSMAN, "damage")),
            about(minis.worth(squad.members[0].card, MARKSMAN, "survival")),
        )
        for name, squad in squads.items()
    ]
    return figure(
        "One upgrade for the sergeant (40 Hit Points, Defense 15) "
        "against the marksman (Attack 7, Damage 20)",
        table_of(["Upgrade", "Points", "Average damage", "Attacks survived"], rows),
    )


def hit_chances() -> Markup:
    gaps = range(2, 21, 2)
    chances = [minis.hit_chance(GUARD, replace(GUARD, defense=GUARD.attack + gap)) for gap in gaps]
    return table_of(["Defense − Attack", *map(str, gaps)], [["Hit", *map(percent, chances)]])
