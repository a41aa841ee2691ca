"""What the GM has chosen on the page, which several parts of it share."""

from collections.abc import Iterable

from ....commands import Outcome
from ....commands.command import name_of
from ....commands.galaxy import MakeAttack
from ....games.galaxy.combat import Fight, Team
from ....games.galaxy.maps import Square
from ...kit import Page
from ..shared.attack_form import forget_one_offs

FIGHT = "fight"
"""The key of the fight on show."""

ACTING = "/acting"
"""The scope of all that is chosen for the present turn, which the next turn forgets."""

ACTOR = f"{ACTING}/actor"
"""The key of who acts, if that is not whoever has the turn."""

AIM = f"{ACTING}/aim"
"""The key of the square that an explosive is aimed at."""

PICKED = f"{ACTING}/picked"
"""The key of what was last tapped on the map, so that a second tap on it can roll."""

TOO_FAR = f"{ACTING}/too far"
"""The key of a square that a move was refused to, so that the GM can overrule that."""

TEAMS: dict[Team, str] = {"enemy": "Enemy", "party": "The party's"}


def follow_turn(ui: Page, fight: Fight) -> None:
    """Forget what was chosen for another turn, however and wherever the turn has changed."""
    encounter = fight.encounter
    turn = f"{encounter.id}/{encounter.round}/{encounter.turn}"
    if ui.state.setdefault("turn", turn) != turn:
        ui.forget(ACTING)
        ui.state["turn"] = turn


def names(fight: Fight, keys: Iterable[str]) -> dict[str, str]:
    """Combatants as the options of a field."""
    return {key: fight.name(key) for key in keys}


def actor_of(ui: Page, fight: Fight) -> str:
    """Who acts: whoever has the turn, unless the GM has picked someone else who is standing."""
    chosen = ui.state.get(ACTOR, "")
    standing = fight.having("standing")
    if chosen in standing:
        return chosen
    if fight.encounter.turn in standing:
        return fight.encounter.turn
    return next(iter(standing), "")


def target_key(actor: str) -> str:
    """The key of the field for someone's target."""
    return f"{ACTING}/{actor}/target"


def aim_at(ui: Page, actor: str, target: str) -> None:
    """Choose someone's target."""
    ui.forget(AIM)
    ui.forget(TOO_FAR)
    ui.state.update({target_key(actor): target, PICKED: target})


def square_fields(
    ui: Page, fight: Fight, column: str, row: str, usual: Square, *, key: str
) -> Square:
    """Two labelled fields for a square of the map, which the GM counts from 1."""
    assert fight.map
    x = ui.number(column, usual[0] + 1, low=1, high=fight.map.width, key=f"{key}/column")
    y = ui.number(row, usual[1] + 1, low=1, high=fight.map.height, key=f"{key}/row")
    return x - 1, y - 1


def keep_square(ui: Page, key: str, square: Square) -> None:
    """Put a square in the state, where `square_fields` and `kept_square` find it."""
    ui.state.update({f"{key}/column": str(square[0] + 1), f"{key}/row": str(square[1] + 1)})


def kept_square(ui: Page, key: str) -> Square | None:
    """The square in the state under a key, if there is one."""
    column, row = ui.state.get(f"{key}/column", ""), ui.state.get(f"{key}/row", "")
    if column.isdecimal() and row.isdecimal():
        return int(column) - 1, int(row) - 1
    return None


def after_acting(ui: Page, outcome: Outcome) -> None:
    """Forget what was only waiting for the move or the roll that has now been made."""
    ui.forget(TOO_FAR)
    ui.state.pop(PICKED, None)
    if outcome.entry.command == name_of(MakeAttack):
        ui.forget(AIM)
        forget_one_offs(ui)
