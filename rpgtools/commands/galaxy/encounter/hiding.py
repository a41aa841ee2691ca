"""Keeping combatants and parts of the map from the players."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.refs import Ref
from ....games.galaxy.combat import Encounter
from ....games.galaxy.combat.encounter import Fog
from ....games.galaxy.combat.fog import cover, lift, lift_room, set_fog
from ....games.galaxy.combat.secrecy import set_secrecy
from ....games.galaxy.maps import Square
from ....games.galaxy.secrecy import Secrecy
from ...command import Command
from .saving import load_fight, save_fight


@dataclass(frozen=True)
class SetSecrecy(Command):
    """Hide some combatants from the players, or show them.

    Attributes:
        secrecy: `shown`, `until attack`, or `hidden` whatever they do.
    """

    encounter: Ref[Encounter]
    who: tuple[str, ...]
    secrecy: Secrecy = "until attack"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, set_secrecy(fight, self.who, self.secrecy))


@dataclass(frozen=True)
class SetFog(Command):
    """Choose the fog on a fight's map: `off`, lifted by `hand`, or by the party's `sight`."""

    encounter: Ref[Encounter]
    fog: Fog

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, set_fog(fight, self.fog))


@dataclass(frozen=True)
class LiftFog(Command):
    """Show the players the squares between two `corners`, or with None the whole map."""

    encounter: Ref[Encounter]
    corners: tuple[Square, Square] | None = None

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, lift(fight, self.corners))


@dataclass(frozen=True)
class LiftFogFromRoom(Command):
    """Show the players the room that a square is in, as far as its walls and doors."""

    encounter: Ref[Encounter]
    square: Square

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, lift_room(fight, self.square))


@dataclass(frozen=True)
class CoverWithFog(Command):
    """Put fog back between two `corners`, or with None on the whole map."""

    encounter: Ref[Encounter]
    corners: tuple[Square, Square] | None = None

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, cover(fight, self.corners))
