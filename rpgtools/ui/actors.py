"""Who acted and with what dice, as the journal, the result panel and a seat all say it."""

from ..core.dice import Source

_DICE = {"typed": "real dice", "mixed": "partly real dice"}


def who_acted(actor: str, dice: Source) -> str:
    """`By Robin · real dice`. Blank for the GM with drawn dice."""
    return " · ".join(filter(None, [actor and f"By {actor}", _DICE.get(dice)]))
