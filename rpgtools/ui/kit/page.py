"""The page that a workbook's `draw` receives: layout, fields, buttons and dialogs."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.folder import CampaignFolder
from ...commands import Command, Outcome
from ...core.chat import chat_text
from ...core.errors import BadInput, RpgError
from ...core.markup import Content, html, tag
from ..workbook import Workbook
from .canvas import State, explanation
from .content import SentOnce
from .fields import Fields
from .released_action import Handler, calling

T = TypeVar("T")


@dataclass(frozen=True)
class Tap:
    """What a button does.

    Attributes:
        does: A command, or a function that changes the view and may give a command or a download.
        faults: Its form's unreadable fields, which keep it from acting.
        after: What the page does once the command has run.
        about: What a function acts on, such as a map. If that has changed since the GM saw it, a
            tap is refused.
    """

    does: Command | Callable[..., object]
    faults: list[str] = field(default_factory=list)
    after: Callable[[Outcome], object] | None = None
    about: object = None


def _pressed(pressed: bool | None) -> str | None:
    return None if pressed is None else str(pressed).lower()


class Page(Fields):
    """What a page's function, `draw(ui)`, draws on. That function runs again after every change.

    A field returns its present value, and a button holds a command. A button's `look` is `primary`,
    `quiet` or `danger`. Its `name` is its spoken name where the label alone is not enough, as in a
    list: label "Edit", name "Edit Dodge". Its `shortcut` is a key that taps it, such as "E", which
    the page lists under `?`.

    Attributes:
        campaign: The campaign shown. A page only reads it.
        house: Its house rules.
        state: What is typed, chosen and open, by each control's key.
        compact: Set by a panel that needs the whole screen, to shrink the title and the result.
        for_gm: False on a player's seat, where a shared piece leaves out what only the GM may do.

    Raises:
        BadInput: From `choice`, if there are no options. A card shows any `RpgError` in place of
            the rest of its content. What a field cannot read raises nothing: the field says so.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import RollDice
        >>> from rpgtools.ui import Player
        >>> def volley(ui):
        ...     with ui.card("Volley"):
        ...         archers = ui.number("Archers", 3, low=1)
        ...         ui.do("Loose", RollDice(f"{archers}d6"), look="primary")
        >>> Player(volley, Campaign()).fill("Archers", 2).tap("Loose", dice="6 5")
        Rolled 2d6 — 11
    """

    for_gm = True

    def __init__(
        self,
        workbook: Workbook,
        campaign: Campaign,
        shelf: CampaignFolder | None,
        state: State,
        files: Mapping[str, tuple[str, bytes]],
        remembered: Mapping[Hashable, Any],
    ) -> None:
        super().__init__(state, files)
        self.workbook, self.campaign, self.folder = workbook, campaign, shelf
        self.house = campaign.house
        self.taps: dict[str, Tap] = {}
        self.dialogs: list[tuple[str, str, Markup]] = []
        self.shortcuts: dict[str, str] = {}
        self.compact = False
        self.sent_once = SentOnce(campaign)
        self.remembered: dict[Hashable, Any] = {}
        self._remembered_before = remembered
        self._dialog = ""

    @property
    def shelf(self) -> CampaignFolder | None:
        """Release 1.0's name for `folder`, which holds the campaigns."""
        return self.folder

    def cached(self, work: Callable[..., T], *arguments: object) -> T:
        """`work(*arguments)`, reused from the last drawing if the arguments are equal.

        It is for odds and slow readers. `work` must be a named function that depends on nothing but
        its arguments.
        """
        kept = self.remembered.setdefault(work, [])
        answer: T
        for asked, answer in (*kept, *self._remembered_before.get(work, ())):
            if asked == arguments:
                kept.append((arguments, answer))
                return answer
        answer = work(*arguments)
        kept.append((arguments, answer))
        return answer

    def _button(
        self, label: str, look: str, shortcut: str = "", **attributes: str | float | None
    ) -> Markup:
        if shortcut:
            key = shortcut.upper()
            self.shortcuts.setdefault(key, str(attributes.get("aria_label") or label))
            attributes.update(aria_keyshortcuts=key, title=f"Key: {key}")
        return tag(f"button.button.{look}" if look else "button.button", label, **attributes)

    def do(
        self,
        label: str,
        command: Command,
        *,
        look: str = "",
        name: str = "",
        refusal: RpgError | str | None = None,
        pressed: bool | None = None,
        quick: bool = False,
        shortcut: str = "",
        checked: bool = True,
        stay: bool = False,
        clear: bool = False,
        then: Callable[[Outcome], object] | None = None,
    ) -> None:
        """A button that runs a command. It brings real dice, saving, undo and the result panel.

        Args:
            label: The words on the button. `look`, `name` and `shortcut` are as for every button.
            command: What a tap runs.
            refusal: Disables the button, and stands beside it.
            pressed: Shows the button as the one chosen of several, or not.
            quick: For a stepper: each tap counts, where a double tap would otherwise act once.
            checked: Whether it waits until the fields around it can be read.
            stay: Keep the dialog that the button is in open afterwards.
            clear: Afterwards, put the fields of the present scope back to their defaults.
            then: Changes the view afterwards, through `state`, as to select what was just made.
        """
        key, scope, dialog = self.key(name or label), self._scope, self._dialog

        def after(outcome: Outcome) -> None:
            if clear:
                self.forget(scope)
            if dialog and not stay:
                self.close(dialog)
            if then:
                then(outcome)

        button = self._button(
            label,
            look,
            shortcut,
            data_tap=key,
            data_quick=quick,
            aria_label=name or None,
            aria_pressed=_pressed(pressed),
            disabled=bool(refusal),
        )
        if refusal:
            self.add(tag("div.refused", button, tag("small", explanation(refusal))))
        else:
            self.taps[key] = Tap(command, self.faults if checked else [], after)
            self.add(button)

    def action(
        self,
        label: str,
        do: Handler,
        *,
        look: str = "",
        name: str = "",
        refusal: RpgError | str | None = None,
        pressed: bool | None = None,
        stay: bool = False,
        clear: bool = False,
    ) -> None:
        """From release 1.0: a button whose function takes an `Action`. Prefer `do`."""
        self.do(
            label,
            calling(self, name or label, do),
            look=look,
            name=name,
            refusal=refusal,
            pressed=pressed,
            stay=stay,
            clear=clear,
        )

    def button(
        self,
        label: str,
        do: Callable[[], object],
        *,
        look: str = "",
        name: str = "",
        pressed: bool | None = None,
        quick: bool = False,
        shortcut: str = "",
        checked: bool = False,
    ) -> None:
        """A button that changes the view, through `state`, or returns a `Download`.

        Its options are those of `do`.
        """
        key = self.key(name or label)
        self.taps[key] = Tap(do, self.faults if checked else [])
        self.add(
            self._button(
                label,
                look,
                shortcut,
                data_tap=key,
                data_quick=quick,
                aria_label=name or None,
                aria_pressed=_pressed(pressed),
            )
        )

    def copy(self, label: str, text: str, *, look: str = "", exact: bool = False) -> None:
        """A button that copies text. Unless `exact`, nothing in it acts as markup in a chat."""
        self.add(self._button(label, look, data_copy=text if exact else chat_text(text)))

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
        shortcut: str = "",
    ) -> None:
        """A button that opens a dialog, whose content `draw` draws.

        Its fields start afresh each time. Its `title` is by default the button's name.
        """
        key = self.key(f"{name or label}…")
        self.taps[key] = Tap(lambda: self.state.update({key: "open"}))
        self.add(self._button(label, look, shortcut, data_tap=key, aria_label=name or None))
        if self.state.get(key) == "open":
            self.overlay(key, title or name or label, draw)

    def overlay(self, key: str, title: str, draw: Callable[[], object]) -> None:
        """Draw a dialog that is open now, over any drawn before it."""
        outer = self._scope, self._dialog, self.faults
        self._scope, self._dialog, self.faults = key, key, []
        self.taps[f"{key}/×"] = Tap(lambda: self.close(key))
        place = len(self.dialogs)
        with self.gathered() as content:
            try:
                with self.guard():
                    draw()
            finally:
                self.dialogs.insert(place, (key, title, html(content)))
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


Panel = Callable[[Page], None]
"""A function that draws a page, or a part of one."""


def tabbed(panels: Mapping[str, Panel], *, more: Mapping[str, Panel] | None = None) -> Panel:
    """A page with a tab for each panel. Only the open tab is drawn.

    Args:
        panels: Each tab's name, and the function that draws it.
        more: Tabs that are seldom needed. They go in a menu, so that the rest fit on a phone.

    Raises:
        BadInput: `panels` is empty.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.ui import Player
        >>> from rpgtools.ui.dice import compare_panel, roll_panel
        >>> Player(tabbed({"Odds": compare_panel, "Dice": roll_panel}), Campaign()).every_tab()
        {'Odds': ['Compare rolls'], 'Dice': ['Roll anything', 'Exact odds']}
    """
    if not panels:
        raise BadInput("A page with tabs needs at least one panel.")
    every = {**panels, **(more or {})}

    def draw(ui: Page) -> None:
        every[ui.tabs(list(panels), more=list(more or ()))](ui)

    return draw
