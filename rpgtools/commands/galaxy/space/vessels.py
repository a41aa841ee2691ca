"""Adding, changing and removing the other vessels in a fight."""

from dataclasses import dataclass, replace

from ....campaign import Action
from ....campaign.refs import Ref
from ....games.galaxy.secrecy import Secrecy
from ....games.galaxy.space import Battle, Vessel, rulings
from ....games.galaxy.space.fleet import RecentVessels, is_usual
from ....games.galaxy.space.secrecy import set_vessel_secrecy
from ....games.galaxy.space.vessels import check_vessel
from ...command import Command
from ...naming import checked_name
from .saving import fight_in, save_fight


def checked_vessel(vessel: Vessel) -> Vessel:
    """A vessel as it can be saved. Refuses one whose name or numbers make no sense."""
    check_vessel(vessel)
    return replace(vessel, name=checked_name(vessel.name))


def _remember(action: Action, vessel: Vessel) -> None:
    recent = action.campaign.one(RecentVessels)
    if not is_usual(vessel) and recent.remembering(vessel) != recent:
        action.save(recent.remembering(vessel))


@dataclass(frozen=True)
class AddVessels(Command):
    """Bring `count` of a vessel into a fight. It is offered again for later fights."""

    battle: Ref[Battle]
    vessel: Vessel
    count: int = 1

    def run(self, action: Action) -> None:
        fight, vessel = fight_in(action.campaign, self.battle), checked_vessel(self.vessel)
        save_fight(
            action, fight, rulings.add_vessels(fight, vessel, self.count, house=action.house)
        )
        _remember(action, vessel)


@dataclass(frozen=True)
class ChangeVessel(Command):
    """Give the vessel of this name new numbers, or a new name."""

    battle: Ref[Battle]
    name: str
    vessel: Vessel

    def run(self, action: Action) -> None:
        fight, vessel = fight_in(action.campaign, self.battle), checked_vessel(self.vessel)
        save_fight(
            action, fight, rulings.change_vessel(fight, self.name, vessel, house=action.house)
        )
        _remember(action, vessel)


@dataclass(frozen=True)
class RemoveVessel(Command):
    """Take a vessel out of a fight."""

    battle: Ref[Battle]
    name: str

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, rulings.remove_vessel(fight, self.name))


@dataclass(frozen=True)
class SetVesselDistance(Command):
    """Put a vessel so many squares from the party's ship, with no roll."""

    battle: Ref[Battle]
    name: str
    distance: int

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(
            action, fight, rulings.set_distance(fight, self.name, self.distance, house=action.house)
        )


@dataclass(frozen=True)
class SetVesselSecrecy(Command):
    """Hide a vessel from the players, or show it.

    Attributes:
        secrecy: `shown`, `until attack`, or `hidden` whatever it does.
    """

    battle: Ref[Battle]
    name: str
    secrecy: Secrecy = "until attack"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        save_fight(action, fight, set_vessel_secrecy(fight, self.name, self.secrecy))
