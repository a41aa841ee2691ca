"""The Sabacc tab: a game against NPCs or among the players."""

from ....commands import ref
from ....commands.galaxy import PlaySabacc
from ....core.charts import bar_chart
from ....core.distribution import Distribution
from ....core.enumeration import odds_of
from ....core.numbers import percent, show
from ....games.galaxy.character import Character
from ....games.galaxy.sabacc import MOST_PLAYERS, sabacc_odds, sabacc_pot, sabacc_prize, strangers
from ...kit import Page, show_odds
from ..shared.people import alive, everyone, party, welcome_party

SEATED_AT_FIRST = 8


def sabacc_panel(ui: Page) -> None:
    """A game of sabacc, with each player's chance of winning and the odds of the prize."""
    if not ui.campaign.all(Character):
        welcome_party(ui, "Sit down to sabacc, with the exact odds before each deal.")
        return
    with ui.card("Sabacc", "galaxy.sabacc"):
        if ui.tabs(["Against NPCs", "Among players"], key="game") == "Against NPCs":
            seated = _seat(ui, everyone(ui))
            game = _against_npcs(ui, seated)
        else:
            seated = _seat(ui, party(ui))
            game = _among_players(ui, seated)
        players = seated + strangers(game.npcs, game.npc_luck)
        too_few = "Seat at least two." if len(players) < 2 else None
        ui.do("Deal", game, look="primary", refusal=too_few)
    if too_few:
        return
    with ui.columns():
        with ui.card("Chance of winning", "galaxy.sabacc"):
            seats = [f"{seat}. {player.name}" for seat, player in enumerate(players, start=1)]
            chances = ui.cached(sabacc_odds, players)
            ui.add(bar_chart(dict(zip(seats, chances, strict=True)), percent))
            ui.hint("The highest 1d20 + Luck wins, and those tied for it roll again.")
        with ui.card("The prize", "galaxy.sabacc"):
            if game.bids is None:
                show_odds(ui, ui.cached(_prize_odds, len(players)), "prize")
            else:
                ui.stats(("The pot", sabacc_pot(game.bids), "the winner takes every bid"))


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
    return PlaySabacc(tuple(map(ref, seated)), npcs=count, npc_luck=luck)


def _among_players(ui: Page, seated: list[Character]) -> PlaySabacc:
    with ui.row():
        bids = [ui.number(f"{one.name}'s bid", 100, key=ui.key(f"bid/{one.id}")) for one in seated]
    return PlaySabacc(tuple(map(ref, seated)), bids=tuple(bids))


def _prize_odds(players: int) -> Distribution:
    return odds_of(lambda table: sabacc_prize(players, table=table))
