"""Cuts a paste into its tables and its typed lists."""

import re
from collections.abc import Mapping

from ....core.errors import TooLarge
from ....reading.ledger import EMPTY, Ledger
from ....reading.text import decode
from ..lists import Lists
from .collector import Collector
from .outline import Outline
from .result import Reading
from .tables import header_of, read_rows
from .words import Section, section_of

MOST_CHARACTERS = 1_000_000
MOST_LINES = 10_000
LONGEST_LINE = 10_000

_FULL_WIDTH = {code + 0xFEE0: code for code in range(128) if chr(code).isalnum()}


def _table_end(lines: list[str], start: int) -> int:
    """A table runs to the next header or heading that is not within a quoted cell.

    A row that states its kind can look like a header, so a table of such rows ends only after a
    blank line.
    """
    quoted, kinds = False, "kind" in header_of(lines[start])
    for at in range(start + 1, len(lines)):
        line = lines[at]
        heading = section_of(line) or section_of(line.partition(":")[0])
        is_row = kinds and lines[at - 1].strip() and re.search("[,;\t|]", line)
        if not quoted and not is_row and (heading or header_of(line)):
            return at
        has_quoted_cell = quoted or re.search(r'(?:^|[,;\t|]) ?"', line)
        if has_quoted_cell and line.count('"') % 2:
            quoted = not quoted
    return len(lines)


def read_lists(
    text: str | bytes,
    *,
    into: Lists | None = None,
    section: Section | None = None,
    answers: Mapping[str, str] | None = None,
) -> Reading:
    """Read typed lists, CSV or cells from a spreadsheet, and add them to the lists `into`.

    Args:
        text: The paste, or a file's bytes.
        into: The lists so far. An entry keeps whatever the paste does not state.
        section: The list for whatever stands under no heading.
        answers: The option chosen for each of an earlier reading's `questions`, by its key.

    Raises:
        BadInput: It is not text.
        TooLarge: It would make over 30 Attributes, or over 1,000 entries on another list.

    >>> reading = read_lists("Primary Skills\\nMight: Climb, Destruction*\\nFactions: Navy, Guild")
    >>> [(skill.name, skill.attribute, skill.special) for skill in reading.lists.skills]
    [('Climb', 'Might', False), ('Destruction', 'Might', True)]
    >>> len(reading.added), reading.unread
    (5, ())
    """
    if len(text) > MOST_CHARACTERS:
        raise TooLarge("That is over 1 MB, the most that lists can be.")
    text = decode(text).translate(_FULL_WIDTH)
    if not text.strip():
        return Reading(into or Lists(), (), (), (), (EMPTY,))
    lines = text.rstrip().split("\n")
    if len(lines) > MOST_LINES or max(map(len, lines)) > LONGEST_LINE:
        raise TooLarge(
            f"Lists can have {MOST_LINES:,} lines at most, "
            f"of up to {LONGEST_LINE:,} characters each."
        )
    found = Collector(into or Lists(), Ledger(text, answers))
    outline = Outline(found, section)
    typed: list[tuple[int, str]] = []
    at = 0
    while at < len(lines):
        if header_of(lines[at]):
            outline.read(typed)
            end = _table_end(lines, at)
            read_rows(found, "\n".join(lines[at:end]), at + 1, outline.section)
            typed, at = [], end
        else:
            if not re.fullmatch(r"(?i)sep=.|(```|~~~)\w*", lines[at].strip()):
                typed.append((at + 1, lines[at]))
            at += 1
    outline.read(typed)
    return found.reading()
