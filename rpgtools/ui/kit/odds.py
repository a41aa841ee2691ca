"""Exact odds on screen."""

from fractions import Fraction

from ...core.charts import distribution_chart
from ...core.distribution import Distribution
from ...core.markup import Content
from ...core.numbers import about, percent, show
from .page import Page


def chance_stat(label: str, chance: Fraction) -> tuple[str, Content, Content]:
    """A chance for `ui.stats`: the percentage, and the exact fraction where that is short."""
    return label, percent(chance), f"exactly {chance}" if 1 < chance.denominator < 10**10 else None


def show_odds(
    ui: Page,
    odds: Distribution,
    what: str,
    *first: tuple[str, Content] | tuple[str, Content, Content],
) -> None:
    """A distribution's average and range, and its chart.

    Args:
        ui: The page.
        odds: The distribution.
        what: A noun for its numbers, such as "damage".
        first: Figures to show before those, as for `Page.stats`.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.ui import Player
        >>> from rpgtools import odds
        >>> page = Player(lambda ui: show_odds(ui, odds("2d6"), "damage"), Campaign())
        >>> "Average damage 7 Range 2 to 12" in page.text
        True
    """
    reach = (
        f"{show(odds.lowest)} to {show(odds.highest)}"
        if len(odds.weights) > 1
        else f"always {show(odds.lowest)}"
    )
    if odds.tail:
        reach = (
            f"{show(odds.lowest)} and up" if odds.tail.upward else f"{show(odds.highest)} and down"
        )
    ui.stats(*first, (f"Average {what}", about(odds.mean)), ("Range", reach))
    if len(odds.weights) > 1:
        ui.add(distribution_chart({what: odds}, what if what == "total" else f"{what} total"))
