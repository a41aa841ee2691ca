"""The GM's own ladders, what each property means, and who can be named in a trail."""

from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...core.markup import Content
from ...games.ladders import Character, Ladder, Meanings, check_ladder
from ...games.ladders.ladder import STANDARD, property_ladders
from ..kit import Page, badge, check_unused, list_editor


def _rungs(ladder: Ladder) -> Content:
    return " → ".join(ladder.rungs)


def draw_ladders(ui: Page) -> None:
    """The Ladders tab."""
    own = ui.campaign.all(Ladder)

    def form(old: Ladder | None) -> Ladder:
        ladder = old or Ladder("", ())
        name = ui.text("Name", ladder.name, required=True)
        text = ui.lines("Rungs, lowest first", "\n".join(ladder.rungs), hint="One on each line")
        several = ui.check("These are properties: a pool can hold several", ladder.properties)
        lines = text.strip().splitlines()
        rungs = tuple(
            filter(None, map(str.strip, lines[0].split(",") if len(lines) == 1 else lines))
        )
        return replace(ladder, name=name, rungs=rungs, properties=several)

    def save(action: Action, _: object, old: Ladder | None, new: Ladder | None) -> None:
        if new:
            check_unused(new.name, STANDARD)
            check_ladder(new, [other for other in own if other is not old])
            action.save(new)
        elif old:
            action.delete(old)

    def describe(ladder: Ladder) -> Content:
        return [_rungs(ladder), badge("Properties") if ladder.properties else None]

    with ui.card("Your own ladders", "ladders.step"):
        ui.hint("Each appears on the Play tab, and every pool keeps its own place on it.")
        list_editor(ui, "ladder", own, describe=describe, form=form, save=save)
    with ui.card("The game's ladders", "ladders.step"):
        ui.hint(
            "An Upgrade goes one rung to the right, and a Downgrade one to the left. At an end, nothing happens."
        )
        for ladder in STANDARD:
            with ui.item(ladder.name, _rungs(ladder), key=ladder.name):
                pass


def draw_meanings(ui: Page) -> None:
    """The Properties tab."""
    meanings = ui.campaign.one(Meanings)

    def edit(name: str) -> None:
        note = ui.text("What it does at your table", meanings.notes.get(name, ""), most=500)

        def save(action: Action) -> None:
            notes = {**meanings.notes, name: note}
            action.save(
                replace(meanings, notes={rung: text for rung, text in notes.items() if text})
            )
            action.report(f"{name} means: {note}" if note else f"Cleared the note on {name}")

        ui.action("Save", save, look="primary")

    ui.note(
        "The rules do not say what a property does to a roll. Note it here, and it shows beside the property in play."
    )
    with ui.columns():
        for ladder in property_ladders(ui.campaign.all(Ladder)):
            with ui.card(ladder.name, "ladders.properties", key=ladder.id):
                for rung in ladder.rungs:
                    with ui.item(rung, meanings.notes.get(rung), key=rung):
                        ui.dialog("Note", partial(edit, rung), name=f"Note on {rung}", look="quiet")


def draw_characters(ui: Page) -> None:
    """The Characters tab."""

    def form(old: Character | None) -> Character:
        character = old or Character("")
        return replace(character, name=ui.text("Name", character.name, required=True))

    def save(action: Action, _: object, old: Character | None, new: Character | None) -> None:
        if new:
            action.save(new)
        elif old:
            action.delete(old)

    with ui.card("Characters"):
        ui.hint("Anyone here can be named in a trail as the one who made a move.")
        list_editor(
            ui,
            "character",
            ui.campaign.all(Character),
            describe=lambda _: None,
            form=form,
            save=save,
        )
