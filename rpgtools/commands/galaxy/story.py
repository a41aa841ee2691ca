"""The era, the party's faction, and time jumps."""

from dataclasses import KW_ONLY, dataclass, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import Refused
from ...core.numbers import show
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.lists import Lists
from ...games.galaxy.names import Side
from ...games.galaxy.penalties import with_penalties
from ...games.galaxy.story import ERAS, Era, Story
from ...games.galaxy.time_jumps import RULE, Fate, JumpPlan, time_jump
from ..command import Command
from .sheets import check_skills, load_each, save_sheets


@dataclass(frozen=True)
class SetStory(Command):
    """Set the era, and the faction that the party is aligned with. A blank faction is none."""

    era: Era
    faction: str = ""
    faction_side: Side = "light"

    def run(self, action: Action) -> None:
        story, faction = action.campaign.one(Story), self.faction.strip()
        action.save(replace(story, era=self.era, faction=faction, faction_side=self.faction_side))
        aligned = "has no faction"
        if faction:
            aligned = f"is aligned with {faction}, on the {self.faction_side} side"
        action.report(f"Era: {ERAS[self.era]}. The party {aligned}", ERAS[self.era])


@dataclass(frozen=True)
class JumpChoice:
    """What becomes of one character in a `TimeJump`.

    A d20 picks among `skills` for each new point. With none listed, the points stay in hand.
    """

    character: Ref[Character]
    fate: Fate = "continues"
    skills: tuple[str, ...] = ()


@dataclass(frozen=True)
class TimeJump(Command):
    """Skip some years, into a later `era` if one is given. Every player must have `agreed`."""

    choices: tuple[JumpChoice, ...]
    _: KW_ONLY
    agreed: bool
    era: Era | None = None

    def run(self, action: Action) -> None:
        story, lists = action.campaign.one(Story), action.campaign.one(Lists)
        era = self.era or story.era
        if era not in story.eras_ahead:
            raise Refused("A time jump cannot go back to an earlier era.", RULE)
        members = load_each(action, (choice.character for choice in self.choices))
        plans = []
        for member, choice in zip(members, self.choices, strict=True):
            check_skills(member, choice.skills, lists)
            plans.append(JumpPlan(with_penalties(member, lists), choice.fate, choice.skills))
        jumped = time_jump(plans, story, agreed=self.agreed, table=action.table)
        news = []
        for after in jumped:
            if after.in_party:
                news.append(f"{after.name} is level {show(after.level)}")
            else:
                news.append(f"{after.name}'s player needs a new sheet")
        action.save(replace(story, era=era))
        summary = f"Time jump: {'; '.join(news)}"
        action.report(sentences(summary, save_sheets(action, *jumped)), "Years pass")

    def describe(self, campaign: Contents) -> str:
        return f"Time jump: {', '.join(choice.character.name for choice in self.choices)}"
