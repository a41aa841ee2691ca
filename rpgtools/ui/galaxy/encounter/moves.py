"""Moving, taking cover, carrying, fleeing and the dark aura."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import (
    ExertInFight,
    FinishMove,
    Flee,
    PickUp,
    PutDown,
    RollMove,
    SpreadAuraInFight,
    TakeCover,
)
from ....core.markup import Content
from ....core.numbers import about, counted
from ....games.galaxy.combat import Fight, Gait, Move, finish_move, pick_up, sprint_cost, take_cover
from ....games.galaxy.combat.moves import load_of
from ....games.galaxy.combat.odds import hidden_chance, movement_odds
from ....games.galaxy.karma import AURA_SQUARES, has_dark_aura
from ...kit import Page, chance_stat, refusal
from ..shared.pieces import span
from .care import effort_fields
from .choices import names

GAITS: dict[Gait, str] = {
    "walk": "Walking",
    "stealth": "Stealth",
    "sprint": "Sprinting",
    "small vehicle": "A small vehicle",
    "medium vehicle": "A medium vehicle",
    "large vehicle": "A large vehicle",
}


def move(ui: Page, fight: Fight, key: str) -> None:
    """Roll to move, and then say how far a sprint or a sneak went."""
    character, rolled = fight.character(key), fight[key].move
    if rolled and rolled.open:
        _finish(ui, fight, key, rolled)
        return
    if rolled:
        allowance = counted(rolled.allowance, "square")
        ui.note(f"{character.name} has rolled a move of up to {allowance}.")
    gait = ui.choice("Moves by", GAITS)
    odds = movement_odds(character, gait, carrying=load_of(fight, key))
    figures: list[tuple[str, Content, Content]] = [
        ("Squares", span(odds.lowest, odds.highest), f"average {about(odds.mean)}")
    ]
    if gait == "stealth":
        figures.append(("Hidden for", counted(character.skill("Stealth"), "square"), None))
    ui.stats(*figures)
    ui.do("Roll the move", RollMove(ref(fight.encounter), key, gait), look="primary")
    if fight[key].in_cover:
        ui.hint("Moving leaves cover.")


def _finish(ui: Page, fight: Fight, key: str, rolled: Move) -> None:
    character, sprint = fight.character(key), rolled.gait == "sprint"
    verb = "sprint" if sprint else "sneak"
    ui.note(f"{character.name} can {verb} up to {counted(rolled.allowance, 'square')}.")
    with ui.row(), ui.scope(str(rolled.allowance)):
        squares = ui.number("Squares moved", rolled.allowance, high=rolled.allowance)
        speed = sprint and ui.check("Force speed")
    if sprint:
        cost = sprint_cost(character, rolled.allowance, squares, force_speed=speed, house=ui.house)
        ui.stats(("Stamina", cost))
    else:
        ui.stats(chance_stat("Stays hidden", hidden_chance(character, squares)))
    why_not = refusal(lambda: finish_move(fight, key, squares, force_speed=speed, house=ui.house))
    command = FinishMove(ref(fight.encounter), key, squares, speed)
    ui.do("Finish the move", command, look="primary", refusal=why_not)


def other(ui: Page, fight: Fight, key: str) -> None:
    """The rarer things that a combatant can do."""
    encounter = ref(fight.encounter)
    with ui.row():
        why_not = refusal(lambda: take_cover(fight, key))
        ui.do("Take cover", TakeCover(encounter, key), refusal=why_not)
        ui.do("Flee to safety", Flee(encounter, key))
    ui.hint("Cover takes the whole turn, and holds until they attack or move.")
    _carry(ui, fight, key)
    ui.heading("An effort", "galaxy.stamina")
    ui.do("Spend the stamina", ExertInFight(encounter, key, *effort_fields(ui)))


def _carry(ui: Page, fight: Fight, key: str) -> None:
    lying = [fallen for fallen in fight.having("down", "knocked out") if not fight.carrier(fallen)]
    if fight[key].carrying:
        ui.heading("Carrying", "galaxy.carrying")
        ui.do("Put down", PutDown(ref(fight.encounter), key))
    elif lying:
        ui.heading("Carrying", "galaxy.carrying")
        lying.sort(key=lambda fallen: fight[fallen].team != fight[key].team)
        fallen = ui.choice("Who is carried", names(fight, lying))
        why_not = refusal(lambda: pick_up(fight, key, fallen))
        ui.do("Pick up", PickUp(ref(fight.encounter), key, fallen), refusal=why_not)


def aura_reminder(ui: Page, fight: Fight, key: str) -> None:
    """For someone at the last dark tier, a note and a button for their aura."""
    if has_dark_aura(fight.character(key)):
        ui.note(f"{fight.name(key)}'s aura darkens everyone within {AURA_SQUARES} squares.", "warn")
        ui.dialog("Dark aura", partial(_aura, ui, fight, key))


def _aura(ui: Page, fight: Fight, key: str) -> None:
    others = [one for one in fight.having("standing", "knocked out") if one != key]
    close = [one for one, distance in fight[key].distances.items() if distance <= AURA_SQUARES]
    near = ui.checks(f"Within {AURA_SQUARES} squares", names(fight, others), close)
    seconds = ui.number("Seconds there", 6, low=1)
    command = SpreadAuraInFight(ref(fight.encounter), key, tuple(near), seconds)
    ui.do("Darken them", command, look="primary")
