"""Fighting on foot: attacks and defenses, Health and stamina, movement, and whole encounters.

`resolve` rolls one attack between characters, and `attack_odds` gives its chances. A `Fight` keeps a whole
encounter: make one with `start_fight`, play it with `engage` and `next_turn`, and close it with `end_fight`.
"""

from .actions import finish_move, flee, pick_up, put_down, roll_move, spread_aura, take_cover, treat
from .attacks import FORMS, Attack, Defense, Form, Guard, Kind, Target
from .care import burden, heal, healing
from .encounter import Combatant, Encounter, Fight, Move, Status, Team, Timer, Wait
from .ending import Aftermath, at_risk, end_fight, turns_taken
from .engaging import engage
from .exchange import Exchange, Hit, Outcome, resolve
from .lineup import add_npcs, join, leave, quick_npc, set_order, start_fight
from .moving import Gait, movement, sprint_cost, stays_hidden
from .odds import AttackOdds, attack_odds, compare_forms, cost_odds, odds_by_distance
from .protection import Pools, absorb
from .rulings import overrule
from .sabers import Parry, block
from .stamina import exert, rest, stamina_cost
from .turns import hurt, knock_out, next_turn, set_status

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
