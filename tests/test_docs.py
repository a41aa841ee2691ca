"""The website, as built, against the code that it explains."""

import argparse
import ast
import inspect
import pkgutil
import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

import markdown
import pytest
from selectolax.lexbor import LexborHTMLParser

import rpgtools
from docs._live import pieces
from docs._live.trials import PANELS
from rpgtools.cli.parser import build_parser
from rpgtools.core.house import DECLARED
from rpgtools.core.markup import rule_url
from rpgtools.ui.catalog import GAMES, WORKBOOKS
from tests.driver import Driver, sample_campaign, words
from tests.freeze import exporting_packages

ROOT = Path(__file__).parent.parent
RULE_ID = re.compile(
    rf"({'|'.join(game or 'dice' for game in GAMES)})\.[a-z][a-z0-9]*(-[a-z0-9]+)*"
)
INTERNAL = {
    "rpgtools.cli",
    "rpgtools.games.astronomicon.pasted",
}
LOADED = {
    "script": "src",
    "img": "src",
    "iframe": "src",
    "source": "src",
    "video": "src",
    "link": "href",
}


@pytest.fixture(scope="module")
def pages(site):
    """Each page by its address, as if the site were hosted in a folder called docs."""
    pages = {}
    for file in site.rglob("index.html"):
        folder = file.relative_to(site).as_posix().removesuffix("index.html")
        pages[f"/docs/{folder}"] = LexborHTMLParser(file.read_text("utf-8"))
    return pages


@pytest.fixture(scope="module")
def exists(site, pages):
    anchors = {path: {element.id for element in page.css("[id]")} for path, page in pages.items()}

    def check(address):
        url = urlsplit(address)
        path = unquote(url.path)
        if path in pages:
            return not url.fragment or unquote(url.fragment) in anchors[path]
        return path.startswith("/docs/") and (site / path.removeprefix("/docs/")).is_file()

    return check


@cache
def public_modules():
    return [package for package in exporting_packages() if package.__name__ not in INTERNAL]


@cache
def code_strings():
    """Every string in the package, apart from the names under which documents are saved."""
    strings = set()
    for file in (ROOT / "rpgtools").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        kinds = {
            keyword.value
            for node in nodes
            if isinstance(node, ast.ClassDef)
            for keyword in node.keywords
        }
        strings |= {
            n.value
            for n in nodes
            if isinstance(n, ast.Constant) and isinstance(n.value, str) and n not in kinds
        }
    return strings


def cited_rules():
    public_modules()
    ids = {
        text
        for text in code_strings()
        if RULE_ID.fullmatch(text) and not text.endswith((".csv", ".json", ".txt"))
    }
    return ids - set(DECLARED) | {house.rule for house in DECLARED.values()}


def following(element):
    while element := element.next:
        if element.is_element_node:
            yield element


def in_section(page, anchor, selector):
    """What matches inside the things that lie between a heading and the next."""
    found = []
    for part in following(page.css_first(f'[id="{anchor}"]')):
        if part.tag in ("h2", "h3"):
            break
        found += [one for one in part.css(selector) if one.mem_id != part.mem_id]
    return found


def test_every_rule_that_the_code_cites_has_an_anchor(exists):
    assert {"d6.skill-cost", "galaxy.hail", "dice.odds"} <= cited_rules()
    assert [rule for rule in sorted(cited_rules()) if not exists(rule_url(rule))] == []


def test_every_rule_has_something_from_the_package(pages):
    def is_live(rule):
        url = urlsplit(rule_url(rule))
        return in_section(pages[url.path], url.fragment, ".box.example, .figure, table, .names")

    assert [rule for rule in sorted(cited_rules()) if not is_live(rule)] == []


def test_every_house_rule_stands_beside_its_rule(pages):
    public_modules()
    assert DECLARED
    for house in DECLARED.values():
        url = urlsplit(rule_url(house.rule))
        anchor = "house-" + house.id.replace(".", "-")
        boxes = in_section(pages[url.path], url.fragment, f'[id="{anchor}"]')
        assert len(boxes) == 1, f"{house.id} is not under {house.rule}"
        for text in (house.question, house.reason, *house.choices.values()):
            assert text in boxes[0].text()


def test_every_command_and_flag_is_documented(pages):
    def spellings(parser):
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for name, command in action.choices.items():
                    yield f"rpgtools {name}"
                    yield from spellings(command)
            elif not isinstance(action, argparse._HelpAction):
                yield from action.option_strings

    text = pages["/docs/cli/"].css_first("article").text()
    wanted = set(spellings(build_parser()))
    assert {"rpgtools roll", "--json"} <= wanted
    assert sorted(name for name in wanted if not re.search(rf"{name}(?![\w-])", text)) == []


def test_every_public_name_is_in_the_reference(pages):
    anchors = {
        element.id for path in pages if "/api/" in path for element in pages[path].css("[id]")
    }
    names = [f"{module.__name__}.{name}" for module in public_modules() for name in module.__all__]
    assert "rpgtools.games.galaxy.combat.resolve" in names
    assert [
        name
        for name in names
        if name not in anchors and not any(a.startswith(f"{name}.") for a in anchors)
    ] == []


def test_the_reference_opens_with_few_names_each_explained():
    raising_nothing = {"ref", "seeded", "edit_list", "house_rule", "show_odds", "Command"}
    page = (ROOT / "docs" / "api" / "index.md").read_text(encoding="utf-8")
    names = re.findall(r"^::: (\S+)", page, re.MULTILINE)
    assert 25 <= len(names) <= 35
    for name in names:
        thing = pkgutil.resolve_name(name)
        assert ">>>" in thing.__doc__, name
        if inspect.isfunction(thing):
            arguments = inspect.signature(thing).parameters
            assert [one for one in arguments if f" {one}: " not in thing.__doc__] == [], name
        else:
            assert re.search("Args:|Attributes:", thing.__doc__), name
        methods = inspect.getmembers(thing, inspect.isfunction)
        texts = [thing.__doc__, *(method.__doc__ or "" for _, method in methods)]
        if thing.__name__ not in raising_nothing:
            assert any("Raises:" in text for text in texts), name


def test_no_link_is_dead_on_a_static_host(pages, exists):
    links = {
        (path, element.attributes[attribute])
        for path, page in pages.items()
        for name, attribute in {**LOADED, "a": "href"}.items()
        for element in page.css(f"{name}[{attribute}]")
        if not urlsplit(element.attributes[attribute]).scheme
    }
    assert ("/docs/rules/d6/", "../../guide/d6/#upgrade-calculator") in links
    assert (
        sorted(
            (path, link)
            for path, link in links
            if link.startswith("/") or not exists(urljoin(path, link))
        )
        == []
    )


def test_the_app_links_only_to_pages_that_exist(exists):
    whole = {
        text
        for text in code_strings()
        if re.fullmatch(r"/docs/[\w/#-]*", text) and text != "/docs/rules/"
    }
    games = {f"/docs/rules/{game or 'dice'}/" for game in GAMES}
    assert sorted(address for address in whole | games if not exists(address)) == []


def test_every_dashboard_link_opens_its_tab(pages):
    links = {
        link.attributes["data-dashboard"]
        for page in pages.values()
        for link in page.css("[data-dashboard]:not(.front)")
    }
    by_path = {workbook.url(): name for name, workbook in WORKBOOKS.items()}
    campaign = sample_campaign()
    for url in map(urlsplit, sorted(links)):
        state = dict(parse_qsl(url.query))
        pressed = Driver(by_path[url.path], campaign, **state).soup.select(
            ".tabs [aria-pressed=true]"
        )
        assert set(state.values()) <= set(map(words, pressed)), url.geturl()
    assert {name for name, book in WORKBOOKS.items() if book.game} <= {
        by_path[urlsplit(link).path] for link in links
    }


def test_every_example_of_a_rule_can_be_tried_with_its_fields_filled_in(pages):
    rules = [page for path, page in pages.items() if path.startswith("/docs/rules/")]
    trials = set()
    for example in (example for page in rules for example in page.css(".box.example")):
        trial = next(one for one in following(example) if "data-presets" in one.attributes)
        trials.add((trial.attributes["data-workbook"], trial.attributes["data-presets"]))
    assert set(PANELS) <= {heading.id for page in rules for heading in page.css("h2, h3")}
    campaign = sample_campaign()
    for workbook, presets in sorted(trials):
        fields = dict(parse_qsl(presets))
        soup = Driver(workbook, campaign, **fields).soup
        assert fields.pop("tab") in map(words, soup.select(".tabs [aria-pressed=true]")), presets
        assert not soup.select("[aria-invalid=true]"), presets
        for key, text in fields.items():
            control = soup.find(attrs={"data-key": key})
            assert control, key
            if control.name == "select":
                assert control.select_one("[selected]")["value"] == text, key


def test_nothing_is_loaded_from_another_host(site, pages):
    loaded = [
        element.attributes[attribute]
        for page in pages.values()
        for name, attribute in LOADED.items()
        for element in page.css(f"{name}[{attribute}]")
    ]
    for sheet in site.rglob("*.css"):
        loaded += re.findall(r"(?:url\(|@import )[\"']?([^\"')]*)", sheet.read_text("utf-8"))
    assert loaded
    assert [address for address in loaded if urlsplit(address).netloc] == []


def test_only_finished_pages_are_published(site, pages):
    assert list(site.rglob("*.py")) == []
    assert [
        path
        for path, page in pages.items()
        if any("{{" in p.text() for p in page.css("p:not(:has(code))"))
    ] == []
    assert [
        path for path, page in pages.items() if len(page.css_first("article").text()) < 100
    ] == []


@pytest.mark.parametrize(
    "line", ["{{ d6.no_such_example }}", "{{ house d6.no-such-rule }}", "{{ play no_such_book }}"]
)
def test_a_broken_example_stops_the_build(line):
    with pytest.raises((AttributeError, KeyError)):
        markdown.markdown(line, extensions=["docs._live.extension"])


def test_an_example_that_no_longer_fits_its_rule_is_an_error():
    with pytest.raises(ValueError, match="refusal"):
        pieces.refused(lambda: None)
    with pytest.raises(rpgtools.BadInput, match="left over"):
        pieces.working(lambda table: table.roll(1, 6, "one die"), [1, 2])
