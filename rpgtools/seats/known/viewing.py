"""Putting a View together. What all viewers share is worked out once for each change."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from ...campaign import Campaign
from ...campaign.seats import Seat, TableRules
from .fight import known_fight
from .rolls import Feed, PublicRoll
from .sheets import known_lists, own_documents
from .trips import known_trip
from .view import View


@dataclass(frozen=True)
class _Shared:
    """What all viewers know of a campaign in one `state`. The feed goes on to the next."""

    state: object
    view: View
    rolls: tuple[PublicRoll, ...]
    feed: Feed


_latest: WeakKeyDictionary[Campaign, _Shared] = WeakKeyDictionary()


def view_of(campaign: Campaign, seat: Seat | None) -> View:
    """What a seat may know now. With None, what every player knows, for the table screen.

    Viewers share the work only if they share the `Campaign` object.
    """
    with campaign._reading() as state:
        shared = _latest.get(campaign)
        if not shared or shared.state != state:
            shared = _latest[campaign] = _work_out(
                campaign, state, shared.feed if shared else Feed()
            )
        if not seat:
            return shared.view
        return replace(
            shared.view,
            player=seat.name,
            documents=own_documents(campaign, seat) + shared.view.documents,
            rolls=tuple(public.seen_from(seat) for public in shared.rolls),
        )


def _work_out(campaign: Campaign, state: object, feed: Feed) -> _Shared:
    rules, rolls = campaign.one(TableRules), feed.latest(campaign)
    view = View(
        campaign=campaign.name,
        house=campaign.house,
        approval=rules.approval,
        enemy_numbers=rules.enemy_numbers,
        documents=known_lists(campaign),
        fight=known_fight(campaign),
        trip=known_trip(campaign),
        rolls=tuple(public.roll for public in rolls),
    )
    return _Shared(state, view, rolls, feed)
