"""What a name says about the thing that it names: `(A) Medicine: surgery`, `Dodge (DEX)`, `(s) hold-out`."""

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
_BRACKETED = re.compile(r"([^(\[]+)[(\[]([^()\[\]]+)[)\]]")
_DASH = re.compile(r" [-–—>›] |[–—]")
_EDGES = ' \t:=.|-–—"·•'


@dataclass(frozen=True)
class Name:
    """A name taken apart.

    Attributes:
        whole: The name without its marks.
        skill: The skill's part of it, where it also names a specialization.
        own: The last part of it.
        marks: The kinds that it is marked as.
        attribute: The attribute that it names in brackets.
    """

    whole: str
    skill: str
    own: str
    marks: frozenset[Kind]
    attribute: str

    @property
    def usual(self) -> str | None:
        """The attribute that its skill is usually under."""
        return usual_attribute(self.skill or self.own)


def trimmed(text: str) -> str:
    """A name without the punctuation around it."""
    inner = " ".join(text.strip(_EDGES).split())
    return (
        f'{inner}"' if inner.count('"') % 2 and '"' in text[len(text.rstrip(_EDGES)) :] else inner
    )


@lru_cache(maxsize=1024)
def parse_name(text: str) -> Name:
    """Take a shielded name apart."""
    marks: set[Kind] = set()
    attribute = ""
    if not text.replace(" ", "").isalpha() or text[:5].lower() == "spec ":
        for kind, mark in _MARKS.items():
            if found := mark.search(text):
                marks.add(kind)
                before, after = text[: found.start()], text[found.end() :]
                between = (
                    kind == "specialization"
                    and trimmed(before)
                    and trimmed(after)
                    and before[-1] != "("
                )
                text = f"{before.rstrip(_EDGES)}{': ' if between else ' ' * (before[-1:] != '(')}{after.strip()}"
        if (hint := _BRACKETED.fullmatch(trimmed(text))) and (named := attribute_name(hint[2])):
            text, attribute = hint[1], named
    whole = trimmed(text)
    skill, _, own = whole.partition(":")
    if not own or skill.count("(") > skill.count(")"):
        bracketed, dashed = _BRACKETED.fullmatch(whole), _DASH.split(whole, 1)
        skill, own = (
            bracketed.groups()
            if bracketed
            else dashed
            if dashed[1:] and usual_attribute(dashed[0])
            else ("", whole)
        )
    skill, own = trimmed(skill), trimmed(own)
    return Name(whole, skill if own else "", own or skill, frozenset(marks), attribute)
