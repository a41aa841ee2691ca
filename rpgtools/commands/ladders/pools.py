"""Making a pool, and each move on it."""

from dataclasses import dataclass, field, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...games.ladders import SUCCESS, Character, Direction, Ladder, Pool, dice_text
from ...games.ladders.ladder import ladder_of, property_ladders
from ...games.ladders.pool import usual_text
from ..command import Command
from ..editing import save_named


@dataclass(frozen=True)
class AddPool(Command):
    """Make a pool. `dice` are each die's sides."""

    name: str
    dice: tuple[int, ...]

    def run(self, action: Action) -> None:
        pool = save_named(action, Pool.new(self.name, self.dice))
        action.report(f"Added the pool {pool.name}", dice_text(pool.dice))


@dataclass(frozen=True)
class _PoolMove(Command):
    """A move that adds a line to a pool's trail, which names `by`, and `means` in brackets."""

    pool: Ref[Pool]
    by: str = field(default="GM", kw_only=True)
    means: str = field(default="", kw_only=True)

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        raise NotImplementedError

    def run(self, action: Action) -> None:
        by = f"{self.by} ({self.means})" if self.means else self.by
        pool = action.save(self._move(action.load(self.pool), by, action))
        action.concerns(*(one for one in action.campaign.all(Character) if one.name == self.by))
        action.report(f"{pool.name} · {pool.trail[-1]}", pool.trail[-1].outcome)


@dataclass(frozen=True)
class Place(_PoolMove):
    """Put a pool on a rung of the result's ladder, or of one of the GM's own."""

    rung: str
    ladder: Ref[Ladder] | None = None

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        ladder = action.load(self.ladder) if self.ladder else SUCCESS
        return pool.place(self.rung, ladder=ladder, by=by, table=action.table)


@dataclass(frozen=True)
class StepResult(_PoolMove):
    """Upgrade or Downgrade a pool's result, or its place on one of the GM's own ladders."""

    direction: Direction
    ladder: Ref[Ladder] | None = None

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        ladder = action.load(self.ladder) if self.ladder else SUCCESS
        return pool.step(self.direction, ladder=ladder, by=by, table=action.table)


@dataclass(frozen=True)
class StepDie(_PoolMove):
    """Upgrade or Downgrade one of a pool's dice."""

    sides: int
    direction: Direction

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        return pool.step_die(self.sides, self.direction, by=by, table=action.table)


@dataclass(frozen=True)
class StepProperty(_PoolMove):
    """Upgrade or Downgrade one instance of a pool's property."""

    name: str
    direction: Direction

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        own = action.campaign.all(Ladder)
        return pool.step_property(self.name, self.direction, own=own, by=by, table=action.table)


@dataclass(frozen=True)
class AddProperty(_PoolMove):
    """Give a pool one instance of a property, which must be on a ladder."""

    name: str

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        ladder_of(self.name, property_ladders(action.campaign.all(Ladder)))
        return pool.add_property(self.name, by=by)


@dataclass(frozen=True)
class RemoveProperty(_PoolMove):
    """Take one instance of a property from a pool."""

    name: str

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        return pool.remove_property(self.name, by=by)


@dataclass(frozen=True)
class SetDice(_PoolMove):
    """Change a pool's dice outright."""

    dice: tuple[int, ...]
    reason: str = ""

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        if not self.dice:
            raise BadInput("Give the pool at least one die.")
        return pool.with_dice(self.dice, by=f"{by} ({self.reason})" if self.reason else by)


@dataclass(frozen=True)
class RollPool(_PoolMove):
    """Roll a pool's dice, against a `target` unless that is 0."""

    target: int = 0

    def _move(self, pool: Pool, by: str, action: Action) -> Pool:
        rolled, _total = pool.roll(target=self.target, by=by, table=action.table)
        return rolled

    def describe(self, campaign: Contents) -> str:
        pool = campaign.load(self.pool)
        return f"{pool.name}: {dice_text(pool.dice)}"


@dataclass(frozen=True)
class StartAfresh(Command):
    """Put a pool back to its usual dice and properties, with no result and no trail."""

    pool: Ref[Pool]

    def run(self, action: Action) -> None:
        pool = action.save(action.load(self.pool).afresh())
        action.report(f"{pool.name} starts afresh with {usual_text(pool)}", dice_text(pool.dice))


@dataclass(frozen=True)
class KeepAsUsual(Command):
    """Make a pool's present dice and properties its usual ones."""

    pool: Ref[Pool]

    def run(self, action: Action) -> None:
        pool = action.save(action.load(self.pool).as_usual())
        action.report(f"Kept as usual: {replace(pool, rungs={}, trail=())}")
