"""What a GM can do in Star Wars D6.

An item is given by its name, if nothing else on the sheet shares it, or by its path, as in
`("Dexterity", "Blaster")`. A die code can be text.
"""

from .arrivals import SheetChoice
from .characters import AddCharacter, AwardCP, EditDetails
from .goals import RemoveGoal, SetGoal
from .importing import ImportSheets
from .items import AddItem, EditItem, RemoveItem, RemoveTrait, SaveTrait
from .species import SaveSpecies
from .stipends import AddGM, PayOut
from .upgrades import CloseSession, Learn, RollQuick, RollUpgrade, RollVital

__all__ = [
    "AddCharacter",
    "AddGM",
    "AddItem",
    "AwardCP",
    "CloseSession",
    "EditDetails",
    "EditItem",
    "ImportSheets",
    "Learn",
    "PayOut",
    "RemoveGoal",
    "RemoveItem",
    "RemoveTrait",
    "RollQuick",
    "RollUpgrade",
    "RollVital",
    "SaveSpecies",
    "SaveTrait",
    "SetGoal",
    "SheetChoice",
]
