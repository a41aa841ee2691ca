"""A fight as the players know it, as plain data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import ceil

from ...campaign.seats import EnemyNumbers
from ...core.board import Board
from ...games.galaxy.character import Character
from ...games.galaxy.combat import Encounter, Fight, Status, Team
from ...games.galaxy.maps import Map, Square
from ...games.galaxy.space import Battle, Ship
from .pictures import Pictures

HURT = ("", "barely standing", "badly hurt", "hurt", "unhurt")
DAMAGED = ("", "crippled", "badly damaged", "damaged", "undamaged")
"""The words for each number of quarters left."""


@dataclass(frozen=True)
class KnownHealth:
    """How someone is doing. With a `word`, the numbers are only the quarters of a bar."""

    left: int
    most: int
    word: str = ""


def known_health(
    left: int, most: int, rule: EnemyNumbers, words: tuple[str, ...] = HURT
) -> KnownHealth | None:
    """As much of someone's Health as the table's rule gives. Only the unhurt have a full bar.

    >>> [known_health(left, 100, "words").word for left in (100, 99, 51, 50, 26, 25)]
    ['unhurt', 'hurt', 'hurt', 'badly hurt', 'badly hurt', 'barely standing']
    """
    if rule == "numbers":
        return KnownHealth(left, most)
    if rule == "nothing" or left <= 0:
        return None
    quarters = 4 if left >= most else min(ceil(4 * left / most), 3)
    return KnownHealth(quarters, 4, words[quarters])


@dataclass(frozen=True, kw_only=True)
class KnownCombatant:
    """Someone, or some vessel, that the players can see.

    Attributes:
        name: What the players call them. No two in a fight are alike, so it is also their key.
        label: What is on their token, if not their initials.
        sheet: The id of a player's character. Blank for anyone else.
        figures: Other numbers that are known, such as their shields, each with its label.
        marks: Short words, such as "cover" or a condition.
        reach: Where a player's character can go with the move rolled, and at what cost.
        current: Whether it is their turn.
    """

    name: str
    team: Team
    label: str = ""
    sheet: str = ""
    status: Status = "standing"
    health: KnownHealth | None = None
    figures: tuple[tuple[str, int], ...] = ()
    marks: tuple[str, ...] = ()
    square: Square | None = None
    reach: Mapping[Square, int] = field(default_factory=dict)
    current: bool = False

    @property
    def key(self) -> str:
        """What stands for them on a board and in a seat's commands."""
        return self.name

    @property
    def is_hurt(self) -> bool:
        """Whether they are known to have lost any Health."""
        return bool(self.health and self.health.left < self.health.most)


@dataclass(frozen=True, kw_only=True)
class KnownFight:
    """The fight in play. One on the ground has an `encounter`, and one in space a `battle`.

    The documents here are made for the players: they have the real ids and no revisions, go by
    the names that players know, and hold nothing of anyone unseen.

    Attributes:
        order: On the ground, the turn order. In space, the party's ship and then the vessels.
        board: The map, or open space, with its tokens and its fog.
        ground: What is known of the map. Its doors are in the board's order.
        crew: Those aboard the party's ship, each marked with their station.
        speaker: The id of the player's character who would answer a hail, if one would.
        deck: That ship's deck plan.
        notices: What bears on everyone, such as an interdiction field.
        pictures: The pieces of picture that the boards name.
    """

    round: int
    order: tuple[KnownCombatant, ...]
    board: Board | None = None
    encounter: Encounter | None = None
    ground: Map | None = None
    battle: Battle | None = None
    ship: Ship | None = None
    crew: tuple[KnownCombatant, ...] = ()
    speaker: str = ""
    deck: Board | None = None
    notices: tuple[str, ...] = ()
    pictures: Pictures = field(default_factory=Pictures, compare=False, repr=False)

    @property
    def current(self) -> KnownCombatant | None:
        """Whose turn it is. None in space, and while it is the GM's, for someone unseen."""
        return next((one for one in self.order if one.current), None)

    def with_sheets(self, sheets: Iterable[Character]) -> Fight:
        """A fight on the ground for the rules to be asked about, such as for a likely target.

        Everyone but these characters has a blank sheet, so no answer can give anything away.
        """
        assert self.encounter
        own = {sheet.id: sheet for sheet in sheets}
        combatants = tuple(
            replace(one, npc=None) if one.sheet in own else one for one in self.encounter.combatants
        )
        return Fight(replace(self.encounter, combatants=combatants), own, map=self.ground)
