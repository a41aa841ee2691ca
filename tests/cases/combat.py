"""The galaxy cases for sabers, blasters, deflection and protection."""

from fractions import Fraction

from rpgtools import Modifier, Table
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Attack, Defense, Pools, Target, absorb, attack_odds, block, resolve


def _table(dice, *purposes):
    assert set(dice) <= set(purposes)
    return Table([face for purpose in purposes for face in dice.get(purpose, [])])


def _character(given, proficiencies):
    skills, level, karma = given.get("skills", {}), given.get("level", 1), given.get("karma", 0)
    return Character("Someone", skills, level=level, karma=karma, proficiencies=tuple(proficiencies))


def _duelist(given):
    return _character(given, [given["form"]] if given.get("proficient") else [])


def _compare(found, expect):
    assert {name: found[name] for name in expect} == expect


def saber(given, house, dice, expect):
    attack = Attack(
        form=given["form"],
        uses=given.get("uses", "Serenity"),
        enemies=given.get("enemies", 1),
        modifiers=(Modifier("mods", given.get("mods", 0)),),
    )
    table = _table(dice, "attack", "karma", "stamina")
    exchange = resolve(_duelist(given), attack, house=house, table=table)
    table.finish()
    _compare({"damage": exchange.damage, "karma": exchange.attacker.karma, "stamina_spent": exchange.stamina}, expect)


def blaster(given, house, dice, expect):
    shooter = _character(given, ["Pistols" if name == "weapon class" else name for name in given["proficient_in"]])
    pistol = Weapon("Pistol", "Pistols", damage_mod=given["weapon_mod"], ion=given["ion_on_droid"])
    attack = Attack(pistol, distance=given["distance"], second=pistol if given["twin_pistols"] else None)
    dodger = given.get("dodger")
    target = Target(Character("Target", dodger or {}, droid=given["ion_on_droid"]), Defense(dodge=dodger is not None))
    table = _table(dice, "hit", "dodge")
    exchange = resolve(shooter, attack, target, house=house, table=table)
    table.finish()
    chance = attack_odds(shooter, attack, target, house=house).lands
    found = {"hit": exchange.landed, "damage": exchange.damage, "hit_chance": chance}
    _compare(found, {**expect, "hit_chance": Fraction(expect["hit_chance"])})


def deflect_bolt(given, house, dice, expect):
    table = _table(dice, "karma")
    stance = {"form": given["form"], "uses": given["uses"], "distance": given["distance"]}
    parry = block(_duelist(given), given["incoming"], "blaster", deflect=True, house=house, table=table, **stance)
    table.finish()
    found = {"block": parry.strength, "blocked": parry.blocked, "deflected": parry.deflected}
    _compare({**found, "karma": parry.defender.karma}, expect)


def protection(given, house, dice, expect):
    pools = Pools(given["shields"], given["armor"], given["health"])
    for damage in given["hits"]:
        pools = absorb(pools, damage)
    _compare(vars(pools), expect)


RUNNERS = {"saber": saber, "blaster": blaster, "deflect-bolt": deflect_bolt, "protection": protection}
