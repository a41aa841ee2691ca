"""Tokens last, differ, and are saved nowhere."""

import os

import pytest

from rpgtools.campaign import Campaign, CampaignError, Seat, export_campaign, import_campaign
from rpgtools.commands import ChangeSeat, ref, run
from rpgtools.seats.keys import SECRET_FILE, Keys


def tokens(campaign):
    return set(Keys.of_this_machine().every_token(campaign))


def test_tokens_last_whatever_else_changes(in_play):
    before = tokens(in_play)
    run(in_play, ChangeSeat(ref(in_play.named(Seat, "Robin")), (), "Robyn"))
    with Campaign(in_play.path) as next_evening:
        assert tokens(next_evening) == before and len(before) == 3


def test_no_token_is_in_an_export_or_the_file_or_follows_from_them(in_play, home, monkeypatch):
    export, ours = export_campaign(in_play), tokens(in_play)
    for secret in (*ours, (home / SECRET_FILE).read_text()):
        assert secret not in export and secret.encode() not in in_play.path.read_bytes()
    assert not ours & tokens(import_campaign(export))
    monkeypatch.setenv("RPGTOOLS_HOME", str(home / "another computer"))
    assert not ours & tokens(in_play)


def test_only_a_whole_token_counts_as_made_here(in_play):
    keys = Keys.of_this_machine()
    token = keys.token(in_play, None)
    changed = [token[:at] + "0" + token[at + 1 :] for at in range(len(token))]
    assert keys.made(token)
    assert not any(map(keys.made, ["", token[:-1], token + "a", "\ud800" * 32, *changed]))


def test_the_secret_is_the_owners_alone_and_a_damaged_one_is_never_used(home):
    Keys.of_this_machine()
    file = home / SECRET_FILE
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    file.write_text("")
    with pytest.raises(CampaignError, match="is damaged"):
        Keys.of_this_machine()
