"""The cases for hyperspace and space combat."""

from decimal import Decimal
from fractions import Fraction

from rpgtools import Modifier, Table, chance_of
from rpgtools.games.galaxy import Character, Story, space


def hyperspace(given, house, dice, expect):
    pilot = space.Pilot(given.get("piloting", 0), mods=given.get("bonus", 0))
    table, left, stranded, coincidences = Table(dice.get("jumps", [])), given["squares"], False, 0
    while left and not stranded and len(table.rolls) * 2 < len(dice.get("jumps", [])):
        made = space.jump(left, pilot, house=house, table=table)
        left, stranded, coincidences = left - made.moved, made.stranded, coincidences + made.coincidence
    table.finish()
    assert (left, stranded, coincidences) == (expect["squares_left"], expect["stranded"], expect["coincidences"])
    shown = Decimal(str(expect["arrival_chance"]))
    last_digit = Fraction(10) ** min(shown.as_tuple().exponent, -12)
    assert abs(space.trip_odds(given["squares"], [pilot], house=house).arrival - Fraction(shown)) <= last_digit


def reinforcements(given, house, dice, expect):
    caller = Character(
        "Caller", given["skills"], karma=given["karma"], renown=given["renown"], traits=("Calls reinforcements",)
    )
    others = [Character("Other", karma=karma) for karma in given["others_karma"]]
    story, table = Story(faction="Faction", faction_side=given["side"]), Table(dice["call"])
    call = space.call_reinforcements(caller, others, story, modifiers=[Modifier("mods", given["mods"])], table=table)
    table.finish()
    assert (call.total, call.help) == (expect["total"], expect["help"] or "none")


def tractor_beam(given, house, dice, expect):
    pilot = space.CrewMember(Character("Pilot", given["skills"]), "pilot")
    mods = [Modifier("mods", given.get("mods", 0))]
    chance = chance_of(
        lambda table: space.tractor_beam(pilot, given["enemy_accuracy"], modifiers=mods, table=table).success
    )
    assert chance == Fraction(expect["escape_chance"])


RUNNERS = {"hyperspace": hyperspace, "reinforcements": reinforcements, "tractor-beam": tractor_beam}
