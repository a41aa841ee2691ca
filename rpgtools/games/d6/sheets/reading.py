"""Reading a file or pasted text, whatever its form."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from ....core.errors import BadInput
from ....core.markup import framed, html, tag
from ....reading.text import decode
from ..opposed import HUMAN_MAXIMUM
from ..sheet import Rank, Sheet, Species
from .columns import read_columns
from .draft import Draft, Drafts, Question
from .foundry import read_foundry
from .table import read_rows
from .text import read_text
from .usual import skill_key

ASSUME_HUMAN = f"Assume {HUMAN_MAXIMUM} for now"
NO_RANK = "Leave it open"

_NOTHING = "No character or species was found. A sheet needs an attribute with its dice, such as “Dexterity 3D+1”."


@dataclass(frozen=True)
class Found:
    """A character as read.

    Attributes:
        questions: What the text leaves open.
        remarks: What was odd about it, and what was done.
        stated: The names of the sheet's fields that the text gives; the rest are defaults.
    """

    sheet: Sheet
    questions: tuple[Question, ...] = ()
    remarks: tuple[str, ...] = ()
    stated: frozenset[str] = frozenset()

    @property
    def unread(self) -> tuple[str, ...]:
        """The lines, and parts of lines, that were not read. The sheet keeps them as its notes."""
        return self.sheet.notes


@dataclass(frozen=True)
class Reading:
    """All that a text holds. `unread` is what belongs to no character: a heading above them, or a species' story."""

    characters: tuple[Found, ...]
    species: tuple[Species, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Each character's sheet."""
        return tuple(found.sheet for found in self.characters)

    def _repr_html_(self) -> str:
        parts = [
            found.sheet._repr_html_()
            + framed(
                [
                    tag("p", question.text, " ", tag("b", question.answer))
                    for question in found.questions
                ],
                found.unread and tag("p", "Not read: ", html(" · ").join(found.unread)),
            )
            for found in self.characters
        ]
        return "".join(parts)


def species_key(name: str) -> str:
    """A species' name for matching, in which `Wookiees` is `Wookiee`."""
    return skill_key(name)


def _species_of(draft: Draft, known: Mapping[str, Species]) -> Species | None:
    """The known species that the sheet names, in its own field or in the line that gives its type."""
    stated = draft.fields.get("species", "")
    if species_key(stated) in known:
        return known[species_key(stated)]
    about = stated or next((note for note in draft.notes[:5] if note.startswith("Type: ")), "")
    words = re.findall(r"[^\s,()/]+", about[:200])
    runs = (" ".join(words[at : at + size]) for size in (3, 2, 1) for at in range(len(words)))
    named = (known[key] for run in runs if (key := species_key(run)) and key in known)
    species = next((one for one in named if stated or one.maximums), None)
    if species and species.maximums:
        draft.remarks.append(f"The maximums are those of {species.name}, going by “{about[:200]}”.")
    return species


def _found(draft: Draft, known: Mapping[str, Species], options: tuple[str, ...]) -> Found:
    given = {"maximums": draft.maximums, "traits": draft.traits}
    kinds = {node.kind for node in draft.root.children.values()}
    if not draft.maximums and "attribute" in kinds:
        species, stated = _species_of(draft, known), draft.fields.get("species")
        if not species:
            text = (
                f"What are the maximums of the species {stated}?"
                if stated
                else "Which species is this?"
            )
            answer = draft.ask("species", text, options, ASSUME_HUMAN)
            species = None if answer == ASSUME_HUMAN else known[species_key(answer)]
        if species:
            draft.fields.setdefault("species", species.name)
            draft.maximums = dict(species.maximums)
    if "force-attribute" in kinds and "rank" not in draft.fields:
        rank = draft.ask("rank", "What is the Force rank?", (NO_RANK, *get_args(Rank)), NO_RANK)
        if rank != NO_RANK:
            draft.fields["rank"] = rank
    if "name" not in draft.fields:
        draft.remarks.append("No name was found.")
    stated_fields = frozenset(draft.fields) | {field for field, value in given.items() if value}
    return Found(
        draft.sheet(), tuple(draft.questions.values()), tuple(draft.remarks), stated_fields
    )


def read_sheets(
    data: bytes | str, *, species: Iterable[Species] = (), answers: Mapping[str, str] | None = None
) -> Reading:
    """Read every character and species in plain text, Markdown, BBCode, HTML, CSV or Foundry's JSON.

    A character takes its maximums from a species block in the same text, or else from the known `species`.
    `answers` settles the questions of an earlier reading. Raises `BadInput` if there is nothing to read,
    and `TooLarge` over 8 MB.

    >>> [found] = read_sheets("Kel Doran: Dexterity 3D, dodge +1D+1. Move: 10.").characters
    >>> [(item.name, item.code) for _, item in found.sheet.walk()], found.unread
    ([('Dexterity', 3D), ('Dodge', 4D+1)], ('Move: 10.',))
    """
    text, into = decode(data), Drafts(answers or {})
    if not text.strip():
        raise BadInput("There is nothing to read: it is empty.")
    if not (read_foundry(text, into) or read_rows(text, into) or read_columns(text, into)):
        read_text(text, into)
    blocks, characters = [], []
    for draft in into.drafts:
        if block := draft.species():
            blocks.append(block)
            into.unread += draft.notes
        elif draft.root.children or {"name", "cp"} <= draft.fields.keys():
            characters.append(draft)
        else:
            into.unread += [*filter(None, [draft.fields.get("name")]), *draft.notes]
    if not (blocks or characters):
        raise BadInput(_NOTHING)
    known = {species_key(one.name): one for one in (Species("Human"), *species, *blocks)}
    options = (ASSUME_HUMAN, *(one.name for one in known.values()))
    return Reading(
        tuple(_found(draft, known, options) for draft in characters),
        tuple(blocks),
        tuple(into.unread),
    )
