"""A pool's dice: stepping and rolling them, and their odds before and after a step."""

from collections import Counter
from fractions import Fraction
from functools import partial

from ...commands import ladders
from ...core.charts import distribution_chart
from ...core.errors import BadInput
from ...core.markup import Content, grid
from ...core.numbers import about, percent, show
from ...games.ladders import DieStep, Pool, dice_odds, dice_text, die_steps, parse_dice, step_die
from ...games.ladders.ladder import STEP_NAMES
from ..kit import Page, badge, chance_stat, refusal
from .mover import ARROWS, Mover


def _options(ui: Page, pool: Pool, target: int) -> list[DieStep]:
    return [
        option
        for way in reversed(ARROWS)
        for option in ui.cached(die_steps, pool.dice, way, target)
    ]


def _advice(option: DieStep, options: list[DieStep]) -> Content:
    """A badge for the best step, unless all steps that way are alike."""
    way = option.move.direction
    if not option.best or all(other.best for other in options if other.move.direction == way):
        return None
    return badge("Helps most", "good") if way == "up" else badge("Hurts most", "warn")


def _change(mover: Mover) -> None:
    ui, pool = mover.ui, mover.pool
    dice = ui.parsed("Dice", dice_text(pool.dice), parse_dice, hint="2d6 + d8", wide=True)
    reason = ui.text("Reason", hint="Optional; this goes in the journal")
    mover.button("Change", ladders.SetDice, dice, reason, look="primary")


def _die(mover: Mover, sides: int, count: int, options: list[DieStep]) -> None:
    own = [option for option in options if option.sides == sides]
    title = [
        f"d{sides}",
        badge(f"× {count}") if count > 1 else None,
        [_advice(option, options) for option in own],
    ]
    detail = " · ".join(
        f"{option.move.after} gives {percent(option.chance)}" for option in reversed(own)
    )
    with mover.ui.item(title, detail, key=str(sides)):
        for way in ARROWS:
            why_not = refusal(partial(step_die, mover.pool.dice, sides, way))
            name = f"{STEP_NAMES[way]} d{sides}"
            mover.button(ARROWS[way], ladders.StepDie, sides, way, name=name, refusal=why_not)


def draw_dice(mover: Mover) -> int:
    """The Dice card. Gives the target that the GM has set."""
    ui, pool = mover.ui, mover.pool
    target = 0

    with ui.card(f"Dice: {dice_text(pool.dice) or 'none'}", "ladders.dice", key="dice"):
        if pool.dice:
            # The usual dice give the stand-in target, so that it holds still while dice are
            # stepped.
            middle = int(dice_odds(pool.usual_dice or pool.dice).percentile(50))
            with ui.row():
                key = ui.key("Target")
                saved = (
                    "" if key in ui.state else str(pool.target or "")
                )  # so that a blank can mean no target
                aimed = ui.parsed(
                    "Target", saved, _target, key=key, hint="Optional", mode="numeric"
                )
                mover.button("Roll", ladders.RollPool, aimed, look="primary")
            target = aimed or middle
            options = _options(ui, pool, target)
            best = " or ".join(
                o.move.before for o in options if o.best and o.move.direction == "up"
            )
            chance = percent(dice_odds(pool.dice).at_least(target))
            basis = None if aimed else "the usual middle roll"
            ui.stats(
                (f"{show(target)} or more", chance, basis), ("Best to upgrade", best or "None can")
            )
            if pool.properties:
                ui.hint("These odds leave the properties out.")
            with ui.box("div.die-steps"):
                for sides, count in Counter(pool.dice).items():
                    _die(mover, sides, count, options)
        ui.dialog("Change the dice", lambda: _change(mover))
    return target


def _target(text: str) -> int:
    if text and not (text.isdecimal() and len(text) <= 4):
        raise BadInput("Enter a whole number up to 9999.")
    return int(text or 0)


def _points(change: Fraction) -> str:
    points = about(change * 100)
    return f"+{points}" if change > 0 else points


def draw_odds(ui: Page, pool: Pool, target: int) -> None:
    """The card that compares the pool before and after a step."""
    with ui.card("Exact odds", "ladders.dice"):
        options = _options(ui, pool, target)
        pairs = {"The step just taken": (pool.earlier_dice, pool.dice)} if pool.earlier_dice else {}
        pairs |= {f"If {option.move}": (pool.dice, option.dice) for option in options}
        with ui.scope(dice_text(pool.dice)):
            shown = pairs[ui.choice("Before and after", list(pairs))]
        both = {
            when: (dice_text(dice), dice_odds(dice))
            for when, dice in zip(("Before", "After"), shown, strict=True)
        }
        ui.stats(
            *(
                chance_stat(f"{when}: {target} or more", o.at_least(target))
                for when, (_, o) in both.items()
            )
        )
        ui.add(
            distribution_chart(
                {f"{when}: {text}, average {about(o.mean)}": o for when, (text, o) in both.items()}
            )
        )
        rows = [
            ([str(o.move), _advice(o, options)], percent(o.chance), _points(o.change))
            for o in options
        ]
        ui.add(grid(["Next step", f"{target} or more", "Change"], rows))
        ui.hint("Every step moves the average by 1, so the best die depends on the target.")
        ui.note("These are the odds of the dice added up. They leave properties out.", "info")
