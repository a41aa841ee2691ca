"""Putting a View together. What all viewers share is worked out once for each change."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from ...campaign import Campaign
from ...campaign.seats import Seat, TableRules
from .fight import known_fight
from .sheets import known_lists, own_documents
from .trips import known_trip
from .view import View

_shared: WeakKeyDictionary[Campaign, tuple[object, View]] = WeakKeyDictionary()


def view_of(campaign: Campaign, seat: Seat | None) -> View:
    """What a seat may know now. With None, what every player knows, for the table screen."""
    with campaign._reading() as state:
        if campaign not in _shared or _shared[campaign][0] != state:
            _shared[campaign] = state, _table_view(campaign)
        table = _shared[campaign][1]
        return _seat_view(campaign, seat, table) if seat else table


def _table_view(campaign: Campaign) -> View:
    rules = campaign.one(TableRules)
    return View(
        campaign=campaign.name,
        house=campaign.house,
        approval=rules.approval,
        enemy_numbers=rules.enemy_numbers,
        documents=known_lists(campaign),
        fight=known_fight(campaign),
        trip=known_trip(campaign),
    )


def _seat_view(campaign: Campaign, seat: Seat, table: View) -> View:
    return replace(
        table, player=seat.name, documents=own_documents(campaign, seat) + table.documents
    )
