"""The GM's guide agrees with the product: its labels, messages, pictures and examples."""

import re
from pathlib import Path

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games import astronomicon, minis
from rpgtools.games.d6 import Sheet
from rpgtools.games.d6.sheets import read_sheets
from rpgtools.games.d6.wishes import read_wishes
from rpgtools.ui.catalog import WORKBOOKS

from .driver import Driver, sample_campaign
from .screenshots import IMAGES, SCENES

ROOT = Path(__file__).parents[1]
PAGES = {
    path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "docs" / "guide").glob("*.md")
}
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "rpgtools").rglob("*.py"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_words_in_bold_are_labels(page):
    labels = {" ".join(label.split()) for label in re.findall(r"\*\*([^*]+)\*\*", PAGES[page])} - {
        "bold"
    }
    assert [label for label in labels if f'"{label}' not in SOURCE] == []


def test_the_messages_explained_are_real():
    table = PAGES["campaigns"].partition("| The message says |")[2]
    messages = re.findall(r"^\| (.+?) \|", table, re.MULTILINE)
    assert messages and [message for message in messages if message not in SOURCE] == []


def test_every_picture_is_shown_and_can_be_retaken():
    shown = set(re.findall(r"\(\.\./images/(.+?)\.webp\)", "".join(PAGES.values())))
    assert set(WORKBOOKS) <= shown == set(SCENES) == {path.stem for path in IMAGES.iterdir()}


def test_the_examples_to_paste_are_read_whole():
    wishes, *sheets = [
        *blocks("d6", "text"),
        *re.findall(r"\| `((?:Kel|Guard): .+?)` \|", PAGES["d6"]),
    ]
    reading = read_wishes(wishes, sample_campaign("d6").all(Sheet)[0])
    assert (len(reading.wishes), reading.keep, reading.used) == (3, 3, {1})
    assert [[found.unread for found in read_sheets(text).characters] for text in sheets] == [
        [()]
    ] * 4
    assert [
        figure.droid for figure in minis.read_figures(*blocks("other-games", "csv")).figures
    ] == [False, True]
    reading = astronomicon.read_lists(*blocks("other-games", "text"))
    assert not reading.unread and len(reading.lists.skills) == 4


def test_the_first_evening():
    campaign = sample_campaign()
    gm = (
        Driver("upgrade_calculator", campaign)
        .tap("Roll for Dodge")
        .tap("Undo")
        .fill("Real dice", True)
    )
    assert "Need 4d6" in gm.tap("Roll for Dodge").text
    gm = Driver("encounter", campaign).tap("Begin the fight").tap("Roll the move").tap_square(5, 5)
    gm.tap("End the turn").tap_token("Dock guard 1").tap_token("Dock guard 1")
    assert gm.summary.startswith("Dax Morrow attacks Dock guard 1")
    gm.tap("End the fight").tap("End it and award XP")
    assert "XP" in gm.result


@pytest.mark.parametrize(
    ("workbook", "label"),
    [
        ("squad_builder", "Paste a set list"),
        ("ladders", "New pool"),
        ("upgrade_points", "Set up the lists"),
    ],
)
def test_an_empty_campaign_offers_the_way_in(workbook, label):
    assert Driver(workbook, Campaign()).button(label) and f"**{label}**" in PAGES["first-evening"]
