"""The surface that a workbook draws on: where content goes, and what each control is called."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from markupsafe import Markup

from ...core.errors import Refused, RpgError
from ...core.markup import Content, html, rule_link, tag

T = TypeVar("T")

State = dict[str, str]
"""What the GM has typed, chosen or opened, by key.

The browser keeps a copy, so a reload restores the page.
"""


def refusal(check: Callable[[], object]) -> RpgError | None:
    """The error that `check` raises, if it does."""
    try:
        check()
    except RpgError as error:
        return error
    return None


def explanation(reason: RpgError | str) -> Markup:
    """Why not, with a link to the rule where there is one."""
    rule = reason.rule if isinstance(reason, Refused) else ""
    return html(str(reason), [" ", rule_link(rule, "See the rule")] if rule else None)


class Canvas:
    """Collects HTML. A control's key is its label under the enclosing scopes, so it survives a
    redraw.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self._open: list[list[Content]] = [[]]
        self._scope = ""
        self._seen: Counter[str] = Counter()

    def add(self, *content: Content) -> None:
        """Put content here. Text is escaped."""
        self._open[-1].extend(content)

    def key(self, label: str) -> str:
        """A key for something here, which nothing else on the page has."""
        key = f"{self._scope}/{label}"
        self._seen[key] += 1
        return key if self._seen[key] == 1 else f"{key}#{self._seen[key]}"

    def _is_on(self, key: str, default: bool) -> bool:
        return self.state[key] == "yes" if key in self.state else default

    def forget(self, scope: str) -> None:
        """Put every control under a scope back to its default."""
        for key in [key for key in self.state if key.startswith(scope + "/")]:
            del self.state[key]

    @contextmanager
    def scope(self, name: str) -> Iterator[None]:
        """Keep the controls inside apart from others with the same labels.

        Use a document's id as the name.
        """
        outer, self._scope = self._scope, f"{self._scope}/{name}"
        try:
            yield
        finally:
            self._scope = outer

    @contextmanager
    def gathered(self) -> Iterator[list[Content]]:
        """Collect what is drawn inside, to be added later."""
        self._open.append([])
        try:
            yield self._open[-1]
        finally:
            self._open.pop()

    @contextmanager
    def box(self, element: str, **attributes: str | float | None) -> Iterator[None]:
        """Wrap what is drawn inside in an element, named as for `tag`."""
        self._open.append([])
        try:
            yield
        finally:
            content = self._open.pop()
            self.add(tag(element, content, **attributes))

    def place(self) -> AbstractContextManager[None]:
        """Keep this place for something that depends on fields below it.

        Draw that later, in `with place:`.

        It must be filled before the box around it ends.
        """
        kept: list[Content] = []
        self.add(kept)

        @contextmanager
        def filling() -> Iterator[None]:
            self._open.append(kept)
            try:
                yield
            finally:
                self._open.pop()

        return filling()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """If what is inside raises an `RpgError`, show its message in place of the rest."""
        try:
            yield
        except RpgError as error:
            self.note(explanation(error), "warn")

    @contextmanager
    def card(self, title: str = "", rule: str = "", *, key: str = "") -> Iterator[None]:
        """A titled panel, which is also a scope and a guard. Give `key` if the title can change.

        `rule` is the id of a rule to link to.
        """
        with self.box("section.card"), self.scope(key or title), self.guard():
            if title:
                self.add(tag("div.card-head", tag("h2", title), rule and rule_link(rule, "Rule")))
            yield

    @contextmanager
    def row(self) -> Iterator[None]:
        """Fields and buttons side by side, wrapping on a phone."""
        with self.box("div.row"):
            yield

    @contextmanager
    def columns(self) -> Iterator[None]:
        """Cards or boxes side by side where there is room."""
        with self.box("div.columns"):
            yield

    @contextmanager
    def item(
        self,
        title: Content,
        detail: Content = None,
        *,
        key: str,
        depth: int = 0,
        active: bool = False,
    ) -> Iterator[None]:
        """A line of a list or tree. What is drawn inside goes at its right."""
        with self.box(
            "div.item",
            style=f"--depth:{depth}" if depth else None,
            aria_current="true" if active else None,
        ):
            self.add(
                tag(
                    "div.item-text",
                    tag("div.item-title", title),
                    detail and tag("div.hint", detail),
                )
            )
            with self.box("div.item-side"), self.scope(key):
                yield

    def heading(self, title: str, rule: str = "") -> None:
        """A heading within a card."""
        self.add(tag("h3", rule_link(rule, title)))

    def hint(self, *content: Content) -> None:
        """A quiet line of explanation."""
        self.add(tag("p.hint", content))

    def note(self, content: Content, tone: str = "info") -> None:
        """A message that stands out. The tone is `info`, `good`, `warn` or `bad`."""
        self.add(tag(f"div.note.{tone}", content))

    def stats(self, *figures: tuple[str, Content] | tuple[str, Content, Content]) -> None:
        """Key figures, large: each a label, a value and perhaps a small line under it."""
        tiles = [
            tag(
                "div.stat",
                tag("small", label),
                " ",
                tag("b", value),
                " ",
                [tag("small", m) for m in more],
            )
            for label, value, *more in figures
        ]
        self.add(tag("div.stats", tiles))

    def tabs(self, names: Sequence[str], *, key: str = "tab", more: Sequence[str] = ()) -> str:
        """Tabs, of which this returns the one chosen. Only that one needs drawing.

        Those in `more` come after the others, in a menu.
        """
        chosen = self.state[key] if self.state.get(key) in (*names, *more) else names[0]

        def button(name: str) -> Markup:
            pressed = str(name == chosen).lower()
            return tag("button", name, data_set=key, value=name, aria_pressed=pressed)

        with self.box("div.tabs"):
            self.add([button(name) for name in names])
            if more:
                with self.menu(name="More tabs"):
                    self.add([button(name) for name in more])
        return chosen

    def fold(self, title: str, *, start_open: bool = False, key: str = "") -> bool:
        """A heading that opens and shuts: `if ui.fold("More"): ...`."""
        key = key or self.key(title)
        opened = self._is_on(key, start_open)
        self.add(
            tag(
                "button.fold",
                title,
                data_set=key,
                value="" if opened else "yes",
                aria_expanded=str(opened).lower(),
            )
        )
        return opened

    @contextmanager
    def menu(self, label: str = "More", *, name: str = "") -> Iterator[None]:
        """A button that drops down the buttons drawn inside: the place for what is seldom needed.

        It stands at the right end of its row, and opens without asking the kernel.

        Args:
            name: Its spoken name, where the label alone is not enough.
        """
        with self.box("details.dropdown"):
            self.add(tag("summary.button", label, aria_label=name or None))
            with self.box("div.dropdown-items"):
                yield

    def some(self, items: Sequence[T], size: int = 20) -> Iterator[T]:
        """The first items of a list that may be long, then a button for more.

        Pages stay quick this way.
        """
        key = self.key("shown")
        shown = int(self.state[key]) if self.state.get(key, "").isdecimal() else size
        yield from items[:shown]
        if len(items) > shown:
            self.add(tag("button.button.more", "Show more", data_set=key, value=shown + size))


def badge(text: Content, tone: str = "") -> Markup:
    """A short label. The tone is `good`, `warn` or `bad`."""
    return html(" ", tag(f"span.badge.{tone}" if tone else "span.badge", text), " ")


def meter(label: str, value: int, most: int, tone: str = "info") -> Markup:
    """A labelled bar with its figures: Health 80 / 100."""
    filled = min(max(value / most, 0), 1) if most > 0 else 0
    figures = tag("div", tag("span", label), " ", tag("b", value, " / ", most))
    return tag(
        f"div.meter.{tone}", figures, tag("div.track", tag("i", style=f"width:{filled:.1%}"))
    )
