"""A fight in space as a campaign saves it, and its passing rounds."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, Self

from ....core.document import Document
from ....core.errors import BadInput, Refused, TooLarge
from ....core.markup import framed, grid, tag
from ....core.numbers import counted, show, signed
from ....core.table import QUIET, Modifier, Table
from ..character import Character
from .crew import CrewMember
from .escape import escape_target, pilot_of
from .ship import EMPTY, Ship
from .vessels import Vessel, shields_return

Goal = Literal["jump", "land"]
Outcome = Literal["", "jumped", "landed", "escaped", "captured", "wrecked"]
MOST_VESSELS = 40


@dataclass(frozen=True)
class Buff:
    """What a passenger adds to the rolls of another aboard. Both go by character id."""

    giver: str
    receiver: str
    label: str
    amount: int


@dataclass(frozen=True)
class Battle(Document, kind="galaxy.space-battle"):
    """A fight around the ship whose id is `ship`; `trip` is the id of a trip that it interrupts.

    `escape_total` was last added to in the round `tried`. `held_by` names the vessel whose tractor beam has the
    ship, `freed` says that one has had it, and `cleared` that a hail went well. `interdicted` is a field with no
    vessel to shoot at.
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

    @property
    def enemies(self) -> tuple[Vessel, ...]:
        """The hostile vessels that still fight."""
        return tuple(vessel for vessel in self.vessels if not (vessel.friendly or vessel.defeated))

    @property
    def allies(self) -> tuple[Vessel, ...]:
        """The friendly vessels that still fight."""
        return tuple(vessel for vessel in self.vessels if vessel.friendly and not vessel.defeated)

    @property
    def interdiction(self) -> str:
        """What stops a jump, if anything does."""
        return next(
            (v.name for v in self.vessels if v.interdicts),
            "An interdiction field" * self.interdicted,
        )

    @property
    def holder(self) -> str:
        """The vessel that holds the ship, for as long as its tractor beam works."""
        return next((v.name for v in self.vessels if v.name == self.held_by and v.can_hold), "")

    def vessel(self, name: str) -> Vessel:
        """The vessel of this name."""
        for vessel in self.vessels:
            if vessel.name == name:
                return vessel
        raise BadInput(f"There is no “{name}” in this fight.")

    def joined_by(self, *vessels: Vessel) -> Self:
        """This fight with more vessels. One whose name is taken gets a number."""
        if len(self.vessels) + len(vessels) > MOST_VESSELS:
            raise TooLarge(f"A fight can have {MOST_VESSELS} vessels at most.")
        joined = {vessel.name.casefold(): vessel for vessel in self.vessels}
        for vessel in vessels:
            names = (
                vessel.name,
                *(f"{vessel.name} {number}" for number in range(2, MOST_VESSELS + 2)),
            )
            name = next(name for name in names if name.casefold() not in joined)
            joined[name.casefold()] = replace(vessel, name=name)
        return replace(self, vessels=tuple(joined.values()))

    def changed(self, name: str, new: Vessel | None) -> Self:
        """This fight with one vessel changed, or gone. A tractor beam that is lost lets go."""
        vessels = tuple(
            filter(None, (new if vessel.name == name else vessel for vessel in self.vessels))
        )
        if self.held_by != name:
            return replace(self, vessels=vessels)
        if new and new.can_hold:
            return replace(self, vessels=vessels, held_by=new.name)
        return replace(self, vessels=vessels).released()

    def released(self) -> Self:
        """This fight once the ship is out of a tractor beam: the crew starts on a new total."""
        return replace(self, held_by="", freed=True, escape_total=0)


@dataclass(frozen=True)
class Fight:
    """A battle with its ship and characters: what each move takes and gives back. Save `battle` and `ship`.

    `summary` and `headline` tell what the last move did.
    """

    battle: Battle
    ship: Ship
    characters: tuple[Character, ...]
    summary: str = ""
    headline: str = ""

    @property
    def crew(self) -> tuple[CrewMember, ...]:
        """Those aboard, each with the buffs that passengers give them."""
        riding = {
            one.character.id
            for one in self.ship.crew(self.characters)
            if one.station == "passenger"
        }
        modifiers: dict[str, tuple[Modifier, ...]] = {}
        for buff in self.battle.buffs:
            if buff.giver in riding:
                modifiers[buff.receiver] = (
                    *modifiers.get(buff.receiver, ()),
                    Modifier(buff.label, buff.amount),
                )
        return self.ship.crew(self.characters, modifiers=modifiers)

    @property
    def pilot(self) -> CrewMember:
        """Who flies the ship."""
        return pilot_of(self.crew)

    def member(self, name: str) -> CrewMember:
        """Someone aboard, by their name or their sheet's id."""
        for member in self.crew:
            if name in (member.character.id, member.name):
                return member
        raise BadInput(f"“{name}” is not aboard.")

    def needed(self, goal: Goal) -> int:
        """The total that the crew must reach."""
        if self.battle.freed:
            return 100 if goal == "jump" else 200
        return escape_target(len(self.crew))

    def check_on(self) -> None:
        """Refuse a move in a fight that is over."""
        if self.battle.outcome:
            raise Refused("This fight is over.")

    def after(
        self, summary: str, headline: str, battle: Battle | None = None, ship: Ship | None = None
    ) -> Self:
        """The fight that a move leaves."""
        return replace(
            self,
            battle=battle or self.battle,
            ship=ship or self.ship,
            summary=summary,
            headline=headline,
        )

    def __repr__(self) -> str:
        return f"<{self.battle.name}, round {self.battle.round}. {self.ship.name}: hull {self.ship.hull}>"

    def _repr_html_(self) -> str:
        ships: Iterable[Ship | Vessel] = (self.ship, *self.battle.vessels)
        rows = [
            (one.name, ", ".join(f"{n} {p}" for n, p in one.systems.items() if p.most))
            for one in ships
        ]
        return framed(tag("p", tag("b", self.headline), " ", self.summary), grid((), rows))


def next_round(fight: Fight, *, table: Table = QUIET) -> Fight:
    """End the round: a held ship is drawn in, shields have their chance to return, and every side may fire again."""
    fight.check_on()
    battle, ship = fight.battle, fight.ship
    vessels = tuple(
        replace(shields_return(vessel, table=table), fired=()) for vessel in battle.vessels
    )
    news = [
        f"{new.name}'s shields are back"
        for old, new in zip(battle.vessels, vessels, strict=True)
        if old.systems != new.systems
    ]
    shields = ship.systems.get("Shields", EMPTY)
    if (
        ship.shield_refresh > 0
        and battle.round % ship.shield_refresh == 0
        and shields.now < shields.most
    ):
        ship = ship.refilled("Shields")
        table.step(
            "galaxy.protection",
            "Shields refill",
            f"every {counted(ship.shield_refresh, 'round')}",
            shields.most,
        )
        news.append(f"{ship.name}'s shields refill")
    battle = replace(battle, vessels=vessels, round=battle.round + 1)
    if battle.holder:
        holder = battle.vessel(battle.holder)
        left = max(holder.distance - 1, 0)
        table.step(
            "galaxy.tractor-beam", "Squares to the hangar", f"{show(holder.distance)} − 1", left
        )
        battle = battle.changed(holder.name, replace(holder, distance=left))
        if not left:
            summary = f"{ship.name} is drawn into the hangar of {holder.name}"
            return fight.after(summary, "Captured", replace(battle, outcome="captured"), ship)
        news.append(f"{ship.name} is {counted(left, 'square')} from the hangar")
    return fight.after(
        ". ".join(news) or "A new round begins", f"Round {show(battle.round)}", battle, ship
    )


def give_buff(fight: Fight, giver: str, receiver: str, amount: int, *, label: str = "") -> Fight:
    """A passenger adds to another's rolls, in place of any buff that they gave before. An amount of 0 ends it."""
    passenger, other = fight.member(giver), fight.member(receiver)
    passenger.must_be("passenger", "buff the others", "galaxy.stations")
    if passenger.character.id == other.character.id:
        raise Refused("A passenger buffs the others, not themselves.", "galaxy.stations")
    kept = tuple(buff for buff in fight.battle.buffs if buff.giver != passenger.character.id)
    if not amount:
        return fight.after(f"{passenger.name}'s buff ends", "", replace(fight.battle, buffs=kept))
    buff = Buff(
        passenger.character.id, other.character.id, label or f"{passenger.name}'s buff", amount
    )
    summary = f"{passenger.name} buffs {other.name}" + f" with {label}" * bool(label)
    return fight.after(summary, signed(amount), replace(fight.battle, buffs=(*kept, buff)))


def end_fight(fight: Fight) -> Ship:
    """The ship once its fight is over: armor and shields refill, and the hull waits for an engineer."""
    return fight.ship.refilled("Shields", "Armor")
