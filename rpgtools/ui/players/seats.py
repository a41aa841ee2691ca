"""The Seats tab: who has a seat, and each one's QR code."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...campaign.seats import MOST_SEATS, Seat, characters_of, every_character, game_of
from ...commands import Outcome, ref
from ...commands.seats import ChangeSeat, OfferSeat, RenewSeat, SeatEach, TakeSeatAway
from ...core.markup import tag
from ...games import GAMES
from ...seats.addresses import Serving, serving
from ..kit import Page
from ..screen.preview import players_see_button
from .address import GUIDE, open_link, show_address, warn_if_unreachable

SHOWN = "seat shown"
"""The key of the dialog with a QR code. Its value is the seat's id."""


def _show(ui: Page, seat: Seat) -> None:
    ui.state[SHOWN] = seat.id


def _show_first(ui: Page, outcome: Outcome) -> None:
    _show(ui, outcome.one(Seat))


def _in_party(character: Any) -> bool:
    return bool(getattr(character, "in_party", True))


def _played(ui: Page, seat: Seat) -> str:
    names = [character.name for character in characters_of(ui.campaign, seat)]
    return f"Plays {', '.join(names)}" if names else "No character yet"


def _choose_characters(ui: Page, chosen: Sequence[str] = ()) -> list[Any]:
    characters = sorted(every_character(ui.campaign), key=lambda one: not _in_party(one))
    if not characters:
        return []
    wording = {one.id: one.name for one in characters}
    if len({game_of(one) for one in characters}) > 1:
        wording = {one.id: f"{one.name} · {GAMES[game_of(one)]}" for one in characters}
    ticked = ui.checks("Characters", wording, chosen)
    return [one for one in characters if one.id in ticked]


def _new_seat(ui: Page) -> None:
    name = ui.text("Player’s name", hint="By default, their character’s")
    characters = tuple(map(ref, _choose_characters(ui)))
    ui.hint("A player with no character can bring one from their seat.")
    command = OfferSeat(characters, name)
    ui.do("Give the seat", command, look="primary", then=partial(_show_first, ui))


def _edit_seat(ui: Page, seat: Seat) -> None:
    name = ui.text("Player’s name", seat.name, required=True)
    characters = tuple(map(ref, _choose_characters(ui, seat.characters)))
    with ui.row():
        ui.do("Save", ChangeSeat(ref(seat), characters, name), look="primary")
        renew = RenewSeat(ref(seat))
        ui.do("New address", renew, checked=False, then=partial(_show_first, ui))
        ui.do("Take the seat away", TakeSeatAway(ref(seat)), look="danger", checked=False)
    ui.hint("Either of the last two shuts out every phone that has the present address.")


def _code_dialog(ui: Page, server: Serving, seat: Seat, seats: Sequence[Seat]) -> None:
    ui.hint(_played(ui, seat), ". Whoever has this address has the seat.")
    warn_if_unreachable(ui, server)
    show_address(ui, server, seat)
    with ui.box("div.row.centred"):
        open_link(ui, "Open it here", seat)
        later = [one for one in seats if one.id > seat.id]
        if later:
            ui.button(f"Next: {later[0].name}", partial(_show, ui, later[0]), look="primary")


def _seats(ui: Page, server: Serving, seats: Sequence[Seat]) -> None:
    with ui.card("Seats"):
        warn_if_unreachable(ui, server)
        if not seats:
            ui.hint("A seat opens on a player’s phone, with their own sheets, the map and rolls.")
        for seat in seats:
            with ui.item(seat.name, _played(ui, seat), key=seat.id):
                ui.button("QR code", partial(_show, ui, seat), name=f"QR code for {seat.name}")
                edit = partial(_edit_seat, ui, seat)
                ui.dialog("Edit", edit, name=f"Edit {seat.name}", look="quiet")
        with ui.row():
            ui.dialog("Give a seat", partial(_new_seat, ui))
            ui.add(tag("a.button.quiet", "How seats work", href=GUIDE, target="rules"))
    for seat in seats:
        if ui.state.get(SHOWN) == seat.id:
            ui.overlay(SHOWN, f"{seat.name}’s seat", partial(_code_dialog, ui, server, seat, seats))


def _without_seats(ui: Page, seats: Sequence[Seat]) -> None:
    """For each game, one button that seats all of its party who are still standing."""
    seated = {id_ for seat in seats for id_ in seat.characters}
    standing = [one for one in every_character(ui.campaign) if one.id not in seated]
    parties = {
        game: [one for one in standing if game_of(one) == game and _in_party(one)] for game in GAMES
    }
    room = MOST_SEATS - len(seats)
    parties = {game: party for game, party in parties.items() if 0 < len(party) <= room}
    if not parties:
        return
    with ui.card("No seat yet"):
        for game, party in parties.items():
            with ui.item(GAMES[game], ", ".join(one.name for one in party), key=game):
                ui.do(
                    "Give each a seat",
                    SeatEach(tuple(ref(one, latest=True) for one in party)),
                    name=f"Give each a seat: {GAMES[game]}",
                    look="primary" if len(parties) == 1 else "",
                    then=partial(_show_first, ui),
                )


def seats_panel(ui: Page) -> None:
    """Give players their seats, show each one's QR code, and take a seat away."""
    seats = ui.campaign.all(Seat)
    _seats(ui, serving(ui.campaign), seats)
    _without_seats(ui, seats)
    with ui.row():
        players_see_button(ui)
