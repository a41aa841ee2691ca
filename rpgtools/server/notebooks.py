"""The notebooks that are served: those that come with rpgtools, and a folder of the GM's own."""

import json
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from voila.tornado.handler import TornadoVoilaHandler

from ..core.errors import BadInput
from ..ui.hosts.cells import dashboard_cells
from ..ui.workbook import Workbook
from .pages import problem_page

OWN = "own"
"""The folder of the GM's own notebooks, in their addresses."""


def describe(file: Path) -> Workbook:
    """A GM's notebook, with the heading and first line of its first Markdown cell.

    Raises:
        BadInput: It is no notebook, or shows no dashboard.
    """
    try:
        cells = json.loads(file.read_bytes())["cells"]
        code = "".join("".join(cell["source"]) for cell in dashboard_cells(cells))
        prose = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInput(f"{file.name} cannot be read as a notebook.") from error
    if "dashboard(" not in code:
        raise BadInput(f"{file.name} shows no page. End a cell with dashboard(your_page).")
    lines = [line.strip() for line in "".join(prose[:1]).splitlines() if line.strip()]
    title = lines.pop(0).lstrip("# ") if lines and lines[0].startswith("#") else file.stem
    return Workbook(f"{OWN}/{file.stem}", "", title, lines[0] if lines else "")


def _files(folder: Path) -> dict[str, Path]:
    found = sorted(folder.glob("*.ipynb"))
    return {file.name: file for file in found if not file.name.startswith(".")}


def own_workbooks(folder: Path) -> list[Workbook]:
    """The notebooks that a folder holds now. One that cannot be served says why."""
    found = []
    for file in _files(folder).values():
        try:
            found.append(describe(file))
        except BadInput as error:
            found.append(Workbook(f"{OWN}/{file.stem}", "", file.stem, str(error)))
    return found


class Render(TornadoVoilaHandler):  # type: ignore[misc]
    """Runs a notebook's dashboard, and leaves its lesson out."""

    def trim(self, notebook: NotebookNode) -> NotebookNode:
        """The notebook as it should run."""
        notebook.cells = dashboard_cells(notebook.cells)
        return notebook

    def write_error(self, status_code: int, **_: Any) -> None:
        message = "This workbook could not start. The details are in rpgtools' terminal."
        self.finish(problem_page(message))


class RenderOwn(Render):
    """Runs one of the GM's notebooks in its own folder, so that it finds the files beside it."""

    def initialize(self, folder: Path, **options: Any) -> None:
        super().initialize(**options)
        self._folder = folder

    @property
    def contents_manager(self) -> FileContentsManager:
        shipped = self.settings["contents_manager"]
        return FileContentsManager(root_dir=str(self._folder), parent=shipped.parent)

    async def get(self, path: str) -> None:
        file = _files(self._folder).get(path)
        try:
            if not file:
                raise BadInput("There is no such notebook.")
            self._title = describe(file).title
        except BadInput as error:
            self.set_status(422 if file else 404)
            self.finish(problem_page(str(error)))
            return
        await super().get(path)

    def trim(self, notebook: NotebookNode) -> NotebookNode:
        folder = str(self._folder)
        enter = new_code_cell(f"import os, sys; os.chdir({folder!r}); sys.path.append({folder!r})")
        notebook.cells = [enter, *dashboard_cells(notebook.cells)]
        notebook.metadata["title"] = self._title
        return notebook
