"""The upgrades bought while building a squad."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ...core.errors import BadInput, Refused
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .chart import check_damage_cap, price
from .figure import STEP, Stat
from .squad import Member, Squad, check_size, count_size, member_at, swapped

MOST_UPGRADES = 2


def upgraded(member: Member, stat: Stat) -> Member:
    """The member with one more upgrade, if its card allows that, whatever the squad's points."""
    if member.figure.unique or member.main:
        raise Refused("A Unique figure takes no upgrades.", "minis.unique")
    if len(member.upgrades) >= MOST_UPGRADES:
        raise Refused("It has its two upgrades.", "minis.budget")
    check_damage_cap(member.card, stat)
    most = 2 * member.figure.hit_points
    if stat == "hit_points" and member.card.hit_points + STEP[stat] > most:
        raise Refused(f"Hit Points can only double, to {show(most)}.", "minis.hit-point-cap")
    return replace(member, upgrades=(*member.upgrades, stat))


def check_upgrade(squad: Squad, place: int, stat: Stat, *, table: Table = QUIET) -> int:
    """The price of an upgrade for the member at `place`.

    Raises:
        Refused: It is not allowed. The message says why.
    """
    member = member_at(squad, place)
    points = price(member.figure, stat, table=table)
    upgraded(member, stat)
    if points > squad.budget_left:
        raise Refused(
            f"Needs {counted(points, 'point')}; the budget has {squad.budget_left} left.",
            "minis.budget",
        )
    check_size(squad, points)
    return points


def upgrade(squad: Squad, place: int, stat: Stat, *, table: Table = QUIET) -> Squad:
    """Buy one upgrade for the member at `place`, counting from 0.

    >>> from rpgtools.games.minis import Figure, enlist
    >>> squad = enlist(Squad("Patrol", limit=100), Figure("Guard", 5, 10, 13, 4, 10))
    >>> squad = upgrade(squad, 0, "hit_points")
    >>> squad.members[0].card.hit_points, squad.budget_left, squad.size
    (20, 11, 6)
    >>> upgrade(squad, 0, "hit_points")
    Traceback (most recent call last):
    rpgtools.core.errors.Refused: Hit Points can only double, to 20.
    """
    points = check_upgrade(squad, place, stat, table=table)
    after = swapped(squad, place, upgraded(squad.members[place], stat))
    table.step(
        "minis.budget",
        "Upgrade points left",
        f"{show(squad.budget_left)} − {points}",
        after.budget_left,
    )
    return count_size(squad, after, table)


def remove_upgrade(squad: Squad, place: int, stat: Stat, *, table: Table = QUIET) -> Squad:
    """Take one upgrade off a member, which frees its points."""
    member = member_at(squad, place)
    if stat not in member.upgrades:
        raise BadInput(f"{member.figure.name} does not have that upgrade.")
    kept = list(member.upgrades)
    kept.remove(stat)
    after = swapped(squad, place, replace(member, upgrades=tuple(kept)))
    table.step(
        "minis.budget",
        "Upgrade points left",
        f"{show(squad.budget)} − {show(after.spent)}",
        after.budget_left,
    )
    return count_size(squad, after, table)


def with_upgrades(
    squad: Squad, upgrades: Sequence[Sequence[Stat]], *, table: Table = QUIET
) -> Squad:
    """The squad with these upgrades, member by member, in place of its own. Each is checked."""
    after = replace(squad, members=tuple(replace(member, upgrades=()) for member in squad.members))
    for place, stats in enumerate(upgrades):
        for stat in stats:
            after = upgrade(after, place, stat)
        if stats:
            member = after.members[place]
            table.step(
                "minis.chart", member.figure.name, member.bought, counted(member.spent, "point")
            )
    return count_size(squad, after, table)


def problems(squad: Squad) -> list[Refused]:
    """Each rule that a squad breaks, as it can once a figure changes or improves."""
    found = []
    if squad.limit is not None and squad.size > squad.limit:
        found.append(
            Refused(
                f"The squad is {counted(squad.size - squad.limit, 'point')} too large.",
                "minis.budget",
            )
        )
    if squad.spent > squad.budget:
        over = counted(squad.spent - squad.budget, "point")
        found.append(Refused(f"The upgrades are {over} over the budget.", "minis.budget"))
    for member in dict.fromkeys(squad.members):
        try:
            reduce(upgraded, member.upgrades, replace(member, upgrades=()))
        except Refused as error:
            found.append(
                Refused(f"{member.figure.name} has an upgrade too many. {error}", error.rule)
            )
    return found
