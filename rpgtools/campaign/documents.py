"""Documents to and from JSON. Loading checks shape, never legality."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from ..core.document import KINDS, Document
from ..core.errors import BadInput
from ..core.house import DECLARED
from ..games import astronomicon, d6, galaxy, ladders, minis
from ..games.d6 import planner, wishes

# Importing a game declares its documents and house rules.
GAMES = (d6, planner, wishes, galaxy, minis, ladders, astronomicon)

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Settings(Document, kind="campaign.settings"):
    """A campaign's name and its house rules.

    Every choice is saved, defaults too, so that a new default changes no old game.

    Attributes:
        game: The game that the GM chose to begin with. Any other can be played beside it.
    """

    name: str = "My campaign"
    house: dict[str, str] = field(
        default_factory=lambda: {name: rule.default for name, rule in DECLARED.items()}
    )
    game: str = ""


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
"""Pydantic's reader and writer for a type."""


def first_fault(error: ValidationError) -> str:
    """Where a document is wrong, and how."""
    fault = error.errors()[0]
    return ": ".join(filter(None, [" › ".join(map(str, fault["loc"])), fault["msg"]]))


def load(kind: str, body: str) -> Document:
    """A document from its JSON."""
    if kind not in KINDS:
        raise BadInput(f"“{kind}” is not something that this version of rpgtools knows")
    try:
        document: Document = adapter(KINDS[kind]).validate_json(body, strict=True)
    except ValidationError as error:
        raise BadInput(f"a saved “{kind}” has the wrong shape ({first_fault(error)})") from error
    return document


def body_of(document: Document) -> str:
    """A document's JSON, unchecked."""
    writer = adapter(type(document))
    return writer.dump_json(document, exclude={"id", "revision"}, warnings=False).decode()


def dump(document: Document) -> str:
    """A document's JSON. It is read back, so that nothing is saved that would not open."""
    return dump_and_load(document)[0]


def dump_and_load(document: Document) -> tuple[str, Document]:
    """A document's JSON, and what that loads as."""
    try:
        body = body_of(document)
        return body, load(document.kind, body)
    except ValueError as error:
        raise BadInput(f"Nothing was saved: {error}.") from error
