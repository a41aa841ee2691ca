"""`rpgtools roll` and `rpgtools odds`."""

import json
from argparse import Namespace
from dataclasses import asdict
from fractions import Fraction

from ..core.expression_odds import odds
from ..core.notation import Pool, parse
from ..core.numbers import about, percent, show
from ..core.rolling import roll
from ..reading.faces import read_faces


def _typed_faces(text: str, expression: str) -> list[int]:
    """The faces of `--dice`. Two numbers make one percentile roll only for a lone d100."""
    pools = [part for part in parse(expression).program if isinstance(part, Pool)]
    count = sum(pool.count for pool in pools)
    if count == 1 and not pools[0].exploding:
        return read_faces(text, 1, pools[0].sides)
    return read_faces(text, count, 0)


def run_roll(options: Namespace) -> None:
    """Roll, and print the dice and the working."""
    expression = " ".join(options.expression)
    faces = None if options.dice is None else _typed_faces(options.dice, expression)
    result = roll(expression, faces)
    fields = {
        "total": str(result.total),
        "expression": result.expression,
        "comment": result.comment,
    }
    working = {"dice": list(map(asdict, result.rolls)), "steps": list(map(asdict, result.steps))}
    print(json.dumps(fields | working) if options.json else result)


def run_odds(options: Namespace) -> None:
    """Print the mean and the chance of every total."""
    found = odds(" ".join(options.expression))
    outcomes = {str(total): chance for total, chance in found.items()}
    rest = Fraction(found.tail.weight if found.tail else 0, found.denominator)
    if options.json:
        fields: dict[str, object] = {
            "mean": str(found.mean),
            "outcomes": {total: str(c) for total, c in outcomes.items()},
        }
        if found.tail:
            fields["tail"] = {
                "at_least" if found.tail.upward else "at_most": str(found.tail.edge),
                "chance": str(rest),
            }
        print(json.dumps(fields))
        return
    print(f"Mean: {found.mean} (about {about(found.mean, 3)})")
    for total, chance in outcomes.items():
        exact = f"  {chance}" if chance.denominator < 10**30 else ""
        print(f"{total:>8}  {percent(chance):>7}{exact}")
    if found.tail:
        direction = "more" if found.tail.upward else "less"
        print(f"{show(found.tail.edge)} or {direction}: {percent(rest)}")
