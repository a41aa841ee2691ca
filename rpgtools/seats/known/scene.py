"""A fight on the ground just before and after one entry, as far as the players saw it."""

from ...campaign.refs import Ref
from ...commands.galaxy.encounter.saving import fight_of
from ...games.galaxy.combat import Encounter
from ...games.galaxy.combat.prepared import PreparedEncounter
from ...games.galaxy.combat.secrecy import is_player, known_names
from .happening import Happening, named


class Scene:
    """Who was seen, by what name, and what befell them.

    Attributes:
        names: By key, the name of each who was seen before or after. A fight that has not begun
            has none.
        still_seen: The keys of those who were seen afterwards.
    """

    def __init__(self, happening: Happening, encounter: Ref[Encounter]) -> None:
        self._happening = happening
        self.before = fight_of(happening.before, happening.found(encounter))
        self.after = fight_of(happening.after, happening.left(encounter))
        seen_before = known_names(self.before) if self.before.encounter.round else {}
        seen_after = known_names(self.after)
        if not self.after.encounter.round or isinstance(self.after.encounter, PreparedEncounter):
            seen_before, seen_after = {}, {}
        self.names = seen_before | seen_after
        self.still_seen = set(seen_after)

    def is_open(self, key: str) -> bool:
        """Whether the players saw this combatant, and may know their numbers."""
        if key not in self.names:
            return False
        on_their_side = is_player(self.after, key) or self.after[key].team == "party"
        return on_their_side or self._happening.shows_numbers

    def listed(self, keys: list[str]) -> str:
        """Some names."""
        return ", ".join(self.names[key] for key in keys)

    def labels(self, key: str, *patterns: str) -> dict[str, str]:
        """The labels that name a combatant. There are none if their numbers are not open."""
        if not self.is_open(key):
            return {}
        return named(self.after.name(key), self.names[key], *patterns)

    def lost(self, key: str) -> int:
        """The shields, armor and Health that a combatant lost."""
        before, after = self.before.pools(key), self.after.pools(key)
        losses = (
            before.shields - after.shields,
            before.armor - after.armor,
            before.health - after.health,
        )
        return sum(loss for loss in losses if loss > 0)

    @property
    def hurt(self) -> list[str]:
        """The keys of those who were seen to be hurt."""
        return [key for key in self.names if self.lost(key)]

    @property
    def harm_labels(self) -> dict[str, str]:
        """The labels of the working that takes damage off those whose numbers are open."""
        labels: dict[str, str] = {}
        for key in self.hurt:
            labels |= self.labels(key, "{}: Shields left", "{}: Armor left", "{}: Health left")
            labels |= self.labels(key, "{}'s knock-out", "{} is knocked out")
        return labels

    @property
    def fallen(self) -> str:
        """Who was seen to fall, in sentences. Blank if no one was."""
        return ". ".join(
            f"{name} is {self.after[key].status}"
            for key, name in self.names.items()
            if self.before[key].status == "standing"
            and self.after[key].status in ("down", "knocked out")
        )
