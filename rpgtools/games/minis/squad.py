"""Squads, and who is in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, reduce

from ...core.document import Document
from ...core.errors import BadInput, Refused, TooLarge
from ...core.numbers import counted, show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...reading.text import folded
from .chart import price
from .figure import STATS, Figure, Stat, step_name, stepped
from .main_characters import MOST_MAIN, MainCharacter

BUDGET = 12
MOST_MEMBERS = 100


@dataclass(frozen=True)
class Member:
    """One miniature in a squad: its printed card and upgrades. `main` marks a main character."""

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
class Squad(Shown, Document, kind="minis.squad"):
    """One player's figures for a skirmish.

    Attributes:
        limit: The most that the squad may cost, upgrades included. None is no limit.
        budget: The most that may go on upgrades.
        members: Each holds a copy of its figure, so a squad outlives a deleted one. `up_to_date`
            renews the copies.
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
        lines = [f"{self.name}: {totals(self)}"]
        for member, copies in alike(self.members):
            bought = f" [{member.bought}]" if member.upgrades else ""
            lines.append(f"{copies} × {member.card}{bought}")
        return "\n".join(lines)


def totals(squad: Squad) -> str:
    """`97 of 100 points, 5 of 12 on upgrades`."""
    size = counted(squad.size, "point")
    if squad.limit is not None:
        size = f"{show(squad.size)} of {show(squad.limit)} points"
    return f"{size}, {show(squad.spent)} of {show(squad.budget)} on upgrades"


def alike(members: Iterable[Member]) -> list[tuple[Member, int]]:
    """Each different member, with how many there are of it."""
    order = list(STATS).index
    in_order = (replace(one, upgrades=tuple(sorted(one.upgrades, key=order))) for one in members)
    return list(Counter(in_order).items())


def member_labels(squad: Squad) -> list[str]:
    """Each member's name, numbered where there are several."""
    in_all = Counter(member.figure.name for member in squad.members)
    so_far: Counter[str] = Counter()
    labels = []
    for member in squad.members:
        name = member.figure.name
        so_far[name] += 1
        labels.append(f"{name} {so_far[name]}" if in_all[name] > 1 else name)
    return labels


def member_at(squad: Squad, place: int) -> Member:
    """The member at a place, counting from 0."""
    if not 0 <= place < len(squad.members):
        figures = counted(len(squad.members), "figure")
        raise BadInput(f"{squad.name} has {figures}, so none is at place {place}.")
    return squad.members[place]


def swapped(squad: Squad, place: int, *members: Member) -> Squad:
    """The squad with these members, or none, where one was."""
    return replace(squad, members=(*squad.members[:place], *members, *squad.members[place + 1 :]))


def check_size(squad: Squad, points: int) -> None:
    """Refuse more points than the squad has room for."""
    if squad.room is not None and points > squad.room:
        raise Refused(
            f"Needs {counted(points, 'point')}; the squad has room for {show(squad.room)}.",
            "minis.budget",
        )


def count_size(before: Squad, after: Squad, table: Table) -> Squad:
    """Show how the size changed, and give the squad as it is now."""
    change = after.size - before.size
    sign = "−" if change < 0 else "+"
    working = f"{show(before.size)} {sign} {show(abs(change))}"
    table.step("minis.budget", "Squad size", working, after.size)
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
    check_size(squad, figure.cost * copies)
    place = len(squad.members) if last is None else last + 1
    members = (*squad.members[:place], *[new] * copies, *squad.members[place:])
    return count_size(squad, replace(squad, members=members), table)


def stand_in(squad: Squad, character: MainCharacter) -> int | None:
    """The place of the plain figure that a main character started as, if it should take it over.

    That is so in its own player's squad, while it is not in that squad itself. Of several such
    figures, it is the one with the fewest upgrades.
    """
    mains = [one.figure.name for one in squad.members if one.main]
    theirs = folded(squad.player) == folded(character.player)
    if not theirs or character.name in mains or len(mains) >= MOST_MAIN:
        return None
    places = [
        place
        for place, one in enumerate(squad.members)
        if not one.main and one.figure.name == character.origin
    ]
    return min(places, key=lambda place: len(squad.members[place].upgrades), default=None)


def promote(squad: Squad, character: MainCharacter, *, table: Table = QUIET) -> Squad:
    """Put a main character in place of the figure that it started as, whose upgrades come off."""
    place = stand_in(squad, character)
    rule = "minis.main-characters"
    if place is None:
        raise Refused(
            f"{squad.name} has no {character.origin} to give way to {character.name}.", rule
        )
    plain = squad.members[place]
    table.step(rule, squad.name, f"in place of {plain.figure.name}", character.name)
    if plain.upgrades:
        table.step(
            "minis.unique", "Upgrades taken off", plain.bought, counted(plain.spent, "point")
        )
    return count_size(squad, swapped(squad, place, Member(character.card, main=True)), table)


def dismiss(squad: Squad, place: int, *, table: Table = QUIET) -> Squad:
    """Take a member out of a squad. Places count from 0."""
    member_at(squad, place)
    return count_size(squad, swapped(squad, place), table)


def up_to_date(squad: Squad, figures: Iterable[Figure]) -> Squad:
    """The squad with each member's card as it now stands among these saved figures."""
    wanted = {member.figure.id for member in squad.members} - {""}
    cards = {figure.id: figure.card for figure in figures if figure.id in wanted}
    members = (
        replace(member, figure=cards.get(member.figure.id, member.figure))
        for member in squad.members
    )
    return replace(squad, members=tuple(members))


def repeated_uniques(squad: Squad) -> list[str]:
    """The Unique people whom the squad fields twice. That is for the players to allow or not."""
    people = Counter(
        one.figure.counts_as or one.figure.name for one in squad.members if one.figure.unique
    )
    return [name for name, times in people.items() if times > 1]
