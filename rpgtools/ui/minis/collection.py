"""The Collection tab: entering figures, and reading them from a set list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...campaign import Action
from ...core.markup import tag
from ...core.numbers import counted
from ...games import minis
from ...games.minis import Figure, Remark
from ...games.minis.figure import MOST_TEXT, listed
from ..kit import Download, Page, check_unused, override
from .common import NUMBERS, F, by_name, delete_button, numbers, search, title

_EXAMPLE = "Name, Cost, HitPoints, Defense, Atk, Dmg, Special Abilities, Force Powers"
_BLANK = Figure("", cost=10, hit_points=10, defense=14, attack=4, damage=10)


def draw(ui: Page) -> None:
    """Draw the tab."""
    figures = ui.campaign.all(Figure)
    with ui.card(counted(len(figures), "figure"), key="collection"):
        with ui.row():
            ways_to_add(ui)
            if figures:
                ui.button(
                    "Download as CSV", lambda: Download("figures.csv", minis.write_figures(figures))
                )
        found = search(ui, by_name(figures))
        for figure in ui.some(found):
            with ui.item(title(figure), numbers(figure), key=figure.id):
                ui.dialog(
                    "Edit", partial(_edit, ui, figure), name=f"Edit {figure.name}", look="quiet"
                )
        if figures and not found:
            ui.hint("No figure matches.")


def ways_to_add(ui: Page) -> None:
    """The buttons that add figures."""
    ui.dialog("Paste a set list", partial(_bring_in, ui))
    ui.dialog("New figure", partial(_edit, ui, None))


def text_fields(ui: Page, old: F) -> F:
    """Fields for the words on a card, and the figure as they now have it."""
    with ui.row():
        droid, mounted = (
            ui.check("Droid", old.droid),
            ui.check("Mounted Weapon", old.mounted_weapon),
        )
    return replace(
        old,
        droid=droid,
        mounted_weapon=mounted,
        abilities=ui.text("Other special abilities", old.abilities, most=MOST_TEXT),
        force_powers=ui.text("Force powers", old.force_powers, most=MOST_TEXT),
        commander_effect=ui.text("Commander Effect", old.commander_effect, most=MOST_TEXT),
        faction=ui.text("Faction", old.faction),
    )


def _edit(ui: Page, old: Figure | None) -> None:
    new = replace(old or _BLANK, name=ui.text("Name", old.name if old else "", required=True))
    with ui.row():
        typed: dict[str, Any] = {
            str(spot.path[0]): ui.number(
                label, getattr(new, str(spot.path[0])), low=spot.low, high=spot.high
            )
            for label, spot in NUMBERS.items()
        }
        new = replace(new, **typed)
    with ui.row():
        unique = ui.check("Unique", new.unique)
        new = replace(
            new,
            unique=unique,
            counts_as=ui.text("Counts as", new.counts_as, hint="Itself") if unique else "",
        )
    new = text_fields(ui, new)

    def keep(action: Action) -> None:
        check_unused(new.name, ui.campaign.all(Figure), old)
        action.save(new)
        action.report(f"{'Changed' if old else 'Added'} the figure {new}")
        ui.state["tab"] = "Collection"

    with ui.row():
        ui.action("Save", keep, look="primary")
        if old:
            override(ui, old, NUMBERS)
            delete_button(ui, old)


def _remarks(ui: Page, heading: str, remarks: Sequence[Remark], tone: str) -> None:
    if remarks:
        with ui.box(f"div.note.{tone}.remarks"), ui.scope(tone):
            ui.add(tag("b", heading))
            for remark in ui.some(remarks, 5):
                ui.add(tag("p", str(remark)))


def _preview(ui: Page, heading: str, figures: Sequence[Figure]) -> None:
    if figures:
        ui.heading(f"{heading}: {len(figures):,}")
        with ui.box("div.stack"), ui.scope(heading):
            for figure in ui.some(figures, 8):
                old = ui.campaign.get(Figure, figure.id)
                now = (
                    tag("p.hint", "Saved as ", listed(str(old), old.abilities, old.force_powers))
                    if old
                    else None
                )
                rest = tag("p.hint", listed(figure.abilities, figure.force_powers))
                ui.add(tag("div", tag("div.item-title", title(figure)), numbers(figure), rest, now))


def _bring_in(ui: Page) -> None:
    text = ui.paste("A table from a spreadsheet or a web page, or CSV", hint=_EXAMPLE)
    if not text.strip():
        ui.hint("You see what was read before anything is saved.")
        return
    read = ui.cached(minis.read_figures, text)
    new, changed = minis.sort_out(read.figures, ui.campaign.all(Figure))
    _remarks(ui, f"{counted(len(read.left_out), 'line')} left out", read.left_out, "warn")
    _remarks(ui, "Check these", read.notes, "info")
    if same := len(read.figures) - len(new) - len(changed):
        ui.hint(f"Already in the collection, and the same: {same:,}.")
    update = bool(changed) and ui.check(
        f"Update {counted(len(changed), 'figure')} that I already have"
    )
    saved = [*new, *changed] if update else new

    def keep(action: Action) -> None:
        for figure in saved:
            action.save(figure)
        updated = f", and updated {len(changed):,}" if update else ""
        action.report(
            f"Added {counted(len(new), 'figure')} from a set list{updated}",
            counted(len(saved), "figure"),
        )
        ui.state["tab"] = "Collection"

    label = f"Save {counted(len(saved), 'figure')}"
    ui.action(
        label, keep, look="primary", refusal=None if saved else "There is nothing new to save."
    )
    _preview(ui, "New", new)
    _preview(ui, "Different from the figure of that name", changed)
