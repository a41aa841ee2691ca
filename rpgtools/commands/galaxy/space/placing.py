"""The GM's hand on the map of open space. Squares count from (0, 0) at the top left."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.refs import Ref
from ....games.galaxy.maps import Facing, Square
from ....games.galaxy.space import Battle, placing
from ...command import Command
from .saving import fight_in, save_fight


@dataclass(frozen=True)
class UseOpenSpace(Command):
    """Put a fight on a map, or with `on_map=False` go on without one. Distances carry over."""

    battle: Ref[Battle]
    on_map: bool = True

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        if self.on_map:
            save_fight(action, fight, placing.use_open_space(fight, house=action.house))
        else:
            save_fight(action, fight, placing.leave_open_space(fight))


@dataclass(frozen=True)
class PlaceInSpace(Command):
    """Put the vessel of this `name`, or else the party's ship, on any square, with no roll.

    For a capital ship, `square` is its top left.
    """

    battle: Ref[Battle]
    square: Square
    name: str = ""

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, placing.place(fight, self.name, self.square, house=action.house))


@dataclass(frozen=True)
class TurnVessel(Command):
    """Point a capital ship's bow up, right, down or left."""

    battle: Ref[Battle]
    name: str
    facing: Facing

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        turned = placing.turn_vessel(fight, self.name, self.facing, house=action.house)
        save_fight(action, fight, turned)


@dataclass(frozen=True)
class SetHangar(Command):
    """Make a square of a capital ship a hangar, or with `there=False` take one away."""

    battle: Ref[Battle]
    name: str
    square: Square
    there: bool = True

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = placing.set_hangar(
            fight, self.name, self.square, there=self.there, house=action.house
        )
        save_fight(action, fight, after)
