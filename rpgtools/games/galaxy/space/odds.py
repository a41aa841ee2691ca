"""The exact odds of a crew's rolls, each from its own rule."""

from collections.abc import Sequence
from fractions import Fraction

from ....core.distribution import Distribution
from ....core.enumeration import chance_of, odds_of, outcomes
from ....core.table import Modifier, Table
from ..character import Character
from ..story import Story
from .crew import CrewMember, hail, repair, ship_dodge, ship_move, station_roll, tractor_beam
from .heavy_guns import capital_dodge
from .reinforcements import Reinforcements, call_reinforcements


def station_odds(member: CrewMember) -> Distribution:
    """The totals of a plain roll at a station."""
    return odds_of(lambda table: station_roll(member, table=table).total)


def move_odds(pilot: CrewMember) -> Distribution:
    """The squares that a pilot's roll can give."""
    return odds_of(lambda table: ship_move(pilot, table=table))


def repair_odds(engineer: CrewMember, modifiers: Sequence[Modifier]) -> Distribution:
    """How much an engineer mends."""
    return odds_of(lambda table: repair(engineer, modifiers=modifiers, table=table))


def dodge_chance(pilot: CrewMember | None, power: int) -> Fraction:
    """The chance that an attack is dodged; none without a pilot."""
    if pilot is None:
        return Fraction(0)
    return chance_of(lambda table: ship_dodge(pilot, power, table=table).success)


def capital_dodge_odds(
    pilot: CrewMember | None, damage: int, interdicted: bool
) -> dict[str, Fraction]:
    """The chances that a capital ship's shot is `hit`, `dodged` or `escaped`, less any of 0."""
    if pilot is None:
        return {"hit": Fraction(1)}

    def outcome(table: Table) -> str:
        return capital_dodge(pilot, damage, interdicted=interdicted, table=table).outcome

    found = outcomes(outcome)
    return {one: found[one] for one in ("hit", "dodged", "escaped") if one in found}


def hail_chance(crew: Sequence[CrewMember], intuition: int) -> Fraction:
    """The chance that a crew talks its way past an enemy."""
    return chance_of(lambda table: hail(crew, intuition, table=table).success)


def pull_chance(pilot: CrewMember, accuracy: int, modifiers: Sequence[Modifier]) -> Fraction:
    """The chance that a pilot beats a tractor beam."""
    return chance_of(
        lambda table: tractor_beam(pilot, accuracy, modifiers=modifiers, table=table).success
    )


def call_odds(
    caller: Character, others: Sequence[Character], story: Story, modifiers: Sequence[Modifier]
) -> dict[Reinforcements, Fraction]:
    """Each answer that a call for help can get, with its chance."""
    return outcomes(
        lambda table: call_reinforcements(caller, others, story, modifiers=modifiers, table=table)
    )
