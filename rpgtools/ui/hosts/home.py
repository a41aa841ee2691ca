"""Carries out what the home page's buttons post, for every host."""

from collections.abc import Callable
from contextlib import suppress

from ...campaign import Campaign
from ...commands import AddSamples, run
from ...core.errors import Refused
from ..home.beginning import BEGINNINGS
from ..home.forms import command_of


def submit(campaign: Campaign, field: Callable[[str], str]) -> str:
    """Run a form's command, and give the address to go on to.

    Raises:
        RpgError: Nothing was done.
    """
    command = command_of(campaign, field)
    if not (isinstance(command, AddSamples) and command.game in BEGINNINGS):
        run(campaign, command, workbook="journal")
        return "/"
    with suppress(Refused):  # a second tap goes on all the same
        run(campaign, command, workbook="journal")
    return BEGINNINGS[command.game].first_url
