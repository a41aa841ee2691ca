"""What a name says about its item: `(A) Medicine: surgery`, `Dodge (DEX)`, `(s) hold-out`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..sheet import Kind
from .usual import usual_attribute
from .words import attribute_name, pattern

_MARKS: dict[Kind, re.Pattern[str]] = {
    "advanced": pattern(r"[(\[](?:a|adv\.?|advanced(?: skill)?)[)\]]|^(?:a|adv\.?|advanced):"),
    "specialization": pattern(
        r"""[(\[](?:s|sp|spec\.?|speciali[sz]ation|specialty)[)\]]|
        (?:^|(?<=\())(?:s|sp|spec\.?|speciali[sz]ation):|^spec\.? """
    ),
    "attribute": pattern(r"\(attribute\)"),
    "force-attribute": pattern(r"\(force attribute\)"),
}
_NO_MARKS: frozenset[Kind] = frozenset()
_MAY_BE_MARKED = pattern(r"[(\[](?:[as]\b|adv|sp|attr|force)|^(?:[as]:|adv|sp)")
_BRACKETED = re.compile(r"([^(\[]+)[(\[]([^()\[\]]+)[)\]]")
_DASH = re.compile(r" [-–—>›] |[–—]")
_EDGES = ' \t:=.|-–—"·•'


@dataclass(frozen=True, slots=True)
class Name:
    """A name taken apart.

    Attributes:
        whole: The name without its marks.
        skill: The skill's part of it, where it also names a specialization.
        own: The last part of it.
        marks: The kinds that it is marked as.
        attribute: The attribute that it names in brackets.
        usual: The attribute that its skill is usually under.
    """

    whole: str
    skill: str
    own: str
    marks: frozenset[Kind]
    attribute: str
    usual: str | None


NO_NAME = Name("", "", "", _NO_MARKS, "", None)


@lru_cache(maxsize=4096)
def trimmed(text: str) -> str:
    """A name without the punctuation around it. A quotation mark that closes one inside stays."""
    inner = " ".join(text.strip(_EDGES).split())
    if inner.count('"') % 2 and '"' in text[len(text.rstrip(_EDGES)) :]:
        return f'{inner}"'
    return inner


def _unmarked(text: str) -> tuple[str, frozenset[Kind]]:
    """Text without its marks, and their kinds. `Blaster (s) rifle` becomes `Blaster: rifle`."""
    marks: set[Kind] = set()
    for kind, mark in _MARKS.items():
        if found := mark.search(text):
            marks.add(kind)
            before, after = text[: found.start()], text[found.end() :]
            if before.endswith("("):
                joint = ""
            elif kind == "specialization" and trimmed(before) and trimmed(after):
                joint = ": "
            else:
                joint = " "
            text = before.rstrip(_EDGES) + joint + after.strip()
    return text, frozenset(marks)


def _halves(whole: str) -> tuple[str, str]:
    """The skill and the specialization in a name. One that is not in two halves has no skill."""
    skill, _, own = whole.partition(":")
    if own and skill.count("(") <= skill.count(")"):
        return skill, own
    if bracketed := _BRACKETED.fullmatch(whole):
        return bracketed[1], bracketed[2]
    dashed = _DASH.split(whole, 1)
    if len(dashed) == 2 and usual_attribute(dashed[0]):
        return dashed[0], dashed[1]
    return "", whole


@lru_cache(maxsize=8192)
def parse_name(text: str) -> Name:
    """Take a shielded name apart."""
    if text.replace(" ", "").isalpha() and text[:5].lower() != "spec ":
        whole = " ".join(text.split())
        return Name(whole, "", whole, _NO_MARKS, "", usual_attribute(whole))
    text, marks = _unmarked(text) if _MAY_BE_MARKED.search(text) else (text, _NO_MARKS)
    attribute = ""
    whole = trimmed(text)
    if (hint := _BRACKETED.fullmatch(whole)) and (named := attribute_name(hint[2])):
        whole, attribute = trimmed(hint[1]), named
    skill, own = map(trimmed, _halves(whole))
    if not own:
        skill, own = "", skill
    return Name(whole, skill, own, marks, attribute, usual_attribute(skill or own))
