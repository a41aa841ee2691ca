"""The Cards tab: stat cards to print."""

from markupsafe import Markup

from ....commands.minis.squads import current
from ....core.markup import tag
from ....core.numbers import show
from ....games.minis import MainCharacter, Member, Squad
from ....games.minis.display import stat_card
from ....games.minis.figure import listed
from ....games.minis.squad import alike, totals
from ...kit import Page
from .choosing import SQUAD, figures_of, search, sides
from .collection import ask_for_figures
from .squads import offer_promotions

_AT_A_TIME = 24


def cards_panel(ui: Page) -> None:
    """Print cards for a squad with its upgrades, the main characters or the collection."""
    if not sides(ui):
        ask_for_figures(ui)
        return
    with ui.card("Stat cards"):
        with ui.row():
            side = ui.choice("Cards for", sides(ui), ui.state.get(SQUAD))
            squad = ui.campaign.get(Squad, side)
            figures = () if squad else search(ui, figures_of(ui, side))
            ui.print_button()
        if squad:
            _squad_cards(ui, current(ui.campaign, squad))
            return
        with ui.box("div.printed"), ui.box("div.stat-cards"):
            for figure in ui.some(figures, _AT_A_TIME):
                ui.add(member_card(ui, Member(figure.card), 1))
        if len(figures) > _AT_A_TIME:
            ui.hint("Only the cards that are shown get printed.")


def _squad_cards(ui: Page, squad: Squad) -> None:
    offer_promotions(ui, squad)
    with ui.box("div.printed"):
        ui.add(tag("p", tag("b", squad.name), ": ", totals(squad)))
        cards = [member_card(ui, member, copies) for member, copies in alike(squad.members)]
        ui.add(tag("div.stat-cards", cards))


def _character_note(character: MainCharacter) -> str:
    note = f"{character.player}'s main character, with {show(character.xp)} XP to spend."
    unlearned = [lesson for lesson in character.lessons.values() if not lesson.learned]
    to_learn = listed(*(f"{lesson.name} ({lesson.price} XP)" for lesson in unlearned))
    return f"{note} To learn: {to_learn}." if to_learn else note


def member_card(ui: Page, member: Member, copies: int) -> Markup:
    """A figure's card, with a note of its XP or its upgrades."""
    note = ""
    if character := ui.campaign.get(MainCharacter, member.figure.id):
        note = _character_note(character)
    elif member.upgrades:
        note = f"Upgraded from cost {show(member.figure.cost)}: {member.bought}."
    return stat_card(member.card, copies=copies, note=note)
