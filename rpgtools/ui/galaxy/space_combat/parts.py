"""What the space combat tabs share: the chosen ship, bars for systems, and a button for a turn."""

from collections.abc import Mapping

from ....commands import Command, Ref, ref
from ....commands.galaxy import SetVesselSecrecy
from ....commands.galaxy.space.saving import fight_of, first_ship
from ....core.errors import RpgError
from ....games.galaxy.maps import Area, Square
from ....games.galaxy.space import Pool, Ship, SpaceFight, Vessel
from ...kit import Page, meter, pick
from ..shared.people import party, welcome_party
from ..shared.pieces import bars

SHIP = "ship"
"""The key of the chosen ship."""

_TONES = {"Shields": "info", "Armor": "warn"}


def pick_fight(ui: Page) -> SpaceFight | None:
    """The chosen ship with its crew and its battle. With no ship or party, a welcome and None."""
    ships = ui.campaign.all(Ship)
    if not ships and not party(ui):
        welcome_party(ui, "A party gets a ship here, with everyone at the station that suits them.")
        return None
    ship = first_ship(ui.campaign)
    if len(ships) > 1:
        with ui.row():
            ship = pick(ui, "Ship", ships, key=SHIP)
    return fight_of(ui.campaign, ship)


def ship_ref(ship: Ship) -> Ref[Ship] | None:
    """How a command names a ship: None for the stand-in, which it then saves."""
    return ref(ship) if ship.id else None


def piloted(fight: SpaceFight) -> bool:
    """Whether anyone is at the controls."""
    return any(member.station == "pilot" for member in fight.crew)


def turn_button(
    ui: Page,
    label: str,
    command: Command,
    *,
    done: bool,
    look: str = "",
    name: str = "",
    refusal: RpgError | None = None,
    one_off: str = "",
) -> None:
    """A button for something done once a round. Once `done`, it quietly offers to do it again.

    `one_off` is the key of a field that counts for this roll only.
    """
    if done:
        label, name, look = f"{label} again", f"{name or label} again", "quiet"
    ui.do(
        label,
        command,
        look=look,
        name=name,
        refusal=refusal,
        then=lambda _: ui.state.pop(one_off, None),
    )


def show_systems(ui: Page, systems: Mapping[str, Pool]) -> None:
    """A bar for each layer or subsystem that there is."""
    meters = []
    for name, pool in systems.items():
        if pool.most or pool.now:
            label = name if pool.now > 0 else f"{name} (out)"
            tone = "bad" if pool.now * 4 <= pool.most else _TONES.get(name, "good")
            meters.append(meter(label, pool.now, pool.most, tone))
    ui.add(bars(meters))


def square_fields(ui: Page, start: Square, bounds: Area, whose: str = "") -> Square:
    """Fields for a square, whose column and row count from 1 as on a map's edges."""
    column = ui.number(
        f"{whose}column".capitalize(), start[0] + 1, low=bounds.x + 1, high=bounds.right + 1
    )
    row = ui.number(
        f"{whose}row".capitalize(), start[1] + 1, low=bounds.y + 1, high=bounds.bottom + 1
    )
    return column - 1, row - 1


def secrecy_button(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    """A button that hides a vessel from the players until it attacks, or reveals it."""
    battle, name = ref(fight.battle), vessel.name
    if vessel.secrecy == "shown":
        ui.do("Hide", SetVesselSecrecy(battle, name), name=f"Hide {name}", look="quiet")
    else:
        ui.do("Reveal", SetVesselSecrecy(battle, name, "shown"), name=f"Reveal {name}")
