"""Karma drawn on a scale of powers of ten, so that 10 and 10,000,000 can both be read."""

from collections.abc import Sequence
from math import copysign, log10

from markupsafe import Markup

from ....core.charts import line_chart
from ....core.markup import tag
from ....core.numbers import about, signed
from ....games.galaxy.character import Character
from ....games.galaxy.karma import TIERS, karma_history, karma_tier
from ..shared.people import CHARACTER, status_badges

_REACH = 7.5  # the powers of ten on each side: a little past the last tier
_TICKS = (10, 1000, 100_000, 10_000_000)


def _power(karma: int) -> float:
    return karma / 10 if abs(karma) < 10 else log10(abs(karma)) * (1 if karma > 0 else -1)


def _label(power: float) -> str:
    size = abs(power) * 10 if abs(power) < 1 else 10 ** min(abs(power), 300)
    unit, suffix = next(
        (
            pair
            for pair in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
            if size >= pair[0] * 0.999
        ),
        (1, ""),
    )
    return about(copysign(size / unit, power), 0) + suffix


def _place(karma: int) -> float:
    return round(50 + 50 * max(-1, min(_power(karma) / _REACH, 1)), 2)


_MARKS = Markup().join(tag("i", style=f"left:{_place(tier.threshold)}%") for tier in TIERS)
_AXIS = tag(
    "div.karma-axis",
    (
        tag("span", _label(_power(abs(n))), style=f"left:{_place(n)}%")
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


def party_history(characters: Sequence[Character]) -> Markup:
    """Everyone's latest changes, ending together at the present."""
    histories = {character.name: karma_history(character) for character in characters}
    longest = max(map(len, histories.values()))
    series = {
        name: [
            (at - longest + 1, _power(karma))
            for at, karma in enumerate(karmas[:1] * (longest - len(karmas)) + karmas)
        ]
        for name, karmas in histories.items()
    }
    return line_chart(
        series, "Karma in powers of ten, by changes ago", x_label=_ago, y_label=_label
    )


def own_history(character: Character) -> Markup:
    """One character's latest changes, on an even scale."""
    karmas = karma_history(character)
    points = [(at - len(karmas) + 1, karma - karmas[0]) for at, karma in enumerate(karmas)]
    return line_chart(
        {character.name: points}, f"Movement from {signed(karmas[0])}, by changes ago", x_label=_ago
    )


def _ago(changes: float) -> str:
    return about(-changes, 0) if changes else "now"
