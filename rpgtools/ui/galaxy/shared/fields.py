"""Fields that the party's forms share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count

from ....commands.naming import N, Named
from ....core.errors import BadInput
from ....core.markup import tag
from ....core.numbers import counted, parse_number, show
from ....games.galaxy.character import Ability, Weapon
from ....games.galaxy.lists import Lists
from ...kit import Page

MOST_POINTS = 10**9
MOST_SLOTS = 50

Tally = Callable[[int, int], None]
"""Shows the points left, out of a budget."""


def optional(
    ui: Page, label: str, names: Iterable[str], default: str = "", *, key: str = ""
) -> str:
    """One of some names, or "" for none. The default is offered even if it has left the list."""
    listed = sorted(filter(None, (*names, default)), key=str.casefold)
    return ui.choice(label, {"": "None"} | {name: name for name in listed}, default, key=key)


def names_of(entries: Iterable[Named]) -> list[str]:
    """The names of a list's entries."""
    return [entry.name for entry in entries]


def slots(
    ui: Page, label: str, default: Sequence[str], least: int = 1
) -> Iterator[tuple[str, str, str]]:
    """The label, key and default of each choice in a list that always ends in an empty one."""
    stem = ui.key(label)
    defaults = {f"{stem}/{place}": name for place, name in enumerate(default)}
    chosen = defaults | ui.state
    filled = [place for place in range(len(default) + MOST_SLOTS) if chosen.get(f"{stem}/{place}")]
    for place in range(max(max(filled, default=-1) + 2, least)):
        yield f"{label} {place + 1}", f"{stem}/{place}", defaults.get(f"{stem}/{place}", "")


def free_slot(ui: Page, stem: str) -> str:
    """The key of the first empty choice among `slots` that have no defaults."""
    return next(key for place in count() if not ui.state.get(key := f"{stem}/{place}"))


def several(
    ui: Page, label: str, names: Sequence[str], default: Sequence[str] = (), least: int = 1
) -> list[str]:
    """Any number of names, each in a choice of its own."""
    with ui.box("div.gx-choices"):
        chosen = [
            optional(ui, own, names, name, key=key)
            for own, key, name in slots(ui, label, default, least)
        ]
    return [name for name in chosen if name]


def _entries(ui: Page, label: str, listed: Sequence[N], own: Sequence[N]) -> tuple[N, ...]:
    known = {entry.name: entry for entry in (*listed, *own)}
    return tuple(known[name] for name in several(ui, label, list(known), names_of(own)))


def gear_fields(
    ui: Page, lists: Lists, weapons: Sequence[Weapon] = (), abilities: Sequence[Ability] = ()
) -> tuple[tuple[Weapon, ...], tuple[Ability, ...]]:
    """Weapons and abilities from the GM's lists."""
    chosen_weapons = _entries(ui, "Weapon", lists.weapons, weapons)
    return chosen_weapons, _entries(ui, "Ability", lists.abilities, abilities)


def bonus_fields(ui: Page, lists: Lists, default: Mapping[str, int]) -> dict[str, int]:
    """Any number of bonuses to skills."""
    bonuses: dict[str, int] = {}
    for label, key, name in slots(ui, "Bonus skill", list(default)):
        with ui.row():
            if skill := optional(ui, label, lists.skill_names, name, key=key):
                amount = ui.number(
                    f"Bonus to {skill}", default.get(skill, 1), low=None, key=f"{key}/amount"
                )
                bonuses[skill] = bonuses.get(skill, 0) + amount
    return bonuses


def words_field(ui: Page, label: str, default: Sequence[str], hint: str = "") -> tuple[str, ...]:
    """Some names, with commas between them."""
    typed = ui.text(label, ", ".join(default), hint=hint, most=500)
    return tuple(dict.fromkeys(filter(None, map(str.strip, typed.split(",")))))


def _points(text: str) -> int:
    points = parse_number(text or "0")
    if points.denominator != 1 or not 0 <= points <= MOST_POINTS:
        raise BadInput(f"Enter a whole number from 0 to {show(MOST_POINTS)}.")
    return int(points)


def point_fields(ui: Page, labels: Mapping[str, str]) -> dict[str, int]:
    """A blank field for each skill, under its label. Gives the points typed, less any zeros."""
    placed = {}
    with ui.box("div.gx-points"):
        for skill, label in labels.items():
            key = ui.key(f"points/{skill}")
            if points := ui.parsed(label, "", _points, key=key, hint="0", mode="numeric"):
                placed[skill] = points
    return placed


@contextmanager
def tallied(ui: Page) -> Iterator[Tally]:
    """A form whose tally, drawn once its fields are read, stays in view above them."""

    def tally(left: int, budget: int) -> None:
        if left < 0:
            tone, words, out_of = "bad", f"{counted(-left, 'point')} too many", ""
        else:
            tone = "info" if left else "good"
            words, out_of = f"{counted(left, 'point')} left", f" of {show(budget)}"
        with above:
            ui.add(tag(f"div.gx-tally.note.{tone}", tag("b", words), out_of, role="status"))

    with ui.box("div.gx-tallied"):
        above = ui.place()
        yield tally
