import pytest

from tests.driver import sample_campaign

from .audit import audit

SHIP = "The party's ship"


def in_reach(gm, name):
    """Whether a finger on the middle of a button would land on it, without scrolling."""
    gm.page.locator(".shield").wait_for(state="hidden")  # the guard against a double tap
    return gm.button(name).evaluate(
        """button => {
            const { x, y, width, height } = button.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === button;
        }"""
    )


@pytest.mark.parametrize("width", [1280, 390])
def test_an_escape_from_a_capital_ship_with_no_distance_typed(bridged, width):
    gm = bridged("space_combat", sample_campaign("galaxy"), width=width)
    gm.fill("Real dice", True).fill("Against", "Capital ship").tap("Start on a map")
    assert in_reach(gm, "Roll to escape") and in_reach(gm, "Next round")

    gm.tap("Move the ship", dice="1 2").tap_square(9, 3).shows("Cruiser · 5 squares")
    assert not audit(gm.page)
    gm.tap("Cruiser fires", dice="1 1").tap("Oru Kesh fires").shows("Shields 40 / 80")
    gm.tap("The beam locks on", dice="1 1 20 20").shows("Capture in 10 rounds")
    gm.tap("Next round").shows("Capture in 9 rounds")
    assert gm.tokens[SHIP] == (10, 4)
    gm.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert in_reach(gm, "Break free") and in_reach(gm, "Next round")

    gm.tab("Deck").tap("Draw a plain one").drag("Ilsa Varn", (6, 7))
    assert not audit(gm.page)
    gm.tab("Map").tap("Ilsa Varn fires").tap("Break free", dice="20 20 1 1")
    gm.tap("Move the ship", dice="1 1").drag(SHIP, (1, 4)).shows("No side that has yet to fire")
    gm.tap("Roll to escape", dice="1 2" + " 5 5" * 4).shows("has jumped to lightspeed")
