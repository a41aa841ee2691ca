"""Ways out of a fight: the crew's total, a hail, and a tractor beam to break."""

from collections.abc import Sequence
from fractions import Fraction

from ....core.charts import bar_chart
from ....core.enumeration import chance_of
from ....core.numbers import counted, percent, show
from ....core.table import Modifier, Table
from ....games.galaxy import space
from ....games.galaxy.space import CrewMember, Fight
from ....games.galaxy.space.battle import Goal
from ....games.galaxy.space.crew import speaker
from ....games.galaxy.space.escape import ESCAPE_TOTAL, RULE
from ....games.galaxy.space.ways_out import check_way_out
from ...kit import Page, chance_stat, meter, refusal
from ..shared.people import modifiers_field
from .parts import play

_GOALS: dict[Goal, str] = {"jump": "Jump to lightspeed", "land": "Land"}


def draw_escape(ui: Page, fight: Fight) -> None:
    """Each way out that is open."""
    with ui.columns():
        if fight.battle.holder:
            _beam(ui, fight)
        _total(ui, fight)
        with ui.box("div.stack"):
            if not fight.battle.holder:
                _beam(ui, fight)
            if fight.battle.enemies and not fight.battle.cleared:
                _hail(ui, fight)


def _total(ui: Page, fight: Fight) -> None:
    battle = fight.battle
    with ui.card("Get away", RULE):
        goal: Goal = ui.choice("The crew tries to", _GOALS, "land" if battle.blockade else "jump")
        needed, running = fight.needed(goal), ui.house[ESCAPE_TOTAL] == "running"
        ui.add(
            meter(
                "Total so far" if running else "The last round's total", battle.escape_total, needed
            )
        )
        again = battle.tried == battle.round
        stopped = refusal(lambda: check_way_out(fight, goal))

        def roll(table: Table) -> Fight:
            check_way_out(fight, goal)
            ready = space.next_round(fight, table=table) if again else fight
            return space.try_escape(ready, goal, house=ui.house, table=table)

        with ui.row():
            free = not stopped and (battle.cleared or not battle.enemies)
            if free:
                play(
                    ui,
                    fight,
                    f"{goal.capitalize()} with no roll",
                    lambda _: space.leave(fight, goal),
                    look="primary",
                )
            play(
                ui,
                fight,
                "Roll the next round" if again else "Roll to escape",
                roll,
                look="" if free else "primary",
            )
            if goal == "land" and not (free or stopped):
                play(
                    ui,
                    fight,
                    "They fly through uncaught",
                    lambda _: space.leave(fight, goal),
                    look="quiet",
                )
        if stopped:
            return
        odds = space.escape_odds(
            fight.crew, so_far=battle.escape_total, needed=needed, house=ui.house
        )
        ui.stats(
            chance_stat("Away on this roll", odds[0]),
            ("Total needed", needed, "or the pilot's doubles"),
        )
        if len(odds) > 1:
            ui.add(
                bar_chart(
                    {f"Within {counted(n, 'roll')}": chance for n, chance in enumerate(odds, 1)},
                    percent,
                )
            )
        if healthy := [
            one.name for one in fight.crew if one.station == "passenger" and one.skill == "Health"
        ]:
            ui.note(
                f"Adding Health, as {', '.join(healthy)} does, makes escape all but certain.",
                "warn",
            )
        ui.hint(
            "Each rolls 2d20: ",
            ", ".join(f"{one.name} +{show(one.adds[1])}" for one in fight.crew),
            ".",
        )


def _pull_chance(pilot: CrewMember, accuracy: int, modifiers: Sequence[Modifier]) -> Fraction:
    return chance_of(
        lambda table: space.tractor_beam(pilot, accuracy, modifiers=modifiers, table=table).success
    )


def _beam(ui: Page, fight: Fight) -> None:
    battle = fight.battle
    holders = (
        [battle.holder]
        if battle.holder
        else [vessel.name for vessel in battle.enemies if vessel.can_hold]
    )
    if not holders:
        return
    with ui.card("Tractor beam", "galaxy.tractor-beam"):
        enemy = battle.vessel(ui.choice("Beam from", holders) if len(holders) > 1 else holders[0])
        if battle.holder:
            away = counted(enemy.distance, "square")
            ui.note(
                f"{enemy.name} draws the ship in by a square each round. Its hangar is {away} away.",
                "bad",
            )
        else:
            ui.hint(f"Roll this when {enemy.name} locks on. If the pilot loses, the ship is held.")
        modifiers = modifiers_field(ui)
        ui.stats(
            chance_stat(
                "Pulls free",
                ui.cached(_pull_chance, fight.pilot, enemy.skills.get("Accuracy", 0), modifiers),
            )
        )
        play(
            ui,
            fight,
            "Break free" if battle.holder else "The beam locks on",
            lambda table: space.resist_beam(fight, enemy.name, modifiers=modifiers, table=table),
            look="primary" if battle.holder else "",
        )


def _hail(ui: Page, fight: Fight) -> None:
    with ui.card("Answer a hail", "galaxy.hail"):
        names = [vessel.name for vessel in fight.battle.enemies]
        enemy = fight.battle.vessel(ui.choice("Hailed by", names) if len(names) > 1 else names[0])
        crew, intuition = fight.crew, enemy.skills.get("Intuition", 0)
        ui.hint(f"{speaker(crew).name} speaks for the ship, against Intuition {show(intuition)}.")
        ui.stats(
            chance_stat(
                "Talks them past", chance_of(lambda t: space.hail(crew, intuition, table=t).success)
            )
        )
        play(
            ui,
            fight,
            "Answer the hail",
            lambda table: space.answer_hail(fight, enemy.name, table=table),
        )
