"""The GM's word on any number of a combatant's, whatever the rules would have made it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ....core.errors import BadInput
from ....core.numbers import show
from ....core.table import QUIET, Table
from .care import with_health
from .encounter import Fight, Timer
from .stamina import with_stamina
from .turns import defeat, expire, set_status


@dataclass(frozen=True)
class Figure:
    """A number as it stands, its bounds, and how to set it."""

    value: int
    setter: Callable[[int, Table], Fight]
    low: int | None = 0
    high: int | None = None


def timer_label(timer: Timer) -> str:
    """What a timer waits for."""
    named = {
        "reload": f"{timer.name} reloads",
        "refresh": f"{timer.name} refreshes",
        "shields": "Shields return",
    }
    return named.get(timer.kind, "Comes round")


def figures(fight: Fight, key: str) -> dict[str, Figure]:
    """Every number of a combatant's that the GM can set, by its label."""
    one, sheet, left = fight[key], fight.character(key), fight.pools(key)
    armor = sheet.skill("Armor")

    def set_health(value: int, table: Table) -> Fight:
        changed = fight.changed(key, with_health(sheet, value))
        if not value and one.status == "standing":
            return defeat(changed, key, table)
        return (
            set_status(changed, key, "standing")
            if value and one.status == "down" and not sheet.dead
            else changed
        )

    def set_field(name: str, value: int, _: Table) -> Fight:
        return fight.changed(key, replace(sheet, **{name: value}))  # type: ignore[arg-type]

    def set_skill(name: str, offset: int, value: int, _: Table) -> Fight:
        return fight.changed(key, replace(sheet, skills={**sheet.skills, name: value - offset}))

    def set_wait(timer: Timer, value: int, table: Table) -> Fight:
        timers = tuple(
            replace(other, turns=value) if other is timer else other for other in one.timers
        )
        return fight.changed(key, timers=timers) if value else expire(fight, key, timer, table)

    maximums = {"Health": sheet.max_health, "Stamina": sheet.max_stamina}
    return {
        "Health": Figure(left.health, set_health, high=sheet.max_health),
        "Stamina": Figure(
            sheet.stamina,
            lambda n, _: fight.changed(key, with_stamina(sheet, n)),
            high=sheet.max_stamina,
        ),
        "Armor": Figure(
            left.armor, lambda n, table: set_field("armor_damage", armor - n, table), high=armor
        ),
        "Shields": Figure(
            left.shields,
            lambda n, _: fight.changed(key, shield_damage=sheet.shields - n),
            high=sheet.shields,
        ),
        **{
            f"{timer_label(timer)} in (turns)": Figure(timer.turns, partial(set_wait, timer))
            for timer in one.timers
        },
        "Karma": Figure(sheet.karma, partial(set_field, "karma"), low=None),
        **{
            f"Maximum {name}": Figure(
                most, partial(set_skill, name, most - sheet.skill(name)), low=1
            )
            for name, most in maximums.items()
        },
        "Maximum shields": Figure(sheet.shields, partial(set_field, "shields")),
        "Turns for shields to refill": Figure(
            sheet.shield_refresh, partial(set_field, "shield_refresh")
        ),
        "Level": Figure(sheet.level, partial(set_field, "level"), low=1),
        **{
            f"{name} skill": Figure(value, partial(set_skill, name, 0))
            for name, value in sheet.all_skills.items()
            if name not in maximums
        },
    }


def overrule(fight: Fight, key: str, label: str, value: int, *, table: Table = QUIET) -> Fight:
    """Set one of a combatant's numbers, such as "Health", "Karma" or "Luck skill". Health at 0 defeats them."""
    figure = figures(fight, key).get(label)
    if not figure:
        raise BadInput(f"{fight.name(key)} has no number called “{label}”.")
    if (figure.low is not None and value < figure.low) or (
        figure.high is not None and value > figure.high
    ):
        raise BadInput(f"{fight.name(key)}'s {label} cannot be {show(value)}.")
    return figure.setter(value, table)
