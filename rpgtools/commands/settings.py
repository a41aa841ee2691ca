"""A campaign's name, its game, its house rules, and its sample party."""

from dataclasses import dataclass, replace

from ..campaign import Action, Settings
from ..campaign.samples import lacking, save_samples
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
class ChooseGame(Command):
    """Say which game a campaign begins with, and perhaps name the campaign.

    The home page then leads to that game's first roll. Every other game can still be played.
    """

    game: str
    name: str = ""

    def run(self, action: Action) -> None:
        if self.game not in GAMES:
            raise BadInput(f"There is no game “{self.game}”. There are: {', '.join(GAMES)}.")
        settings = action.campaign.one(Settings)
        name = checked_name(self.name.strip() or settings.name)
        action.save(replace(settings, name=name, game=self.game))
        action.report(f"Chose to play {GAMES[self.game]}")


@dataclass(frozen=True)
class SetHouseRule(Command):
    """Choose how this table plays a house rule.

    Args:
        rule: The house rule's id.
        choice: One of its values.

    Raises:
        BadInput: When run, if there is no such rule or choice.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import run
        >>> outcome = run(campaign := Campaign(), SetHouseRule("d6.maximum", "hard"))
        >>> campaign.house["d6.maximum"]
        'hard'
    """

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
        if not lacking(action.campaign, [self.game]):
            raise Refused("This game has someone in it already.")
        save_samples(action, [self.game])
