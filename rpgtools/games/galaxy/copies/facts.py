"""What a copy states about one thing, from its labels to its values."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ....core.errors import BadInput, RpgError
from .fields import Field
from .known import Known
from .phrases import is_nothing, key, labelled, name_and_number, split, unquoted, whole

SKILL_SUFFIX = " skill"

_MOST_LABEL_WORDS = 4


@dataclass(frozen=True, eq=False)
class Kind:
    """Characters, or one of the lists.

    Attributes:
        title: Its heading.
        noun: What one of them is called.
        list_name: Its attribute of `Lists`, or nothing for characters.
        has_skills: Whether a skill's name can stand as a label.
    """

    title: str
    noun: str
    list_name: str
    fields: tuple[Field, ...]
    has_skills: bool = False

    @cached_property
    def _by_label(self) -> dict[str, Field]:
        return {key(label): one for one in self.fields for label in one.labels.split("|")}

    def field(self, label: str) -> Field | None:
        """The field that a label means."""
        return self._by_label.get(key(label))

    def understands(self, label: str, known: Known) -> bool:
        """Whether a label is a field's or a skill's."""
        is_skill = known.is_skill(label) or label.casefold().endswith(SKILL_SUFFIX)
        return bool(self.field(label)) or (self.has_skills and is_skill)


@dataclass(frozen=True)
class Fact:
    """A label and its value. With no label, the value is a run of details: `Pistols, damage 5`.

    Attributes:
        header: The lines of the table header that has its label, if that is where the label is.
    """

    label: str
    value: str
    lines: Sequence[int] = ()
    header: Sequence[int] = ()


@dataclass
class Record:
    """One character or entry, as the text has it.

    Attributes:
        kind: None until the text, its labels or the GM say.
        table: The line of its table's header. Records of one table are of one kind.
    """

    name: str
    kind: Kind | None
    lines: Sequence[int]
    facts: list[Fact] = field(default_factory=list)
    table: int = 0


def _detail(words: str, kind: Kind, known: Known) -> tuple[str, str]:
    """The label and value in one detail. Words that mean nothing are given as a label."""
    if pair := labelled(words):
        return pair
    for one in kind.fields:
        if value := one.alone(words):
            return one.label, value
    numbered = name_and_number(words)
    if numbered and kind.understands(numbered[0], known):
        return numbered
    parts = words.split(" ", _MOST_LABEL_WORDS)
    for length in range(len(parts) - 1, 0, -1):
        if parts[length - 1].isalpha() and kind.field(" ".join(parts[:length])):
            return " ".join(parts[:length]), " ".join(parts[length:])
    return numbered or (words, "")


def spread(facts: Iterable[Fact], kind: Kind, known: Known) -> Iterator[Fact]:
    """The facts, with each run of details as a fact for each."""
    for fact in facts:
        if fact.label:
            yield fact
            continue
        for words in split(fact.value):
            label, value = _detail(words, kind, known)
            yield replace(fact, label=label, value=value)


@dataclass
class Stated:
    """What some facts come to.

    Attributes:
        values: By attribute.
        skills: The numbers that stood beside skills' names.
        faults: The facts that could not be read, and why.
    """

    values: dict[str, Any] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    faults: list[tuple[Fact, str]] = field(default_factory=list)

    def _set(self, one: Field, value: Any) -> None:
        earlier = self.values.get(one.attribute)
        if earlier is None or (earlier == value and not isinstance(value, tuple)):
            self.values[one.attribute] = value
        elif not one.adds_up:
            raise BadInput(f"It was given already, as {one.write(earlier)}.")
        elif isinstance(value, dict):
            self.values[one.attribute] = earlier | value
        elif isinstance(value, str):
            self.values[one.attribute] = f"{earlier}\n{value}".strip("\n")
        else:
            self.values[one.attribute] = earlier + value

    def _set_skill(self, fact: Fact, known: Known) -> None:
        name, called_one = fact.label, fact.label.casefold().endswith(SKILL_SUFFIX)
        if called_one:
            name = name[: -len(SKILL_SUFFIX)]
        value = 0 if is_nothing(fact.value) else whole(fact.value, None)
        skill = known.skill(unquoted(name), called_one=called_one)
        if self.skills.setdefault(skill, value) != value:
            raise BadInput(f"It was given already, as {self.skills[skill]}.")

    def take(self, fact: Fact, kind: Kind, known: Known) -> None:
        """Read one more fact, or note why not."""
        one = None if fact.label.casefold().endswith(SKILL_SUFFIX) else kind.field(fact.label)
        label = fact.label.removesuffix(SKILL_SUFFIX)[:60]
        is_understood = kind.understands(fact.label, known)
        could_be_skill = kind.has_skills and fact.value.lstrip("+-−").isdecimal()
        if not fact.value:
            self.faults.append((fact, f"“{label}” says nothing that a {kind.noun.lower()} has."))
        elif not (is_understood or could_be_skill):
            where = replace(fact, lines=fact.header or fact.lines)
            self.faults.append((where, f"“{label}” is not a field of {kind.title.lower()}."))
        else:
            try:
                if one:
                    self._set(one, one.read(fact.value, known))
                else:
                    self._set_skill(fact, known)
            except RpgError as error:
                if is_understood:
                    self.faults.append((fact, f"{label}: {error}"))
                else:
                    self.faults.append((replace(fact, lines=fact.header or fact.lines), str(error)))


def stated(facts: Iterable[Fact], kind: Kind, known: Known) -> Stated:
    """Read some facts about one thing."""
    found = Stated()
    for fact in spread(facts, kind, known):
        found.take(fact, kind, known)
    return found
