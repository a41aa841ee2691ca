"""Exporting a campaign. In a browser's storage, also where it lives and when to export it."""

from datetime import timedelta
from functools import partial

from markupsafe import Markup

from ..campaign import Campaign
from ..campaign.evenings import date_text
from ..campaign.exported import Unexported, note_export, unexported
from ..campaign.exporting import export_pieces
from ..campaign.journal import now
from ..core.errors import TooLarge
from ..core.markup import html, tag
from ..core.numbers import counted
from ..core.running import in_browser
from .icons import icon
from .kit import Download, Page
from .kit.page import Tap

MOST_UPLOAD = 100_000_000
MOST_IN_A_BROWSER = 400_000_000  # more, since there is no command line to fall back on
EXPORT = "/Export"
"""The key of the buttons here, on whichever page."""

_OVERDUE = timedelta(hours=12)


def largest_export() -> int:
    """The most bytes of an export that a page writes or reads."""
    return MOST_IN_A_BROWSER if in_browser() else MOST_UPLOAD


def _too_large() -> TooLarge:
    words = (
        f"This export is over {largest_export() // 1_000_000} MB, the most that a page can carry."
    )
    if in_browser():
        return TooLarge(words)
    return TooLarge(f"{words} In a terminal, `rpgtools export FILE` writes one of any size.")


def export(campaign: Campaign) -> Download:
    """A campaign's export, for the browser to save."""
    pieces, size, most = [], 0, largest_export()
    for piece in export_pieces(campaign):
        pieces.append(piece)
        size += len(piece)
        if size > most:
            raise _too_large()
    if campaign.path and in_browser():
        note_export(campaign)
    stem = campaign.path.stem if campaign.path else "campaign"
    return Download(f"{stem}.json", "".join(pieces))


def where_it_lives() -> Markup:
    """What a browser's storage is good for. The page shows the sentence that is true of it."""
    return html(
        tag(
            "p",
            "Your campaigns are kept in this browser, on this device, and nowhere else. ",
            tag("span.if-kept", "The browser has agreed to keep them. "),
            tag("span.unless-kept", "The browser may clear them if the device runs out of room. "),
            "Clearing its site data, or closing a private window, removes them.",
        ),
        tag(
            "p.hint",
            "Safari also clears them after seven days without a visit, unless you play from an "
            "icon on the home screen. An export is your safe copy, and moves a campaign to "
            "another device. ",
            tag("a", "More about this", href="/docs/guide/browser/", target="rules"),
        ),
    )


def reminder(play: Unexported) -> Markup:
    """A note of the play that is in no export, with the button that makes one."""
    changes = counted(play.entries, "change")
    day = date_text(play.since.astimezone().date())
    words = tag("p", tag("b", f"{changes} not exported"), f" since {day}.")
    return tag("div.note.warn.reminder", words, tag("button.button", "Export now", data_tap=EXPORT))


def export_button(ui: Page) -> Markup | None:
    """In a browser, draw the header's button for an export, and give a reminder if one is due."""
    if not (in_browser() and ui.folder):
        return None
    play = unexported(ui.campaign)
    ui.taps[EXPORT] = Tap(partial(export, ui.campaign))
    title = f"{counted(play.entries, 'change')} not exported" if play else "Nothing new to export"
    ui.add(
        tag(
            "button.button.quiet.icon",
            icon("export"),
            tag("i.due") if play else None,
            data_tap=EXPORT,
            aria_label="Export the campaign",
            title=f"Export the campaign. {title}",
        )
    )
    if play and now() - play.since > _OVERDUE:
        return reminder(play)
    return None
