"""A sheet in the making, which the readers of text, tables and Foundry's files all fill in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....reading.text import plain
from ..code import MOST_DICE, Code
from ..editing import MOST_DEPTH
from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES, Item, Kind, Sheet, Species
from .usual import skill_key, usual_attribute
from .words import STAND_INS, Dice

LEAVE_OUT = "Leave it out, as a note"
UNNAMED = "Unnamed"


@dataclass(frozen=True)
class Question:
    """Something that a sheet leaves open. To settle it, read again with `answers={question.key: option}`.

    Attributes:
        answer: The option in force: the one given, or else the one that assumes least.
    """

    key: str
    text: str
    options: tuple[str, ...]
    answer: str

    @property
    def about(self) -> str:
        """What is asked for: "skill", "specialization", "species" or "rank"."""
        return self.key.split("/")[1]


@dataclass
class Node:
    """An item whose dice may be relative, or missing: then it stands at the code of the item above."""

    name: str
    kind: Kind
    dice: Dice | None = None
    depth: int = 0
    extras: dict[str, Any] = field(default_factory=dict)
    children: dict[str, "Node"] = field(default_factory=dict)

    def item(self, above: int) -> Item:
        """The finished item, under something of this many pips."""
        dice = self.dice or Dice(0, "+")
        pips = {"": dice.pips, "+": above + dice.pips, "-": above - dice.pips}[dice.sign]
        pips = min(max(pips, 0), 3 * MOST_DICE + 2)
        children = tuple(child.item(pips) for child in self.children.values())
        return Item(self.name, self.kind, Code(pips), children, **self.extras)


def key_of(name: str) -> str:
    """What two spellings of one name share."""
    return name.casefold()


class Draft:
    """One character or species. `number` is its place in the file, which keeps its questions apart from others'."""

    def __init__(self, number: int, answers: Mapping[str, str]) -> None:
        self.root = Node("", "attribute")
        self.fields: dict[str, Any] = {}
        self.maximums: dict[str, Code] = {}
        self.traits: list[Any] = []
        self.notes: list[str] = []
        self.remarks: list[str] = []
        self.questions: dict[str, Question] = {}
        self.skills: dict[str, Node] = {}
        self._number, self._answers = number, answers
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

    def ask(self, about: str, text: str, options: tuple[str, ...], default: str) -> str:
        """Put a question, and give its answer."""
        key = f"{self._number}/{about}"
        if key not in self.questions:
            given = self._answers.get(key)
            self.questions[key] = Question(
                key, text, options, given if given and given in options else default
            )
        return self.questions[key].answer

    def put(self, parent: Node, name: str, kind: Kind, dice: Dice | None, source: str = "") -> Node:
        """Write an item in. One that is there already keeps its first dice, and `source` is then left unread."""
        node = parent.children.get(key_of(name))
        if not node:
            node = parent.children[key_of(name)] = Node(name, kind, dice, parent.depth + 1)
            if kind in ("skill", "advanced") and plain(name):
                self.skills.setdefault(skill_key(name), node)
        elif not node.dice:
            node.dice = dice
        elif dice and dice != node.dice:
            self.remarks.append(f"{name} is given twice, with different dice. The first is used.")
            self.notes.append(source or name)
        if kind == "advanced" and node.kind == "skill":
            node.kind = kind
        return node

    def attribute(
        self, name: str, dice: Dice | None, kind: Kind | None = None, source: str = ""
    ) -> Node:
        """Write an attribute in."""
        kind = kind or ("force-attribute" if name in FORCE_ATTRIBUTES else "attribute")
        return self.put(self.root, name, kind, dice, source)

    def all_attributes(self, dice: Dice) -> None:
        """Give these dice to each of the six attributes that has none, and put the six in order."""
        others = self.root.children
        self.root.children = {}
        for name in ATTRIBUTES:
            found = next(
                filter(
                    None, (others.get(key_of(other)) for other in (name, *STAND_INS.get(name, ())))
                ),
                None,
            )
            node = found or Node(name, "attribute", depth=1)
            node.dice = node.dice or dice
            self.root.children[key_of(node.name)] = node
        self.root.children.update(others)

    def named(self, attribute: str | None) -> Node | None:
        """An attribute, or what stands in for it on this sheet."""
        names = (attribute, *STAND_INS.get(attribute, ())) if attribute else ()
        return next(filter(None, (self.root.children.get(key_of(name)) for name in names)), None)

    def home(self, skill: str, likely: Node | None = None) -> Node | None:
        """The attribute of a skill whose position does not say: the usual one, or else the GM's answer."""
        return self.named(usual_attribute(skill)) or self.ask_home(skill, likely)

    def ask_home(self, skill: str, likely: Node | None = None) -> Node | None:
        """Ask which attribute a skill is under."""
        if len(self._options) != len(self.root.children) + 1:
            self._options = (LEAVE_OUT, *(node.name for node in self.root.children.values()))
        text = f"Which attribute is {skill} under?"
        answer = self.ask(
            f"skill/{key_of(skill)}", text, self._options, likely.name if likely else LEAVE_OUT
        )
        return None if answer == LEAVE_OUT else self.root.children.get(key_of(answer))

    def skill_for(
        self, specialization: str, skills: Sequence[Node], likely: Node | None
    ) -> Node | None:
        """Ask which skill a specialization is under."""
        by_name = {node.name: node for node in skills}
        text = f"Which skill is {specialization} a specialization of?"
        default = likely.name if likely else LEAVE_OUT
        return by_name.get(
            self.ask(
                f"specialization/{key_of(specialization)}", text, (LEAVE_OUT, *by_name), default
            )
        )

    def beneath(
        self, parent: Node, name: str, dice: Dice | None, source: str, *, advanced: bool = False
    ) -> Node:
        """Write an item in as whatever goes under this parent."""
        kinds: dict[Kind, Kind] = {
            "attribute": "advanced" if advanced else "skill",
            "skill": "specialization",
        }
        kind = kinds.get(parent.kind, "specialization" if parent.kind == "advanced" else "power")
        if parent.depth >= MOST_DEPTH or parent.kind == "specialization":
            self.notes.append(source)
            return parent
        return self.put(parent, name, kind, dice, source)

    def sheet(self) -> Sheet:
        """The sheet as it stands."""
        items = tuple(node.item(0) for node in self.root.children.values())
        fields = {"name": UNNAMED, **self.fields}
        return Sheet(
            **fields,
            items=items,
            maximums=self.maximums,
            notes=tuple(self.notes),
            traits=tuple(self.traits),
        )

    def species(self) -> Species | None:
        """The species, if this is a block of maximums with no dice of a character's own."""
        if not self.maximums or self.root.children or "cp" in self.fields:
            return None
        return Species(
            self.fields.get("species") or self.fields.get("name") or UNNAMED, self.maximums
        )


@dataclass
class Drafts:
    """All that a file holds. `unread` is what belongs to no one."""

    answers: Mapping[str, str]
    drafts: list[Draft] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def new(self) -> Draft:
        """Start the next character or species."""
        self.drafts.append(Draft(len(self.drafts) + 1, self.answers))
        return self.drafts[-1]
