"""What every part of the encounter workbook needs: loading a fight, and saving a move in it."""

from collections.abc import Callable, Iterable

from ....campaign import Action
from ....core.errors import RpgError
from ....core.numbers import counted
from ....core.table import Table
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Encounter, Fight, next_turn
from ...kit import Page

FIGHT = "fight"
"""The key of the fight on show."""

ACTING = "/acting"
"""The scope of all that is chosen for the present turn, which the next turn forgets."""

Played = tuple[Fight, str, str]
"""The fight afterwards, a summary and a headline."""


def load(ui: Page, encounter: Encounter) -> Fight:
    """A saved encounter with its characters."""
    sheets = (
        ui.campaign.get(Character, combatant.sheet)
        for combatant in encounter.combatants
        if combatant.sheet
    )
    return Fight.resume(encounter, filter(None, sheets))


def names(fight: Fight, keys: Iterable[str]) -> dict[str, str]:
    """Combatants as the options of a field."""
    return {key: fight.name(key) for key in keys}


def _fallen(before: Fight, after: Fight) -> str:
    news = ""
    for key in before.having("standing"):
        if key not in after.order:
            continue
        if timer := after[key].timer("knock-out"):
            news += f". {after.name(key)} is knocked out for {counted(timer.turns, 'turn')}"
        elif after[key].status == "down":
            news += (
                f". {after.name(key)} is {'down' if after.character(key).in_party else 'defeated'}"
            )
    return news


def play(
    ui: Page,
    fight: Fight,
    label: str,
    move: Callable[[Table], Played],
    *,
    look: str = "",
    name: str = "",
    refusal: RpgError | str | None = None,
    pressed: bool | None = None,
    stay: bool = False,
) -> None:
    """A button that makes a move in the fight, as one action. Its summary goes on to say who fell."""

    def do(action: Action) -> None:
        after, summary, headline = move(action.table)
        for document in after.changes(fight):
            action.save(document)
        action.report(summary + _fallen(fight, after), headline)
        if (after.encounter.round, after.encounter.turn) != (
            fight.encounter.round,
            fight.encounter.turn,
        ):
            ui.forget(ACTING)

    ui.action(label, do, look=look, name=name, refusal=refusal, pressed=pressed, stay=stay)


def turn_button(ui: Page, fight: Fight, label: str, look: str = "primary") -> None:
    """A button that passes to the next turn."""

    def advance(table: Table) -> Played:
        after = next_turn(fight, house=ui.house, table=table)
        now = after.encounter
        return after, f"{now.name}, round {now.round}", f"{after.name(now.turn)}'s turn"

    why_not = None if fight.having("standing", "knocked out") else "There is no one to take a turn."
    play(ui, fight, label, advance, look=look, refusal=why_not)
