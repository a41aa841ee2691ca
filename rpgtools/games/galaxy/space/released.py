"""Names from release 1.0, which work as they did."""

from .fight import SpaceFight
from .rounds import close_fight
from .ship import Ship

Fight = SpaceFight


def end_fight(fight: SpaceFight) -> Ship:
    """The ship once its fight is over. `close_fight` gives the whole fight, with its trip."""
    return close_fight(fight).ship
