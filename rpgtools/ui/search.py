"""The search box on every page: characters, workbooks, things to do, and rules."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ..campaign import Campaign
from ..campaign.folder import CampaignFolder
from ..campaign.glance import names
from ..core.errors import RpgError
from ..core.markup import html, tag
from ..games import astronomicon, d6, galaxy, minis
from ..reading.text import plain
from .actions import ACTIONS
from .catalog import GAMES, WORKBOOKS, offered
from .icons import icon
from .workbook import Workbook

MOST_RESULTS = 12
_MOST_WORDS = 8
_FILLERS = {"a", "an", "the", "of", "to", "how", "do", "i", "is", "what", "for"}
_SHEETS: dict[Any, tuple[str, str, str]] = {  # each kind's workbook, tab, and picker's key
    d6.Sheet: ("upgrade_calculator", "Upgrade", "sheet"),
    galaxy.Character: ("party", "Sheet", "character"),
    minis.MainCharacter: ("squad_builder", "Main characters", "character"),
    astronomicon.Character: ("upgrade_points", "Sheet", "character"),
}


@dataclass(frozen=True)
class Result:
    """Somewhere to go. It is found by its title first, then by `place` and other `words`."""

    title: str
    place: str
    url: str
    picture: str
    words: str = ""


def _characters(campaign: Campaign) -> Iterator[Result]:
    for kind, (name, tab, key) in _SHEETS.items():
        workbook = WORKBOOKS[name]
        for id_, character in names(campaign, [kind.kind]).items():
            url = workbook.url(tab=tab, **{key: id_})
            yield Result(character, f"Character · {GAMES[workbook.game]}", url, "party")


def _workbooks(own: Iterable[Workbook]) -> Iterator[Result]:
    workbooks = offered()
    for one in (*workbooks.values(), *own):
        yield Result(one.title, f"Workbook · {GAMES[one.game]}", one.url(), one.name, one.purpose)
    for action in ACTIONS:
        if action.workbook not in workbooks:
            continue
        one = workbooks[action.workbook]
        place = f"{one.title} › {action.tab}"
        words = f"{action.words} {GAMES[one.game]}"
        yield Result(action.title, place, one.url(tab=action.tab), one.name, words)


def _text(markup: str) -> str:
    return unescape(re.sub(r"<[^>]*>", " ", markup)).strip()


@cache
def _rules(site: Path) -> list[Result]:
    """The rules and GM screens, from the website's own index."""
    sections = json.loads((site / "search" / "search_index.json").read_bytes())["docs"]
    found = []
    for section in sections:
        location, title = section["location"], _text(section["title"])
        if rule := re.match(r"rules/(\w+)/", location):
            place = f"Rule · {GAMES.get(rule[1], 'Dice')}"
            found.append(Result(title, place, f"/docs/{location}", "book", _text(section["text"])))
        elif re.fullmatch(r"screens/\w+/", location):
            found.append(Result(title, "To print", f"/docs/{location}", "book"))
    return found


@lru_cache(maxsize=10_000)
def _words(text: str) -> frozenset[str]:
    """Words without case, accents or a plural's s."""
    words = (plain(word) for word in re.split(r"[\s/,-]+", text))
    return frozenset(word.removesuffix("s") or word for word in words if word)


def _score(sought: frozenset[str], result: Result) -> float:
    """0 unless each word sought begins one of the result's. A short title with them is best."""
    title, rest = _words(result.title), _words(result.place) | _words(result.words)
    score = 0.0
    for word in sought:
        if word in title:
            score += 4
        elif any(one.startswith(word) for one in title):
            score += 3
        elif any(one.startswith(word) for one in rest):
            score += 1
        else:
            return 0
    return score + 1 / (1 + len(title))


def find(query: str, results: Iterable[Result]) -> list[Result]:
    """The best results for what was typed."""
    words = query[:200].split()[:_MOST_WORDS]
    telling = [word for word in words if word.casefold() not in _FILLERS]
    sought = _words(" ".join(telling or words))
    scored = [(_score(sought, result), result) for result in results] if sought else []
    scored.sort(key=lambda pair: -pair[0])
    return [result for score, result in scored[:MOST_RESULTS] if score]


def everything(folder: CampaignFolder, site: Path, own: Iterable[Workbook]) -> list[Result]:
    """All that can be found. A campaign that will not open has no characters."""
    characters: list[Result] = []
    with suppress(RpgError), folder.open() as campaign:
        characters = list(_characters(campaign))
    rules: list[Result] = []
    with suppress(OSError):  # the website is not built, or its index is not downloaded yet
        rules = _rules(site)
    return [*characters, *_workbooks(own), *rules]


def links_to(found: Iterable[Result]) -> Markup:
    """What the search dialog lists."""
    links = [
        tag(
            "a",
            icon(result.picture),
            tag("span", tag("b", result.title), " ", tag("small", result.place)),
            href=result.url,
            target="rules" if result.url.startswith("/docs/") else None,
        )
        for result in found
    ]
    return html(links or tag("p.hint", "Nothing matches."))
