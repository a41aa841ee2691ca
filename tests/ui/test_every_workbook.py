"""What holds on every page of every workbook."""

import re
from pathlib import Path

import nbformat
import pytest

from rpgtools.campaign import Campaign, import_campaign
from rpgtools.ui.catalog import WORKBOOKS
from tests.driver import Driver, words
from tests.wander import AWKWARD, played_export, tour

NOT_FOR_A_GM = re.compile(
    r"Fraction\(|\w+\(\w+=|\d{8}-\d{5}|object at|Traceback|\b(?:d6|galaxy|minis|ladders|astronomicon)\.[a-z]"
)

every_workbook = pytest.mark.parametrize("workbook", WORKBOOKS)


@every_workbook
def test_text_stays_text_and_pages_speak_the_gms_language(workbook):
    for trail, page in tour(workbook, import_campaign(played_export(awkward=True))):
        assert not page.soup.select("img, [onerror]"), trail
        assert "&amp;lt;" not in page.html, trail
        assert AWKWARD in words(page.soup), trail
        assert not NOT_FOR_A_GM.findall(page.text), trail


@every_workbook
def test_no_page_of_an_empty_campaign_is_blank(workbook):
    for trail, page in tour(workbook, Campaign()):
        assert page.front.select(".card, .dialog-body > *"), trail


@pytest.mark.parametrize(
    "workbook", ["upgrade_calculator", "party", "karma_tracker", "squad_builder", "upgrade_points"]
)
def test_an_empty_page_offers_a_sample_party(workbook):
    page = Driver(workbook, Campaign())
    empty = page.text
    assert page.tap("Add a sample party").text != empty
    assert page.tap("Undo").text == empty


@every_workbook
def test_the_notebook_is_a_dashboard_and_a_lesson(workbook):
    notebook = nbformat.read(Path(__file__).parents[2] / "workbooks" / f"{workbook}.ipynb", 4)
    dashboard, *examples = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook.metadata.title == WORKBOOKS[workbook].title
    assert dashboard.metadata.tags == ["dashboard"]
    assert f'"{workbook}")' in dashboard.source
    assert len([cell for cell in examples if cell.outputs]) >= 3
    assert all(cell.metadata.tags == ["skip-execution"] for cell in examples)
