"""What a GM's own changes have put outside the rules, and what follows from it."""

from ...core.house import DEFAULTS, House
from .house import MAXIMUM
from .opposed import maximum
from .sheet import Item, Sheet
from .vitals import health_cap


def _below_their_parent(parent: Item) -> list[str]:
    said = []
    for item in parent.children:
        if item.kind in ("skill", "specialization") and item.code < parent.code:
            said.append(
                f"{item.name} {item.code} is below {parent.name} {parent.code}, where it would "
                f"start. It is priced and rolled from {item.code}."
            )
    return said


def rulings(sheet: Sheet, *, house: House = DEFAULTS) -> list[str]:
    """A sentence for each number on the sheet that no upgrade could have led to."""
    said = []
    cap = health_cap(sheet)
    if sheet.health is not None and sheet.health > cap:
        said.append(
            f"Health {sheet.health:,} is over its cap of {cap:,}, so no more can be bought."
        )
    for attribute in sheet.items:
        most = maximum(sheet, attribute)
        if house[MAXIMUM] == "hard" and attribute.code > most:
            said.append(
                f"{attribute.name} {attribute.code} is over its maximum of {most}, "
                "so it cannot be raised."
            )
    for _, item in sheet.walk():
        said += _below_their_parent(item)
    return said
