"""The Collection tab: entering figures, and reading them from a set list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ....commands import Delete, ref
from ....commands.minis import ImportFigures, SaveFigure
from ....commands.minis.collection import CARD_NUMBERS
from ....core.markup import tag
from ....core.numbers import counted
from ....games import minis
from ....games.minis import Figure, SetList
from ....games.minis.figure import MOST_TEXT, listed
from ....games.minis.set_lists import changes
from ...kit import Download, Offer, Page, Pasted, override_number, paste_and_preview, welcome
from .choosing import F, by_name, search
from .figures import numbers, title

_EXAMPLE = "Name, Cost, HitPoints, Defense, Atk, Dmg, Special Abilities, Force Powers"
_BLANK = Figure("", cost=10, hit_points=10, defense=14, attack=4, damage=10)
_PREVIEWED = 8


def collection_panel(ui: Page) -> None:
    """Enter, edit, search and import figures."""
    figures = ui.campaign.all(Figure)
    if not figures:
        ask_for_figures(ui)
        return
    with ui.card(counted(len(figures), "figure"), key="collection"):
        with ui.row():
            _ways_to_add(ui)
            ui.button(
                "Download as CSV", lambda: Download("figures.csv", minis.write_figures(figures))
            )
        found = search(ui, by_name(figures))
        for figure in ui.some(found):
            with ui.item(title(figure), numbers(figure), key=figure.id):
                edit = partial(_edit, ui, figure)
                ui.dialog("Edit", edit, name=f"Edit {figure.name}", look="quiet")
        if not found:
            ui.hint("No figure matches.")


def ask_for_figures(ui: Page) -> None:
    """What a tab shows until there are figures."""
    text = (
        "Squads are built from your collection of figures. "
        "Paste a set list, or enter a figure from its card."
    )
    welcome(ui, text, partial(_ways_to_add, ui))


def _ways_to_add(ui: Page) -> None:
    ui.dialog("Paste a set list", partial(_paste, ui))
    ui.dialog("New figure", partial(_edit, ui, _BLANK))


def _show_collection(ui: Page, outcome: object) -> None:
    ui.state["tab"] = "Collection"


def text_fields(ui: Page, old: F) -> F:
    """Fields for the words on a card, and the figure as they now have it."""
    with ui.row():
        droid = ui.check("Droid", old.droid)
        mounted = ui.check("Mounted Weapon", old.mounted_weapon)
    return replace(
        old,
        droid=droid,
        mounted_weapon=mounted,
        abilities=ui.text("Other special abilities", old.abilities, most=MOST_TEXT),
        force_powers=ui.text("Force powers", old.force_powers, most=MOST_TEXT),
        commander_effect=ui.text("Commander Effect", old.commander_effect, most=MOST_TEXT),
        faction=ui.text("Faction", old.faction),
    )


def _edit(ui: Page, old: Figure) -> None:
    typed: dict[str, Any] = {"name": ui.text("Name", old.name, required=True)}
    with ui.row():
        for label, number in CARD_NUMBERS.items():
            field = str(number.path[0])
            typed[field] = ui.number(label, getattr(old, field), low=number.low, high=number.high)
    with ui.row():
        unique = ui.check("Unique", old.unique)
        counts_as = ui.text("Counts as", old.counts_as, hint="Itself") if unique else ""
    new = text_fields(ui, replace(old, unique=unique, counts_as=counts_as, **typed))
    with ui.row():
        ui.do("Save", SaveFigure(new), look="primary", then=partial(_show_collection, ui))
        if old.id:
            override_number(ui, old)
            ui.do("Delete", Delete(ref(old)), look="danger", checked=False)


def _paste(ui: Page) -> None:
    paste_and_preview(
        ui,
        "A table from a spreadsheet or a web page, or CSV",
        hint=_EXAMPLE,
        read=lambda text, answers: ui.cached(minis.read_figures, text),
        preview=partial(_preview, ui),
        then=partial(_show_collection, ui),
    )


def _preview(ui: Page, pasted: Pasted[SetList]) -> Offer:
    read = pasted.reading
    new, changed = minis.sort_out(read.figures, ui.campaign.all(Figure), cleared=read.cleared)
    if same := len(read.figures) - len(new) - len(changed):
        ui.hint(f"Already in the collection, and the same: {same:,}.")
    update = False
    if changed:
        ui.heading(f"Different from the figure of that name: {len(changed):,}")
        update = ui.check(f"Update {counted(len(changed), 'figure')} that I already have")
        _changed_figures(ui, changed)
    if new:
        ui.heading(f"New: {len(new):,}")
        _new_figures(ui, new)
    saved = len(new) + len(changed) if update else len(new)
    why_not = None
    if not saved:
        why_not = "There is nothing new to save."
        if changed:
            why_not += " To update figures, tick the box below."
    return Offer(f"Save {counted(saved, 'figure')}", ImportFigures(pasted.text, update), why_not)


def _new_figures(ui: Page, figures: Sequence[Figure]) -> None:
    with ui.box("div.stack"), ui.scope("new"):
        for figure in ui.some(figures, _PREVIEWED):
            words = tag("p.hint", listed(figure.abilities, figure.force_powers))
            ui.add(tag("div", tag("div.item-title", title(figure)), numbers(figure), words))


def _changed_figures(ui: Page, figures: Sequence[Figure]) -> None:
    with ui.box("div.stack"), ui.scope("changed"):
        for figure in ui.some(figures, _PREVIEWED):
            old = ui.campaign.get(Figure, figure.id) or figure
            lines = [
                tag("p.hint", f"{label}: {was} → ", tag("b", now))
                for label, was, now in changes(old, figure)
            ]
            ui.add(tag("div", tag("div.item-title", figure.name), lines))
