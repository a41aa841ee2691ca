"""The GMs' accounts."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.numbers import signed
from ...games.d6 import GameMaster, Sheet, pay_out
from ..command import Command
from ..editing import save_named
from ..overriding import NumberField, numbers_of
from .limits import MOST_CP


@dataclass(frozen=True)
class AddGM(Command):
    """Open a stipend account for a GM."""

    name: str

    def run(self, action: Action) -> None:
        action.report(f"Added the GM {save_named(action, GameMaster(self.name)).name}")


@dataclass(frozen=True)
class PayOut(Command):
    """Move CP from a GM's account to a character."""

    gm: Ref[GameMaster]
    sheet: Ref[Sheet]
    cp: int

    def run(self, action: Action) -> None:
        gm, sheet = pay_out(action.load(self.gm), action.load(self.sheet), self.cp)
        action.save(gm)
        action.save(sheet)
        summary = f"Paid {self.cp} CP of {gm.name}'s stipend to {sheet.name}"
        action.report(summary, f"{signed(self.cp)} CP")


@numbers_of.register
def _account_numbers(gm: GameMaster, campaign: Contents) -> dict[str, NumberField]:
    return {
        "CP to pay out": NumberField(("cp",), high=MOST_CP),
        "CP earned": NumberField(("earned",), high=MOST_CP),
        "Sessions": NumberField(("sessions",), high=MOST_CP),
    }
