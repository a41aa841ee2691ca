"""Stage 3, from lines to pieces: what each line's place on the page says about how to scan it."""

from collections.abc import Sequence
from functools import lru_cache

from ...sheet import FORCE_ATTRIBUTES
from ..words import ATTRIBUTE, pattern
from .context import Context, changed
from .entries import Entry, entry_at
from .labels import SECTION, is_section
from .line import Line
from .pieces import NO_LINE, Piece
from .plain import plain_entry_at
from .prose import is_prose
from .scan import Scanner

_LOG = pattern(r"upgrade session for .* CP$|.* has had no upgrade session\.$")
_LOG_LINES = ("Up one pip", "Spent", "Stipend")
_NEVER_NESTED = pattern(rf"(?:initiative|move|{ATTRIBUTE})[:|\t,;]|(?:\S+ ){{6}}|[^a-z]*\d[dD]")
_DAMAGE = pattern(r"\b(?:damage|dmg|str|strength|is|to|at|of|by)\b")
_ARMOR = pattern(r"armou?r")
_OPENS_A_SHEET = pattern(r"(?:type|template|species):|dex(?:terity)?\b")


@lru_cache(maxsize=4096)
def _may_be_nested(text: str) -> Entry | None:
    """The entry that is the whole of a line, unless it could be beneath nothing."""
    entry = plain_entry_at(text, 0) or entry_at(text, 0)
    if not entry or entry.end != len(text) or _NEVER_NESTED.match(text):
        return None
    return None if entry.attribute and entry.dice.sign else entry


def _nested(text: str, parent: Piece, in_force: bool) -> Entry | None:
    """A line set beneath a skill or a power, even if it is called Weapons or Resist Stun."""
    entry = _may_be_nested(text)
    if not entry or in_force:
        return entry
    if _ARMOR.fullmatch(entry.name.whole) and parent.dice:
        # A specialization is written as its skill is, and is no lower. Protection is neither.
        alike = entry.dice.sign == parent.dice.sign
        return entry if alike and (entry.dice.sign or entry.dice.pips >= parent.dice.pips) else None
    return None if _DAMAGE.search(entry.name.whole) else entry


@lru_cache(maxsize=4096)
def _between_lines(context: Context, before: str, unread: bool, parted: bool) -> Context:
    """The context that a line starts with, given the text of the line `before` it."""
    section = is_section(before)
    one_line_of_gear = section and ":" in before and not before.endswith((":", ","))
    prose = unread and is_prose(before)
    return changed(
        context,
        may_resume=one_line_of_gear,
        after_title=unread and not (section or prose or before.endswith(":")),
        after_prose=context.after_prose or (prose and parted and bool(context.attribute)),
        in_skills=context.in_skills and not unread,
    )


def _is_name_with_dice(scanned: list[Piece], following: Line) -> bool:
    """Whether a line such as `Unit 4D`, which starts a paragraph, is the name of the next sheet."""
    if len(scanned) != 1 or scanned[0].role != "entry":
        return False
    name = scanned[0].name
    unknown = not (scanned[0].key or name.usual or name.marks)
    return unknown and name.whole[0].isupper() and bool(_OPENS_A_SHEET.match(following.text))


def pieces_of(lines: Sequence[Line]) -> list[Piece]:
    """The pieces of some lines, in order."""
    pieces: list[Piece] = []
    scanner, before = Scanner(), NO_LINE
    parent: Piece | None = None
    in_log = in_force = only_stats = unread = False
    for number, line in enumerate(lines, 1):
        text, context = line.text, scanner.context
        in_log = in_log and bool(line.bullet or text.startswith(_LOG_LINES))
        if in_log or (text.endswith(("CP", "session.")) and _LOG.match(text)):
            in_log = True
            pieces.append(Piece("log", text, line=line))
            continue
        if not only_stats or context.may_resume or context.after_title:
            context = _between_lines(context, before.text, unread, bool(before.after))
        if line.after == "rule" or line.depth < 0:
            parent = None
            still_gear = line.after != "rule" or bool(SECTION.fullmatch(before.text))
            context = changed(context, gear=context.gear and still_gear, sentence="")

        scanner.context, before = context, line
        beneath = parent if parent and line.depth > parent.line.depth else None
        if beneath and not context.gear and (entry := _nested(text, beneath, in_force)):
            scanned = scanner.scan_as_stat(line, entry)
        else:
            scanned = scanner.scan(line)
        if line.after and number < len(lines) and _is_name_with_dice(scanned, lines[number]):
            scanned, scanner.context = [Piece("text", text, line=line)], context
        if not scanned:
            continue
        pieces += scanned

        first = scanned[0]
        only_stats = first.role == "entry" and scanned[-1].role == "entry"
        unread = first.role == "text" and len(scanned) == 1
        if first.role == "entry" and first.dice and not first.column:
            if first.key:
                in_force = first.key in FORCE_ATTRIBUTES
                parent = first if in_force else None
            elif first.name.usual:
                parent = first
    return pieces
