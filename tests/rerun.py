"""`python -m tests.rerun NOTEBOOK...` stores fresh output in notebooks.

What differs from run to run is left out.
"""

import sys

import nbformat
from nbclient import NotebookClient


def rerun(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, skip_cells_with_tag="none", record_timing=False, store_widget_state=False
    ).execute()
    notebook.metadata["language_info"] = {"name": "python"}
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        rerun(name)
