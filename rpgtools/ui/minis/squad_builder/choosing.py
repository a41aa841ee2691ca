"""Choosing a squad, a player or a figure."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from ....commands.minis.squads import current
from ....games.minis import Figure, MainCharacter, Squad
from ....games.minis.combat import typical_attacker
from ....reading.text import folded
from ...kit import Page, pick

F = TypeVar("F", bound=Figure)

SQUAD = "squad"  # the key of the squad in hand, which is the same on every tab
MAIN, COLLECTION = "main", "collection"  # the sides that are not squads


class Chosen(NamedTuple):
    """A card, and the values of the two fields that chose it."""

    card: Figure
    side: str
    key: str


def by_name(figures: Sequence[F]) -> list[F]:
    """Figures in the order of the alphabet."""
    return sorted(figures, key=lambda figure: folded(figure.name))


def pick_squad(ui: Page) -> Squad:
    """A field for the squad in hand."""
    return current(ui.campaign, pick(ui, "Squad", ui.campaign.all(Squad), key=SQUAD))


def search(ui: Page, figures: Sequence[F]) -> Sequence[F]:
    """The figures that have every word of a search, for which a long list gets a box."""
    if len(figures) <= 12:
        return figures
    words = folded(ui.text("Find a figure", hint="A name, a faction, an ability")).split()

    def matches(figure: Figure) -> bool:
        parts = [figure.name, figure.faction, *figure.traits, figure.abilities, figure.force_powers]
        text = folded(" ".join(parts))
        return all(word in text for word in words)

    return list(filter(matches, figures)) if words else figures


def player_field(ui: Page, default: str = "") -> str:
    """A player's name: one that the campaign knows, or a new one."""
    owners: list[Squad | MainCharacter] = [*ui.campaign.all(Squad), *ui.campaign.all(MainCharacter)]
    known = {folded(owner.player): owner.player for owner in owners if owner.player}
    if known:
        options = {name: name for name in sorted(known.values())} | {"": "Someone new"}
        if chosen := ui.choice("Player", options, known.get(folded(default))):
            return chosen
    typed = ui.text("Player's name", required=True)
    return known.get(folded(typed), typed)


def sides(ui: Page) -> dict[str, str]:
    """The groups to choose a figure from: each squad, the main characters and the collection."""
    groups = {squad.id: squad.name for squad in ui.campaign.all(Squad) if squad.members}
    if ui.campaign.all(MainCharacter):
        groups[MAIN] = "Main characters"
    if ui.campaign.all(Figure):
        groups[COLLECTION] = "The collection"
    return groups


def figures_of(ui: Page, side: str) -> Sequence[Figure]:
    """The main characters, or the collection."""
    if side == MAIN:
        return by_name(ui.campaign.all(MainCharacter))
    return by_name(ui.campaign.all(Figure))


def _cards_of(squad: Squad) -> dict[str, Figure]:
    """Each different card in a squad, under a label of its own."""
    cards: dict[str, Figure] = {}
    for member in squad.members:
        label = member.figure.name
        if member.upgrades:
            label += f" ({member.bought})"
        while cards.setdefault(label, member.card) != member.card:
            label += " (main character)" if member.main else " (plain)"
    return cards


def pick_figure(ui: Page, role: str, default_side: str) -> Chosen:
    """Fields for a side and one of its figures. They start on one that can deal damage."""
    side = ui.choice(f"{role} from", sides(ui), default_side, key=f"{role}-side")
    if squad := ui.campaign.get(Squad, side):
        cards = _cards_of(current(ui.campaign, squad))
        armed = next((label for label, card in cards.items() if card.damage > 0), None)
        label = ui.choice(role, list(cards), armed, key=role)
        return Chosen(cards[label], side, label)
    figures = figures_of(ui, side)
    figure = pick(ui, role, figures, key=role, default=typical_attacker(figures))
    return Chosen(figure.card, side, figure.id)


def rival(ui: Page, squad_id: str) -> str:
    """The side that a squad most likely faces: another that can fight, or else the collection."""
    for other in ui.campaign.all(Squad):
        if other.id != squad_id and any(member.card.damage > 0 for member in other.members):
            return other.id
    return COLLECTION
