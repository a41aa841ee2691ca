"""A seat on a phone: what is in reach, and what it owes a screen reader."""

from rpgtools.commands import SetTableRules
from rpgtools.ui.seat.session import SeatSession
from tests.seats.table import Party

from .audit import audit, faint, in_view


def test_a_turn_needs_no_scrolling_and_a_request_is_in_reach_of_both_sides(bridged):
    party = Party().turn("Ilsa Varn")
    campaign = party.campaign
    session = SeatSession(campaign, party.seat("Ana").id, strict=True)
    ana = bridged(session, campaign, width=390)
    ana.tap("Roll the move")
    for part in ("[data-your-turn]", ".map-view", ".seat-dock .headline"):
        assert in_view(ana.page.locator(part)), part
    assert in_view(ana.button("Roll the attack")) and in_view(ana.button("End the turn"))
    assert audit(ana.page) == []
    ana.page.emulate_media(color_scheme="dark")
    assert faint(ana.page) == []

    party.gm(SetTableRules("wait"))
    ana.tap("End the turn").tab("Sheet")
    assert in_view(ana.button("Withdraw: Ilsa Varn ends the turn"))
    assert audit(ana.page) == []
    gm = bridged("encounter", campaign, width=390)
    assert in_view(gm.button("Approve: Ilsa Varn ends the turn"))
    assert audit(gm.page) == []
