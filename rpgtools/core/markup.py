"""The one way to write HTML. Whatever is not `Markup` already is escaped here."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup

from .numbers import show
from .running import server_address

Content: TypeAlias = "str | int | Fraction | Iterable[Content] | None"

_OWN_LINK = re.compile(r'(<a [^>]*href=")(?=/)')
_PART_BEGINS, _PART_ENDS = Markup("<!--part-->"), Markup("<!--/part-->")  # for ui/static/morph.js
_VOID = frozenset({"input", "br", "hr", "img", "meta", "link"})


def _flat(content: Iterable[Content]) -> str:
    pieces: list[str] = []
    for one in content:
        if isinstance(one, Markup):
            pieces.append(one)
        elif isinstance(one, str):
            pieces.append(escape(one, quote=False))
        elif one is None or isinstance(one, bool):
            continue
        # Asking whether something is a Fraction is slow, and most of what gets here is a sequence.
        elif isinstance(one, (tuple, list)) or not isinstance(one, (int, Fraction)):
            pieces.append(_flat(one))
        else:
            pieces.append(show(one))
    return "".join(pieces)


def html(*content: Content) -> Markup:
    """Content side by side.

    Text is escaped, numbers are formatted, and None, True and False are left out.
    """
    return Markup(_flat(content))


@lru_cache(maxsize=1024)
def _opening(name: str) -> tuple[str, str]:
    element, *classes = name.split(".")
    if not classes:
        return element, f"<{element}"
    return element, f'<{element} class="{escape(" ".join(classes))}"'


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element: `tag("a.rule", "Dodge", href=url, aria_label=text)`.

    A None or False attribute is left out.
    """
    element, opening = _opening(name)
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            spelled = attribute.rstrip("_").replace("_", "-")
            text = "" if value is True else escape(str(value))
            opening += f' {spelled}="{text}"'
    return Markup(f"{opening}>" if element in _VOID else f"{opening}>{_flat(content)}</{element}>")


def part(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element whose content seldom changes, and holds no field, button or other part.

    A dashboard reads the content only when it differs from the last page's, and replaces it whole.
    """
    return tag(name, _PART_BEGINS, content, _PART_ENDS, data_part=True, **attributes)


def grid(columns: Sequence[str], rows: Iterable[Iterable[Content]]) -> Markup:
    """A table of values, which scrolls sideways where it cannot fit."""
    head = (
        tag("thead", tag("tr", (tag("th", column, scope="col") for column in columns)))
        if columns
        else None
    )
    body = tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    return tag("div.scroll", tag("table", head, body), tabindex=0)


def rule_url(rule: str) -> str:
    """Where a running rpgtools explains a rule.

    For `d6.skill-cost`, that is `/docs/rules/d6/#d6-skill-cost`.
    """
    return f"/docs/rules/{rule.partition('.')[0]}/#{rule.replace('.', '-')}"


def rule_link(rule: str, *content: Content) -> Markup:
    """Content that links to its rule."""
    return tag("a.rule", content, href=rule_url(rule), target="rules") if rule else html(content)


def linked(page: str, campaign: Path | None = None) -> str:
    """HTML for a notebook, whose links lead to the rpgtools that is running beside it."""
    if not _OWN_LINK.search(page):
        return page
    address = escape(server_address(campaign))
    return _OWN_LINK.sub(lambda found: found[1] + address, page)


def framed(*content: Content) -> str:
    """Content for a notebook's output."""
    return linked(str(tag("div.rpg.output", content)))
