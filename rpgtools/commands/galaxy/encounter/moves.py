"""Moving in a fight, with a map or without, and the map's doors."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.numbers import counted
from ....games.galaxy import combat
from ....games.galaxy.combat import Encounter, Gait
from ....games.galaxy.combat.encounter import Fog
from ....games.galaxy.combat.fog import set_fog
from ....games.galaxy.combat.moves import move_to
from ....games.galaxy.combat.positions import place, swing_door, use_map
from ....games.galaxy.combat.wording import sentences
from ....games.galaxy.maps import Map, Square
from ....games.galaxy.maps.grid import square_name
from ...command import Command
from .saving import load_fight, name_in, save_fight


@dataclass(frozen=True)
class RollMove(Command):
    """Roll how far a combatant may move this turn."""

    encounter: Ref[Encounter]
    who: str
    gait: Gait = "walk"

    def describe(self, campaign: Contents) -> str:
        return f"{name_in(campaign, self.encounter, self.who)}'s move"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.roll_move(fight, self.who, self.gait, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class FinishMove(Command):
    """Say how far a sprint or a sneak went, in a fight with no map."""

    encounter: Ref[Encounter]
    who: str
    squares: int
    force_speed: bool = False

    def describe(self, campaign: Contents) -> str:
        name = name_in(campaign, self.encounter, self.who)
        return f"{name} moves {counted(self.squares, 'square')}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.finish_move(
            fight,
            self.who,
            self.squares,
            force_speed=self.force_speed,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class TakeCover(Command):
    """Spend the present turn on taking cover. The GM can have a refusal `overruled`."""

    encounter: Ref[Encounter]
    who: str
    overruled: bool = False

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.take_cover(
            fight, self.who, overruled=self.overruled, house=action.house, table=action.table
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class MoveTo(Command):
    """Spend some of a rolled move on the way to a square, counted from (0, 0) at the top left.

    With `overruled`, the GM allows a square that is out of reach.
    """

    encounter: Ref[Encounter]
    who: str
    square: Square
    force_speed: bool = False
    overruled: bool = False

    def describe(self, campaign: Contents) -> str:
        return f"{name_in(campaign, self.encounter, self.who)} moves to {square_name(self.square)}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = move_to(
            fight,
            self.who,
            self.square,
            force_speed=self.force_speed,
            overruled=self.overruled,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class PlaceCombatant(Command):
    """Put a combatant on any square by the GM's word. It costs no movement."""

    encounter: Ref[Encounter]
    who: str
    square: Square

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, place(fight, self.who, self.square), self.who)


@dataclass(frozen=True)
class SwingDoor(Command):
    """Open or shut a door for one fight. `door` is its place among the map's doors, from 0."""

    encounter: Ref[Encounter]
    door: int
    open: bool = True

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, swing_door(fight, self.door, open=self.open))


@dataclass(frozen=True)
class SetEncounterMap(Command):
    """Play a fight on a map, or with None go back to typing its distances.

    Give `fog` to have the new map covered before the players can see it.
    """

    encounter: Ref[Encounter]
    map: Ref[Map] | None
    fog: Fog | None = None

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = use_map(fight, action.load(self.map) if self.map else None)
        if self.fog and self.fog != fight.encounter.fog:
            fogged = set_fog(after, self.fog)
            after = fogged.after(sentences(after.summary, fogged.summary))
        save_fight(action, fight, after)
