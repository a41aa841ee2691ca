"""Finding Unique, Droid, Mounted Weapon and Force points in a card's list of abilities."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_MARK = re.compile(r"[(\[]|[)\]]|[,;|•·\n]|\.(?=\s|$)|\s[-–—/]\s|(?<=[)\]]) (?=[A-Z])")
_TRAIT = re.compile(
    r"(?:and |& )?(?a:(unique|droid|mounted[ -]?weapons?))\*? ?(?:[(\[](.*)[)\]]|:.*)?",
    re.IGNORECASE,
)
_FORCE = re.compile(
    r"(?:force(?: points?)? ?[:=]? ?(\d{1,3})|(\d{1,3}) force(?: points?)?)(?: ?[(\[](.*)[)\]])?",
    re.IGNORECASE,
)
_LEADING = re.compile(
    r"(unique(?: ?\([^()]*\)| (?=\w))|droid (?=mounted weapon)|mounted weapon (?=\w)"
    r"|force \d{1,3}(?::| (?=[a-z]))) ?",
    re.IGNORECASE,
)
_MENTION = re.compile(r"\b(unique|droid|mounted weapon|(?<!of the )force \d+)\b", re.IGNORECASE)
_COUNTS_AS = re.compile(r"^counts as ", re.IGNORECASE)


@dataclass
class Abilities:
    """What one or more lists of abilities say.

    `doubts` pairs an ability with the trait that it only mentions.
    """

    traits: set[str] = field(default_factory=set)
    counts_as: str = ""
    force: int | None = None
    doubts: list[tuple[str, str]] = field(default_factory=list)

    def take(self, text: str) -> str:
        """Note the traits and Force points in a list, and give back the rest of it."""
        rest = []
        for ability, mark in _pieces(text):
            if left := self._note(ability):
                rest.append(left + mark)
        return " ".join(rest).rstrip(",;")

    def _note(self, ability: str) -> str:
        if trait := _TRAIT.fullmatch(ability):
            word = trait[1].lower()
            name = "mounted_weapon" if word.startswith("mounted") else word
            self.traits.add(name)
            if name == "unique" and trait[2]:
                self.counts_as = _COUNTS_AS.sub("", trait[2].strip())
            return ""
        if force := _FORCE.fullmatch(ability):
            self.force = int(force[1] or force[2])
            return force[3] or ""
        mentions = _MENTION.findall(re.split(r"[(\[:]", ability, maxsplit=1)[0])
        self.doubts += [(ability, mention) for mention in list(dict.fromkeys(mentions))[:4]]
        return ability


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each ability with the mark that follows it. What is in brackets stays with its ability."""
    depth = start = 0
    for mark in _MARK.finditer(text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif not depth:
            yield from _run_together(
                text[start : mark.start()], mark[0] if mark[0] in ",;." else ","
            )
            start = mark.end()
    yield from _run_together(text[start:], "")


def _run_together(piece: str, mark: str) -> Iterator[tuple[str, str]]:
    """Splits `Unique Pilot` in two.

    `Droid Defender` is one ability, so Droid is split only from another trait.
    """
    piece, start = " ".join(piece.split()).lstrip("-* "), 0
    while leading := _LEADING.match(piece, start):
        yield leading[1].rstrip(": "), ","
        start = leading.end()
    if piece[start:]:
        yield piece[start:], mark
