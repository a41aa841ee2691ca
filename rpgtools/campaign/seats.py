"""The players' seats, and how the table runs them."""

from dataclasses import dataclass
from typing import Any, Literal

from ..core.document import CHARACTER_KINDS, KINDS, Document
from .contents import Contents

Approval = Literal["at once", "wait"]
EnemyNumbers = Literal["numbers", "words", "nothing"]

MOST_SEATS = 24


@dataclass(frozen=True)
class Seat(Document, kind="campaign.seat"):
    """One player's place at the table. Its address is worked out from it, and is never saved.

    Attributes:
        name: The player's name, as the journal gives it.
        characters: The ids of the player's characters, of any game. One may have been deleted.
        salt: Changing this changes the seat's address. It is no secret.
    """

    name: str
    characters: tuple[str, ...] = ()
    salt: str = ""


@dataclass(frozen=True)
class TableRules(Document, kind="campaign.table-rules"):
    """What the GM has chosen for all the seats. A campaign has one.

    Attributes:
        approval: Whether what a player does happens at once, or waits for the GM.
        enemy_numbers: How players see an enemy's Health: as numbers, as words, or not at all.
        screen_salt: Changing this changes the table screen's address.
    """

    approval: Approval = "at once"
    enemy_numbers: EnemyNumbers = "words"
    screen_salt: str = ""


def every_character(campaign: Contents) -> list[Any]:
    """The campaign's characters of every game, oldest first."""
    found = [one for kind in CHARACTER_KINDS for one in campaign.all(KINDS[kind])]
    return sorted(found, key=lambda character: character.id)


def game_of(character: Document) -> str:
    """The game that a character belongs to, such as `d6`."""
    return character.kind.partition(".")[0]


def characters_of(campaign: Contents, seat: Seat) -> list[Any]:
    """A seat's characters, in the order given, without any that have been deleted."""
    by_id = {character.id: character for character in every_character(campaign)}
    return [by_id[id_] for id_ in seat.characters if id_ in by_id]


def seats_of(campaign: Contents, character: Document) -> list[Seat]:
    """The seats that play a character."""
    return [seat for seat in campaign.all(Seat) if character.id in seat.characters]
