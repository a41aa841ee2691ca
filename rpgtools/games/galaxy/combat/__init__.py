"""Fighting on foot: attacks and defenses, Health and stamina, movement, and whole encounters.

`resolve` rolls one attack between characters, and `attack_odds` gives its chances.

A `Fight` keeps a whole encounter: make one with `start_fight`, play it with `make_attack` and
`next_turn`, and close it with `conclude`. Each rule takes the fight first, then the key of whoever
acts, and gives back the new fight, whose `summary` and `headline` say what happened.
"""

from . import display as _display  # noqa: F401  (registers how these look in a notebook)
from .actions import flee, pick_up, put_down, spread_aura, treat
from .attacks import FORMS, Attack, Defense, Form, Guard, Kind, Target
from .care import burden, heal, healing
from .encounter import Combatant, Encounter, Move, Status, Team, Timer, Wait
from .ending import at_risk, conclude, turns_taken
from .engaging import make_attack
from .exchange import Exchange, Hit, Outcome, resolve
from .fight import Fight
from .gaits import Gait, movement, sprint_cost, stays_hidden
from .harm import hurt, knock_out, set_status
from .lineup import add_npcs, join, leave, quick_npc, set_order, start_fight
from .moves import finish_move, roll_move, take_cover
from .odds import AttackOdds, attack_odds, compare_forms, cost_odds, odds_by_distance
from .prepared import PreparedEncounter
from .protection import Pools, absorb
from .released import Aftermath, end_fight, engage
from .rulings import overrule
from .sabers import Parry, block
from .stamina import exert, rest, stamina_cost
from .turns import next_turn

__all__ = [
    "FORMS",
    "Aftermath",
    "Attack",
    "AttackOdds",
    "Combatant",
    "Defense",
    "Encounter",
    "Exchange",
    "Fight",
    "Form",
    "Gait",
    "Guard",
    "Hit",
    "Kind",
    "Move",
    "Outcome",
    "Parry",
    "Pools",
    "PreparedEncounter",
    "Status",
    "Target",
    "Team",
    "Timer",
    "Wait",
    "absorb",
    "add_npcs",
    "at_risk",
    "attack_odds",
    "block",
    "burden",
    "compare_forms",
    "conclude",
    "cost_odds",
    "end_fight",
    "engage",
    "exert",
    "finish_move",
    "flee",
    "heal",
    "healing",
    "hurt",
    "join",
    "knock_out",
    "leave",
    "make_attack",
    "movement",
    "next_turn",
    "odds_by_distance",
    "overrule",
    "pick_up",
    "put_down",
    "quick_npc",
    "resolve",
    "rest",
    "roll_move",
    "set_order",
    "set_status",
    "spread_aura",
    "sprint_cost",
    "stamina_cost",
    "start_fight",
    "stays_hidden",
    "take_cover",
    "treat",
    "turns_taken",
]
