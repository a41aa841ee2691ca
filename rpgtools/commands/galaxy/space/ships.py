"""The party's ships, and who sits where. A `ship` of None means the first, made if need be."""

from dataclasses import dataclass, replace

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput, Refused
from ....core.table import Modifier
from ....games.galaxy import space
from ....games.galaxy.character import Character
from ....games.galaxy.maps import Map
from ....games.galaxy.space import PassengerSkill, Post, Ship, Station
from ....games.galaxy.space.deck import on_deck, squares_for
from ....games.galaxy.space.seating import seat, stations_line, unseat
from ....games.galaxy.space.ship import EMPTY
from ...command import Command
from ...editing import delete_document, save_named
from ...naming import checked_name
from ...overriding import NumberField, numbers_of, save_overridden
from .saving import fight_of, living_party, load_ship, save_fight, save_ship


def _fitted(ship: Ship, hull: int, armor: int, shields: int, shield_refresh: int) -> Ship:
    if hull < 1 or min(armor, shields, shield_refresh) < 0:
        raise BadInput("A ship needs a hull of at least 1, and no number below 0.")
    systems = {
        layer: ship.systems.get(layer, EMPTY).resized(pool.most)
        for layer, pool in space.layers(hull, armor=armor, shields=shields).items()
    }
    return replace(ship, systems=systems, shield_refresh=shield_refresh)


@dataclass(frozen=True)
class AddShip(Command):
    """Give the party a ship. The first one seats everyone by their skills.

    Its shields refill every `shield_refresh` rounds; with 0, only after a fight.
    """

    name: str
    hull: int = 500
    armor: int = 100
    shields: int = 100
    shield_refresh: int = 0

    def run(self, action: Action) -> None:
        ship = _fitted(Ship(self.name), self.hull, self.armor, self.shields, self.shield_refresh)
        if not action.campaign.all(Ship):
            ship = replace(ship, posts=space.suggest_posts(living_party(action.campaign)))
        action.report(f"Added the ship {save_named(action, ship).name}")


@dataclass(frozen=True)
class RefitShip(Command):
    """Change a ship's name and maximums. A lower maximum takes only what no longer fits."""

    ship: Ref[Ship]
    name: str
    hull: int
    armor: int
    shields: int
    shield_refresh: int = 0

    def run(self, action: Action) -> None:
        ship = action.load(self.ship)
        others = [other for other in action.campaign.all(Ship) if other.id != ship.id]
        ship = replace(ship, name=checked_name(self.name, others))
        ship = _fitted(ship, self.hull, self.armor, self.shields, self.shield_refresh)
        save_ship(action, ship)
        action.report(f"Changed the ship {ship.name}", f"Hull {ship.hull}")


def _without_deleted(action: Action, ship: Ship) -> Ship:
    """The ship without the posts of characters who have been deleted."""
    kept = (post for post in ship.posts if action.campaign.get(Character, post.character))
    return replace(ship, posts=tuple(kept))


@dataclass(frozen=True)
class TakeStation(Command):
    """Put a character at a station, bringing them aboard if need be.

    Attributes:
        skill: What a passenger adds. By default, their best but for Health.
        copilot: Leave the controls to the pilot who has them.
    """

    character: Ref[Character]
    station: Station = "passenger"
    skill: PassengerSkill | None = None
    copilot: bool = False
    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        if character.dead:
            raise Refused(f"{character.name} is dead.", "galaxy.stations")
        ship = _without_deleted(action, load_ship(action, self.ship))
        skill = self.skill if self.station == "passenger" else None
        plan = action.campaign.get(Map, ship.deck_plan)
        if plan and not squares_for(plan, self.station):
            raise Refused(f"{plan.name} has no square for a {self.station}.", "galaxy.deck-plan")
        held = {(post.character, post.station): post.square for post in ship.posts}
        post = Post(character.id, self.station, skill, held.get((character.id, self.station)))
        save_ship(action, seat(ship, post, copilot=self.copilot))
        action.report(f"{character.name} takes the {self.station}'s place on {ship.name}")


@dataclass(frozen=True)
class LeaveShip(Command):
    """Take a character off a ship."""

    character: Ref[Character]
    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        character, ship = action.load(self.character), load_ship(action, self.ship)
        if all(post.character != character.id for post in ship.posts):
            raise BadInput(f"{character.name} is not aboard.")
        save_ship(action, unseat(ship, character.id))
        action.report(f"{character.name} leaves {ship.name}")


@dataclass(frozen=True)
class SeatBySkill(Command):
    """Put those aboard at the stations that suit them, or with `whole_party` the party instead."""

    ship: Ref[Ship] | None = None
    whole_party: bool = False

    def run(self, action: Action) -> None:
        ship = load_ship(action, self.ship)
        characters = [member.character for member in fight_of(action.campaign, ship).crew]
        if self.whole_party or not characters:
            characters = living_party(action.campaign)
        ship = replace(ship, posts=space.suggest_posts(characters))
        ship = on_deck(ship, action.campaign.get(Map, ship.deck_plan))
        save_ship(action, ship)
        action.concerns(*characters)
        action.report(f"Stations on {ship.name}: {stations_line(ship.crew(characters))}")


@dataclass(frozen=True)
class RepairShip(Command):
    """An engineer, by name or id, mends the hull, in a fight or out of one."""

    ship: Ref[Ship]
    engineer: str
    modifiers: tuple[Modifier, ...] = ()

    def describe(self, campaign: Contents) -> str:
        fight = fight_of(campaign, campaign.load(self.ship))
        return f"{fight.member(self.engineer).name} repairs {fight.ship.name}"

    def run(self, action: Action) -> None:
        fight = fight_of(action.campaign, action.load(self.ship))
        action.concerns(fight.member(self.engineer).character)
        after = space.engineer_repairs(
            fight, self.engineer, modifiers=self.modifiers, table=action.table
        )
        if fight.battle.id:
            save_fight(action, fight, after)
        else:
            action.save(after.ship)
            action.report(after.summary, after.headline)


@numbers_of.register
def _numbers(ship: Ship, campaign: Contents) -> dict[str, NumberField]:
    return {
        layer: NumberField(("systems", layer, "now"), high=pool.most)
        for layer, pool in ship.systems.items()
        if pool.most
    }


@save_overridden.register
def _save_overridden(ship: Ship, action: Action) -> str:
    return save_ship(action, ship)


@delete_document.register
def _delete(ship: Ship, action: Action) -> None:
    battle = fight_of(action.campaign, ship).battle
    action.delete(ship)
    if battle.id:
        action.delete(battle)
