"""The Party tab: everyone at a glance, with whatever waits to be done."""

from functools import partial

from ....core.markup import html
from ....games.galaxy.belongings import purse_of
from ....games.galaxy.character import Character
from ....games.galaxy.company import table_warnings
from ....games.galaxy.experience import xp_needed
from ....reading.text import folded
from ...kit import Page, meter, welcome
from ..shared.growth import waiting_buttons
from ..shared.people import CHARACTER, everyone, portrait, status_badges
from ..shared.pieces import bars, dotted, health_and_stamina, rule_note
from ..shared.starter import kit_button


def no_one_yet(ui: Page) -> bool:
    """Welcome the GM if the campaign has no characters, and say whether that was so."""
    if ui.campaign.all(Character):
        return False

    def ways_in() -> None:
        kit_button(ui, then=lambda _outcome: ui.state.update(tab="Create"))
        ui.button("Create a character", lambda: ui.state.update(tab="Create"))

    welcome(
        ui,
        "Every galaxy workbook shares the characters made here. Try a ready-made crew, make your "
        "own in a few taps from the invented starter kit, or create one from scratch.",
        ways_in,
    )
    return True


def _sheet_button(ui: Page, character: Character) -> None:
    open_sheet = partial(ui.state.update, {CHARACTER: character.id, "tab": "Sheet"})
    ui.button("Sheet", open_sheet, name=f"{character.name}'s sheet")


def draw_warnings(ui: Page, characters: list[Character]) -> None:
    """What the rules advise against in this cast."""
    for warning in table_warnings(characters)[:10]:
        rule_note(ui, warning.text, warning.rule)


def roster_panel(ui: Page) -> None:
    """Everyone's Health, Stamina and XP, with whatever waits to be done, and the NPCs."""
    if no_one_yet(ui):
        return
    characters = everyone(ui)
    members = [character for character in characters if character.in_party]
    draw_warnings(ui, characters)
    with ui.card("The party", "galaxy.level-up"):
        for member in ui.some(members, 12):
            with ui.box("div.gx-member.gx-pictured"):
                ui.add(portrait(member))
                credits = purse_of(member).removeprefix("has ") if member.credits else ""
                detail = dotted(member.description, member.player, credits)
                with ui.item(html(member.name, status_badges(member)), detail, key=member.id):
                    waiting_buttons(ui, member)
                    _sheet_button(ui, member)
                xp = meter("XP", member.xp, xp_needed(member.level, house=ui.house))
                ui.add(bars(health_and_stamina(member), xp))
        if not members:
            ui.hint("No one is in the party. Create a character, or edit an NPC's status.")
    if others := [character for character in characters if not character.in_party]:
        with ui.card("NPCs and former members"):
            sought = folded(ui.text("Find an NPC")) if len(others) > 8 else ""
            for npc in ui.some([one for one in others if sought in folded(one.name)], 8):
                with ui.item(html(npc.name, status_badges(npc)), npc.description, key=npc.id):
                    _sheet_button(ui, npc)
