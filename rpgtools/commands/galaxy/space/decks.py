"""A ship's deck plan. A `ship` of None means the first, made if need be."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput
from ....core.numbers import counted
from ....games.galaxy import combat
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Encounter
from ....games.galaxy.combat.positions import put_on, use_map
from ....games.galaxy.combat.wording import sentences
from ....games.galaxy.maps import Map, Square, cheapest_path
from ....games.galaxy.maps.grid import square_name
from ....games.galaxy.space import Ship, deck
from ....games.galaxy.space.seating import stations_line
from ....reading.text import folded
from ...command import Command
from ...editing import save_named
from ...naming import LONGEST_NAME, Named
from ..encounter.saving import save_sheets
from .saving import fight_of, load_ship, save_ship


def _unused_name(name: str, others: Iterable[Named]) -> str:
    taken = {folded(other.name) for other in others}
    name = name[: LONGEST_NAME - 10]
    numbered = (f"{name} {number}" for number in count(2))
    if folded(name) not in taken:
        return name
    return next(one for one in numbered if folded(one) not in taken)


def _plan_of(campaign: Contents, ship: Ship) -> Map:
    plan = campaign.get(Map, ship.deck_plan)
    if plan is None:
        raise BadInput(f"{ship.name} has no deck plan.")
    return plan


def _give_plan(action: Action, ship: Ship, plan: Map | None) -> None:
    ship = deck.with_deck_plan(ship, plan)
    save_ship(action, ship)
    if plan is None:
        action.report(f"{ship.name} has no deck plan now")
        return
    stations = stations_line(ship.crew(action.campaign.all(Character)))
    action.report(f"{ship.name} has a deck plan. {stations}")


@dataclass(frozen=True)
class AddDeckPlan(Command):
    """Give a ship a plain deck plan, saved among the campaign's maps to be drawn on."""

    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        ship = load_ship(action, self.ship)
        name = _unused_name(f"{ship.name}: deck plan", action.campaign.all(Map))
        _give_plan(action, ship, save_named(action, deck.plain_deck_plan(name)))


@dataclass(frozen=True)
class UseDeckPlan(Command):
    """Give a ship a saved map with stations as its deck plan, or with None take its plan away."""

    plan: Ref[Map] | None
    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        plan = action.load(self.plan) if self.plan else None
        _give_plan(action, load_ship(action, self.ship), plan)


@dataclass(frozen=True)
class MoveAboard(Command):
    """Put someone aboard on a square of the deck plan, which sets their station."""

    character: Ref[Character]
    square: Square
    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        character, ship = action.load(self.character), load_ship(action, self.ship)
        plan = _plan_of(action.campaign, ship)
        fight_of(action.campaign, ship).member(character.id)
        start = next(post.square for post in ship.posts if post.character == character.id)
        save_ship(action, deck.stand_on(ship, plan, character.id, self.square))
        station = plan.station_at(self.square)
        where = square_name(self.square) if station == "passenger" else f"the {station}'s station"
        path = cheapest_path(plan, start or self.square, self.square, house=action.house)
        if path:
            summary = f"{character.name} goes {counted(path.cost, 'square')} to {where}"
        else:
            summary = f"The GM moves {character.name} to {where}, with no way there"
        action.report(summary, station.capitalize())


@dataclass(frozen=True)
class StartBoarding(Command):
    """Line the crew up for a ground fight on the ship's deck plan, each where they stand."""

    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        aboard = fight_of(action.campaign, load_ship(action, self.ship))
        ship, plan = aboard.ship, _plan_of(action.campaign, aboard.ship)
        name = _unused_name(f"Boarders on {ship.name}", action.campaign.all(Encounter))
        fight = use_map(combat.start_fight(name, [one.character for one in aboard.crew]), plan)
        squares = {post.character: post.square for post in ship.posts}
        for one in fight.encounter.combatants:
            if square := squares[one.sheet]:
                fight = put_on(fight, one.key, square)
        fight = replace(fight, encounter=save_named(action, fight.encounter))
        action.concerns(*(one.character for one in aboard.crew))
        summary = f"The crew of {ship.name} stands by for boarders"
        action.report(sentences(summary, save_sheets(action, fight)), "Boarders")
