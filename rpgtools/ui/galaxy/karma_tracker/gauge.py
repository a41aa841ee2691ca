"""The gauge: everyone on one scale from dark to light."""

from collections.abc import Sequence

from markupsafe import Markup

from ....core.markup import tag
from ....core.numbers import signed
from ....games.galaxy.character import Character
from ....games.galaxy.karma import TIERS, karma_tier
from ..shared.people import CHARACTER, status_badges
from .scale import label_of, power_of

_REACH = 7.5  # the powers of ten on each side: a little past the last tier
_TICKS = (10, 1000, 100_000, 10_000_000)


def _place(karma: int) -> float:
    return round(50 + 50 * max(-1, min(power_of(karma) / _REACH, 1)), 2)


_MARKS = Markup().join(tag("i", style=f"left:{_place(tier.threshold)}%") for tier in TIERS)
_AXIS = tag(
    "div.karma-axis",
    (
        tag("span", label_of(power_of(abs(n))), style=f"left:{_place(n)}%")
        for n in (*(-n for n in _TICKS), 0, *_TICKS)
    ),
    aria_hidden="true",
)


def _row(character: Character, chosen: bool) -> Markup:
    karma, place = character.karma, _place(character.karma)
    tier = karma_tier(karma)
    bar = tag("span.karma-bar", style=f"left:{min(place, 50)}%;width:{abs(place - 50):.2f}%")
    return tag(
        "button.karma-row" + (".dark" if karma < 0 else ".light"),
        tag(
            "span.karma-text",
            tag("span", character.name, status_badges(character)),
            " ",
            tag(
                "span",
                tag("small", tier.name, " ") if tier.threshold else None,
                tag("b", signed(karma) if karma else 0),
            ),
        ),
        tag("span.karma-track", bar, _MARKS, tag("span.karma-dot", style=f"left:{place}%")),
        data_set=CHARACTER,
        value=character.id,
        aria_pressed=str(chosen).lower(),
    )


def gauge(characters: Sequence[Character], chosen: Character) -> Markup:
    """Everyone on one scale, with the tiers marked. Tapping a row chooses that character."""
    ends = tag("div.karma-ends", tag("b", "← Dark"), tag("b", "Light →"))
    return tag(
        "div.karma",
        ends,
        _AXIS,
        (_row(character, character.id == chosen.id) for character in characters),
    )
