"""`rpgtools seat`."""

import re

import pytest

from rpgtools.campaign import Seat, add_samples, open_campaign
from rpgtools.cli import main
from rpgtools.commands import OfferSeat, Rename, ref
from rpgtools.commands import run as carry_out
from rpgtools.core.running import recorded
from rpgtools.games import galaxy
from rpgtools.games.d6 import Sheet

LOCAL, SHARED = "http://127.0.0.1:9000", "http://192.168.1.20:9000"


@pytest.fixture
def campaign(home):
    with open_campaign() as opened:
        add_samples(opened, "d6", "galaxy")
        yield opened


@pytest.fixture
def sharing(campaign, tmp_path):
    """The record that a sharing server keeps. Nothing listens."""
    with recorded(LOCAL, None, tmp_path, [SHARED]):
        yield


def test_it_makes_a_seat_once_and_prints_its_address(run, campaign, sharing):
    address = run("seat", "Tace Morrow")
    assert re.fullmatch(rf"{SHARED}/seat/[a-z2-7]{{32}}\n", address)
    assert run("seat", "tace", "morrow") == run("seat", "Tace") == address
    assert [seat.characters for seat in campaign.all(Seat)] == [(campaign.all(Sheet)[0].id,)]
    assert len({address, run("seat", "Oru Kesh"), run("seat", "--screen")}) == 3
    assert run("seat", "--list").startswith(f"Tace Morrow\tTace Morrow\t{address}Oru Kesh\t")


def test_a_seat_is_renewed_and_taken_away(run, campaign, sharing):
    old, screen = run("seat", "Brumm"), run("seat", "--screen")
    assert old != run("seat", "Brumm", "--renew") == run("seat", "Brumm")
    assert screen != run("seat", "--screen", "--renew")
    assert run("seat", "Brumm", "--take-away") == "Took Old Brumm’s seat away\n"
    assert "Old Brumm has no seat" in run("seat", "Brumm", "--take-away", fails=True)
    assert run("seat", "--list") == "No one has a seat yet.\n"


def test_an_unknown_or_ambiguous_name_makes_no_seat(run, campaign, sharing):
    assert "Is it Tace Morrow?" in run("seat", "Tase Morow", fails=True)
    assert "Tace Morrow (d6), Dax Morrow (galaxy)" in run("seat", "Morrow", fails=True)
    carry_out(campaign, Rename(ref(campaign.named(galaxy.Character, "Oru Kesh")), "Old Brumm"))
    assert "--game" in run("seat", "Old Brumm", fails=True)
    assert "no game “chess”" in run("seat", "Old Brumm", "--game", "chess", fails=True)
    assert "Give one of these" in run("seat", fails=True)
    assert not campaign.all(Seat)
    assert run("seat", "Old Brumm", "--game", "d6") != run("seat", "Old Brumm", "--game", "galaxy")


def test_a_shared_character_needs_the_players_name(run, campaign, sharing):
    for player in ("Robin", "Sam"):
        carry_out(campaign, OfferSeat((ref(campaign.all(Sheet)[0]),), player))
    assert "Robin and Sam each play Tace Morrow" in run("seat", "Tace", fails=True)
    assert run("seat", "Robin") != run("seat", "sam")


def test_with_no_sharing_server_it_says_what_to_do(campaign, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("rpgtools.seats.addresses.network_addresses", lambda: ["192.168.1.20"])

    def printed():
        assert main(["seat", "Tace"]) == 0
        return capsys.readouterr()

    out, err = printed()
    assert out.startswith("http://192.168.1.20:8866/seat/") and "No rpgtools is running" in err
    with recorded(LOCAL, None, tmp_path):
        out, err = printed()
    assert out.startswith(f"{SHARED}/seat/") and "started without --share" in err
    (tmp_path / "in-play.txt").write_text("other.sqlite")
    with recorded(LOCAL, tmp_path / "other.sqlite", tmp_path, [SHARED]):
        assert "with this campaign in play" in printed().err


def test_it_makes_no_campaign(run, home):
    assert "There is no campaign" in run("seat", "Tace", fails=True)
    assert not list(home.glob("*.sqlite"))
