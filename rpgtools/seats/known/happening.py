"""One journal entry, with the facts from which it is worded for the players.

An entry's own words are the GM's, and can name the unseen or give an enemy's numbers. So a wording
starts from nothing, and names each die and each line of working that it lets through.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from ...campaign import Entry
from ...campaign.contents import Contents
from ...campaign.documents import D
from ...campaign.earlier import Earlier
from ...campaign.refs import Ref
from ...campaign.seats import Seat, TableRules
from ...commands.command import Command, from_json
from ...core.working import Rolled, Step
from ...games.galaxy import Character
from .view import KnownRoll

C = TypeVar("C", bound=Command)

Labels = Mapping[str, str]
"""By a die's purpose or a step's label in the journal, what the players read in its place."""

NUMBER = r"[\d,]+"


def plain(*labels: str) -> dict[str, str]:
    """Labels that name no one."""
    return {label: label for label in labels}


def named(real: str, known: str, *patterns: str) -> dict[str, str]:
    """Labels such as `"{}'s dodge"`, for someone whom the players may know by another name."""
    return {pattern.format(real): pattern.format(known) for pattern in patterns}


class Happening:
    """An entry, and the campaign just `before` and `after` it.

    What may be told is judged by how things stood then, so what was secret stays secret.
    """

    def __init__(self, campaign: Contents, entry: Entry) -> None:
        self.entry = entry
        self.before = Earlier(campaign, entry.number - 1)
        self.after = Earlier(campaign, entry.number)
        self._now = campaign

    @cached_property
    def shows_numbers(self) -> bool:
        """Whether the GM showed enemies' numbers then, and still does."""
        rules = (self.after.one(TableRules), self._now.one(TableRules))
        return all(one.enemy_numbers == "numbers" for one in rules)

    def command(self, kind: type[C]) -> C:
        """The command that was run.

        Raises:
            BadInput: The journal did not keep enough of it.
        """
        return from_json(kind, self.entry.arguments or "{}")

    def found(self, reference: Ref[D]) -> D:
        """One of the command's documents, as the command found it."""
        return self.before.load(replace(reference, revision=None))

    def left(self, reference: Ref[D]) -> D:
        """One of the command's documents, as the command left it."""
        return self.after.load(replace(reference, revision=None))

    def is_players(self, id_: str) -> bool:
        """Whether a character had a seat, or was of a galaxy party and not the GM's own."""
        if any(id_ in seat.characters for seat in self.after.all(Seat)):
            return True
        character = self.after.get(Character, id_)
        return bool(character and character.in_party and not character.played_by_gm)

    @property
    def is_only_players(self) -> bool:
        """Whether it concerns players' characters, and no one else."""
        return bool(self.entry.characters) and all(map(self.is_players, self.entry.characters))

    def headline_if(self, *patterns: str) -> str:
        """The entry's headline if it has one of these forms, which hold no secret. Else blank."""
        headline = self.entry.headline
        return headline if re.fullmatch("|".join(patterns), headline) else ""

    def whole(self, title: str = "") -> KnownRoll:
        """All of it, as the GM sees it, though perhaps under another title."""
        entry = self.entry
        return self._known(title or entry.summary, entry.headline, entry.rolls, entry.steps)

    def worded(
        self,
        title: str,
        headline: str = "",
        labels: Labels | None = None,
        *,
        rules: Collection[str] = (),
    ) -> KnownRoll:
        """It in other words, with the dice and steps that have these labels.

        Args:
            title: Who did what.
            headline: What came of it.
            labels: The dice and steps to let through.
            rules: Rules whose steps are all let through, because none can name anyone unseen.
        """
        labels = labels or {}
        rolls = tuple(
            Rolled(labels[one.purpose], one.sides, one.faces)
            for one in self.entry.rolls
            if one.purpose in labels
        )
        steps = tuple(
            Step(one.rule, labels.get(one.label, one.label), one.working, one.value)
            for one in self.entry.steps
            if one.label in labels or one.rule in rules
        )
        return self._known(title, headline, rolls, steps)

    def _known(
        self, title: str, headline: str, rolls: tuple[Rolled, ...], steps: tuple[Step, ...]
    ) -> KnownRoll:
        entry = self.entry
        source = entry.dice if rolls else ""
        return KnownRoll(entry.time, title, headline, rolls, steps, entry.actor, source)


Wording = Callable[[Happening], KnownRoll | None]
"""Words one kind of entry for the players, or gives None if they are not to see this one."""
