"""The boxes that the pages are made of."""

import re
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module

from markupsafe import Markup

from rpgtools import Refused, Table
from rpgtools.core.document import KINDS
from rpgtools.core.house import DECLARED
from rpgtools.core.markup import Content, grid, html, tag
from rpgtools.core.working import working_html
from rpgtools.ui.catalog import WORKBOOKS

_GUIDES = {"d6": "d6", "galaxy": "galaxy", "journal": "campaigns"}
_FRACTION = re.compile(r"\[(.+?) / (.+?)\]")


def on_site(content: Content) -> Markup:
    """Content whose links to rules work on any host.

    An example stands on the page of the rules that it cites.
    """
    return Markup(
        re.sub(
            r'href="/docs/rules/\w+/(#[\w-]+)" target="rules"',
            r'href="\1"',
            str(tag("div.live", content)),
        )
    )


def play(name: str, tab: str = "") -> str:
    """A Markdown link to a workbook's part of the guide.

    The script site.js points it at the dashboard when there is one.
    """
    workbook = WORKBOOKS[name]
    guide = _GUIDES.get(workbook.game or name, "other-games")
    title = workbook.title if tab in ("", workbook.title) else f"{workbook.title} › {tab}"
    url = workbook.url(tab=tab) if tab else workbook.url()
    return (
        f'[{title}](../guide/{guide}.md#{name.replace("_", "-")}){{ .play data-dashboard="{url}" }}'
    )


def _stacked(fraction: re.Match[str]) -> str:
    top, bottom = (
        f"<i>(</i>{part}<i>)</i>" if re.search("[+−×]", part) else part
        for part in fraction.groups()
    )
    return f'<span class="fraction"><span>{top}</span><i> ÷ </i><span>{bottom}</span></span>'


def formula(text: str) -> Markup:
    """A formula set apart.

    A fraction keeps a hidden ÷ and brackets, for screen readers and for copying.
    """
    name, equals, rest = text.partition(" = ")
    body = Markup(
        re.sub(
            "(?<=[+−×]) ", "\N{NO-BREAK SPACE}", _FRACTION.sub(_stacked, str(html(rest or name)))
        )
    )
    return tag("p.formula", equals and [tag("b", name), equals], body)


def house(name: str) -> Markup:
    """A house rule's question, choices and reason."""
    import_module(f"rpgtools.games.{name.partition('.')[0]}")
    rule = DECLARED[name]
    choices = [
        tag("li", wording, " ", value == rule.default and tag("b.default", "default"))
        for value, wording in rule.choices.items()
    ]
    return tag(
        "aside.box.house",
        tag("p.label", "House rule"),
        tag("p", tag("b", rule.question)),
        tag("ul", choices),
        tag("p", rule.reason),
        tag(
            "p",
            tag(
                "small",
                "In Python: ",
                tag("code", name),
                " is ",
                " or ".join(f'"{value}"' for value in rule.choices),
            ),
        ),
        id="house-" + name.replace(".", "-"),
    )


def example(story: str, *content: Content) -> Markup:
    """A box that sets a scene and shows what comes of it."""
    return tag("div.box.example", tag("p.label", "Example"), tag("p", story), content)


def is_example(content: Content) -> bool:
    """Whether this holds an example."""
    return 'class="box example"' in html(content)


def working(rule: Callable[[Table], object], dice: Iterable[int] = ()) -> Markup:
    """The dice and steps of a rule, as a dashboard shows them.

    The rule must use exactly these dice.
    """
    table = Table(dice)
    rule(table)
    table.finish()
    if not table.steps:
        raise ValueError("The example shows no working.")
    return working_html(table.rolls, table.steps)


def worked(story: str, rule: Callable[[Table], object], dice: Iterable[int] = ()) -> Markup:
    """An example that is one rule's working."""
    return example(story, working(rule, dice))


def refused(attempt: Callable[[], object]) -> Markup:
    """What the rules say against something. It is an error if they allow it."""
    try:
        attempt()
    except Refused as refusal:
        return tag("p.refusal", tag("b", "Refused: "), str(refusal))
    raise ValueError("The example expects a refusal, and there is none.")


def figure(caption: str, *content: Content) -> Markup:
    """A table or chart, with what it shows."""
    return tag("div.box.figure", tag("p", tag("b", caption)), content)


def table_of(columns: Sequence[str], rows: Iterable[Iterable[Content]]) -> Markup:
    """A table that the theme leaves to our own style sheet."""
    return Markup(str(grid(columns, rows)).replace("<table>", '<table class="values">'))


def documents() -> Markup:
    """Each kind of saved document."""
    kinds = sorted(
        (kind, one.__name__) for kind, one in KINDS.items() if one.__module__.startswith("rpgtools")
    )
    return table_of(["Kind", "Class"], [[tag("code", name) for name in row] for row in kinds])
