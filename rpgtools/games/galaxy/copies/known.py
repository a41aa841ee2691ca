"""What a reader knows as it goes: the lists so far, and its account of the text."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from ....core.errors import BadInput
from ....reading.ledger import Ledger
from ....reading.text import folded
from ..character import Character
from ..lists import Lists, Skill
from ..names import COMBAT_PROFICIENCIES

LEAVE_OUT = "Leave it out"
LONGEST_NAME = 200
MOST_NEW_SKILLS = 200

_ADD = "Add it to your skills"


def checked(name: str) -> str:
    """A name that is neither blank nor too long."""
    if not name.strip():
        raise BadInput("It has no name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name can have {LONGEST_NAME} characters at most.")
    return name.strip()


class Known:
    """The state of one reading.

    Attributes:
        lists: The campaign's lists, with all that has been read so far.
        sheet: The sheet being read, as it stood before.
    """

    def __init__(self, ledger: Ledger, lists: Lists, characters: Iterable[Character]) -> None:
        self.ledger, self.lists = ledger, lists
        self.sheet = Character("")
        self.remarks: dict[str, None] = {}
        on_sheets = [name for character in characters for name in character.skills]
        self._skills = {folded(name): name for name in (*on_sheets, *lists.skill_names)}
        self._skills.setdefault("usage", "Stamina")
        self._doubted: dict[str, str] = {}

    def remark(self, text: str) -> None:
        """Note something for the GM to check, once."""
        self.remarks[text] = None

    def is_skill(self, name: str) -> bool:
        """Whether this names a skill, in any case."""
        return folded(name) in self._skills

    def check_formula(self, formula: str) -> None:
        """Refuse a sheet's formula that names a skill which is on no list and no sheet."""
        Lists(skills=tuple(map(Skill, set(self._skills.values())))).check_formula(formula)

    def add_skill(self, name: str) -> str:
        """Put a skill on the lists, unless it is there, and give its spelling."""
        if folded(name) in map(folded, COMBAT_PROFICIENCIES):
            raise BadInput(f"“{name}” is a proficiency, so it cannot be a skill.")
        spelled = self._skills.get(folded(name), name)
        if folded(spelled) != folded(name):
            spelled = name
        self._skills[folded(name)] = spelled
        if spelled not in self.lists.skill_names:
            self.lists = replace(self.lists, skills=(*self.lists.skills, Skill(spelled)))
        return spelled

    def skill(self, name: str, *, called_one: bool = True) -> str:
        """A skill's own spelling. One that is new brings a question.

        Args:
            called_one: Whether the text says that it is a skill. If not, it is left out at first.

        Raises:
            BadInput: It is left out.
        """
        if folded(name) in self._skills:
            return self._skills[folded(name)]
        if folded(name) not in self._doubted:
            self._doubted[folded(name)] = self._ask_about(checked(name), called_one)
        if not self._doubted[folded(name)]:
            raise BadInput(f"“{name}” is not one of your skills.")
        return self._doubted[folded(name)]

    def _ask_about(self, name: str, called_one: bool) -> str:
        if len(self._doubted) >= MOST_NEW_SKILLS:
            raise BadInput(f"A text can bring {MOST_NEW_SKILLS} new skills at most.")
        options = [_ADD, LEAVE_OUT] if called_one else [LEAVE_OUT, _ADD]
        close = get_close_matches(folded(name), self._skills, n=2, cutoff=0.75)
        meant = {f"Read it as {self._skills[one]}": self._skills[one] for one in close}
        question = f"“{name}” is not one of your skills"
        answer = self.ledger.ask(f"skill/{folded(name)}", question, [*options, *meant])
        if answer == _ADD:
            return self.add_skill(name)
        return meant.get(answer, "")
