"""Starting and ending a fight in space, and what the GM sets by hand in one."""

from dataclasses import dataclass, replace

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput, Refused
from ....games.galaxy import space
from ....games.galaxy.space import Battle, Outcome, Ship, Trip, Vessel, rulings
from ....games.galaxy.space.battle import OpenSpace
from ....games.galaxy.space.interruptions import battle_of
from ....games.galaxy.space.rounds import resume_fight
from ...command import Command
from ...editing import delete_document, save_renamed
from ...naming import checked_name
from ...overriding import NumberField, numbers_of, save_overridden
from .saving import close_if_finished, fight_in, fight_of, load_ship, save_closed, save_fight
from .vessels import checked_vessel


def _make_way(action: Action, battle: Battle | None) -> None:
    close_if_finished(action, battle)
    if battle and battle.id and action.latest(battle):
        raise Refused(f"{battle.name} is still on. End that fight first.")


@dataclass(frozen=True)
class StartSpaceFight(Command):
    """Go to battle stations against some vessels. The ship's last fight, if over, is closed.

    Attributes:
        name: By default, the coincidence's.
        ship: By default the campaign's first, which is made if need be.
        trip: A trip that the fight interrupts, and that its ending will bear on.
        roll: The number of that trip's roll whose coincidence this is.
        interdicted: An interdiction field stops jumps, unless one of the vessels does.
        on_map: Play it in open space, with each vessel starting at its distance.
    """

    vessels: tuple[Vessel, ...] = ()
    name: str = ""
    ship: Ref[Ship] | None = None
    trip: Ref[Trip] | None = None
    roll: int = 0
    blockade: bool = False
    interdicted: bool = False
    on_map: bool = False

    def run(self, action: Action) -> None:
        campaign, ship = action.campaign, load_ship(action, self.ship)
        trip = action.load(self.trip) if self.trip else None
        _make_way(action, fight_of(campaign, ship).battle)
        if trip:
            _make_way(action, battle_of(trip, campaign.all(Battle)))
            trip = action.latest(trip)
        leg = trip.leg(self.roll) if trip else None
        if self.roll and not leg:
            raise BadInput(f"There is no roll {self.roll} of a trip for this fight to interrupt.")
        battle = Battle(
            ship.id,
            checked_name(self.name or (leg.title if leg else Battle.name)),
            blockade=self.blockade,
            interdicted=self.interdicted,
            leg=self.roll,
            open_space=OpenSpace() if self.on_map else None,
        )
        fight = replace(fight_of(campaign, action.latest(ship) or ship), battle=battle, trip=trip)
        action.concerns(*fight.characters)
        vessels = [checked_vessel(vessel) for vessel in self.vessels]
        save_fight(action, fight, space.start_fight(fight, vessels, house=action.house))


@dataclass(frozen=True)
class NextRound(Command):
    """End the round: shields may return, a held ship is drawn in, and everyone may act again."""

    battle: Ref[Battle]

    def describe(self, campaign: Contents) -> str:
        return f"The end of round {campaign.load(self.battle).round}: do downed shields return?"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, space.next_round(fight, house=action.house, table=action.table))


@dataclass(frozen=True)
class EndSpaceFight(Command):
    """Close a fight, which refills armor and shields.

    `outcome` is the GM's ruling on one that is still on. Without it, a held ship is captured.
    """

    battle: Ref[Battle]
    outcome: Outcome = ""

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        closed = space.close_fight(fight, outcome=self.outcome, table=action.table)
        save_closed(action, fight, closed)
        action.report(closed.summary, closed.headline)


@dataclass(frozen=True)
class ResumeSpaceFight(Command):
    """Rule that a finished fight goes on after all. A wreck is given 1 hull."""

    battle: Ref[Battle]

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, resume_fight(fight))


@dataclass(frozen=True)
class SetBattleConditions(Command):
    """Change a fight's name or conditions. Whatever is left out stays as it is.

    `cleared` is whether the enemy has agreed to a hail.
    """

    battle: Ref[Battle]
    name: str | None = None
    blockade: bool | None = None
    interdicted: bool | None = None
    in_air: bool | None = None
    cleared: bool | None = None

    def run(self, action: Action) -> None:
        battle = action.load(self.battle)
        if self.name is not None:
            battle = replace(battle, name=checked_name(self.name))
        for condition in ("blockade", "interdicted", "in_air", "cleared"):
            if (value := getattr(self, condition)) is not None:
                battle = replace(battle, **{condition: value})
        action.save(battle)
        action.report(f"Changed the conditions of {battle.name}")


@dataclass(frozen=True)
class ReleaseShip(Command):
    """Rule that the tractor beam lets go."""

    battle: Ref[Battle]

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, rulings.release_ship(fight))


@numbers_of.register
def _numbers(battle: Battle, campaign: Contents) -> dict[str, NumberField]:
    numbers = {
        "Round": NumberField(("round",), low=1),
        "Escape total": NumberField(("escape_total",)),
    }
    for place, vessel in enumerate(battle.vessels):
        for system, pool in vessel.systems.items():
            if pool.most:
                path = ("vessels", place, "systems", system, "now")
                numbers[f"{vessel.name}: {system}"] = NumberField(path, high=pool.most)
        if vessel.hits:
            numbers[f"{vessel.name}: hits made"] = NumberField(("vessels", place, "hits"))
    return numbers


@save_overridden.register
def _save_overridden(battle: Battle, action: Action) -> str:
    before = fight_in(action.campaign, action.latest(battle) or battle)
    after = rulings.overridden(before, battle)
    for document in after.changes(before):
        action.save(document)
    return after.summary


@save_renamed.register
def _save_renamed(battle: Battle, action: Action) -> None:
    action.save(replace(battle, name=checked_name(battle.name)))


@delete_document.register
def _delete(battle: Battle, action: Action) -> None:
    fight = fight_in(action.campaign, battle)
    save_closed(action, fight, space.close_fight(fight, table=action.table))
