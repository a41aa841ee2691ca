"""What holds on every page of every workbook."""

import random
import re
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import nbformat
import pytest

from rpgtools import seeded
from rpgtools.campaign import Campaign
from rpgtools.ui import Player
from rpgtools.ui.catalog import WORKBOOKS, folder_of
from rpgtools.ui.session import open_session
from tests.commands.generated import check_balances
from tests.driver import Driver
from tests.wander import AWKWARD, awkward_tour, documents, played, tour, wander

NOT_FOR_A_GM = re.compile(
    r"Fraction\(|\w+\(\w+=|\d{8}-\d{5}|object at|Traceback"
    r"|\b(?:d6|galaxy|minis|ladders|astronomicon)\.[a-z]"
)

every_workbook = pytest.mark.parametrize("workbook", WORKBOOKS)


@every_workbook
def test_text_stays_text_and_pages_speak_the_gms_language(workbook):
    for stop in awkward_tour(workbook):
        assert not stop.has_injected_markup, stop.trail
        assert "&amp;lt;" not in stop.html, stop.trail
        assert AWKWARD in stop.all_text, stop.trail
        assert not NOT_FOR_A_GM.findall(stop.text), stop.trail


@every_workbook
def test_no_page_of_an_empty_campaign_is_blank(workbook):
    for trail, page in tour(workbook, Campaign()):
        assert page.css(".card, .dialog-body > *"), trail


@pytest.mark.parametrize(
    "workbook", ["upgrade_calculator", "party", "karma_tracker", "squad_builder", "upgrade_points"]
)
def test_an_empty_page_offers_a_sample_party(workbook):
    page = Driver(workbook, Campaign())
    empty = page.text
    assert page.tap("Add a sample party").text != empty
    assert page.tap("Undo").text == empty


def notebook_of(workbook):
    return nbformat.read(Path(__file__).parents[2] / "workbooks" / f"{workbook}.ipynb", 4)


@every_workbook
def test_the_notebook_is_a_dashboard_and_a_lesson(workbook):
    notebook = notebook_of(workbook)
    dashboard, *examples = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook.metadata.title == WORKBOOKS[workbook].title
    assert dashboard.metadata.tags == ["dashboard"]
    assert dashboard.source.endswith(f'dashboard(page, name="{workbook}")')
    assert all(cell.metadata.tags == ["skip-execution"] for cell in examples)
    compared = [cell.source for cell in examples if cell.outputs]
    assert len(compared) >= 3
    for step in ("Player(page, ", ".every_tab()", ".tap(", "run(campaign, "):
        assert any(step in source for source in compared), step


@every_workbook
def test_the_notebook_puts_together_the_page_that_its_name_gives(workbook):
    cell = next(cell for cell in notebook_of(workbook).cells if cell.cell_type == "code")
    names = {}
    exec(cell.source.rpartition("dashboard(")[0], names)
    campaign = played()
    by_name = Driver(workbook, campaign)
    composed = open_session(names["page"], campaign, name=workbook, strict=True)
    tabs = [tab["value"] for tab in by_name.soup.select("[data-set=tab]")]
    for tab in tabs or [""]:
        composed.handle({"tab": tab})
        assert composed.html() == by_name.send({"tab": tab}).html


@every_workbook
def test_each_public_panel_stands_alone(workbook):
    module = import_module(folder_of(WORKBOOKS[workbook]))
    assert module.__all__
    for campaign in (Campaign(), played()):
        for name in module.__all__:
            Player(getattr(module, name), campaign)  # in which a bug raises
            assert getattr(module, name).__doc__, name


@every_workbook
def test_careless_play_breaks_no_page(workbook):
    """Random typing and tapping, with awkward names. A bug in a page or a command raises."""
    page, chance = Driver(workbook, played()), random.Random(workbook)
    with patch("rpgtools.core.table.secure_dice", seeded(1)):
        for _ in range(60):
            wander(page, chance)
            assert not page.tree.css("img")
            check_balances(documents(page.campaign))
