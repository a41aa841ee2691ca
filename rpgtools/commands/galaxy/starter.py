"""The starter kit: adding it, and making its heroes and enemies."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from ...games.galaxy.backgrounds import equip
from ...games.galaxy.character import Character
from ...games.galaxy.combat import Encounter, Team, add_npcs
from ...games.galaxy.combat.secrecy import arriving
from ...games.galaxy.lists import Lists
from ...games.galaxy.secrecy import Secrecy
from ...games.galaxy.starter import kit_enemy
from ...games.galaxy.starter.entries import with_kit
from ...games.galaxy.starter.heroes import grown, heroes_on
from ...reading.text import folded
from ..command import Command
from ..editing import save_named
from ..naming import N, checked_name
from .characters import CreateCharacter
from .encounter.saving import load_fight, save_fight
from .lists import NOUNS


@dataclass(frozen=True)
class AddStarterKit(Command):
    """Add invented species, classes, homeworlds, weapons and abilities to the lists.

    Whatever the lists already have under the same name stays as it is.
    """

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        after = with_kit(lists)
        added = sum(len(getattr(after, name)) - len(getattr(lists, name)) for name in NOUNS)
        if not added:
            action.report("The lists have the whole starter kit already")
            return
        action.save(after)
        entries = counted(added, "invented entry", "invented entries")
        action.report(f"Added the starter kit to the lists: {entries}")


def _listed(entries: Iterable[N], name: str) -> N | None:
    return next((entry for entry in entries if folded(entry.name) == folded(name)), None)


@dataclass(frozen=True)
class CreateKitHero(Command):
    """Make a player's character of one of the starter kit's classes, with points and gear chosen.

    Bonuses and gear are as the campaign's lists now have them. Above level 1, the further levels'
    points are placed too.
    """

    name: str
    character_class: str
    _: KW_ONLY
    species: str = ""
    homeworld: str = ""
    level: int = 1
    player: str = ""

    def sheet(self, campaign: Contents, table: Table = QUIET) -> Character:
        """The character that this would make."""
        lists = campaign.one(Lists)
        hero = _listed(heroes_on(lists), self.character_class)
        career = _listed(lists.classes, self.character_class)
        if not hero or not career:
            raise BadInput(f"“{self.character_class}” is not a starter kit class on your lists.")
        character = CreateCharacter(
            self.name,
            hero.placed,
            species=self.species,
            character_class=career.name,
            homeworld=self.homeworld,
            proficiencies=hero.proficiencies,
            level=self.level,
            player=self.player,
        ).sheet(campaign, table)
        weapons = [_listed(lists.weapons, one.name) or one for one in hero.weapons]
        abilities = [_listed(lists.abilities, one.name) or one for one in hero.abilities]
        return equip(grown(character, hero, table=table), weapons, abilities, lists)

    def run(self, action: Action) -> None:
        checked_name(self.name)
        character = save_named(action, self.sheet(action.campaign, action.table))
        action.report(f"Created {character.name}: {character.description}", character.name)


@dataclass(frozen=True)
class AddKitEnemies(Command):
    """Add some of a starter kit enemy, such as "Garrison trooper", to a fight at any level."""

    encounter: Ref[Encounter]
    enemy: str
    level: int = 1
    number: int = 1
    team: Team = "enemy"
    secrecy: Secrecy = "shown"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = add_npcs(fight, kit_enemy(self.enemy, self.level), self.number, team=self.team)
        summary = f"{after.summary}, at level {show(self.level)}"
        save_fight(action, fight, arriving(fight, after.after(summary), self.secrecy))
