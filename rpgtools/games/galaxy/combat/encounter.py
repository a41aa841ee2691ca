"""A fight as a campaign saves it."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ....core.document import Document
from ..character import Character
from ..maps import Door, Square
from ..secrecy import Secrecy
from .attacks import Attack, Defense
from .gaits import Gait

Team = Literal["party", "enemy"]
Status = Literal["standing", "knocked out", "down", "safe"]
"""`down` is at 0 Health with no one to save them; `safe` has left the fight."""
Fog = Literal["off", "hand", "sight"]
"""What lifts the fog on a map: the GM's `hand`, or the party's `sight` as well."""
Wait = Literal["reload", "refresh", "shields", "knock-out"]


@dataclass(frozen=True)
class Timer:
    """Something that a combatant waits for, in their own turns.

    `stamina` returns when it runs out. A `fresh` one was set in the present turn, which therefore
    does not count.
    """

    kind: Wait
    name: str
    turns: int
    stamina: int = 0
    fresh: bool = False

    @property
    def label(self) -> str:
        """What it waits for, in words."""
        labels = {
            "reload": f"{self.name} reloads",
            "refresh": f"{self.name} refreshes",
            "shields": "Shields return",
            "knock-out": "Comes round",
        }
        return labels[self.kind]


@dataclass(frozen=True)
class Move:
    """This turn's roll to move.

    Attributes:
        open: Whether a sprint or a long sneak waits to be told the squares moved, with no map.
        moved: The squares used so far, on a map.
        paid: The stamina that a sprint has cost so far.
    """

    gait: Gait
    allowance: int
    open: bool = False
    _: KW_ONLY
    moved: int = 0
    paid: int = 0

    @property
    def left(self) -> int:
        """The squares that are still to be used."""
        return max(self.allowance - self.moved, 0)


@dataclass(frozen=True)
class Condition:
    """Something that the GM has named, such as "Stunned", with its owner's `turns` left.

    With 0 turns it lasts until it is removed. A `fresh` one was set in the present turn, which
    therefore does not count.
    """

    name: str
    turns: int = 0
    fresh: bool = False


@dataclass(frozen=True)
class Combatant:
    """One place in the turn order.

    Attributes:
        key: What the fight calls them for good: their name on joining.
        sheet: The id of a saved character. A quick NPC has none, and is kept in `npc` instead.
        attacked: Whether they have attacked in the present turn.
        last_attack: With `last_targets`, `distances` and `defense`, where the next attack starts.
        turns_against: The turns spent on each opponent, for XP.
        engaged: The opponents already counted in this round.
        square: Where they are, in a fight on a map.
        vehicle: The vehicle that they last moved in, if they did.
        note_shared: Players who see them see the GM's `note` too.
        hidden: Whether Stealth hides them. `secrecy` is whether the GM does.
        known_as: What the players call a quick NPC whom they have met.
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
    square: Square | None = None
    vehicle: Gait | None = None
    conditions: tuple[Condition, ...] = ()
    note: str = ""
    secrecy: Secrecy = "shown"
    known_as: str = ""
    note_shared: bool = False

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
        map: The id of its map, if it has one.
        doors: The map's doors that this fight has opened or shut.
        lifted: The squares that the fog has lifted from: a packed `Region` for each time.
    """

    name: str
    combatants: tuple[Combatant, ...] = ()
    _: KW_ONLY
    round: int = 0
    turn: str = ""
    refuge: bool = False
    stamina_return: int = 0
    map: str = ""
    doors: tuple[Door, ...] = ()
    fog: Fog = "off"
    lifted: tuple[str, ...] = ()
