"""What the linters cannot see: pages only draw, rules hold no HTML, and choices read plainly."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "rpgtools"
RUNS_COMMANDS = {"session.py", "seat/session.py", "tray.py"}
FROM_RELEASE_1 = {"kit/released.py", "kit/released_action.py"}

CHANGING_METHODS = {"save", "delete", "action", "undo", "redo", "store_picture"}
CHANGING_NAMES = {"Action", "add_samples", "run"}
ROLLING_NAMES = {"Table", "roll", "roll_on", "secure_dice", "seeded", "random", "secrets"}


def trespasses(source):
    """Each place where a page's code changes a campaign, rolls dice or refuses by a rule."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Attribute(attr=name)) if name in CHANGING_METHODS:
                yield f"line {node.lineno} calls {name}"
            case ast.alias(name=name) if name in CHANGING_NAMES | ROLLING_NAMES:
                yield f"line {node.lineno} imports {name}"
            case ast.keyword(arg="table"):
                yield f"line {node.lineno} hands a rule a table"
            case ast.Call(func=ast.Name(id="Refused")):
                yield f"line {node.lineno} decides what the rules forbid"


@pytest.mark.parametrize(
    "source",
    [
        "action.save(sheet)",
        "with ui.campaign.action(): pass",
        "from ..campaign import Action",
        "from ..commands import run",
        "attempt(sheet, table=table)",
        "raise Refused('No.')",
        "import random",
    ],
)
def test_a_trespass_is_seen(source):
    assert list(trespasses(source))


def test_no_page_saves_deletes_rolls_or_decides_a_rule():
    ui = PACKAGE / "ui"
    pages = [
        file
        for file in ui.rglob("*.py")
        if file.relative_to(ui).as_posix() not in RUNS_COMMANDS | FROM_RELEASE_1
        and file.parent != ui / "hosts"
    ]
    assert len(pages) > 50
    found = {file: list(trespasses(file.read_text(encoding="utf-8"))) for file in pages}
    assert {str(file.relative_to(ui)): lines for file, lines in found.items() if lines} == {}


def test_only_a_games_display_writes_html():
    writers = []
    for folder in ("games", "commands"):
        for file in (PACKAGE / folder).rglob("*.py"):
            source = file.read_text(encoding="utf-8")
            if any(sign in source for sign in ("core.markup", "core.charts", "_repr_html_(self")):
                writers.append(file)
    assert {file.name for file in writers} == {"display.py", "command.py"}


def folded_choices(source):
    """Each conditional inside another, and each truth value used as a multiplier."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.IfExp() if sum(isinstance(part, ast.IfExp) for part in ast.walk(node)) > 1:
                yield node.lineno
            case ast.BinOp(op=ast.Mult(), right=ast.Compare() | ast.Call(func=ast.Name(id="bool"))):
                yield node.lineno


def test_choices_are_written_out():
    assert list(folded_choices("[a] * bool(b)\na if b else c if d else e")) == [1, 2]
    found = [
        f"{file.relative_to(PACKAGE)}:{line}"
        for file in PACKAGE.rglob("*.py")
        for line in folded_choices(file.read_text(encoding="utf-8"))
    ]
    assert found == []
