"""What the GM sets by hand in a fight. The rules' consequences follow from each."""

from dataclasses import replace

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ....reading.text import folded
from .battle import MOST_VESSELS, Battle
from .fight import SpaceFight
from .open_space import charted
from .vessels import Vessel


def add_vessels(
    fight: SpaceFight, vessel: Vessel, count: int = 1, *, house: House = DEFAULTS
) -> SpaceFight:
    """Some of a vessel join. A new enemy has not agreed to any hail."""
    fight.check_on()
    if not 1 <= count <= MOST_VESSELS:
        raise BadInput(f"Add from 1 to {MOST_VESSELS} vessels.")
    battle = charted(fight.battle.joined_by(*[vessel] * count), house=house)
    if vessel.hostile:
        battle = replace(battle, cleared=False)
    joined = [vessel.name for vessel in battle.vessels[len(fight.battle.vessels) :]]
    verb = "joins" if len(joined) == 1 else "join"
    return fight.after(f"{', '.join(joined)} {verb} the fight", "", battle)


def _freed(before: SpaceFight, after: SpaceFight) -> SpaceFight:
    """Say so, if a change has taken the ship out of a tractor beam."""
    if before.battle.holder and not after.battle.holder:
        return replace(after, summary=f"{after.summary}. The tractor beam lets go")
    return after


def change_vessel(
    fight: SpaceFight, name: str, vessel: Vessel, *, house: House = DEFAULTS
) -> SpaceFight:
    """Give a vessel new numbers, or a new name that no other has. On a map it stays put."""
    old = fight.battle.vessel(name)
    others = (one for one in fight.battle.vessels if one is not old)
    if any(folded(one.name) == folded(vessel.name) for one in others):
        raise BadInput(f"There is already one called “{vessel.name}”. Choose another name.")
    known_as = old.known_as if vessel.name == old.name else ""
    vessel = replace(vessel, square=old.square, known_as=known_as)
    battle = charted(fight.battle.changed(name, vessel), house=house)
    return _freed(fight, fight.after(f"Changed {vessel.name}", "", battle))


def remove_vessel(fight: SpaceFight, name: str) -> SpaceFight:
    """Take a vessel out of the fight."""
    battle = fight.battle.changed(fight.battle.vessel(name).name, None)
    return _freed(fight, fight.after(f"{name} leaves the fight", "", battle))


def set_distance(
    fight: SpaceFight, name: str, distance: int, *, house: House = DEFAULTS
) -> SpaceFight:
    """Put a vessel so many squares from the party's ship, with no roll."""
    if distance < 0:
        raise BadInput("A distance cannot be below 0.")
    vessel = replace(fight.battle.vessel(name), distance=distance, square=None)
    battle = charted(fight.battle.changed(name, vessel), house=house)
    return fight.after(f"{name} is now {counted(distance, 'square')} away", "", battle)


def overridden(fight: SpaceFight, battle: Battle) -> SpaceFight:
    """The fight once the GM has set one of its battle's numbers. The summary is what follows."""
    news = [
        f"{new.name} is out of the fight"
        for old, new in zip(fight.battle.vessels, battle.vessels, strict=True)
        if new.defeated and not old.defeated
    ]
    if battle.held_by and not battle.holder:
        battle = battle.released()
        news.append("The tractor beam lets go")
    if battle.tried > battle.round:
        battle = replace(battle, tried=0)
    return fight.after(". ".join(news), "", battle)


def release_ship(fight: SpaceFight) -> SpaceFight:
    """The GM rules that the tractor beam lets go."""
    if not fight.battle.holder:
        raise BadInput("No tractor beam holds the ship.")
    summary = f"{fight.battle.holder} lets go of {fight.ship.name}, by the GM's ruling"
    return fight.after(summary, "Free", fight.battle.released())
