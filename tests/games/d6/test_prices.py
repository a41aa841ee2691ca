from dataclasses import replace
from fractions import Fraction

import pytest

from rpgtools import BadInput, House, Table, TooLarge
from rpgtools.games import d6
from rpgtools.games.d6.code import parse_codes, parse_modifier, show_modifier
from rpgtools.games.d6.quotes import quote_new

from .worked import MEDICINE, SHEET, code, item, loaded


@pytest.mark.parametrize(
    ("name", "price", "player", "gm"),
    [
        ("Dodge", "5/2", "4D+1", "4D"),
        ("Blaster", "11/2", "6D", "4D"),
        ("Heavy Pistol", "2", "7D+1", "5D"),
        ("Dexterity", "15", "3D+2", "4D"),
        ("Medicine", "9/2", "3D+1", "4D"),
        ("Surgery", "9/4", "4D+1", "5D"),
        ("Control", "15", "3D+1", "6D"),
        ("Focus", "11/2", "4D+1", "6D"),
        ("Endure", "4", "4D+2", "6D"),
        ("Shrug", "7/2", "5D+1", "6D"),
        (("Dexterity", "Grenade"), "3/2", "3D+2", "4D"),
        (("Dexterity", "Blaster", "Carbine"), "1", "6D", "5D"),
        (("Technical", "Medicine", "Bacta"), "9/4", "3D+1", "5D"),
    ],
)
def test_price_and_dice(name, price, player, gm):
    quoted = d6.quote(SHEET, name)
    assert (quoted.price, quoted.player, quoted.gm) == (Fraction(price), code(player), code(gm))
    assert quoted.on_sheet == isinstance(name, str)


def test_the_working_names_each_part():
    table = Table()
    d6.price(SHEET, "Blaster", table=table)
    assert list(map(str, table.steps)) == [
        "Base price: Blaster 5 − half of Dexterity 3 = 3½",
        "For Heavy Pistol: half of Heavy Pistol 7 − half of Dexterity 3 = 2",
        "Price: 3½ + 2 = 5½",
    ]


def test_a_surcharge_is_never_negative():
    assert d6.Quick("skill", "6D", attribute="4D", specializations=["2D"]).quote().price == 4


def test_the_minimum_is_applied_once_to_the_whole_price():
    assert d6.Quick(
        "skill", "1D", attribute="1D", specializations=["2D", "2D"]
    ).quote().price == Fraction(3, 2)
    assert d6.Quick("specialization", "3D", attribute="3D").quote().price == 1
    assert d6.Quick("force-attribute", "0D+2").quote().price == 1


def test_only_direct_powers_can_be_charged():
    assert d6.price(SHEET, "Focus", house=House({"d6.power-surcharge": "direct"})) == 4


def test_the_gm_prices_an_advanced_skill():
    sheet = d6.replace_item(SHEET, "Medicine", replace(MEDICINE, price=Fraction(9)))
    assert (d6.price(sheet, "Medicine"), d6.price(sheet, "Surgery")) == (9, Fraction(9, 2))


@pytest.mark.parametrize(
    ("rank", "gm"), [("Initiate", "3D"), ("Padawan", "4D"), ("Knight", "6D"), ("Master", "8D")]
)
def test_the_force_rank_is_the_maximum(rank, gm):
    assert d6.gm_code(replace(SHEET, rank=rank), "Shrug") == code(gm)


def test_maximums_left_open_are_assumed_aloud():
    assert d6.assumptions(SHEET) == []
    sheet = replace(
        SHEET,
        species="Quarrok",
        rank=None,
        maximums={"dexterity": code("5D+1"), "Strength": code("0D")},
    )
    assert [
        str(d6.gm_code(sheet, name)) for name in ("Dodge", "Strength", "Medicine", "Focus")
    ] == [
        "5D+1",
        "0D",
        "4D",
        "3D",
    ]
    assert d6.assumptions(sheet) == [
        "No maximum is known for Perception, Technical, so a human's 4D is assumed.",
        "No Force rank is set, so an Initiate's 3D is assumed.",
    ]


@pytest.mark.parametrize(
    ("in_price", "in_roll", "price", "player"),
    [(False, False, "5/2", "4D+1"), (True, False, "7/2", "4D+1"), (False, True, "5/2", "5D+1")],
)
def test_a_trait_counts_only_where_it_says(in_price, in_roll, price, player):
    trait = d6.Trait(
        "Jumpy", (d6.Bonus(("Dexterity", "Dodge"), 3),), in_price=in_price, in_roll=in_roll
    )
    quoted = d6.quote(replace(SHEET, traits=(trait,)), "Dodge")
    assert (quoted.price, quoted.player, quoted.new_code) == (
        Fraction(price),
        code(player),
        code("4D+1"),
    )


def test_a_penalty_stops_at_no_dice():
    sheet = replace(
        SHEET,
        traits=(d6.Trait("Slow", (d6.Bonus(("Dexterity",), -30),), in_price=True, in_roll=True),),
    )
    assert (
        d6.price(sheet, "Dodge"),
        d6.price(sheet, "Dexterity"),
        d6.chance(sheet, "Dexterity"),
    ) == (4, 1, 1)


def test_names_that_find_nothing_or_too_much():
    sheet = d6.add_item(SHEET, "Dodge", item("Heavy Pistol", "specialization", "5D"))
    for target in ("heavy pistol", "Juggling", (), ("Control", "Levitate"), ("Dexterity", " ")):
        with pytest.raises(BadInput):
            d6.price(sheet, target)
    assert d6.quote(sheet, ("dexterity", "DODGE", "heavy pistol")).path == (
        "Dexterity",
        "Dodge",
        "Heavy Pistol",
    )


def test_any_new_skill_is_quoted_whatever_the_sheet_calls_its_own():
    sheet = d6.add_item(SHEET, "Dexterity", item("A new skill", "skill", "9D"))
    assert quote_new(sheet, ("Dexterity",)).price == Fraction(3, 2)


def test_the_price_list_shows_names_as_text():
    listed = d6.price_list(d6.new_sheet("<i>", {"<b>": "2D"}), also=[("<b>", "Run")])
    assert repr(listed).splitlines()[1].startswith("  Run 2D: 1 CP, 94%")
    assert "<b>" not in listed._repr_html_() and "&lt;b&gt;" in listed._repr_html_()


@pytest.mark.parametrize(
    ("quick", "name"),
    [
        (d6.Quick("skill", "5D+2", attribute="3D+1", specializations=["7D"]), "Blaster"),
        (d6.Quick("specialization", "7D", attribute="3D+1"), "Heavy Pistol"),
        (d6.Quick("attribute", "3D+1"), "Dexterity"),
        (d6.Quick("advanced", "3D"), "Medicine"),
        (d6.Quick("specialization", "4D", advanced="3D"), "Surgery"),
        (d6.Quick("force-attribute", "3D", rank="Knight"), "Control"),
        (d6.Quick("power", "4D", rank="Knight", powers=1, deeper_powers=1), "Focus"),
    ],
)
@pytest.mark.parametrize(
    "house", [House(), House({"d6.power-surcharge": "direct", "d6.automatic": "up-to-5d"})]
)
def test_a_quick_price_equals_the_sheets(quick, name, house):
    quoted, made = (
        quick.quote(house=house),
        d6.attempt(SHEET, name, house=house, table=loaded(6, 1)).attempt,
    )
    assert (quoted.price, quoted.chance) == (
        d6.price(SHEET, name, house=house),
        d6.chance(SHEET, name, house=house),
    )
    rolled = quick.roll(house=house, table=loaded(6, 1))
    assert (rolled.outcome, rolled.spent) == (made.outcome, made.spent)


def test_a_quick_price_refuses_nonsense():
    with pytest.raises(TooLarge):
        d6.Quick("power", "3D", powers=10**9).quote()
    for quick in (
        d6.Quick("power", "3D", deeper_powers=1),
        d6.Quick("hat", "3D"),
        d6.Quick("skill", "three"),
    ):
        with pytest.raises(BadInput):
            quick.quote()


def test_reading_codes():
    assert [str(code(text)) for text in ("4d6 + 2", "4D+3", "0D", "4d+0")] == [
        "4D+2",
        "5D",
        "0D",
        "4D",
    ]
    assert parse_codes("R2 Units 4D6+1; Speed:2d,") == [
        ("R2 Units", code("4D+1")),
        ("Speed", code("2D")),
    ]
    assert all(parse_modifier(show_modifier(pips)) == pips for pips in range(-12, 13))


@pytest.mark.parametrize("read", [code, parse_codes, parse_modifier])
@pytest.mark.parametrize("text", ["D", "100D", "4D 5D", "4D+", "9" * 5000, "+"])
def test_unreadable_codes(read, text):
    with pytest.raises(BadInput):
        read(text)
