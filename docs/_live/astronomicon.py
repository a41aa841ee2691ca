"""Examples and tables for Astronomicon."""

from dataclasses import replace

from markupsafe import Markup

from rpgtools import Table
from rpgtools.core.markup import html
from rpgtools.games import astronomicon as rules
from rpgtools.games.astronomicon import Attribute, Character, Lists, Planet, Skill, Trait
from rpgtools.games.astronomicon.creation import starting_range
from rpgtools.games.astronomicon.spending import CAPS

from .pieces import example, figure, refused, table_of, worked, working

_SKILLS = (
    Skill("Climb", "Might"),
    Skill("Destruction", "Might", special=True),
    Skill("Swim", "Might", secondary=True),
    Skill("Lore", "Intelligence"),
)
LISTS = Lists((Attribute("Might"), Attribute("Intelligence")), _SKILLS)
ODA = Character(
    "Oda",
    levels={"Might": 9, "Intelligence": 5, "Climb": 3, "Destruction": 3, "Swim": 1, "Lore": 2},
)


def _tactical(**pools: int) -> Character:
    return replace(ODA, phase="tactical", pools=pools)


def creation() -> Markup:
    lists = replace(
        LISTS, planets=(Planet("Cinderfall", primary_points=2, talents=("Ash Lungs",)),)
    )
    draft = replace(ODA, phase="creation", planet="Cinderfall")
    return example(
        "Oda is from Cinderfall and has spent her points, but has skipped step 4.",
        refused(lambda: rules.finish_creation(draft, lists)),
    )


def budgets() -> Markup:
    entries = (LISTS.find("Might"), LISTS.find("Climb"), LISTS.find("Swim"))
    rows = [
        (budget.name, budget.points, starting_range(entry, Planet(""))[-1])
        for budget, entry in zip(rules.budgets(Character("Anyone"), LISTS), entries, strict=True)
    ]
    return table_of(["Budget", "Points", "Highest starting level"], rows)


def point_buy() -> Markup:
    return example(
        "So far Oda has Might 9 and Intelligence 5. Her Primary Skills are Climb 3, Lore 2 "
        "and the Special Skill "
        "Destruction 3. Her Secondary Skill is Swim 1.",
        table_of(
            ["Budget", "Spent", "Left"],
            [(b.name, b.spent, b.left) for b in rules.budgets(ODA, LISTS)],
        ),
    )


def caps() -> Markup:
    oda = _tactical(Might=20).with_level("Climb", 5)
    return example(
        "Oda has Climb 5, and wants more.", refused(lambda: rules.buy(oda, LISTS, "Climb"))
    )


def pools() -> Markup:
    return example(
        "Oda has 1 UP in Might and 9 in Intelligence. She can raise Lore, "
        "which is under Intelligence, "
        "but not Climb, which is under Might.",
        working(lambda t: rules.buy(_tactical(Might=1, Intelligence=9), LISTS, "Lore", table=t)),
        refused(lambda: rules.buy(_tactical(Might=1, Intelligence=9), LISTS, "Climb")),
    )


def extra_success() -> Markup:
    def play(table: Table) -> None:
        oda = ODA
        for skill in ("Climb", "Climb", "Destruction"):
            oda = rules.record_test(oda, LISTS, skill, "pass-with-six", table=table)
        rules.open_tactical_phase(oda, LISTS, table=table)

    return worked(
        "Oda passes with a 6 in Climb, in Climb again, and in Destruction. "
        "Then a new session opens.",
        play,
    )


def negative_experience() -> Markup:
    def play(table: Table) -> None:
        oda = ODA
        for _ in range(3):
            oda = rules.record_test(oda, LISTS, "Climb", "fail", table=table)
        rules.record_intelligence_test(
            rules.open_tactical_phase(oda, LISTS), LISTS, "Climb", passed=True, table=table
        )

    return worked(
        "Oda fails Climb three times. Next session she passes the Intelligence test.", play
    )


def grants() -> Markup:
    oda = replace(ODA, astronomicon_points=1)
    return worked(
        "Oda trades her Astronomicon Point.", lambda t: rules.trade_point(oda, LISTS, table=t)
    )


def tactical_phase() -> Markup:
    oda = replace(ODA, pools={"Might": 9})
    return example(
        "In the middle of a session, Oda asks to raise Climb.",
        refused(lambda: rules.buy(oda, LISTS, "Climb")),
    )


def price_table() -> Markup:
    rows = [
        [
            new,
            *(
                rules.price(k, new - 1) if new <= CAPS[k] else "–"
                for k in ("primary", "special", "attribute")
            ),
            rules.price("implant", new - 1),
        ]
        for new in range(1, CAPS["attribute"] + 1)
    ]
    return table_of(["New level or count", "Skill", "Special Skill", "Attribute", "Implant"], rows)


def prices() -> Markup:
    oda = replace(ODA, humanity=6)
    talent = worked(
        "Oda has Humanity 6, and wants a Talent.",
        lambda t: rules.trait_price(oda, Trait("Calm", "talent"), table=t),
    )
    return html(figure("The price in UP", price_table()), talent)


def conditions() -> Markup:
    story = "Oda has the points to raise Swim, a Secondary Skill, but stayed dry last session."
    return example(story, refused(lambda: rules.buy(_tactical(Might=9), LISTS, "Swim")))
