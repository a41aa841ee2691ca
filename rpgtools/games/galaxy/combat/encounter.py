"""A fight as it is saved, and as it is played."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from ....core.document import Document
from ....core.errors import BadInput
from ....core.markup import framed, grid, tag
from ..character import Character
from .attacks import Attack, Defense
from .moving import Gait
from .protection import Pools

Team = Literal["party", "enemy"]
Status = Literal["standing", "knocked out", "down", "safe"]
"""`down` is at 0 Health with no one to save them; `safe` has left the fight."""
Wait = Literal["reload", "refresh", "shields", "knock-out"]


@dataclass(frozen=True)
class Timer:
    """Something that a combatant waits for, in their own turns. `stamina` returns when it runs out.

    A `fresh` one was set in the present turn, which therefore does not count.
    """

    kind: Wait
    name: str
    turns: int
    stamina: int = 0
    fresh: bool = False


@dataclass(frozen=True)
class Move:
    """This turn's roll to move. A sprint or a long sneak is `open` until the squares moved are known."""

    gait: Gait
    allowance: int
    open: bool = False


@dataclass(frozen=True)
class Combatant:
    """One place in the turn order: a saved character, by the id in `sheet`, or else a quick `npc` kept here.

    Attributes:
        key: What the fight calls them for good: their name on joining.
        attacked: Whether they have attacked in the present turn.
        last_attack: With `last_targets`, `distances` and `defense`, what the next attack starts from.
        turns_against: The turns spent on each opponent, for XP.
        engaged: The opponents already counted in this round.
    """

    key: str
    team: Team
    _: KW_ONLY
    sheet: str = ""
    npc: Character | None = None
    status: Status = "standing"
    shield_damage: int = 0
    in_cover: bool = False
    hidden: bool = False
    attacked: bool = False
    carrying: str = ""
    timers: tuple[Timer, ...] = ()
    move: Move | None = None
    defense: Defense | None = None
    last_attack: Attack | None = None
    last_targets: tuple[str, ...] = ()
    distances: dict[str, int] = field(default_factory=dict)
    turns_against: dict[str, int] = field(default_factory=dict)
    engaged: tuple[str, ...] = ()

    def timer(self, kind: Wait, name: str = "") -> Timer | None:
        """The running timer of this kind, for the weapon or ability of this name."""
        return next(
            (timer for timer in self.timers if (timer.kind, timer.name) == (kind, name)), None
        )


@dataclass(frozen=True)
class Encounter(Document, kind="galaxy.encounter"):
    """What a campaign saves of a fight. Play it through a `Fight`.

    Attributes:
        combatants: Everyone, in turn order.
        round: 0 until the first turn.
        turn: The key of the combatant whose turn it is.
        refuge: Whether a player is aboard ship, in a base or in a safe zone.
        stamina_return: The stamina that each combatant regains on their turn.
    """

    name: str
    combatants: tuple[Combatant, ...] = ()
    _: KW_ONLY
    round: int = 0
    turn: str = ""
    refuge: bool = False
    stamina_return: int = 0


@dataclass(frozen=True)
class Fight:
    """An encounter together with the saved characters in it, by id. Each rule gives back a new `Fight`."""

    encounter: Encounter
    sheets: Mapping[str, Character] = field(default_factory=dict)

    @classmethod
    def resume(cls, encounter: Encounter, characters: Iterable[Character]) -> "Fight":
        """Take up a saved encounter. Anyone deleted since is left out, the dead are down, and a Force ghost is up."""
        wanted = {combatant.sheet for combatant in encounter.combatants}
        fight = cls(encounter, {one.id: one for one in characters if one.id and one.id in wanted})
        for combatant in encounter.combatants:
            if not (character := combatant.npc or fight.sheets.get(combatant.sheet)):
                fight = fight.without(combatant.key)
            elif character.dead and combatant.status != "down":
                fight = fight.changed(combatant.key, status="down", carrying="")
            elif character.ghost and not character.dead and combatant.status == "down":
                fight = fight.changed(combatant.key, status="standing")
                if carrier := fight.carrier(combatant.key):
                    fight = fight.changed(carrier, carrying="")
        return fight

    def changes(self, before: "Fight | None" = None) -> list[Document]:
        """What to save: the encounter and its saved characters, less any who are just as they were `before`."""
        earlier = before.sheets if before else {}
        return [
            self.encounter,
            *(one for id_, one in self.sheets.items() if earlier.get(id_) != one),
        ]

    @cached_property
    def _by_key(self) -> dict[str, Combatant]:
        return {combatant.key: combatant for combatant in self.encounter.combatants}

    @property
    def order(self) -> tuple[str, ...]:
        """Everyone's key, in turn order."""
        return tuple(self._by_key)

    def __getitem__(self, key: str) -> Combatant:
        if key not in self._by_key:
            raise BadInput(f"“{key}” is not in this fight.")
        return self._by_key[key]

    def character(self, key: str) -> Character:
        """A combatant's sheet as it now stands."""
        return self[key].npc or self.sheets[self[key].sheet]

    def name(self, key: str) -> str:
        """A combatant's present name."""
        return self.character(key).name

    def pools(self, key: str) -> Pools:
        """What is left of a combatant's shields, armor and Health."""
        one = self.character(key)
        shields, armor = (
            one.shields - self[key].shield_damage,
            one.skill("Armor") - one.armor_damage,
        )
        return Pools(max(shields, 0), max(armor, 0), one.health)

    def carrier(self, key: str) -> str:
        """The key of whoever carries this combatant, if anyone does."""
        return next((other.key for other in self.encounter.combatants if other.carrying == key), "")

    def having(self, *statuses: Status) -> list[str]:
        """The keys of those in any of these states, in turn order."""
        return [
            combatant.key for combatant in self.encounter.combatants if combatant.status in statuses
        ]

    @property
    def has_refuge(self) -> bool:
        """Whether any player is somewhere safe, be it by having fled."""
        return self.encounter.refuge or any(
            self.character(key).in_party for key in self.having("safe")
        )

    def beaten(self, team: Team) -> bool:
        """Whether a side has members, and none of them is still standing here."""
        members = [combatant for combatant in self.encounter.combatants if combatant.team == team]
        return bool(members) and all(combatant.status != "standing" for combatant in members)

    def with_encounter(self, **changes: Any) -> "Fight":
        """With some of the encounter's fields changed."""
        return replace(self, encounter=replace(self.encounter, **changes))

    def changed(self, key: str, character: Character | None = None, **changes: Any) -> "Fight":
        """With a combatant's sheet replaced, or some of their fields changed. No rule is checked."""
        old, sheets = self[key], self.sheets
        if character and old.npc:
            changes["npc"] = character
        elif character:
            sheets = {**sheets, old.sheet: character}
        new = replace(old, **changes)
        combatants = tuple(
            new if combatant is old else combatant for combatant in self.encounter.combatants
        )
        return Fight(replace(self.encounter, combatants=combatants), sheets)

    def without(self, key: str) -> "Fight":
        """With a combatant gone, and forgotten by the rest. Their turn falls to the next in order."""
        place = self.order.index(self[key].key)
        rest = tuple(
            replace(
                other,
                carrying="" if other.carrying == key else other.carrying,
                last_targets=tuple(target for target in other.last_targets if target != key),
                engaged=tuple(target for target in other.engaged if target != key),
                distances={target: far for target, far in other.distances.items() if target != key},
                turns_against={
                    target: turns for target, turns in other.turns_against.items() if target != key
                },
            )
            for other in self.encounter.combatants
            if other.key != key
        )
        fight = self.with_encounter(combatants=rest)
        if self.encounter.turn != key:
            return fight
        if not rest:
            return fight.with_encounter(turn="", round=0)
        return fight.with_encounter(
            turn=rest[place % len(rest)].key, round=self.encounter.round + place // len(rest)
        )

    def __repr__(self) -> str:
        health = ", ".join(f"{self.name(key)} {self.pools(key).health}" for key in self.order)
        return f"<{self.encounter.name}, round {self.encounter.round}. Health: {health}>"

    def _repr_html_(self) -> str:
        rows = [
            (
                self.name(key),
                self[key].status,
                left.shields,
                left.armor,
                left.health,
                self.character(key).stamina,
            )
            for key in self.order
            for left in [self.pools(key)]
        ]
        turn = self.encounter.turn
        caption = (
            f"Round {self.encounter.round}, {self.name(turn)}'s turn" if turn else "Not yet begun"
        )
        columns = ("Combatant", "State", "Shields", "Armor", "Health", "Stamina")
        return framed(tag("p", tag("b", self.encounter.name), f": {caption}"), grid(columns, rows))
