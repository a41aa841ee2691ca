"""A page as a widget, for a notebook's dashboard cell."""

from typing import TYPE_CHECKING

from ..campaign import Campaign
from .kit import Panel
from .session import open_session

if TYPE_CHECKING:
    from anywidget import AnyWidget


def dashboard(
    workbook: str | Panel, campaign: Campaign | None = None, *, name: str = "", game: str = ""
) -> "AnyWidget":
    """A page as an ipywidgets widget, with undo, real dice and the latest result around it.

    Args:
        workbook: A function that draws the page, or a supplied workbook's name.
        campaign: The campaign to show. By default it is the one in play, whichever that becomes.
        name: For a function, its title. A workbook's name, such as `"damage"`, makes it that one.
        game: For a page of your own, the game whose house rules and rules it links to.

    Raises:
        BadInput: There is no such workbook or game.

    Examples:
        >>> dashboard("dice", Campaign())
        <Dice dashboard>
        >>> dashboard(lambda ui: ui.hint(ui.campaign.name), Campaign(), name="Welcome")
        <Welcome dashboard>
    """
    from .hosts.widget import Dashboard  # here, since the other hosts run without Jupyter

    return Dashboard(open_session(workbook, campaign, name=name, game=game))
