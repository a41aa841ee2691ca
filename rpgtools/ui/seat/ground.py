"""A fight on the ground from a seat: the map, the order, and the player's own turn."""

from dataclasses import replace
from functools import partial

from ...commands import Command, ref
from ...commands.galaxy import Flee, HealInFight, NextTurn, RollMove, SwingDoor, TakeCover
from ...core.markup import Content, tag
from ...core.numbers import counted
from ...games.galaxy.character import Character
from ...games.galaxy.combat import take_cover
from ...games.galaxy.combat.exchange import ANYONE
from ...games.galaxy.combat.ranges import blast_radius
from ...games.galaxy.combat.wording import listed
from ...games.galaxy.maps import Square, blast
from ...games.galaxy.maps.doors import door_square, doors_beside
from ...games.galaxy.maps.grid import square_name
from ...seats.known.combatants import KnownFight
from ..galaxy.encounter.choices import (
    ACTING,
    TOO_FAR,
    after_acting,
    follow_turn,
    kept_square,
    square_fields,
)
from ..galaxy.encounter.ground import tap_square, tap_token, with_lit
from ..galaxy.encounter.moves import move_fields
from ..galaxy.encounter.plan import Plan, attack_fields, target_field
from ..galaxy.shared.attack_outlook import in_brief
from ..kit import Board, Outline, explanation, refusal, show_board
from ..screen.pieces import standing_of, turn_order
from .page import SeatPage


class GroundTurn:
    """The Fight tab and its bar. The rules are asked only about the fight as players know it.

    Attributes:
        takes_part: Whether any of the seat's characters is in the fight.
        own_turn: The name of the seat's character who has the turn, or blank.
    """

    def __init__(self, ui: SeatPage, known: KnownFight) -> None:
        self._ui, self.known = ui, known
        sheets, current = ui.view.all(Character), known.current
        self._fight = known.with_sheets(sheets)
        own = {sheet.id for sheet in sheets}
        self.takes_part = any(one.sheet in own for one in known.order)
        self.own_turn = current.name if current and current.sheet in own else ""
        self._plan: Plan | None = None
        self._then = partial(after_acting, ui)
        follow_turn(ui, self._fight)

    def draw(self) -> None:
        """The map, the choices for the turn, and the order."""
        ui = self._ui
        # The fields come after the map, which depends on what they hold.
        above = ui.place()
        if self.own_turn and self._fight[self.own_turn].status == "standing":
            with ui.box("section.card.gx-plan", aria_label="Your choices"), ui.guard():
                self._plan = self._choices()
        with above:
            self._map()
        with ui.card("Turn order"):
            ui.add(turn_order(self.known.order))

    def _choices(self) -> Plan:
        ui, fight, actor = self._ui, self._fight, self.own_turn
        with ui.scope(f"{ACTING.removeprefix('/')}/{fight.encounter.round}/{actor}"):
            with ui.row():
                target = target_field(ui, fight, actor)
            plan = attack_fields(ui, fight, actor, target)
            gait, force_speed = move_fields(ui, fight, actor)
            plan = replace(plan, gait=gait, force_speed=force_speed)
            with ui.row():
                if self._reach:
                    ui.dialog("Move to", partial(self._move_to, plan), title=f"{actor} moves")
                self._door_buttons()
                if not refusal(partial(take_cover, fight, actor, house=ui.house)):
                    ui.do("Take cover", TakeCover(ref(fight.encounter), actor), checked=False)
                if self._patients:
                    ui.dialog("Heal", self._heal, title=f"{actor} heals")
                ui.do("Ask to flee", Flee(ref(fight.encounter), actor), checked=False)
        return plan

    @property
    def _patients(self) -> dict[str, str]:
        """By name, how each is doing who is hurt, on the same side, and not past healing."""
        team = self._fight[self.own_turn].team
        able = self._fight.having("standing", "knocked out")
        return {
            one.name: f"{one.name} ({standing_of(one)})"
            for one in self.known.order
            if one.team == team and one.name in able and one.is_hurt
        }

    def _heal(self) -> None:
        ui, hurt = self._ui, self._patients
        patients = tuple(ui.checks("Patients", hurt, list(hurt)[:1]))
        ui.hint("One roll of Medical is shared among them, if the GM agrees.")
        heal = HealInFight(ref(self._fight.encounter), self.own_turn, patients)
        why_not = None if patients else "Choose at least one patient."
        ui.do("Ask to heal", heal, look="primary", refusal=why_not)

    @property
    def _reach(self) -> dict[Square, int]:
        return dict(self.known.current.reach) if self.known.current and self.own_turn else {}

    def _move_to(self, plan: Plan) -> None:
        """Moving without touching the map."""
        ui, here = self._ui, self._fight.square(plan.actor)
        with ui.row():
            square = square_fields(ui, self._fight, "Column", "Row", here, key=ui.key("square"))
        why_not = None if square in self._reach else "That square is out of reach."
        if square == here:
            why_not = f"{plan.actor} is there now."
        move = plan.move_command(square)
        ui.do("Move there", move, look="primary", refusal=why_not, then=self._then)

    def _swing(self, place: int) -> Command:
        assert self.known.ground
        return SwingDoor(ref(self._fight.encounter), place, not self.known.ground.doors[place].open)

    def _door_buttons(self) -> None:
        map = self.known.ground
        beside = doors_beside(map, self._fight.square(self.own_turn)) if map else []
        for place in beside:
            assert map
            door = map.doors[place]
            label = "Shut the door" if door.open else "Open the door"
            if len(beside) > 1:
                label += f" at {square_name(door_square(door))}"
            self._ui.do(label, self._swing(place), checked=False)

    def _with_plan(self, board: Board, plan: Plan) -> Board:
        """With the squares in reach, the seat's token free to drag, and what is aimed at."""
        reach, map = self._reach, self.known.ground
        assert map
        tokens = [replace(one, movable=one.current and bool(reach)) for one in board.tokens]
        board = with_lit(self._ui, replace(board, tokens=tokens), plan, map, reach, ANYONE)
        if self._fight[plan.actor].attacked:
            return board
        board = replace(board, selected=plan.targets)
        if not plan.at:
            return board
        area = blast(map, plan.at, blast_radius(plan.attack), house=self._ui.house)
        line = [self._fight.square(plan.actor), plan.at]
        return replace(board, outlines=[*board.outlines, Outline(area, "red")], path=line)

    def _map(self) -> None:
        ui, board, plan = self._ui, self.known.board, self._plan
        if not board:
            return
        with ui.scope("ground"):
            if not plan:
                show_board(ui, board)
                return
            board = self._with_plan(board, plan)
            show_board(
                ui,
                board,
                on_square=partial(tap_square, ui, plan),
                on_token=partial(tap_token, ui, plan),
                on_door=self._swing,
                on_drop=lambda _key, square: plan.move_command(square),
                then=self._then,
                hint=self._hint(plan, board),
            )

    def _hint(self, plan: Plan, board: Board) -> str:
        one = self._fight[plan.actor]
        if plan.at and not one.attacked:
            return "Tap a square to aim. Drag to move."
        if one.move and one.move.left:
            hint = f"{counted(one.move.left, 'square')} left. Tap where to."
            return f"{hint} Numbers are average damage." if board.shaded else hint
        return "" if one.attacked else "Tap someone to aim at them."

    def _brief(self, plan: Plan) -> Content:
        """What the attack would do, or why it cannot be made."""
        ui, fight = self._ui, self._fight
        square = kept_square(ui, TOO_FAR)
        if square and (too_far := plan.move_refusal(ui, square)):
            return tag("p.gx-refusal", explanation(too_far))
        if fight[plan.actor].attacked and not plan.attack.harmless:
            return None
        if why_not := plan.attack_refusal(ui):
            return tag("p.gx-refusal", explanation(why_not))
        odds = in_brief(ui, fight.character(plan.actor), plan.attack, ANYONE, len(plan.targets))
        if not plan.targets:
            return tag("p", odds)
        return tag(
            "p", "At ", tag("b", listed(fight, plan.targets)), ", before any defense. ", odds
        )

    def draw_bar(self) -> None:
        """The turn's three buttons, of which the likeliest next is picked out."""
        ui, fight, plan = self._ui, self._fight, self._plan
        if not self.own_turn:
            return
        one = fight[self.own_turn]
        can_move = plan and not one.move
        spent = one.attacked and plan and not plan.attack.harmless
        can_attack = plan and not spent and not plan.attack_refusal(ui)
        step = "end"
        if can_move and fight.map and not one.attacked:
            step = "move"
        elif can_attack:
            step = "attack"
        elif self._reach and one.move and not one.move.moved:
            step = "the map"
        looks = {step: "primary"}
        with ui.guard():
            if plan and (brief := self._brief(plan)):
                ui.add(tag("div.seat-brief", brief))
        # A tap that arrives after its turn has passed finds no button of its name.
        with ui.box("div.gx-rolls"), ui.scope(f"{fight.encounter.round}/{self.own_turn}"):
            if plan:
                move = RollMove(ref(fight.encounter), plan.actor, plan.gait)
                self._button("Roll the move", move if can_move else None, looks.get("move", ""))
                label = "Use the ability" if plan.attack.harmless else "Roll the attack"
                attack = plan.attack_command() if can_attack else None
                self._button(label, attack, looks.get("attack", ""))
            end = NextTurn(ref(fight.encounter))
            ui.do("End the turn", end, look=looks.get("end", ""), checked=False)

    def _button(self, label: str, command: Command | None, look: str) -> None:
        if command:
            self._ui.do(label, command, look=look, then=self._then)
        else:
            self._ui.add(tag("button.button", label, disabled=True))
