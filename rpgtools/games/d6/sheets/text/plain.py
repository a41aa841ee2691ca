"""Plain entries: a usual skill or an attribute, then simple dice, then the end of the clause.

They are most of any sheet, and need none of the care that `entries` takes over the rest.
"""

import re
from functools import lru_cache

from ...sheet import ATTRIBUTES
from ..names import Name, parse_name
from ..words import attribute_name, dice_of
from .context import Context
from .entries import EFFECT, Entry

# These patterns run for every entry, so they have `(?:x|)` for `(?:x)?`, which is much slower.
_WORDS = r"[A-Za-z (:)/']{1,200}+"
_NAME = rf"{_WORDS}(?:(?<=[A-Za-z])-[0-9-]*+{_WORDS}|)(?<= )"
_DICE = r"\+?+[0-9]{1,2}+[dD]6?+(?: ?+\+ ?+[0-9]|)|\+[0-9]"
_END = rf"[,;)]|$|\.(?: |$)| [·•|—]|(?!(?i:{EFFECT.pattern}))(?P<more> \(|   )"
_PLAIN = re.compile(f"(?P<entry>(?P<name>{_NAME})(?P<dice>{_DICE}))(?={_END})")

NEXT_PLAIN = re.compile(f"[ ,;.·•|—]*+(?![/:]){_PLAIN.pattern}")
"""What has the form of one, after any separators. If there is `more`, brackets may follow."""


@lru_cache(maxsize=8192)
def plain_name(text: str) -> tuple[Name, str] | None:
    """A name that can only be a stat's, and the attribute that it is, if any."""
    name = parse_name(text)
    attribute = attribute_name(name.whole) or ""
    if name.usual or attribute in ATTRIBUTES or (name.own and name.marks and text[0] == "("):
        return name, attribute
    return None


def plain_entry_at(text: str, at: int) -> Entry | None:
    """The plain entry that starts here."""
    found = _PLAIN.match(text, at)
    if not found or not (known := plain_name(found["name"])):
        return None
    (name, attribute), dice = known, dice_of(found["dice"])
    if not dice or (attribute and dice.sign):
        return None
    return Entry(name, dice, attribute, found.end("name"), found.end())


def resumes_stats(text: str, context: Context) -> bool:
    """Whether a line opens with an attribute so plainly that gear or prose must be over."""
    if not (context.gear or context.after_prose) or context.sentence or context.in_skills:
        return False
    entry = plain_entry_at(text, 0) if text[:1].isupper() else None
    if not entry or not entry.attribute or not entry.name.whole.isalpha():
        return False
    return not text.startswith((")", "  "), entry.end)
