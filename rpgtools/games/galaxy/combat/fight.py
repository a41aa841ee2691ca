"""A fight as it is played: what every rule of a fight takes first, and gives back."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any

from ....core.document import Document
from ....core.errors import BadInput, Refused
from ....core.shown import Shown
from ..character import Character
from ..maps import Map, Square
from .encounter import Combatant, Encounter, Status, Team
from .exchange import Exchange
from .protection import Pools

_UNABLE = {"knocked out": "is knocked out", "down": "is down", "safe": "has left the fight"}


def _forgetting(combatant: Combatant, key: str) -> Combatant:
    """A combatant with no trace of another."""
    return replace(
        combatant,
        carrying="" if combatant.carrying == key else combatant.carrying,
        last_targets=tuple(other for other in combatant.last_targets if other != key),
        engaged=tuple(other for other in combatant.engaged if other != key),
        distances={other: far for other, far in combatant.distances.items() if other != key},
        turns_against={other: n for other, n in combatant.turns_against.items() if other != key},
    )


@dataclass(frozen=True)
class Fight(Shown):
    """An encounter together with the saved characters in it. Each rule gives back a new one.

    Attributes:
        sheets: The saved characters, by id.
        map: The map as it is drawn, if there is one. `ground` has this fight's doors.
        summary: What the last rule did, in a sentence.
        headline: The same in a word or two.
        exchange: The numbers of the attack, if the last rule made one.
    """

    encounter: Encounter
    sheets: Mapping[str, Character] = field(default_factory=dict)
    _: KW_ONLY
    map: Map | None = None
    summary: str = field(default="", compare=False)
    headline: str = field(default="", compare=False)
    exchange: Exchange | None = field(default=None, compare=False)

    @classmethod
    def resume(
        cls, encounter: Encounter, characters: Iterable[Character], *, map: Map | None = None
    ) -> "Fight":
        """Take up a saved encounter, with its characters and any map.

        Anyone deleted since is left out, the dead are down, and a Force ghost is up.
        """
        wanted = {combatant.sheet for combatant in encounter.combatants}
        sheets = {one.id: one for one in characters if one.id and one.id in wanted}
        fight = cls(encounter, sheets, map=map)
        for combatant in encounter.combatants:
            character = combatant.npc or fight.sheets.get(combatant.sheet)
            if not character:
                fight = fight.without(combatant.key)
            elif character.dead and combatant.status != "down":
                fight = fight.changed(combatant.key, status="down", carrying="")
            elif character.ghost and not character.dead and combatant.status == "down":
                fight = fight.changed(combatant.key, status="standing")
                if carrier := fight.carrier(combatant.key):
                    fight = fight.changed(carrier, carrying="")
        return fight

    def changes(self, before: "Fight | None" = None) -> list[Document]:
        """What to save: the encounter, and those of its sheets that differ from `before`."""
        earlier = before.sheets if before else {}
        sheets = [sheet for id_, sheet in self.sheets.items() if earlier.get(id_) != sheet]
        return [self.encounter, *sheets]

    def after(self, summary: str, headline: str = "", exchange: Exchange | None = None) -> "Fight":
        """This fight, saying what a rule has just done."""
        return replace(self, summary=summary, headline=headline, exchange=exchange)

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
        character = self.character(key)
        shields = character.shields - self[key].shield_damage
        armor = character.skill("Armor") - character.armor_damage
        return Pools(max(shields, 0), max(armor, 0), character.health)

    @cached_property
    def ground(self) -> Map | None:
        """The map, with its doors as this fight has left them."""
        if not self.map or not self.encounter.doors:
            return self.map
        swung = {door.line: door for door in self.encounter.doors}
        return replace(self.map, doors=tuple(swung.get(door.line, door) for door in self.map.doors))

    def square(self, key: str) -> Square:
        """Where a combatant is on the map."""
        square = self[key].square
        if not square:
            raise BadInput(f"{self.name(key)} is on no map.")
        return square

    def carrier(self, key: str) -> str:
        """The key of whoever carries this combatant, if anyone does."""
        return next((other.key for other in self.encounter.combatants if other.carrying == key), "")

    def having(self, *statuses: Status) -> list[str]:
        """The keys of those in any of these states, in turn order."""
        return [one.key for one in self.encounter.combatants if one.status in statuses]

    def check_able(self, key: str) -> None:
        """Refuse any act by someone who is not standing."""
        if self[key].status != "standing":
            raise Refused(f"{self.name(key)} {_UNABLE[self[key].status]}.", "galaxy.defeat")

    @property
    def has_refuge(self) -> bool:
        """Whether any player is somewhere safe, be it by having fled."""
        fled = any(self.character(key).in_party for key in self.having("safe"))
        return self.encounter.refuge or fled

    def beaten(self, team: Team) -> bool:
        """Whether a side has members, and none of them is still standing here."""
        members = [combatant for combatant in self.encounter.combatants if combatant.team == team]
        return bool(members) and all(combatant.status != "standing" for combatant in members)

    def with_encounter(self, **changes: Any) -> "Fight":
        """With some of the encounter's fields changed."""
        return replace(self, encounter=replace(self.encounter, **changes))

    def changed(self, key: str, character: Character | None = None, **changes: Any) -> "Fight":
        """With a combatant's sheet replaced, or some of their fields. No rule is checked."""
        old, sheets = self[key], self.sheets
        if character and old.npc:
            changes["npc"] = character
        elif character:
            sheets = {**sheets, old.sheet: character}
        new = replace(old, **changes)
        combatants = tuple(new if one is old else one for one in self.encounter.combatants)
        encounter = replace(self.encounter, combatants=combatants)
        return replace(self, encounter=encounter, sheets=sheets)

    def without(self, key: str) -> "Fight":
        """With a combatant gone, and forgotten by the rest.

        If the turn was theirs, it falls to the next who can take it. This applies no rule, so that
        turn lacks its beginning: `leave` is the rule.
        """
        place = self.order.index(self[key].key)
        rest = tuple(_forgetting(one, key) for one in self.encounter.combatants if one.key != key)
        fight = self.with_encounter(combatants=rest)
        if not rest:
            return fight.with_encounter(turn="", round=0)
        if self.encounter.turn != key:
            return fight
        able = fight.having("standing") or fight.having("knocked out")
        later = [other for other in fight.order[place:] if other in able]
        if later:
            return fight.with_encounter(turn=later[0])
        if able:
            return fight.with_encounter(turn=able[0], round=self.encounter.round + 1)
        return fight.with_encounter(turn="")

    def __repr__(self) -> str:
        health = ", ".join(f"{self.name(key)} {self.pools(key).health}" for key in self.order)
        return f"<{self.encounter.name}, round {self.encounter.round}. Health: {health}>"
