"""The map piece, by mouse, keyboard and touch."""

import pytest

from tests.ui.skirmish import skirmish_campaign, skirmish_page

from .audit import audit

WHOLE = [-0.8, -0.8, 13.6, 9.6]


def test_the_mouse_taps_drags_pans_and_zooms(bridged):
    tab = bridged(skirmish_page, skirmish_campaign())
    tab.tap_square(3, 1).drag("Guard 2", (9, 0)).tap_door(0).shows("Open door")
    assert tab.tokens == {"Ila": (3, 1), "Guard 1": (8, 2), "Guard 2": (9, 0), "Tank": (7, 5)}

    tab.page.mouse.dblclick(*tab.pixel(8.5, 2.5), delay=60)
    assert "Shot" not in tab.settle().shows("7 squares").result
    assert tab.fill("Real dice", True).tap_token("Guard 1", dice="17").result.startswith("17")

    sent = len(tab.events)
    pointed_at = tab.pixel(2, 2)
    tab.page.mouse.click(*pointed_at, button="right")
    tab.page.mouse.wheel(0, -200)
    tab.page.wait_for_function("document.querySelector('.map-board').viewBox.baseVal.width < 13")
    assert tab.pixel(2, 2) == pytest.approx(pointed_at, abs=2)
    left, top, width, height = tab.view
    tab.draw((4.5, 5.5), (2.5, 4.5))
    assert tab.view == pytest.approx([left + 2, top + 1, width, height], abs=0.05)
    assert len(tab.events) == sent

    panned = tab.view
    assert tab.tap_square(4, 4).view == panned
    assert [event for event in tab.events if "content" in event] == [tab.events[1]]
    assert tab.page.locator(".map-wall").count() == 1
    tab.page.reload()
    assert tab.settle().view == panned
    assert tab.tap("Fit the whole map").view == WHOLE


def test_dragging_and_panning_do_not_wait_for_the_kernel(bridged):
    tab = bridged(skirmish_page, skirmish_campaign())
    tab.stall()
    tab._drag(tab.pixel(1.5, 1.5), tab.pixel(3.4, 2.6))
    box = tab.page.locator('[data-name="Ila"] > rect').last.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert middle == pytest.approx(tab.pixel(3.5, 2.5), abs=2)
    tab._drag(tab.pixel(1.5, 4.5), tab.pixel(2.5, 4.5))
    assert tab.view[0] == pytest.approx(-1.8, abs=0.05)
    assert tab.resume().tokens["Ila"] == (3, 2)
    assert tab.page.locator('[data-name="Ila"]').get_attribute("transform") == "translate(3 2)"
    tab._drag(tab.pixel(3.5, 2.5), (5, 5))
    assert tab.settle().tokens["Ila"] == (3, 2), "a token let go outside the map goes back"


def test_only_the_parts_that_changed_are_drawn_again(bridged):
    tab = bridged(skirmish_page, skirmish_campaign())
    tank = tab.page.locator('[data-name="Tank"] > rect').first.element_handle()
    assert tab.tap_door(0).page.locator(".map-door title").text_content() == "Open door"
    assert tank.evaluate("shape => shape.isConnected")
    tab.drag("Ila", (8, 2)).drag("Guard 1", (2, 2))  # which puts the tokens in another order
    labels = "tokens => tokens.map(one => [one.dataset.name, one.querySelector('text').innerHTML])"
    assert dict(tab.page.locator(".map-token").evaluate_all(labels)) == {
        "Ila": "Ila",
        "Guard 1": "G1",
        "Guard 2": "G2",
        "Tank": "Tank",
    }


def test_the_keyboard_does_it_all(bridged):
    tab = bridged(skirmish_page, skirmish_campaign())
    status = tab.page.locator(".map-status")
    tab.page.locator(".map-view").focus()
    tab.press("ArrowRight", "ArrowRight")
    assert status.inner_text() == "Column 4, row 2 · 2 squares"
    assert tab.press("Enter").tokens["Ila"] == (3, 1)
    assert tab.press("Space", "ArrowDown", "Escape").tokens["Ila"] == (3, 1)
    tab.press("ArrowUp", "Space", "ArrowDown", "ArrowDown", "ArrowRight", "Space")
    assert tab.tokens["Ila"] == (4, 3)
    tab.press("o").shows("Open door").press("]", "]")
    assert "Guard 1, 20 of 100, In cover" in status.inner_text()
    assert tab.press("Enter").press("Enter").result.count("Shot Guard 1") == 1

    left, _, width, _ = tab.press("+", "+").view
    assert width < 9
    assert tab.press("Shift+ArrowLeft").view[0] < left
    assert tab.press("0").view == WHOLE

    tab.field("Note").press_sequentially("b?")
    assert tab.settle().tokens["Ila"] == (4, 3)
    tab.field("Note").blur()
    assert tab.press("b").tokens["Ila"] == (0, 0)
    assert tab.press("Control+z").tokens["Ila"] == (4, 3)
    assert "Fall back" in tab.press("?").text
    assert tab.press("b").press("Escape").tokens["Ila"] == (4, 3)


def test_fingers_on_a_phone(bridged):
    tab = bridged(skirmish_page, skirmish_campaign(60), 390, has_touch=True, color_scheme="dark")
    screen = tab.page.context.new_cdp_session(tab.page)

    def touch(*moments):
        for place, fingers in enumerate([*moments, []]):
            kind = "touchMove" if place else "touchStart"
            points = [{"x": x, "y": y, "id": id_} for id_, (x, y) in enumerate(fingers)]
            event = {"type": kind if fingers else "touchEnd", "touchPoints": points}
            screen.send("Input.dispatchTouchEvent", event)
        return tab.settle()

    width = tab.view[2]
    assert width < 12, "a large map opens zoomed in on whoever is to act"
    assert touch([tab.pixel(1.5, 1.5)], [tab.pixel(3.5, 2.5)]).tokens["Ila"] == (3, 2)
    assert touch([tab.pixel(2.5, 4.5)]).tokens["Ila"] == (2, 4)
    x, y = tab.pixel(4, 4)
    touch([(x - 30, y), (x + 30, y)], [(x - 45, y), (x + 45, y)], [(x - 60, y), (x + 60, y)])
    assert tab.view[2] == pytest.approx(width / 2, rel=0.05)
    assert tab.pixel(4, 4) == pytest.approx([x, y], abs=3)
    assert tab.tokens["Ila"] == (2, 4)
    assert audit(tab.page) == []
