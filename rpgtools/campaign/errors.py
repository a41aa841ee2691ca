"""What can go wrong with a campaign's file."""

import os
import shlex
from pathlib import Path

from ..core.errors import RpgError
from ..core.running import in_browser


class CampaignError(RpgError):
    """A campaign's file cannot be opened or written.

    The message names the cause. The file is as it was.
    """


class Damaged(CampaignError):
    """The file holds no whole campaign. A locked, read-only or newer file is never this."""


class Missing(CampaignError):
    """A campaign's file is not where it was."""


class Stale(RpgError):
    """A save was based on a copy that has since been changed elsewhere. Nothing was saved."""


def _quoted(path: Path) -> str:
    if os.name == "nt":
        return f'"{path}"'
    return shlex.quote(str(path))


def restore_command(path: Path, backup: Path | None = None) -> str:
    """The command that restores this campaign, whichever is in play."""
    words = ["rpgtools", "restore", "--campaign", _quoted(path)]
    if backup:
        words.append(_quoted(backup))
    return f"`{' '.join(words)}`"


def called(path: object) -> str:
    """What a message calls a campaign's file. In a browser, a path would mean nothing."""
    return "The campaign" if in_browser() else str(path)


def _how_to_restore(path: Path) -> str:
    if in_browser():
        return "a backup under Journal › Campaigns"
    return f"a backup under Journal › Campaigns, or with {restore_command(path)}"


def damaged(path: Path | None, detail: object = "") -> Damaged:
    """The error for a file that cannot be read whole."""
    because = f" ({detail})" if detail else ""
    if not path:
        return Damaged(f"This campaign is damaged{because}.")
    return Damaged(f"{called(path)} is damaged{because}. Restore {_how_to_restore(path)}.")


def foreign(path: Path | None) -> Damaged:
    """The error for a file that is something else, or is damaged past recognizing."""
    assert path
    if in_browser():
        return damaged(path)
    return Damaged(
        f"{path} is not an rpgtools campaign. For an exported campaign, use `rpgtools import`. "
        f"If it was a campaign and is damaged, restore {_how_to_restore(path)}."
    )


def missing(path: Path) -> Missing:
    """The error for a file that has gone."""
    if in_browser():
        return Missing(f"The campaign is missing. Restore {_how_to_restore(path)}.")
    return Missing(
        f"{path} is missing. If it was moved, put it back. "
        f"Otherwise restore {_how_to_restore(path)}."
    )


def changed_elsewhere(name: str) -> Stale:
    """The refusal of something based on an old copy of a document."""
    return Stale(
        f"{name or 'That'} has just been changed somewhere else, so nothing was saved. "
        "Look again, then retry."
    )
