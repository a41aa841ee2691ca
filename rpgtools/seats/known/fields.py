"""Which fields of a saved document a player sees, decided one by one.

A field that is not named here is left at its default, and a test fails until it is decided.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any, TypeVar

from ...core.document import Document
from ...games.astronomicon import character as astronomicon
from ...games.astronomicon import lists as astronomicon_lists
from ...games.d6 import sheet as d6
from ...games.d6.code import Code
from ...games.d6.planner.goals import Goal, Goals
from ...games.d6.wishes.lists import Wish, WishList
from ...games.galaxy import character as galaxy
from ...games.galaxy import lists as galaxy_lists
from ...games.galaxy.space.grid import Square
from ...games.galaxy.space.trip import Leg, Trip
from ...games.galaxy.space.worlds import Place
from ...games.galaxy.story import Story
from ...games.ladders import pool as ladders
from ...games.ladders.ladder import Ladder
from ...games.ladders.properties import Meanings
from ...games.minis.figure import Figure
from ...games.minis.main_characters import Lesson, MainCharacter
from ...games.minis.squad import Member, Squad

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Decided:
    """What becomes of each field of one class. The names are separated by spaces.

    Attributes:
        seen: Players see these.
        notes: Players see these only on a sheet whose notes the GM has shared.
        kept: The GM's alone. They take their defaults.
        blanks: The GM's alone too, each with the value to give it because it has no default.
    """

    seen: str
    notes: str = ""
    kept: str = ""
    blanks: Mapping[str, object] = field(default_factory=dict)


_CARD = """name cost hit_points defense attack damage force unique droid mounted_weapon counts_as
    abilities force_powers commander_effect faction"""

DECIDED: dict[type, Decided] = {
    # Star Wars D6. A wish list's last run reaches players as a public roll, unless it was secret.
    Code: Decided("total_pips"),
    d6.Sheet: Decided(
        """name items cp species maximums rank health initiative traits health_attribute
        initiative_attribute session last_session own_maximums notes_shared""",
        notes="notes",
    ),
    d6.Item: Decided("name kind code children price health_cap initiative"),
    d6.Trait: Decided("name bonuses in_price in_roll health_cap initiative"),
    d6.Bonus: Decided("path pips"),
    d6.Session: Decided("opening_cp log risen closing_cp gm final_cp"),
    d6.Attempt: Decided("path kind outcome before after price refund cp player gm lifted"),
    d6.Species: Decided("name maximums"),
    Goals: Decided("sheet goals"),
    Goal: Decided("path target"),
    WishList: Decided("sheet wishes keep", kept="last_run"),
    Wish: Decided("item attempts"),
    # The galaxy game. Its lists of weapons and abilities also arm the enemies.
    galaxy.Character: Decided(
        """name skills level karma proficiencies classes weapons abilities in_party droid size
        wounds fatigue armor_damage shields shield_refresh stamina_substitute dead ghost xp
        skill_points mission_levels mission_xp kept_rolls traits diplomatic_immunity renown species
        homeworld creed languages speaks_basic translator pets player played_by_gm famous
        karma_trail penalties_owed credits inventory notes_shared""",
        notes="notes",
    ),
    galaxy.Weapon: Decided(
        "name weapon_class damage_mod reload stamina ion weight blast_radius blast_damage range"
    ),
    galaxy.Ability: Decided("name stamina refresh damage force dark_side lightning uses range"),
    galaxy.Item: Decided("name count bonuses", notes="note"),
    galaxy_lists.Lists: Decided(
        "species classes homeworlds skills", blanks={"weapons": (), "abilities": ()}
    ),
    galaxy_lists.Species: Decided("name bonuses languages speaks_basic droid size"),
    galaxy_lists.CharacterClass: Decided(
        "name group bonuses traits karma stamina_substitute diplomatic_immunity"
    ),
    galaxy_lists.Homeworld: Decided("name bonuses"),
    galaxy_lists.Skill: Decided("name"),
    Story: Decided("era faction faction_side"),
    Trip: Decided(
        "origin destination route flown rolls coincidences legs trouble haven extra ending",
        kept="ship",
        blanks={"pilots": ()},
    ),
    Leg: Decided(
        "number moved square coincidence event holds outcome", blanks={"pilot": "", "roll": 0}
    ),
    Place: Decided("square name"),
    Square: Decided("column row"),
    # Miniatures
    Figure: Decided(_CARD),
    MainCharacter: Decided(f"{_CARD} player origin xp skirmishes wins lessons"),
    Lesson: Decided("name price force learned"),
    Squad: Decided("name limit player budget members"),
    Member: Decided("figure upgrades main"),
    # Ladders
    ladders.Character: Decided("name"),
    ladders.Pool: Decided(
        "name dice properties usual_dice usual_properties earlier_dice",
        kept="rungs target trail",
    ),
    Ladder: Decided("name rungs properties"),
    Meanings: Decided("notes"),
    # Astronomicon. A trait's note says what it does, so its owner sees it.
    astronomicon.Character: Decided(
        """name levels pools faction planet humanity astronomicon_points traits dichotomy
        equipment allies phase away marks boxes used lessons notes_shared""",
        notes="notes",
    ),
    astronomicon.Calendar: Decided("session"),
    astronomicon_lists.Trait: Decided("name kind price note"),
    astronomicon_lists.Lists: Decided(
        "attributes skills", blanks={"factions": (), "planets": (), "traits": ()}
    ),
    astronomicon_lists.Attribute: Decided("name", kept="note"),
    astronomicon_lists.Skill: Decided("name attribute secondary special", kept="note"),
}


def known_copy(document: D) -> D:
    """A document with only the fields that a player sees, under its own id and revision."""
    copy: D = _copy(document, with_notes=getattr(document, "notes_shared", False))
    return replace(copy, id=document.id, revision=document.revision)


def _copy(value: Any, *, with_notes: bool) -> Any:
    if isinstance(value, tuple):
        return tuple(_copy(part, with_notes=with_notes) for part in value)
    if isinstance(value, dict):
        return {key: _copy(part, with_notes=with_notes) for key, part in value.items()}
    if not is_dataclass(value):
        return value
    kind: Any = type(value)
    decided = DECIDED[kind]
    names = decided.seen.split()
    if with_notes:
        names += decided.notes.split()
    seen = {name: _copy(getattr(value, name), with_notes=with_notes) for name in names}
    return kind(**seen, **decided.blanks)
