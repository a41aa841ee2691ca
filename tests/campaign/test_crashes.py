import subprocess
import sys
from pathlib import Path

import pytest

from rpgtools.campaign import Campaign

from .purse import add, coins


@pytest.fixture
def path(tmp_path):
    with Campaign(tmp_path / "c.sqlite") as campaign:
        add(campaign, "Giver")
        add(campaign, "Taker")
    return tmp_path / "c.sqlite"


def start(*arguments):
    command = [sys.executable, "-m", "tests.campaign.writer", *map(str, arguments)]
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[2],
    )


def moved(path):
    """The coins moved, once it is clear that no move is half done."""
    with Campaign(path) as campaign:
        campaign._database.check_whole()
        held = coins(campaign)
        assert -held["Giver"] == held["Taker"] == campaign.undoable.number - 3
        return held["Taker"]


def test_a_writer_killed_at_200_moments_loses_no_confirmed_action(path):
    with start("kill", path, 200) as killer:
        for _ in range(200):
            confirmed = int(killer.stdout.readline())
            # It may die between saving and saying so.
            assert moved(path) in (confirmed, confirmed + 1)
            print(file=killer.stdin, flush=True)
    assert killer.returncode == 0


def test_eight_processes_lose_no_update(path):
    exit_codes, _ = start("write", path, 25).communicate()
    assert exit_codes.split() == ["0"] * 8
    assert moved(path) == 200
