"""A fight in space from a seat: open space, the vessels, and the player's own station."""

from dataclasses import replace
from functools import partial

from ...commands import Command, galaxy, ref
from ...core.markup import tag
from ...core.numbers import counted, show
from ...games.galaxy.character import Character
from ...games.galaxy.maps import Square
from ...games.galaxy.space import CrewMember, SpaceFight, Vessel, gunnery
from ...games.galaxy.space.battle import Deed
from ...games.galaxy.space.boards import SHIP_KEY
from ...seats.known.combatants import KnownFight
from ..galaxy.space_combat.guns import pick_subsystem
from ..kit import badge, show_board
from ..screen.pieces import turn_order
from .page import SeatPage

_TARGET = "vessel"
_DEEDS: dict[str, Deed] = {"pilot": "move", "gunner": "fire", "engineer": "repair"}


class SpaceRound:
    """The Fight tab and its bar. A crew has no order: each acts once a round, when they like.

    Attributes:
        takes_part: Whether any of the seat's characters is aboard.
        own_turn: The name of a character of the seat's whose station has yet to act, or blank.
    """

    def __init__(self, ui: SeatPage, known: KnownFight) -> None:
        assert known.battle and known.ship
        self._ui, self.known = ui, known
        self._battle, self._ship = known.battle, known.ship
        self._own = SpaceFight(known.battle, known.ship, tuple(ui.view.all(Character))).crew
        self._pilots = [one.sheet for one in known.crew if "pilot" in one.marks][:1]
        self._target: Vessel | None = None
        self._subsystem = ""
        self.takes_part = bool(self._own)
        self.own_turn = next((one.name for one in self._own if self._can_act(one)), "")

    def _can_act(self, member: CrewMember) -> bool:
        battle, id_ = self._battle, member.character.id
        if member.station not in _DEEDS:
            return False
        if member.station == "pilot" and id_ not in self._pilots:  # a copilot
            return False
        if member.station == "pilot" and battle.holder:
            return not battle.has_done(battle.holder, "pull")
        if battle.has_done(id_, _DEEDS[member.station]):
            return member.station == "pilot" and self._squares_to_fly > 0
        if member.station == "engineer":
            return self._ship.hull.now < self._ship.hull.most
        return member.station == "pilot" or bool(battle.enemies)

    @property
    def _squares_to_fly(self) -> int:
        """The move that the seat's pilot has rolled on a map, and not yet flown."""
        space = self._battle.open_space
        is_pilot = any(member.character.id in self._pilots for member in self._own)
        return space.move.squares if is_pilot and space and space.move and not space.move.who else 0

    def draw(self) -> None:
        """Open space, the choices for the station, and who is in the fight."""
        ui, known = self._ui, self.known
        above = ui.place()
        if self._own and self._battle.enemies:
            with ui.box("section.card", aria_label="Your choices"), ui.guard():
                self._choices()
        with above:
            ui.add(tag("div.note.warn", notice) for notice in known.notices)
            self._map()
        with ui.card("Vessels"):
            ui.add(turn_order(known.order))
        with ui.card("Crew"):
            ui.add(tag("p", one.name, map(badge, one.marks)) for one in known.crew)
            if known.deck:
                show_board(ui, known.deck)

    def _choices(self) -> None:
        ui, battle = self._ui, self._battle
        enemies = sorted(battle.enemies, key=lambda one: one.distance)
        names = {one.name: f"{one.name} · {counted(one.distance, 'square')}" for one in enemies}
        with ui.row():
            self._target = battle.vessel(ui.choice("Target", names, key=_TARGET))
            if any(member.station == "gunner" for member in self._own):
                self._subsystem = pick_subsystem(ui, self._target)
        speaks = any(member.character.id == self.known.speaker for member in self._own)
        if speaks and not battle.has_done(self._target.name, "hail"):
            ui.do("Hail them", galaxy.AnswerHail(ref(battle), self._target.name))

    def _fly_to(self, square: Square) -> Command:
        return galaxy.FlyTo(ref(self._battle), square)

    def _map(self) -> None:
        ui, board, squares = self._ui, self.known.board, self._squares_to_fly
        if not board:
            return
        hint = "Tap an enemy to aim at them." if self._target else ""
        if squares:
            hint = f"Up to {counted(squares, 'square')}. Tap where to."
            # The view closes in on the current token, so that a finger can pick a square.
            tokens = [replace(one, current=one.key == SHIP_KEY) for one in board.tokens]
            board = replace(board, tokens=tokens)
        with ui.scope("space"):
            show_board(
                ui,
                replace(board, selected=[self._target.name] if self._target else []),
                on_square=self._fly_to if squares else None,
                on_token=(lambda key: ui.state.update({_TARGET: key})) if self._target else None,
                hint=hint,
            )

    def draw_bar(self) -> None:
        """Each own station's action, and its plain roll."""
        ui = self._ui
        for member in self._own:
            with ui.scope(f"{self._battle.round}/{member.name}"):
                ui.add(tag("div.seat-brief", tag("p", tag("b", member.name), self._brief(member))))
                with ui.box("div.gx-rolls"):
                    if self._can_act(member):
                        self._actions(member)
                    elif member.station in _DEEDS:
                        # In the place of the action, so that a second tap rolls nothing else.
                        ui.add(tag("button.button", "Wait for the next round", disabled=True))
                    roll = galaxy.RollStation(ref(self._battle), member.character.id)
                    ui.do("Station roll", roll, name=f"Station roll for {member.name}")

    def _brief(self, member: CrewMember) -> str:
        if member.station != "gunner" or not self._target or not self._can_act(member):
            return f", {member.station}"
        power = gunnery(member, self._target.distance, house=self._ui.house)
        return f", gunner: {show(power)} damage to {self._target.name}, unless it dodges."

    def _actions(self, member: CrewMember) -> None:
        do, battle = partial(self._ui.do, look="primary"), ref(self._battle)
        id_, target = member.character.id, self._target
        if member.station == "engineer":
            do("Repair", galaxy.RepairShip(ref(self._ship), id_))
        elif member.station == "gunner" and target:
            do("Fire", galaxy.FireGuns(battle, id_, target.name, self._subsystem))
        elif self._battle.holder:
            do("Pull free", galaxy.ResistBeam(battle, self._battle.holder))
        elif self._squares_to_fly:
            self._ui.dialog("Fly to", self._fly_by_fields)
        elif self._battle.open_space or not target:
            do("Roll the move", galaxy.MoveShip(battle))
        else:
            do("Close in", galaxy.MoveShip(battle, toward=target.name))
            do("Pull away", galaxy.MoveShip(battle, away=True))

    def _fly_by_fields(self) -> None:
        """Flying without touching the map."""
        ui, space = self._ui, self._battle.open_space
        assert space
        with ui.row():
            x = ui.number("Column", space.ship[0] + 1, low=1, high=space.width)
            y = ui.number("Row", space.ship[1] + 1, low=1, high=space.height)
        ui.do("Fly there", self._fly_to((x - 1, y - 1)), look="primary")
