"""Everything that anyone can do to a campaign.

A command is a small frozen value that says what is wanted and of whom. `run` carries it out as one
journal entry. The commands here suit any game, and each game's own are in a module of its name.
"""

from ..campaign.refs import Ref, ref
from . import astronomicon as astronomicon
from . import d6 as d6
from . import galaxy as galaxy
from . import ladders as ladders
from . import minis as minis
from .command import Command, Outcome, run
from .dice import RollDice
from .editing import Delete, Rename
from .history import Redo, TakeBack, Undo
from .nights import AddNote, EditNight, EndNight, GiveReason, StartNight
from .overriding import Override
from .seats import ChangeSeat, OfferSeat, RenewSeat, SeatEach, SetTableRules, TakeSeatAway
from .settings import AddSamples, ChooseGame, RenameCampaign, SetHouseRule
from .sharing import HideEntry, RevealEntry

__all__ = [
    "AddNote",
    "AddSamples",
    "ChangeSeat",
    "ChooseGame",
    "Command",
    "Delete",
    "EditNight",
    "EndNight",
    "GiveReason",
    "HideEntry",
    "OfferSeat",
    "Outcome",
    "Override",
    "Redo",
    "Ref",
    "Rename",
    "RenameCampaign",
    "RenewSeat",
    "RevealEntry",
    "RollDice",
    "SeatEach",
    "SetHouseRule",
    "SetTableRules",
    "StartNight",
    "TakeBack",
    "TakeSeatAway",
    "Undo",
    "ref",
    "run",
]
