"""The Sabacc tab: a game against NPCs or among the players."""

from dataclasses import replace

from ....commands import ref
from ....commands.galaxy import PlaySabacc
from ....core.charts import bar_chart
from ....core.markup import grid, tag
from ....core.numbers import percent, show
from ....games.galaxy.character import Character
from ....games.galaxy.sabacc import MOST_PLAYERS, prize_odds, sabacc_odds, sabacc_pot, strangers
from ...kit import Page, refusal, show_odds
from ..shared.people import alive, everyone, party, welcome_party

SEATED_AT_FIRST = 8
USUAL_BID = 100


def sabacc_panel(ui: Page) -> None:
    """A game of sabacc for credits, with each player's chance of winning and the prize's odds."""
    if not ui.campaign.all(Character):
        welcome_party(ui, "Sit down to sabacc, with the exact odds before each deal.")
        return
    kind = ui.tabs(["Against NPCs", "Among players"], key="game")
    with ui.columns():
        table = ui.place()  # first on the page, though it depends on the seats
        with ui.card("Seats and stakes", key="Sabacc"):
            if kind == "Against NPCs":
                seated = _seat(ui, everyone(ui))
                game = _against_npcs(ui, seated)
            else:
                seated = _seat(ui, party(ui))
                game = _among_players(ui, seated)
            if seated:
                ui.add(grid(["Player", "Credits"], [(one.name, one.credits) for one in seated]))
        players = seated + strangers(game.npcs, game.npc_luck)
        with table, ui.card("Sabacc", "galaxy.sabacc", key="table"):
            _deal(ui, game, seated, players)
    if len(players) > 1 and game.bids is None:
        with ui.card("The prize", "galaxy.sabacc"):
            show_odds(ui, ui.cached(prize_odds, len(players), game.stake), "prize")


def _deal(ui: Page, game: PlaySabacc, seated: list[Character], players: list[Character]) -> None:
    if len(players) < 2:
        ui.do("Deal", game, look="primary", refusal="Seat at least two.")
        return
    short = refusal(lambda: game.paid_in(seated))
    with ui.row():
        ui.do("Deal", game, look="primary", refusal=short)
        if short:
            ui.do("Deal, and let them owe", replace(game, allow_debt=True))
        if game.bids is not None:
            ui.add(tag("p.gx-odds", "The pot ", tag("b", sabacc_pot(game.bids))))
    ui.heading("Chance of winning")
    seats = [f"{seat}. {player.name}" for seat, player in enumerate(players, start=1)]
    chances = ui.cached(sabacc_odds, players)
    ui.add(bar_chart(dict(zip(seats, chances, strict=True)), percent))
    ui.hint("The highest 1d20 + Luck wins, and those tied for it roll again.")


def _seat(ui: Page, characters: list[Character]) -> list[Character]:
    living = alive(characters)
    labels = {one.id: f"{one.name} (Luck {show(one.skill('Luck'))})" for one in living}
    members = [character.id for character in living if character.in_party]
    ticked = ui.checks("Who plays", labels, members[:SEATED_AT_FIRST])
    return [character for character in living if character.id in ticked]


def _against_npcs(ui: Page, seated: list[Character]) -> PlaySabacc:
    with ui.row():
        count = ui.number("NPCs with no sheet", 2, high=MOST_PLAYERS)
        luck = ui.number("Their Luck", 0) if count else 0
        stake = ui.number("Stake each", 0)
    return PlaySabacc(tuple(map(ref, seated)), npcs=count, npc_luck=luck, stake=stake)


def _usual_bid(player: Character) -> int:
    return min(player.credits, USUAL_BID) if player.credits > 0 else USUAL_BID


def _among_players(ui: Page, seated: list[Character]) -> PlaySabacc:
    with ui.box("div.gx-choices"):
        bids = [
            ui.number(f"{one.name}'s bid", _usual_bid(one), key=ui.key(f"bid/{one.id}"))
            for one in seated
        ]
    return PlaySabacc(tuple(map(ref, seated)), bids=tuple(bids))
