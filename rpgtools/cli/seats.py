"""`rpgtools seat`: a player's address, and the seats from the command line."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from ..campaign import Campaign, CampaignError
from ..campaign.backups import copies
from ..campaign.folder import CampaignFolder
from ..campaign.seats import Seat, characters_of, every_character, game_of, seats_of
from ..commands import Command, ref, run
from ..commands.seats import OfferSeat, RenewSeat, TakeSeatAway
from ..core.errors import BadInput
from ..core.qr import qr_code
from ..games import GAMES
from ..reading.text import folded, plain
from ..seats.addresses import path_to, serving


def _do(campaign: Campaign, command: Command) -> Any:
    outcome = run(campaign, command, workbook="players")
    if sys.stdout.isatty() or not outcome.saved:
        print(outcome.entry.summary)
    return next(iter(outcome.saved), None)


def _called(name: str, documents: Sequence[Any]) -> list[Any]:
    """Those with exactly this name, or else with it but for capitals and accents."""
    exact = [one for one in documents if one.name == name]
    alike = [one for one in documents if folded(one.name) == folded(name)]
    unaccented = [one for one in documents if plain(one.name) == plain(name) != ""]
    return exact or alike or unaccented


def _words(name: str) -> set[str]:
    return {plain(word) or word for word in name.split()}


def _unknown(name: str, known: Sequence[Any]) -> BadInput:
    if not known:
        return BadInput("There is no character to give a seat to. Make one in a workbook first.")
    names = {folded(one.name): one.name for one in known}
    if near := get_close_matches(folded(name), names, n=1):
        return BadInput(f"No character or player is called “{name}”. Is it {names[near[0]]}?")
    return BadInput(f"No character or player is called “{name}”.")


def _meant(campaign: Campaign, name: str, game: str | None) -> Any:
    """The character or the seat that a whole name means, or else some words of a name."""
    if game and game not in GAMES:
        raise BadInput(f"There is no game “{game}”. There are: {', '.join(GAMES)}.")
    characters = [one for one in every_character(campaign) if game in (None, game_of(one))]
    seats = [] if game else campaign.all(Seat)
    in_part = [one for one in characters if _words(name) <= _words(one.name)]
    found = _called(name, characters) or _called(name, seats) or in_part
    if not found:
        raise _unknown(name, [*characters, *seats])
    if len(found) > 1:
        listed = ", ".join(f"{one.name} ({game_of(one)})" for one in found[:8])
        raise BadInput(f"“{name}” could be {listed}. Give the whole name, or the game with --game.")
    return found[0]


def _seat_for(campaign: Campaign, meant: Any) -> Seat | None:
    if isinstance(meant, Seat):
        return meant
    seats = seats_of(campaign, meant)
    own = _called(meant.name, seats)
    if len(seats) > 1 and not own:
        players = " and ".join(seat.name for seat in seats)
        raise BadInput(f"{players} each play {meant.name}. Give the player’s name.")
    return next(iter(own or seats), None)


def _print_address(campaign: Campaign, seat: Seat | None) -> None:
    """The address alone, for a program. A terminal gets its QR code too."""
    server, path = serving(campaign), path_to(campaign, seat)
    first, *others = [origin + path for origin in server.origins]
    print(first)
    if sys.stdout.isatty():
        qr_code(first).terminal(compact=True)
        if others:
            print("On this computer’s other networks:", *others, sep="\n  ")
    if server.trouble:
        print(f"rpgtools: {server.trouble}", file=sys.stderr)


def _list_seats(campaign: Campaign) -> None:
    origin = serving(campaign).origins[0]
    for seat in campaign.all(Seat):
        played = ", ".join(character.name for character in characters_of(campaign, seat))
        print(seat.name, played or "No character", origin + path_to(campaign, seat), sep="\t")
    if not campaign.all(Seat):
        print("No one has a seat yet.")


def _one_seat(campaign: Campaign, name: str, options: Namespace) -> None:
    meant = _meant(campaign, name, options.game)
    seat = _seat_for(campaign, meant)
    if seat is None and (options.take_away or options.renew):
        raise BadInput(f"{meant.name} has no seat.")
    if seat is None:
        seat = _do(campaign, OfferSeat((ref(meant),)))
    elif options.take_away:
        _do(campaign, TakeSeatAway(ref(seat)))
        return
    elif options.renew:
        seat = _do(campaign, RenewSeat(ref(seat)))
    _print_address(campaign, seat)


def run_seat(options: Namespace) -> None:
    """Print the address of a character's seat, which is made if need be."""
    name = " ".join(options.character).strip()
    if [bool(name), options.list, options.screen].count(True) != 1:
        raise BadInput("Give one of these: a character’s name, --list or --screen.")
    if (options.take_away and not name) or (options.renew and options.list):
        raise BadInput("Name the character or the player whose seat it is.")
    path = options.campaign or CampaignFolder().current
    if not path.exists() and not copies(path):
        raise CampaignError(f"There is no campaign at {path}.")
    with Campaign(path, create=False) as campaign:
        if options.list:
            _list_seats(campaign)
        elif options.screen:
            if options.renew:
                _do(campaign, RenewSeat())
            _print_address(campaign, None)
        else:
            _one_seat(campaign, name, options)
