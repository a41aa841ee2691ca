"""The party as a whole: who understands whom, pets, and the table's warnings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ...core.errors import Refused
from ...core.numbers import counted, show
from ...reading.text import folded
from .character import Character
from .experience import party_level
from .names import Size

FEWEST_PLAYERS = 3
MOST_PLAYERS_WITH_GM = 8
FAMOUS_AFTER_LEVEL = 10


def interpreter(character: Character, party: Iterable[Character]) -> str | None:
    """Who or what puts a character's words into Basic. None if they speak it, or no one can."""
    if character.speaks_basic:
        return None
    if character.translator:
        return "a translator collar"
    own = set(map(folded, character.languages))
    for other in party:
        shares_a_language = not own.isdisjoint(map(folded, other.languages))
        understands = shares_a_language or "Protocol droid" in other.traits
        if understands and (other.speaks_basic or other.translator) and not other.dead:
            return other.name
    return None


def adopt_pet(
    character: Character, pet: str, *, size: Size = "small", droid: bool = False
) -> Character:
    """Give a character a pet, which the GM runs."""
    if droid:
        raise Refused("A droid is never a pet.", "galaxy.pets")
    if size != "small":
        raise Refused("A pet is a small animal.", "galaxy.pets")
    return replace(character, pets=(*character.pets, pet))


@dataclass(frozen=True)
class TableWarning:
    """Something that the rules advise against, with the rule's id. The GM decides."""

    text: str
    rule: str = "galaxy.table"


def _warnings(characters: list[Character]) -> Iterator[TableWarning]:
    party = [character for character in characters if character.in_party]
    own = [character for character in party if not character.played_by_gm]
    named = {folded(character.player) for character in own if character.player}
    players = len(named) + sum(not character.player for character in own)
    if players < FEWEST_PLAYERS:
        yield TableWarning(
            f"The game is meant for three players or more, and this party has {players}."
        )
    if players > MOST_PLAYERS_WITH_GM and len(own) < len(party):
        yield TableWarning(
            f"With {counted(players, 'player')}, the GM should play no character of their own."
        )
    if party and all(character.dead or not character.health for character in party):
        yield TableWarning(
            "Everyone is defeated. The game ends here, unless the GM rules otherwise."
        )
    level = party_level(party)
    famous = [character.name for character in characters if character.famous]
    if famous and level <= FAMOUS_AFTER_LEVEL:
        names = ", ".join(famous[:5])
        if len(famous) > 5:
            names += " and others"
        yield TableWarning(
            "Famous heroes and villains appear only past level 10, "
            f"and the party is level {show(level)}: keep back {names}."
        )
    for character in party:
        if not (character.speaks_basic or character.dead or interpreter(character, party)):
            yield TableWarning(
                f"No one understands {character.name}. The party needs someone who shares "
                "their language, a protocol droid or a translator collar.",
                "galaxy.languages",
            )


def table_warnings(characters: Iterable[Character]) -> tuple[TableWarning, ...]:
    """What is amiss with this cast, NPCs included.

    >>> table_warnings([Character("Tavi")])[0].text
    'The game is meant for three players or more, and this party has 1.'
    """
    return tuple(_warnings(list(characters)))
