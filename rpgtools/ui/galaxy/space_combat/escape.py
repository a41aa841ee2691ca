"""Ways out of a fight: the crew's total, a hail, and a tractor beam to break."""

from collections.abc import Sequence
from functools import partial

from ....commands import galaxy, ref
from ....core.charts import bar_chart
from ....core.numbers import counted, percent, show
from ....games.galaxy import space
from ....games.galaxy.space import Goal, SpaceFight, Vessel
from ....games.galaxy.space.crew import speaker
from ....games.galaxy.space.escape import ESCAPE_TOTAL, RULE
from ....games.galaxy.space.odds import hail_chance, pull_chance
from ....games.galaxy.space.open_space import squares_to_hangar
from ....games.galaxy.space.ways_out import check_way_out
from ...kit import Page, chance_stat, meter, refusal
from ..shared.people import modifiers_field
from .parts import piloted, turn_button

_GOALS: dict[Goal, str] = {"jump": "Jump to lightspeed", "land": "Land"}


def draw_escape(ui: Page, fight: SpaceFight) -> None:
    """Each way out that is open."""
    with ui.columns():
        if fight.battle.holder:
            _beam(ui, fight)
        _total(ui, fight)
        with ui.box("div.stack"):
            if not fight.battle.holder:
                _beam(ui, fight)
            _hail(ui, fight)


def _usual_goal(fight: SpaceFight) -> Goal:
    """A blockade is run to land, unless it stands in the way of a trip."""
    on_the_way = fight.trip and fight.trip.left
    return "land" if fight.battle.blockade and not on_the_way else "jump"


def _roll_label(fight: SpaceFight) -> str:
    return "Roll the next round" if fight.battle.tried == fight.battle.round else "Roll to escape"


def escape_outlook(ui: Page, fight: SpaceFight) -> str:
    """The chance of the crew's main roll, in a few words. Blank if they have none to make."""
    battle, goal = fight.battle, _usual_goal(fight)
    if not piloted(fight):
        return "No one is at the controls"
    if battle.holder:
        accuracy = battle.vessel(battle.holder).skills.get("Accuracy", 0)
        return f"{percent(ui.cached(pull_chance, fight.pilot, accuracy, ()))} to break free"
    if battle.cleared or not battle.enemies or refusal(partial(check_way_out, fight, goal)):
        return ""
    so_far, needed = battle.escape_total, fight.needed(goal)
    (chance,) = space.escape_odds(
        fight.crew, so_far=so_far, needed=needed, rounds=1, house=ui.house
    )
    return f"{percent(chance)} to {goal}, at {show(so_far)} of {show(needed)}"


def main_roll(ui: Page, fight: SpaceFight) -> None:
    """One button for the crew's best way out just now, if they have one."""
    battle, goal = fight.battle, _usual_goal(fight)
    if not piloted(fight):
        return
    if battle.holder:
        pull = galaxy.ResistBeam(ref(battle), battle.holder)
        done = battle.has_done(battle.holder, "pull")
        turn_button(ui, "Break free", pull, done=done, look="primary")
    elif refusal(partial(check_way_out, fight, goal)):
        return
    elif battle.cleared or not battle.enemies:
        leave = galaxy.LeaveUnopposed(ref(battle), goal)
        ui.do(f"{goal.capitalize()} with no roll", leave, look="primary")
    else:
        roll = galaxy.RollEscape(ref(battle), goal)
        ui.do(_roll_label(fight), roll, look="primary", shortcut="E")


def _total(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    with ui.card("Get away", RULE):
        goal: Goal = ui.choice("The crew tries to", _GOALS, _usual_goal(fight))
        running = ui.house[ESCAPE_TOTAL] == "running"
        label = "Total so far" if running else "The last round's total"
        ui.add(meter(label, battle.escape_total, fight.needed(goal)))
        stopped = refusal(lambda: check_way_out(fight, goal))
        free = not stopped and (battle.cleared or not battle.enemies)
        leave = galaxy.LeaveUnopposed(ref(battle), goal)
        with ui.row():
            if free:
                ui.do(f"{goal.capitalize()} with no roll", leave, look="primary")
            ui.do(
                _roll_label(fight),
                galaxy.RollEscape(ref(battle), goal),
                look="" if free else "primary",
                refusal=stopped if piloted(fight) else "No one is at the pilot's station.",
            )
            if goal == "land" and not (free or stopped):
                ui.do("They fly through uncaught", leave, look="quiet")
        if not stopped and piloted(fight):
            _escape_odds(ui, fight, fight.needed(goal))


def _escape_odds(ui: Page, fight: SpaceFight, needed: int) -> None:
    crew = fight.crew
    odds = space.escape_odds(crew, so_far=fight.battle.escape_total, needed=needed, house=ui.house)
    ui.stats(
        chance_stat("Away on this roll", odds[0]),
        ("Total needed", needed, "or the pilot's doubles"),
    )
    if len(odds) > 1:
        within = {f"Within {counted(n, 'roll')}": chance for n, chance in enumerate(odds, 1)}
        ui.add(bar_chart(within, percent))
    healthy = [one.name for one in crew if one.station == "passenger" and one.skill == "Health"]
    if healthy:
        names = ", ".join(healthy)
        ui.note(f"Adding Health, as {names} does, makes escape all but certain.", "warn")
    adding = ", ".join(f"{one.name} +{show(one.adds[1])}" for one in crew)
    ui.hint(f"Each rolls 2d20: {adding}.")


def _pick_enemy(ui: Page, label: str, enemies: Sequence[Vessel]) -> Vessel:
    if len(enemies) == 1:
        return enemies[0]
    by_name = {enemy.name: enemy for enemy in enemies}
    return by_name[ui.choice(label, list(by_name))]


def _beam(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    beams = [vessel for vessel in battle.enemies if vessel.can_hold]
    if not beams:
        return
    with ui.card("Tractor beam", "galaxy.tractor-beam"):
        if battle.holder:
            enemy = battle.vessel(battle.holder)
            away = counted(squares_to_hangar(battle, house=ui.house), "square")
            pull = f"{enemy.name} draws the ship in by a square each round."
            ui.note(f"{pull} Its hangar is {away} away.", "bad")
        else:
            enemy = _pick_enemy(ui, "Beam from", beams)
            ui.hint(f"Roll this when {enemy.name} locks on. If the pilot loses, the ship is held.")
        key = ui.key("one-off")
        modifiers = modifiers_field(ui, key=key)
        chance = ui.cached(pull_chance, fight.pilot, enemy.skills.get("Accuracy", 0), modifiers)
        ui.stats(chance_stat("Pulls free", chance))
        turn_button(
            ui,
            "Break free" if battle.holder else "The beam locks on",
            galaxy.ResistBeam(ref(battle), enemy.name, modifiers),
            done=battle.has_done(enemy.name, "pull"),
            look="primary" if battle.holder else "",
            one_off=key,
        )


def _hail(ui: Page, fight: SpaceFight) -> None:
    battle, crew = fight.battle, fight.crew
    unconvinced = [one for one in battle.enemies if not battle.cleared or one.name == battle.holder]
    if not unconvinced:
        return
    with ui.card("Answer a hail", "galaxy.hail"):
        enemy = _pick_enemy(ui, "Hailed by", unconvinced)
        intuition = enemy.skills.get("Intuition", 0)
        ui.hint(f"{speaker(crew).name} speaks for the ship, against Intuition {show(intuition)}.")
        chance = hail_chance(crew, intuition)
        ui.stats(chance_stat("Talks them past", chance))
        answer = galaxy.AnswerHail(ref(battle), enemy.name)
        turn_button(ui, "Answer the hail", answer, done=battle.has_done(enemy.name, "hail"))
