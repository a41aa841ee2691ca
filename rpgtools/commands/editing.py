"""Renaming and deleting, for any kind of document. A game registers what else must follow."""

from dataclasses import dataclass, fields, replace
from functools import singledispatch
from typing import Any

from ..campaign import Action
from ..campaign.documents import D
from ..campaign.refs import Ref
from ..core.document import Document
from ..core.errors import BadInput
from .command import Command
from .naming import checked_name


def save_named(action: Action, document: D) -> D:
    """Save a new or changed document, whose name no other of its kind may have."""
    named: Any = document
    others: list[Any] = [
        other for other in action.campaign.all(type(document)) if other.id != document.id
    ]
    saved: D = action.save(replace(named, name=checked_name(named.name, others)))
    return saved


@singledispatch
def save_renamed(document: Document, action: Action) -> None:
    """Save a document under its new name. Register a kind whose name other documents hold."""
    save_named(action, document)


@singledispatch
def delete_document(document: Document, action: Action) -> None:
    """Delete a document. Register a kind that others belong to, or that they refer to."""
    action.delete(document)


def _load_one_of_many(action: Action, reference: Ref[Any]) -> Any:
    document = action.load(reference)
    if document.id == document.kind:
        raise BadInput("That is part of every campaign, so it cannot be renamed or deleted.")
    return document


@dataclass(frozen=True)
class Rename(Command):
    """Give a character, or any other named document, a name that no other of its kind has."""

    document: Ref[Any]
    name: str

    def run(self, action: Action) -> None:
        document = _load_one_of_many(action, self.document)
        if "name" not in [field.name for field in fields(document)]:
            raise BadInput("That has no name of its own to change.")
        save_renamed(replace(document, name=self.name.strip()), action)
        action.report(f"Renamed {document.name} to {self.name.strip()}")


@dataclass(frozen=True)
class Delete(Command):
    """Delete a character, or any other document, with whatever belongs to it.

    Args:
        document: What to delete.
        also: Other documents to delete in the same action.
    """

    document: Ref[Any]
    also: tuple[Ref[Any], ...] = ()

    def run(self, action: Action) -> None:
        document = _load_one_of_many(action, self.document)
        delete_document(document, action)
        for reference in self.also:
            if other := action.latest(_load_one_of_many(action, reference)):
                delete_document(other, action)
        action.report(f"Deleted {getattr(document, 'name', 'a record')}")
