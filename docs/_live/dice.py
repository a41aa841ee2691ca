"""Examples and tables for dice notation."""

from markupsafe import Markup

from rpgtools import BadInput, TooLarge, odds, roll
from rpgtools.core.charts import distribution_chart
from rpgtools.core.markup import tag
from rpgtools.core.notation import MOST_BRACKETS, MOST_CHARACTERS, MOST_SIDES, parse
from rpgtools.core.numbers import about, percent, show
from rpgtools.core.table import MOST_DICE
from rpgtools.core.working import working_html

from .pieces import example, figure, table_of

_FORMS = {
    "2d20": "Two twenty-sided dice, added",
    "d8": "One die",
    "4D+2": "A D6 code: four six-sided dice, plus 2",
    "d%": "A hundred-sided die",
    "4d6kh3": "Keep the highest three (k3 is the same)",
    "2d20kl": "Keep the lowest one",
    "3d6!": "Every die explodes",
    "4Dw": "Only the first die explodes (a wild die)",
    "1d20(30)": "A bracket straight after a value multiplies it",
    "(2d6+3)/2": "Arithmetic",
}


def notation() -> Markup:
    rows = [
        (tag("code", text), meaning, about(odds(text).mean, 2)) for text, meaning in _FORMS.items()
    ]
    return table_of(["You type", "Meaning", "Average"], rows)


def _read_as(text: str) -> str:
    try:
        return parse(text).text
    except BadInput as error:
        return str(error)


def words() -> Markup:
    rolls = (
        "2d6 fire + 1d4 [cold]",
        "1d20 to hit + 5",
        "1d20+3 vs DC 15",
        "2d20kh with advantage",
        "1d20 # +2 if hidden",
        "2d6 fire 1d4 cold",
        "4d6 drop lowest",
        "1d20 with my +1 sword",
    )
    rows = [(tag("code", text), _read_as(text)) for text in rolls]
    return table_of(["You type", "What is rolled, or what you are told"], rows)


def rolled() -> Markup:
    result = roll("4d6kh3 + 2d4!", [5, 1, 6, 3, 4, 2, 3])
    return example(f"Rolling {result.expression}.", working_html(result.rolls, result.steps))


def limits() -> Markup:
    most = {
        "Dice in a roll": MOST_DICE,
        "Sides on a die": MOST_SIDES,
        "Characters in a formula": MOST_CHARACTERS,
        "Brackets inside brackets": MOST_BRACKETS,
    }
    return table_of(["What", "At most"], most.items())


def compared() -> Markup:
    rolls = {text: odds(text) for text in ("1d20", "3d6", "2d20kh")}
    rows = [
        (text, about(one.mean, 2), percent(one.at_least(10)), percent(one.at_least(16)))
        for text, one in rolls.items()
    ]
    return figure(
        "Three rolls compared",
        distribution_chart(rolls),
        table_of(["Roll", "Average", "10 or more", "16 or more"], rows),
    )


def exploding() -> Markup:
    die = odds("1d6!")
    if not die.tail:
        raise ValueError("An exploding die has a tail.")
    rows = [(show(total), str(die.chance(total))) for total in (5, 6, 7, 13)]
    rows.append(
        (f"{show(die.tail.edge)} or more (the tail)", f"1/{die.denominator // die.tail.weight:,}")
    )
    story = (
        f"Some lines from the odds of 1d6!, whose average is {about(die.mean, 2)}. "
        "It can never stop on 6."
    )
    return example(story, table_of(["Total", "Chance"], rows))


def _why_not(text: str) -> str:
    try:
        odds(text)
    except TooLarge as error:
        return str(error)
    raise ValueError(f"The odds of {text} are no longer refused.")


def too_large() -> Markup:
    rolls = ("1000d1000", "100d20!kh50", "10/1d6!", "1d6!-1d6!")
    return table_of(
        ["Roll", "What you are told"], [(tag("code", text), _why_not(text)) for text in rolls]
    )
