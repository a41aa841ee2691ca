"""Flying in a fight."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....games.galaxy import space
from ....games.galaxy.maps import Square
from ....games.galaxy.space import Battle
from ....games.galaxy.space.flight import fly_to, roll_move
from ...command import Command
from .saving import fight_in, save_fight


@dataclass(frozen=True)
class MoveShip(Command):
    """Roll the ship's move, and fly it `toward` a vessel or `away` from the enemy.

    With neither it only rolls, and on a map `FlyTo` then says where.
    """

    battle: Ref[Battle]
    toward: str = ""
    away: bool = False

    def describe(self, campaign: Contents) -> str:
        title = f"{fight_in(campaign, self.battle).pilot.name} flies the ship"
        if self.toward:
            return f"{title} toward {self.toward}"
        return f"{title} away" if self.away else title

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = space.move_ship(
            fight, toward=self.toward, away=self.away, house=action.house, table=action.table
        )
        action.concerns(fight.pilot.character)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class MoveVessel(Command):
    """Roll another ship's move, and fly it toward the party's ship or `away`."""

    battle: Ref[Battle]
    name: str
    away: bool = False

    def describe(self, campaign: Contents) -> str:
        return f"{self.name} pulls away" if self.away else f"{self.name} closes in"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = space.move_vessel(
            fight, self.name, away=self.away, house=action.house, table=action.table
        )
        save_fight(action, fight, after)


@dataclass(frozen=True)
class RollVesselMove(Command):
    """Roll how far another ship can move. On a map, `FlyTo` then says where."""

    battle: Ref[Battle]
    name: str

    def describe(self, campaign: Contents) -> str:
        return f"{self.name} moves"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        vessel = fight.battle.vessel(self.name)
        save_fight(action, fight, roll_move(fight, vessel.name, table=action.table))


@dataclass(frozen=True)
class FlyTo(Command):
    """Fly the move that has just been rolled, to a square of the map.

    For a capital ship, `square` is its top left.
    """

    battle: Ref[Battle]
    square: Square

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, fly_to(fight, self.square, house=action.house))
