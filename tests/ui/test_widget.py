import ipywidgets
import pytest

from rpgtools import BadInput
from rpgtools.campaign import Campaign
from rpgtools.ui import dashboard


def test_an_event_delivered_twice_is_applied_once(monkeypatch):
    campaign, frames = Campaign(), []
    widget = dashboard("dice", campaign)
    monkeypatch.setattr(widget, "send", lambda frame, buffers: frames.append(frame))
    for number in (1, 1, 2):
        widget._receive(
            widget, {"view": "a", "number": number, "values": {}, "tap": "/Roll anything/Roll"}, []
        )
    widget.close()
    assert isinstance(widget, ipywidgets.DOMWidget)
    assert len(campaign.journal(workbook="dice")) == len(frames) == 2


def test_a_dashboard_that_no_browser_shows_opens_no_file(home):
    dashboard("journal").close()
    assert not home.exists()


def test_an_unknown_workbook():
    with pytest.raises(BadInput, match="There are: upgrade_calculator"):
        dashboard("chess")
