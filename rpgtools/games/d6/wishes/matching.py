"""What a typed name can mean on one sheet."""

from collections import defaultdict
from difflib import get_close_matches
from string import capwords

from ....reading.text import plain
from ..lacking import usual_lacking
from ..sheet import Path, Sheet, Vital
from ..sheets.usual import skill_key
from ..tree import trail

Meaning = Path | Vital

_VITAL_NAMES: dict[str, Vital] = {
    "health": "health",
    "hp": "health",
    "hitpoint": "health",
    "initiative": "initiative",
    "init": "initiative",
}
_SHORTEST = 3  # letters in an abbreviation
_MOST_SUGGESTED = 6
_LONGEST_NEW_NAME = 4  # words


def wording(meaning: Meaning) -> str:
    """A meaning as an answer to choose."""
    return meaning.title() if isinstance(meaning, str) else trail(meaning)


class Names:
    """All that a sheet has or could buy, by the ways in which a player would write it."""

    def __init__(self, sheet: Sheet) -> None:
        self._attributes = [item.name for item in sheet.items if item.kind == "attribute"]
        self._skills: list[Path] = []
        self.spellings: set[str] = set()
        self._known: dict[str, list[Meaning]] = defaultdict(list)
        for path, item in sheet.walk():
            self._learn(path)
            if item.kind in ("skill", "advanced"):
                self._skills.append(path)
        for attribute in sheet.items:
            for path in usual_lacking(sheet, attribute):
                self._skills.append(path)
                if skill_key(path[-1]) not in self._known:
                    self._learn(path)
        for key, vital in _VITAL_NAMES.items():
            self._known[key].append(vital)

    def _learn(self, path: Path) -> None:
        self.spellings.add(path[-1])
        keys = {skill_key(" ".join(path[start:])) for start in range(len(path))}
        for key in keys - {""}:
            self._known[key].append(path)

    def certain(self, name: str) -> list[Meaning]:
        """What has just this name, or else the attributes that it is short for, as `Dex` is."""
        if exact := self._known.get(skill_key(name)):
            return exact
        start = plain(name)
        if len(start) < _SHORTEST:
            return []
        return [(whole,) for whole in self._attributes if plain(whole).startswith(start)]

    def likely(self, name: str) -> list[Meaning]:
        """What a name may be a slip for, a part of, or a longer way to say."""
        key = skill_key(name)
        keys = get_close_matches(key, self._known, _MOST_SUGGESTED, cutoff=0.75)
        if len(key) >= _SHORTEST:
            keys += [known for known, (first, *_) in self._known.items() if key in _own(first)]
            keys += [known for known in self._known if len(known) >= _SHORTEST and known in key]
        meanings = dict.fromkeys(meaning for known in keys for meaning in self._known[known])
        return list(meanings)[:_MOST_SUGGESTED]

    def new(self, name: str) -> list[Path]:
        """Where a name could be bought: under the skill that it starts with, or any attribute."""
        words = name.translate(str.maketrans(":()›", "    ")).split()
        if len(words) > _LONGEST_NEW_NAME:
            return []
        places: list[Path] = []
        for length in range(1, len(words)):
            start = skill_key(" ".join(words[:length]))
            own = _capitalized(" ".join(words[length:]).strip("-–— "))
            places += [(*path, own) for path in self._skills if own and _own(path) == start]
        return places + [(attribute, _capitalized(name)) for attribute in self._attributes]


def _own(meaning: Meaning) -> str:
    return meaning if isinstance(meaning, str) else skill_key(meaning[-1])


def _capitalized(name: str) -> str:
    return capwords(name) if name.islower() else name
