"""The page that stands in for any workbook while the campaign in play will not open."""

from collections.abc import Mapping

from ..campaign import Campaign, CampaignError
from ..campaign.errors import Damaged, Missing
from ..campaign.folder import CampaignFolder
from ..core.markup import tag
from .header import navigation
from .journal.campaigns import all_campaigns
from .kit import Page
from .kit.canvas import State
from .workbook import Workbook


def _what_happened(folder: CampaignFolder, error: CampaignError) -> str:
    if not folder.in_play():
        return "The note of which campaign is in play cannot be read. Open the one that you want."
    if isinstance(error, Missing):
        return "The campaign in play is missing. Nothing has been put in its place."
    if isinstance(error, Damaged):
        return "The campaign in play is damaged. Its file has been left as it is."
    return str(error)


def no_campaign_page(
    workbook: Workbook,
    folder: CampaignFolder,
    state: State,
    files: Mapping[str, tuple[str, bytes]],
    error: CampaignError,
) -> Page:
    """What went wrong, and the list of campaigns, to restore this one or open another."""
    with Campaign() as unused:
        ui = Page(workbook, unused, folder, state, files, {})
    ui.add(tag("header.top", navigation("No campaign")))
    with ui.box("main"):
        ui.add(tag("h1", "No campaign is open"))
        ui.add(tag("div.note.bad", _what_happened(folder, error), role="alert"))
        all_campaigns(ui, folder)
    return ui
