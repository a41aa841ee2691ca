"""Moving, taking cover, carrying, fleeing and the dark aura."""

from functools import partial

from ....core.enumeration import chance_of, odds_of
from ....core.numbers import about, counted, show
from ....core.table import Table
from ....games.galaxy.combat import (
    Fight,
    Move,
    finish_move,
    flee,
    movement,
    pick_up,
    put_down,
    roll_move,
    spread_aura,
    sprint_cost,
    stays_hidden,
    take_cover,
)
from ....games.galaxy.combat.gaits import Gait
from ....games.galaxy.combat.moves import load_of
from ....games.galaxy.karma import AURA_SQUARES, has_dark_aura
from ...kit import Page, chance_stat, refusal
from ..shared.pieces import span
from .care import exertion
from .play import Played, names, play

_GAITS: dict[Gait, tuple[str, str]] = {
    "walk": ("Walking", "walks"),
    "stealth": ("Stealth", "sneaks"),
    "sprint": ("Sprinting", "sprints"),
    "small vehicle": ("A small vehicle", "drives"),
    "medium vehicle": ("A medium vehicle", "drives"),
    "large vehicle": ("A large vehicle", "drives"),
}


def move(ui: Page, fight: Fight, key: str) -> None:
    """Roll to move, and then say how far a sprint or a sneak went."""
    character, rolled = fight.character(key), fight[key].move
    if rolled and rolled.open:
        _finish(ui, fight, key, rolled)
        return
    if rolled:
        ui.note(
            f"{character.name} has rolled a move of up to {counted(rolled.allowance, 'square')}."
        )
    gait = ui.choice("Moves by", {gait: words[0] for gait, words in _GAITS.items()})
    odds = odds_of(
        lambda table: movement(character, gait, carrying=load_of(fight, key), table=table)
    )
    hidden = [("Hidden for", counted(character.skill("Stealth"), "square"))] * (gait == "stealth")
    ui.stats(("Squares", span(odds.lowest, odds.highest), f"average {about(odds.mean)}"), *hidden)

    def roll(table: Table) -> Played:
        after = roll_move(fight, key, gait, table=table)
        made = after[key].move
        assert made
        summary = f"{character.name} {_GAITS[gait][1]}{', unseen' * after[key].hidden}"
        return after, summary, f"Up to {counted(made.allowance, 'square')}"

    play(ui, fight, "Roll the move", roll, look="primary")
    if fight[key].in_cover:
        ui.hint("Moving leaves cover.")


def _finish(ui: Page, fight: Fight, key: str, rolled: Move) -> None:
    character, sprint = fight.character(key), rolled.gait == "sprint"
    ui.note(
        f"{character.name} can {'sprint' if sprint else 'sneak'} up to {counted(rolled.allowance, 'square')}."
    )
    with ui.row(), ui.scope(str(rolled.allowance)):
        squares = ui.number("Squares moved", rolled.allowance, high=rolled.allowance)
        force_speed = sprint and ui.check("Force speed")
    if sprint:
        cost = sprint_cost(
            character, rolled.allowance, squares, force_speed=force_speed, house=ui.house
        )
        ui.stats(("Stamina", cost))
    else:
        ui.stats(
            chance_stat(
                "Stays hidden",
                chance_of(lambda table: stays_hidden(character, squares, table=table)),
            )
        )

    def finish(table: Table) -> Played:
        after = finish_move(
            fight, key, squares, force_speed=force_speed, house=ui.house, table=table
        )
        headline = f"{show(cost)} stamina" if sprint else "Hidden" if after[key].hidden else "Seen"
        return (
            after,
            f"{character.name} {_GAITS[rolled.gait][1]} {counted(squares, 'square')}",
            headline,
        )

    why_not = refusal(
        lambda: finish_move(fight, key, squares, force_speed=force_speed, house=ui.house)
    )
    play(ui, fight, "Finish the move", finish, look="primary", refusal=why_not)


def other(ui: Page, fight: Fight, key: str) -> None:
    """The rarer things that a combatant can do."""
    name = fight.name(key)

    def cover(table: Table) -> Played:
        after = take_cover(fight, key, house=ui.house, table=table)
        return (
            after,
            f"{name} takes cover. It is {after.name(after.encounter.turn)}'s turn",
            "In cover",
        )

    def run(table: Table) -> Played:
        load = f", with {fight.name(fight[key].carrying)}" if fight[key].carrying else ""
        return flee(fight, key, table=table), f"{name} flees to safety{load}", "Safe"

    with ui.row():
        play(ui, fight, "Take cover", cover, refusal=refusal(lambda: take_cover(fight, key)))
        play(ui, fight, "Flee to safety", run)
    ui.hint("Cover takes the whole turn, and holds until they attack or move.")
    _carry(ui, fight, key)
    ui.heading("An effort", "galaxy.stamina")
    effort = exertion(ui, fight.character(key))

    def spend(table: Table) -> Played:
        tired, summary, headline = effort(table)
        return fight.changed(key, tired), summary, headline

    play(ui, fight, "Spend the stamina", spend)


def _carry(ui: Page, fight: Fight, key: str) -> None:
    name, load = fight.name(key), fight[key].carrying
    lying = [fallen for fallen in fight.having("down", "knocked out") if not fight.carrier(fallen)]
    if load or lying:
        ui.heading("Carrying", "galaxy.carrying")
    if load:
        play(
            ui,
            fight,
            "Put down",
            lambda _: (put_down(fight, key), f"{name} puts {fight.name(load)} down", ""),
        )
    elif lying:
        lying.sort(key=lambda fallen: fight[fallen].team != fight[key].team)
        fallen = ui.choice("Who is carried", names(fight, lying))

        def lift(table: Table) -> Played:
            return (
                pick_up(fight, key, fallen, table=table),
                f"{name} picks up {fight.name(fallen)}",
                "",
            )

        play(ui, fight, "Pick up", lift, refusal=refusal(lambda: pick_up(fight, key, fallen)))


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

    def darken(table: Table) -> Played:
        summary = f"{fight.name(key)}'s aura darkens {', '.join(names(fight, near).values())}"
        return (
            spread_aura(fight, key, near, seconds, table=table),
            summary,
            f"Karma −{show(seconds)}",
        )

    play(ui, fight, "Darken them", darken, look="primary")
