"""What is written reads back the same, and a newer sheet updates an older one."""

import csv
import io
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import Table
from rpgtools.core.errors import BadInput
from rpgtools.games.d6 import Bonus, Code, Item, Sheet, Trait, attempt, close_session
from rpgtools.games.d6.session import lock
from rpgtools.games.d6.sheets import differences, read_sheets, updated, write_log, write_sheet

from .samples import EXPECTED, FOLDER, outline

STYLES = ["text", "markdown", "bbcode", "csv"]


def sheet_of(text):
    [sheet] = read_sheets(text).sheets
    return sheet


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("file", EXPECTED)
def test_every_sample_reads_back_and_needs_no_quoting(file, style):
    sheets = read_sheets((FOLDER / file).read_bytes()).sheets
    texts = [write_sheet(sheet, style) for sheet in sheets]
    assert read_sheets("\n".join(texts)).sheets == sheets
    assert "«" not in "".join(texts)
    assert all(
        note in text for sheet, text in zip(sheets, texts, strict=True) for note in sheet.notes
    )


ODD = [
    *[
        "Dexterity",
        "DEX",
        "Control",
        "Agility",
        "blaster",
        "Blaster",
        "Dodge",
        "Move",
        "CP",
        "Health",
        "Equipment",
        "Notes:",
        "Skills",
        "4D",
        "+1",
        "R2-D2",
        "---",
        "«a»",
        "»",
    ],
    *[
        "=SUM(A1)",
        "'=1",
        "Blaster: rifle",
        "(A) Aim",
        "a (b)",
        "Name: X",
        "Dodge 5D",
        "[b]x[/b]",
        "**x**",
        "a\nb",
        " a ",
    ],
    *[
        "<img src=x onerror=alert(1)>",
        "$5 or $10",
        "a, b; c",
        "&amp;",
        "a\\*",
        "a › b",
        "e\u0301",
        "\ue100",
        "# a",
        "- a",
    ],
    *[
        "All stats are 2D",
        "DEX 3D, STR 2D",
        "Upgrade session for X, starting with 3 CP",
        '"',
        "👩\u200d🎨",
        "a\xad",
        "Unnamed",
    ],
]
TEXT = (
    st.sampled_from(ODD)
    | st.text(max_size=12)
    | st.lists(st.sampled_from(ODD), max_size=3).map(" ".join)
)
CODE = st.builds(Code, st.integers(0, 299))
SMALL = st.integers(-20, 20)
AMOUNT = st.fractions(0, 5000, max_denominator=16)


def items(*kinds):
    return st.lists(st.one_of(*kinds), max_size=3, unique_by=lambda item: item.name.casefold()).map(
        tuple
    )


def item(kind, children=None, **more):
    return st.builds(
        Item, TEXT, st.just(kind), CODE, st.just(()) if children is None else children, **more
    )


SPECIALIZATIONS = items(item("specialization"))
ADVANCED = item(
    "advanced", SPECIALIZATIONS, price=st.none() | AMOUNT, health_cap=SMALL, initiative=SMALL
)
POWERS = items(item("power", items(item("power", items(item("power"))))))
BONUSES = st.lists(
    st.builds(Bonus, st.lists(TEXT, min_size=1, max_size=3).map(tuple), SMALL), max_size=2
).map(tuple)
SHEETS = st.builds(
    Sheet,
    name=TEXT,
    items=items(
        item("attribute", items(item("skill", SPECIALIZATIONS), ADVANCED)),
        item("force-attribute", POWERS),
    ),
    cp=AMOUNT,
    species=TEXT,
    maximums=st.dictionaries(TEXT, CODE, max_size=2),
    rank=st.sampled_from([None, "Initiate", "Master"]),
    health=st.none() | st.integers(0, 5000),
    initiative=st.none() | st.integers(0, 99),
    notes=st.lists(TEXT, max_size=3).map(tuple),
    traits=st.lists(
        st.builds(
            Trait,
            TEXT,
            BONUSES,
            in_price=st.booleans(),
            in_roll=st.booleans(),
            health_cap=SMALL,
            initiative=SMALL,
        ),
        max_size=2,
    ).map(tuple),
    health_attribute=st.just("Strength") | TEXT,
    initiative_attribute=st.just("Perception") | TEXT,
)


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=60, deadline=None)
@given(SHEETS)
def test_any_sheet_reads_back_the_same(style, sheet):
    assert read_sheets(write_sheet(sheet, style).encode()).sheets == (sheet,)


@pytest.mark.parametrize("style", STYLES[:3])
def test_only_the_odd_name_is_quoted(style):
    skills = (Item("Dodge", "skill", Code(12)), Item("Move", "skill", Code(10)))
    text = write_sheet(
        Sheet("Kel", (Item("Dexterity", "attribute", Code(9), skills),), notes=("Credits: 5",)),
        style,
    )
    assert "- Dodge: 4D\n- «Move»: 3D+1\n" in text
    assert text.count("«") == 1


@pytest.mark.parametrize("style", STYLES)
def test_a_note_does_not_become_a_species(style):
    sheet = replace(sheet_of("Kel\nDEX 3D"), notes=("Type: Human scout", "Species: Graul"))
    assert sheet_of(write_sheet(sheet, style)) == sheet


def test_an_update_that_states_neither_keeps_the_sheets_own_maximums_and_notes():
    old = sheet_of("Kel\nSpecies: Graul\nMaximums: DEX 5D\nDEX 3D\nCredits: 5")
    [found] = read_sheets("Graul\nDEX 1D/3D\n\nKel\nSpecies: Graul\nDEX 3D").characters
    assert updated(old, found) == old


def test_formatting_in_a_name_stays_text():
    sheet = replace(sheet_of("DEX 3D"), name="<img src=x> [url=x] *a*")
    assert "\\<img src=x\\> \\[url=x\\] \\*a\\*" in write_sheet(sheet, "markdown")
    assert "[url" not in write_sheet(sheet, "bbcode")


@pytest.mark.parametrize(
    ("style", "written"),
    [
        ("text", "\\*Vexx\\* @\u200beveryone"),
        ("markdown", "\\*Vexx\\* @\u200beveryone"),
        ("bbcode", "*Vexx* @\u200beveryone"),
    ],
)
def test_a_name_is_no_markup_in_a_chat_and_calls_no_one(style, written):
    sheet = replace(played("*Vexx* @everyone"), notes=("@here",))
    text = write_sheet(sheet, style, log=True)
    assert text.count(written) == 2
    assert "@here" not in text
    assert sheet_of(text) == replace(sheet, session=None)


def played(name="Kel"):
    sheet = replace(
        sheet_of("Kel\nCP: 20\nDEX 3D+1\nblaster 5D+2, (s) rifle 7D, dodge 4D\nCredits: 5"),
        name=name,
    )
    sheet = attempt(sheet, "Dodge", table=Table([6, 6, 6, 6, 1, 1, 1, 1])).sheet
    return attempt(sheet, "Blaster", table=Table([1] * 6 + [5] * 4)).sheet


def test_no_cell_of_a_csv_is_a_formula():
    sheet = replace(played("=SUM(A1)"), notes=("@cmd", "-1", "+1D"))
    for text in (write_sheet(sheet, "csv", log=True), write_log(sheet, "csv")):
        cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
        assert "'=SUM(A1)" in cells
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_the_log_in_each_style():
    sheet = close_session(played()).sheet
    assert (
        write_log(sheet).splitlines()[1]
        == "- Dodge stays at 4D (rolled 25 against the GM's 4): 2½ CP paid, 1¼ back, 18¾ left."
    )
    assert write_log(sheet, "markdown").startswith(
        "**Upgrade session for Kel, starting with 20 CP**\n"
    )
    assert write_log(sheet, "bbcode").startswith("[b]Upgrade session for Kel")
    assert write_log(sheet, "csv").splitlines()[1:] == [
        "Kel,Dodge,failed,4D,4D+1,25,4,2.5,1.25,18.75",
        "Kel,Blaster,raised,5D+2,6D,6,20,5.5,0,13.25",
        "Kel,Session,closed,,,,,,,14",
    ]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["Kel", "=SUM(A1)", "a\nDEX 9D", "«a", "Bo: DEX 2D, STR 3D."])
@pytest.mark.parametrize("closed", [False, True])
def test_a_log_under_a_sheet_changes_nothing(style, name, closed):
    sheet = close_session(played(name), gm=name).sheet if closed else played(name)
    [found] = read_sheets(write_sheet(sheet, style, log=True)).characters
    assert found.sheet == replace(sheet, session=None, last_session=None)
    assert updated(sheet, found) == sheet
    assert "log" in found.remarks[0]


def test_an_unknown_style_is_refused():
    with pytest.raises(BadInput, match="markdown"):
        write_sheet(played(), "pdf")


def test_a_newer_sheet_shows_its_differences_and_keeps_what_it_does_not_state():
    old = replace(played(), traits=(Trait("Lucky"),), health=30)
    [found] = read_sheets(
        "KEL\nDEX 3D+1\n- BLASTER: 6D+1\n-- rifle: 7D+1\n- Running: 4D\nCredits: 9"
    ).characters
    new = updated(old, found)
    assert list(map(str, differences(old, new))) == [
        "Blaster: 6D → 6D+1",
        "Running: added (4D)",
        "Dodge: removed (4D)",
        "Note: added (Credits: 9)",
        "Note: removed (Credits: 5)",
    ]
    assert (new.name, new.cp, new.health, new.traits) == ("Kel", Fraction(53, 4), 30, old.traits)
    assert lock(new, "Rifle")
    assert outline(updated(old, found, keep_missing=True)).endswith("Dodge 4D, Running 4D]")


def test_an_update_keeps_the_gms_price_and_drops_another_species_maximums():
    old = sheet_of("Kel\nSpecies: Graul\nMaximums: TEC 5D\nTEC 3D\n(A) Medicine 1D (price 7)")
    [same] = read_sheets("Kel\nSpecies: Graul\nTEC 3D\n(A) Medicine 2D").characters
    [other] = read_sheets("Kel\nSpecies: Human\nCP 3\nTEC 3D").characters
    assert updated(old, same).items[0].children[0] == Item(
        "Medicine", "advanced", Code(6), price=Fraction(7)
    )
    assert updated(old, same).maximums == old.maximums
    assert (updated(old, other).maximums, updated(old, other).cp) == ({}, 3)
