"""Building a squad: who is in it, and their upgrades."""

from dataclasses import dataclass, replace
from itertools import count

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import about, counted
from ...games import minis
from ...games.minis import Aim, Figure, MainCharacter, Squad, Stat
from ...games.minis.figure import step_name
from ...games.minis.optimizer import AIMS
from ...games.minis.squad import member_labels, promote, totals
from ...reading.text import folded
from ..command import Command
from ..editing import save_named
from ..overriding import NumberField, numbers_of, save_overridden

USUAL_LIMIT = 100


def current(campaign: Contents, squad: Squad) -> Squad:
    """A saved squad, with its members' cards as they now stand."""
    ids = {member.figure.id for member in squad.members}
    saved = (campaign.get(Figure, id_) or campaign.get(MainCharacter, id_) for id_ in ids)
    return minis.up_to_date(squad, filter(None, saved))


def broken_rules(squad: Squad) -> str:
    """What is wrong with a squad, for the journal, or nothing."""
    problems = " ".join(map(str, minis.problems(squad)))
    return f"{squad.name}: {problems.removesuffix('.')}" if problems else ""


def _checked_limit(limit: int | None) -> int | None:
    if limit is not None and limit < 1:
        raise BadInput("A squad's limit must be at least 1 point.")
    return limit


@numbers_of.register
def _numbers(squad: Squad, campaign: Contents) -> dict[str, NumberField]:
    return {"Upgrade budget": NumberField(("budget",), high=99)}


@save_overridden.register
def _overridden(squad: Squad, action: Action) -> str:
    return broken_rules(action.save(current(action.campaign, squad)))


@dataclass(frozen=True)
class AddSquad(Command):
    """Start an empty squad. A `limit` of None is no limit."""

    name: str
    player: str
    limit: int | None = USUAL_LIMIT

    def run(self, action: Action) -> None:
        squad = save_named(action, Squad(self.name, _checked_limit(self.limit), player=self.player))
        action.report(f"Started {squad.player}'s squad {squad.name}: {totals(squad)}")


@dataclass(frozen=True)
class _SquadCommand(Command):
    squad: Ref[Squad]

    def _load(self, action: Action) -> Squad:
        return current(action.campaign, action.load(self.squad))

    def _save(self, action: Action, squad: Squad, what: str, headline: str) -> None:
        action.save(squad)
        action.report(f"{what}. {squad.name}: {totals(squad)}", headline)


@dataclass(frozen=True)
class EditSquad(_SquadCommand):
    """Set a squad's name, player and point limit."""

    name: str
    player: str
    limit: int | None

    def run(self, action: Action) -> None:
        limit = _checked_limit(self.limit)
        changed = replace(self._load(action), name=self.name, player=self.player, limit=limit)
        squad = save_named(action, changed)
        action.report(f"Changed {squad.player}'s squad {squad.name}: {totals(squad)}")


@dataclass(frozen=True)
class CopySquad(_SquadCommand):
    """Make a copy of a squad, with a number after its name."""

    def run(self, action: Action) -> None:
        squad = self._load(action)
        taken = {folded(other.name) for other in action.campaign.all(Squad)}
        names = (f"{squad.name} {number}" for number in count(2))
        name = next(name for name in names if folded(name) not in taken)
        action.save(replace(squad, id="", name=name))
        action.report(f"Copied {squad.name} as {name}")


@dataclass(frozen=True)
class Enlist(_SquadCommand):
    """Add a figure of the collection, or a main character, to a squad."""

    figure: Ref[Figure]

    def run(self, action: Action) -> None:
        figure = action.load(self.figure)
        squad = minis.enlist(self._load(action), figure, table=action.table)
        self._save(action, squad, f"Added {figure.name}", counted(squad.size, "point"))


@dataclass(frozen=True)
class Promote(_SquadCommand):
    """Put a main character in the place of the plain figure that it started as."""

    character: Ref[MainCharacter]

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        squad = promote(self._load(action), character, table=action.table)
        what = f"{character.name} takes the place of {character.origin}"
        self._save(action, squad, what, counted(squad.size, "point"))


@dataclass(frozen=True)
class Dismiss(_SquadCommand):
    """Take a member out of a squad. Places count from 0."""

    place: int

    def run(self, action: Action) -> None:
        before = self._load(action)
        squad = minis.dismiss(before, self.place, table=action.table)
        what = f"Removed {member_labels(before)[self.place]}"
        self._save(action, squad, what, counted(squad.size, "point"))


@dataclass(frozen=True)
class BuyUpgrade(_SquadCommand):
    """Buy one upgrade for a squad's member. Places count from 0."""

    place: int
    stat: Stat

    def run(self, action: Action) -> None:
        squad = minis.upgrade(self._load(action), self.place, self.stat, table=action.table)
        what = f"Upgraded {member_labels(squad)[self.place]}"
        self._save(action, squad, what, step_name(self.stat))


@dataclass(frozen=True)
class RemoveUpgrade(_SquadCommand):
    """Take one upgrade off a squad's member, which frees its points."""

    place: int
    stat: Stat

    def run(self, action: Action) -> None:
        squad = minis.remove_upgrade(self._load(action), self.place, self.stat, table=action.table)
        what = f"Took {step_name(self.stat)} off {member_labels(squad)[self.place]}"
        self._save(action, squad, what, f"{counted(squad.budget_left, 'point')} left")


@dataclass(frozen=True)
class OptimizeSquad(_SquadCommand):
    """Replace a squad's upgrades with the best ones against an enemy's card, as `optimize` does."""

    enemy: Figure
    aim: Aim = "damage"
    overkill: bool = True

    def run(self, action: Action) -> None:
        squad = self._load(action)
        plan = minis.optimize(squad, self.enemy, self.aim, overkill=self.overkill)
        upgrades = [member.upgrades for member in plan.squad.members]
        squad = action.save(minis.with_upgrades(squad, upgrades, table=action.table))
        aim = AIMS[self.aim].lower()
        action.report(
            f"Optimized {squad.name} for {aim} against {self.enemy.name}: {totals(squad)}",
            f"{about(plan.present, 2)} → {about(plan.best, 2)}",
        )
