"""The collection of figures. A change to one reaches every squad that fields it."""

from dataclasses import dataclass, field

from ...campaign import Action
from ...campaign.contents import Contents
from ...core.errors import BadInput
from ...core.numbers import counted
from ...games import minis
from ...games.minis import Figure, Squad
from ...games.minis.figure import MOST_NUMBER
from ..command import Command
from ..editing import save_named, save_renamed
from ..overriding import NumberField, numbers_of, save_overridden
from .squads import broken_rules, current

CARD_NUMBERS = {
    "Cost": NumberField(("cost",), high=MOST_NUMBER),
    "Hit Points": NumberField(("hit_points",), low=1, high=MOST_NUMBER),
    "Defense": NumberField(("defense",), high=MOST_NUMBER),
    "Attack": NumberField(("attack",), low=-MOST_NUMBER, high=MOST_NUMBER),
    "Damage": NumberField(("damage",), high=MOST_NUMBER),
    "Force points": NumberField(("force",), high=MOST_NUMBER),
}


def sentences(*parts: str) -> str:
    """The parts that say something, with full stops between."""
    return ". ".join(filter(None, parts))


def check_card(figure: Figure) -> None:
    """Refuse a number that no card can have."""
    for label, number in CARD_NUMBERS.items():
        number.check(label, number.value_in(figure))


def renew_squads(action: Action, *figures: Figure) -> str:
    """Put these saved figures' new cards in every squad, and say which rules that breaks."""
    ids = {figure.id for figure in figures}
    broken = []
    for squad in action.campaign.all(Squad):
        if any(member.figure.id in ids for member in squad.members):
            renewed = minis.up_to_date(current(action.campaign, squad), figures)
            if renewed != squad:
                broken.append(broken_rules(action.save(renewed)))
    return sentences(*broken)


@numbers_of.register
def _numbers(figure: Figure, campaign: Contents) -> dict[str, NumberField]:
    return CARD_NUMBERS


@save_overridden.register
def _overridden(figure: Figure, action: Action) -> str:
    return renew_squads(action, action.save(figure))


@save_renamed.register
def _renamed(figure: Figure, action: Action) -> None:
    renew_squads(action, save_named(action, figure))


@dataclass(frozen=True)
class SaveFigure(Command):
    """Add a figure to the collection, or save a changed copy of one from it."""

    figure: Figure

    def run(self, action: Action) -> None:
        check_card(self.figure)
        figure = save_named(action, self.figure)
        verb = "Changed" if self.figure.id else "Added"
        action.report(sentences(f"{verb} the figure {figure}", renew_squads(action, figure)))


@dataclass(frozen=True)
class ImportFigures(Command):
    """Add a set list's new figures. With `update`, those already known take what it states."""

    text: str = field(repr=False)
    update: bool = False

    def run(self, action: Action) -> None:
        read = minis.read_figures(self.text)
        new, changed = minis.sort_out(
            read.figures, action.campaign.all(Figure), cleared=read.cleared
        )
        saved = [action.save(figure) for figure in new]
        summary = f"Added {counted(len(new), 'figure')} from a set list"
        if self.update and changed:
            saved += [action.save(figure) for figure in changed]
            summary += f", and updated {len(changed):,}"
        if not saved:
            raise BadInput("There is nothing new to save.")
        broken = renew_squads(action, *saved)
        action.report(sentences(summary, broken), counted(len(saved), "figure"))
