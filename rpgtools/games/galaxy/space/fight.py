"""What every rule of a fight in space takes and gives back."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from ....core.document import Document
from ....core.errors import BadInput, Refused
from ....core.shown import Shown
from ....core.table import Modifier
from ..character import Character
from ..maps import Map
from .battle import Battle, Deed, Goal, Outcome, Turn
from .crew import CrewMember
from .escape import escape_target, pilot_of
from .interruptions import trip_after
from .ship import Ship
from .trip import Trip

_NEEDED_ONCE_FREED: dict[Goal, int] = {"jump": 100, "land": 200}


@dataclass(frozen=True)
class SpaceFight(Shown):
    """A battle with its ship, its characters, its deck plan and the trip that it interrupts.

    A rule takes the fight first, then who acts, and returns the new fight. Save its `changes`.

    Attributes:
        summary: What the last rule did, in a sentence.
        headline: The same in a word or two.
    """

    battle: Battle
    ship: Ship
    characters: tuple[Character, ...]
    summary: str = ""
    headline: str = ""
    _: KW_ONLY
    trip: Trip | None = None
    deck_plan: Map | None = None

    @property
    def crew(self) -> tuple[CrewMember, ...]:
        """Those aboard, each with the buffs that passengers give them."""
        unbuffed = self.ship.crew(self.characters)
        passengers = {one.character.id for one in unbuffed if one.station == "passenger"}
        modifiers: dict[str, tuple[Modifier, ...]] = {}
        for buff in self.battle.buffs:
            if buff.giver in passengers:
                others = modifiers.get(buff.receiver, ())
                modifiers[buff.receiver] = (*others, Modifier(buff.label, buff.amount))
        return self.ship.crew(self.characters, modifiers=modifiers)

    @property
    def pilot(self) -> CrewMember:
        """Who flies the ship."""
        return pilot_of(self.crew)

    @property
    def outcome(self) -> Outcome:
        """How the fight ended, or blank while it is on. With no hull, the ship is wrecked."""
        return "wrecked" if self.ship.wrecked else self.battle.outcome

    def member(self, name: str) -> CrewMember:
        """Someone aboard, by their name or their sheet's id."""
        for member in self.crew:
            if name in (member.character.id, member.name):
                return member
        raise BadInput(f"“{name}” is not aboard.")

    def needed(self, goal: Goal) -> int:
        """The total that the crew must reach."""
        if self.battle.freed:
            return _NEEDED_ONCE_FREED[goal]
        return escape_target(len(self.crew))

    def check_on(self) -> None:
        """Refuse a move in a fight that is over."""
        if self.battle.outcome:
            raise Refused("This fight is over.")
        self.ship.check_spaceworthy()

    def after(
        self,
        summary: str,
        headline: str,
        battle: Battle | None = None,
        ship: Ship | None = None,
    ) -> Self:
        """The fight that a move leaves. No hull ends it, and its ending reaches its trip."""
        battle, ship = battle or self.battle, ship or self.ship
        if ship.wrecked:
            battle = replace(battle, outcome="wrecked")
        trip = trip_after(self.trip, battle) if self.trip else None
        return replace(
            self, battle=battle, ship=ship, trip=trip, summary=summary, headline=headline
        )

    def changes(self, before: "SpaceFight | None" = None) -> list[Document]:
        """What to save: the battle, and the ship and trip unless they are as they were `before`."""
        changed: list[Document] = [self.battle]
        if before is None or self.ship != before.ship:
            changed.append(self.ship)
        if self.trip and (before is None or self.trip != before.trip):
            changed.append(self.trip)
        return changed

    def __repr__(self) -> str:
        battle, ship = self.battle, self.ship
        return f"<{battle.name}, round {battle.round}. {ship.name}: hull {ship.hull}>"


def turn_taken(fight: SpaceFight, who: str, deed: Deed) -> SpaceFight:
    """Mark what has just been done. Doing it twice in a round is the GM's ruling, and says so."""
    battle = fight.battle
    if battle.has_done(who, deed):
        return replace(fight, summary=f"{fight.summary} (again this round, by the GM's ruling)")
    return replace(fight, battle=replace(battle, turns=(*battle.turns, Turn(who, deed))))
