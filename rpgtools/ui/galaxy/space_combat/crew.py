"""Each station's own work: flying, mending, buffing, and plain station rolls."""

from collections.abc import Sequence
from functools import partial

from ....campaign import Action
from ....core.distribution import Distribution
from ....core.enumeration import odds_of
from ....core.numbers import about, show, signed
from ....core.table import Modifier
from ....games.galaxy import space
from ....games.galaxy.space import CrewMember, Fight, Ship
from ...kit import Page, refusal, show_odds
from ..shared.people import modifiers_field
from .parts import play


def _reach(odds: Distribution) -> str:
    return f"{show(odds.lowest)} to {show(odds.highest)}, {about(odds.mean)} on average"


def _repair_odds(engineer: CrewMember, modifiers: Sequence[Modifier]) -> Distribution:
    return odds_of(lambda table: space.repair(engineer, modifiers=modifiers, table=table))


def _station_odds(member: CrewMember) -> Distribution:
    return odds_of(lambda table: space.station_roll(member, table=table).total)


def draw_repairs(ui: Page, ship: Ship, crew: Sequence[CrewMember]) -> None:
    """The engineers, each with what they can mend."""

    def mend(engineer: CrewMember, action: Action) -> None:
        mended = action.save(
            space.repair_ship(ship, engineer, modifiers=modifiers, table=action.table)
        )
        action.report(f"{engineer.name} repairs {ship.name}", f"Hull {mended.hull}")

    with ui.card("Repair", "galaxy.repair"):
        engineers = [member for member in crew if member.station == "engineer"]
        droids = any(engineer.character.droid for engineer in engineers)
        modifiers = modifiers_field(ui, "A droid's modifiers") if droids else ()
        for one in engineers:
            with ui.item(
                one.name,
                f"Mends {_reach(ui.cached(_repair_odds, one, modifiers))}",
                key=one.character.id,
            ):
                whole = refusal(partial(space.repair_ship, ship, one))
                ui.action("Repair", partial(mend, one), name=f"{one.name} repairs", refusal=whole)
        if not engineers:
            ui.hint("Only engineers repair, and no one is at that station.")


def _fly(ui: Page, fight: Fight) -> None:
    with ui.card("Fly", "galaxy.ship-move"):
        pilot = fight.pilot
        headings = {"away": "Away from them all", "map": "Just roll: we use a map"}
        headings |= {
            f"to {vessel.name}": f"Toward {vessel.name}" for vessel in fight.battle.vessels
        }
        with ui.row():
            heading = ui.choice("Heading", headings)
            toward, away = heading[3:] if heading.startswith("to ") else "", heading == "away"
            play(
                ui,
                fight,
                "Move",
                lambda t: space.move_ship(fight, toward=toward, away=away, table=t),
                look="primary",
            )
        show_odds(ui, odds_of(lambda table: space.ship_move(pilot, table=table)), "move")


def _buff(ui: Page, fight: Fight, passenger: CrewMember) -> None:
    giver = passenger.character.id
    with ui.row():
        receiver = ui.choice(
            "Who", {one.character.id: one.name for one in fight.crew if one.character.id != giver}
        )
        amount = ui.number("Adds", 5, low=None)
    label = ui.text(
        "With",
        hint=next((one.name for one in passenger.character.abilities), "A rousing word"),
        most=60,
    )
    ui.hint(
        "It counts in all their rolls aboard, until this passenger gives another or you end it."
    )
    with ui.row():
        play(
            ui,
            fight,
            "Buff",
            lambda _: space.give_buff(fight, giver, receiver, amount, label=label),
            look="primary",
        )
        if any(buff.giver == giver for buff in fight.battle.buffs):
            play(ui, fight, "End their buff", lambda _: space.give_buff(fight, giver, receiver, 0))


def draw_crew(ui: Page, fight: Fight) -> None:
    """The pilot's move, the engineers' repairs, and everyone's station."""

    def roll(member: CrewMember, action: Action) -> None:
        made = space.station_roll(member, table=action.table)
        action.report(
            f"{member.name} rolls as {member.station}" + ": doubles" * made.doubles,
            show(made.total),
        )

    with ui.columns():
        with ui.box("div.stack"):
            _fly(ui, fight)
            draw_repairs(ui, fight.ship, fight.crew)
        with ui.card("Stations", "galaxy.stations"):
            for one in fight.crew:
                buffs = "".join(f" · {mod.label} {signed(mod.amount)}" for mod in one.modifiers)
                detail = (
                    f"{one.station.capitalize()} · {_reach(ui.cached(_station_odds, one))}{buffs}"
                )
                with ui.item(one.name, detail, key=one.character.id):
                    if one.station == "passenger":
                        ui.dialog("Buff", partial(_buff, ui, fight, one), name=f"{one.name} buffs")
                    ui.action("Roll", partial(roll, one), name=f"Roll {one.name}'s station")
            ui.button("Change stations", lambda: ui.state.update(tab="Ship"), look="quiet")
