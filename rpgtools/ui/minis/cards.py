"""The Cards tab: stat cards to print."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.markup import tag
from ...core.numbers import show
from ...games.minis import Figure, MainCharacter, Member, Squad
from ...games.minis.display import stat_card
from ...games.minis.figure import listed
from ...games.minis.squad import alike, totals
from ..kit import Page
from .common import SQUAD, by_name, current, search, sides

PAGE = 24


def _character_note(character: MainCharacter) -> str:
    to_learn = listed(
        *(f"{one.name} ({one.price} XP)" for one in character.lessons.values() if not one.learned)
    )
    note = f"{character.player}'s main character, with {show(character.xp)} XP to spend."
    return f"{note} To learn: {to_learn}." if to_learn else note


def _card(ui: Page, member: Member, copies: int) -> Markup:
    character = ui.campaign.get(MainCharacter, member.figure.id)
    upgrades = member.bought and f"Upgraded from cost {show(member.figure.cost)}: {member.bought}."
    return stat_card(
        member.card, copies=copies, note=_character_note(character) if character else upgrades
    )


def draw(ui: Page) -> None:
    """Draw the tab."""
    with ui.card("Stat cards"):
        with ui.row():
            side = ui.choice("Cards for", sides(ui), ui.state.get(SQUAD))
            saved = ui.campaign.get(Squad, side)
            figures: Sequence[Figure] = ()
            if not saved:
                figures = (
                    ui.campaign.all(MainCharacter) if side == "main" else ui.campaign.all(Figure)
                )
                figures = search(ui, by_name(figures))
            ui.print_button()
        with ui.box("div.printed"):
            if saved:
                squad = current(ui, saved)
                ui.add(tag("p", tag("b", squad.name), ": ", totals(squad)))
            with ui.box("div.stat-cards"):
                if saved:
                    ui.add(_card(ui, member, copies) for member, copies in alike(squad.members))
                for figure in ui.some(figures, PAGE):
                    ui.add(_card(ui, Member(figure.card), 1))
        if len(figures) > PAGE:
            ui.hint("Only the cards that are shown get printed.")
