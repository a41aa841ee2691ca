"""Undo and redo, and taking back an older action."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..campaign import Action, Campaign, Entry, Stale
from ..campaign.journal import Cause
from ..campaign.past import Past
from ..campaign.taking_back import check_take_back, states_before
from ..core.dice import Dice
from .command import Command, Outcome
from .requests import last_deed, undo_under_requests


def _expected(number: int | None, next_up: Entry | None, word: str) -> Entry | None:
    if number is not None and (next_up is None or next_up.number != number):
        raise Stale(
            f"Something else has just happened, so there was no {word}. Look again, then retry."
        )
    return next_up


@dataclass(frozen=True)
class Undo(Command):
    """Take back the latest action. `Redo` brings it back.

    Args:
        entry: Do so only if the latest action is still the entry with this number. What
            players have only asked for since does not count, and goes on waiting.

    Raises:
        Refused: When run, if there is nothing to undo.
        Stale: When run, if `entry` is not the latest.

    Examples:
        >>> from rpgtools.commands import RenameCampaign, run
        >>> renamed = run(campaign := Campaign(), RenameCampaign("Outer Rim"))
        >>> run(campaign, Undo())
        Undone: Renamed the campaign to Outer Rim
    """

    entry: int | None = None

    def _carry_out(
        self, campaign: Campaign, dice: Dice | Iterable[int] | None, workbook: str, cause: Cause
    ) -> Outcome:
        deed = last_deed(campaign)
        if deed and deed.number == self.entry:
            return Outcome(undo_under_requests(campaign, deed))
        return Outcome(campaign.undo(_expected(self.entry, campaign.undoable, "undo")))


@dataclass(frozen=True)
class Redo(Command):
    """Bring back what was last undone. With `entry`, only if that is still that undo's number."""

    entry: int | None = None

    def _carry_out(
        self, campaign: Campaign, dice: Dice | Iterable[int] | None, workbook: str, cause: Cause
    ) -> Outcome:
        return Outcome(campaign.redo(_expected(self.entry, campaign.redoable, "redo")))


@dataclass(frozen=True)
class TakeBack(Command):
    """Take back an older action, and leave all that came after it. `Undo` brings it back.

    Args:
        entry: The number of its journal entry.

    Raises:
        Refused: When run, if something later changed the same documents or relies on them. The
            message names it.

    Examples:
        >>> from rpgtools.commands import RenameCampaign, RollDice, run
        >>> renamed = run(campaign := Campaign(), RenameCampaign("Outer Rim"))
        >>> rolled = run(campaign, RollDice("1d6"))
        >>> run(campaign, TakeBack(renamed.entry.number))
        Took back: Renamed the campaign to Outer Rim
    """

    entry: int

    def run(self, action: Action) -> None:
        past = Past(action.campaign)
        entry = check_take_back(past, self.entry)
        action._put_back(entry, states_before(past, entry.number))
        taken_back = {**past.annotations.taken_back, entry.number: action.number}
        action.save(replace(past.annotations, taken_back=taken_back))
        action.report(f"Took back: {entry.summary}")
