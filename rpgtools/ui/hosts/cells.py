"""The cells of a notebook that make its page, and running them where there is no kernel."""

import ast
import json
from functools import partial
from typing import Any

from ...campaign import Campaign
from ...core.shipped import shipped
from ..catalog import WORKBOOKS
from ..session import Session, open_session


def _tags(cell: Any) -> list[str]:
    tags: list[str] = cell.get("metadata", {}).get("tags", [])
    return tags


def dashboard_cells(cells: list[Any]) -> list[Any]:
    """The cells tagged `dashboard`. With none, every code cell not tagged `skip-execution`."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    tagged = [cell for cell in code if "dashboard" in _tags(cell)]
    return tagged or [cell for cell in code if "skip-execution" not in _tags(cell)]


def supplied_cells() -> dict[str, str]:
    """The code of the page of each workbook that needs no server, by the workbook's name."""
    found = {}
    for name, workbook in WORKBOOKS.items():
        if not workbook.needs_server:
            notebook = json.loads((shipped("workbooks") / f"{name}.ipynb").read_bytes())
            cells = dashboard_cells(notebook["cells"])
            found[name] = "\n".join("".join(cell["source"]) for cell in cells)
    return found


def session_of(source: str, campaign: Campaign | None = None) -> Session:
    """The page that a supplied notebook's code shows, on a campaign or else on the one in play.

    The code ends by calling `dashboard`, which here gives a session in place of a widget.
    """
    code = ast.parse(source)
    showing = code.body.pop()
    assert isinstance(showing, ast.Expr)
    names: dict[str, Any] = {}
    exec(compile(code, "<cell>", "exec"), names)
    names["dashboard"] = partial(open_session, campaign=campaign)
    session: Session = eval(compile(ast.Expression(showing.value), "<cell>", "eval"), names)
    return session
