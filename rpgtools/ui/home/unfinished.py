"""What was left unfinished, each one tap away."""

from collections.abc import Iterator

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.glance import count, first_few, names
from ...core.markup import tag
from ...core.numbers import counted, show
from ...games import astronomicon, d6
from ...games.galaxy.combat import Encounter
from ...games.galaxy.space import Battle, Trip
from ..catalog import WORKBOOKS
from ..icons import icon

_MOST = 4  # of each sort


def _tile(sort: str, title: str, state: str, workbook: str, **presets: str) -> Markup:
    book = WORKBOOKS[workbook]
    words = tag("small", icon(workbook), sort), " ", tag("b", title), " ", tag("span.hint", state)
    return tag("a.card.unfinished", words, href=book.url(**presets), data_game=book.game)


def _fights(campaign: Campaign) -> Iterator[Markup]:
    for fight in campaign.all(Encounter)[-_MOST:]:
        state = f"Round {show(fight.round)}" if fight.round else "Lined up"
        for one in fight.combatants:
            if one.key == fight.turn:
                name = one.npc.name if one.npc else names(campaign).get(one.sheet, one.key)
                state += f" · {name}'s turn"
        yield _tile("Fight", fight.name, state, "encounter", tab="Fight", fight=fight.id)
    for battle in [one for one in campaign.all(Battle) if not one.outcome][-_MOST:]:
        state = f"Round {show(battle.round)} · {counted(len(battle.enemies), 'enemy', 'enemies')}"
        yield _tile("In space", battle.name, state, "space_combat", tab="Fight", ship=battle.ship)


def _trips(campaign: Campaign) -> Iterator[Markup]:
    for trip in [one for one in campaign.all(Trip) if one.unfinished][-_MOST:]:
        state = f"At {trip.position} · {counted(trip.left, 'square')} to go"
        if trip.status == "stranded":
            state = f"Out of coaxium at {trip.position}"
        yield _tile("Trip", trip.name, state, "hyperspace", tab="Fly", trip=trip.id)


def _sessions(campaign: Campaign) -> Iterator[Markup]:
    sort, workbook = "Upgrade session", "upgrade_calculator"
    sheets = first_few(campaign, d6.Sheet, _MOST, having="session")
    for sheet in sheets:
        attempts = counted(len(sheet.session.log) if sheet.session else 0, "attempt")
        state = f"{attempts} · {show(sheet.cp)} CP left"
        yield _tile(sort, sheet.name, state, workbook, tab="Upgrade", sheet=sheet.id)
    if others := count(campaign, d6.Sheet, having="session") - len(sheets):
        yield _tile(sort, f"And {others:,} more", "Still open", workbook)


def _phases(campaign: Campaign) -> Iterator[Markup]:
    kind, workbook = astronomicon.Character, "upgrade_points"
    if spending := count(campaign, kind, having="phase", equal_to="tactical"):
        state = f"{counted(spending, 'character')} with points to spend"
        yield _tile("Astronomicon", "Tactical Phase", state, workbook, tab="Tactical Phase")
    if drafts := count(campaign, kind, having="phase", equal_to="creation"):
        state = f"{counted(drafts, 'character')} not finished"
        yield _tile("Astronomicon", "Character creation", state, workbook, tab="Create")


def unfinished(campaign: Campaign) -> Markup | None:
    """A section with the fights, trips and sessions that are still open, if any is."""
    tiles = [*_fights(campaign), *_trips(campaign), *_sessions(campaign), *_phases(campaign)]
    if not tiles:
        return None
    heading = tag("h2", "Pick up where you left off")
    return tag("section.front-part", heading, tag("div.front-tiles.pairs", tiles))
