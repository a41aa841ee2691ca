import json
import socket
import subprocess
import sys
from fractions import Fraction

import pytest

from rpgtools.campaign import Campaign
from rpgtools.campaign.backups import back_up
from rpgtools.campaign.shelf import Shelf
from rpgtools.cli import main
from tests.campaign.purse import add, coins


@pytest.fixture
def run(capsys, home):
    def command(*words, fails=False):
        assert main(list(map(str, words))) == fails
        out, err = capsys.readouterr()
        assert not (out if fails else err)
        return err if fails else out

    return command


def test_roll(run):
    assert json.loads(run("roll", "3d6", "--dice", "6,3,2", "--json"))["total"] == "11"
    assert json.loads(run("roll", "--json", "4d20/4", "--dice=17,4,18,16"))["total"] == "55/4"
    assert json.loads(run("roll", "-1d4+1", "--dice", "3", "--json"))["total"] == "-2"
    assert run("roll", "1d20", "+", "4", "please", "--dice", "11").endswith("1d20 (11) + 4 = 15\n")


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


def test_export_and_import(run, tmp_path):
    add(Campaign(Shelf().current), "Ana", 3)
    export, copy = tmp_path / "out.json", tmp_path / "copy.sqlite"
    run("export", export)
    assert "exists" in run("export", export, fails=True)
    assert "campaign itself" in run("export", Shelf().current, "--replace", fails=True)
    run("import", export, "--campaign", copy)
    assert run("--campaign", copy, "export") == run("export") == export.read_text(encoding="utf-8")
    assert "already holds" in run("import", export, "--campaign", copy, fails=True)
    assert "unchanged" in run("import", export)
    assert len(Shelf().campaigns()) == 2


def test_restore(run):
    campaign = Campaign(Shelf().current)
    backup = back_up(campaign.path)
    add(campaign, "A mistake")
    assert run("restore", "--list") == f"{backup}\n"
    back_up(campaign.path)  # a restart
    assert "is kept as" in run("restore")
    assert coins(campaign) == {}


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
