"""Keeps track of what became of each line, so that a reader cannot drop one in silence."""

import re
from collections.abc import Iterable, Mapping, Sequence

from ..core.errors import BadInput
from .result import Question, Unused

_ONLY_LAYOUT = re.compile(r"[\W_]*+|\s*+(?:```\w*+|~~~\w*+|\"?sep=)\W*+", re.IGNORECASE)

EMPTY = "That is empty, so there is nothing to read."


class Ledger:
    """The lines of one text, and the questions asked about it.

    A line that the reader never mentions counts as unused, unless it is only layout: a rule, a
    code fence or a row of empty cells.

    Raises:
        BadInput: The text is empty.
    """

    def __init__(self, text: str, answers: Mapping[str, str] | None = None) -> None:
        if not text.strip():
            raise BadInput(EMPTY)
        self._lines = {
            number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()
        }
        self._answers = answers or {}
        self._used: set[int] = set()
        self._reasons: dict[int, str] = {}
        self._questions: dict[str, Question] = {}

    def use(self, lines: Iterable[int]) -> None:
        """Note lines that were read."""
        self._used.update(lines)

    def leave_out(self, lines: Iterable[int], why: str) -> None:
        """Note lines that were not read, or not all of them. That outweighs `use`."""
        for number in lines:
            self._reasons.setdefault(number, why)

    def ask(self, key: str, text: str, options: Sequence[str]) -> str:
        """Put a question. Gives the user's answer, or until there is one, the first option."""
        answer = self._answers.get(key)
        if answer is None or answer not in options:
            answer = options[0]
        self._questions[key] = Question(key, text, tuple(options), answer)
        return answer

    @property
    def questions(self) -> tuple[Question, ...]:
        """What was asked."""
        return tuple(self._questions.values())

    def close(self, otherwise: str) -> tuple[frozenset[int], tuple[Unused, ...]]:
        """The lines used and unused. `otherwise` is the reason for a line never mentioned."""
        used = self._used.intersection(self._lines).difference(self._reasons)
        unused = []
        for number in sorted(self._lines.keys() - used):
            line, why = self._lines[number], self._reasons.get(number)
            if why is None and _ONLY_LAYOUT.fullmatch(line):
                used.add(number)
            else:
                unused.append(Unused(number, " ".join(line[:200].split()), why or otherwise))
        return frozenset(used), tuple(unused)
