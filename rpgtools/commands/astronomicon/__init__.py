"""What a GM can do in Astronomicon."""

from .corrections import CorrectMarks, EditDetails, GiveTrait, RemoveTrait
from .creation import (
    ChooseFaction,
    ChooseLevel,
    ChoosePlanet,
    ChooseTrait,
    EquipDraft,
    FinishCharacter,
    StartCharacter,
)
from .earning import (
    ChangeAstronomiconPoints,
    GrantPoints,
    RecordIntelligenceTest,
    RecordTest,
    TradePoint,
)
from .lists import (
    DeleteEntry,
    ImportLists,
    SaveAttribute,
    SaveFaction,
    SavePlanet,
    SaveSkill,
    SaveTrait,
)
from .sessions import BeginPlay, ComeBack, JoinTacticalPhase, OpenSession, SitOut
from .spending import BuyLevel, BuyTrait

__all__ = [
    "BeginPlay",
    "BuyLevel",
    "BuyTrait",
    "ChangeAstronomiconPoints",
    "ChooseFaction",
    "ChooseLevel",
    "ChoosePlanet",
    "ChooseTrait",
    "ComeBack",
    "CorrectMarks",
    "DeleteEntry",
    "EditDetails",
    "EquipDraft",
    "FinishCharacter",
    "GiveTrait",
    "GrantPoints",
    "ImportLists",
    "JoinTacticalPhase",
    "OpenSession",
    "RecordIntelligenceTest",
    "RecordTest",
    "RemoveTrait",
    "SaveAttribute",
    "SaveFaction",
    "SavePlanet",
    "SaveSkill",
    "SaveTrait",
    "SitOut",
    "StartCharacter",
    "TradePoint",
]
