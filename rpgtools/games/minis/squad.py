"""Squads, and the upgrades bought while building one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, reduce

from ...core.document import Document
from ...core.errors import BadInput, Refused, TooLarge
from ...core.markup import framed, grid, tag
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .chart import check_damage_cap, price
from .figure import STATS, STEP, Figure, Stat, stat_text, step_name, stepped
from .main_characters import MOST_MAIN, MainCharacter

BUDGET = 12
MOST_UPGRADES = 2
MOST_MEMBERS = 100


@dataclass(frozen=True)
class Member:
    """One miniature in a squad: its printed card, and the upgrades bought for it. `main` marks a main character."""

    figure: Figure
    upgrades: tuple[Stat, ...] = ()
    main: bool = False

    @cached_property
    def spent(self) -> int:
        """The price of its upgrades, which goes by the printed cost."""
        return sum(price(self.figure, stat) for stat in self.upgrades)

    @cached_property
    def card(self) -> Figure:
        """The figure with its upgrades in its numbers, and their price in its cost."""
        if not self.upgrades:
            return self.figure
        return replace(
            reduce(stepped, self.upgrades, self.figure), cost=self.figure.cost + self.spent
        )

    @property
    def bought(self) -> str:
        """Its upgrades in words."""
        return ", ".join(map(step_name, self.upgrades))


@dataclass(frozen=True)
class Squad(Document, kind="minis.squad"):
    """One player's figures for a skirmish.

    Attributes:
        limit: The most that the squad may cost, upgrades included. None is no limit.
        budget: The most that may go on upgrades.
        members: Each holds a copy of its figure, so a squad outlives a deleted one. `up_to_date` renews the copies.
    """

    name: str
    limit: int | None = None
    _: KW_ONLY
    player: str = ""
    budget: int = BUDGET
    members: tuple[Member, ...] = ()

    @cached_property
    def spent(self) -> int:
        """The points that have gone on upgrades."""
        return sum(member.spent for member in self.members)

    @cached_property
    def size(self) -> int:
        """What the squad costs, upgrades included."""
        return sum(member.figure.cost for member in self.members) + self.spent

    @property
    def budget_left(self) -> int:
        """The upgrade points not yet spent."""
        return max(self.budget - self.spent, 0)

    @property
    def room(self) -> int | None:
        """The points left under the limit, if there is one."""
        return None if self.limit is None else max(self.limit - self.size, 0)

    def __str__(self) -> str:
        lines = [
            f"{copies} × {member.card}" + (f" [{member.bought}]" if member.upgrades else "")
            for member, copies in alike(self.members)
        ]
        return "\n".join([f"{self.name}: {totals(self)}", *lines])

    def _repr_html_(self) -> str:
        rows = [
            [
                one.figure.name,
                show(one.card.cost),
                *(stat_text(one.card, stat) for stat in STATS),
                one.bought,
            ]
            for one in self.members
        ]
        heading = tag("p", tag("b", self.name), ": ", totals(self))
        return framed(heading, grid(["Figure", "Cost", *STATS.values(), "Upgrades"], rows))


def totals(squad: Squad) -> str:
    """`97 of 100 points, 5 of 12 on upgrades`."""
    size = (
        counted(squad.size, "point")
        if squad.limit is None
        else f"{show(squad.size)} of {show(squad.limit)} points"
    )
    return f"{size}, {show(squad.spent)} of {show(squad.budget)} on upgrades"


def alike(members: Iterable[Member]) -> list[tuple[Member, int]]:
    """Each different member, with how many there are of it."""
    order = list(STATS).index
    return list(
        Counter(
            replace(one, upgrades=tuple(sorted(one.upgrades, key=order))) for one in members
        ).items()
    )


def _member(squad: Squad, place: int) -> Member:
    if not 0 <= place < len(squad.members):
        raise BadInput(
            f"{squad.name} has {counted(len(squad.members), 'figure')}, so none is at place {place}."
        )
    return squad.members[place]


def _swapped(squad: Squad, place: int, *members: Member) -> Squad:
    return replace(squad, members=(*squad.members[:place], *members, *squad.members[place + 1 :]))


def _check_size(squad: Squad, points: int) -> None:
    if squad.room is not None and points > squad.room:
        raise Refused(
            f"Needs {counted(points, 'point')}; the squad has room for {show(squad.room)}.",
            "minis.budget",
        )


def _count_size(before: Squad, after: Squad, table: Table) -> Squad:
    change = after.size - before.size
    table.step(
        "minis.budget",
        "Squad size",
        f"{show(before.size)} {'+−'[change < 0]} {show(abs(change))}",
        after.size,
    )
    return after


def enlist(squad: Squad, figure: Figure, *, copies: int = 1, table: Table = QUIET) -> Squad:
    """Add a figure or a main character to a squad, beside any like it."""
    if copies < 1:
        raise BadInput("Add at least one figure.")
    if len(squad.members) + copies > MOST_MEMBERS:
        raise TooLarge(f"A squad can hold {MOST_MEMBERS} figures at most.")
    new = Member(figure.card, main=isinstance(figure, MainCharacter))
    last = max(
        (at for at, one in enumerate(squad.members) if one.figure.name == figure.name), default=None
    )
    if new.main:
        mains = [one.figure.name for one in squad.members if one.main]
        if copies > 1 or figure.name in mains:
            raise Refused("A main character can be in a squad only once.", "minis.main-characters")
        if len(mains) >= MOST_MAIN:
            raise Refused("The squad already has two main characters.", "minis.main-characters")
    _check_size(squad, figure.cost * copies)
    place = len(squad.members) if last is None else last + 1
    members = (*squad.members[:place], *[new] * copies, *squad.members[place:])
    return _count_size(squad, replace(squad, members=members), table)


def dismiss(squad: Squad, place: int, *, table: Table = QUIET) -> Squad:
    """Take a member out of a squad. Places count from 0."""
    _member(squad, place)
    return _count_size(squad, _swapped(squad, place), table)


def upgraded(member: Member, stat: Stat) -> Member:
    """The member with one more upgrade, if its own card allows that. The squad's points are not looked at."""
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
    """The price of an upgrade for the member at `place`. Raises `Refused`, with the reason, if it is not allowed."""
    member = _member(squad, place)
    points = price(member.figure, stat, table=table)
    upgraded(member, stat)
    if points > squad.budget_left:
        raise Refused(
            f"Needs {counted(points, 'point')}; the budget has {squad.budget_left} left.",
            "minis.budget",
        )
    _check_size(squad, points)
    return points


def upgrade(squad: Squad, place: int, stat: Stat, *, table: Table = QUIET) -> Squad:
    """Buy one upgrade for the member at `place`, counting from 0.

    >>> squad = enlist(Squad("Patrol", limit=100), Figure("Guard", 5, 10, 13, 4, 10))
    >>> squad = upgrade(squad, 0, "hit_points")
    >>> squad.members[0].card.hit_points, squad.budget_left, squad.size
    (20, 11, 6)
    >>> upgrade(squad, 0, "hit_points")
    Traceback (most recent call last):
    rpgtools.core.errors.Refused: Hit Points can only double, to 20.
    """
    points = check_upgrade(squad, place, stat, table=table)
    after = _swapped(squad, place, upgraded(squad.members[place], stat))
    table.step(
        "minis.budget",
        "Upgrade points left",
        f"{show(squad.budget_left)} − {points}",
        after.budget_left,
    )
    return _count_size(squad, after, table)


def remove_upgrade(squad: Squad, place: int, stat: Stat, *, table: Table = QUIET) -> Squad:
    """Take one upgrade off a member, which frees its points."""
    member = _member(squad, place)
    if stat not in member.upgrades:
        raise BadInput(f"{member.figure.name} does not have that upgrade.")
    at = member.upgrades.index(stat)
    after = _swapped(
        squad, place, replace(member, upgrades=member.upgrades[:at] + member.upgrades[at + 1 :])
    )
    table.step(
        "minis.budget",
        "Upgrade points left",
        f"{show(squad.budget)} − {show(after.spent)}",
        after.budget_left,
    )
    return _count_size(squad, after, table)


def with_upgrades(
    squad: Squad, upgrades: Sequence[Sequence[Stat]], *, table: Table = QUIET
) -> Squad:
    """The squad with these upgrades, member by member, in place of its own. Each is checked as it is bought."""
    after = replace(squad, members=tuple(replace(member, upgrades=()) for member in squad.members))
    for place, stats in enumerate(upgrades):
        for stat in stats:
            after = upgrade(after, place, stat)
        if stats:
            member = after.members[place]
            table.step(
                "minis.chart", member.figure.name, member.bought, counted(member.spent, "point")
            )
    return _count_size(squad, after, table)


def up_to_date(squad: Squad, figures: Iterable[Figure]) -> Squad:
    """The squad with each member's card as it now stands among these saved figures and main characters."""
    wanted = {member.figure.id for member in squad.members} - {""}
    cards = {figure.id: figure.card for figure in figures if figure.id in wanted}
    members = (
        replace(member, figure=cards.get(member.figure.id, member.figure))
        for member in squad.members
    )
    return replace(squad, members=tuple(members))


def problems(squad: Squad) -> list[Refused]:
    """Each rule that a squad breaks, as can happen when a figure is changed or a main character improves."""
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


def repeated_uniques(squad: Squad) -> list[str]:
    """Whom the squad fields more than once, though they are Unique. That is for the players to allow or not."""
    people = Counter(
        one.figure.counts_as or one.figure.name for one in squad.members if one.figure.unique
    )
    return [name for name, times in people.items() if times > 1]
