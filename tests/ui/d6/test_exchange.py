import json
from dataclasses import replace

import pytest

from rpgtools import Table
from rpgtools.campaign import Campaign
from rpgtools.games.d6 import Sheet, Species, attempt
from rpgtools.games.d6.sheets import read_sheets
from tests.driver import Driver, sample_campaign
from tests.games.d6.sheets.samples import EXPECTED, FOLDER, outline, rows

KEL = "Kel\nCP: 9\nDEX 3D\nblaster 4D, dodge 4D\nSTR 2D\nCredits: 40"
GRAUL = "Graul\nDEXTERITY 1D/3D\nSTRENGTH 2D/6D\nSize: large"


def pasted(text, campaign=None):
    return Driver("upgrade_calculator", campaign or Campaign(), tab="Import").fill("Sheets", text)


def only(page, kind=Sheet):
    [document] = page.campaign.all(kind)
    return document


@pytest.mark.parametrize("file", ["party-relative.txt", "foundry-new.json"])
def test_a_file_can_be_uploaded_and_saved(file):
    page = pasted("").upload("Or choose a file", (FOLDER / file).read_bytes(), file)
    assert not page.campaign.all(Sheet)
    page.tap("Save 2 characters" if "party" in file else "Save 1 character")
    assert [
        {"name": sheet.name, "items": rows(sheet)} for sheet in page.campaign.all(Sheet)
    ] == EXPECTED[file]
    assert page.session.state["tab"] == "Upgrade"
    assert "Not read" not in page.tab("Import").text


def test_the_preview_shows_what_was_read_and_what_was_not():
    text = pasted("Our party\n\n" + KEL).text
    assert "Dexterity 3D Blaster 4D , Dodge 4D" in text
    assert "Not read, and kept as notes Credits: 40" in text
    assert "Line 1, “Our party”: It belongs to no sheet." in text


def test_what_cannot_be_read_says_why():
    assert "No character or species was found" in pasted("Hello there").text
    assert "over 8 MB" in pasted("").upload("Or choose a file", b"a" * 8_000_001).text
    assert "not text" in pasted("").upload("Or choose a file", b"%PDF-1.7").text


def test_questions_are_answered_before_saving():
    page = pasted("DEX 3D, PER 2D, STR 2D, dodge 4D, juggling 3D, Control 1D")
    page.fill("Name", "Kel").fill("Which attribute is Juggling under?", "Perception")
    page.fill("What is the Force rank?", "Knight").fill("Which species is this?", "Human").tap(
        "Save 1 character"
    )
    sheet = only(page)
    assert (
        outline(sheet)
        == "Dexterity 3D [Dodge 4D], Perception 2D [Juggling 3D], Strength 2D, Control 1D"
    )
    assert (sheet.name, sheet.rank, sheet.species, sheet.notes) == ("Kel", "Knight", "Human", ())


def test_answers_outlast_an_edit_and_are_not_asked_for_again():
    kel = "Kel\nSpecies: Human\nDEX 3D, PER 2D, STR 2D, dodge 4D, juggling 3D"
    page = pasted(kel).fill("Which attribute is Juggling under?", "Perception")
    page.fill("Sheets", f"Bo\nSpecies: Human\nDEX 2D\n\n{kel}, lifting 3D").tap("Save 2 characters")
    assert "Perception 2D [Juggling 3D]" in outline(page.campaign.named(Sheet, "Kel"))
    text = pasted(kel.replace("juggling 3D", "juggling 4D"), page.campaign).text
    assert "Juggling 3D 4D" in text
    assert "Which attribute" not in text


def test_answers_do_not_carry_over_to_another_character():
    page = pasted("Kel\nDEX 3D\nControl 1D").fill("What is the Force rank?", "Knight")
    assert only(page.fill("Sheets", "Bo\nDEX 3D\nControl 1D").tap("Save 1 character")).rank is None


def test_an_unknown_species_maximums_are_typed_once():
    page = pasted("Kel\nSpecies: Vesk\nDEX 3D\nSTR 2D")
    page.fill("What are the maximums of the species Vesk?", "Type its maximums").fill(
        "Strength", "lots"
    )
    page.tap("Save 1 character and 1 species", refused=True)
    page.fill("Strength", "5D+1").tap("Save 1 character and 1 species")
    assert (
        str(only(page).maximums)
        == str(only(page, Species).maximums)
        == "{'Dexterity': 4D, 'Strength': 5D+1}"
    )
    assert "question" not in pasted("Bo\nSpecies: Vesk\nDEX 3D", page.campaign).text


def test_a_species_block_is_saved_and_reaches_its_characters():
    page = pasted("Kel\nSpecies: Graul\nDEX 3D").tap("Save 1 character")
    page = pasted(GRAUL, page.campaign).tap("Save 1 species")
    assert only(page).maximums == only(page, Species).maximums != {}
    assert "Nothing here is new" in pasted(GRAUL, page.campaign).text
    page = pasted(GRAUL.replace("6D", "5D"), page.campaign)
    assert "Changed" in page.text
    assert "Others of these species Kel What Saved New Maximum Strength 6D 5D" in page.text
    assert str(only(page.tap("Save 1 species")).maximums["Strength"]) == "5D"
    assert (
        "Nothing here is new"
        in pasted(GRAUL).fill("Save these species in the campaign", False).text
    )


def test_a_species_block_with_no_name_needs_one():
    page = pasted("DEX 1D/3D\nSTR 2D/6D").tap("Save 1 species", refused=True)
    assert only(page.fill("Species' name", "Graul").tap("Save 1 species"), Species).name == "Graul"


def test_a_newer_sheet_shows_its_differences_and_undo_takes_it_back():
    campaign = pasted(KEL).tap("Save 1 character").campaign
    [old] = campaign.all(Sheet)
    assert "Nothing has changed" in pasted(KEL, campaign).text
    page = pasted(KEL.replace("blaster 4D, dodge 4D", "blaster 4D+1").replace("9", "3"), campaign)
    assert "Character Points 9 3 Blaster 4D 4D+1 Read" in page.text
    page.fill("Remove the skills that the new sheet lacks", True)
    assert "Character Points 9 3 Blaster 4D 4D+1 Dodge 4D removed" in page.text
    page.fill("Remove the skills that the new sheet lacks", False).tap("Save 1 character")
    assert "Updated Kel" in page.result
    assert (only(page).id, outline(only(page))) == (
        old.id,
        "Dexterity 3D [Blaster 4D+1, Dodge 4D], Strength 2D",
    )
    campaign.undo()
    assert only(page) == old


def test_namesakes_are_numbered_and_anyone_can_be_left_out():
    campaign = pasted(KEL).tap("Save 1 character").campaign
    page = pasted("\n\n".join([KEL, KEL, KEL.replace("Kel", "Bo")]), campaign)
    page.fill("On saving", "Add as new", 0).fill("On saving", "Add as new", 1)
    page.fill("On saving", "Leave out", 2).tap("Save 2 characters")
    assert [sheet.name for sheet in campaign.all(Sheet)] == ["Kel", "Kel (2)", "Kel (3)"]


def test_a_pack_of_many_is_saved_whole():
    actor = json.loads((FOLDER / "foundry-new.json").read_text("utf-8"))
    page = pasted("\n".join(json.dumps({**actor, "name": f"Guard {at}"}) for at in range(30)))
    assert "Not shown yet, and saved too: 22 characters" in page.text
    assert len(page.tap("Save 30 characters").campaign.all(Sheet)) == 30


def test_names_stay_text():
    name = "<img src=x onerror=alert(1)>"
    page = pasted(f"Name: {name}\nDEX 3D\nNotes: {name}")
    assert not page.soup.select("img")
    assert not page.tap("Save 1 character").tab("Export").soup.select("img")
    assert name in page.text


@pytest.mark.parametrize(
    ("form", "file"), [("Plain text", "txt"), ("Markdown", "md"), ("BBCode", "txt"), ("CSV", "csv")]
)
def test_an_export_with_its_log_reads_back(form, file):
    campaign = pasted(KEL).tap("Save 1 character").campaign
    with campaign.action() as action:
        sheet = action.save(
            attempt(campaign.all(Sheet)[0], "Dodge", table=Table([1] * 4 + [5] * 4)).sheet
        )
        action.report("Raised")
    page = (
        Driver("upgrade_calculator", campaign, tab="Export")
        .fill("Written as", form)
        .tap("Download")
    )
    assert page.download.name == f"Kel.{file}"
    assert "Dodge rises from 4D to 4D+1" in page.button("Copy")["data-copy"]
    assert read_sheets(page.download.text).sheets == (replace(sheet, session=None),)
    assert "Nothing has changed" in pasted(page.download.text, campaign).text
    assert "Blaster" not in page.fill("What", "The session's log").tap("Download").download.text


def test_the_sample_party_reads_back():
    campaign = sample_campaign("d6")
    for sheet in campaign.all(Sheet):
        text = Driver("upgrade_calculator", campaign, tab="Export", sheet=sheet.id).button("Copy")[
            "data-copy"
        ]
        assert "«" not in text
        assert "Nothing has changed" in pasted(text, campaign).text
