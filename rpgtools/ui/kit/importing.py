"""Bringing text in, the same for every reader: paste or upload, preview, answer, import."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ...commands import Command, Outcome
from ...core.markup import tag
from ...core.numbers import counted
from ...reading import Question, Reading
from ...reading.tables import write_table
from ...reading.text import decode
from .downloads import Download
from .page import Page

R = TypeVar("R", bound=Reading[Any])

_LINES_SHOWN = 5


@dataclass(frozen=True)
class Offer:
    """The button that imports: its label, its command, and why it cannot, if it cannot."""

    label: str
    command: Command
    refusal: str | None = None


class Pasted(Generic[R]):
    """A text as it has been read.

    Attributes:
        text: What was pasted or uploaded.
        answers: The GM's answers so far, by each question's key.
        reading: What the reader made of those.
    """

    def __init__(
        self, ui: Page, prefix: str, text: str, answers: dict[str, str], reading: R
    ) -> None:
        self.text, self.answers, self.reading = text, answers, reading
        self._ui, self._prefix = ui, prefix
        self._asked: set[str] = set()

    def ask(self, questions: Iterable[Question]) -> None:
        """Draw these questions here. Those that a preview does not place go above it."""
        for question in questions:
            if question.key not in self._asked:
                self._asked.add(question.key)
                key = self._prefix + question.key
                self._ui.choice(question.text, question.options, question.answer, key=key)

    def pass_over(self, questions: Iterable[Question]) -> None:
        """Leave these questions unasked, as when the campaign already answers them."""
        self._asked.update(question.key for question in questions)


def _open_questions(ui: Page, pasted: Pasted[Any]) -> None:
    waiting = [one for one in pasted.reading.questions if one.key not in pasted._asked]
    if waiting:
        ui.heading(counted(len(waiting), "question"))
        with ui.scope("questions"):
            pasted.ask(ui.some(waiting, 10))


def _remarks(ui: Page, reading: Reading[Any]) -> None:
    if reading.remarks:
        with ui.box("div.note.info.remarks"), ui.scope("remarks"):
            ui.add(tag("b", "Check these"))
            for remark in ui.some(reading.remarks, _LINES_SHOWN):
                ui.add(tag("p", remark))


def _unused(ui: Page, reading: Reading[Any]) -> None:
    def download() -> Download:
        rows = [(str(one.line), one.text, one.why) for one in reading.unused]
        return Download("not-used.csv", write_table([("Line", "Text", "Why"), *rows]))

    if not reading.unused:
        return
    with ui.box("div.note.warn.remarks"), ui.scope("unused"):
        ui.add(tag("b", f"{counted(len(reading.unused), 'line')} not used"))
        for one in ui.some(reading.unused, _LINES_SHOWN):
            ui.add(tag("p", f"Line {one.line}, “{one.text[:120]}”: {one.why}"))
        if len(reading.unused) > _LINES_SHOWN:
            ui.button("Download these lines", download)


def paste_and_preview(
    ui: Page,
    label: str,
    *,
    read: Callable[[str, Mapping[str, str]], R],
    preview: Callable[[Pasted[R]], Offer],
    hint: str = "",
    then: Callable[[Outcome], object] | None = None,
) -> None:
    """A box to paste in or upload to, then all that was made of it, and a button that imports.

    Answers are kept by their questions' keys, so they outlast an edit of the text.

    Args:
        read: Reads a text with the answers so far. Wrap a slow reader in `ui.cached`.
        preview: Draws what was found and what it would change, and gives the button.
        hint: An example, shown in the empty box.
        then: As for `Page.do`.
    """
    with ui.scope("pasted"), ui.guard():
        typed = ui.lines(label, hint=hint)
        data = ui.upload("Or choose a file")
        if data is None and not typed.strip():
            ui.hint("You see what was read before anything is saved.")
            return
        text = decode(typed if data is None else data)
        prefix = ui.key("answers") + "/"
        answers = {
            key.removeprefix(prefix): answer
            for key, answer in ui.state.items()
            if key.startswith(prefix)
        }
        pasted = Pasted(ui, prefix, text, answers, read(text, answers))
        above = ui.place()
        offer = preview(pasted)
        with above:
            with ui.row():
                ui.do(
                    offer.label,
                    offer.command,
                    look="primary",
                    refusal=offer.refusal,
                    clear=True,
                    then=then,
                )
            _open_questions(ui, pasted)
            _unused(ui, pasted.reading)
            _remarks(ui, pasted.reading)
