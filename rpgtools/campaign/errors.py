"""What can go wrong with a campaign's file."""

from ..core.errors import RpgError


class CampaignError(RpgError):
    """A campaign's file cannot be opened or written. The message names the cause; the file is as it was."""


class Stale(RpgError):
    """A save was based on a copy that another tab or program has changed since. Nothing was saved."""
