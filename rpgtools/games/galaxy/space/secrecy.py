"""Which vessels the players can see, and by what names they know them."""

from dataclasses import replace

from ..secrecy import Secrecy, met, spoken
from .battle import Battle
from .fight import SpaceFight
from .vessels import Vessel

_WORDS: dict[Secrecy, str] = {
    "shown": "shown to the players",
    "until attack": "hidden from the players until it attacks",
    "hidden": "hidden from the players",
}


def set_vessel_secrecy(fight: SpaceFight, name: str, secrecy: Secrecy) -> SpaceFight:
    """Hide a vessel from the players, or show it."""
    battle = fight.battle.changed(name, replace(fight.battle.vessel(name), secrecy=secrecy))
    return fight.after(f"{name} is {_WORDS[secrecy]}", "", battle)


def is_seen(battle: Battle, vessel: Vessel) -> bool:
    """Whether the players see a vessel. A tractor beam gives away even one that is hidden."""
    return vessel.secrecy == "shown" or vessel.name == battle.holder


def _seen(battle: Battle) -> list[str]:
    return [vessel.name for vessel in battle.vessels if is_seen(battle, vessel)]


def _known_as(battle: Battle) -> dict[str, str]:
    return {vessel.name: vessel.known_as for vessel in battle.vessels}


def vessel_names(battle: Battle) -> dict[str, str]:
    """By the real name of each vessel that the players see now, the name that they know."""
    return spoken(_known_as(battle), _seen(battle))


def given_away(fight: SpaceFight, name: str) -> SpaceFight:
    """Show the players a vessel that attacks, unless the GM keeps it hidden whatever it does."""
    vessel = fight.battle.vessel(name)
    if vessel.secrecy != "until attack":
        return fight
    return replace(fight, battle=fight.battle.changed(name, replace(vessel, secrecy="shown")))


def with_vessel_names_kept(battle: Battle) -> Battle:
    """With what the players call each vessel that they see, so that it stays the same."""
    called = met(_known_as(battle), _seen(battle))
    vessels = tuple(replace(one, known_as=called.get(one.name, "")) for one in battle.vessels)
    return replace(battle, vessels=vessels)
