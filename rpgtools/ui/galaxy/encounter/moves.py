"""Moving, taking cover, carrying, fleeing and the dark aura."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....commands import ref
from ....commands.galaxy import (
    ExertInFight,
    FinishMove,
    Flee,
    PickUp,
    PutDown,
    SpreadAuraInFight,
    TakeCover,
)
from ....core.markup import html
from ....core.numbers import about, counted
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight, Gait, Move, finish_move, pick_up, sprint_cost, take_cover
from ....games.galaxy.combat.gaits import own_gaits
from ....games.galaxy.combat.moves import load_of
from ....games.galaxy.combat.other_odds import hidden_chance, movement_odds
from ....games.galaxy.combat.ranges import in_aura
from ....games.galaxy.karma import AURA_SQUARES, has_dark_aura
from ...kit import Page, chance_stat, refusal
from ..shared.pieces import span
from .care import effort_fields, heal_in_fight
from .choices import names

GAITS: dict[Gait, str] = {
    "walk": "Walking",
    "stealth": "Stealth",
    "sprint": "Sprinting",
    "small vehicle": "A small vehicle",
    "medium vehicle": "A medium vehicle",
    "large vehicle": "A large vehicle",
}


def _force_speed(ui: Page, character: Character) -> bool:
    offered = ui.for_gm or character.skill("Force Sensitivity") > 0
    return offered and ui.check("Force speed")


def move_fields(ui: Page, fight: Fight, key: str) -> tuple[Gait, bool]:
    """How someone moves, and whether with Force speed. With no map, also how far they went."""
    character, rolled = fight.character(key), fight[key].move
    if rolled and rolled.open and not fight.map:
        _finish(ui, fight, key, rolled)
        return rolled.gait, False
    with ui.row():
        gaits = list(GAITS) if ui.for_gm else own_gaits(character, fight[key].vehicle)
        gait = ui.choice("Moves by", {one: GAITS[one] for one in gaits}, fight[key].vehicle)
        sprints = gait == "sprint" or (rolled is not None and rolled.gait == "sprint")
        force_speed = fight.map is not None and sprints and _force_speed(ui, character)
    with ui.guard():
        odds = movement_odds(character, gait, carrying=load_of(fight, key))
        hint = html(span(odds.lowest, odds.highest), f" squares, average {about(odds.mean)}.")
        if gait == "stealth":
            hint += f" Hidden for {counted(character.skill('Stealth'), 'square')}."
        if fight[key].in_cover:
            hint += " Moving leaves cover."
        ui.hint(hint)
    return gait, force_speed


def _finish(ui: Page, fight: Fight, key: str, rolled: Move) -> None:
    character, sprint = fight.character(key), rolled.gait == "sprint"
    verb = "sprint" if sprint else "sneak"
    ui.note(f"{character.name} can {verb} up to {counted(rolled.allowance, 'square')}.")
    with ui.row(), ui.scope(str(rolled.allowance)):
        squares = ui.number("Squares moved", rolled.allowance, high=rolled.allowance)
        speed = sprint and _force_speed(ui, character)
    if sprint:
        cost = sprint_cost(character, rolled.allowance, squares, force_speed=speed, house=ui.house)
        ui.stats(("Stamina", cost))
    else:
        ui.stats(chance_stat("Stays hidden", hidden_chance(character, squares)))
    why_not = refusal(lambda: finish_move(fight, key, squares, force_speed=speed, house=ui.house))
    command = FinishMove(ref(fight.encounter), key, squares, speed)
    ui.do("Finish the move", command, look="primary", refusal=why_not)


def other_buttons(ui: Page, fight: Fight, key: str) -> None:
    """Buttons for the rarer things that a combatant can do."""
    with ui.row():
        healing = partial(heal_in_fight, ui, fight, key)
        ui.dialog("Heal", healing, title=f"{fight.name(key)} heals", shortcut="H")
        other = partial(_other, ui, fight, key)
        ui.dialog("Cover, carry, flee", other, title=fight.name(key), shortcut="C")
        if has_dark_aura(fight.character(key)):
            ui.dialog("Dark aura", partial(_aura, ui, fight, key), look="danger")


def _do_or_overrule(
    ui: Page, label: str, command: TakeCover | PickUp, rule: Callable[..., Fight]
) -> None:
    """A button for a command, and beside its refusal, one with which the GM overrules that."""
    why_not = refusal(lambda: rule(overruled=False))
    with ui.row():
        ui.do(label, command, refusal=why_not)
        if why_not and not refusal(lambda: rule(overruled=True)):
            ui.do(f"{label} anyway", replace(command, overruled=True), look="quiet")


def _other(ui: Page, fight: Fight, key: str) -> None:
    encounter = ref(fight.encounter)
    ui.heading("Cover", "galaxy.cover")
    _do_or_overrule(ui, "Take cover", TakeCover(encounter, key), partial(take_cover, fight, key))
    ui.hint("Cover takes the whole turn, and holds until they attack or move.")
    _carry(ui, fight, key)
    ui.heading("Fleeing", "galaxy.defeat")
    ui.do("Flee to safety", Flee(encounter, key))
    ui.heading("An effort", "galaxy.stamina")
    ui.do("Spend the stamina", ExertInFight(encounter, key, *effort_fields(ui)))


def _carry(ui: Page, fight: Fight, key: str) -> None:
    encounter = ref(fight.encounter)
    lying = [fallen for fallen in fight.having("down", "knocked out") if not fight.carrier(fallen)]
    if fight[key].carrying:
        ui.heading("Carrying", "galaxy.carrying")
        ui.do("Put down", PutDown(encounter, key))
    elif lying:
        ui.heading("Carrying", "galaxy.carrying")
        lying.sort(key=lambda fallen: fight[fallen].team != fight[key].team)
        fallen = ui.choice("Who is carried", names(fight, lying))
        lift = partial(pick_up, fight, key, fallen)
        _do_or_overrule(ui, "Pick up", PickUp(encounter, key, fallen), lift)


def _aura(ui: Page, fight: Fight, key: str) -> None:
    others = [one for one in fight.having("standing", "knocked out") if one != key]
    close = in_aura(fight, key, house=ui.house)
    near = ui.checks(f"Within {AURA_SQUARES} squares", names(fight, others), close)
    seconds = ui.number("Seconds there", 6, low=1)
    command = SpreadAuraInFight(ref(fight.encounter), key, tuple(near), seconds)
    ui.do("Darken them", command, look="primary")
