"""Choosing a character, and moving the party from one phase to the next."""

from collections.abc import Sequence

from ....commands import Command, ref
from ....commands.astronomicon import BeginPlay, JoinTacticalPhase, OpenSession
from ....core.numbers import show
from ....games.astronomicon import Calendar, Character, Lists
from ....games.astronomicon.party import in_tactical_phase
from ...kit import Page, pick, welcome

PLAY, TACTICAL, SHEET, CREATE, LISTS = "Play", "Tactical Phase", "Sheet", "Create", "Lists"
CHARACTER = "character"
FRAME = "div.upgrade-points"  # the box round each panel, which its styles look for


def go_to(ui: Page, label: str, tab: str) -> None:
    """A button that opens another tab."""
    ui.button(label, lambda: ui.state.update(tab=tab))


def nobody(ui: Page) -> None:
    """What a tab shows until there is a character."""
    if ui.campaign.all(Character):
        with ui.card("No one is ready yet"):
            go_to(ui, "Finish a character", CREATE)
    elif ui.campaign.one(Lists).attributes:
        text = "Your lists are ready. Now create a character."
        welcome(ui, text, lambda: go_to(ui, "Create a character", CREATE))
    else:
        text = (
            "Start by pasting in your game's Attributes, Skills, factions and planets. "
            "Then create characters."
        )
        welcome(ui, text, lambda: go_to(ui, "Set up the lists", LISTS))


def choose(ui: Page, characters: Sequence[Character]) -> Character:
    """The character in hand, who is the same on every tab."""
    return pick(ui, "Character", characters, key=CHARACTER, buttons=True)


def session(ui: Page) -> str:
    """`Session 3`."""
    return f"Session {show(ui.campaign.one(Calendar).session)}"


def open_button(ui: Page, character: Character, *, look: str = "") -> None:
    """Opens the next session, or lets this character into the Tactical Phase that is open."""
    command: Command
    if in_tactical_phase(ui.campaign.all(Character)):
        label, command = "Join the Tactical Phase", JoinTacticalPhase(ref(character))
    else:
        label, command = "Open the next session", OpenSession()
    ui.do(label, command, look=look, then=lambda outcome: ui.state.update(tab=TACTICAL))


def close_button(ui: Page) -> None:
    """Ends the Tactical Phase for everyone at the table."""
    ui.do("Begin play", BeginPlay(), look="primary", then=lambda outcome: ui.state.update(tab=PLAY))
    party = in_tactical_phase(ui.campaign.all(Character))
    if due := [character.name for character in party if character.lessons]:
        ui.hint(f"Intelligence tests not yet taken will lapse: {', '.join(due[:8])}.")
