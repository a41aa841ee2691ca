"""What the GM has chosen on the page, which several parts of it share."""

from collections.abc import Iterable

from ....games.galaxy.combat import Fight, Team
from ...kit import Page

FIGHT = "fight"
"""The key of the fight on show."""

ACTING = "/acting"
"""The scope of all that is chosen for the present turn, which the next turn forgets."""

ACTOR, DOING = f"{ACTING}/actor", f"{ACTING}/doing"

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
    return fight.encounter.turn or next(iter(standing), "")


def target_key(actor: str) -> str:
    """The key of the field for someone's target."""
    return f"{ACTING}/{actor}/target"


def aim_at(ui: Page, actor: str, target: str) -> None:
    """Show the attack, with this target."""
    ui.state.update({target_key(actor): target, DOING: "Attack"})
