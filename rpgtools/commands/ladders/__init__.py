"""What a GM can do with ladders."""

from .pools import (
    AddPool,
    AddProperty,
    KeepAsUsual,
    Place,
    RemoveProperty,
    RollPool,
    SetDice,
    StartAfresh,
    StepDie,
    StepProperty,
    StepResult,
)
from .setup import NoteProperty, SaveCharacter, SaveLadder

__all__ = [
    "AddPool",
    "AddProperty",
    "KeepAsUsual",
    "NoteProperty",
    "Place",
    "RemoveProperty",
    "RollPool",
    "SaveCharacter",
    "SaveLadder",
    "SetDice",
    "StartAfresh",
    "StepDie",
    "StepProperty",
    "StepResult",
]
