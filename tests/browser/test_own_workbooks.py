"""The guide's own workbook, served from a folder."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from rpgtools.cli import main
from tests.test_guide import blocks

from .test_server import ask


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)


def test_the_guides_workbooks_play_and_disturb_no_other(launch, new_tab, tmp_path):
    rearranged, clock = blocks("own-workbooks", "python")
    assert len(clock.splitlines()) < 30
    folder = tmp_path / "my workbooks"
    folder.mkdir()
    server = launch("--workbooks", folder, "--demo")
    intro = new_markdown_cell("# Doom <b>\n\nCounts the hours.")
    write(folder / "doom clöck.ipynb", intro, new_code_cell(clock))
    (folder / "beside.py").write_text(rearranged.rpartition("dashboard(")[0], encoding="utf-8")
    write(folder / "dice.ipynb", new_code_cell("from beside import *\ndashboard(page)"))

    tab = new_tab(server)
    tab.page.goto(server.url)
    tab.page.get_by_role("link", name="Doom <b> Counts the hours.").click()
    tab.settle().tap("A d8").fill("Real dice", True).tap("Advance", dice="7")
    assert "Hours 7 / 24" in tab.text
    tab.page.goto(server.url + "/voila/render/own/dice.ipynb")
    assert "Roll karma" in tab.settle().text

    tab.open("journal").tap("Undo").tap("Redo").tab("Campaigns")
    with tab.page.expect_download() as download:
        tab.tap("Export as JSON")
    tab.tap("Import").upload("An exported campaign", download.value.path().read_bytes())
    tab.tap("Import and open").page.goto(server.url + "/voila/render/own/doom clöck.ipynb")
    assert "Need a d8" in tab.settle().shows("Hours 7 / 24").tap("Advance").text

    write(folder / "plain.ipynb", new_code_cell("print(1)"))
    (folder / "torn.ipynb").write_text("{", encoding="utf-8")
    write(tmp_path / "outside.ipynb", new_code_cell(clock))
    assert "torn.ipynb cannot be read" in ask(server, "/").text
    assert "shows no page" in ask(server, "/voila/render/own/plain.ipynb").text
    for name in ("none.ipynb", "..%2Foutside.ipynb", "beside.py"):
        assert ask(server, f"/voila/render/own/{name}").status == 404


@pytest.mark.parametrize("name", ["nowhere", "file.ipynb"])
def test_workbooks_must_be_a_folder(tmp_path, capsys, name):
    (tmp_path / "file.ipynb").touch()
    assert main(["--workbooks", str(tmp_path / name)]) == 1
    assert "is not a folder" in capsys.readouterr().err


PLAIN_WIDGETS = """import ipywidgets
from rpgtools.ui import dashboard

slider, echo = ipywidgets.IntSlider(), ipywidgets.Label()
slider.observe(lambda change: setattr(echo, "value", f"Moved to {change.new}"), "value")
ipywidgets.VBox([slider, echo, dashboard("dice")])"""


def test_a_plain_widget_hears_that_the_kernel_is_idle_and_so_goes_on_sending(
    launch, new_tab, tmp_path
):
    write(tmp_path / "slider.ipynb", new_code_cell(PLAIN_WIDGETS))
    tab = new_tab(server := launch("--workbooks", tmp_path))
    tab.page.goto(server.url + "/voila/render/own/slider.ipynb")
    for value in range(1, 5):
        tab.page.get_by_role("slider").press("ArrowRight")
        tab.page.get_by_text(f"Moved to {value}").wait_for()
