"""Fields and wording that the upgrade calculator's tabs share."""

from collections.abc import Iterable

from ....commands.d6.limits import MOST_SCORE
from ....core.errors import BadInput
from ....core.markup import Content, tag
from ....core.numbers import parse_number, show
from ....games.d6 import Code, Item, Sheet, assumptions
from ....games.d6.code import as_code, parse_codes
from ....games.d6.opposed import RANK_MAXIMUMS
from ....games.d6.sheet import Kind, Path, Rank, kind_title
from ....games.d6.tree import trail
from ....reading.text import folded
from ...kit import Page, badge


def code_field(ui: Page, label: str, default: Code | str) -> Code:
    """A die code."""

    def read(text: str) -> Code:
        # A saved code is taken as it is, even one past the limit on what can be typed.
        return as_code(default if text == str(default) else text)

    return ui.parsed(label, str(default), read)


def _named_codes(text: str) -> dict[str, Code]:
    codes = parse_codes(text)
    if not all(name for name, _ in codes):
        raise BadInput("Put a name before each die code, as in: Agility 3D, Might 2D+1.")
    if len({folded(name) for name, _ in codes}) < len(codes):
        raise BadInput("One name is there twice.")
    return dict(codes)


def named_codes_field(ui: Page, label: str) -> dict[str, Code]:
    """Names with their die codes, on one line."""
    return ui.parsed(label, "", _named_codes, hint="Agility 3D, Might 2D+1", wide=True)


def _score(text: str) -> int | None:
    value = parse_number(text) if text else None
    if value is not None and not (isinstance(value, int) and 0 <= value <= MOST_SCORE):
        raise BadInput(f"Enter a whole number from 0 to {show(MOST_SCORE)}.")
    return value


def score_field(ui: Page, label: str) -> int | None:
    """Health or Initiative, which a sheet need not have."""
    return ui.parsed(label, "", _score, hint="None", mode="numeric")


def modifier_fields(ui: Page, health_cap: int, initiative: int) -> tuple[int, int]:
    """What a trait or an advanced skill adds to the Health cap and to Initiative."""
    with ui.row():
        return (
            ui.number("Adds to the Health cap", health_cap, low=-MOST_SCORE, high=MOST_SCORE),
            ui.number("Adds to Initiative", initiative, low=-MOST_SCORE, high=MOST_SCORE),
        )


def kind_field(ui: Page, kinds: Iterable[Kind], default: Kind | None = None) -> Kind:
    """One of some kinds of item."""
    return ui.choice("Kind", {kind: kind_title(kind) for kind in kinds}, default)


def ranks() -> dict[Rank, str]:
    """Each Force rank, worded with its maximum."""
    return {rank: f"{rank} ({code})" for rank, code in RANK_MAXIMUMS.items()}


def how_to_set(ui: Page) -> str:
    """How to fill in something that a sheet's details lack."""
    return "Set it with “Edit details”, in the ⋯ menu." if ui.for_gm else "Ask the GM to set it."


def show_assumptions(ui: Page, sheet: Sheet) -> None:
    """Warn of any maximum that the sheet leaves open."""
    if assumed := assumptions(sheet):
        ui.note(" ".join([*assumed, how_to_set(ui)]), "warn")


def spoken_names(paths: Iterable[Path]) -> dict[Path, str]:
    """A name for each path that no other has: its own, or else the whole trail."""
    sharing: dict[str, list[Path]] = {}
    for path in paths:
        sharing.setdefault(path[-1], []).append(path)
    return {
        path: name if len(namesakes) == 1 else trail(path)
        for name, namesakes in sharing.items()
        for path in namesakes
    }


def item_title(name: str, kind: Kind, code: Code, *more: Content) -> Content:
    """An item's name and code, for a line of the tree."""
    return [
        name,
        " ",
        tag("span.code", str(code)),
        badge("Advanced") if kind == "advanced" else None,
        more,
    ]


def attributes_of(sheet: Sheet) -> list[Item]:
    """A sheet's attributes, without those of the Force."""
    return [item for item in sheet.items if item.kind == "attribute"]
