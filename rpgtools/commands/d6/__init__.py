"""What a GM can do in Star Wars D6.

An item is given by its name, if nothing else on the sheet shares it, or by its path, as in
`("Dexterity", "Blaster")`. A die code can be text.
"""

from .arrivals import SheetChoice
from .characters import AddCharacter, AwardCP, EditDetails
from .goals import RemoveGoal, SetGoal
from .importing import ImportSheets
from .items import AddItem, EditItem, RemoveItem, RemoveTrait, SaveTrait
from .record import record_of
from .rolls import RollItem
from .species import SaveSpecies
from .stipends import AddGM, PayOut
from .upgrades import CloseSession, Learn, RollQuick, RollUpgrade, RollVital
from .wishes import (
    AddWish,
    KeepCP,
    MoveWish,
    PasteWishes,
    RemoveWish,
    RunWishes,
    SetWishes,
    wishes_of,
)

__all__ = [
    "AddCharacter",
    "AddGM",
    "AddItem",
    "AddWish",
    "AwardCP",
    "CloseSession",
    "EditDetails",
    "EditItem",
    "ImportSheets",
    "KeepCP",
    "Learn",
    "MoveWish",
    "PasteWishes",
    "PayOut",
    "RemoveGoal",
    "RemoveItem",
    "RemoveTrait",
    "RemoveWish",
    "RollItem",
    "RollQuick",
    "RollUpgrade",
    "RollVital",
    "RunWishes",
    "SaveSpecies",
    "SaveTrait",
    "SetGoal",
    "SetWishes",
    "SheetChoice",
    "record_of",
    "wishes_of",
]
