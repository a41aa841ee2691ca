import pytest

from rpgtools import BadInput, Modifier
from rpgtools.ui.galaxy.shared.people import read_modifiers


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("", []),
        ("5", [("modifier", 5)]),
        ("+5 high ground, -2 smoke", [("high ground", 5), ("smoke", -2)]),
        ("smoke −2; Force 3", [("smoke", -2), ("Force", 3)]),
        ("+1,000 bounty,3", [("bounty", 1000), ("modifier", 3)]),
        ("R2 unit: +4", [("R2 unit", 4)]),
    ],
)
def test_modifiers_are_read(text, read):
    assert read_modifiers(text) == tuple(Modifier(*pair) for pair in read)


@pytest.mark.parametrize(
    "text", ["smoke", "1d6", "2.5", "1" * 600, "9" * 30, "5 + 3", "+5 cover -2 smoke"]
)
def test_what_is_not_a_modifier_is_refused(text):
    with pytest.raises(BadInput):
        read_modifiers(text)
