"""Everything that can go wrong on purpose. Each message is written for the GM to read."""


class RpgError(Exception):
    """The base of every error that rpgtools raises on purpose."""


class BadInput(RpgError, ValueError):
    """Something typed, pasted or uploaded cannot be read."""


class TooLarge(RpgError):
    """A stated limit is passed."""


class Refused(RpgError):
    """The rules do not allow this. `rule` is the id of the rule that says so."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


class NeedDice(RpgError):
    """The typed dice ran out: `count` more dice with `sides` sides are needed for `purpose`."""

    def __init__(self, count: int, sides: int, purpose: str) -> None:
        self.count, self.sides, self.purpose = count, sides, purpose
        dice = f"a d{sides}" if count == 1 else f"{count}d{sides}"
        super().__init__(f"Need {dice} for {purpose}.")
