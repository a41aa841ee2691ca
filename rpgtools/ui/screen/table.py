"""The table screen's whole page: a stage, a column beside it, and the last roll below."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.board import Board
from ...core.markup import Content, html, tag
from ...core.numbers import show
from ...seats.known.combatants import KnownFight
from ...seats.known.view import KnownRoll, View
from ..kit.board import still_board
from ..kit.content import SentOnce
from .camera import window_on
from .pieces import last_roll, roll_words, trip_atlas, trip_line, turn_order, whose_turn

_MOST_LINES = 11
_MOST_IN_SPACE = 7  # beside the crew
_FEW_LINES = 6  # which leave room for a small picture
_MOST_EARLIER = 6


def _latest(rolls: Sequence[KnownRoll]) -> KnownRoll | None:
    """The last with a result, as an enemy's attack has without its dice. Taking cover has none."""
    return next((roll for roll in rolls if roll.rolls or roll.headline), next(iter(rolls), None))


def _heading(above: str, title: str, element: str = "div.screen-head") -> Markup:
    return tag(element, tag("small", above), tag("h2", title))


def _map(board: Board, view: View, sent_once: SentOnce) -> Markup:
    return still_board(board, window_on(board), sent_once, view.picture)


def _fight_column(view: View, fight: KnownFight, sent_once: SentOnce) -> Content:
    """The order, and in the room that it leaves, the deck plan or else the trip."""
    trip = view.trip if view.trip and view.trip.trip.unfinished else None
    small: Content = None
    if len(fight.order) <= _FEW_LINES:
        deck = _map(fight.deck, view, sent_once) if fight.deck and fight.board else None
        small = [deck, trip_atlas(trip) if trip else None]
    crew = [tag("span", tag("b", one.name), " ", ", ".join(one.marks)) for one in fight.crew]
    enemy_turn = fight.encounter and not (fight.current and fight.current.team == "party")
    return [
        _heading(
            f"Round {show(fight.round)}",
            whose_turn(fight),
            "div.screen-head.theirs" if enemy_turn else "div.screen-head",
        ),
        (tag("p.screen-notice", notice) for notice in fight.notices),
        turn_order(fight.order, _MOST_IN_SPACE if fight.ship else _MOST_LINES),
        tag("p.screen-crew", ([one, " "] for one in crew)) if crew else None,
        tag("div.screen-small", small),
        trip_line(trip.trip) if trip else None,
    ]


def _quiet_column(view: View, latest: KnownRoll | None) -> Content:
    earlier = [roll for roll in view.rolls if roll is not latest][:_MOST_EARLIER]
    if not earlier and not view.trip:
        return None
    return [
        _heading("At the table", view.campaign),
        trip_line(view.trip.trip) if view.trip else None,
        tag("ol.screen-earlier", (tag("li", roll_words(roll)) for roll in earlier)),
    ]


def _picture(view: View, sent_once: SentOnce) -> Markup | None:
    """What fills the stage: a fight's map, or between fights the trip."""
    if view.fight:
        board = view.fight.board or view.fight.deck
        return _map(board, view, sent_once) if board else None
    return trip_atlas(view.trip) if view.trip else None


def table_screen(view: View, sent_once: SentOnce) -> Markup:
    """All that the table screen shows. It fills the box that it is put in, and never scrolls.

    With no picture to show, the last roll takes the stage.
    """
    latest, stage = _latest(view.rolls), _picture(view, sent_once)
    below = None
    if stage:
        below = tag("div.screen-roll", last_roll(latest) if latest else None)
    elif latest:
        stage = last_roll(latest)
    else:
        stage = tag(
            "div.screen-title", tag("h2", view.campaign), tag("p", "No dice have fallen yet")
        )
    column = (
        _fight_column(view, view.fight, sent_once) if view.fight else _quiet_column(view, latest)
    )
    parts = html(
        tag("div.screen-stage", stage),
        below,
        tag("div.screen-column", column) if column else None,
    )
    return tag("div.screen", tag("div.screen-parts", parts))


def screen_page(view: View, sent_once: SentOnce) -> Markup:
    """The table screen as a page of its own."""
    return tag("main.screen-page", tag("h1", view.campaign), table_screen(view, sent_once))
