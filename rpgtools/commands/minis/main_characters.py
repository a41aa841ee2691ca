"""Main characters: naming them, their skirmishes, and what their XP buys."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import show
from ...games import minis
from ...games.minis import Figure, MainCharacter, Slot, Squad, Stat
from ...games.minis.figure import MOST_NUMBER, step_name
from ...games.minis.main_characters import SLOTS, check_room
from ...games.minis.squad import promote, stand_in
from ...reading.text import folded
from ..command import Command
from ..editing import save_named
from ..overriding import NumberField, numbers_of, save_overridden
from .collection import CARD_NUMBERS, check_card, renew_squads, sentences
from .squads import current


@numbers_of.register
def _numbers(character: MainCharacter, campaign: Contents) -> dict[str, NumberField]:
    return {
        "XP": NumberField(("xp",), high=MOST_NUMBER),
        **CARD_NUMBERS,
        "Skirmishes": NumberField(("skirmishes",), low=character.wins),
        "Wins": NumberField(("wins",), high=character.skirmishes),
    }


@save_overridden.register
def _overridden(character: MainCharacter, action: Action) -> str:
    before = action.campaign.get(MainCharacter, character.id) or character
    row = minis.chart_row(character.cost)
    followed = []
    if row != minis.chart_row(before.cost):
        followed.append(f"Its steps are now priced from the row {row.label}")
    if before.force and not character.force:
        followed.append("It can no longer learn a Force power or a lightsaber")
    return sentences(*followed, renew_squads(action, action.save(character)))


@dataclass(frozen=True)
class NameMainCharacter(Command):
    """Make a player's main character from a figure, perhaps with a `name` of its own.

    It takes the place of one such figure in each of that player's squads.
    """

    figure: Ref[Figure]
    player: str
    name: str = ""

    def run(self, action: Action) -> None:
        made = minis.make_main(
            action.load(self.figure),
            self.player,
            name=self.name,
            others=action.campaign.all(MainCharacter),
            table=action.table,
        )
        character = save_named(action, made)
        for saved in action.campaign.all(Squad):
            squad = current(action.campaign, saved)
            if stand_in(squad, character) is not None:
                action.save(promote(squad, character, table=action.table))
        action.report(f"{self.player} named {character.name} as a main character", character.name)


@dataclass(frozen=True)
class EditMainCharacter(Command):
    """Save a changed copy of a main character: its name, its player or the words on its card."""

    character: MainCharacter

    def run(self, action: Action) -> None:
        old = action.campaign.get(MainCharacter, self.character.id)
        if old is None:
            raise BadInput(f"{self.character.name} is not a main character in this campaign.")
        check_card(self.character)
        if folded(self.character.player) != folded(old.player):
            check_room(self.character.player, action.campaign.all(MainCharacter))
        new = save_named(action, self.character)
        summary = f"Changed the main character {new.name}"
        if new.name != old.name:
            summary = f"Renamed {old.name} to {new.name}"
        action.report(sentences(summary, renew_squads(action, new)))


@dataclass(frozen=True)
class RecordSkirmish(Command):
    """Award XP to the main characters who `survived` or `fell`. `winners` are players' names."""

    survived: tuple[Ref[MainCharacter], ...] = ()
    fell: tuple[Ref[MainCharacter], ...] = ()
    winners: tuple[str, ...] = ()

    def run(self, action: Action) -> None:
        present = [action.load(reference) for reference in (*self.survived, *self.fell)]
        if not present:
            raise BadInput("No main character took part.")
        if len({character.id for character in present}) < len(present):
            raise BadInput("A main character is listed twice.")
        survivors = {reference.id for reference in self.survived}
        winners = {folded(player) for player in self.winners}
        gains = []
        for character in present:
            after = minis.record_skirmish(
                character,
                won=folded(character.player) in winners,
                survived=character.id in survivors,
                table=action.table,
            )
            action.save(after)
            gains.append(f"{character.name} +{after.xp - character.xp} XP")
        headline = f"{' and '.join(self.winners)} won" if self.winners else "Skirmish over"
        action.report(f"After the skirmish: {', '.join(gains)}", headline)


def _save_spent(action: Action, before: MainCharacter, after: MainCharacter, what: str) -> str:
    """Save a character who has spent XP, and say what came of it."""
    cost = ""
    if after.cost != before.cost:
        cost = f"Its cost is now {show(after.cost)}"
    if (row := minis.chart_row(after.cost)) != minis.chart_row(before.cost):
        cost += f", in the dearer row {row.label}"
    broken = renew_squads(action, action.save(after))
    return sentences(f"{after.name} {what}, and has {show(after.xp)} XP left", cost, broken)


@dataclass(frozen=True)
class Improve(Command):
    """Spend a main character's XP on one step from the chart."""

    character: Ref[MainCharacter]
    stat: Stat

    def run(self, action: Action) -> None:
        before = action.load(self.character)
        after = minis.improve(before, self.stat, table=action.table)
        step = step_name(self.stat)
        action.report(_save_spent(action, before, after, f"bought {step}"), step)


@dataclass(frozen=True)
class AgreeOnAbility(Command):
    """Note what a main character may learn, as `agree` does. Nothing is paid yet."""

    character: Ref[MainCharacter]
    slot: Slot
    name: str
    xp: int | None = None
    force: bool | None = None

    def run(self, action: Action) -> None:
        name = self.name.strip()
        if not name:
            raise BadInput("Say what the players agree on.")
        character = action.load(self.character)
        agreed = minis.agree(character, self.slot, name, xp=self.xp, force=self.force)
        renew_squads(action, action.save(agreed))
        action.report(f"Agreed on {name} as the {SLOTS[self.slot]} of {character.name}")


@dataclass(frozen=True)
class LearnAbility(Command):
    """Spend a main character's XP on something agreed."""

    character: Ref[MainCharacter]
    slot: Slot

    def run(self, action: Action) -> None:
        before = action.load(self.character)
        after = minis.learn(before, self.slot, house=action.house, table=action.table)
        what = f"learned {after.lessons[self.slot].name}"
        action.report(_save_spent(action, before, after, what), "Learned")
