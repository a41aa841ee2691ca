"""What a GM can do in the galaxy game."""

from .damage import RollAttack, RollBlock
from .encounter.lineup import (
    AddNpcs,
    ChangeNpc,
    EndEncounter,
    JoinEncounter,
    LeaveEncounter,
    SetTurnOrder,
    SetTurnPlace,
    StartEncounter,
)
from .encounter.recovery import Exert, Heal, Rest
from .encounter.rulings import (
    DealDamage,
    GiveTurn,
    OverrideCombatant,
    SetCombatantState,
    SetEncounterTerms,
    SetRefuge,
)
from .encounter.turns import (
    ExertInFight,
    FinishMove,
    Flee,
    HealInFight,
    MakeAttack,
    NextTurn,
    PickUp,
    PutDown,
    RollMove,
    SpreadAuraInFight,
    TakeCover,
)

__all__ = [
    "AddNpcs",
    "ChangeNpc",
    "DealDamage",
    "EndEncounter",
    "Exert",
    "ExertInFight",
    "FinishMove",
    "Flee",
    "GiveTurn",
    "Heal",
    "HealInFight",
    "JoinEncounter",
    "LeaveEncounter",
    "MakeAttack",
    "NextTurn",
    "OverrideCombatant",
    "PickUp",
    "PutDown",
    "Rest",
    "RollAttack",
    "RollBlock",
    "RollMove",
    "SetCombatantState",
    "SetEncounterTerms",
    "SetRefuge",
    "SetTurnOrder",
    "SetTurnPlace",
    "SpreadAuraInFight",
    "StartEncounter",
    "TakeCover",
]
