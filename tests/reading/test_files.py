import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rpgtools.core.errors import BadInput, RpgError, TooLarge
from rpgtools.reading.tables import read_table, write_table
from rpgtools.reading.text import MOST_BYTES, decode, folded, plain, read_file

COLUMNS = {"name": ["planet"], "square": ["coord"]}


def values(text):
    found, rows = read_table(decode(text), COLUMNS, ["name", "square"])
    assert found
    return [(row.values["name"], row.values["square"]) for row in rows]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_decoded_however_it_was_saved(encoding):
    assert decode("Oru Mekké — 4D\r\n".encode(encoding)) == "Oru Mekké — 4D\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_every_line_end_keeps_blank_lines(end):
    assert decode(f"a{end}{end}b") == "a\n\nb"


def test_invisible_marks_go_and_accents_compose():
    assert decode("\ufeff\x1b[31mMekke\u0301\x1b[0m\0\xa0\u200b4D\x1a") == "Mekké 4D"
    assert decode("👩\u200d🎨") == "👩\u200d🎨"


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04abc", b"%PDF-1.4", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02" + b"x" * 99],
)
def test_other_kinds_of_file_are_refused(data):
    with pytest.raises(BadInput, match="text"):
        decode(data)


def test_the_limit_counts_bytes(tmp_path):
    assert len(decode(b"a" * MOST_BYTES)) == MOST_BYTES
    with pytest.raises(TooLarge, match="8 MB"):
        decode("é" * (MOST_BYTES // 2 + 1))
    (tmp_path / "big").write_bytes(b"a" * (MOST_BYTES + 1))
    with pytest.raises(TooLarge, match="8 MB"):
        read_file(tmp_path / "big")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.txt"):
        read_file(tmp_path / "gone.txt")


def test_plain_ignores_case_accents_and_punctuation():
    assert plain("Twi'lék ") == plain("ＴＷＩＬＥＫ") == "twilek"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Square\nOrd,K-9\n",
        "My worlds\n\nPLANET ; Coord ;\nOrd ; K-9 ;\n;;\n",
        "sep=;\nCoord;Size;Name\nK-9;3;Ord",
        'Name\tSquare\n"Ord"\t"K-9"\nName\tSquare\n',
        "```csv\nName, Square\nOrd, K-9\n```\n",
        "| Name | Square |\n|:--|--:|\n| Ord | K-9 |\n",
    ],
)
def test_tables_as_people_save_them(text):
    assert values(text) == [("Ord", "K-9")]


def test_a_row_knows_its_header():
    [row] = read_table("Title\nName,Size\nOrd,3,4", COLUMNS, ["name"])[1]
    assert (row.header, row.cells) == (("Name", "Size"), ("Ord", "3", "4"))


def test_a_table_with_no_header_gives_its_cells():
    found, rows = read_table("Ord;K-9\n\nTal, Minor;L-2\n", COLUMNS, ["name"])
    assert not found
    assert [(row.line, row.cells) for row in rows] == [
        (1, ("Ord", "K-9")),
        (3, ("Tal, Minor", "L-2")),
    ]


def test_an_open_quotation_mark_does_not_swallow_rows():
    with pytest.raises(BadInput, match="line 3"):
        values('Name,Square\nOrd,K-9\n"Tal,L-2\nVesh,M-4\n')


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-x", "@x", "'=x", "＝1"])
def test_a_formula_stays_text_and_reads_back(name):
    text = write_table([["Name", "Square"], [name, "K-9"]])
    assert list(csv.reader(io.StringIO(text)))[1][0] == "'" + name
    assert values(text) == [(name, "K-9")]


@pytest.mark.parametrize("separator", ",;\t")
@given(cell=st.text("a=+;\t\n\"',", min_size=1).map(lambda text: f"a{text}a"))
@example(cell="a;=1+1")
def test_no_separator_uncovers_a_formula(separator, cell):
    text = write_table([["Name", "Square"], [cell, cell]])
    opened = csv.reader(io.StringIO(text), delimiter=separator)
    assert not [part for row in opened for part in row if part.startswith(("=", "+"))]
    assert values(text) == [(cell, cell)]


def test_a_cell_with_a_semicolon_is_quoted():
    assert write_table([["a;b", "c"]]) == '"a;b",c\r\n'


def test_a_phones_apostrophe_is_the_plain_one():
    assert folded("Twi’lek") == folded("TWI'LEK") != folded("Twilek")


@given(st.binary() | st.text('ab,;"|\t\r\n\0'))
def test_anything_is_read_or_refused(data):
    try:
        assert all(row.cells for row in read_table(decode(data), COLUMNS, ["name"])[1])
    except RpgError as error:
        assert str(error)
