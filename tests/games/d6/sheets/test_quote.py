"""`rpgtools quote`."""

import json

import pytest

from rpgtools.cli import main
from rpgtools.games.d6 import price_list
from rpgtools.games.d6.sheets import read_sheets

from .samples import EXPECTED, FOLDER


@pytest.fixture
def run(tmp_path, capsys):
    def quote(data, *flags):
        (tmp_path / "sheet").write_bytes(data if isinstance(data, bytes) else data.encode())
        return main(["quote", str(tmp_path / "sheet"), *flags]), *capsys.readouterr()

    return quote


@pytest.mark.parametrize("file", EXPECTED)
def test_every_sample_as_json(run, file):
    data = (FOLDER / file).read_bytes()
    status, out, _ = run(data, "--json")
    assert status == 0
    for got, expected, sheet in zip(
        json.loads(out), EXPECTED[file], read_sheets(data).sheets, strict=True
    ):
        assert list(got) == ["name", "cp", "items", "unread"]
        assert [list(item.values()) for item in got["items"]] == [
            [*row, str(quote.price), str(quote.chance)]
            for row, quote in zip(expected["items"], price_list(sheet), strict=True)
        ]


WORKED = "Kel\nCP: 18¾\nDexterity 3D+1\nBlaster 5D+2, Blaster: Heavy Pistol 7D, Dodge 4D\nMove: 10"


def test_the_worked_prices_and_what_is_assumed(run):
    _, out, err = run(WORKED, "--json")
    [kel] = json.loads(out)
    assert [item["cost"] for item in kel["items"]] == ["15", "11/2", "2", "5/2"]
    assert (kel["cp"], kel["unread"]) == ("75/4", ["Move: 10"])
    assert "4D is assumed" in err
    _, out, _ = run(WORKED)
    assert out.startswith(
        "Kel (18¾ CP)\nNo species maximums are known, so a human's 4D is assumed.\n"
    )
    assert "Heavy Pistol 7D 2 CP" in " ".join(out.split())
    assert out.endswith("Not read: Move: 10\n")


def test_a_species_block_sets_the_chances(run):
    _, out, err = run("Graul\nDEX 1D/2D\n\nKel\nSpecies: Graul\nDEX 0D", "--json")
    assert (json.loads(out)[0]["items"][0]["chance"], err) == ("1", "")
    assert run("Graul\nDEX 1D/2D", "--json") == (0, "[]\n", "Maximums of Graul: Dexterity 2D\n")


def test_a_skill_with_no_attribute_is_not_guessed(run):
    _, out, err = run("Kel: DEX 3D, STR 2D, dodge 4D, juggling 3D", "--json")
    assert json.loads(out)[0]["unread"] == ["juggling 3D"]
    assert "Which attribute is Juggling under?" in err


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "empty"), (b"a" * 8_000_001, "8 MB")], ids=["empty", "large"]
)
def test_a_refusal_prints_no_json(run, data, cause):
    status, out, err = run(data, "--json")
    assert (status, out) == (1, "")
    assert cause in err
