"""Preparing encounters ahead, and playing them."""

from dataclasses import dataclass, replace
from itertools import count

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Encounter, Fight, PreparedEncounter, join
from ....games.galaxy.combat.positions import use_map
from ....games.galaxy.combat.prepared import fresh_copy
from ....games.galaxy.combat.wording import sentences
from ....games.galaxy.maps import Map
from ....reading.text import folded
from ...command import Command
from ...editing import save_named
from ...naming import LONGEST_NAME, checked_name
from .saving import fight_of, load_fight, save_sheets


def absent_players(campaign: Contents, fight: Fight) -> list[Character]:
    """The party's living members who are not in a fight."""
    living = [one for one in campaign.all(Character) if one.in_party and not one.dead]
    return [one for one in living if one.id not in fight.sheets]


def as_played(campaign: Contents, prepared: PreparedEncounter) -> Fight:
    """The fight that playing a prepared encounter now would line up.

    The dead are left out, which its summary says. If that leaves no player in it, the party joins.
    """
    fight = fight_of(campaign, fresh_copy(prepared, Encounter, prepared.name))
    news = []
    for key in fight.having("down"):
        news.append(f"{fight.name(key)} is dead, and is left out")
        fight = fight.without(key)
    if not any(fight.character(key).in_party for key in fight.order):
        for character in absent_players(campaign, fight):
            fight = join(fight, character)
    return fight.after(sentences(*news))


def _free_name(name: str, others: list[Encounter]) -> str:
    taken = {folded(other.name) for other in others}
    if folded(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 6]} {number}" for number in count(2))
    return next(one for one in numbered if folded(one) not in taken)


@dataclass(frozen=True)
class PrepareEncounter(Command):
    """Start to prepare an encounter for some saved characters, perhaps on a map.

    Go on with a line-up's own commands, such as `AddNpcs` and `PlaceCombatant`.
    """

    name: str
    characters: tuple[Ref[Character], ...] = ()
    map: Ref[Map] | None = None

    def run(self, action: Action) -> None:
        fight = Fight(PreparedEncounter(checked_name(self.name)))
        for character in self.characters:
            fight = join(fight, action.load(character))
        if self.map:
            fight = use_map(fight, action.load(self.map))
        action.report(f"Started to prepare {save_named(action, fight.encounter).name}")


@dataclass(frozen=True)
class KeepEncounter(Command):
    """Keep a copy of any line-up, in play or prepared, as a prepared encounter with a new name."""

    encounter: Ref[Encounter]
    name: str

    def run(self, action: Action) -> None:
        encounter = load_fight(action, self.encounter).encounter
        kept = save_named(action, fresh_copy(encounter, PreparedEncounter, self.name))
        action.report(f"Kept the line-up of {encounter.name} as {kept.name}")


@dataclass(frozen=True)
class PlayEncounter(Command):
    """Line up a new fight from a prepared encounter, which stays as it is.

    Saved characters come as their sheets now stand. If no player is in it, the whole party joins.
    """

    prepared: Ref[PreparedEncounter]

    def run(self, action: Action) -> None:
        fight = as_played(action.campaign, action.load(self.prepared))
        name = _free_name(fight.encounter.name, action.campaign.all(Encounter))
        fight = replace(fight, encounter=action.save(replace(fight.encounter, name=name)))
        action.report(sentences(f"Lined up for {name}", fight.summary, save_sheets(action, fight)))
