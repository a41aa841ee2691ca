"""The dice tray: asks for real dice, one roll at a time, until the action has all that it needs."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from ..core.dice import secure_dice
from ..core.errors import BadInput
from ..core.markup import tag
from ..reading.faces import read_faces
from .kit import Page
from .kit.canvas import State

KEY = "tray"
_TYPED = f"{KEY}/faces"


@dataclass(frozen=True)
class Tray:
    """An action that waits for dice: its button, the faces so far, and what is needed next."""

    tap: str
    faces: list[int] = field(default_factory=list)
    need: str = ""
    count: int = 0
    sides: int = 0

    def store(self, state: State) -> None:
        """Open the tray, with nothing typed."""
        state.update({KEY: json.dumps(asdict(self)), _TYPED: ""})

    @classmethod
    def stored(cls, state: State) -> "Tray | None":
        """The open tray, if there is one."""
        try:
            return cls(**json.loads(state[KEY]))
        except (KeyError, TypeError, ValueError):
            return None


def draw_tray(ui: Page, resume: Callable[[str, list[int]], object]) -> None:
    """Draw the tray if it is open. `resume` runs the waiting action again with more faces."""
    tray = Tray.stored(ui.state)
    if not tray:
        return
    if tray.tap not in ui.taps:
        gone = "Something has changed meanwhile, so this roll is no longer possible. Nothing was saved."
        ui.overlay(KEY, "Real dice", lambda: ui.note(gone, "warn"))
        return

    def draw() -> None:
        ui.add(tag("p.need", tray.need))
        if tray.faces:
            ui.hint("So far: ", ", ".join(map(str, tray.faces)))
        typed = ui.text("Faces", key=_TYPED, hint="6 3 2, or paste from a chat", most=100_000)

        def use(text: str) -> None:
            if not (faces := read_faces(text, tray.count, tray.sides)):
                raise BadInput("Type the faces first.")
            resume(tray.tap, tray.faces + faces)

        def press(face: int) -> None:
            ui.state[_TYPED] = text = f"{typed} {face}".strip()
            if len(read_faces(text, tray.count, tray.sides)) >= tray.count:
                use(text)

        if tray.sides <= 20:
            with ui.box("div.keypad"):
                for face in range(1, tray.sides + 1):
                    ui.button(str(face), lambda face=face: press(face))  # type: ignore[misc]
        with ui.row():
            ui.button("Use these dice", lambda: use(typed), look="primary")
            ui.button(
                "Roll these for me",
                lambda: resume(tray.tap, [*tray.faces, *secure_dice(tray.count, tray.sides, "")]),
            )
        ui.hint("Nothing is saved until the roll is whole.")

    ui.overlay(KEY, ui.taps[tray.tap].label, draw)
