"""`rpgtools export`, `import` and `restore`."""

import shlex
import sys

import pytest

from rpgtools.campaign import Campaign
from rpgtools.campaign.backups import back_up, copies
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.cli import main
from tests.campaign.purse import add, coins
from tests.campaign.spoiling import scribble


@pytest.fixture
def campaign():
    """In play, with a backup from before its one mistake."""
    campaign = CampaignFolder().open()
    add(campaign, "Zoë", 3)
    back_up(campaign.path)
    add(campaign, "A mistake")
    return campaign


def advised(message):
    """The arguments of the last command that a message gives."""
    words = shlex.split(message.split("`")[-2])
    assert words[0] == "rpgtools"
    return words[1:]


def test_export_and_import(run, campaign, tmp_path):
    export, copy = tmp_path / "out.json", tmp_path / "copy.sqlite"
    run("export", export)
    assert "exists" in run("export", export, fails=True)
    assert "campaign itself" in run("export", campaign.path, "--replace", fails=True)
    run("import", export, "--campaign", copy)
    assert run("--campaign", copy, "export") == run("export") == export.read_text(encoding="ascii")
    assert "already holds" in run("import", export, "--campaign", copy, fails=True)
    assert "unchanged" in run("import", export)
    assert sorted(CampaignFolder().campaigns().values()) == [
        "My campaign",
        "My campaign (imported)",
    ]
    assert "Cannot read" in run("import", tmp_path / "none.json", fails=True)


def test_restore_names_the_campaign_the_loss_and_the_way_back(run, campaign):
    assert run("restore", "--list") == f"{copies(campaign.path)[0]}\n"
    back_up(campaign.path)  # a restart
    said = run("restore")
    assert "“My campaign”" in said and "loses 1 entry, ending with “Added A mistake”" in said
    assert "is kept as" in said
    assert coins(campaign) == {"Zoë": 3}
    assert "replaced-" in run("restore", "--list").splitlines()[0]
    run(*advised(said))
    assert "A mistake" in coins(campaign)


def test_the_advice_about_another_campaign_leaves_the_one_in_play_alone(run, campaign):
    other = CampaignFolder().start("B")
    backup = back_up(other)
    assert "another campaign" in run("restore", backup, fails=True)
    scribble(other)
    run(*advised(run("export", "--campaign", other, fails=True)))
    assert Campaign(other).name == "B"
    assert "A mistake" in coins(campaign)


@pytest.mark.parametrize(("answer", "restored"), [("y", True), ("", False)])
def test_on_a_terminal_restore_asks_first(campaign, capsys, monkeypatch, answer, restored):
    def ask(_question):
        assert "loses 1 entry" in capsys.readouterr().out
        return answer

    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", ask)
    assert (main(["restore"]) == 0) == restored
    assert ("A mistake" not in coins(campaign)) == restored
    main(["restore", "--list"])
    assert "Backup. “My campaign” up to" in capsys.readouterr().out
