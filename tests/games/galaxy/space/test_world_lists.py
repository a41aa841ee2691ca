import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, RpgError, TooLarge
from rpgtools.games.galaxy.space import Atlas, read_worlds

WORLDS = {"Hoth": "K-18", "Mon Cala": "U-6"}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Coord\nHoth,K-18\nMon Cala,U-6",
        "Hoth,k18\r\nMon Cala,U 06\r\n",
        "K-18\tHoth\nU-6\tMon Cala",
        "My worlds\n\nGrid;Region;Planet\nK–18;Outer Rim;Hoth\n;;\nU-6;Outer Rim;Mon Cala",
        "Sector,System,Name,X,Y,SubGridCoord,Coord\nAnoat,A,Hoth,1,2,a-1,K-18\nCalamari,B,Mon Cala,3,4,b-2,U-6",
        "1,Outer Rim,Hoth,K-18\n2,Outer Rim,Mon Cala,U-6",
        "Name,Where\nHoth,K-18\nName,Where\nMon Cala,U-6",
        "Planète;Case\nHoth;K-18\nMon Cala;U-6",
        "| World | Square |\n|---|---|\n| Hoth | K-18 |\n| Mon Cala | U-6 |",
        "Hoth (K-18)\nMon Cala - U6",
        '[{"Name": "Hoth", "Coord": "K-18", "X": 11}, {"Name": "Mon Cala", "Coord": "U-6"}]',
        '{"version": 2, "planets": [{"name": "Hoth", "grid": "K-18"}, {"name": "Mon Cala", "grid": "U-6"}]}',
        '{"title": "Mine", "data": [{"name": "Hoth", "grid": "K-18"}, {"name": "Mon Cala", "grid": "U-6"}]}',
        '```json\n// mine\n{"Hoth\\u0000": "K-18", "Mon Cala": "U-6"}\n```',
        '[{"name": "Hoth", "grid": "K-18",}, {"name": "Mon Cala", "grid": "U-6"},]',
        '{"Hoth": "K-18", "Mon Cala": "U-6"}',
        '{"K-18": "Hoth", "U-6": ["Mon Cala"]}',
        '{"Hoth": {"grid": "K-18"}, "Mon Cala": {"grid": "U-6"}}',
        '{"Outer Rim": {"K-18": [{"name": "Hoth", "coords": [1.5, 2]}], "U-6": [{"name": "Mon Cala"}]}}',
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
        {"Name": f"World {n}" * bool(n % 100), "Coord": f"M-{n % 21 + 1}" if n % 7 else None}
        for n in range(6000)
    ]
    found = read_worlds(json.dumps(rows))
    assert (len(found.worlds), len(found.left_out)) == (5091, 909)
    assert found.left_out[1].where == "Entry 8"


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
    with suppress(RpgError):
        found = read_worlds(data)
        assert Atlas({}).with_worlds(found.worlds).worlds == found.worlds
