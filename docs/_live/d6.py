"""Examples, tables and charts for Star Wars D6."""

from dataclasses import replace
from fractions import Fraction
from typing import get_args

from markupsafe import Markup

from rpgtools import Table
from rpgtools.core.charts import line_chart
from rpgtools.core.markup import tag
from rpgtools.core.numbers import about, percent
from rpgtools.games import d6
from rpgtools.games.d6 import Code, Item, Kind, Rank, Sheet, planner

from .pieces import example, figure, refused, table_of, worked


def _item(name: str, kind: Kind, code: str, *children: Item) -> Item:
    return Item(name, kind, Code.parse(code), children)


_BLASTER = _item("Blaster", "skill", "5D+2", _item("Heavy Pistol", "specialization", "7D"))
_MEDICINE = _item("Medicine", "advanced", "3D", _item("Surgery", "specialization", "3D+1"))
_FOCUS = _item("Focus", "power", "3D", _item("Deep Focus", "power", "2D+1"))
_ITEMS = (
    _item("Dexterity", "attribute", "3D+1", _BLASTER, _item("Dodge", "skill", "4D")),
    _item("Perception", "attribute", "3D"),
    _item("Strength", "attribute", "2D+2"),
    _item("Technical", "attribute", "3D", _MEDICINE),
    _item("Control", "force-attribute", "2D", _FOCUS),
)
KIRA = Sheet(
    "Kira", _ITEMS, Fraction(20), species="Human", rank="Padawan", health=18, initiative=11
)

_GAIN = (2, 4, 1, 3, 4, 5, 2, 3)  # the dice of an attempt at Dodge
_MISS = (5, 4, 6, 3, 3, 5, 2, 3)
_MAXIMUMS = range(2, 9)
_RANKED = [replace(KIRA, rank=rank) for rank in get_args(Rank)]


def _tree(items: tuple[Item, ...]) -> Markup:
    return tag(
        "ul",
        [
            tag(
                "li", f"{i.name} ", tag("b", str(i.code)), _tree(i.children) if i.children else None
            )
            for i in items
        ],
    )


def _price(story: str, item: str | tuple[str, ...]) -> Markup:
    return worked(story, lambda t: d6.price(KIRA, item, table=t))


def _after(*attempts: tuple[int, ...]) -> Sheet:
    kira = KIRA
    for dice in attempts:
        kira = d6.attempt(kira, "Dodge", table=Table(dice)).sheet
    return kira


def sheet() -> Markup:
    caption = (
        f"Kira, a human {KIRA.rank} with {KIRA.cp} CP, "
        f"Health {KIRA.health} and Initiative {KIRA.initiative}"
    )
    return figure(
        caption, tag("div.tree", _tree(KIRA.items)), tag("small", "Medicine is an advanced skill.")
    )


def opposed_roll() -> Markup:
    return worked("Kira tries to raise Dodge.", lambda t: d6.attempt(KIRA, "Dodge", table=t), _GAIN)


def _chance(pips: int, maximum: int) -> Fraction:
    return d6.opposed_chance(Code(pips), Code(maximum * 3))


def chance_table(highest: str = "9") -> Markup:
    rows = [
        [str(Code(pips)), *(percent(_chance(pips, maximum)) for maximum in _MAXIMUMS)]
        for pips in range(9, int(highest) * 3 + 1)
    ]
    return table_of(["New code", *(f"vs {maximum}D" for maximum in _MAXIMUMS)], rows)


def chances() -> Markup:
    lines = {
        f"GM {gm}D": [(Fraction(pips, 3), _chance(pips, gm)) for pips in range(6, 31, 3)]
        for gm in (3, 4, 5, 6, 8)
    }
    chart = line_chart(
        lines, "Chance, by the new code", x_label=lambda dice: f"{dice:g}D", y_label=percent
    )
    every = tag("details.reading", tag("summary", "Every code from 3D to 12D"), chance_table("12"))
    return figure("The chance of an upgrade", chart, every)


def exploding_die() -> Markup:
    return worked(
        "Kira rolls 6D for Blaster. The GM's first die is a 6, and so is the next.",
        lambda t: d6.opposed_roll(Code.parse("6D"), Code.parse("4D"), table=t),
        [5, 4, 3, 2, 3, 5, 6, 2, 3, 1, 6, 5],
    )


def specialization_bonus() -> Markup:
    return worked("Kira names Heavy Pistol.", lambda t: d6.gm_code(KIRA, "Heavy Pistol", table=t))


def ranks() -> Markup:
    return table_of(
        [str(one.rank) for one in _RANKED], [[str(d6.gm_code(one, "Focus")) for one in _RANKED]]
    )


def force_maximum() -> Markup:
    chances = [[percent(d6.chance(one, "Focus")) for one in _RANKED]]
    story = "Kira's chance to raise the power Focus from 3D, at each rank."
    return example(story, table_of([str(one.rank) for one in _RANKED], chances))


def refund() -> Markup:
    return worked(
        "This time Kira rolls too high for Dodge.",
        lambda t: d6.attempt(KIRA, "Dodge", table=t),
        _MISS,
    )


def traits() -> Markup:
    trait = d6.Trait("Nimble", (d6.Bonus(("Dexterity", "Dodge"), 3),))
    cases = {
        "Nothing": trait,
        "Count it in prices": replace(trait, in_price=True),
        "Count it in rolls": replace(trait, in_roll=True),
    }
    quotes = {says: d6.quote(replace(KIRA, traits=(one,)), "Dodge") for says, one in cases.items()}
    rows = [(says, quote.price, str(quote.player)) for says, quote in quotes.items()]
    return example(
        "A trait gives Kira +1D in Dodge.", table_of(["The trait says", "Price", "She rolls"], rows)
    )


def skill_cost() -> Markup:
    return _price(
        "Blaster is 5D+2 under Dexterity 3D+1, and has Heavy Pistol 7D beneath it.", "Blaster"
    )


def specialization_cost() -> Markup:
    return _price("Heavy Pistol is 7D, and its attribute is Dexterity 3D+1.", "Heavy Pistol")


def advanced_cost() -> Markup:
    return _price("Medicine is 3D, under Technical 3D.", "Medicine")


def advanced_specialization_cost() -> Markup:
    return _price("Surgery is under Medicine.", "Surgery")


def power_cost() -> Markup:
    return _price("Focus is 3D under Control 2D, and has one power beneath it.", "Focus")


def attribute_cost() -> Markup:
    return _price("Dexterity is 3D+1.", "Dexterity")


def minimum_cost() -> Markup:
    return _price(
        "Kira wants a new specialization of Dodge, which starts at 4D.",
        ("Dexterity", "Dodge", "Crowds"),
    )


def cascade() -> Markup:
    raised = d6.gained(KIRA, "Dexterity")
    pairs = [
        (d6.find(KIRA, path), d6.find(raised, path)) for path in d6.would_raise(KIRA, "Dexterity")
    ]
    rows = [(old.name, str(old.code), str(new.code)) for old, new in pairs if old and new]
    return example("Kira gains a pip of Dexterity.", table_of(["Item", "Before", "After"], rows))


def one_pip() -> Markup:
    story = "Kira has raised Dodge tonight, and now asks for Dexterity."
    return example(story, refused(lambda: d6.attempt(_after(_GAIN), "Dexterity")))


def retries() -> Markup:
    story = "Kira has failed at Dodge three times, and asks for a fourth try."
    return example(story, refused(lambda: d6.attempt(_after(_MISS, _MISS, _MISS), "Dodge")))


def rounding() -> Markup:
    kira = _after(_MISS, _GAIN)
    rows = [(f"Dodge: {one.outcome}", one.cp) for one in (kira.session.log if kira.session else ())]
    rows.append(("The session closes", d6.close_session(kira).sheet.cp))
    return example(
        "Kira starts with 20 CP, and gains Dodge at the second try.",
        table_of(["", "CP left"], rows),
    )


def stipend() -> Markup:
    story = "Kira's only attempt tonight failed, and the session closes."
    return worked(story, lambda t: d6.close_session(_after(_MISS), table=t))


def health() -> Markup:
    story = "Kira has Health 18 and Strength 2D+2."
    return worked(story, lambda t: d6.attempt_vital(KIRA, "health", table=t), [4, 3])


def initiative() -> Markup:
    story = (
        "Kira has Initiative 11 and Perception 3D. She only ties her score, which is not enough."
    )
    return worked(story, lambda t: d6.attempt_vital(KIRA, "initiative", table=t), [5, 2, 4])


def career() -> Markup:
    novice = Sheet(
        "A novice",
        (_item("Dexterity", "attribute", "3D", _item("Dodge", "skill", "3D")),),
        species="Human",
    )
    climbs = [planner.forecast(novice, "Dodge", f"{dice}D") for dice in range(4, 9)]
    rows = [
        (
            str(c.target),
            sum(p.price for p in c.pips),
            about(c.cp.mean),
            c.cp.percentile(90),
            about(c.sessions.mean),
        )
        for c in climbs
    ]
    spent = [(Fraction(3), Fraction(0))]
    for pip in climbs[-1].pips:
        spent.append((spent[-1][0] + Fraction(1, 3), spent[-1][1] + pip.mean_cp))
    return figure(
        "A human raises a skill from 3D, under an attribute of 3D",
        line_chart(
            {"CP": spent},
            "Average CP spent, by the code reached",
            x_label=lambda dice: f"{dice:g}D",
        ),
        table_of(
            [
                "To reach",
                "CP if no roll fails",
                "Average CP",
                "9 in 10 need at most",
                "Average sessions",
            ],
            rows,
        ),
    )
