"""The foot of the home page: every workbook."""

from collections.abc import Collection, Iterable, Sequence

from markupsafe import Markup

from ...core.markup import Content, html, tag
from ..catalog import GAMES, offered
from ..icons import icon
from ..workbook import Workbook


def _card(picture: str, title: str, purpose: str, url: str) -> Markup:
    words = tag("span", tag("b", title), " ", tag("span.hint", purpose))
    return tag("a.card.with-emblem", tag("span.emblem", icon(picture)), words, href=url)


def _section(title: str, workbooks: Iterable[Workbook], *more: Content, game: str = "") -> Markup:
    cards = [_card(one.name, one.title, one.purpose, one.url()) for one in workbooks]
    return tag("section", tag("h2", title), tag("div.books", cards, more), data_game=game)


def _game(game: str, *more: Content) -> Markup:
    workbooks = [one for one in offered().values() if one.game == game]
    return _section(GAMES[game], workbooks, more, game=game)


def workbooks_by_game(played: Collection[str], own: Sequence[Workbook]) -> Markup:
    """Every workbook. Those of the games that are not `played` are folded away."""
    sections = [_section("Your workbooks", own)] if own else []
    sections += [_game(game) for game in played]
    rules = _card("book", "Rules and guide", "Every rule, with worked examples.", "/docs/")
    sections.append(_game("", rules))
    shown = tag("div.games", sections)
    others = [_game(game) for game in GAMES if game and game not in played]
    if not others:
        return shown
    title = tag("summary", "Other games" if played else "Every game's workbooks")
    return html(shown, tag("details.other-games", title, tag("div.games", others)))
