"""Loading and saving ships, their fights and their trips, so that the three stay in step."""

from dataclasses import replace

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput
from ....games.galaxy.character import Character
from ....games.galaxy.maps import Map
from ....games.galaxy.space import Battle, Ship, SpaceFight, Trip, close_fight
from ....games.galaxy.space.deck import on_deck
from ....games.galaxy.space.interruptions import battle_of
from ....games.galaxy.space.open_space import measured
from ....games.galaxy.space.seating import stand_in_ship
from ....games.galaxy.space.secrecy import with_vessel_names_kept


def living_party(campaign: Contents) -> list[Character]:
    """The players' characters, less the dead."""
    return [one for one in campaign.all(Character) if one.in_party and not one.dead]


def first_ship(campaign: Contents) -> Ship:
    """The campaign's first ship, or else a stand-in that is not saved yet."""
    ships = campaign.all(Ship)
    return ships[0] if ships else stand_in_ship(living_party(campaign))


def load_ship(action: Action, ship: Ref[Ship] | None) -> Ship:
    """The ship that a command is about. None means the first, which is made if need be."""
    found = action.load(ship) if ship else first_ship(action.campaign)
    if not found.id:
        return action.save(found)
    return on_deck(found, action.campaign.get(Map, found.deck_plan))


def fight_of(campaign: Contents, ship: Ship) -> SpaceFight:
    """A ship with its crew, its deck plan, its battle and that battle's trip.

    Between fights, the battle is an empty one with no id. Stations and distances are read afresh
    off the maps, since a plan or a house rule may have changed.
    """
    battles = (one for one in campaign.all(Battle) if one.ship == ship.id)
    battle = measured(next(battles, Battle(ship.id)), house=campaign.house)
    sheets = (campaign.get(Character, post.character) for post in ship.posts)
    crew = tuple(sheet for sheet in sheets if sheet)
    trip, plan = campaign.get(Trip, battle.trip), campaign.get(Map, ship.deck_plan)
    return SpaceFight(battle, on_deck(ship, plan), crew, trip=trip, deck_plan=plan)


def fight_in(campaign: Contents, battle: Ref[Battle] | Battle) -> SpaceFight:
    """The fight that a saved battle is part of."""
    saved = campaign.load(battle) if isinstance(battle, Ref) else battle
    ship = campaign.get(Ship, saved.ship)
    if ship is None:
        raise BadInput(f"The ship that was in {saved.name} has been deleted.")
    saved, trip = measured(saved, house=campaign.house), campaign.get(Trip, saved.trip)
    return replace(fight_of(campaign, ship), battle=saved, trip=trip)


def save_fight(action: Action, before: SpaceFight, after: SpaceFight) -> None:
    """Save what a rule has changed, and report it."""
    after = replace(after, battle=with_vessel_names_kept(after.battle))
    for document in after.changes(before):
        action.save(document)
    action.report(after.summary, after.headline)


def save_ship(action: Action, ship: Ship) -> str:
    """Save a changed ship, and say what follows in its fight, if anything does."""
    before = fight_of(action.campaign, ship)
    action.save(before.ship)
    if not before.battle.id:
        return "It cannot fly until it is repaired" if ship.wrecked else ""
    after = before.after("", "")
    for document in after.changes(before):
        action.save(document)
    if after.battle.outcome != before.battle.outcome:
        return "The ship is wrecked, and the fight is over"
    return ""


def save_closed(action: Action, before: SpaceFight, closed: SpaceFight) -> None:
    """Delete the battle of a fight that `close_fight` has closed, and save the rest."""
    for document in closed.changes(before):
        if not isinstance(document, Battle):
            action.save(document)
    action.delete(before.battle)


def close_if_finished(action: Action, battle: Battle | None) -> None:
    """Clear away a fight that is over, as the story moves on. Use `action.latest` afterwards."""
    if not battle or not battle.id or not action.latest(battle):
        return
    fight = fight_in(action.campaign, battle)
    if fight.outcome:
        save_closed(action, fight, close_fight(fight, table=action.table))


def trip_now(campaign: Contents, trip: Trip) -> Trip:
    """A trip in step with its ship, its fight and its pilots' sheets."""
    if not trip.ship and len(ships := campaign.all(Ship)) == 1:  # it began before the ship was made
        trip = replace(trip, ship=ships[0].id)
    battle = battle_of(trip, campaign.all(Battle))
    if battle and battle.trip == trip.id and campaign.get(Ship, battle.ship):
        trip = fight_in(campaign, battle).after("", "").trip or trip
    return trip.with_sheets(campaign.all(Character))


def load_trip(action: Action, trip: Ref[Trip]) -> Trip:
    """The trip that a command is about."""
    return trip_now(action.campaign, action.load(trip))


def moving_on(action: Action, trip: Trip) -> Trip:
    """Close the trip's fight if that is over, and give the trip to go on with."""
    close_if_finished(action, battle_of(trip, action.campaign.all(Battle)))
    return replace(trip, revision=(action.latest(trip) or trip).revision)
