"""Reading a list as a player would type it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from ....core.errors import BadInput, TooLarge
from ....core.numbers import parse_number, show
from ....reading import Question, Reading
from ....reading.ledger import Ledger
from ....reading.text import decode, folded, plain
from ..code import as_code
from ..session import MOST_ATTEMPTS
from ..sheet import Sheet
from ..tree import find, lineage
from .lists import Wish
from .matching import Meaning, Names, wording
from .phrases import Phrase, awkward_names, split_line

MOST_LETTERS = 4_000
MOST_PHRASES = 100

LEAVE_OUT = "Leave it out"
_REGARDLESS = "Attempt it whatever happens"
_UNSTATED = {"One attempt": 1, "Up to two": 2, "Up to three": 3}
_TIMES_SIGN = re.compile(r"[x×*]\s?\d|\d\s?[x×]", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:my|wish(?:es)?|list|upgrades?|requests?|items?|skills?|names?|attempts|tries|order)+"
)


@dataclass(frozen=True, kw_only=True)
class WishReading(Reading[Wish]):
    """What `read_wishes` made of a text. `keep` is the floor of CP, if the text gives one."""

    wishes: tuple[Wish, ...] = ()
    keep: Fraction | None = None

    @property
    def found(self) -> tuple[Wish, ...]:
        """The lines of the list, in order."""
        return self.wishes


class _Reader:
    def __init__(self, text: str, sheet: Sheet, answers: Mapping[str, str]) -> None:
        self.ledger = Ledger(text, answers)
        self.remarks: list[str] = []
        self.keep: Fraction | None = None
        self.waiting: dict[int, str] = {}  # by line, the key of its first open question
        self._sheet, self._answers, self._names = sheet, answers, Names(sheet)
        self._awkward = awkward_names(self._names.spellings)
        self._wanted: list[tuple[Meaning, int | None]] = []
        self._phrases = 0

    def read_line(self, number: int, line: str) -> None:
        phrases, keep = split_line(self._without_heading(line), self._awkward)
        self._phrases += len(phrases)
        if self._phrases > MOST_PHRASES:
            raise TooLarge(f"That has over {MOST_PHRASES} phrases. Paste the list alone.")
        if keep:
            self._read_floor(number, keep)
        if line.strip() and not phrases and not keep:
            self.ledger.use([number])  # only markup
        for phrase in self._numbered(number, phrases):
            if phrase.name and not self._is_heading(phrase.name):
                self._read_wish(number, phrase)
            elif phrase.condition or phrase.attempts is not None:
                self.ledger.leave_out([number], f"“{phrase.typed}” is about no upgrade.")
            elif phrase.name:
                self.ledger.use([number])

    def _is_heading(self, name: str) -> bool:
        """Whether a name is the character's own, or a word such as "Upgrades"."""
        if self._names.certain(name):
            return False
        words = re.sub(r"['’]s\b|\bfor\b", "", folded(name)).split()
        own = [plain(word) for word in self._sheet.name.split()]
        rest = "".join(plain(word) for word in words if plain(word) not in own)
        return not rest or bool(_HEADING.fullmatch(rest))

    def _without_heading(self, line: str) -> str:
        heading, _, rest = line.partition(":")
        return rest if plain(rest) and self._is_heading(heading) else line

    def _numbered(self, number: int, phrases: list[Phrase]) -> list[Phrase]:
        """Without a row's leading number, as in `2,Dodge`, which is its place or its attempts."""
        if len(phrases) < 2 or not phrases[0].typed.isdecimal():
            return phrases
        leading, first, *rest = phrases
        if first.attempts is None:
            text = "What are the numbers before the names?"
            if self._ask(number, "numbers", text, ["The order", "Attempts"]) == "Attempts":
                first = replace(first, attempts=leading.attempts)
        return [first, *rest]

    def _read_floor(self, number: int, typed: str) -> None:
        try:
            keep = Fraction(parse_number(typed))
        except BadInput:
            keep = None
        if keep is None or keep < 0:
            self.ledger.leave_out([number], f"“{typed}” is no number of CP to keep.")
            return
        if self.keep not in (None, keep):
            self.remarks.append(f"The CP to keep are given twice. The later {show(keep)} is used.")
        self.keep = keep
        self.ledger.use([number])

    def _ask(self, number: int, key: str, text: str, options: list[str]) -> str:
        if self._answers.get(key) not in options:
            self.waiting.setdefault(number, key)
        return self.ledger.ask(key, text, options)

    def _meaning(self, number: int, name: str) -> Meaning | None:
        meanings = self._names.certain(name)
        if len(meanings) == 1:
            return meanings[0]
        options = {wording(one): one for one in meanings or self._names.likely(name)}
        if not meanings:
            options |= {f"New: {wording(path)}": path for path in self._names.new(name)}
        if not options:
            self.ledger.leave_out([number], f"“{name[:60]}” names nothing on the sheet.")
            return None
        text = f"Which “{name}” is meant?" if meanings else f"What is “{name}”?"
        return options.get(self._ask(number, f"name:{folded(name)}", text, [LEAVE_OUT, *options]))

    def _read_wish(self, number: int, phrase: Phrase) -> None:
        self.ledger.use([number])
        meaning = self._meaning(number, phrase.name)
        if meaning is None:
            return
        wish = Wish(meaning)
        if phrase.condition:
            text = f"A list cannot follow “{phrase.condition}”. What about {wish.name}?"
            key = f"if:{folded(phrase.typed)}"
            if self._ask(number, key, text, [LEAVE_OUT, _REGARDLESS]) == LEAVE_OUT:
                return
        if phrase.attempts == 0:
            self.remarks.append(f"{wish.name} is given no attempts, so it is left out.")
            return
        if wish.path and not find(self._sheet, wish.path):
            self.remarks.append(f"{wish.name} is not on the sheet yet, so this would buy it.")
        if phrase.pips > 1 or self._aims_higher(wish, phrase.code):
            self.remarks.append(f"{wish.name} can rise only one pip in a session.")
        elif phrase.attempts and phrase.attempts > 1 and _TIMES_SIGN.search(phrase.typed):
            self.remarks.append("An × counts attempts, not pips: nothing rises twice in a session.")
        if self._wanted and re.search(r"\bfirst\b", phrase.typed, re.IGNORECASE):
            self.remarks.append(f"{wish.name} says “first”, but the lines stay in the order typed.")
        self._wanted.append((meaning, phrase.attempts))

    def _aims_higher(self, wish: Wish, code: str) -> bool:
        if not (code and wish.path):
            return False
        try:
            return as_code(code) > lineage(self._sheet, wish.path)[-1].code + 1
        except (BadInput, TooLarge):
            return True

    def wishes(self) -> tuple[Wish, ...]:
        """One line for each item, with its attempts settled."""
        usual = 1
        if any(attempts is None for _, attempts in self._wanted):
            text = "How many attempts, where the list does not say?"
            usual = _UNSTATED[self.ledger.ask("attempts", text, list(_UNSTATED))]
        wishes: dict[Meaning, Wish] = {}
        for meaning, attempts in self._wanted:
            wish = Wish(meaning, attempts or usual)
            if earlier := wishes.get(wish.key):
                self.remarks.append(f"{wish.name} is named again, so its attempts are added up.")
                wish = replace(earlier, attempts=earlier.attempts + wish.attempts)
            if wish.attempts > MOST_ATTEMPTS:
                self.remarks.append(f"{wish.name} gets {MOST_ATTEMPTS} attempts, the most allowed.")
                wish = replace(wish, attempts=MOST_ATTEMPTS)
            wishes[wish.key] = wish
        return tuple(wishes.values())

    def questions(self) -> tuple[Question, ...]:
        """What was asked, each with the lines that wait on it."""
        return tuple(
            replace(one, lines=tuple(at for at, key in self.waiting.items() if key == one.key))
            for one in self.ledger.questions
        )


def read_wishes(
    text: str | bytes, sheet: Sheet, *, answers: Mapping[str, str] | None = None
) -> WishReading:
    """Read what a player wants raised. A name that is in doubt is asked about, and left out.

    Args:
        text: A sentence, a list with a wish to a line, or rows from a spreadsheet.
        sheet: Whose list it is.
        answers: For each question's key, one of its options.

    Raises:
        BadInput: The text is empty.
        TooLarge: It has over 4,000 letters or 100 phrases.

    >>> from rpgtools.games.d6 import new_sheet
    >>> tace = new_sheet("Tace", {"Dexterity": "3D+1"})
    >>> reading = read_wishes("Dodge, Blaster x2, then Dex if I have the CP", tace)
    >>> [(wish.name, wish.attempts) for wish in reading.wishes]
    [('Dodge', 1), ('Blaster', 2), ('Dexterity', 1)]
    """
    text = decode(text)
    if len(text) > MOST_LETTERS:
        raise TooLarge(f"That is over {MOST_LETTERS:,} letters. Paste the list alone.")
    reader = _Reader(text, sheet, answers or {})
    for number, line in enumerate(text.split("\n"), start=1):
        reader.read_line(number, line)
    wishes = reader.wishes()
    used, unused = reader.ledger.close("It names nothing to raise.")
    for one in unused:
        reader.waiting.pop(one.line, None)
    return WishReading(
        wishes=wishes,
        keep=reader.keep,
        used=used - set(reader.waiting),
        questions=reader.questions(),
        unused=unused,
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )
