"""A sample for the minis game."""

from ..action import Action
from ..store import Campaign


def present(campaign: Campaign) -> bool:
    """Whether the campaign already has someone in this game."""
    return True


def add(campaign: Campaign, action: Action) -> None:
    """Save the sample."""
