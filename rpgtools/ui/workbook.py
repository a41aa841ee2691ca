"""What a page is called, and where it is served."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode


@dataclass(frozen=True)
class Workbook:
    """A notebook with a dashboard. `name` is its file's, and `game` is blank for any game.

    One that `needs_server` is of no use where the workbooks run in the browser alone.
    """

    name: str
    game: str
    title: str
    purpose: str = ""
    has_dice: bool = True
    needs_server: bool = False

    def url(self, **state: str) -> str:
        """The dashboard's address. `state` presets its controls by key, as in `tab="Blasters"`."""
        address = f"/voila/render/{quote(self.name)}.ipynb"
        return f"{address}?{urlencode(state)}" if state else address
