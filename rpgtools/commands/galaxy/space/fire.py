"""Every attack in a fight in space. `dodge` says whether a target that can dodge tries to."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput
from ....core.numbers import counted, show
from ....games.galaxy import space
from ....games.galaxy.space import Battle, SpaceFight
from ....games.galaxy.space.hits import dodger
from ....games.galaxy.space.sides import ready_sides
from ...command import Command
from ...naming import checked_name
from .saving import fight_in, save_fight


def _note_dodger(action: Action, fight: SpaceFight, target: str, dodge: bool) -> None:
    if dodge and (pilot := dodger(fight, target)):
        action.concerns(pilot.character)


@dataclass(frozen=True)
class FireGuns(Command):
    """A gunner, by name or id, fires at a vessel, or at one `subsystem` of a capital ship."""

    battle: Ref[Battle]
    gunner: str
    target: str
    subsystem: str = ""
    dodge: bool = True

    def describe(self, campaign: Contents) -> str:
        fight = fight_in(campaign, self.battle)
        away = counted(fight.battle.vessel(self.target).distance, "square")
        return f"{fight.member(self.gunner).name} fires at {self.target} from {away}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = space.gunner_fires(
            fight,
            self.gunner,
            self.target,
            subsystem=self.subsystem,
            dodge=self.dodge,
            house=action.house,
            table=action.table,
        )
        action.concerns(fight.member(self.gunner).character)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class FireVessel(Command):
    """A vessel fires once, at the vessel named `target` or else at the party's ship.

    `distance` is by default the map's, or else the vessel's own from the party's ship. If the GM
    has `overruled` the rules, a capital ship fires though no side is ready.
    """

    battle: Ref[Battle]
    name: str
    target: str = ""
    subsystem: str = ""
    distance: int | None = None
    dodge: bool = True
    overruled: bool = False

    def describe(self, campaign: Contents) -> str:
        return f"{self.name} fires at {self.target or fight_in(campaign, self.battle).ship.name}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        if self.name == self.target:
            raise BadInput(f"{self.name} cannot fire at itself.")
        if self.distance is not None and self.distance < 0:
            raise BadInput("A distance cannot be below 0.")
        after = space.vessel_fires(
            fight,
            self.name,
            target=self.target,
            subsystem=self.subsystem,
            distance=self.distance,
            overruled=self.overruled,
            dodge=self.dodge,
            house=action.house,
            table=action.table,
        )
        _note_dodger(action, fight, self.target, self.dodge)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class FireBroadside(Command):
    """A capital ship fires on the party's ship with some `sides`, or with all that are ready.

    If the GM has `overruled` the rules, a side fires even out of its reach or a second time.
    """

    battle: Ref[Battle]
    name: str
    sides: tuple[str, ...] = ()
    dodge: bool = True
    overruled: bool = False

    def describe(self, campaign: Contents) -> str:
        fight = fight_in(campaign, self.battle)
        sides = self.sides or ready_sides(fight.battle, self.name, house=campaign.house)
        return f"{fight.ship.name} dodges the guns of {self.name}: {', '.join(sides).lower()}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        after = space.broadside(
            fight,
            self.name,
            sides=self.sides,
            dodge=self.dodge,
            overruled=self.overruled,
            house=action.house,
            table=action.table,
        )
        _note_dodger(action, fight, "", self.dodge)
        save_fight(action, fight, after)


@dataclass(frozen=True)
class StrikeShip(Command):
    """An attack of known power, such as an asteroid, on a vessel or else on the party's ship.

    An ordinary weapon fired `from_ground` reaches only a fight in the air.
    """

    battle: Ref[Battle]
    power: int
    source: str = "An attack"
    target: str = ""
    subsystem: str = ""
    dodge: bool = True
    from_ground: bool = False

    def describe(self, campaign: Contents) -> str:
        target = self.target or fight_in(campaign, self.battle).ship.name
        return f"{self.source}, of power {show(self.power)}, comes at {target}"

    def run(self, action: Action) -> None:
        fight = fight_in(action.campaign, self.battle)
        if self.power < 0:
            raise BadInput("An attack's power cannot be below 0.")
        after = space.strike(
            fight,
            self.power,
            source=checked_name(self.source),
            target=self.target,
            subsystem=self.subsystem,
            dodge=self.dodge,
            from_ground=self.from_ground,
            table=action.table,
        )
        _note_dodger(action, fight, self.target, self.dodge)
        save_fight(action, fight, after)
