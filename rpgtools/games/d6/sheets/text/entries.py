"""Recognizing a name with its dice, and deciding whether it is a stat.

`entry_at` sees only the line. `is_stat` then judges what it found by what came before.
"""

import re
from dataclasses import dataclass
from typing import Literal

from .....reading.text import plain
from ...sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from ..literals import LITERAL, is_literal
from ..names import Name, parse_name
from ..words import (
    ALSO_GEAR,
    CODE,
    DICE,
    GEAR_WORD,
    SHORTENED,
    Dice,
    attribute_name,
    dice_of,
    misspelt_attribute,
    pattern,
)
from .context import Context, Form
from .labels import FIELD, OTHER
from .prose import CONDITION, IN_A_SENTENCE, could_be_a_skill, count_stats

_SIGN = rf"""(?>{LITERAL}|{SHORTENED}|\((?:(?!{CODE})[^()]){{0,60}}\)|
    \[[^\[\]]{{0,40}}\]|\.(?! )|[^,;·•|\t()\[\].])"""
_NAME_FIRST = pattern(
    rf"""(?P<name>{_SIGN}{{1,90}}?)(?![a-z])(?<![+−/])
    (?P<gap>(?>[\s:=.|,;"…·–—]|-(?![\d])|(?<! )-){{0,120}}+)
    (?:[(\[](?P<held>{DICE})[)\]]|(?<![^\W_])(?<!\d\.)(?P<dice>{DICE})|(?P<tight>\+{CODE}))"""
)
_DICE_FIRST = pattern(
    rf"""(?P<dice>{DICE})[ \t:–—-]{{1,20}}(?![(\[][^()]{{2}})
    (?P<name>(?>(?!{CODE}){_SIGN}){{1,60}}+)(?=$|[,;·•|.])"""
)
EFFECT = pattern(
    r"""[ (\[]{0,4}(?:damage|dmg|dam\b|stun|physical|energy|armou?r(?! rep)|protection)
    (?! ?(?:weapons?|blasters?))"""
)
BETWEEN = re.compile(r"(?>[\s,;·•|/:.\"…–—>→-]++|and |& )*+")
_FORCE = re.compile("|".join(FORCE_ATTRIBUTES).lower())
ENDED = re.compile(r"[ \t]*+(?:$|[,;·•|/:.\"()\[\]–—]|- |and |& )")


@dataclass(slots=True)
class Entry:
    """A name with dice, which may or may not be a stat.

    Attributes:
        attribute: The attribute that it names, if any.
        loose: Whether the name stands apart from the dice, as it does not in `IG-4D` or `STR+1D`.
        then: What follows: the end of its clause, more "words", or an "effect": damage, or the
            rest of a sentence about it.
    """

    name: Name
    dice: Dice
    attribute: str
    name_end: int
    end: int
    form: Form = "plain"
    loose: bool = True
    then: Literal["end", "words", "effect"] = "end"


def skip(stretch: re.Pattern[str], text: str, at: int) -> int:
    """Where a stretch that starts here ends."""
    found = stretch.match(text, at)
    return found.end() if found else at


def _attribute(name: Name) -> str:
    if attribute := attribute_name(name.whole):
        return attribute
    if name.marks or name.usual:
        return ""
    return misspelt_attribute(name.whole) or (name.attribute if attribute_name(name.own) else "")


def _then(text: str, end: int) -> Literal["end", "words", "effect"]:
    if IN_A_SENTENCE.match(text, end):
        return "effect"
    if ENDED.match(text, end):
        return "effect" if EFFECT.match(text, end) else "end"
    following = _NAME_FIRST.match(text, skip(BETWEEN, text, end))
    runs_on = following and not CONDITION.match(following["name"])
    if EFFECT.match(text, end) and not (runs_on and following and ":" in following["gap"]):
        return "effect"
    if runs_on or FIELD.match(text, end + 1) or OTHER.match(text, end + 1):
        return "end"
    return "words"


def _entry(found: re.Match[str] | None) -> Entry | None:
    if not found:
        return None
    parts = found.groupdict()
    name = parse_name(found["name"])
    dice = dice_of(found["dice"] or parts.get("held") or found["tight"])
    if not dice or not name.own:
        return None
    entry = Entry(name, dice, _attribute(name), found.end("name"), found.end())
    if found.re is _DICE_FIRST:
        entry.form = "dice first"
    elif parts["held"]:
        entry.form = "bracketed"
    entry.loose = not (parts.get("tight") or parts.get("gap") == "-" or found["name"][-1] == "-")
    entry.then = _then(found.string, found.end())
    return entry


def name_first_at(text: str, at: int) -> Entry | None:
    """The name and then the dice that start here."""
    return _entry(_NAME_FIRST.match(text, at))


def entry_at(text: str, at: int) -> Entry | None:
    """The name and dice that start here, in either order."""
    return _entry(_DICE_FIRST.match(text, at) or _NAME_FIRST.match(text, at))


def is_shouted(name: Name) -> bool:
    """Whether a name is one word in capitals, as an attribute's often is."""
    return name.whole.isupper() and name.whole.isalpha() and len(name.whole) > 3


def settle_attribute(entry: Entry, context: Context, text: str, at: int) -> None:
    """Correct which attribute an entry is, by where it stands."""
    name = entry.name
    if not entry.attribute:
        # An unknown word in capitals that opens the first sheet opens the others too.
        opens = not at and context.opener in ("", name.whole) and is_shouted(name)
        if opens and not (name.usual or name.marks or GEAR_WORD.search(name.whole)):
            entry.attribute = name.whole.capitalize()
    elif context.in_skills and not (name.marks or name.whole.isupper()):
        # Magic or Charm in a list of skills is a skill, though it is an attribute in some games.
        own_game = entry.attribute in ATTRIBUTES and context.attribute in ATTRIBUTES
        next_sheet = not at and count_stats(text) >= 2
        if not (own_game or next_sheet or entry.attribute in FORCE_ATTRIBUTES):
            entry.attribute = ""


def _is_own_code(entry: Entry, context: Context, at: int) -> bool:
    """Whether an attribute's signed dice are its own code, rather than a bonus or a penalty."""
    dice = entry.dice
    if dice.sign == "-":  # only a dash, as in `Dexterity -3D`: a penalty is 1D, or among gear
        return dice.pips > 3 and not context.gear
    if entry.then != "end" or not entry.loose:
        return False
    if entry.attribute in FORCE_ATTRIBUTES:  # they start from nothing
        return not context.gear
    if dice.pips > 2:
        return False
    if context.gear or context.past_skills:
        return not at and (is_shouted(entry.name) or context.after_title)
    return True


def _opens_line(text: str, at: int) -> bool:
    return at < 8 and not text[:at].strip("| ")


def may_end_gear(text: str, at: int) -> bool:
    """Whether an entry here is worth reading. Only the Force ends gear in the middle of a line."""
    return _opens_line(text, at) or bool(_FORCE.search(plain(text[at : at + 200])))


def _ends_gear(entry: Entry, context: Context, text: str, at: int) -> bool:
    """Whether an entry among gear is the sheet going on."""
    name, opens_line = entry.name, _opens_line(text, at)
    if text[entry.end : entry.end + 1] == ")":
        return False
    if entry.attribute or name.marks & {"attribute", "force-attribute"}:
        return opens_line or entry.attribute in FORCE_ATTRIBUTES
    is_skill = name.usual and not ALSO_GEAR.match(name.whole) and not entry.dice.sign
    return bool(is_skill and context.may_resume and opens_line)


def _is_unknown_skill(entry: Entry, context: Context) -> bool:
    """Whether an unknown name is written just as the sheet's stats are."""
    if entry.form not in ("plain", context.form) or entry.then != "end" or not entry.loose:
        return False
    if context.after_prose and entry.name.whole != context.opener:
        return False
    return could_be_a_skill(entry.name)


def is_stat(entry: Entry, context: Context, text: str, at: int) -> bool:
    """Whether an entry is an attribute, a skill or a power, rather than gear or prose."""
    name, dice = entry.name, entry.dice
    if entry.then == "effect" or (entry.then == "words" and (dice.sign or context.gear)):
        return False
    if entry.form == "dice first" and at and context.attribute and context.form != entry.form:
        return False
    if entry.attribute:
        if dice.sign and not _is_own_code(entry, context, at):
            return False
        # `fire` and then `control 1D`: the sheet gives its own attributes capitals.
        in_passing = name.whole.islower() and context.attribute and not context.lower_case
        if in_passing and (context.gear or context.after_prose or context.sentence):
            return False
    elif not (name.usual or name.marks or is_literal(name.own)):
        if not _is_unknown_skill(entry, context):
            return False
    elif entry.form == "bracketed" and context.past_skills and ALSO_GEAR.match(name.whole):
        return False
    return not context.gear or _ends_gear(entry, context, text, at)
