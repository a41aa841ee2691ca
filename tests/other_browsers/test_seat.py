"""A seat in Firefox and in WebKit, under its own content security policy."""

from rpgtools.campaign import Campaign, Seat
from rpgtools.commands import OfferSeat, TakeSeatAway, ref, run
from rpgtools.games.d6 import Sheet
from rpgtools.seats.addresses import path_to

from .engines import wait_for
from .tab import Tab


def test_a_seat_rolls_is_cut_off_and_comes_back(engine, server, monkeypatch):
    monkeypatch.undo()  # the server's data folder is not this test's own
    with Campaign(server.campaign) as campaign:
        brumm = ref(campaign.named(Sheet, "Old Brumm"))
        seat = run(campaign, OfferSeat((brumm,), "Robin")).one(Seat)
        engine.send("go", url=server.url + path_to(campaign, seat))
        phone = Tab(engine, server).settle().fill("Real dice", False).tap("Roll Dexterity")
        assert campaign.undoable.actor == "Robin"
        run(campaign, TakeSeatAway(ref(seat)))
        wait_for(lambda: "no longer opens" in phone.ask("document.body.innerText"), "the cut")
        campaign.undo()
        assert "Old Brumm" in phone.settle().text
    engine.send("go", url="about:blank")
