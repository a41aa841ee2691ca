"""Spreadsheets and Foundry's files, and input that is no sheet at all."""

# ruff: noqa: E501

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools.core.errors import BadInput, TooLarge
from rpgtools.games.d6 import price_list
from rpgtools.games.d6.sheets import read_sheets
from tests.reading.accounts import check_every_line

from .samples import EXPECTED, FOLDER, outline, rows

KEL = "Dexterity 3D [Blaster 4D [Rifle 5D]], Strength 2D"


@pytest.mark.parametrize(
    "table",
    [
        "Character,Name,Kind,Under,Dice\nKel,Dexterity,attribute,,3D\nKel,Blaster,skill,Dexterity,4D\n"
        "Kel,Rifle,specialization,Blaster,5D\nKel,Strength,attribute,,2D",
        "Kel,Dexterity,attribute,,3D\nKel,Blaster,skill,Dexterity,4D\nKel,Rifle,spec,Blaster,5D\nKel,STR,attribute,,2D",
        "Our party\n\nDie code;Parent;Type;Item;PC\n3d6;;Attribute;DEX;Kel\n'+1D;dex;Skill;Blaster;\n"
        "+1D;blaster;Specialisation;Rifle;\n2D+0;;Attribute;STR;\n;;;;",
        "Character\tName\tDice\nKel\t<b>DEX</b>&nbsp;\t3D\nKel\tSTR\t2D\nKel\tBlaster\t4D\nKel\tBlaster: Rifle\t5D",
        "Character,Attribute,Skill,Specialization,Dice\nKel,Dexterity,,,3D\nKel,Dexterity,Blaster,,4D\n"
        "Kel,Dexterity,Blaster,Rifle,5D\nKel,Strength,,,2D",
        "# Kel\n\n| Name | Kind | Under | Dice |\n|-|-|-|-|\n| **Dexterity** | attribute | | 3D |\n"
        "| Blaster | skill | Dexterity | 4D |\n| Rifle | specialization | Blaster | 5D |\n| Strength | attribute | | 2D |",
        "Name,Dexterity,Knowledge,Strength,Blaster,Blaster (rifle)\nKel,3D,,2D,4D,5D",
        "Character,Attribute,Kind,Under,Dice\nKel,Dexterity,attribute,,3D\nKel,Blaster,skill,Dexterity,4D\n"
        "Kel,Rifle,specialization,Blaster,5D\nKel,Strength,attribute,,2D",
        "Character,Attribute,Dice\nKel,Dexterity,3D\nKel,Blaster,4D\nKel,Blaster: Rifle,5D\nKel,Strength,2D",
        "Character,Attribute,Dice,Skill,Dice\nKel,Dexterity,3D,Blaster,4D\n,,,Blaster: Rifle,5D\nKel,Strength,2D,,",
        'Character,Attribute,Dice,Skills\nKel,Dexterity,3D,"blaster 4D, blaster: rifle 5D"\nKel,Strength,2D,',
        "Kel\nAttribute,Skill,Dice\nDexterity,,3D\n,Blaster,4D\n,Blaster: Rifle,5D\nStrength,,2D",
        "Kel\nAttribute,Dice,Skill\nDexterity,3D,Blaster 4D\n,,Blaster: Rifle 5D\nStrength,2D,",
    ],
)
def test_tables_of_many_shapes(table):
    [sheet] = read_sheets(table).sheets
    assert (sheet.name, outline(sheet), sheet.notes) == ("Kel", KEL, ())


@pytest.mark.parametrize("seed", range(5))
def test_rows_can_come_in_any_order(seed):
    header, *lines = (FOLDER / "spreadsheet.csv").read_text("utf-8").splitlines()
    random.Random(seed).shuffle(lines)
    [sheet] = read_sheets("\n".join([header, *lines])).sheets
    assert sorted(rows(sheet), key=str) == sorted(EXPECTED["spreadsheet.csv"][0]["items"], key=str)


def test_a_table_of_two_with_a_missing_skill_fields_and_bad_rows():
    reading = read_sheets(
        "Character,Name,Kind,Under,Dice\nAna,DEX,attribute,,3D\nBo,DEX,attribute,,2D\nAna,Rifle,specialization,Blaster,5D\n"
        "Ana,CP,,,7\nBo,Dodge,skill,DEX,lots\nBo,Knife,weapon,,4D\nBo,Juggling,skill,Luck,4D"
    )
    ana, bo = reading.characters
    assert (outline(ana.sheet), ana.sheet.cp) == ("Dexterity 3D [Blaster 3D [Rifle 5D]]", 7)
    assert outline(bo.sheet) == "Dexterity 2D"
    assert bo.unread == (
        "Bo, Dodge, skill, DEX, lots",
        "Bo, Knife, weapon, 4D",
        "Bo, Juggling, skill, Luck, 4D",
    )
    assert bo.questions[0].text == "Which attribute is Juggling under?"


def test_a_row_for_each_character():
    sheets = read_sheets("Name,DEX,KNO,STR,Dodge,CP\nAna,3D,2D,2D,4D,7\nBo,2D,2D,4D,,1").sheets
    assert [(sheet.name, sheet.cp, outline(sheet)) for sheet in sheets] == [
        ("Ana", 7, "Dexterity 3D [Dodge 4D], Knowledge 2D, Strength 2D"),
        ("Bo", 1, "Dexterity 2D, Knowledge 2D, Strength 4D"),
    ]


@pytest.mark.parametrize(
    "table",
    [
        'Name,DEX,KNO,STR,Dodge,CP\n"Ana, Jr",3D,2D,2D,4D,"1,200"\nBo,2D,,4D,,1.5',
        "Name;DEX;KNO;STR;Dodge;CP\nAna, Jr;3D;2D;2D;4D;1200\nBo;2D;;4D;;1,5",
        "\tDEX\tKNO\tSTR\tDodge\tCP\nAna, Jr\t3D\t2D\t2D\t4D\t1200\nBo\t2D\t\t4D\t\t1.5",
        "CP\tDodge\tDEX\tKNO\tSTR\tName\n1200\t4D\t3D\t2D\t2D\tAna, Jr\n1.5\t\t2D\t\t4D\tBo",
        'Name,DEX,KNO,STR,Dodge,CP,Notes\n"Ana, Jr",3D,2D,2D,4D,1200,"Tall,\n\ngrim"\nBo,2D,,4D,,1.5,',
        'Name,DEX,KNO,STR,Dodge,CP\n,dice,dice,dice,,\n"Ana, Jr",3D,2D,2D,4D,1200\n'
        "Total,,,,,1200\nBo,2D,,4D,,1.5",
    ],
)
def test_a_row_for_each_character_as_spreadsheets_save_it(table):
    assert [(sheet.name, sheet.cp, outline(sheet)) for sheet in read_sheets(table).sheets] == [
        ("Ana, Jr", 1200, "Dexterity 3D [Dodge 4D], Knowledge 2D, Strength 2D"),
        ("Bo", 1.5, "Dexterity 2D, Strength 4D"),
    ]


def test_rows_with_no_name_keep_their_own_cells():
    sheets = read_sheets("Name\tCP\tDEX\tKNO\tSTR\n\t7\t3D\t2D\t1D\n\t9\t4D\t2D\t2D").sheets
    assert [(sheet.cp, outline(sheet)) for sheet in sheets] == [
        (7, "Dexterity 3D, Knowledge 2D, Strength 1D"),
        (9, "Dexterity 4D, Knowledge 2D, Strength 2D"),
    ]


def test_a_row_with_a_cell_too_many_is_listed_and_gives_no_one_its_dice():
    reading = read_sheets("Name,DEX,KNO,STR\nAna,3D,2D,1D\nBo, Jr,2D,2D,4D\nCy,1D,1D,1D")
    assert [(sheet.name, outline(sheet)) for sheet in reading.sheets] == [
        ("Ana", "Dexterity 3D, Knowledge 2D, Strength 1D"),
        ("Cy", "Dexterity 1D, Knowledge 1D, Strength 1D"),
    ]
    assert [one.text for one in reading.unused] == ["Bo, Jr,2D,2D,4D"]


@pytest.mark.parametrize("typed", ["1.200", "1 200", "about 12", "#DIV/0!", "1.2E+01"])
@pytest.mark.parametrize(
    "form", ["Ana\nDexterity 3D\nCP: {}", "Name,DEX,KNO,STR,CP\nAna,3D,2D,2D,{}"]
)
def test_cp_that_are_no_clear_number_are_remarked_on(form, typed):
    [found] = read_sheets(form.format(typed)).characters
    assert "cp" not in found.stated
    assert found.remarks == (f"“CP: {typed}” gives no clear number of CP, so it is only a note.",)


@pytest.mark.parametrize(
    "table",
    [
        "Skill,Ana,Bo\nDexterity,3D,2D\nBlaster,4D,\n  Rifle,5D,4D\nDodge,4D,-\nStrength,2D,4D\nCP,7,1",
        "\tAna\tBo\nCP\t7\t1\nDEX\t3D\t2D\nBlaster\t+1D\nBlaster: Rifle\t5D\t4D\nDodge\t4D\nSTR\t2D\t4D",
        'Name;Ana;Bo\nDEX;3D;2D\nSTR;2D;4D\nSkills;;\nBlaster;4D;\n"  Rifle";5D;4D\nDodge;4D;\nCharacter Points:;7;1',
        "Row,Ana,Bo,Skill,Notes\n1,3D,2D,DEX,quick\n2,4D,,Blaster,\n3,5D,4D,Blaster: Rifle,\n4,4D,,Dodge,\n5,2D,4D,STR,\n6,7,1,CP,",
        "# Our party\n| | Ana | Bo |\n|-|-|-|\n| **DEX** | 3D | 2D |\n| Blaster | 4D | |\n| - Rifle | 5D | 4D |\n"
        "| Dodge | 4D | — |\n| STR | 2D | 4D |\n| CP | 7 | 1 |",
    ],
)
def test_a_column_for_each_character(table):
    found = read_sheets(table).characters
    assert [(one.sheet.name, one.sheet.cp, outline(one.sheet), one.unread) for one in found] == [
        ("Ana", 7, "Dexterity 3D [Blaster 4D [Rifle 5D], Dodge 4D], Strength 2D", ()),
        ("Bo", 1, "Dexterity 2D [Blaster 2D [Rifle 4D]], Strength 4D", ()),
    ]
    assert found[0].remarks == ("Each column of the table is read as a character.",)


def test_columns_of_one_characters_dice_are_no_party():
    [found] = read_sheets(
        "Kel\nSkill,Base,With armor\nDexterity,3D,2D\nStrength,2D,3D+1"
    ).characters
    assert (found.sheet.name, outline(found.sheet)) == ("Kel", "Dexterity 3D, Strength 2D")
    assert found.unread[-2:] == ("2D", "3D+1")


def test_a_species_with_min_and_max_columns():
    reading = read_sheets(
        "Graul\nAttribute,Minimum,Maximum\nDexterity,1D,3D+2\nStrength,2D,6D\nMove,10,12"
    )
    assert [(one.name, str(one.maximums)) for one in reading.species] == [
        ("Graul", "{'Dexterity': 3D+2, 'Strength': 6D}")
    ]
    assert (reading.characters, reading.unread) == ((), ("Move: 10/12",))


def actor(*items, name="Kel", key="system", met=0, **more):
    attributes = {
        "agi": {"base": 9, "score": 1, "max": 15},
        "tec": {"base": 7, "mod": 3},
        "met": {"base": met},
    }
    listed = [{"name": item, "type": kind, key: system} for item, kind, system in items]
    return {
        "name": name,
        "type": "character",
        key: {"attributes": attributes},
        "items": listed,
        **more,
    }


def skill(name, base, attribute="agi", **more):
    return (
        name,
        "specialization" if "skill" in more else "skill",
        {"attribute": attribute, "base": base, **more},
    )


@pytest.mark.parametrize("key", ["system", "data"])
@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ([skill("Rifle", 6, skill="blaster"), skill("Blaster", 3, score=9)], "3D [Blaster 4D [Rifle 5D]], Technical 2D+1"),
        ([skill("Blaster: Rifle", "6", "AGI", skill="Blaster")], "3D [Blaster 3D [Rifle 5D]], Technical 2D+1"),
        ([skill("Dodge", 0), skill("Running", -1), skill("Bows", 2.0, "")], "3D [Dodge 3D, Running 2D+2, Bows 3D+2], Technical 2D+1"),
        ([skill("Medicine", 3, "tec", isAdvancedSkill=True)], "3D, Technical 2D+1 [(A) Medicine 1D]"),
        ([skill("(A) Medicine", 3, "tec", isAdvancedSkill=True)], "3D, Technical 2D+1 [(A) Medicine 1D]"),
        ([skill("(A) Medicine", 3, "tec"), skill("Surgery", 4, "tec", skill="(A) Medicine")], "3D, Technical 2D+1 [(A) Medicine 3D+1 [Surgery 3D+2]]"),
        ([skill("Control", 6, "met"), skill("Sense", 4, "met")], "3D, Technical 2D+1, Control 2D, Sense 1D+1"),
        ([("Blaster", "weapon", {"damage": {"score": 12}})], "3D, Technical 2D+1"),
    ],
)  # fmt: skip
def test_foundry_counts_in_pips_over_the_attribute(items, expected, key):
    [sheet] = read_sheets(json.dumps(actor(*items, key=key))).sheets
    assert outline(sheet) == f"Dexterity {expected}"


def test_a_pack_has_an_actor_a_line_and_later_lines_win():
    lines = [
        actor(name="Old", _id="a"),
        actor(name="Bo", _id="b"),
        actor(name="Cy", _id="c", key="data"),
        actor(name="Grey Gull", _id="d", type="starship"),
        actor(name="Ana", _id="a"),
        {"_id": "b", "$$deleted": True},
    ]
    reading = read_sheets("\n".join(map(json.dumps, lines)))
    assert [sheet.name for sheet in reading.sheets] == ["Ana", "Cy"]
    assert reading.unread == ("Grey Gull: not an OpenD6 character",)
    assert len(read_sheets(json.dumps([actor(name="Ana"), actor(name="Bo")])).sheets) == 2


def test_one_damaged_actor_does_not_spoil_a_pack():
    reading = read_sheets(
        json.dumps([{"name": "Bo", "system": {"attributes": {"agi": None}}}, actor()])
    )
    assert [sheet.name for sheet in reading.sheets] == ["Kel"]
    assert reading.unread == ("Bo has no number of pips for Dexterity.",)


def test_foundry_species():
    described = {"description": "<p>DEXTERITY 2D/4D+1<br />STRENGTH 1D/3D</p>"}
    documents = [
        {"name": "Vesk", "type": "character-template", "data": described},
        {
            "name": "Graul",
            "type": "species-template",
            "system": {"attributes": {"str": {"min": 6, "max": 18}}},
        },
    ]
    species = read_sheets(json.dumps(documents)).species
    assert [(one.name, str(one.maximums)) for one in species] == [
        ("Vesk", "{'Dexterity': 4D+1, 'Strength': 3D}"),
        ("Graul", "{'Strength': 6D}"),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty"),
        ("Once upon a time.", "No character"),
        ("Character,Name,Kind,Under,Dice\n", "No character"),
        ('{"name": "Kel",\n "system": {', "line 2"),
        ("Character,Name,Kind,Under,Dice\nKel,,attribute,,3D", "Name column is empty"),
        ('{"name": "Kel"}', "no OpenD6 character"),
        ('[{"a":' * 100_000, "JSON"),
        (
            '{"name": "Kel", "system": {"attributes": {"agi": {"base": NaN}}}}',
            "Kel has no number of pips for Dexterity",
        ),
        (b"PK\x03\x04", "not text"),
    ],
    ids=range(9),
)
def test_what_is_no_sheet_is_refused_with_its_cause(data, message):
    with pytest.raises(BadInput, match=message):
        read_sheets(data)


def test_over_8_mb_is_refused():
    with pytest.raises(TooLarge, match="8 MB"):
        read_sheets(b"DEX 3D\n" + b" " * 8_000_000)


def test_one_very_long_line_is_read_whole():
    [sheet] = read_sheets(
        "Kel: DEX 3D, " + ", ".join(f"trick n{at} 4D" for at in range(5000))
    ).sheets
    assert len(sheet.items[0].children) == 5000


def test_a_list_wrapped_over_thousands_of_lines_is_accounted_for():
    reading = read_sheets("Kel\nDEX 3D\n" + "dodge 4D, shy,\n" * 3000)
    assert reading.used == set(range(1, 3003))
    assert reading.sheets[0].notes == ("shy",) * 3000


def test_an_item_as_read_has_every_field_of_one_as_constructed():
    [sheet] = read_sheets("Kel: DEX 3D, dodge 4D").sheets
    for _, item in sheet.walk():
        assert vars(item) == vars(replace(item))


@pytest.mark.parametrize(
    "stretch", ["«a» ", "Move: ", "|", "(", "\u0301\u0316", "<b ", " ", "no. "]
)
def test_a_long_run_of_one_thing_is_passed_over(stretch):
    [sheet] = read_sheets(f"Kel\nDEX 3D\n{stretch * 10_000} 1 x 4D\nSTR 2D").sheets
    assert [item.name for item in sheet.items] == ["Dexterity", "Strength"]


def check_read_or_refused(data):
    """Every line is accounted for, too."""
    if reading := check_every_line(read_sheets, data):
        for sheet in reading.sheets:
            assert all(quote.price >= 1 for quote in price_list(sheet))
            assert repr(sheet).encode()
            assert not any(
                "\ue100" in text
                for text in (sheet.name, *sheet.notes, *(row[0] for row in rows(sheet)))
            )


WORDS = [
    *[
        "DEX",
        "Strength",
        "Control",
        "Agility",
        "blaster",
        "dodge",
        "x",
        "3D",
        "4d6+2",
        "99D+99",
        "+1",
        "-1D",
        "0D",
        "2D/4D",
        "(A)",
        "(s)",
        "(",
        ")",
        "[",
        "]",
        ":",
        ",",
        ".",
        "·",
        "-",
        "--",
        "|",
        "/",
    ],
    *[
        "«",
        "»",
        "«a»",
        "\\",
        "&",
        "&#0;",
        "&#55296;",
        "**",
        "_",
        "#",
        "<br>",
        "[list]",
        "[*]",
        "\xad",
        "Name:",
        "Species:",
        "CP:",
        "1/0",
        "Trait:",
        "Maximums:",
        "Skills:",
    ],
    *[
        "Equipment:",
        "Specializations:",
        "(attribute)",
        "Rank:",
        "Knight",
        "Health",
        "7",
        "›",
        ";",
        "---",
        "attribute",
        "skill",
        "power",
        "Kind",
        "Under",
        "Dice",
    ],
    *[
        "All stats are 2D",
        "Advanced Skills:",
        "(price 3)",
        "Character,Name,Kind,Under,Dice\n",
        '"',
        " ",
        " ",
        "\n",
        "\n",
        "\t",
    ],
]


@settings(max_examples=300, deadline=None)
@given(st.binary() | st.text() | st.lists(st.sampled_from(WORDS), max_size=40).flatmap(
    lambda words: st.sampled_from(["".join(words), " ".join(words), "Kel\nDEX 3D\n" + " ".join(words)])
))  # fmt: skip
def test_no_text_crashes_the_reader(data):
    check_read_or_refused(data)


@settings(max_examples=200, deadline=None)
@given(
    st.sampled_from(list(EXPECTED)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(WORDS))),
)
def test_no_damaged_sample_crashes_the_reader(file, edits):
    text = (FOLDER / file).read_text(encoding="utf-8")
    for where, lost, word in edits:
        at = int(where * len(text))
        text = text[:at] + word + text[at + lost :]
    check_read_or_refused(text)


KEYS = st.sampled_from(
    [
        "name",
        "type",
        "system",
        "data",
        "items",
        "attributes",
        "agi",
        "met",
        "base",
        "attribute",
        "skill",
        "species",
        "max",
        "_id",
    ]
)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["skill", "specialization", "agi", "", "«"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)


@settings(deadline=None)
@given(JSON, JSON, JSON)
def test_no_json_crashes_the_reader(whole, name, part):
    check_read_or_refused(json.dumps([whole]))
    check_read_or_refused(
        json.dumps(actor((name, "skill", part), skill(name, part, whole, skill=part), name=whole))
    )
