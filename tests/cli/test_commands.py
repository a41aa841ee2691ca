import json
import socket
import subprocess
import sys
from fractions import Fraction

import pytest


def test_roll(run):
    assert json.loads(run("roll", "3d6", "--dice", "6,3,2", "--json"))["total"] == "11"
    assert json.loads(run("roll", "--json", "4d20/4", "--dice=17,4,18,16"))["total"] == "55/4"
    assert json.loads(run("roll", "-1d4+1", "--dice", "3", "--json"))["total"] == "-2"
    assert run("roll", "1d20", "+", "4", "please", "--dice", "11").endswith("1d20 (11) + 4 = 15\n")


def test_roll_reads_dice_as_they_show(run):
    assert run("roll", "1d100", "--dice", "70 3").endswith("= 73\n")
    assert run("roll", "1d100 + 1d6 + 1d10", "--dice", "70 3 0").endswith("= 83\n")


def test_odds(run):
    found = json.loads(run("odds", "3d6", "--json"))
    assert (found["mean"], found["outcomes"]["3"], len(found["outcomes"])) == ("21/2", "1/216", 16)
    assert "12.5%  1/8" in run("odds", "3d6")


def test_exploding_odds_account_for_their_tail(run):
    found = json.loads(run("odds", "1d6!", "--json"))
    assert sum(map(Fraction, found["outcomes"].values())) + Fraction(found["tail"]["chance"]) == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["roll", "1d1!"], "for ever"),
        (["roll", "2d6", "--dice", "3"], "Need a d6"),
        (["odds", "9999d999"], "too large"),
        (["export"], "no campaign"),
        (["import", "missing.json"], "Cannot read"),
        (["restore"], "no backup"),
        (["--host", "127.0.0.1"], "goes with --share"),
    ],
)
def test_errors_go_to_stderr(run, words, cause):
    assert cause in run(*words, fails=True)


def serve(*flags):
    command = [sys.executable, "-m", "rpgtools", "--no-browser", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_port_in_use_is_named_and_no_file_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in serve(
            "--port", port, "--campaign", tmp_path / "c.sqlite"
        )
    assert not list(tmp_path.iterdir())


def test_the_server_does_not_start_on_a_foreign_file(tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("Not a campaign. " * 20)
    assert "not an rpgtools campaign" in serve("--port", 0, "--campaign", essay)
    assert (essay.read_text(), list(tmp_path.iterdir())) == ("Not a campaign. " * 20, [essay])
