"""A fight in space as a campaign saves it."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, Self

from ....core.document import Document
from ....core.errors import BadInput, TooLarge
from ....reading.text import folded
from ..maps import Area, Square
from .vessels import Vessel

Goal = Literal["jump", "land"]
Outcome = Literal["", "jumped", "landed", "escaped", "captured", "wrecked"]
Deed = Literal["fire", "move", "repair", "pull", "hail"]
MOST_VESSELS = 40


@dataclass(frozen=True)
class Buff:
    """What a passenger adds to the rolls of another aboard. Both go by character id."""

    giver: str
    receiver: str
    label: str
    amount: int


@dataclass(frozen=True)
class Turn:
    """Something done this round. `who` is a character's id or a vessel's name."""

    who: str
    deed: Deed


@dataclass(frozen=True)
class RolledMove:
    """A move that has yet to be flown. `who` is a vessel's name, or blank for the party's ship."""

    who: str
    squares: int


@dataclass(frozen=True)
class OpenSpace:
    """A battle's map, and the square of the party's ship. Each vessel keeps its own square."""

    ship: Square = (4, 8)
    width: int = 26
    height: int = 17
    move: RolledMove | None = None

    @property
    def area(self) -> Area:
        """All of its squares."""
        return Area(0, 0, self.width, self.height)


@dataclass(frozen=True)
class Battle(Document, kind="galaxy.space-battle"):
    """A fight around one of the party's ships.

    Attributes:
        ship: The ship's id.
        trip: The id of a trip that the fight interrupts.
        interdicted: There is an interdiction field, with no vessel to shoot at.
        tried: The round in which `escape_total` was last added to.
        held_by: The name of the vessel whose tractor beam has the ship.
        freed: A tractor beam has held the ship and lost it.
        cleared: A hail went well.
        leg: The number of the trip's roll whose coincidence this is, or 0.
        turns: What has been done this round. A capital ship keeps its own sides' turns.
        open_space: Its map, if it has one. Distances then come from there.
    """

    ship: str
    name: str = "Space combat"
    _: KW_ONLY
    vessels: tuple[Vessel, ...] = ()
    trip: str = ""
    round: int = 1
    blockade: bool = False
    interdicted: bool = False
    in_air: bool = False
    escape_total: int = 0
    tried: int = 0
    held_by: str = ""
    freed: bool = False
    cleared: bool = False
    buffs: tuple[Buff, ...] = ()
    reinforcements: str = ""
    outcome: Outcome = ""
    leg: int = 0
    turns: tuple[Turn, ...] = ()
    open_space: OpenSpace | None = None

    @property
    def enemies(self) -> tuple[Vessel, ...]:
        """The hostile vessels that still fight."""
        return tuple(vessel for vessel in self.vessels if vessel.hostile)

    @property
    def allies(self) -> tuple[Vessel, ...]:
        """The friendly vessels that still fight."""
        return tuple(vessel for vessel in self.vessels if vessel.friendly and not vessel.defeated)

    @property
    def interdiction(self) -> str:
        """What stops a jump, if anything does."""
        for vessel in self.vessels:
            if vessel.interdicts:
                return vessel.name
        return "An interdiction field" if self.interdicted else ""

    @property
    def holder(self) -> str:
        """The vessel that holds the ship, for as long as its tractor beam works."""
        holding = any(one.name == self.held_by and one.can_hold for one in self.vessels)
        return self.held_by if holding else ""

    @property
    def free_to_leave(self) -> bool:
        """Whether a hail went well, and neither a beam nor an interdictor keeps the ship."""
        return self.cleared and not self.holder and not self.interdiction

    def vessel(self, name: str) -> Vessel:
        """The vessel of this name."""
        for vessel in self.vessels:
            if vessel.name == name:
                return vessel
        raise BadInput(f"There is no “{name}” in this fight.")

    def has_done(self, who: str, deed: Deed) -> bool:
        """Whether a character, by id, or a vessel, by name, has done this in the present round."""
        return Turn(who, deed) in self.turns

    def joined_by(self, *vessels: Vessel) -> Self:
        """This fight with more vessels. One whose name is taken gets a number."""
        if len(self.vessels) + len(vessels) > MOST_VESSELS:
            raise TooLarge(f"A fight can have {MOST_VESSELS} vessels at most.")
        joined = list(self.vessels)
        for vessel in vessels:
            taken = {folded(one.name) for one in joined}
            name, number = vessel.name, 1
            while folded(name) in taken:
                number += 1
                name = f"{vessel.name} {number}"
            joined.append(replace(vessel, name=name, known_as=""))
        return replace(self, vessels=tuple(joined))

    def changed(self, name: str, new: Vessel | None) -> Self:
        """This fight with one vessel changed, or gone. A tractor beam that is lost lets go."""
        if new:
            vessels = [new if one.name == name else one for one in self.vessels]
            turns = [Turn(new.name, one.deed) if one.who == name else one for one in self.turns]
        else:
            vessels = [one for one in self.vessels if one.name != name]
            turns = [one for one in self.turns if one.who != name]
        battle = replace(self, vessels=tuple(vessels), turns=tuple(turns))
        space = self.open_space
        if space and space.move and space.move.who == name and (not new or new.name != name):
            battle = replace(battle, open_space=replace(space, move=None))
        if self.held_by != name:
            return battle
        if new and new.can_hold:
            return replace(battle, held_by=new.name)
        return battle.released()

    def released(self) -> Self:
        """This fight once the ship is out of a tractor beam: the crew starts on a new total."""
        return replace(self, held_by="", freed=True, escape_total=0)
