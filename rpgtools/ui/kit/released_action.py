"""Release 1.0's buttons held a function, not a command. This carries one to `run`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...campaign import Action, Stale
from ...campaign.contents import Contents
from ...commands import Command
from .canvas import Canvas

Handler = Callable[[Action], object]

_latest: dict[str, Handler] = {}


@dataclass(frozen=True)
class _CallFunction(Command):
    """Call the function that a page's button was last drawn with."""

    label: str
    button: str = field(repr=False)

    def run(self, action: Action) -> None:
        if self.button not in _latest:
            raise Stale("The page was opened again, so nothing was done. Tap its button again.")
        action.report(self.label)
        _latest[self.button](action)

    def describe(self, campaign: Contents) -> str:
        return self.label


def calling(ui: Canvas, label: str, do: Handler) -> Command:
    """The command for a button with this label, at this place on this open page."""
    button = ui.key(f"{label} on {id(ui.state)}")
    _latest[button] = do
    return _CallFunction(label, button)
