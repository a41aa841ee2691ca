import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, TooLarge
from rpgtools.games.galaxy.space import Atlas, read_worlds
from tests.reading.accounts import check_every_line

WORLDS = {"Hoth": "K-18", "Mon Cala": "U-6"}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Coord\nHoth,K-18\nMon Cala,U-6",
        "Hoth,k18\r\nMon Cala,U 06\r\n",
        "K-18\tHoth\nU-6\tMon Cala",
        "My worlds\n\nGrid;Region;Planet\nK–18;Outer Rim;Hoth\n;;\nU-6;Outer Rim;Mon Cala",
        "Sector,System,Name,X,Y,SubGridCoord,Coord\n"
        "Anoat,A,Hoth,1,2,a-1,K-18\nCalamari,B,Mon Cala,3,4,b-2,U-6",
        "1,Outer Rim,Hoth,K-18\n2,Outer Rim,Mon Cala,U-6",
        "Name,Where\nHoth,K-18\nName,Where\nMon Cala,U-6",
        "Planète;Case\nHoth;K-18\nMon Cala;U-6",
        "| World | Square |\n|---|---|\n| Hoth | K-18 |\n| Mon Cala | U-6 |",
        "Hoth (K-18)\nMon Cala - U6",
        '[{"Name": "Hoth", "Coord": "K-18", "X": 11}, {"Name": "Mon Cala", "Coord": "U-6"}]',
        '{"version": 2, "planets": [{"name": "Hoth", "grid": "K-18"}, '
        '{"name": "Mon Cala", "grid": "U-6"}]}',
        '{"title": "Mine", "data": [{"name": "Hoth", "grid": "K-18"}, '
        '{"name": "Mon Cala", "grid": "U-6"}]}',
        '```json\n// mine\n{"Hoth\\u0000": "K-18", "Mon Cala": "U-6"}\n```',
        '[{"name": "Hoth", "grid": "K-18",}, {"name": "Mon Cala", "grid": "U-6"},]',
        '{"Hoth": "K-18", "Mon Cala": "U-6"}',
        '{"K-18": "Hoth", "U-6": ["Mon Cala"]}',
        '{"Hoth": {"grid": "K-18"}, "Mon Cala": {"grid": "U-6"}}',
        '{"Outer Rim": {"K-18": [{"name": "Hoth", "coords": [1.5, 2]}], '
        '"U-6": [{"name": "Mon Cala"}]}}',
        '[["Name", "Coord"], ["Hoth", "K-18"], ["Mon Cala", "U-6"]]',
        '{"name": "Hoth", "grid": "K-18"}\n{"name": "Mon Cala", "grid": "U-6"}\n',
        '{"features": [{"properties": {"name": "Hoth", "grid": "K18"}}, '
        '{"properties": {"name": "Mon Cala", "grid": "U6"}}]}',
    ],
)
def test_the_same_worlds_in_any_form(text):
    assert read_worlds(text).worlds == read_worlds(text.encode("utf-16")).worlds == WORLDS


def test_every_row_left_out_is_reported():
    found = read_worlds(
        "Name,Coord\n,K-18\nLost,null\nBare\nOdd,18-K?\nHoth,K-18\nhoth,A-1\nFar,M-100"
    )
    assert found.worlds == {"Hoth": "K-18"}
    assert [(row.where, row.name, row.reason) for row in found.left_out] == [
        ("Line 2", "", "It has no name."),
        ("Line 3", "Lost", "It has no square."),
        ("Line 4", "Bare", "It has no square."),
        ("Line 5", "Odd", "“18-K?” is not a square like M-10."),
        ("Line 7", "hoth", "It is listed already, at K-18."),
        ("Line 8", "Far", "“M-100” is not a square like M-10."),
    ]


def test_names_that_look_like_something_else():
    assert read_worlds("D-4,K-18\nHoth,K-18\n4-Lom,A-1").worlds == {
        "D-4": "K-18",
        "Hoth": "K-18",
        "4-Lom": "A-1",
    }
    assert read_worlds('{"D-4": "K-18", "Hoth": "K-18"}').worlds == {"D-4": "K-18", "Hoth": "K-18"}


def test_a_fan_list_of_thousands():
    rows = [
        {"Name": f"World {n}" if n % 100 else "", "Coord": f"M-{n % 21 + 1}" if n % 7 else None}
        for n in range(6000)
    ]
    found = read_worlds(json.dumps(rows))
    assert (len(found.worlds), len(found.left_out)) == (5091, 909)
    assert found.left_out[1].where == "Entry 8"
    assert found.remarks[1] == "Entry 8, World 7, is left out. It has no square."
    assert found.remarks[-1] == "In all, 909 entries are left out."


@pytest.mark.parametrize(
    "ids",
    [
        ("7FA3C1", "09BE44", "C15D02"),
        ("P-001", "P-002", "P-003"),
        ("planet_1", "planet_2", "planet_3"),
        ("3f2a-77c1-e0", "9b1d-04aa-5c", "abcd-efab-cd"),
        ("https://example.org/a", "https://example.org/b", "https://example.org/c"),
        ("VEL", "TES", "ORU"),
        ("velmora", "tessik-prime", "oru"),
        ("P01", "P02", "P03"),
    ],
)
@pytest.mark.parametrize(
    "row", ["{id},{name},{at},{region}", "{region};{at};{id};{name}", "{name}\t{at}\t{id}"]
)
def test_ids_are_not_taken_for_names(ids, row):
    worlds = {"Velmora": "K-9", "Tessik Prime": "M-8", "Oru": "P-12"}
    regions = ("Core", "Inner Rim", "Mid Rim")
    text = "\n".join(
        row.format(id=id, name=name, at=worlds[name], region=region)
        for id, name, region in zip(ids, worlds, regions, strict=True)
    )
    assert read_worlds(text).worlds == worlds


def test_two_columns_that_could_be_the_names_are_asked_about():
    text = "Anoat,Hoth,K-18\nCalamari,Mon Cala,U-6"
    [question] = read_worlds(text).questions
    assert question.options == ("Column 1: Anoat, Calamari", "Column 2: Hoth, Mon Cala")
    assert read_worlds(text, answers={question.key: question.options[1]}).worlds == WORLDS
    assert not read_worlds("7FA3C1,Hoth,K-18,Outer Rim\n09BE44,Oru,P-12,Core").questions


def test_a_table_that_seems_to_lack_names_is_asked_about():
    regions = read_worlds("Square,Region\nK-9,Core\nM-8,Inner Rim")
    assert (regions.worlds, regions.questions[0].answer) == ({}, "None of them")
    [question] = read_worlds("7FA3C1,K-9\n09BE44,M-8").questions
    assert question.options == ("Column 1: 7FA3C1, 09BE44", "None of them")


@pytest.mark.parametrize("empty", ["", b"", " \n\n", b"\xef\xbb\xbf\r\n"])
def test_an_empty_file_says_so(empty):
    with pytest.raises(BadInput, match="empty"):
        read_worlds(empty)


@pytest.mark.parametrize("text", ["Name,Square", "[]", "{}"])
def test_a_list_of_nothing_says_so(text):
    assert read_worlds(text).remarks == ("There are no worlds in this list.",)


def test_titles_and_rows_left_out_are_unused():
    found = read_worlds('My worlds\nName,Square\nD\'Qar,O-17\n,,\nD’Qar,A-1\n"Two\nlines",')
    assert (found.found, found.used) == ([("D'Qar", "O-17")], {2, 3, 4})
    assert [unused.line for unused in found.unused] == [1, 5, 6, 7]


PIECES = ["Name", "Square", "Hoth", "Oru", "K-18", "7FA3", "```", "// x", *'\n\n\n,,;\t|" ']


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_every_line_is_accounted_for(text):
    check_every_line(read_worlds, text)


def test_refusals():
    with pytest.raises(BadInput, match="Which column"):
        read_worlds("Coord,Region,Diameter\nK-18,Outer Rim,7200")
    with pytest.raises(BadInput, match="line 2"):
        read_worlds('[{"Name": "Hoth",\n')
    with pytest.raises(BadInput, match="nested"):
        read_worlds("[" * 100_000)
    for huge in (b"x" * 8_000_001, "a,b\n" * 200_000, "[" + "{}," * 300_000 + "{}]"):
        with pytest.raises(TooLarge):
            read_worlds(huge)
    with pytest.raises(TooLarge):
        read_worlds("".join(f"World {n},A-1\n" for n in range(20_001)))


def test_an_import_moves_a_known_world_and_keeps_its_spelling():
    atlas = Atlas().with_worlds({"HOTH": "a1", "Brinewell": "F-12"})
    assert (atlas.worlds["Hoth"], len(atlas.worlds)) == ("A-1", len(Atlas().worlds) + 1)


def test_what_is_written_reads_back():
    atlas = Atlas().with_worlds({"=SUM(A1)": "B-2", 'Ord "Big", Minor; 🪐': "C-3", "Name": "D-4"})
    assert read_worlds(atlas.to_csv()).worlds == atlas.worlds


keys = st.sampled_from(["name", "Coord", "planets", "properties", "K-18", "Hoth", ""])
values = st.recursive(
    st.none() | st.integers() | st.floats() | keys | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=12,
)


@given(st.binary() | st.text('Name,;\t"\nK-18[{') | values.map(json.dumps))
def test_nothing_crashes_the_reader(data):
    if found := check_every_line(read_worlds, data):
        assert Atlas({}).with_worlds(found.worlds).worlds == found.worlds
