"""Choosing a character, and moving the party from one phase to the next."""

from collections.abc import Sequence
from functools import partial

from ...campaign import Action
from ...core.numbers import counted, show
from ...games.astronomicon import (
    Calendar,
    Character,
    Lists,
    close_tactical_phase,
    open_tactical_phase,
)
from ..kit import Page, pick, welcome

PLAY, TACTICAL, SHEET, CREATE, LISTS = "Play", "Tactical Phase", "Sheet", "Create", "Lists"
CHARACTER = "character"
MOST_BUTTONS = 8


def go_to(ui: Page, label: str, tab: str) -> None:
    """A button that opens another tab."""
    ui.button(label, lambda: ui.state.update(tab=tab))


def created(ui: Page) -> list[Character]:
    """Every character whose creation is finished."""
    return [character for character in ui.campaign.all(Character) if character.phase != "creation"]


def in_phase(ui: Page, phase: str) -> list[Character]:
    """The characters at the table who are in a phase."""
    return [
        character
        for character in ui.campaign.all(Character)
        if character.phase == phase and not character.away
    ]


def nobody(ui: Page, lists: Lists) -> None:
    """What a tab shows until there is a character."""
    if ui.campaign.all(Character):
        with ui.card("No one is ready yet"):
            go_to(ui, "Finish a character", CREATE)
    elif lists.attributes:
        welcome(
            ui,
            "Your lists are ready. Now create a character.",
            lambda: go_to(ui, "Create a character", CREATE),
        )
    else:
        text = "Start by pasting in your game's Attributes, Skills, factions and planets. Then create characters."
        welcome(ui, text, lambda: go_to(ui, "Set up the lists", LISTS))


def choose(ui: Page, characters: Sequence[Character]) -> Character:
    """One of the characters: a tap for a party, a list for a crowd."""
    if len(characters) > MOST_BUTTONS:
        return pick(ui, "Character", characters, key=CHARACTER)
    chosen = next(
        (character for character in characters if character.id == ui.state.get(CHARACTER)),
        characters[0],
    )
    with ui.box("div.row", role="group", aria_label="Character"):
        for character in characters:
            select = partial(ui.state.update, {CHARACTER: character.id})
            ui.button(character.name, select, pressed=character is chosen)
    return chosen


def at_the_table(ui: Page) -> list[Character]:
    """The characters who are not sitting out; or everyone, if all are."""
    everyone = created(ui)
    return [character for character in everyone if not character.away] or everyone


def session(ui: Page) -> str:
    """`Session 3`."""
    return f"Session {show(ui.campaign.one(Calendar).session)}"


def open_button(ui: Page, lists: Lists, character: Character, *, look: str = "") -> None:
    """Opens the next session's Tactical Phase, or lets one more character into the one that is open."""
    joining = bool(in_phase(ui, "tactical"))

    def open_phase(action: Action) -> None:
        calendar = ui.campaign.one(Calendar)
        if not joining:
            calendar = action.save(calendar.next())
        before = [character] if joining or character.away else in_phase(ui, "play")
        after = [action.save(open_tactical_phase(one, lists, table=action.table)) for one in before]
        marks = counted(sum(len(one.marks) for one in before), "mark")
        tests = counted(sum(len(one.lessons) for one in after), "Intelligence test")
        whose = f" for {character.name}" if joining else ""
        action.report(
            f"Session {calendar.session} opens{whose}: {marks} cashed in, {tests} due", TACTICAL
        )
        ui.state["tab"] = TACTICAL

    ui.action(
        "Join the Tactical Phase" if joining else "Open the next session", open_phase, look=look
    )


def close_button(ui: Page, character: Character, *, look: str = "") -> None:
    """Ends the Tactical Phase for everyone at the table."""

    def close_phase(action: Action) -> None:
        for one in [character] if character.away else in_phase(ui, "tactical"):
            action.save(close_tactical_phase(one, table=action.table))
        action.report("The Tactical Phase is over, and play begins", session(ui))
        ui.state["tab"] = PLAY

    ui.action("Begin play", close_phase, look=look)
    if due := [one.name for one in in_phase(ui, "tactical") if one.lessons]:
        ui.hint(f"Intelligence tests not yet taken will lapse: {', '.join(due[:MOST_BUTTONS])}.")
