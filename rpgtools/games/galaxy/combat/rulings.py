"""The GM's word on a combatant or a fight, whatever the rules would have made it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ....core.errors import BadInput
from ....core.numbers import show
from ....core.table import QUIET, Table
from ..character import Character
from .care import resized, with_health
from .encounter import Status, Team, Timer
from .fight import Fight
from .harm import defeat, knock_out, set_status
from .settling import with_sheet
from .stamina import with_stamina
from .turns import expire
from .wording import sentences, who_fell


@dataclass(frozen=True)
class Figure:
    """A number as it stands, how to set it, and its bounds."""

    value: int
    setter: Callable[[int, Table], Fight]
    low: int | None = 0
    high: int | None = None


def _set_health(fight: Fight, key: str, health: int, table: Table) -> Fight:
    character = with_health(fight.character(key), health)
    fight = with_sheet(fight, key, character, table=table)
    if not health and fight[key].status == "standing":
        return defeat(fight, key, table)
    if health and fight[key].status == "down" and not character.dead:
        return set_status(fight, key, "standing")
    return fight


def _set_wait(fight: Fight, key: str, timer: Timer, turns: int, table: Table) -> Fight:
    if not turns:
        return expire(fight, key, timer, table)
    timers = [replace(one, turns=turns) if one is timer else one for one in fight[key].timers]
    return fight.changed(key, timers=tuple(timers))


def figures(fight: Fight, key: str) -> dict[str, Figure]:
    """Every number of a combatant's that the GM can set, by its label."""
    sheet, left = fight.character(key), fight.pools(key)
    armor = sheet.skill("Armor")

    def on_sheet(change: Callable[[int], Character]) -> Callable[[int, Table], Fight]:
        return lambda value, _: fight.changed(key, change(value))

    def with_skill(name: str, value: int) -> Character:
        return resized(sheet, replace(sheet, skills={**sheet.skills, name: value}))

    def with_maximum(name: str, value: int) -> Character:
        return with_skill(name, value - 100 * sheet.level)

    def set_shields(value: int, _: Table) -> Fight:
        return fight.changed(key, shield_damage=sheet.shields - value)

    def set_most_shields(value: int, _: Table) -> Fight:
        lost = min(fight[key].shield_damage, max(value - left.shields, 0))
        return fight.changed(key, replace(sheet, shields=value), shield_damage=lost)

    numbers = {
        "Health": Figure(left.health, partial(_set_health, fight, key), high=sheet.max_health),
        "Stamina": Figure(
            sheet.stamina, on_sheet(partial(with_stamina, sheet)), high=sheet.max_stamina
        ),
        "Armor": Figure(
            left.armor, on_sheet(lambda n: replace(sheet, armor_damage=armor - n)), high=armor
        ),
        "Shields": Figure(left.shields, set_shields, high=sheet.shields),
    }
    for timer in fight[key].timers:
        setter = partial(_set_wait, fight, key, timer)
        numbers[f"{timer.label} in (turns)"] = Figure(timer.turns, setter)
    numbers["Karma"] = Figure(sheet.karma, on_sheet(lambda n: replace(sheet, karma=n)), low=None)
    for name, most in (("Health", sheet.max_health), ("Stamina", sheet.max_stamina)):
        numbers[f"Maximum {name}"] = Figure(most, on_sheet(partial(with_maximum, name)), low=1)
    numbers["Maximum shields"] = Figure(sheet.shields, set_most_shields)
    numbers["Turns for shields to refill"] = Figure(
        sheet.shield_refresh, on_sheet(lambda n: replace(sheet, shield_refresh=n))
    )
    numbers["Level"] = Figure(
        sheet.level, on_sheet(lambda n: resized(sheet, replace(sheet, level=n))), low=1
    )
    for name, value in sheet.all_skills.items():
        if name not in ("Health", "Stamina"):
            numbers[f"{name} skill"] = Figure(value, on_sheet(partial(with_skill, name)))
    return numbers


def overrule(
    fight: Fight, key: str, label: str, value: int, *, reason: str = "", table: Table = QUIET
) -> Fight:
    """Set one of a combatant's numbers, such as "Health", "Karma" or "Luck skill".

    Health at 0 defeats them. A lower maximum takes only what is above it.

    Raises:
        BadInput: There is no such number, or the value is out of its bounds.
    """
    name, figure = fight.name(key), figures(fight, key).get(label)
    if not figure:
        raise BadInput(f"{name} has no number called “{label}”.")
    if figure.low is not None and value < figure.low:
        raise BadInput(f"{name}'s {label} cannot be below {show(figure.low)}.")
    if figure.high is not None and value > figure.high:
        raise BadInput(f"{name}'s {label} cannot be above {show(figure.high)}.")
    after = figure.setter(value, table)
    summary = sentences(
        f"{name}: {label} changed from {show(figure.value)} to {show(value)}",
        f"Reason: {reason}" if reason else "",
        who_fell(fight, after),
    )
    return after.after(summary, f"{label} {show(value)}")


def set_state(
    fight: Fight,
    key: str,
    status: Status,
    team: Team,
    *,
    in_cover: bool = False,
    hidden: bool = False,
    table: Table = QUIET,
) -> Fight:
    """Set a combatant's state and side. Only someone standing can be in cover or hidden."""
    if status == "knocked out" and fight[key].status != status:
        after = knock_out(fight, key, table=table)
    else:
        after = set_status(fight, key, status, table=table)
    news = after.summary
    details = ["on the enemy's side" if team == "enemy" else "on the party's side"]
    after = after.changed(key, team=team)
    if status == "standing":
        after = after.changed(key, in_cover=in_cover, hidden=hidden)
        if in_cover:
            details.append("in cover")
        if hidden:
            details.append("hidden")
    return after.after(f"The GM rules that {news}, {', '.join(details)}")


def set_refuge(fight: Fight, refuge: bool) -> Fight:
    """Say whether a player is somewhere safe, which decides between a knock-out and death."""
    fight = fight.with_encounter(refuge=refuge)
    if refuge:
        return fight.after("A player is aboard ship, in a base or in a safe zone")
    return fight.after("No player is left in a safe place")


def set_terms(fight: Fight, name: str, *, stamina_return: int, round: int) -> Fight:
    """Set a fight's name, the stamina that each turn gives back, and (once begun) its round."""
    if stamina_return < 0:
        raise BadInput("The stamina that returns each turn cannot be below 0.")
    round = max(round, 1) if fight.encounter.round else 0
    fight = fight.with_encounter(name=name, stamina_return=stamina_return, round=round)
    stamina = show(stamina_return)
    return fight.after(f"Set {name} to round {round}, with {stamina} stamina back each turn")
