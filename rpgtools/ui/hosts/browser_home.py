"""The home page as a page that takes events, for the host that has no server."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.exported import unexported
from ...campaign.folder import CampaignFolder
from ...core.errors import RpgError
from ...core.markup import tag
from ..home.page import home_in_trouble, home_of
from ..keeping import EXPORT, export, reminder, where_it_lives
from ..kit import Download
from ..kit.canvas import State
from .home import submit


def _storage_card() -> Markup:
    seats = tag("p.hint", "Seats for the players’ phones need the installed rpgtools.")
    return tag("section.card", tag("h2", "Where your campaigns live"), where_it_lives(), seats)


class HomeSession:
    """The home page of the campaign in play."""

    stamp = ""  # each form names its own campaign

    def __init__(self) -> None:
        self.state: State = {}
        self.files: dict[str, tuple[str, bytes]] = {}
        self._notice = ""

    def _open(self) -> Campaign:
        return CampaignFolder().open(live=False)

    def html(self) -> Markup:
        """The page as it now stands."""
        try:
            with self._open() as campaign:
                home, play = home_of(campaign), unexported(campaign)
        except RpgError as error:
            return home_in_trouble(error).html()
        above = reminder(play) if play else None
        return home.html(above=above, below=_storage_card(), notice=self._notice)

    def handle(
        self, values: Mapping[str, str | None], tap: str, stamp: str, gesture: Sequence[object]
    ) -> Download | None:
        """Take a tap on the one button that is in no form."""
        self._notice = ""
        if tap != EXPORT:
            return None
        try:
            with self._open() as campaign:
                return export(campaign)
        except RpgError as error:
            self._notice = str(error)
            return None

    def submit(self, fields: Mapping[str, str]) -> str:
        """Carry out a form, and give the address to go on to."""
        self._notice = ""
        try:
            with self._open() as campaign:
                return submit(campaign, lambda name: fields.get(name, ""))
        except RpgError as error:
            self._notice = str(error)
            return "/"

    def content(self, hash: str) -> None:
        """It has no large content."""

    def follow(self) -> bool:
        """It is only asked when another tab has stored something, so it is drawn again."""
        return True
