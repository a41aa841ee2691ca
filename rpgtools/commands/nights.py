"""Game nights, notes and reasons: what the GM adds to the journal's story."""

from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from ..campaign import Action
from ..campaign.nights import Annotations, Night, night_under_way, nights_of
from ..campaign.past import Past
from ..campaign.refs import Ref
from ..core.errors import BadInput, Refused, TooLarge
from ..reading.text import clean
from .command import Command
from .naming import checked_name

LONGEST_NOTE = 2_000
LONGEST_RECAP = 50_000


def _checked_text(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise TooLarge(f"{what} can have {most:,} characters at most.")
    return clean(text).strip()


def usual_title(nights: list[Night]) -> str:
    """What the next night is called, if the GM gives it no title."""
    return f"Night {len(nights) + 1}"


def _check_free(action: Action, first: int, last: int) -> None:
    if not 1 <= first <= last <= action.number:
        raise BadInput("The journal has no such entries.")
    for night in nights_of(action.campaign):
        if night.first <= last and first <= (night.last or action.number):
            raise Refused(f"Some of that is part of {night.name} already.")


@dataclass(frozen=True)
class StartNight(Command):
    """Start a game night. All that happens until `EndNight` is part of it.

    Attributes:
        name: Its title. By default it is numbered.
        since: The number of its first entry, if play began before anyone thought to start it.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import run
        >>> run(Campaign(), StartNight("The Kessel job"))
        Game night begins: The Kessel job
    """

    name: str = ""
    notes: str = field(default="", repr=False)
    since: int | None = None

    def run(self, action: Action) -> None:
        if under_way := night_under_way(action.campaign):
            raise Refused(f"{under_way.name} is still under way. End it first.")
        first = action.number if self.since is None else self.since
        _check_free(action, first, action.number)
        name = checked_name(self.name.strip() or usual_title(nights_of(action.campaign)))
        action.save(Night(name, first, notes=_checked_text(self.notes, "Notes", LONGEST_RECAP)))
        action.report(f"Game night begins: {name}")


@dataclass(frozen=True)
class EndNight(Command):
    """End the game night that is under way."""

    def run(self, action: Action) -> None:
        night = night_under_way(action.campaign)
        if not night:
            raise Refused("No game night is under way.")
        action.save(replace(night, last=action.number))
        action.report(f"Game night ends: {night.name}")


@dataclass(frozen=True)
class EditNight(Command):
    """Change a night's title, notes or recap. What is None stays as it is.

    Attributes:
        night: A night, or the first and last entries of play that is to become one.
        recap: The GM's own wording. Blank lets the recap write itself again.
    """

    night: Ref[Night] | tuple[int, int]
    name: str | None = None
    notes: str | None = field(default=None, repr=False)
    recap: str | None = field(default=None, repr=False)

    def run(self, action: Action) -> None:
        if isinstance(self.night, Ref):
            night = action.load(self.night)
        else:
            _check_free(action, *self.night)
            night = Night(usual_title(nights_of(action.campaign)), *self.night)
        if self.name is not None:
            night = replace(night, name=checked_name(self.name))
        if self.notes is not None:
            night = replace(night, notes=_checked_text(self.notes, "Notes", LONGEST_RECAP))
        if self.recap is not None:
            night = replace(night, recap=_checked_text(self.recap, "A recap", LONGEST_RECAP))
        action.save(night)
        action.report(f"Edited the game night {night.name}")


@dataclass(frozen=True)
class AddNote(Command):
    """Write a note in the journal. It goes in the night's recap.

    Attributes:
        about: Any characters whom it concerns.
        shared: The players see it, on their seats and the table screen.
    """

    text: str = field(repr=False)
    about: tuple[Ref[Any], ...] = ()
    _: KW_ONLY
    shared: bool = False

    def run(self, action: Action) -> None:
        text = _checked_text(self.text, "A note", LONGEST_NOTE)
        if not text:
            raise BadInput("Write the note first.")
        action.report(text, "Note")


@dataclass(frozen=True)
class GiveReason(Command):
    """Say why the action with this entry number was rolled or done. Blank removes its reason.

    Attributes:
        shared: Players who see the action see the reason too.
    """

    entry: int
    reason: str = field(repr=False)
    _: KW_ONLY
    shared: bool = False

    def run(self, action: Action) -> None:
        entry = Past(action.campaign).entry(self.entry)
        if not entry or entry.type != "action":
            raise BadInput("Only something done in play can have a reason.")
        annotations = action.campaign.one(Annotations)
        reasons = dict(annotations.reasons)
        if reason := _checked_text(self.reason, "A reason", LONGEST_NOTE):
            reasons[entry.number] = reason
            action.report(f"Gave a reason for “{entry.summary}”: {reason}")
        elif reasons.pop(entry.number, None):
            action.report(f"Removed the reason for “{entry.summary}”")
        else:
            raise BadInput("Write the reason first.")
        shared = [number for number in annotations.shared_reasons if number != entry.number]
        if self.shared and reason:
            shared.append(entry.number)
        action.save(replace(annotations, reasons=reasons, shared_reasons=tuple(shared)))
