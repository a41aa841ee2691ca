"""The campaign's part of the home page."""

from itertools import islice

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.evenings import date_text, evenings
from ...campaign.nights import night_under_way
from ...campaign.past import Past
from ...campaign.recap import recap
from ...core.markup import html, tag
from ...games import GAMES
from ..catalog import WORKBOOKS
from ..journal.recap_html import recap_html
from ..kit import badge
from .beginning import first_roll, which_game
from .forms import form
from .party import parties
from .unfinished import unfinished

_LOOKED_BACK = 5  # evenings, in search of one with something to tell
_MOST_LINES = 30


def _recap_url(key: str) -> str:
    return WORKBOOKS["journal"].url(tab="Game nights", night=key)


def _heading(campaign: Campaign, games: list[str]) -> Markup:
    last, night = campaign.undoable, night_under_way(campaign)
    title = [tag("small", " · ".join(GAMES[game] for game in games)), tag("h1", campaign.name)]
    if last:
        title.append(tag("p.hint", f"Last: {last.summary}"))
    if night:
        title.append(tag("p", tag("b", night.name), badge("Under way", "good")))
        so_far = tag("a.button.quiet", "Tonight so far", href=_recap_url(night.id))
        end = tag("button.button", "End the night")
        button = form(campaign, "end", end, so_far, element="form.row")
    else:
        button = form(campaign, "start", tag("button.button", "Start a game night"))
    return tag("div.front-head", tag("div", title), button)


def _last_time(campaign: Campaign) -> Markup | None:
    """The latest finished evening's recap. Today's odds and ends give way to any earlier one."""
    past = Past(campaign)
    finished = list(islice((one for one in evenings(past) if not one.under_way), _LOOKED_BACK))
    finished.sort(key=lambda evening: evening.is_today and not evening.night)
    for evening in finished:
        if lines := recap(past, evening).splitlines():
            cut = len(lines) > _MOST_LINES
            text = "\n".join(lines[:_MOST_LINES])
            if cut and "\n\n" in text:
                text = text.rpartition("\n\n")[0]
            today = evening.is_today and not evening.night
            label = "Read it all" if cut else "Edit, copy or print"
            return tag(
                "section.card.front-recap",
                tag(
                    "div.recap-head",
                    tag("small", "So far" if today else f"Last time · {date_text(evening.date)}"),
                    tag("h2", "Today" if today else evening.name),
                ),
                recap_html(text),
                tag("a.button", label, href=_recap_url(evening.key)),
            )
    return None


def front_page(campaign: Campaign, games: list[str]) -> Markup:
    """What is unfinished, the party and the last recap; or for a new campaign, which game."""
    if not games:
        title = tag("div", tag("small", "A new campaign"), tag("h1", campaign.name))
        return html(tag("div.front-head", title), which_game(campaign), _last_time(campaign))
    return html(
        _heading(campaign, games),
        first_roll(campaign),
        unfinished(campaign),
        parties(campaign, games),
        _last_time(campaign),
    )
