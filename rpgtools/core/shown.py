"""How a value looks in a notebook. A rule's file holds no HTML: each game has a `display.py`."""

from dataclasses import fields
from fractions import Fraction
from functools import singledispatch
from typing import Any

from .markup import Content, framed, grid, html
from .numbers import about


def _described(value: object) -> Content:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value.denominator > 1000:
        return "about " + about(value, 4)
    if isinstance(value, str | int | Fraction) or value is None:
        return value
    if isinstance(value, dict):
        return html(", ").join(
            html(_described(key), " ", _described(part)) for key, part in value.items()
        )
    if isinstance(value, tuple | list):
        return html(", ").join(html(_described(part)) for part in value)
    return str(getattr(value, "name", value))


@singledispatch
def display(value: Any) -> Content:
    """A dataclass as a table of its fields. `@display.register` gives a class its own look."""
    rows = []
    for field in fields(value):
        if field.repr and (described := html(_described(getattr(value, field.name)))):
            rows.append((field.name.replace("_", " ").capitalize(), described))
    return grid((), rows)


class Shown:
    """Makes a notebook show a value as `display` draws it."""

    def _repr_html_(self) -> str:
        return framed(display(self))
