"""The host of the static site: Python's side of `publish/static/worker.js`.

Campaigns are ordinary files in the data folder. The worker stores what each call changed there
before it passes the answer on.
"""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from ...campaign import Campaign, CampaignError, add_samples
from ...campaign.backups import back_up, backups, same_contents
from ...campaign.folder import CampaignFolder
from ...campaign.overview import overview
from ...core.errors import BadInput
from ..catalog import offered
from ..kit.canvas import State
from ..search import everything, find, links_to
from ..session import Session
from .browser_home import HomeSession
from .cells import session_of
from .frames import Frame, Frames

HOME = "home"

Answer = tuple[str, list[bytes]]
"""A frame's message as JSON, and its buffers."""

_OWN_LINK = re.compile(r'(<a [^>]*href=")(/[^"]*)')
_WORKBOOK = re.compile(r"/voila/render/(\w+)\.ipynb(.*)")


def site_address(address: str, *, trial: bool = False) -> str:
    """One of the server's addresses, as the site's `play/` page has it."""
    if address.startswith("/docs/"):
        return "../" + address.removeprefix("/docs/")
    if found := _WORKBOOK.fullmatch(address):
        start = "#try/" if trial else "#"
        return start + found[1] + found[2]
    return f"#{HOME}"


class Host:
    """One browser tab, which shows one page at a time.

    Args:
        cells: What `supplied_cells` gives, as JSON.
        site: Where the worker puts the website's search index, once it is wanted.
        trial: Play on a scratch campaign with samples, and leave the data folder alone.
    """

    def __init__(self, cells: str, site: str, trial: bool) -> None:
        self._cells: dict[str, str] = json.loads(cells)
        self._site = Path(site)
        self._scratch = Campaign(name="Try it") if trial else None
        self._page: Session | HomeSession = HomeSession()
        self._frames = Frames(self._page)
        self._state_before: State = {}

    def begin(self) -> None:
        """On a first visit, make the first campaign and put it in play."""
        folder = CampaignFolder()
        if not folder.pointer.exists():
            folder.open().close()
            folder.choose(folder.current)

    def open(self, name: str) -> None:
        """Show a workbook from now on. Any other name is the home page."""
        if isinstance(self._page, Session) and self._page.path:
            self._page.campaign.close()
        workbook = offered().get(name)
        if self._scratch:
            if not workbook:
                raise BadInput(f"There is no workbook “{name}”.")
            if workbook.game:
                add_samples(self._scratch, workbook.game)
        self._page = session_of(self._cells[name], self._scratch) if workbook else HomeSession()
        self._frames = Frames(self._page)

    def answer(self, event: str, upload: memoryview | None = None) -> Answer | None:
        """The frame for an event from `dashboard.js`."""
        fields = json.loads(event)
        typed = {**self._page.state, **fields.get("values", {})}
        self._state_before = {key: text for key, text in typed.items() if text is not None}
        return self._sent(self._frames.answer(fields, [] if upload is None else [upload]))

    def submit(self, form: str) -> Answer | None:
        """The frame after one of the home page's forms, with the address to go on to."""
        if not isinstance(self._page, HomeSession):
            return None
        onward = self._page.submit(json.loads(form))
        return self._sent(self._frames.drawn(), onward=site_address(onward))

    def follow(self) -> Answer | None:
        """A frame, if what another tab has stored changes this page."""
        return self._sent(self._frames.follow())

    def drawn(self) -> Answer | None:
        """The page as it now stands."""
        return self._sent(self._frames.drawn())

    def not_stored(self) -> Answer | None:
        """The page once the worker has put its files back, with all that was typed for the tap."""
        self._page.state.clear()
        self._page.state.update(self._state_before)
        return self.drawn()

    def search(self, query: str) -> str:
        """The search dialog's links."""
        found = find(query, everything(CampaignFolder(), self._site, ()))
        return self._relinked(links_to(found))

    def backup_is_due(self) -> bool:
        """Whether the campaign in play was last played before today."""
        with suppress(CampaignError):
            held = overview(CampaignFolder().current)
            return held.entries > 1 and held.time.astimezone().date() < datetime.now().date()
        return False

    def back_up(self) -> None:
        """Back up the campaign in play, unless its newest backup is the same."""
        with suppress(CampaignError):
            path = CampaignFolder().current
            if not any(same_contents(path, newest) for newest in backups(path)[:1]):
                back_up(path)

    def _relinked(self, page: str) -> str:
        trial = self._scratch is not None
        return _OWN_LINK.sub(lambda found: found[1] + site_address(found[2], trial=trial), page)

    def _sent(self, frame: Frame | None, **more: str) -> Answer | None:
        if not frame:
            return None
        message: dict[str, Any] = {**frame.message, **more}
        if "html" in message:
            message["html"] = self._relinked(message["html"])
        return json.dumps(message), frame.buffers
