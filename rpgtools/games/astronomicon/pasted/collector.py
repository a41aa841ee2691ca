"""Gathers what a paste says into the lists that the campaign already has."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ....core.errors import BadInput, TooLarge
from ....reading.ledger import Ledger
from ....reading.text import folded
from ..lists import FIELDS, FREE_POOL, Attribute, Lists, Planet, Skill
from .gifts import parse_levels
from .result import Reading, Unread
from .words import STARS, split_list, tidy_name

MOST_NAMES = 10_000


class Collector:
    """An entry that is already listed keeps whatever the paste does not state."""

    def __init__(self, lists: Lists, ledger: Ledger) -> None:
        self.ledger = ledger
        self.remarks: list[str] = []
        self._lists = lists
        self._before = {
            (kind, folded(entry.name)): entry
            for kind, field in FIELDS.items()
            for entry in getattr(lists, field)
        }
        self._entries: dict[tuple[type, str], Any] = dict(self._before)
        self._stated: dict[tuple[type, str], dict[str, Any]] = {}
        self._place: tuple[Sequence[int], str] = ((), "")  # the lines being read, and their text
        self._planets: dict[str, tuple[Sequence[int], str]] = {}  # each one's place
        self._names = 0
        self._unread: list[Unread] = []

    @contextmanager
    def reading_lines(self, lines: Sequence[int], text: str) -> Iterator[None]:
        """Count these lines as used, or report them if what is inside cannot read them."""
        self._place = (lines, text)
        self.ledger.use(lines)
        try:
            yield
        except BadInput as error:
            self.leave_out(lines, text, str(error))

    def leave_out(self, lines: Sequence[int], text: str, why: str) -> None:
        """Report lines."""
        self.ledger.leave_out(lines, why)
        self._unread.append(Unread(lines[0], " ".join(text[:200].split())[:80], why))

    def is_two_names(self, text: str) -> bool:
        """Ask whether `Salt and Iron`, at the end of a list, is two names."""
        key, name = f"and:{folded(text)}", text[:60]
        answer = self.ledger.ask(key, f"Is “{name}” one name or two?", ("One", "Two"))
        if answer == "One":
            self.remarks.append(f"“{name}” is read as one name.")
        return answer == "Two"

    def known_attribute(self, name: str) -> str:
        """An Attribute's name as it is listed, or nothing."""
        entry = self._entries.get((Attribute, folded(" ".join(name.split()))))
        return entry.name if entry else ""

    def add(self, sort: type, name: str, /, **stated: Any) -> str:
        """Add an entry or bring it up to date, and give its name as listed."""
        self._names += 1
        if self._names > MOST_NAMES:
            raise TooLarge(f"That is over {MOST_NAMES:,} names, the most that can be read at once.")
        return self._put(sort, tidy_name(name), stated)

    def _put(self, sort: type, name: str, stated: dict[str, Any]) -> str:
        spelling = folded(name)
        key = (sort, spelling)
        rival = {Attribute: Skill, Skill: Attribute}.get(sort)
        if rival and ((rival, spelling) in self._entries or spelling == folded(FREE_POOL)):
            raise BadInput(f"“{name}” already names an Attribute, a Skill or a pool.")
        stated = {field: value for field, value in stated.items() if value not in ("", (), {})}
        earlier = self._stated.get(key, {})
        if any(earlier.get(field, value) != value for field, value in stated.items()):
            raise BadInput(f"“{name}” is given twice, differently. The first is kept.")
        self._stated[key] = earlier | stated
        if key in self._entries:
            self._entries[key] = replace(self._entries[key], **stated)
        else:
            self._entries[key] = sort(name, **stated)
        if sort is Planet:
            self._planets[spelling] = self._place
        return str(self._entries[key].name)

    def add_skill(self, name: str, attribute: str, /, **stated: Any) -> None:
        """Add a Skill, and its Attribute if that is new. A star on the name makes it Special."""
        bare = tidy_name(name.strip().strip(STARS))
        if bare != tidy_name(name):
            stated["special"] = True
        if attribute:
            attribute = tidy_name(attribute.strip().removesuffix("."))
            stated["attribute"] = self._put(Attribute, attribute, {})
        elif (Skill, folded(bare)) not in self._entries:
            raise BadInput(
                f"Which Attribute is {bare} under? Write it like “Attribute name: {bare}”."
            )
        self.add(Skill, bare, **stated)

    def add_planet(self, name: str, /, levels: str = "", talents: str = "", **stated: Any) -> None:
        """Add a planet. Its `levels` and `talents` are lists in text."""
        given = parse_levels(levels)
        self.add(
            Planet, name, levels=given, talents=tuple(map(tidy_name, split_list(talents))), **stated
        )

    def _settle_levels(self, key: str) -> None:
        """Spell a planet's free levels as they are listed, and move the others to its note."""
        planet = self._entries[Planet, key]
        levels, strays = {}, []
        for name, count in planet.levels.items():
            attribute = self._entries.get((Attribute, folded(name)))
            if rated := attribute or self._entries.get((Skill, folded(name))):
                levels[rated.name] = count
            else:
                strays.append(f"{name} {count:+}")
                why = (
                    f"“{name}” is not a listed Attribute or Skill, "
                    "so it is only kept in the planet's note."
                )
                self.leave_out(*self._planets[key], why)
        if strays and not levels and (Planet, key) in self._before:
            levels = self._before[Planet, key].levels
        notes = [planet.note, *(stray for stray in strays if stray not in planet.note)]
        note = "; ".join(filter(None, notes))
        self._entries[Planet, key] = replace(planet, levels=levels, note=note)

    def _settle_tiers(self) -> None:
        """Ask about the new Skills that are said to be neither Primary nor Secondary."""
        unsorted = [
            key
            for key, entry in self._entries.items()
            if isinstance(entry, Skill)
            and key not in self._before
            and "secondary" not in self._stated[key]
        ]
        if not unsorted:
            return
        examples = ", ".join(self._entries[key].name for key in unsorted[:3])
        question = f"Are the unsorted Skills, such as {examples}, Primary or Secondary?"
        if self.ledger.ask("tier", question, ("Primary", "Secondary")) == "Primary":
            self.remarks.append("Skills that are not said to be Secondary are taken as Primary.")
        else:
            for key in unsorted:
                self._entries[key] = replace(self._entries[key], secondary=True)

    def reading(self) -> Reading:
        """All that has been gathered."""
        for name in self._planets:  # last, because a planet may stand above the Skills it names
            self._settle_levels(name)
        self._settle_tiers()
        entries = self._entries
        sorted_out: dict[str, Any] = {
            field: tuple(entry for entry in entries.values() if isinstance(entry, kind))
            for kind, field in FIELDS.items()
        }
        lists = replace(self._lists, **sorted_out)
        lists.check()
        used, unused = self.ledger.close("There is no name on it.")
        return Reading(
            lists,
            tuple(entry for key, entry in entries.items() if key not in self._before),
            tuple(entries[key] for key, old in self._before.items() if entries[key] != old),
            tuple(sorted(self._unread, key=lambda unread: unread.line)),
            tuple(dict.fromkeys(self.remarks)),
            used=used,
            questions=self.ledger.questions,
            unused=unused,
        )
