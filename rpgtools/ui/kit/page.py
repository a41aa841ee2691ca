"""The page that a workbook's `draw` receives: layout, fields, buttons and dialogs over one campaign."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from markupsafe import Markup

from ...campaign import Action, Campaign
from ...campaign.shelf import Shelf
from ...core.errors import RpgError
from ...core.markup import Content, html, tag
from ..catalog import Workbook
from .canvas import State, explanation
from .fields import Fields

T = TypeVar("T")


@dataclass(frozen=True)
class Download:
    """A file for the browser to save."""

    name: str
    text: str


@dataclass(frozen=True)
class Tap:
    """What a button does. Only a `saves` handler takes an `Action`; `faults` are its form's unreadable fields."""

    label: str
    handler: Callable[..., object]
    saves: bool
    faults: list[str]
    after: Callable[[], None] | None = None


class Page(Fields):
    """A workbook is one function, `draw(ui)`, which runs again after every change and describes the whole page.

    A button's `look` is `primary`, `quiet` or `danger`. `name` is its spoken name where the label alone is
    not enough, as in a list: label "Edit", name "Edit Dodge".
    """

    def __init__(
        self,
        workbook: Workbook,
        campaign: Campaign,
        shelf: Shelf | None,
        state: State,
        files: Mapping[str, tuple[str, bytes]],
        remembered: Mapping[Hashable, Any],
    ) -> None:
        super().__init__(state, files)
        self.workbook, self.campaign, self.shelf = workbook, campaign, shelf
        self.house = campaign.house
        self.taps: dict[str, Tap] = {}
        self.dialogs: list[tuple[str, str, Markup]] = []
        self.remembered: dict[Hashable, Any] = {}
        self._remembered_before = remembered
        self._dialog = ""

    def cached(self, work: Callable[..., T], *arguments: object) -> T:
        """`work(*arguments)`, reused from the last drawing if the arguments are equal. For odds and slow readers.

        `work` must be a named function that depends on nothing but its arguments.
        """
        kept = self.remembered.setdefault(work, [])
        known = (
            answer
            for asked, answer in (*kept, *self._remembered_before.get(work, ()))
            if asked == arguments
        )
        found: list[T] = list(known)[:1] or [work(*arguments)]
        kept.append((arguments, found[0]))
        return found[0]

    def _button(
        self,
        key: str,
        label: str,
        look: str,
        name: str,
        refusal: RpgError | str | None,
        pressed: bool | None = None,
    ) -> None:
        button = tag(
            f"button.button.{look}" if look else "button.button",
            label,
            data_tap=key,
            aria_label=name or None,
            disabled=bool(refusal),
            aria_pressed=None if pressed is None else str(pressed).lower(),
        )
        self.add(
            tag("div.refused", button, tag("small", explanation(refusal))) if refusal else button
        )

    def action(
        self,
        label: str,
        do: Callable[[Action], object],
        *,
        look: str = "",
        name: str = "",
        refusal: RpgError | str | None = None,
        pressed: bool | None = None,
        stay: bool = False,
        clear: bool = False,
    ) -> None:
        """A button that changes the campaign or rolls dice, as one journal entry. `do` must call `action.report`.

        With real dice `do` runs again as each face arrives, so it must change nothing except through `action`
        and `state`. A `refusal` disables the button and stands beside it. Success closes the dialog that the
        button is in, unless `stay`; `clear` puts the fields of the present scope back to their defaults.
        """
        key, scope, dialog = self.key(name or label), self._scope, self._dialog

        def after() -> None:
            if clear:
                self.forget(scope)
            if dialog and not stay:
                self.close(dialog)

        if not refusal:
            self.taps[key] = Tap(name or label, do, True, self.faults, after)
        self._button(key, label, look, name, refusal, pressed)

    def button(
        self,
        label: str,
        do: Callable[[], object],
        *,
        look: str = "",
        name: str = "",
        pressed: bool | None = None,
        checked: bool = False,
    ) -> None:
        """A button that only changes the view, through `state`, or returns a `Download`.

        A `checked` one waits until the fields around it can be read.
        """
        key = self.key(name or label)
        self.taps[key] = Tap(name or label, do, False, self.faults if checked else [])
        self._button(key, label, look, name, None, pressed)

    def copy(self, label: str, text: str, *, look: str = "") -> None:
        """A button that copies text, as for a chat."""
        self.add(tag(f"button.button.{look}" if look else "button.button", label, data_copy=text))

    def link(self, label: str, url: str) -> None:
        """A button that goes to another page."""
        self.add(tag("a.button", label, href=url))

    def print_button(self, label: str = "Print") -> None:
        """A button that prints what is inside `ui.box("div.printed")`, and nothing else."""
        self.add(tag("button.button", label, data_print=True))

    def dialog(
        self,
        label: str,
        draw: Callable[[], object],
        *,
        title: str = "",
        look: str = "",
        name: str = "",
    ) -> None:
        """A button that opens a dialog, whose content `draw` draws. Its fields start afresh each time."""
        key = self.key(f"{name or label}…")
        self.taps[key] = Tap(label, lambda: self.state.update({key: "open"}), False, [])
        self._button(key, label, look, name, None)
        if self.state.get(key) == "open":
            self.overlay(key, title or name or label, draw)

    def overlay(self, key: str, title: str, draw: Callable[[], object]) -> None:
        """Draw a dialog that is open now, over any drawn before it."""
        outer = self._scope, self._dialog, self.faults
        self._scope, self._dialog, self.faults = key, key, []
        self.taps[f"{key}/×"] = Tap("Close", lambda: self.close(key), False, [])
        place = len(self.dialogs)
        self._open.append([])
        try:
            with self.guard():
                draw()
        finally:
            self.dialogs.insert(place, (key, title, html(self._open.pop())))
            self._scope, self._dialog, self.faults = outer

    def close(self, dialog: str) -> None:
        """Shut a dialog and forget its fields."""
        self.state.pop(dialog, None)
        self.forget(dialog)

    def finish(self, notice: Content) -> Markup:
        """The page's HTML. The notice goes in the topmost dialog, or else over the page."""
        alert = tag("div.alert", notice and tag("div.note.bad", notice), role="alert")
        dialogs = [
            tag(
                "dialog",
                tag(
                    "div.dialog-head",
                    tag("h2", title),
                    tag("button.button.quiet.icon", "✕", data_tap=f"{key}/×", aria_label="Close"),
                ),
                alert if at == len(self.dialogs) else None,
                tag("div.dialog-body", content),
                data_dialog=key,
                aria_label=title,
            )
            for at, (key, title, content) in enumerate(self.dialogs, start=1)
        ]
        return html(
            self._open[0],
            tag("div.notices", None if dialogs else alert),
            tag("div.dialogs", dialogs),
        )
