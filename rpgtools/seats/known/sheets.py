"""The documents that a seat sees: its characters, what belongs to them, and the lists."""

from collections.abc import Iterator

from ...campaign.contents import Contents
from ...campaign.seats import Seat, characters_of
from ...core.document import Document
from ...games import astronomicon, d6, ladders, minis
from ...games.d6.planner import Goals
from ...games.d6.wishes import WishList
from ...games.galaxy.lists import Lists
from ...games.galaxy.story import Story
from ...games.ladders.properties import Meanings
from .attempts import without_secret_attempts
from .fields import known_copy


def known_lists(campaign: Contents) -> tuple[Document, ...]:
    """What every player may look up, to read a sheet, spend points or make a character."""
    lists = [
        *campaign.all(d6.Species),
        campaign.one(Lists),
        campaign.one(Story),
        *campaign.all(ladders.Ladder),
        campaign.one(Meanings),
        campaign.one(astronomicon.Lists),
        campaign.one(astronomicon.Calendar),
    ]
    return tuple(map(known_copy, lists))


def own_documents(campaign: Contents, seat: Seat) -> tuple[Document, ...]:
    """A seat's characters, then what belongs to them."""
    characters = characters_of(campaign, seat)
    belongings = {one.id: one for own in characters for one in _belongings(campaign, own)}
    sheets = [
        without_secret_attempts(campaign, one) if isinstance(one, d6.Sheet) else one
        for one in characters
    ]
    return tuple(map(known_copy, [*sheets, *belongings.values()]))


def _belongings(campaign: Contents, character: Document) -> Iterator[Document]:
    match character:
        case d6.Sheet():
            yield from (one for one in campaign.all(Goals) if one.sheet == character.id)
            yield from (one for one in campaign.all(WishList) if one.sheet == character.id)
        case minis.MainCharacter():
            for squad in campaign.all(minis.Squad):
                if any(one.main and one.figure.name == character.name for one in squad.members):
                    yield squad
        case ladders.Character():
            for pool in campaign.all(ladders.Pool):
                # A trail gives any means in brackets after the name.
                if any(f"{one.by} (".startswith(f"{character.name} (") for one in pool.trail):
                    yield pool
