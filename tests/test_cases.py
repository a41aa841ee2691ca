"""Runs the rule cases, one test a line. RPGTOOLS_CASES names another folder of them.

Each `run_` function translates one kind of case into calls of the public API, and does no game
arithmetic.
"""

import json
import os
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from rpgtools import House, Modifier, Refused, Table, chance_of
from rpgtools.games import astronomicon, d6, galaxy, ladders, minis
from rpgtools.games.d6 import planner
from rpgtools.games.galaxy import Character, Story, Weapon, maps, space
from rpgtools.games.galaxy.combat import (
    Attack,
    Defense,
    Pools,
    Target,
    absorb,
    attack_odds,
    block,
    resolve,
)

FOLDER = Path(os.environ.get("RPGTOOLS_CASES") or Path(__file__).parent / "cases")
LINES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
    if line.strip()
]


@pytest.mark.parametrize("line", LINES)
def test_case(line):
    run = globals()["run_" + line["case"].replace("-", "_")]
    run(line["given"], House(line.get("house")), line.get("dice", {}), line["expect"])


def _sheet(given):
    rows = given["items"]

    def under(name):
        return tuple(
            d6.Item(row["name"], row["kind"], d6.Code.parse(row["code"]), under(row["name"]))
            for row in rows
            if row.get("under") == name
        )

    maximums = {row["name"]: d6.Code.parse(row["maximum"]) for row in rows if row.get("maximum")}
    return d6.Sheet(
        "Case", under(None), Fraction(given.get("cp", 0)), maximums=maximums, rank=given.get("rank")
    )


def run_quote(given, house, dice, expect):
    sheet = _sheet(given)
    for name, expected in expect.items():
        assert d6.price(sheet, name, house=house) == Fraction(expected["cost"]), name
        assert d6.chance(sheet, name, house=house) == Fraction(expected["chance"]), name


def run_session(given, house, dice, expect):
    sheet = _sheet(given)
    for tried, expected in zip(given["attempts"], expect["attempts"], strict=True):
        table = Table([*tried.get("player", []), *tried.get("gm", [])])
        if expected["result"] == "refused":
            with pytest.raises(Refused):
                d6.attempt(sheet, tried["item"], house=house, table=table)
        else:
            result = d6.attempt(sheet, tried["item"], house=house, table=table)
            table.finish()
            assert result.attempt.outcome == expected["result"], tried
            sheet = result.sheet
        assert sheet.cp == Fraction(expected["cp"]), tried
    assert {item.name: item.code for _, item in sheet.walk()} == {
        name: d6.Code.parse(code) for name, code in expect["codes"].items()
    }
    assert d6.close_session(sheet).sheet.cp == Fraction(expect["closing_cp"])


def run_forecast(given, house, dice, expect):
    climb = planner.forecast(_sheet(given), given["item"], given["target"], house=house)
    found = {"mean_cp": float(climb.cp.mean), "mean_sessions": float(climb.sessions.mean)}
    assert {name: found[name] for name in expect} == pytest.approx(expect, rel=1e-9, abs=1e-6)


def run_karma(given, house, dice, expect):
    table = Table(dice["karma"])
    before = Character("Someone", given.get("skills", {}), karma=given["karma"])
    after = galaxy.karma_roll(before, given["uses"], table=table).character
    table.finish()
    assert {
        "karma": after.karma,
        "regeneration": galaxy.regeneration(after.karma, 5, house=house),
        "damage_bonus": galaxy.karma_tier(after.karma).damage_bonus,
    } == expect


def run_level_up(given, house, dice, expect):
    before = Character("Someone", given.get("skills", {}), level=given["level"])
    after = galaxy.award_xp(before, given["xp_gained"], house=house)
    assert {
        "level": after.level,
        "skill_points": after.skill_points,
        "max_health": after.max_health,
    } == expect


def run_social(given, house, dice, expect):
    actor = Character("Someone", {"Charisma": given["skill"]}, level=given["level"])
    assert galaxy.contest_odds(actor, "Charisma").win == Fraction(expect["win_chance"])


def _table(dice, *purposes):
    assert set(dice) <= set(purposes)
    return Table([face for purpose in purposes for face in dice.get(purpose, [])])


def _character(given, proficiencies):
    skills, level, karma = given.get("skills", {}), given.get("level", 1), given.get("karma", 0)
    return Character(
        "Someone", skills, level=level, karma=karma, proficiencies=tuple(proficiencies)
    )


def _duelist(given):
    return _character(given, [given["form"]] if given.get("proficient") else [])


def _compare(found, expect):
    assert {name: found[name] for name in expect} == expect


def run_saber(given, house, dice, expect):
    attack = Attack(
        form=given["form"],
        uses=given.get("uses", "Serenity"),
        enemies=given.get("enemies", 1),
        modifiers=(Modifier("mods", given.get("mods", 0)),),
    )
    table = _table(dice, "attack", "karma", "stamina")
    exchange = resolve(_duelist(given), attack, house=house, table=table)
    table.finish()
    _compare(
        {
            "damage": exchange.damage,
            "karma": exchange.attacker.karma,
            "stamina_spent": exchange.stamina,
        },
        expect,
    )


def run_blaster(given, house, dice, expect):
    shooter = _character(
        given, ["Pistols" if name == "weapon class" else name for name in given["proficient_in"]]
    )
    pistol = Weapon("Pistol", "Pistols", damage_mod=given["weapon_mod"], ion=given["ion_on_droid"])
    attack = Attack(
        pistol, distance=given["distance"], second=pistol if given["twin_pistols"] else None
    )
    dodger = given.get("dodger")
    target = Target(
        Character("Target", dodger or {}, droid=given["ion_on_droid"]),
        Defense(dodge=dodger is not None),
    )
    table = _table(dice, "hit", "dodge")
    exchange = resolve(shooter, attack, target, house=house, table=table)
    table.finish()
    chance = attack_odds(shooter, attack, target, house=house).lands
    found = {"hit": exchange.landed, "damage": exchange.damage, "hit_chance": chance}
    _compare(found, {**expect, "hit_chance": Fraction(expect["hit_chance"])})


def run_deflect_bolt(given, house, dice, expect):
    table = _table(dice, "karma")
    stance = {"form": given["form"], "uses": given["uses"], "distance": given["distance"]}
    parry = block(
        _duelist(given),
        given["incoming"],
        "blaster",
        deflect=True,
        house=house,
        table=table,
        **stance,
    )
    table.finish()
    found = {"block": parry.strength, "blocked": parry.blocked, "deflected": parry.deflected}
    _compare({**found, "karma": parry.defender.karma}, expect)


def run_protection(given, house, dice, expect):
    pools = Pools(given["shields"], given["armor"], given["health"])
    for damage in given["hits"]:
        pools = absorb(pools, damage)
    _compare(vars(pools), expect)


def run_hyperspace(given, house, dice, expect):
    pilot = space.Pilot(given.get("piloting", 0), mods=given.get("bonus", 0))
    table, left, stranded, coincidences = Table(dice.get("jumps", [])), given["squares"], False, 0
    while left and not stranded and len(table.rolls) * 2 < len(dice.get("jumps", [])):
        made = space.jump(left, pilot, house=house, table=table)
        left, stranded, coincidences = (
            left - made.moved,
            made.stranded,
            coincidences + made.coincidence,
        )
    table.finish()
    assert (left, stranded, coincidences) == (
        expect["squares_left"],
        expect["stranded"],
        expect["coincidences"],
    )
    shown = Decimal(str(expect["arrival_chance"]))
    last_digit = Fraction(10) ** min(shown.as_tuple().exponent, -12)
    assert (
        abs(space.trip_odds(given["squares"], [pilot], house=house).arrival - Fraction(shown))
        <= last_digit
    )


def run_reinforcements(given, house, dice, expect):
    caller = Character(
        "Caller",
        given["skills"],
        karma=given["karma"],
        renown=given["renown"],
        traits=("Calls reinforcements",),
    )
    others = [Character("Other", karma=karma) for karma in given["others_karma"]]
    story, table = Story(faction="Faction", faction_side=given["side"]), Table(dice["call"])
    call = space.call_reinforcements(
        caller, others, story, modifiers=[Modifier("mods", given["mods"])], table=table
    )
    table.finish()
    assert (call.total, call.help) == (expect["total"], expect["help"] or "none")


def run_tractor_beam(given, house, dice, expect):
    pilot = space.CrewMember(Character("Pilot", given["skills"]), "pilot")
    mods = [Modifier("mods", given.get("mods", 0))]
    chance = chance_of(
        lambda table: (
            space.tractor_beam(pilot, given["enemy_accuracy"], modifiers=mods, table=table).success
        )
    )
    assert chance == Fraction(expect["escape_chance"])


def run_opposed_dodge(given, house, dice, expect):
    shooter, target = Character("Shooter", given["shooter"]), Character("Target", given["target"])
    attack = Attack(Weapon("Blaster", "Pistols"), distance=given["distance"])
    dodging = attack_odds(shooter, attack, Target(target, Defense(dodge=True)), house=house)
    standing = attack_odds(shooter, attack, Target(target), house=house)
    assert dodging.lands / standing.lands == Fraction(expect["lands"])


def _map(given):
    walls = tuple(maps.Wall(*wall) for wall in given["walls"])
    doors = tuple(maps.Door(*door) for door in given["doors"])
    return maps.Map("Case", *given["size"], walls, doors)


def run_map_way(given, house, dice, expect):
    board, start, end = _map(given), tuple(given["from"]), tuple(given["to"])
    path = maps.cheapest_path(board, start, end, house=house)
    found = {
        "distance": maps.distance(start, end, house=house),
        "clear": maps.clear_way(board, start, end),
        "path": path.cost if path else None,
        "reachable": len(maps.reach(board, start, given["allowance"], house=house)),
    }
    _compare(found, expect)


def run_map_blast(given, house, dice, expect):
    figures = [tuple(square) for square in given["figures"]]
    caught = maps.caught(_map(given), tuple(given["at"]), given["radius"], figures, house=house)
    _compare({"caught": caught}, expect)


def run_map_sides(given, house, dice, expect):
    hull, craft = maps.Area(*given["hull"]), tuple(given["craft"])
    ranges = {side.title(): furthest for side, furthest in given["ranges"].items()}
    sides = maps.sides_reaching(hull, given["facing"], ranges, craft, house=house)
    found = {
        "distance": maps.distance(hull, craft, house=house),
        "sides": sorted(side.lower() for side in sides),
    }
    _compare(found, expect)


def _compare_figure(figure, prices, expect):
    assert {key: prices if key == "prices" else getattr(figure, key) for key in expect} == expect


def run_upgrade(given, house, dice, expect):
    squad = minis.enlist(minis.Squad("Squad"), minis.Figure("Figure", **given["figure"]))
    prices = []
    for stat in given["buy"]:
        try:
            price = minis.check_upgrade(squad, 0, stat)
            squad = minis.upgrade(squad, 0, stat)
        except Refused:
            price = "refused"
        prices.append(price)
    _compare_figure(squad.members[0].card, prices, expect)


def run_improve(given, house, dice, expect):
    character = minis.MainCharacter("Figure", **given["figure"], xp=given["xp"])
    prices = []
    for stat in given["buy"]:
        try:
            price = minis.price(character, stat)
            character = minis.improve(character, stat)
        except Refused:
            price = "refused"
        prices.append(price)
    _compare_figure(character, prices, expect)


def run_walk(given, house, dice, expect):
    assert {
        "trail": [move.after for move in ladders.walk(given["start"], given["steps"])]
    } == expect


def run_properties(given, house, dice, expect):
    pool, _ = ladders.step_property(given["pool"], given["property"], given["step"])
    assert {"pool": sorted(pool)} == expect


def run_earn(given, house, dice, expect):
    names = dict.fromkeys([*given["skills"].values(), *expect["pools"]])
    skills = tuple(
        astronomicon.Skill(name, attribute) for name, attribute in given["skills"].items()
    )
    lists = astronomicon.Lists(tuple(map(astronomicon.Attribute, names)), skills)
    character = astronomicon.Character("Case")
    for skill, outcome in given["tests"]:
        character = astronomicon.record_test(character, lists, skill, outcome)
    character = astronomicon.open_tactical_phase(character, lists)
    for skill in character.lessons:
        passed = given["intelligence_tests_pass"]
        character = astronomicon.record_intelligence_test(character, lists, skill, passed=passed)
    assert {name: character.pool(name) for name in names} == dict.fromkeys(names, 0) | expect[
        "pools"
    ]


def run_price(given, house, dice, expect):
    try:
        paid = astronomicon.price(
            given["kind"], given.get("now", 0), humanity=given.get("humanity", 0)
        )
    except Refused:
        paid = "refused"
    assert paid == ("refused" if expect.get("refused") else expect["price"])
