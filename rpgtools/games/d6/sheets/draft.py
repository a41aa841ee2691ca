"""A sheet in the making, which the readers of text, tables and Foundry's files all fill in."""

from collections import Counter
from collections.abc import Iterable, Mapping, MutableSet, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .... import reading
from ....reading.ledger import Ledger
from ....reading.text import plain
from ..code import Code
from ..editing import MOST_DEPTH
from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES, Kind, Sheet
from .literals import revealed
from .node import Node
from .usual import skill_key, usual_attribute
from .words import STAND_INS, Dice

LEAVE_OUT = "Leave it out, as a note"
UNNAMED = "Unnamed"

_KIND_UNDER: dict[Kind, Kind] = {
    "attribute": "skill",
    "skill": "specialization",
    "advanced": "specialization",
}

Lines = Sequence[int]
"""The numbers of the source's lines that make up one line or row."""


def numbers_in(groups: Iterable[Lines], seen: set[int] | None = None) -> set[int]:
    """All the numbers in some groups, but for the groups whose `id` has been `seen` before.

    A wrapped list can have thousands of lines, and its group comes once for each of its entries.
    """
    numbers: set[int] = set()
    seen = set() if seen is None else seen
    for group in groups:
        if len(group) == 1:
            numbers.add(group[0])
        elif id(group) not in seen:
            seen.add(id(group))
            numbers.update(group)
    return numbers


@dataclass(frozen=True)
class Question(reading.Question):
    """Something that a sheet leaves open.

    To settle it, read again with `answers={question.key: option}`. The key goes by the character's
    name, so an answer still holds after the text is edited.
    """

    @property
    def about(self) -> str:
        """What is asked for: "skill", "specialization", "attribute", "species" or "rank"."""
        return self.key.split("/")[1]


class Draft:
    """One character or species.

    Attributes:
        skills: Each skill, by its `skill_key`.
        guessed: The keys of the skills that the text puts under no attribute.
        left_out: The items that have no place yet, each with the notes that it became.
        also_species: The name of a species whose ranges share the block with this character.
        lines: The source lines that are being read now.
        used: The lines that gave something. `noted` ones became notes, and `log` ones are a log.
    """

    def __init__(self, number: int, drafts: "Drafts") -> None:
        self.root = Node("", "attribute")
        self.fields: dict[str, Any] = {}
        self.maximums: dict[str, Code] = {}
        self.traits: list[Any] = []
        self.notes: list[str] = []
        self.remarks: list[str] = []
        self.skills: dict[str, Node] = {}
        self.guessed: set[str] = set()
        self.left_out: dict[str, tuple[Node, list[str]]] = {}
        self.also_species = ""
        self.lines: Lines = ()
        self.used: list[Lines] = []
        self.noted: list[Lines] = []
        self.log: set[int] = set()
        self._number, self._who = number, ""
        self._answers, self._askers = drafts.answers, drafts.askers
        self._questions: dict[str, tuple[Question, list[Lines]]] = {}
        self._options: tuple[str, ...] = ()

    def set(self, name: str, value: Any) -> bool:
        """Fill in a field, unless it already says something else."""
        if name == "trait":
            self.traits.append(value)
        elif name == "maximums":
            self.maximums.update(value)
        else:
            return bool(self.fields.setdefault(name, value) == value)
        return True

    def note(self, text: str) -> None:
        """Keep text that is not read."""
        self.notes.append(text)
        self.noted.append(self.lines)

    def leave_out(self, name: str, dice: Dice | None, note: str, skill: str = "") -> None:
        """Keep as a note an item that has no place, which a saved sheet may yet supply."""
        self.note(note)
        is_specialization = bool(skill) and not name.casefold().startswith(skill.casefold())
        top = skill if is_specialization else name
        node, notes = self.left_out.setdefault(skill_key(top), (Node(top, "skill"), []))
        notes.append(note)
        if is_specialization:
            node.children.setdefault(name.casefold(), Node(name, "specialization", dice))
        else:
            node.dice = node.dice or dice

    def _given(self, about: str) -> str | None:
        """The answer to a question, under the character's name or its place in the file."""
        if not self._who:
            name = plain(self.fields.get("name", ""))
            self._askers[name] += 1
            self._who = f"{name}#{self._askers[name]}"
        by_name = self._answers.get(f"{self._who}/{about}")
        return by_name or self._answers.get(f"{self._number}/{about}")

    def ask(self, about: str, text: str, options: tuple[str, ...], default: str) -> str:
        """Put a question about the present lines, and give its answer."""
        if about not in self._questions:
            given = self._given(about)
            answer = given if given and given in options else default
            self._questions[about] = Question(f"{self._who}/{about}", text, options, answer), []
        question, lines = self._questions[about]
        lines.append(self.lines)
        return question.answer

    def questions(self, taken: MutableSet[int]) -> tuple[Question, ...]:
        """What was asked. A line belongs to its first question, and is then added to `taken`."""
        questions, seen = [], set[int]()
        for question, groups in self._questions.values():
            own = numbers_in(groups, seen).difference(taken)
            taken |= own
            questions.append(replace(question, lines=tuple(sorted(own))) if own else question)
        return tuple(questions)

    def put(self, parent: Node, name: str, kind: Kind, dice: Dice | None, source: str = "") -> Node:
        """Write an item in. One that is there keeps its first dice, and `source` becomes a note."""
        key = name.casefold()
        node = parent.children.get(key)
        if node is None:
            node = parent.children[key] = Node(name, kind, dice, parent.depth + 1)
            if kind in ("skill", "advanced") and (known_as := skill_key(name)):
                self.skills.setdefault(known_as, node)
            return node
        if not node.dice:
            node.dice = dice
        elif dice and dice != node.dice:
            self.remarks.append(f"{name} is given twice, with different dice. The first is used.")
            self.note(revealed(source) or name)
        if kind == "advanced" and node.kind == "skill":
            node.kind = kind
        return node

    def attribute(
        self, name: str, dice: Dice | None, kind: Kind | None = None, source: str = ""
    ) -> Node:
        """Write an attribute in."""
        if not kind:
            kind = "force-attribute" if name in FORCE_ATTRIBUTES else "attribute"
        return self.put(self.root, name, kind, dice, source)

    def all_attributes(self, dice: Dice) -> None:
        """Give these dice to each of the six attributes that has none, and put the six in order."""
        six = [self.named(name) or Node(name, "attribute", depth=1) for name in ATTRIBUTES]
        for node in six:
            node.dice = node.dice or dice
        self.root.children = {node.name.casefold(): node for node in six} | self.root.children

    def named(self, attribute: str | None) -> Node | None:
        """An attribute, or what stands in for it on this sheet."""
        if attribute:
            for name in (attribute, *STAND_INS.get(attribute, ())):
                if node := self.root.children.get(name.casefold()):
                    return node
        return None

    def home(self, skill: str, likely: Node | None = None) -> Node | None:
        """The attribute of a skill that position does not place: the usual one, or the answer."""
        if usual := self.named(usual_attribute(skill)):
            self.guessed.add(skill_key(skill))
            return usual
        return self.ask_home(skill, likely)

    def ask_home(self, skill: str, likely: Node | None = None) -> Node | None:
        """Ask which attribute a skill is under."""
        if len(self._options) != len(self.root.children) + 1:
            self._options = (LEAVE_OUT, *(node.name for node in self.root.children.values()))
        about, default = f"skill/{skill.casefold()}", likely.name if likely else LEAVE_OUT
        answer = self.ask(about, f"Which attribute is {skill} under?", self._options, default)
        if answer != self._given(about):
            self.guessed.add(skill_key(skill))
        return None if answer == LEAVE_OUT else self.root.children.get(answer.casefold())

    def skill_for(self, name: str, skills: Sequence[Node], likely: Node | None) -> Node | None:
        """Ask which skill a specialization is under."""
        by_name = {node.name: node for node in skills}
        text = f"Which skill is {name} a specialization of?"
        about, default = f"specialization/{name.casefold()}", likely.name if likely else LEAVE_OUT
        answer = self.ask(about, text, (LEAVE_OUT, *by_name), default)
        if answer != self._given(about):
            self.guessed.add(skill_key(name))
        return by_name.get(answer)

    def beneath(
        self, parent: Node, name: str, dice: Dice | None, source: str, *, advanced: bool = False
    ) -> Node:
        """Write an item in as whatever goes under this parent."""
        if parent.depth >= MOST_DEPTH or parent.kind == "specialization":
            self.note(revealed(source))
            return parent
        if advanced and parent.kind == "attribute":
            return self.put(parent, name, "advanced", dice, source)
        return self.put(parent, name, _KIND_UNDER.get(parent.kind, "power"), dice, source)

    def sheet(self) -> Sheet:
        """The sheet as it stands."""
        return Sheet(
            **{"name": UNNAMED, **self.fields},
            items=tuple([node.item(0) for node in self.root.children.values()]),
            maximums=self.maximums,
            notes=tuple(self.notes),
            traits=tuple(self.traits),
        )

    @property
    def is_species(self) -> bool:
        """Whether this is a block of maximums, with no dice of a character's own."""
        return bool(self.maximums) and not self.root.children and "cp" not in self.fields

    @property
    def is_character(self) -> bool:
        """Whether this has dice, or else both a name and CP."""
        return bool(self.root.children) or {"name", "cp"} <= self.fields.keys()


class Drafts:
    """All that a text holds.

    Attributes:
        unread: What belongs to no one.
        reasons: Why lines are not used, unless another part of them is.
        askers: How many characters of each name have had a question.
    """

    def __init__(self, text: str, answers: Mapping[str, str] | None = None) -> None:
        self.ledger, self.answers = Ledger(text), answers or {}
        self.drafts: list[Draft] = []
        self.unread: list[str] = []
        self.remarks: list[str] = []
        self.reasons: dict[int, str] = {}
        self.askers: Counter[str] = Counter()
        self._last_line = text.count("\n") + 1

    def new(self) -> Draft:
        """Start the next character or species."""
        self.drafts.append(Draft(len(self.drafts) + 1, self))
        return self.drafts[-1]

    def leave(self, text: str, lines: Lines, why: str = "It belongs to no sheet.") -> None:
        """List text that belongs to no one. What has no lines of its own is a remark."""
        if not lines:
            self.remarks.append(text)
        self.unread.append(text)
        self.reasons.update(dict.fromkeys(lines, why))

    def use_layout(self, content: Iterable[Lines]) -> None:
        """Count as used all but these lines: the rest are only markup, or a table's header."""
        self.ledger.use(set(range(1, self._last_line + 1)) - numbers_in(content))
