"""What a GM can do in Star Wars Miniatures."""

from .attacks import RollAttack
from .collection import ImportFigures, SaveFigure
from .main_characters import (
    AgreeOnAbility,
    EditMainCharacter,
    Improve,
    LearnAbility,
    NameMainCharacter,
    RecordSkirmish,
)
from .squads import (
    AddSquad,
    BuyUpgrade,
    CopySquad,
    Dismiss,
    EditSquad,
    Enlist,
    OptimizeSquad,
    Promote,
    RemoveUpgrade,
)

__all__ = [
    "AddSquad",
    "AgreeOnAbility",
    "BuyUpgrade",
    "CopySquad",
    "Dismiss",
    "EditMainCharacter",
    "EditSquad",
    "Enlist",
    "ImportFigures",
    "Improve",
    "LearnAbility",
    "NameMainCharacter",
    "OptimizeSquad",
    "Promote",
    "RecordSkirmish",
    "RemoveUpgrade",
    "RollAttack",
    "SaveFigure",
]
