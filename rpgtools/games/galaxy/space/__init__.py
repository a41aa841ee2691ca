"""Hyperspace travel and space combat."""

from .battle import Battle, Buff, Fight, end_fight, give_buff, next_round
from .crew import Check, CrewMember, StationRoll, gunnery, hail, repair, ship_dodge, ship_move, speaker, station_roll, tractor_beam
from .escape import EscapeRoll, escape_odds, escape_roll, escape_target
from .fire import broadside, gunner_fires, strike, vessel_fires, vessel_power
from .flight import answer_hail, leave, move_ship, move_vessel, repair_ship, resist_beam, try_escape
from .grid import Square, distance, route
from .hyperspace import Jump, Pilot, TripOdds, jump, quirks, trip_odds
from .reinforcements import Reinforcements, call_reinforcements
from .ship import Pool, Post, Ship, layers, suggest_posts
from .trip import Leg, Trip, fly, plot_trip
from .vessels import CapitalDodge, Vessel, capital_damage, capital_dodge, capital_ship, ground_damage, ground_weapon, small_craft
from .world_lists import LeftOut, WorldList, read_worlds
from .worlds import Atlas, Place, closed_world

__all__ = ['Atlas', 'Battle', 'Buff', 'CapitalDodge', 'Check', 'CrewMember', 'EscapeRoll', 'Fight', 'Jump', 'LeftOut', 'Leg', 'Pilot', 'Place', 'Pool', 'Post', 'Reinforcements', 'Ship', 'Square', 'StationRoll', 'Trip', 'TripOdds', 'Vessel', 'WorldList', 'answer_hail', 'broadside', 'call_reinforcements', 'capital_damage', 'capital_dodge', 'capital_ship', 'closed_world', 'distance', 'end_fight', 'escape_odds', 'escape_roll', 'escape_target', 'fly', 'give_buff', 'ground_damage', 'ground_weapon', 'gunner_fires', 'gunnery', 'hail', 'jump', 'layers', 'leave', 'move_ship', 'move_vessel', 'next_round', 'plot_trip', 'quirks', 'read_worlds', 'repair', 'repair_ship', 'resist_beam', 'route', 'ship_dodge', 'ship_move', 'small_craft', 'speaker', 'station_roll', 'strike', 'suggest_posts', 'tractor_beam', 'trip_odds', 'try_escape', 'vessel_fires', 'vessel_power']
