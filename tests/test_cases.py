"""Runs the rule cases, one test a line. RPGTOOLS_CASES names another folder of them."""

import json
import os
from importlib import import_module
from pathlib import Path

import pytest

from rpgtools import House

HERE = Path(__file__).parent / "cases"
FOLDER = Path(os.environ.get("RPGTOOLS_CASES") or HERE)
RUNNERS = {
    case: run
    for module in HERE.glob("[a-z]*.py")
    for case, run in import_module(f"tests.cases.{module.stem}").RUNNERS.items()
}
LINES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
    if line.strip()
]


@pytest.mark.parametrize("line", LINES)
def test_case(line):
    RUNNERS[line["case"]](line["given"], House(line.get("house")), line.get("dice", {}), line["expect"])
