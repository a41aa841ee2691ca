"""The dice tray: holds a command, and asks for real dice until it has all that it needs."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial

from ..campaign import Stale
from ..campaign.documents import adapter
from ..commands.command import COMMANDS, Command, from_json, name_of, refs_in, to_json
from ..core.dice import TypedDice, secure_dice
from ..core.errors import BadInput, NeedDice, RpgError
from ..core.markup import tag
from ..reading.faces import read_faces
from .kit import Page
from .kit.canvas import State

KEY = "tray"
_TYPED = f"{KEY}/faces"
_LARGEST_KEYPAD = 20


@dataclass(frozen=True)
class Tray:
    """A command on its way, with its dice so far. It is kept in the state, so it outlasts a reload.

    Attributes:
        tap: The key of the button that it came from.
        kind: With `fields`, the command.
        drawn: How many of the faces were rolled for the GM.
        need: With `count` and `sides`, what is needed next.
    """

    tap: str
    kind: str
    fields: str
    faces: tuple[int, ...] = ()
    drawn: int = 0
    need: str = ""
    count: int = 0
    sides: int = 0

    @classmethod
    def holding(cls, tap: str, command: Command) -> "Tray":
        """A tray with no dice yet."""
        return cls(tap, name_of(type(command)), to_json(command))

    @classmethod
    def stored(cls, state: State) -> "Tray | None":
        """The open tray, if there is one."""
        try:
            tray: Tray = adapter(cls).validate_json(state[KEY], strict=True)
        except (KeyError, ValueError):
            return None
        return tray if tray.kind in COMMANDS else None

    @property
    def command(self) -> Command:
        """The command, exactly as it was when its button was tapped."""
        return from_json(COMMANDS[self.kind], self.fields)

    def dice(self) -> TypedDice:
        """The faces so far."""
        return TypedDice(self.faces, drawn=self.drawn)

    def adding(self, faces: list[int], *, drawn: int = 0) -> "Tray":
        """With more faces."""
        return replace(self, faces=(*self.faces, *faces), drawn=self.drawn + drawn)

    def needing(self, need: NeedDice) -> "Tray":
        """Waiting for these dice."""
        return replace(self, need=str(need), count=need.count, sides=need.sides)

    def ask(self, state: State, need: NeedDice) -> None:
        """Open the tray for the next dice, with nothing typed."""
        state.update({KEY: json.dumps(asdict(self.needing(need))), _TYPED: ""})


def draw_tray(ui: Page, resume: Callable[[Tray], object]) -> None:
    """Draw the tray if it is open. `resume` runs its command again, with more faces."""
    tray = Tray.stored(ui.state)
    if not tray:
        return
    try:
        command = tray.command
        for reference in refs_in(command):
            ui.campaign.load(reference)
        title = command.describe(ui.campaign)
    except RpgError as error:
        ui.overlay(KEY, "Real dice", partial(_too_late, ui, error))
    else:
        ui.overlay(KEY, title, partial(ask_for_faces, ui, tray, resume))


def _too_late(ui: Page, error: RpgError) -> None:
    ui.note(["This roll is no longer possible. ", str(error)], "warn")
    if isinstance(error, Stale):
        for entry in ui.campaign.journal(limit=1):
            ui.hint("The latest change: ", " · ".join(filter(None, [entry.title, entry.headline])))


def ask_for_faces(ui: Page, tray: Tray, resume: Callable[[Tray], object]) -> None:
    """The tray's content: what is needed, a keypad, and the buttons that go on."""
    ui.add(tag("p.need", tray.need))
    if tray.faces:
        ui.hint("So far: ", ", ".join(map(str, tray.faces)))
    typed = ui.text("Faces", key=_TYPED, hint="6 3 2, or paste from a chat", most=100_000)

    def faces() -> list[int]:
        return read_faces(ui.state.get(_TYPED, ""), tray.count, tray.sides)

    def use() -> None:
        if not faces():
            raise BadInput("Type the faces first.")
        resume(tray.adding(faces()))

    def press(face: int) -> None:
        ui.state[_TYPED] = f"{typed} {face}".strip()
        if len(faces()) >= tray.count:
            use()

    def roll_the_rest() -> None:
        missing = max(tray.count - len(faces()), 0)
        resume(tray.adding([*faces(), *secure_dice(missing, tray.sides, "")], drawn=missing))

    if tray.sides <= _LARGEST_KEYPAD:
        with ui.box("div.keypad"):
            for face in range(1, tray.sides + 1):
                ui.button(str(face), partial(press, face), quick=True)
    with ui.row():
        ui.button("Use these dice", use, look="primary")
        ui.button("Roll these for me", roll_the_rest)
    ui.hint("Faces that you have typed are kept. Nothing is saved until the roll is whole.")
