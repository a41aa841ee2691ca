"""Die codes."""

import re
from dataclasses import dataclass

from ...core.errors import BadInput
from ...core.numbers import plain_signs

MOST_DICE = 99
MOST_CHARACTERS = 1000

_CODE = re.compile(r"(\d{1,4}) ?d6?(?: ?\+ ?(\d{1,4}))?", re.IGNORECASE)
_LAST_CODE = re.compile(rf"\b{_CODE.pattern}$", re.IGNORECASE)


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


def as_code(code: Code | str) -> Code:
    """A die code, whether or not it is still text."""
    return Code.parse(code) if isinstance(code, str) else code


def parse_modifier(text: str) -> int:
    """Read a modifier as pips.

    >>> [parse_modifier(text) for text in ("+1D", "2", "−1D+1")]
    [3, 2, -4]
    """
    plain = plain_signs(text).strip()
    size = plain[1:].strip() if plain.startswith(("+", "-")) else plain
    try:
        pips = Code.parse(f"0D+{size}" if size.isdecimal() else size).total_pips
    except BadInput:
        typed = text.strip()[:30]
        raise BadInput(f"“{typed}” is not a modifier. Write it like +1D, +2 or -1D.") from None
    return -pips if plain.startswith("-") else pips


def show_modifier(pips: int) -> str:
    """Pips as a modifier. The sign covers all of it, so `−1D+1` takes away four pips."""
    sign = "−" if pips < 0 else "+"
    size = abs(pips)
    return f"{sign}{Code(size)}" if size >= 3 else f"{sign}{size}"


def parse_codes(text: str) -> list[tuple[str, Code]]:
    """Read die codes with commas between, each perhaps after a name.

    >>> parse_codes("Agility 3D+1, Might: 4D, 2D")
    [('Agility', 3D+1), ('Might', 4D), ('', 2D)]
    """
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"That list can have {MOST_CHARACTERS:,} characters at most.")
    codes = []
    for written in re.split(r"[,;\n]", text):
        part = " ".join(written.split())
        if not part:
            continue
        found = _LAST_CODE.search(part)
        name = part[: found.start()] if found else ""
        if re.search(rf"\b{_CODE.pattern}", name, re.IGNORECASE):
            raise BadInput("Put a comma between one die code and the next.")
        codes.append((name.strip(" :"), Code.parse(part[len(name) :])))
    return codes
