"""Starting and ending a fight, and who is in it."""

from dataclasses import dataclass, field, replace

from ....campaign import Action
from ....campaign.refs import Ref
from ....core.errors import BadInput
from ....games.galaxy import combat
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Encounter, Team
from ....games.galaxy.combat.lineup import RecentNpcs, restat, set_place
from ....games.galaxy.combat.positions import use_map
from ....games.galaxy.combat.secrecy import arriving
from ....games.galaxy.combat.turns import wind_down
from ....games.galaxy.combat.wording import sentences
from ....games.galaxy.maps import Map
from ....games.galaxy.secrecy import Secrecy
from ...command import Command
from ...editing import delete_document, save_named
from ...naming import checked_name
from .saving import fight_of, load_fight, save_fight, save_sheets


@dataclass(frozen=True)
class StartEncounter(Command):
    """Line up some saved characters, in this order, for a fight, perhaps on a map."""

    name: str
    characters: tuple[Ref[Character], ...] = ()
    map: Ref[Map] | None = None

    def run(self, action: Action) -> None:
        characters = [action.load(character) for character in self.characters]
        fight = combat.start_fight(checked_name(self.name), characters)
        if self.map:
            on_map = use_map(fight, action.load(self.map))
            fight = on_map.after(f"{fight.summary}, on {self.map.name}")
        fight = replace(fight, encounter=save_named(action, fight.encounter))
        action.report(sentences(fight.summary, save_sheets(action, fight)))


@dataclass(frozen=True)
class AddNpcs(Command):
    """Add copies of a `combat.quick_npc` to a fight. The campaign remembers it for next time."""

    encounter: Ref[Encounter]
    npc: Character
    number: int = 1
    team: Team = "enemy"
    secrecy: Secrecy = "shown"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        npc = replace(self.npc, name=checked_name(self.npc.name))
        after = combat.add_npcs(fight, npc, self.number, team=self.team)
        save_fight(action, fight, arriving(fight, after, self.secrecy))
        action.save(action.campaign.one(RecentNpcs).remembering(npc))


@dataclass(frozen=True)
class JoinEncounter(Command):
    """Add saved characters to a fight, last in its order. `secrecy` is for the NPCs among them."""

    encounter: Ref[Encounter]
    characters: tuple[Ref[Character], ...]
    secrecy: Secrecy = "shown"

    def run(self, action: Action) -> None:
        if not self.characters:
            raise BadInput("Tick who joins.")
        fight = after = load_fight(action, self.encounter)
        news = []
        for character in self.characters:
            after = combat.join(after, action.load(character))
            news.append(after.summary)
        save_fight(action, fight, arriving(fight, after.after(sentences(*news)), self.secrecy))


@dataclass(frozen=True)
class LeaveEncounter(Command):
    """Take a combatant out of a fight. They earn no XP and give none."""

    encounter: Ref[Encounter]
    who: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.leave(fight, self.who, house=action.house, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class ChangeNpc(Command):
    """Give a quick NPC in a fight a new name and numbers."""

    encounter: Ref[Encounter]
    who: str
    npc: Character

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        npc = replace(self.npc, name=checked_name(self.npc.name))
        save_fight(action, fight, restat(fight, self.who, npc))


@dataclass(frozen=True)
class SetTurnOrder(Command):
    """Put a fight's combatants in a new order. Whoever has the turn keeps it."""

    encounter: Ref[Encounter]
    order: tuple[str, ...]

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, combat.set_order(fight, self.order))


@dataclass(frozen=True)
class SetTurnPlace(Command):
    """Move one combatant in the turn order. The first place is 1."""

    encounter: Ref[Encounter]
    who: str
    place: int

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, set_place(fight, self.who, self.place), self.who)


@dataclass(frozen=True)
class EndEncounter(Command):
    """End a fight: armor refills, the fallen live or die, and the players earn XP.

    Attributes:
        survivors: Which of the fallen live, if not those whom the rules spare.
        turns: The turns that earn each player XP, where the GM overrides the count.
    """

    encounter: Ref[Encounter]
    survivors: tuple[str, ...] | None = None
    turns: dict[str, int] = field(default_factory=dict)

    def run(self, action: Action) -> None:
        fight = combat.conclude(
            load_fight(action, self.encounter),
            survivors=self.survivors,
            turns=self.turns,
            house=action.house,
            table=action.table,
        )
        action.delete(fight.encounter)
        action.report(sentences(fight.summary, save_sheets(action, fight)), fight.headline)


@delete_document.register(Encounter)
def _delete_encounter(encounter: Encounter, action: Action) -> None:
    """Armor refills, but no one dies or earns XP. A fight that never began changes no sheet."""
    action.delete(encounter)
    if encounter.round:
        fight = fight_of(action.campaign, encounter)
        for key in fight.order:
            fight = wind_down(fight, key, action.table)
        save_sheets(action, fight)
