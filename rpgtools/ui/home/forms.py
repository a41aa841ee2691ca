"""The home page's buttons. Each posts a plain form, which stands for one command."""

from collections.abc import Callable

from markupsafe import Markup

from ...campaign import Campaign, Stale
from ...campaign.evenings import start_of_today
from ...campaign.past import Past
from ...commands import AddSamples, ChooseGame, Command, EndNight, StartNight
from ...core.errors import BadInput
from ...core.markup import Content, tag


def _which(campaign: Campaign) -> str:
    return campaign.path.name if campaign.path else ""


def form(campaign: Campaign, wanted: str, *content: Content, element: str = "form") -> Markup:
    """A form for one of the things that `command_of` knows, bound to the campaign shown."""
    hidden = [
        tag("input", type="hidden", name=name, value=value)
        for name, value in (("do", wanted), ("campaign", _which(campaign)))
    ]
    return tag(element, hidden, content, method="post", action="/")


def command_of(campaign: Campaign, field: Callable[[str], str]) -> Command:
    """The command that a posted form asks for.

    Raises:
        Stale: The form was for another campaign.
    """
    if field("campaign") != _which(campaign):
        raise Stale("Another tab has just switched campaign, so nothing was done.")
    match field("do"):
        case "choose":
            return ChooseGame(field("game"), field("name"))
        case "samples":
            return AddSamples(field("game"))
        case "start":
            return StartNight(since=start_of_today(Past(campaign)))
        case "end":
            return EndNight()
    raise BadInput("The home page has no such button.")
