"""Hyperspace travel and space combat."""

from . import display as display
from . import fleet as fleet
from .battle import Battle, Buff, Goal, Outcome
from .crew import (
    Check,
    CrewMember,
    PassengerSkill,
    Station,
    StationRoll,
    gunnery,
    hail,
    repair,
    ship_dodge,
    ship_move,
    station_roll,
    tractor_beam,
)
from .duties import engineer_repairs, give_buff, repair_ship
from .escape import EscapeRoll, escape_odds, escape_roll
from .fight import SpaceFight
from .fire import broadside, gunner_fires, strike, vessel_fires, vessel_power
from .flight import move_ship, move_vessel
from .grid import Square, distance, route
from .heavy_guns import CapitalDodge, capital_damage, capital_dodge, ground_damage
from .hyperspace import Jump, Pilot, jump, quirks
from .reinforcements import Help, Reinforcements, call_reinforcements
from .released import Fight, end_fight
from .rounds import close_fight, next_round, start_fight
from .route_odds import TripOdds, trip_odds
from .seating import suggest_posts
from .ship import Pool, Post, Ship, layers
from .travel import fly, plot_trip
from .trip import Leg, Trip
from .vessels import GroundWeapon, Kind, Vessel, capital_ship, ground_weapon, small_craft
from .ways_out import answer_hail, leave, resist_beam, try_escape
from .world_lists import LeftOut, WorldList, read_worlds
from .worlds import Atlas, Place, closed_world

__all__ = [
    "Atlas",
    "Battle",
    "Buff",
    "CapitalDodge",
    "Check",
    "CrewMember",
    "EscapeRoll",
    "Fight",
    "Goal",
    "GroundWeapon",
    "Help",
    "Jump",
    "Kind",
    "LeftOut",
    "Leg",
    "Outcome",
    "PassengerSkill",
    "Pilot",
    "Place",
    "Pool",
    "Post",
    "Reinforcements",
    "Ship",
    "SpaceFight",
    "Square",
    "Station",
    "StationRoll",
    "Trip",
    "TripOdds",
    "Vessel",
    "WorldList",
    "answer_hail",
    "broadside",
    "call_reinforcements",
    "capital_damage",
    "capital_dodge",
    "capital_ship",
    "close_fight",
    "closed_world",
    "distance",
    "end_fight",
    "engineer_repairs",
    "escape_odds",
    "escape_roll",
    "fly",
    "give_buff",
    "ground_damage",
    "ground_weapon",
    "gunner_fires",
    "gunnery",
    "hail",
    "jump",
    "layers",
    "leave",
    "move_ship",
    "move_vessel",
    "next_round",
    "plot_trip",
    "quirks",
    "read_worlds",
    "repair",
    "repair_ship",
    "resist_beam",
    "route",
    "ship_dodge",
    "ship_move",
    "small_craft",
    "start_fight",
    "station_roll",
    "strike",
    "suggest_posts",
    "tractor_beam",
    "trip_odds",
    "try_escape",
    "vessel_fires",
    "vessel_power",
]
