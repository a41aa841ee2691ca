"""A new campaign's front page: which game, and then the way to its first roll."""

from dataclasses import dataclass

from markupsafe import Markup

from ...campaign import Campaign, Settings
from ...campaign.glance import count
from ...core.document import Document
from ...core.markup import tag
from ...games import GAMES, astronomicon, d6, galaxy, ladders, minis
from ..catalog import WORKBOOKS
from ..icons import icon
from .forms import form

_SETTLED_IN = 100  # entries, after which no one needs to be shown the way


@dataclass(frozen=True)
class Beginning:
    """How a game is begun.

    Attributes:
        needs: What there must be one of before anything can be rolled.
        own: With `own_url`, the way to make one's own.
        first: With `first_url`, the first roll.
    """

    picture: str
    about: str
    needs: type[Document]
    own: str
    own_url: str
    first: str
    first_url: str


BEGINNINGS = {
    "d6": Beginning(
        "upgrade_calculator",
        "Spend Character Points, and roll for every pip.",
        d6.Sheet,
        "Paste your own sheets",
        WORKBOOKS["upgrade_calculator"].url(tab="Import"),
        "Roll an upgrade",
        WORKBOOKS["upgrade_calculator"].url(tab="Upgrade"),
    ),
    "galaxy": Beginning(
        "damage",
        "Star Wars with karma, fights, hyperspace and sabacc.",
        galaxy.Character,
        "Create your own character",
        WORKBOOKS["party"].url(tab="Create"),
        "Roll for karma",
        WORKBOOKS["karma_tracker"].url(tab="Karma"),
    ),
    "minis": Beginning(
        "squad_builder",
        "Upgrade squads, and carry heroes between skirmishes.",
        minis.Figure,
        "Paste your own figures",
        WORKBOOKS["squad_builder"].url(tab="Collection"),
        "Roll an attack",
        WORKBOOKS["squad_builder"].url(tab="Attack"),
    ),
    "ladders": Beginning(
        "ladders",
        "Step dice and results up and down.",
        ladders.Pool,
        "Make your own pool",
        WORKBOOKS["ladders"].url(tab="Play"),
        "Roll a pool",
        WORKBOOKS["ladders"].url(tab="Play"),
    ),
    "astronomicon": Beginning(
        "upgrade_points",
        "Earn Upgrade Points from tests, and spend them.",
        astronomicon.Character,
        "Set up your own lists",
        WORKBOOKS["upgrade_points"].url(tab="Lists"),
        "Record a test",
        WORKBOOKS["upgrade_points"].url(tab="Play"),
    ),
}


def which_game(campaign: Campaign) -> Markup:
    """The question that a new campaign opens with."""
    name = tag("input", name="name", placeholder=campaign.name, maxlength=200, autocomplete="off")
    games = [
        tag(
            "button.card.with-emblem",
            tag("span.emblem", icon(beginning.picture)),
            tag("span", tag("b", GAMES[game]), " ", tag("span.hint", beginning.about)),
            name="game",
            value=game,
            data_game=game,
        )
        for game, beginning in BEGINNINGS.items()
    ]
    return form(
        campaign,
        "choose",
        # Enter taps a form's first button, which would choose a game unasked.
        tag("button", disabled=True, hidden=True),
        tag("div.field", tag("label", tag("span", "Name this campaign, if you like"), name)),
        tag("h2", "Which game are you playing?"),
        tag("div.front-tiles.wide", games),
        tag("p.hint", "The other games stay within reach, and one campaign can hold them all."),
        element="form.front-part",
    )


def _has_rolled(campaign: Campaign) -> bool:
    entries = campaign.journal(limit=_SETTLED_IN)
    rolled = any(entry.rolls or entry.command == "astronomicon.RecordTest" for entry in entries)
    return rolled or len(entries) == _SETTLED_IN


def first_roll(campaign: Campaign) -> Markup | None:
    """The next step toward the chosen game's first roll, until that has been made."""
    game = campaign.one(Settings).game
    if game not in BEGINNINGS or _has_rolled(campaign):
        return None
    beginning = BEGINNINGS[game]
    if count(campaign, beginning.needs):
        words = "Everyone is here. You will see the odds first, and Undo takes anything back."
        buttons = [tag("a.button.primary", beginning.first, href=beginning.first_url)]
    else:
        words = "Try it with an invented party, or bring your own."
        samples = tag("button.button.primary", "Roll with a sample party", name="game", value=game)
        own = tag("a.button", beginning.own, href=beginning.own_url)
        buttons = [form(campaign, "samples", samples), own]
    content = tag("h2", "Your first roll"), tag("p", words), tag("div.row", buttons)
    return tag("section.card", content, data_game=game)
