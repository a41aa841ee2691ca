"""Whom the karma workbook shows."""

from ....games.galaxy.character import Character
from ...kit import Page
from ..shared.people import CHARACTER, everyone, party, welcome_party

MOST_SHOWN = 12


def no_one_yet(ui: Page) -> bool:
    """Welcome the GM if the campaign has no characters, and say whether that was so."""
    if ui.campaign.all(Character):
        return False
    welcome_party(
        ui,
        "Rage moves a character toward the dark, and Serenity toward the light. "
        "Follow them all here.",
    )
    return True


def chosen(ui: Page) -> Character:
    """The chosen character, for a part of the page that is drawn before the picker."""
    return ui.campaign.get(Character, ui.state.get(CHARACTER, "")) or everyone(ui)[0]


def shown(ui: Page) -> list[Character]:
    """The party, and beside them the chosen character, even if an NPC."""
    characters = (*party(ui)[:MOST_SHOWN], chosen(ui))
    return list({character.id: character for character in characters}.values())
