"""A campaign is one SQLite file: documents, a journal, and undo."""

from . import requests as requests  # declares its document
from .action import Action
from .documents import Settings
from .errors import CampaignError, Stale
from .exporting import export_campaign
from .folder import open_campaign
from .importing import import_campaign
from .journal import Entry
from .nights import Night
from .recap import recap_of
from .samples import add_samples
from .seats import Seat
from .store import Campaign

__all__ = [
    "Action",
    "Campaign",
    "CampaignError",
    "Entry",
    "Night",
    "Seat",
    "Settings",
    "Stale",
    "add_samples",
    "export_campaign",
    "import_campaign",
    "open_campaign",
    "recap_of",
]
