"""Point buy. Each choice is saved, so a draft can wait."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...core.numbers import counted
from ...games.astronomicon import (
    Character,
    Lists,
    Trait,
    budgets,
    finish_creation,
    open_tactical_phase,
)
from ...games.astronomicon.creation import budget_of, check_draft, home_of, starting_range
from ...games.astronomicon.lists import check_price
from ...games.astronomicon.party import in_tactical_phase
from ..command import Command
from ..editing import save_named
from ..naming import checked_name, item_named
from ..overriding import with_reason


@dataclass(frozen=True)
class StartCharacter(Command):
    """Start a draft of a new character."""

    name: str

    def run(self, action: Action) -> None:
        draft = save_named(action, Character(self.name, phase="creation"))
        action.report(f"Started creating {draft.name}")


@dataclass(frozen=True)
class _DraftCommand(Command):
    draft: Ref[Character]

    def _load(self, action: Action) -> tuple[Character, Lists]:
        draft = action.load(self.draft)
        check_draft(draft)
        return draft, action.campaign.one(Lists)


@dataclass(frozen=True)
class ChooseFaction(_DraftCommand):
    """Give a draft one of the listed factions."""

    name: str

    def run(self, action: Action) -> None:
        draft, lists = self._load(action)
        action.save(replace(draft, faction=item_named(lists.factions, self.name).name))
        action.report(f"{draft.name}'s faction is {self.name}", self.name)


@dataclass(frozen=True)
class ChoosePlanet(_DraftCommand):
    """Give a draft one of the listed home planets."""

    name: str

    def run(self, action: Action) -> None:
        draft, lists = self._load(action)
        action.save(replace(draft, planet=item_named(lists.planets, self.name).name))
        action.report(f"{draft.name}'s home planet is {self.name}", self.name)


@dataclass(frozen=True)
class ChooseLevel(_DraftCommand):
    """Set a draft's level in an Attribute or Skill. A budget can be overspent until the finish."""

    name: str
    level: int

    def run(self, action: Action) -> None:
        draft, lists = self._load(action)
        entry = lists.find(self.name)
        levels = starting_range(entry, home_of(draft, lists))
        if self.level not in levels:
            message = f"{self.name} must start between {levels[0]} and {levels[-1]}."
            raise Refused(message, "astronomicon.point-buy")
        draft = action.save(draft.with_level(self.name, self.level))
        budget = item_named(budgets(draft, lists), budget_of(entry))
        action.report(f"{draft.name} takes {self.name} at {self.level}", f"{budget.name}: {budget}")


@dataclass(frozen=True)
class ChooseTrait(_DraftCommand):
    """Give a draft its one free Talent, Implant or Augmentation."""

    trait: Trait

    def run(self, action: Action) -> None:
        check_price(self.trait)
        draft, _ = self._load(action)
        trait = replace(self.trait, name=checked_name(self.trait.name))
        action.save(replace(draft, traits=(trait,)))
        action.report(f"{draft.name} starts with {trait.name}", trait.name)


@dataclass(frozen=True)
class EquipDraft(_DraftCommand):
    """Set what a draft starts with: Humanity, Astronomicon Points and equipment."""

    humanity: int
    astronomicon_points: int = 0
    equipment: str = ""

    def run(self, action: Action) -> None:
        draft, _ = self._load(action)
        if self.humanity < 0 or self.astronomicon_points < 0:
            raise BadInput("Humanity and Astronomicon Points cannot be below 0.")
        action.save(
            replace(
                draft,
                humanity=self.humanity,
                astronomicon_points=self.astronomicon_points,
                equipment=self.equipment.strip(),
            )
        )
        points = counted(self.astronomicon_points, "Astronomicon Point")
        action.report(f"{draft.name} starts with Humanity {self.humanity} and {points}")


@dataclass(frozen=True)
class FinishCharacter(_DraftCommand):
    """Bring a draft to the table. A `waiver` is the GM's reason to let it break the rules."""

    waiver: str = ""

    def run(self, action: Action) -> None:
        draft, lists = self._load(action)
        character = finish_creation(draft, lists, waive=bool(self.waiver), table=action.table)
        if in_tactical_phase(action.campaign.all(Character)):
            character = open_tactical_phase(character, lists)
        action.save(character)
        summary = f"Created {draft.name}"
        if self.waiver:
            summary = with_reason(f"{summary} outside the rules", self.waiver)
        action.report(summary, draft.name)
