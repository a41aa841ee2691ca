"""Each station's own work: flying, mending, buffing, and plain station rolls."""

from functools import partial

from ....commands import galaxy, ref
from ....core.distribution import Distribution
from ....core.numbers import about, show, signed
from ....games.galaxy import space
from ....games.galaxy.space import CrewMember, SpaceFight
from ....games.galaxy.space.flight import check_free
from ....games.galaxy.space.odds import move_odds, repair_odds, station_odds
from ...kit import Page, pick, refusal, show_odds
from ..shared.people import modifiers_field
from ..shared.pieces import badges
from .moving import square_form
from .parts import turn_button


def _spread(odds: Distribution) -> str:
    return f"{show(odds.lowest)} to {show(odds.highest)}, {about(odds.mean)} on average"


def draw_repairs(ui: Page, fight: SpaceFight) -> None:
    """The engineers, each with what they can mend."""
    with ui.card("Repair", "galaxy.repair"):
        engineers = [member for member in fight.crew if member.station == "engineer"]
        droids = any(engineer.character.droid for engineer in engineers)
        key = ui.key("one-off")
        modifiers = modifiers_field(ui, "A droid's modifiers", key=key) if droids else ()
        for one in engineers:
            done = not fight.outcome and fight.battle.has_done(one.character.id, "repair")
            title = [one.name, badges((done, "Repaired", ""))]
            mends = f"Mends {_spread(ui.cached(repair_odds, one, modifiers))}"
            with ui.item(title, mends, key=one.character.id):
                turn_button(
                    ui,
                    "Repair",
                    galaxy.RepairShip(ref(fight.ship), one.character.id, modifiers),
                    done=done,
                    name=f"{one.name} repairs",
                    refusal=refusal(partial(space.repair_ship, fight.ship, one)),
                    one_off=key,
                )
        if not engineers:
            ui.hint("Only engineers repair, and no one is at that station.")


def _fly(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    with ui.card("Fly", "galaxy.ship-move"):
        pilot = fight.pilot
        moves = {
            "Away from them all": galaxy.MoveShip(ref(battle), away=True),
            "Just roll": galaxy.MoveShip(ref(battle)),
        }
        for vessel in battle.vessels:
            moves[f"Toward {vessel.name}"] = galaxy.MoveShip(ref(battle), vessel.name)
        with ui.row():
            move = moves[ui.choice("Heading", list(moves))]
            done, held = battle.has_done(pilot.character.id, "move"), partial(check_free, fight)
            turn_button(ui, "Move", move, done=done, look="primary", refusal=refusal(held))
            if battle.open_space:
                ui.dialog("To a square", partial(square_form, ui, fight, ""), title=fight.ship.name)
        show_odds(ui, ui.cached(move_odds, pilot), "move")


def _buff(ui: Page, fight: SpaceFight, passenger: CrewMember) -> None:
    giver, battle = passenger.character, ref(fight.battle)
    others = [one.character for one in fight.crew if one.character.id != giver.id]
    with ui.row():
        receiver = pick(ui, "Who", others)
        amount = ui.number("Adds", 5, low=None)
    example = giver.abilities[0].name if giver.abilities else "A rousing word"
    label = ui.text("With", hint=example, most=60)
    ui.hint("It counts in all their rolls aboard, until this passenger gives another or it ends.")
    with ui.row():
        ui.do("Buff", galaxy.GiveBuff(battle, giver.id, receiver.id, amount, label), look="primary")
        if any(buff.giver == giver.id for buff in fight.battle.buffs):
            ui.do("End their buff", galaxy.GiveBuff(battle, giver.id, receiver.id, 0))


def _stations(ui: Page, fight: SpaceFight) -> None:
    with ui.card("Stations", "galaxy.stations"):
        for one in fight.crew:
            buffs = [f"{buff.label} {signed(buff.amount)}" for buff in one.modifiers]
            detail = [one.station.capitalize(), _spread(ui.cached(station_odds, one)), *buffs]
            with ui.item(one.name, " · ".join(detail), key=one.character.id):
                if one.station == "passenger":
                    ui.dialog("Buff", partial(_buff, ui, fight, one), name=f"{one.name} buffs")
                roll = galaxy.RollStation(ref(fight.battle), one.character.id)
                ui.do("Roll", roll, name=f"Roll {one.name}'s station")
        ui.button("Change stations", partial(ui.state.update, tab="Ship"), look="quiet")


def draw_crew(ui: Page, fight: SpaceFight) -> None:
    """The pilot's move, the engineers' repairs, and everyone's station."""
    with ui.columns():
        with ui.box("div.stack"):
            _fly(ui, fight)
            draw_repairs(ui, fight)
        _stations(ui, fight)
