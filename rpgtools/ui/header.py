"""The bar at the top of every page: the menu, the campaign's name, and search."""

from functools import lru_cache

from markupsafe import Markup

from ..core.markup import html, part, tag
from .catalog import GAMES, offered
from .icons import icon
from .workbook import Workbook

_THEME = "Switch between light and dark"


def _link(workbook: Workbook, current: Workbook | None, *, pictured: bool) -> Markup:
    return tag(
        "a",
        icon(workbook.name) if pictured else None,
        workbook.title,
        href=workbook.url(),
        data_game=workbook.game if pictured else None,
        aria_current="page" if workbook == current else None,
    )


def _menu(workbooks: tuple[Workbook, ...], current: Workbook | None) -> Markup:
    groups = []
    for game, title in GAMES.items():
        links = [_link(one, current, pictured=True) for one in workbooks if one.game == game]
        groups.append(tag("div", tag("small", title), links))
    rest = tag(
        "div",
        tag("small", "More"),
        tag("a", icon("home"), "Home", href="/"),
        tag("a", icon("book"), "Rules and guide", href="/docs/"),
        tag("button.narrow", icon("theme"), "Light or dark", data_theme_switch=True),
    )
    return tag(
        "details.menu",
        tag("summary", icon("menu"), aria_label="Menu"),
        part("nav", groups, rest, aria_label="All workbooks"),
    )


def theme_button(element: str) -> Markup:
    """The switch between light and dark."""
    return tag(element, icon("theme"), data_theme_switch=True, aria_label=_THEME, title=_THEME)


def navigation(campaign: str, current: Workbook | None = None) -> Markup:
    """The bar's content, up to a workbook's own buttons."""
    return _navigation(campaign, tuple(offered().values()), current)


@lru_cache
def _navigation(campaign: str, workbooks: tuple[Workbook, ...], current: Workbook | None) -> Markup:
    near = [
        _link(one, current, pictured=False)
        for one in workbooks
        if current and one.game in (current.game, "")
    ]
    return html(
        _menu(workbooks, current),
        tag("a.brand", tag("small", "rpgtools"), " ", tag("b", campaign), href="/"),
        part("nav.near", near, aria_label="This game") if near else None,
        tag("span.spacer"),
        tag(
            "button.button.quiet.icon",
            icon("search"),
            data_search=True,
            aria_label="Search",
            title="Search. Key: /",
        ),
        theme_button("button.button.quiet.icon.roomy"),
    )
