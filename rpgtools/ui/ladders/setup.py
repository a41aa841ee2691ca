"""The GM's own ladders, what each property means, and who can be named in a trail."""

from dataclasses import replace
from functools import partial

from ...commands import Command, Delete, ladders, ref
from ...core.markup import Content
from ...games.ladders import Character, Ladder, Meanings
from ...games.ladders.ladder import STANDARD, property_ladders
from ..kit import Page, badge, edit_list


def _rungs(ladder: Ladder) -> Content:
    return " → ".join(ladder.rungs)


def _delete(document: Ladder | Character) -> Command:
    return Delete(ref(document))


def ladders_panel(ui: Page) -> None:
    """The GM's own ladders, and the game's."""
    own = ui.campaign.all(Ladder)

    def form(old: Ladder | None) -> Command:
        ladder = old or Ladder("", ())
        name = ui.text("Name", ladder.name, required=True)
        text = ui.lines("Rungs, lowest first", "\n".join(ladder.rungs), hint="One on each line")
        several = ui.check("These are properties: a pool can hold several", ladder.properties)
        lines = text.strip().splitlines()
        if len(lines) == 1:
            lines = lines[0].split(",")
        rungs = tuple(line.strip() for line in lines if line.strip())
        return ladders.SaveLadder(replace(ladder, name=name, rungs=rungs, properties=several))

    def describe(ladder: Ladder) -> Content:
        return [_rungs(ladder), badge("Properties") if ladder.properties else None]

    with ui.card("Your own ladders", "ladders.step"):
        ui.hint("Each appears on the Play tab, and every pool keeps its own place on it.")
        edit_list(ui, "ladder", own, describe=describe, form=form, delete=_delete)
    with ui.card("The game's ladders", "ladders.step"):
        ui.hint(
            "An Upgrade goes one rung to the right, and a Downgrade one to the left. "
            "At an end, nothing happens."
        )
        for ladder in STANDARD:
            with ui.item(ladder.name, _rungs(ladder), key=ladder.name):
                pass


def properties_panel(ui: Page) -> None:
    """What each property does at this table."""
    meanings = ui.campaign.one(Meanings)

    def edit(name: str) -> None:
        note = ui.text("What it does at your table", meanings.notes.get(name, ""), most=500)

        ui.do("Save", ladders.NoteProperty(name, note), look="primary")

    ui.note(
        "The rules do not say what a property does to a roll. "
        "Note it here, and it shows beside the property in play."
    )
    with ui.columns():
        for ladder in property_ladders(ui.campaign.all(Ladder)):
            with ui.card(ladder.name, "ladders.properties", key=ladder.id):
                for rung in ladder.rungs:
                    with ui.item(rung, meanings.notes.get(rung), key=rung):
                        ui.dialog("Note", partial(edit, rung), name=f"Note on {rung}", look="quiet")


def characters_panel(ui: Page) -> None:
    """Who can be named in a trail."""

    def form(old: Character | None) -> Command:
        character = old or Character("")
        name = ui.text("Name", character.name, required=True)
        return ladders.SaveCharacter(replace(character, name=name))

    with ui.card("Characters"):
        ui.hint("Anyone here can be named in a trail as the one who made a move.")
        edit_list(
            ui,
            "character",
            ui.campaign.all(Character),
            describe=lambda _: None,
            form=form,
            delete=_delete,
        )
