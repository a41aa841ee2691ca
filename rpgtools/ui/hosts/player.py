"""Plays a page without a browser, by the names that a GM sees."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self, cast

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ...campaign import Campaign
from ...core.errors import BadInput, Refused
from ..kit import Download, Panel
from ..session import open_session
from ..shell import REAL_DICE

_TABS = ".tabs button[data-set]"


def words(element: LexborNode | None) -> str:
    """An element's text, on one line."""
    return " ".join(element.text(separator=" ").split()) if element else ""


def _attribute(element: LexborNode, name: str) -> str:
    return element.attributes.get(name) or ""


def _map_under(token: LexborNode) -> LexborNode | None:
    around = token.parent
    while around and "data-map" not in around.attributes:
        around = around.parent
    return around


def _one(found: Iterable[tuple[str, LexborNode]], name: str, nth: int | None) -> LexborNode:
    found = list(found)
    matches = [element for label, element in found if label == name]
    if not matches:
        raise BadInput(f"There is no “{name}” among: {', '.join(label for label, _ in found)}.")
    if nth is None and len(matches) > 1:
        raise BadInput(f"{len(matches)} are called “{name}”. Say which with `nth`, from 0.")
    return matches[nth or 0]


class Player:
    """Taps a page as a GM would, for a notebook's examples and tests. A bug in the page raises.

    Each verb gives the player back, so they can be chained. Where several controls have one name,
    a verb's `nth` says which, from 0.

    Args:
        workbook: A function that draws a page, or a workbook's name.
        campaign: The campaign to play. By default it is the one in play, so give a scratch one.
        name: As for `dashboard`.
        game: As for `dashboard`.

    Raises:
        BadInput: From a verb, if the page has no such control.

    Examples:
        >>> gm = Player("dice", Campaign())
        >>> gm.fill("Dice", "3d6").tap("Roll", dice="1 2 3").headline
        '6'
    """

    def __init__(
        self,
        workbook: str | Panel,
        campaign: Campaign | None = None,
        *,
        name: str = "",
        game: str = "",
    ) -> None:
        self._session = open_session(workbook, campaign, name=name, game=game, strict=True)
        self._download: Download | None = None
        self.look()

    def look(self) -> Self:
        """Draw the page again, as after a change made elsewhere."""
        self._html = self._session.html()
        self._tree = cast(LexborNode, LexborHTMLParser(self._html).body)
        return self

    @property
    def _front(self) -> LexborNode:
        """The topmost dialog, or else the page."""
        dialogs = self._tree.css("dialog")
        return dialogs[-1] if dialogs else self._tree

    @property
    def text(self) -> str:
        """All that the open dialog says, or else the page."""
        return words(self._front.css_first("main") or self._front)

    @property
    def headline(self) -> str:
        """The latest result, in a word or two."""
        return words(self._tree.css_first(".result .headline"))

    @property
    def summary(self) -> str:
        """The latest result, in a sentence."""
        return words(self._tree.css_first(".result .summary"))

    @property
    def _notice(self) -> str:
        return words(self._tree.css_first(".alert"))

    def _send(
        self, values: Mapping[str, str | None], tap: str = "", gesture: Sequence[object] = ()
    ) -> Self:
        self._download = self._session.handle(values, tap, gesture=gesture)
        return self.look()

    def _button(self, name: str, nth: int | None = None) -> LexborNode:
        buttons = self._front.css(f"button:not({_TABS})")
        named = ((_attribute(one, "aria-label") or words(one), one) for one in buttons)
        return _one(named, name, nth)

    def _field(self, label: str, nth: int | None = None) -> LexborNode:
        found = [
            (words(one.css_first("span")), control)
            for one in self._front.css("label")
            if (control := one.css_first("input, select, textarea"))
        ]
        return _one(found, label, nth)

    def _press(self, button: LexborNode) -> Self:
        if "disabled" in button.attributes:
            raise Refused(words(button.parent))
        if "data-set" in button.attributes:
            return self._send({_attribute(button, "data-set"): _attribute(button, "value")})
        return self._send({}, _attribute(button, "data-tap"))

    def tab(self, name: str) -> Self:
        """Open a tab."""
        tabs = self._front.css(_TABS)
        return self._press(_one(((words(tab), tab) for tab in tabs), name, None))

    def every_tab(self) -> dict[str, list[str]]:
        """Draw each tab, and give the titles of its cards. The tab that was open stays open."""
        before = dict(self._session.state)
        names = [_attribute(tab, "value") for tab in self._tree.css('.tabs [data-set="tab"]')]
        titles = {}
        for name in names or [self._session.workbook.title]:
            self._send({"tab": name})
            titles[name] = [words(title) for title in self._tree.css("main .card h2")]
        self._session.state.clear()
        self._send(before)
        return titles

    def fill(self, label: str, value: str | int | bool, nth: int | None = None) -> Self:
        """Type in a field, choose an option by its wording, or set a tick box to True or False."""
        field, text = self._field(label, nth), str(value)
        if field.tag == "select":
            options = ((words(option), option) for option in field.css("option"))
            text = _attribute(_one(options, text, 0), "value")
        elif _attribute(field, "type") == "checkbox":
            text = "yes" if value else ""
        return self._send({_attribute(field, "data-key"): text})

    def tap(self, name: str, nth: int | None = None, dice: str | None = None) -> Self:
        """Tap a button. `dice` are real faces, as they would be typed in the tray.

        Raises:
            Refused: The page refused the tap, or the roll needs more faces.
        """
        button = self._button(name, nth)
        return self._act(lambda: self._press(button), dice)

    def _act(self, press: Callable[[], object], dice: str | None) -> Self:
        self._with_dice(press, dice)
        if self._notice:
            raise Refused(self._notice)
        if dice is not None and (need := self._tree.css_first(".need")):
            raise Refused(words(need))
        return self

    def _with_dice(self, press: Callable[[], object], dice: str | None) -> None:
        if dice is None:
            press()
            return
        self._session.state[REAL_DICE] = "yes"
        try:
            press()
        finally:
            self._session.state[REAL_DICE] = ""
        if not self._notice:
            self.fill("Faces", dice)._press(self._button("Use these dice"))

    def _gesture(
        self, gesture: Sequence[object], dice: str | None, on: LexborNode | None = None
    ) -> Self:
        board = _map_under(on) if on else self._front.css_first(".map")
        if not board:
            raise BadInput("There is no map on this page.")
        return self._act(lambda: self._send({}, _attribute(board, "data-map"), gesture), dice)

    def _token(self, name: str) -> LexborNode:
        tokens = self._front.css(".map-token")
        return _one(((_attribute(token, "data-name"), token) for token in tokens), name, None)

    def tap_square(self, x: int, y: int, dice: str | None = None) -> Self:
        """Tap a square of the page's first map, counting from 0. It raises as `tap` does."""
        return self._gesture(["square", x, y], dice)

    def tap_token(self, name: str, dice: str | None = None) -> Self:
        """Tap someone's token on a map."""
        token = self._token(name)
        return self._gesture(["token", _attribute(token, "data-token")], dice, token)

    def tap_door(self, place: int) -> Self:
        """Tap a door of the page's first map, by its place among that map's doors."""
        return self._gesture(["door", place], None)

    def drag(self, name: str, to: tuple[int, int], dice: str | None = None) -> Self:
        """Drag someone's token to a square."""
        token = self._token(name)
        return self._gesture(["drop", _attribute(token, "data-token"), *to], dice, token)

    def draw(self, start: tuple[float, float], end: tuple[float, float]) -> Self:
        """Drag the pen between two points of the page's first map."""
        return self._gesture(["line", *start, *end], None)

    def __repr__(self) -> str:
        return " — ".join(filter(None, [self.summary, self.headline])) or "Nothing has happened yet"
