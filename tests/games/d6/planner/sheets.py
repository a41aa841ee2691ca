"""Small sheets for the planner's tests: written out, or drawn by Hypothesis."""

from fractions import Fraction

from hypothesis import strategies as st

from rpgtools import House
from rpgtools.core.house import DECLARED
from rpgtools.games.d6 import Bonus, Code, Item, Sheet, Trait


def item(name, kind, code, *children):
    return Item(name, kind, Code.parse(code), children)


def gunner(cp=20, dexterity="3D+1", blaster="5D+2", pistol="7D", dodge="4D"):
    skills = (
        item("Blaster", "skill", blaster, item("Heavy Pistol", "specialization", pistol)),
        item("Dodge", "skill", dodge),
    )
    return Sheet(
        "Tavi", (item("Dexterity", "attribute", dexterity, *skills),), Fraction(cp), species="Human"
    )


def crowded(cp, skills=8):
    def attribute(at, name):
        under = [Item(f"{name} {n}", "skill", Code(10 + (n * 5 + at) % 7)) for n in range(skills)]
        return Item(name, "attribute", Code(8 + at % 3), tuple(under))

    names = ("Dexterity", "Knowledge", "Mechanical", "Perception", "Strength", "Technical")
    return Sheet("Oro", tuple(attribute(at, name) for at, name in enumerate(names)), Fraction(cp))


houses = st.fixed_dictionaries(
    {
        name: st.sampled_from(list(rule.choices))
        for name, rule in DECLARED.items()
        if name.startswith("d6.")
    }
).map(House)

_SHAPES = [
    ("attribute", [("skill", [("specialization", []), ("specialization", [])])]),
    ("attribute", [("skill", [("specialization", [])]), ("skill", [])]),
    ("attribute", [("advanced", [("specialization", [])]), ("skill", [])]),
    ("attribute", [("advanced", []), ("advanced", []), ("skill", [])]),
    ("force-attribute", [("power", [("power", [("power", [])])])]),
    ("force-attribute", [("power", [("power", []), ("power", [])])]),
]


@st.composite
def small_sheets(draw):
    """An attribute with three things under it, and perhaps a trait that counts."""
    names = iter("ABCD")

    def grown(kind, children, floor):
        name, pips = (
            next(names),
            draw(st.integers(3, 9)) if kind == "advanced" else floor + draw(st.integers(0, 6)),
        )
        return Item(name, kind, Code(pips), tuple(grown(*child, pips) for child in children))

    root = grown(*draw(st.sampled_from(_SHAPES)), 3)
    bonus = Bonus(
        draw(st.sampled_from([path for path, _ in root.walk()])), draw(st.integers(-2, 2))
    )
    traits = (Trait("Knack", (bonus,), in_price=draw(st.booleans()), in_roll=draw(st.booleans())),)
    rank = draw(st.sampled_from(["Initiate", "Padawan", "Knight"]))
    return Sheet(
        "Small", (root,), maximums={"A": Code(draw(st.integers(6, 14)))}, rank=rank, traits=traits
    )


@st.composite
def goals_for(draw, sheet, most_pips):
    """One to three goals, of which one may be for something that the sheet lacks."""
    codes = {path: found.code for path, found in sheet.walk()}
    lacking = [
        path for path, found in sheet.walk() if found.kind in ("attribute", "skill", "advanced")
    ]
    if lacking:
        above = draw(st.sampled_from(lacking))
        codes[*above, "New"] = codes[above]
    paths = draw(st.lists(st.sampled_from(list(codes)), min_size=1, max_size=3, unique=True))
    return {path: codes[path] + draw(st.integers(1, most_pips)) for path in paths}
