"""Reading a file or pasted text, whatever its form."""

import gc
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import get_args

from ....core.errors import BadInput
from ....reading import Unused
from ....reading.text import decode
from ..opposed import HUMAN_MAXIMUM
from ..sheet import Rank, Species
from ..species import species_key
from .columns import read_columns
from .draft import UNNAMED, Draft, Drafts, Lines, numbers_in
from .found import Found, Reading, Unstated
from .foundry import read_foundry
from .table import read_rows
from .text import read_text
from .usual import skill_key
from .words import FIELDS, pattern

ASSUME_HUMAN = f"Assume {HUMAN_MAXIMUM} for now"
NO_RANK = "Leave it open"
KEPT_AS_NOTE = "It is kept as a note on the sheet."

_NOTHING = (
    "No character or species was found. "
    "A sheet needs an attribute with its dice, such as “Dexterity 3D+1”."
)
_ABOUT_CP = pattern(rf"(?:{FIELDS['cp']}) ?[:=] ?(?!\d+\.?$)[\w#]")
_RANKS = (NO_RANK, *get_args(Rank))


class _KnownSpecies:
    """The species that a sheet can name. A later one replaces an earlier one of its name."""

    def __init__(self, species: Iterable[Species]) -> None:
        self.by_key = {species_key(one.name): one for one in (Species("Human"), *species)}
        self.options = (ASSUME_HUMAN, *(one.name for one in self.by_key.values()))

    def named_by(self, draft: Draft) -> Species | None:
        """The one that a sheet names, in its own field or in the line that gives its type."""
        stated = draft.fields.get("species", "")
        if stated and (species := self.by_key.get(species_key(stated))):
            return species
        if not stated and len(self.by_key) == 1:
            return None
        about = stated or next((note for note in draft.notes[:5] if note.startswith("Type: ")), "")
        words = re.findall(r"[^\s,()/]+", about[:200])
        for size in (3, 2, 1):
            for at in range(len(words)):
                species = self.by_key.get(species_key(" ".join(words[at : at + size])))
                if species and species.maximums:
                    going_by = f"going by “{about[:200]}”"
                    draft.remarks.append(f"The maximums are those of {species.name}, {going_by}.")
                    return species
                if species and stated:
                    return species
        return None

    def ask(self, draft: Draft) -> Species | None:
        """The one that the GM says it is."""
        text = "Which species is this?"
        if stated := draft.fields.get("species"):
            text = f"What are the maximums of the species {stated}?"
        answer = draft.ask("species", text, self.options, ASSUME_HUMAN)
        return None if answer == ASSUME_HUMAN else self.by_key[species_key(answer)]


def _unstated(draft: Draft, from_species: Iterable[str]) -> Unstated:
    places = list(draft.left_out.values())
    if draft.guessed:
        for skill in draft.skills.values():
            guessed = [skill, *skill.children.values()]
            places += [(node, []) for node in guessed if skill_key(node.name) in draft.guessed]
    codes = frozenset([key for key, node in draft.skills.items() if node.dice is None])
    return Unstated(tuple(places), codes, frozenset(from_species))


def _found(draft: Draft, known: _KnownSpecies, asked: set[int]) -> Found:
    """Finish a character: its species supplies each maximum that the text does not."""
    draft.lines = ()
    tops, own = draft.root.children.values(), draft.maximums
    stated = set(draft.fields)
    if any(node.kind == "attribute" and node.name not in own for node in tops):
        species = known.named_by(draft)
        if not species and (species := known.ask(draft)):
            stated.add("species")
        if species:
            draft.fields.setdefault("species", species.name)
            draft.maximums = species.maximums | own
    if "rank" not in stated and any(node.kind == "force-attribute" for node in tops):
        rank = draft.ask("rank", "What is the Force rank?", _RANKS, NO_RANK)
        if rank != NO_RANK:
            draft.fields["rank"] = rank
            stated.add("rank")
    if "name" not in stated:
        draft.remarks.append("No name was found.")
    if "cp" not in stated and (note := next(filter(_ABOUT_CP.match, draft.notes), None)):
        draft.remarks.append(f"“{note[:60]}” gives no clear number of CP, so it is only a note.")
    if own:
        stated.add("maximums")
    if draft.traits:
        stated.add("traits")
    return Found(
        draft.sheet(),
        draft.questions(asked),
        tuple(draft.remarks),
        frozenset(stated),
        unstated=_unstated(draft, draft.maximums.keys() - own.keys()),
    )


def _account(into: Drafts, asked: set[int]) -> tuple[frozenset[int], tuple[Unused, ...]]:
    """The lines used and unused, apart from those that are asked about."""
    groups: list[Lines] = []
    reasons = into.reasons
    for draft in into.drafts:
        if draft.is_species:
            why = "Only a species' maximums are kept."
        elif draft.is_character:
            why = KEPT_AS_NOTE
        else:
            continue
        reasons.update(dict.fromkeys(numbers_in(draft.noted), why))
        if draft.log:
            reasons.update(dict.fromkeys(draft.log, "A session's log is no part of a sheet."))
        groups += draft.used
    used = numbers_in(groups) | asked
    into.ledger.use(used)
    for number in reasons.keys() - used:
        into.ledger.leave_out((number,), reasons[number])
    all_used, unused = into.ledger.close("It belongs to no sheet.")
    return all_used - asked, unused


def _read(text: str, species: Iterable[Species], answers: Mapping[str, str] | None) -> Reading:
    into = Drafts(text, answers)
    if not (read_foundry(text, into) or read_rows(text, into) or read_columns(text, into)):
        read_text(text, into)
    blocks, characters, remarks = [], [], into.remarks
    for draft in into.drafts:
        if draft.is_species:
            name = draft.fields.get("species") or draft.fields.get("name") or UNNAMED
            blocks.append(Species(name, draft.maximums))
            remarks += [f"{name}: {remark}" for remark in draft.remarks]
            into.unread += draft.notes
        elif draft.is_character:
            characters.append(draft)
            if draft.also_species:
                blocks.append(Species(draft.also_species, dict(draft.maximums)))
                draft.fields.setdefault("species", draft.also_species)
        else:
            into.unread += [*filter(None, [draft.fields.get("name")]), *draft.notes]
    if not (blocks or characters):
        raise BadInput(_NOTHING)
    known, asked = _KnownSpecies([*species, *blocks]), set[int]()
    found = tuple(_found(draft, known, asked) for draft in characters)
    used, unused = _account(into, asked)
    return Reading(
        found,
        tuple(blocks),
        tuple(into.unread),
        used=used,
        unused=unused,
        questions=tuple(question for one in found for question in one.questions),
        remarks=tuple(remarks),
    )


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many small objects and no cycles, so looking for those only wastes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def read_sheets(
    data: bytes | str, *, species: Iterable[Species] = (), answers: Mapping[str, str] | None = None
) -> Reading:
    """Read every character and species in text, Markdown, BBCode, HTML, CSV or Foundry's JSON.

    Args:
        data: The text, or a file's bytes.
        species: The known species. A character takes the maximums that it does not state from a
            species block in the same text, or else from these.
        answers: The answers to an earlier reading's questions, by their keys.

    Raises:
        BadInput: There is nothing to read.
        TooLarge: It is over 8 MB.

    >>> [found] = read_sheets("Kel Doran: Dexterity 3D, dodge +1D+1. Move: 10.").characters
    >>> [(item.name, item.code) for _, item in found.sheet.walk()], found.unread
    ([('Dexterity', 3D), ('Dodge', 4D+1)], ('Move: 10.',))
    """
    with _collector_paused():
        return _read(decode(data), species, answers)
