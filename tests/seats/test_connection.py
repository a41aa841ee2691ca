"""A seat's websocket: following, being cut off, waking, and its limits."""

import asyncio
import json
import re
import shutil
import struct
from html import unescape
from types import SimpleNamespace

import pytest

from rpgtools.campaign import Campaign, Seat
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.commands import AddNote, Rename, RenewSeat, TakeSeatAway, Undo, ref, run
from rpgtools.games.d6 import Sheet
from rpgtools.seats.addresses import path_to
from rpgtools.server.seats import closings, hub, limits
from rpgtools.server.seats.limits import Allowance
from rpgtools.ui.seat.page import LARGEST_UPLOAD

from .served import Cut, address


def rename_tace(campaign, name="Tace the Bold"):
    run(campaign, Rename(ref(campaign.all(Sheet)[0]), name))


def is_for(cut, closing):
    return (cut.code, cut.words) == (4000 + closing.status, closing.words)


def test_a_seat_is_sent_what_changes_for_it_and_nothing_else(server, in_play):
    robin = server.phone(address(in_play, "Robin"))
    run(in_play, AddNote("The pilot is a spy."))
    robin.ask()  # by now the note has been seen
    rename_tace(in_play)
    assert "Tace the Bold" in robin.receive()["html"]


@pytest.mark.parametrize("command", [TakeSeatAway, RenewSeat])
def test_a_seat_that_is_taken_away_is_cut_off_and_no_other_is(server, in_play, command):
    path = address(in_play, "Robin")
    robin, sam = server.phone(path), server.phone(address(in_play, "Sam"))
    run(in_play, command(ref(in_play.named(Seat, "Robin"))))
    with pytest.raises(Cut) as cut:
        robin.receive()
    assert is_for(cut.value, closings.TAKEN_AWAY)
    assert server.ask(f"{path}/standing").text == closings.TAKEN_AWAY.words
    assert "Old Brumm" in sam.ask()
    run(in_play, Undo(in_play.undoable.number))
    assert "Tace Morrow" in server.phone(path).frame["html"]


def test_a_new_address_for_the_screen_cuts_off_the_old(server, in_play):
    screen = server.phone(path_to(in_play, None))
    run(in_play, RenewSeat())
    assert is_for(screen.cut(), closings.TAKEN_AWAY)


def test_a_seat_waits_while_another_campaign_is_in_play_and_learns_nothing_of_it(server, in_play):
    path = address(in_play, "Robin")
    robin = server.phone(path)
    server.folder.choose(server.folder.start("The Secret War"))
    with pytest.raises(Cut) as cut:
        robin.receive()
    assert is_for(cut.value, closings.NOT_IN_PLAY)
    page = server.ask(path)
    assert page.status == 409 and "not in play" in page.text and "Secret War" not in page.text
    server.folder.choose(in_play.path)
    assert "Tace Morrow" in server.phone(path).frame["html"]


def test_a_seat_follows_its_campaign_to_a_copy_of_the_file(server, in_play, tmp_path):
    path, copy = address(in_play, "Robin"), tmp_path / "copy.sqlite"
    robin = server.phone(path)
    shutil.copy(in_play.path, copy)
    with Campaign(copy) as campaign:
        rename_tace(campaign)
    server.folder.choose(copy)
    assert is_for(robin.cut(), closings.AFRESH)
    assert "Tace the Bold" in server.phone(path).frame["html"]


def test_a_campaign_that_will_not_open_is_not_named_to_a_seat(server, in_play):
    robin = server.phone(address(in_play, "Robin"))
    server.folder.choose(in_play.path.with_name("missing.sqlite"))
    assert is_for(robin.cut(), closings.NOT_IN_PLAY)


def test_a_phone_that_wakes_catches_up_even_after_a_restart(server, start, in_play):
    path = address(in_play, "Robin")
    robin = server.phone(path, draft="half a wish")
    robin.sleep()
    server.stop()
    rename_tace(in_play)
    woken = start(server.port).phone(path, **robin.frame["state"])
    assert "Tace the Bold" in woken.frame["html"]
    assert woken.frame["state"]["draft"] == "half a wish"


def test_the_oldest_of_too_many_pages_gives_way(server, in_play):
    path = address(in_play, "Robin")
    oldest, *rest = [server.phone(path) for _ in range(limits.MOST_PAGES + 1)]
    assert is_for(oldest.cut(), closings.CROWDED)
    assert all("Tace Morrow" in phone.ask() for phone in rest)


def test_what_no_page_sends_ends_the_connection(server, in_play):
    usual = {"view": "a", "number": 2, "values": {}, "stamp": "0/0"}
    odd = [
        {"view": "b"},
        {"number": "2"},
        {"values": {"tab": 7}},
        {"values": {"tab": "\ud800"}},
        {"tap": "/Roll", "stamp": ""},
        {"tap": "/map", "gesture": ["square", [1], {}]},
        {"tap": "/map", "gesture": ["square", float("nan"), 10**400]},
    ]
    messages = ["", "[]", "[" * 5000, '{"content": 7}', *(json.dumps(usual | one) for one in odd)]
    for message in [*messages, json.dumps(usual).encode() + b"\na file with no field"]:
        robin = server.phone(address(in_play, "Robin"))
        robin.socket.send(message, opcode=2 if isinstance(message, bytes) else 1)
        assert is_for(robin.cut(), closings.MALFORMED), message[:80]


def test_too_long_a_message_is_refused_by_its_header(server, in_play):
    robin = server.phone(address(in_play, "Robin"))
    robin.socket.sock.sendall(struct.pack("!BBQ", 0x82, 0xFF, limits.MOST_MESSAGE + 1))
    assert robin.cut().code == 1009


def test_too_much_typing_or_too_large_a_file_is_refused_and_the_rest_is_kept(server, in_play):
    robin = server.phone(address(in_play, "Robin"), draft="x" * limits.MOST_IN_A_FIELD)
    kept = robin.frame["state"]
    many = {str(number): "" for number in range(limits.MOST_FIELDS)}
    upload = {"file": "f", "values": {"f": "a.txt"}, "file_data": b"x" * (LARGEST_UPLOAD + 1)}
    for event, words in (
        ({"values": {"draft": "x" * (limits.MOST_IN_A_FIELD + 1)}}, "100,000 letters at most"),
        ({"too_large": True}, "100,000 letters at most"),
        ({"values": {"more": "x" * limits.MOST_IN_A_FIELD}}, "200,000 letters at most"),
        ({"values": many}, "Clear a field first"),
        (upload, "500 kB at most"),
    ):
        assert words in robin.ask(**event)
        assert robin.frame["state"] == kept
    assert "at most" not in robin.ask(values={"draft": None, "more": "x"})


def test_a_seat_that_sends_too_often_is_cut_off_and_no_other_is(server, in_play, monkeypatch):
    monkeypatch.setattr(limits, "AT_ONCE", 5)
    monkeypatch.setattr(limits, "EACH_SECOND", 1e-6)
    monkeypatch.setattr(limits, "_COST_OF_A_SECOND", 0)
    path = address(in_play, "Robin")
    robin = server.phone(path)
    with pytest.raises(Cut) as cut:
        for _ in range(5):
            robin.ask()
    assert is_for(cut.value, closings.TOO_OFTEN)
    with pytest.raises(Cut):  # a new connection is no new allowance
        server.phone(path)
    assert 429 in [server.ask(path).status for _ in range(5)]
    cookie = f"{server.access.seat_cookie}={path.rpartition('/')[2]}"
    statuses = [server.ask("/static/icon.svg", Cookie=cookie).status for _ in range(6)]
    assert statuses == [200] * 4 + [429] * 2  # its bytes count too
    assert ["<html" in server.ask("/").text for _ in range(6)] == [True] * 5 + [False]
    assert "Old Brumm" in server.phone(address(in_play, "Sam")).frame["html"]


def test_an_allowance_fills_again_and_slow_answers_use_it_up():
    now = 0
    allowance = Allowance(lambda: now)
    assert sum(allowance.take() for _ in range(200)) == 150
    now += 2
    assert sum(allowance.take() for _ in range(200)) == 20
    allowance.spend(limits.cost(seconds=1))
    assert allowance.wait() == pytest.approx(4.1)
    now += 3600
    assert sum(allowance.take() for _ in range(200)) == 150


def test_each_closings_words_fit_a_websocket():
    every = [one for one in vars(closings).values() if isinstance(one, closings.Closing)]
    assert every and all(len(one.words.encode()) <= 123 for one in every)


def key_of(phone, attribute, ending):
    return unescape(re.search(f'{attribute}="([^"]*{ending})"', phone.frame["html"])[1])


def rolls(campaign):
    return [entry for entry in campaign.journal() if entry.actor]


def test_a_tap_is_applied_once_however_it_is_sent_again(server, start, in_play):
    path = address(in_play, "Robin")
    robin = server.phone(path)
    tap = robin.event(tap=key_of(robin, "data-tap", "Roll Dodge"))
    for _ in range(2):
        robin.socket.send(tap)
    robin.answer()
    robin.ask()
    assert [entry.actor for entry in rolls(in_play)] == ["Robin"]
    for restart in (False, True):
        if restart:
            server.stop()
            server = start(server.port)
        woken = server.phone(path)
        woken.socket.send(tap)
        assert "nothing was done" in woken.answer()
    assert len(rolls(in_play)) == 1


def test_a_tap_does_nothing_from_another_token_or_once_the_seat_is_gone(server, in_play):
    robin = server.phone(address(in_play, "Robin"))
    key = key_of(robin, "data-tap", "Roll Dodge")
    for path in (address(in_play, "Sam"), path_to(in_play, None)):
        assert "nothing was done" in server.phone(path).ask(tap=key)
    server.app.seats._listeners.clear()  # so that the tap comes before the seat is cut off
    run(in_play, RenewSeat(ref(in_play.named(Seat, "Robin"))))
    with pytest.raises(Cut):
        robin.ask(tap=key)
    assert not rolls(in_play)


def test_a_seat_can_send_a_file(server, in_play):
    robin = server.phone(address(in_play, "Robin"), tab="Bring")
    key = key_of(robin, "data-file", "")
    sheet = b"Name: Kel Varo\nDexterity 3D\n  Blaster 4D\n"
    assert "Kel Varo" in robin.ask(file=key, values={key: "kel.txt"}, file_data=sheet)


def test_seats_are_drawn_after_the_gm_is_answered(in_play, monkeypatch):
    monkeypatch.setattr(hub, "_LONGEST_WAIT_FOR_THE_GM", 60)
    order = []

    def gm_is_waiting():
        order.append("waiting" if len(order) < 5 else "answered")
        return order[-1] == "waiting"

    async def play():
        seats, drawn = hub.Hub(CampaignFolder(), gm_is_waiting), asyncio.Event()

        async def catch_up():
            order.append("drawn")
            drawn.set()

        seats.join(SimpleNamespace(token="a", catch_up=catch_up))
        await seats.work(seats.seating.refresh)
        await drawn.wait()
        await seats.stop()

    asyncio.run(play())
    assert order.index("answered") < order.index("drawn")
