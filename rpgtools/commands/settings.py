"""A campaign's name, its house rules, and its sample party."""

from dataclasses import dataclass, replace

from ..campaign import Action, Settings
from ..campaign.samples import SAMPLES
from ..core.errors import BadInput, Refused
from ..core.house import DECLARED, House
from ..games import GAMES
from .command import Command
from .naming import checked_name


@dataclass(frozen=True)
class RenameCampaign(Command):
    """Give the campaign a new name."""

    name: str

    def run(self, action: Action) -> None:
        name = checked_name(self.name)
        action.save(replace(action.campaign.one(Settings), name=name))
        action.report(f"Renamed the campaign to {name}")


@dataclass(frozen=True)
class SetHouseRule(Command):
    """Choose how this table plays a house rule: `SetHouseRule("d6.maximum", "hard")`."""

    rule: str
    choice: str

    def run(self, action: Action) -> None:
        House({self.rule: self.choice})  # refuses a rule or a choice that does not exist
        rule, settings = DECLARED[self.rule], action.campaign.one(Settings)
        action.save(replace(settings, house={**settings.house, rule.id: self.choice}))
        action.report(f"House rule: {rule.question} {rule.choices[self.choice]}")


@dataclass(frozen=True)
class AddSamples(Command):
    """Add an invented party to a game that has no one yet.

    The game is `d6`, `galaxy`, `minis`, `ladders` or `astronomicon`.
    """

    game: str

    def run(self, action: Action) -> None:
        if self.game not in SAMPLES:
            raise BadInput(f"There is no game “{self.game}”. There are: {', '.join(SAMPLES)}.")
        sample = SAMPLES[self.game]
        if sample.present(action.campaign):
            raise Refused("This game has someone in it already.")
        sample.add(action.campaign, action)
        action.report(f"Added a sample party for {GAMES[self.game]}")
