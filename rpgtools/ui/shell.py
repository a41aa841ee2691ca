"""What surrounds every workbook: the header, undo and redo, and the latest result."""

from markupsafe import Markup

from ..campaign import Entry
from ..campaign.nights import ANNOTATING, Annotations
from ..campaign.past import Past
from ..campaign.requests import waiting_in
from ..commands import Redo, Undo
from ..commands.requests import ASKING, last_deed
from ..core.house import HouseRule
from ..core.markup import grid, html, tag
from ..core.working import dice_html, steps_html
from .actors import who_acted
from .catalog import GAMES
from .header import navigation
from .icons import icon
from .keeping import export_button
from .kit import Page, Panel, house_rule
from .kit.house import rules_of
from .kit.page import Tap
from .notes import note_button, reason_button, reason_for, with_its_reason
from .requests import waiting_requests
from .secrecy import secrecy_badge, secret_reminder, secret_switch, who_sees_button

REAL_DICE = "real-dice"


def _worded(picture: str, words: str) -> Markup:
    """An icon, with its words where there is room."""
    return html(icon(picture), tag("span.roomy", words))


def _revert(ui: Page, kind: type[Undo | Redo], entry: Entry | None) -> None:
    word = kind.__name__
    key = f"/{word}/{entry.number if entry else ''}"  # so a tap can only mean the entry shown
    if entry:
        ui.taps[key] = Tap(kind(entry.number))
    title = f"{word}: {entry.summary}" if entry else f"Nothing to {word.lower()}"
    label = _worded(word.lower(), word) if kind is Undo else icon(word.lower())
    ui.add(
        tag(
            "button.button.quiet.icon",
            label,
            data_tap=key,
            disabled=not entry,
            title=title,
            aria_label=word,
            aria_keyshortcuts="Control+Z" if kind is Undo else "Control+Y",
        )
    )


def _house_rules(ui: Page, rules: list[HouseRule]) -> None:
    for rule in rules:
        house_rule(ui, rule)


def _keys(ui: Page) -> None:
    keys = {
        **ui.shortcuts,
        "Ctrl+Z": "Undo",
        "Ctrl+Y": "Redo",
        "/": "Search",
        "?": "Show this list",
    }
    ui.add(grid(["Key", "Does"], [(tag("kbd", key), does) for key, does in keys.items()]))


def _title(ui: Page) -> None:
    workbook = ui.workbook
    with ui.box("div.title"):
        name = tag("div", tag("small.roomy", GAMES[workbook.game]), tag("h1", workbook.title))
        ui.add(tag("div.emblem", icon(workbook.name)), name)
        with ui.row():
            if workbook.has_dice:
                ui.check("Real dice", key=REAL_DICE)
                secret_switch(ui)
            if rules := rules_of(workbook.game):
                label = _worded("sliders", "House rules")
                ui.dialog(label, lambda: _house_rules(ui, rules), name="House rules", look="quiet")
            if workbook.game or workbook.has_dice:
                url = f"/docs/rules/{workbook.game or 'dice'}/"
                label = _worded("book", "Rules")
                ui.add(tag("a.button.quiet", label, href=url, target="rules", aria_label="Rules"))


def _aside(entry: Entry) -> Markup:
    """An entry's headline, unless its summary says that already."""
    repeated = not entry.headline[:1].isdigit() and entry.headline in entry.summary
    return html(None if repeated else [" ", tag("b", entry.headline)])


def _recent(ui: Page) -> list[Entry]:
    """This workbook's latest entries.

    Undo and redo reach into every workbook, and a player acts whichever the GM has open, so what
    they just did shows in all.
    """
    past = Past(ui.campaign)
    here = past.filter(workbook=ui.workbook.name, but_commands=(*ANNOTATING, *ASKING))
    own = past.journal.find(here, 5)
    if own and own[0].number == past.head:
        return own
    latest = past.journal.find(past.filter(but_commands=ASKING), 1)
    return [entry for entry in latest if (entry.target or entry.actor) and entry not in own] + own


def _result(ui: Page) -> None:
    entries = _recent(ui)
    latest, earlier = next(iter(entries), None), entries[1:]
    annotations = ui.campaign.one(Annotations)
    opened = ui.state.get("working") == "yes"
    element = "aside.result.open" if opened else "aside.result"
    waiting = waiting_in(ui.campaign)
    with ui.box(element if latest or waiting else "aside.result.none", aria_label="Latest result"):
        # Here, a request that arrives moves nothing that the GM is about to tap.
        waiting_requests(ui, waiting)
        if not latest:
            ui.hint("Each result appears here, with its dice and its working.")
            return
        with ui.box("div.result-head"):
            style = "p.headline.undone" if latest.type == "undo" else "p.headline"
            headline = tag(style, latest.headline) if latest.headline else None
            ui.add(
                tag(
                    "div",
                    headline,
                    tag("p.summary", secrecy_badge(annotations, latest), latest.title),
                    tag("p.hint", who_acted(latest.actor, latest.dice)) if latest.actor else None,
                    role="status",
                    data_entry=latest.number,
                )
            )
            flip = {
                "data_set": "working",
                "value": "" if opened else "yes",
                "aria_expanded": str(opened).lower(),
            }
            ui.add(tag("button.button.narrow", "Hide" if opened else "Working", **flip))
        if reason := reason_for(ui, latest):
            ui.add(tag("p.reason", reason))
        ui.add(dice_html(latest.rolls))
        with ui.box("div.result-body"):
            ui.add(steps_html(latest.steps))
            with ui.row():
                ui.copy("Copy for chat", with_its_reason(ui, latest))
                reason_button(ui, latest)
                who_sees_button(ui, latest)
            if earlier:
                lines = [
                    tag("li", secrecy_badge(annotations, entry), entry.title, _aside(entry))
                    for entry in earlier
                ]
                ui.add(tag("div.earlier", tag("small", "Before that"), tag("ul", lines)))


def draw_shell(ui: Page, draw: Panel) -> None:
    """The whole page, with `draw` filling its middle."""
    campaign = ui.campaign
    with ui.box("header.top"):
        ui.add(navigation(campaign.name, ui.workbook))
        reminder = export_button(ui)
        note_button(ui)
        _revert(ui, Undo, last_deed(campaign))
        _revert(ui, Redo, campaign.redoable)
    with ui.gathered() as layout:
        with ui.box("main"):
            ui.add(reminder)
            _title(ui)
            secret_reminder(ui)
            with ui.guard():
                draw(ui)
            if ui.shortcuts:
                with ui.box("div.keys-button"):
                    ui.dialog("Keys", lambda: _keys(ui), look="quiet", shortcut="?")
        _result(ui)
    ui.add(tag("div.layout", layout, data_game=ui.workbook.game, data_compact=ui.compact))
