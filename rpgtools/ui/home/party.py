"""The party at a glance: a tile for each character, which leads to their sheet."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.glance import count, first_few
from ...core.document import Document
from ...core.markup import Content, html, tag
from ...core.numbers import counted, show
from ...games import GAMES, astronomicon, d6, galaxy, ladders, minis
from ...games.galaxy.karma import karma_tier
from ...games.ladders.dice import dice_text
from ..catalog import WORKBOOKS
from ..kit import badge, meter

_MOST_TILES = 8


def _about(*parts: str | None) -> Markup:
    return tag("span.hint", " · ".join(filter(None, parts)))


def _badges(*badges: Content) -> Markup:
    return tag("div.badges", badges)


def _sheet(sheet: d6.Sheet) -> Markup:
    health = None if sheet.health is None else f"Health {show(sheet.health)}"
    return _about(sheet.species, health) + _badges(badge(f"{show(sheet.cp)} CP", "info"))


def _character(character: galaxy.Character) -> Markup:
    tone = "good" if character.health * 2 > character.max_health else "bad"
    badges = []
    if character.dead:
        badges.append(badge("Force ghost") if character.ghost else badge("Dead", "bad"))
    tier = karma_tier(character.karma)
    if tier.threshold:
        badges.append(badge(tier.name, "info" if tier.threshold > 0 else "bad"))
    if character.skill_points > 0:
        badges.append(badge(f"{counted(character.skill_points, 'point')} to place", "warn"))
    return html(
        _about(character.description),
        meter("Health", character.health, character.max_health, tone),
        _badges(badges),
    )


def _main_character(character: minis.MainCharacter) -> Markup:
    record = f"Won {show(character.wins)} of {show(character.skirmishes)}"
    return _about(character.player, record) + _badges(badge(f"{show(character.xp)} XP", "info"))


def _pool(pool: ladders.Pool) -> Markup:
    return _about(dice_text(pool.dice)) + _badges([badge(rung) for rung in pool.rungs.values()])


def _agent(character: astronomicon.Character) -> Markup:
    points = badge(counted(character.upgrade_points, "Upgrade Point"), "info")
    return _about(character.faction, character.planet) + _badges(points)


class _Party(NamedTuple):
    """Who a game's party are, and the workbook, tab and field that show one of them."""

    title: str
    kind: type[Document]
    tile: Callable[[Any], Markup]
    workbook: str
    tab: str
    key: str = "character"
    having: str = ""


_PARTIES = {
    "d6": _Party("The party", d6.Sheet, _sheet, "upgrade_calculator", "Upgrade", "sheet"),
    "galaxy": _Party(
        "The party", galaxy.Character, _character, "party", "Sheet", having="in_party"
    ),
    "minis": _Party(
        "Main characters", minis.MainCharacter, _main_character, "squad_builder", "Main characters"
    ),
    "ladders": _Party("Pools", ladders.Pool, _pool, "ladders", "Play", "pool"),
    "astronomicon": _Party("The party", astronomicon.Character, _agent, "upgrade_points", "Sheet"),
}


def parties(campaign: Campaign, games: list[str]) -> Iterator[Markup]:
    """A section for each of these games that has anyone."""
    for game in games:
        party = _PARTIES[game]
        workbook = WORKBOOKS[party.workbook]
        members: list[Any] = first_few(campaign, party.kind, _MOST_TILES, having=party.having)
        if not members:
            continue
        tiles = [
            tag(
                "a.card",
                tag("b", one.name),
                " ",
                party.tile(one),
                href=workbook.url(tab=party.tab, **{party.key: one.id}),
            )
            for one in members
        ]
        more = None
        if others := count(campaign, party.kind, having=party.having) - len(members):
            more = tag("a.button.quiet", f"And {others:,} more", href=workbook.url())
        title = f"{party.title}: {GAMES[game]}" if len(games) > 1 else party.title
        yield tag(
            "section.front-part",
            tag("h2", title),
            tag("div.front-tiles.pairs", tiles),
            more,
            data_game=game,
        )
