"""Importing sheets and lists from text or a spreadsheet."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import Refused
from ...core.numbers import counted
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.copies import read_copy
from ...games.galaxy.copies.reader import Arrival
from ...games.galaxy.lists import Lists
from ..command import Command
from .sheets import save_sheets

NOTHING_NEW = "Nothing here is new."

_MOST_NAMED = 4
_MOST_STEPS = 60


def _said(verb: str, arrivals: list[Arrival]) -> str:
    if not arrivals:
        return ""
    if len(arrivals) <= _MOST_NAMED:
        return f"{verb} {', '.join(arrival.thing.name for arrival in arrivals)}"
    sheets = sum(isinstance(arrival.thing, Character) for arrival in arrivals)
    parts = []
    if sheets:
        parts.append(counted(sheets, "sheet"))
    if entries := len(arrivals) - sheets:
        parts.append(counted(entries, "entry of the lists", "entries of the lists"))
    return f"{verb} {' and '.join(parts)}"


@dataclass(frozen=True)
class ImportCopy(Command):
    """Save the sheets and lists in a text, as `read_copy` reads it.

    A namesake is updated in only what the text states. A changed entry reaches its sheets.

    Attributes:
        answers: The answers to the reading's questions, by their keys.
        previewed: What was shown to change. If any of it has changed since, this is refused.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import run
        >>> run(Campaign(), ImportCopy("Tavi: level 2, Tech 30")).one(Character).level
        2
    """

    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)
    _: KW_ONLY
    previewed: tuple[Ref[Any], ...] = field(default=(), repr=False)

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        reading = read_copy(self.text, lists, action.campaign.all(Character), self.answers)
        arrivals = [arrival for arrival in reading.arrivals if arrival.matters]
        if not arrivals:
            raise Refused(NOTHING_NEW)
        if reading.lists != lists:
            action.save(reading.lists)
        updated = [arrival for arrival in arrivals if not arrival.is_new]
        steps = [(one.thing.name, change) for one in updated for change in one.changes]
        for name, change in steps[:_MOST_STEPS]:
            action.table.step("", f"{name}: {change.what}", f"was {change.before}", change.after)
        sheets = [arrival.thing for arrival in arrivals if isinstance(arrival.thing, Character)]
        action.report(
            sentences(
                _said("Imported", [arrival for arrival in arrivals if arrival.is_new]),
                _said("Updated", updated),
                save_sheets(action, *sheets),
            )
        )
