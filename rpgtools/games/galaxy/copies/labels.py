"""The words that give a copy its shape: headings, and the label of a name."""

from .entries import LISTS
from .facts import Kind
from .known import Known
from .phrases import key
from .sheets import CHARACTERS, NPCS

KINDS = (CHARACTERS, *LISTS)

_HEADINGS = {
    key(word + ending): kind
    for kind in (*KINDS, NPCS)
    for word in (kind.title, kind.noun)
    for ending in ("", " list")
} | dict.fromkeys(("party", "sheets", "charactersheet", "charactersheets", "pc"), CHARACTERS)
_NOUNS = {key(kind.noun + ending): kind for kind in (*KINDS, NPCS) for ending in ("", " name")}


def kind_headed(words: str) -> Kind | None:
    """The kind that a heading names."""
    return _HEADINGS.get(key(words))


def kind_named(label: str) -> Kind | None:
    """The kind that a label such as `Weapon` or `Weapon name` names one of."""
    return _NOUNS.get(key(label))


def is_name_label(label: str) -> bool:
    """Whether a label is always that of a name, unlike `Species`, which a sheet has too."""
    return key(label) == "name" or kind_named(label) in (CHARACTERS, NPCS)


def is_label(label: str, known: Known) -> bool:
    """Whether any kind has a field or skill with this label."""
    return any(kind.understands(label, known) for kind in KINDS)
