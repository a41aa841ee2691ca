"""Examples and tables for the ladders."""

from markupsafe import Markup

from rpgtools.core.markup import html, tag
from rpgtools.core.numbers import percent
from rpgtools.games import ladders

from .pieces import example, figure, refused, table_of, worked, working


def _rungs(ladder: ladders.Ladder) -> Markup:
    return tag(
        "ol.rungs",
        [[tag("li", rung), " "] for rung in ladder.rungs],
        aria_label=f"{ladder.name}, lowest first",
    )


def results() -> Markup:
    return _rungs(ladders.SUCCESS)


def sizes() -> Markup:
    return _rungs(ladders.DICE)


def property_ladders() -> Markup:
    return html(
        [tag("p", tag("b", one.name)), _rungs(one)] for one in (ladders.HELPFUL, ladders.HARMFUL)
    )


def step() -> Markup:
    orders: dict[str, list[ladders.Direction]] = {
        "Up, then down": ["up", "down"],
        "Down, then up": ["down", "up"],
    }
    rows = [
        (name, *(m.after for m in ladders.walk("Critical Success", order)))
        for name, order in orders.items()
    ]
    story = "A Critical Success gets one Upgrade and one Downgrade."
    return example(story, table_of(["Order", "After one", "After both"], rows))


def success() -> Markup:
    return worked(
        "An attack is a Critical Failure. "
        "Its target downgrades it, the attacker upgrades it, and the target "
        "downgrades it again.",
        lambda t: ladders.walk("Critical Failure", ["down", "up", "down"], table=t),
    )


def dice() -> Markup:
    return example(
        "A pool of 2d6 + d12 gets an Upgrade. It can go on a d6, but not on the d12.",
        working(lambda t: ladders.step_die([6, 6, 12], 6, "up", table=t)),
        refused(lambda: ladders.step_die([6, 6, 12], 12, "up")),
    )


def best_die() -> Markup:
    pool = (4, 10)
    rows = []
    for target in (4, 6, 8, 10, 13):
        steps = sorted(ladders.die_steps(pool, "up", target), key=lambda option: option.sides)
        cells = [tag("b", percent(s.chance), " ✓") if s.best else percent(s.chance) for s in steps]
        rows.append(
            [f"{target} or more", percent(ladders.dice_odds(pool).at_least(target)), *cells]
        )
    return figure(
        "One Upgrade for d4 + d10. ✓ marks the better die.",
        table_of(["Need", "Now", "d4 → d6", "d10 → d12"], rows),
    )


def properties() -> Markup:
    return worked(
        "A pool has Advantage twice, and gets one Upgrade.",
        lambda t: ladders.step_property(["Advantage", "Advantage"], "Advantage", "up", table=t),
    )
