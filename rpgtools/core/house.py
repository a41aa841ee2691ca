"""Decisions that tables make differently."""

from collections.abc import Mapping
from dataclasses import dataclass

from .errors import BadInput

DECLARED: dict[str, "HouseRule"] = {}


@dataclass(frozen=True, eq=False)
class HouseRule:
    """A decision that tables make differently. Making one declares it.

    Args:
        id: What a campaign saves its choice under, such as `d6.maximum`.
        rule: The id of the rule that it changes, or blank for a rule of your own.
        question: What the GM is asked.
        choices: Each value and its wording, the default first. Both are text.
        reason: Why tables differ.

    Raises:
        BadInput: There are no choices, or a value is not text.

    Examples:
        >>> from rpgtools.games import d6
        >>> maximum = DECLARED["d6.maximum"]
        >>> list(maximum.choices), House()[maximum]
        (['soft', 'hard'], 'soft')
    """

    id: str
    rule: str
    question: str
    choices: Mapping[str, str]
    reason: str

    def __post_init__(self) -> None:
        if not self.choices or not all(isinstance(choice, str) for choice in self.choices):
            raise BadInput(
                f"The house rule “{self.id}” needs choices whose values are text, "
                'such as {"4": "A d4", "8": "A d8"}.'
            )
        DECLARED[self.id] = self

    @property
    def default(self) -> str:
        """The choice of a new campaign."""
        return next(iter(self.choices))


class House:
    """A table's choices, by house rule id. What is not chosen is the default.

    >>> from rpgtools.games import d6
    >>> House({"d6.maximum": "hard"})["d6.maximum"], House()["d6.maximum"]
    ('hard', 'soft')
    """

    def __init__(self, choices: Mapping[str, str] | None = None) -> None:
        self._choices = dict(choices or {})
        for name, choice in self._choices.items():
            if name not in DECLARED:
                raise BadInput(f"There is no house rule “{name}”.")
            if choice not in DECLARED[name].choices:
                choices_text = " or ".join(DECLARED[name].choices)
                raise BadInput(f"The house rule “{name}” is {choices_text}, not “{choice}”.")

    @classmethod
    def known(cls, choices: Mapping[str, str]) -> "House":
        """Saved choices, passing over the house rules and choices that are not declared here."""
        return cls(
            {
                name: choice
                for name, choice in choices.items()
                if name in DECLARED and choice in DECLARED[name].choices
            }
        )

    def __getitem__(self, rule: HouseRule | str) -> str:
        declared = DECLARED[rule] if isinstance(rule, str) else rule
        return self._choices.get(declared.id) or declared.default

    def __eq__(self, other: object) -> bool:
        return isinstance(other, House) and self._changed() == other._changed()

    def __hash__(self) -> int:
        return hash(frozenset(self._changed().items()))

    def __repr__(self) -> str:
        return f"House({self._changed()})"

    def _changed(self) -> dict[str, str]:
        return {
            name: choice
            for name, choice in self._choices.items()
            if choice != DECLARED[name].default
        }


DEFAULTS = House()
