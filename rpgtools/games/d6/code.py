"""Die codes."""

import re
from dataclasses import dataclass

from ...core.errors import BadInput

MOST_DICE = 99

_CODE = re.compile(r"(\d{1,4}) ?d6?(?: ?\+ ?(\d{1,4}))?", re.IGNORECASE)


@dataclass(frozen=True, order=True)
class Code:
    """A die code, counted in pips: three make a die.

    >>> Code.parse("4D+2") + 1
    5D
    """

    total_pips: int

    @classmethod
    def parse(cls, text: str) -> "Code":
        """Read `4D+2`, `4d6 + 2` or `4D`."""
        found = _CODE.fullmatch(" ".join(text.split()))
        if not found:
            raise BadInput(f"“{text.strip()[:30]}” is not a die code. Write it like 4D or 4D+2.")
        code = cls(int(found[1]) * 3 + int(found[2] or 0))
        if code.dice > MOST_DICE:
            raise BadInput(f"A die code can have {MOST_DICE} dice at most.")
        return code

    @property
    def dice(self) -> int:
        """The number before the D."""
        return self.total_pips // 3

    @property
    def pips(self) -> int:
        """The number after the +."""
        return self.total_pips % 3

    def __add__(self, pips: int) -> "Code":
        return Code(max(self.total_pips + pips, 0))

    def __repr__(self) -> str:
        return f"{self.dice}D+{self.pips}" if self.pips else f"{self.dice}D"
