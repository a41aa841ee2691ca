"""Making maps."""

import random

from PIL import Image

from rpgtools.campaign import Campaign
from rpgtools.games.galaxy.maps import Door, Map, Wall
from rpgtools.ui.galaxy.maps import maps_panel
from tests.games.galaxy.maps.files import universal_vtt

from .audit import audit


def test_drawing_by_mouse_and_by_keyboard(bridged):
    campaign = Campaign()
    tab = bridged(maps_panel, campaign).tap("Blank grid").tap("Make the map")
    tab.draw((2.2, 1.9), (7.8, 6.3)).press("d")
    for end in ((8, 3), (8, 4)):
        tab.page.mouse.click(*tab.pixel(*end))
    tab.settle().press("c").tap_square(3, 3).tap_square(4, 3).press("e").tap_square(3, 3)
    tab.draw((1.9, 2), (2.1, 6)).press("w").fill("Snap to the grid", False)
    tab.page.locator(".map-view").focus()
    tab.press("Space", "ArrowRight", "ArrowRight", "ArrowDown", "Space")

    (made,) = campaign.all(Map)
    room = {Wall(2, 2, 8, 2), Wall(8, 2, 8, 3), Wall(8, 4, 8, 6), Wall(2, 6, 8, 6)}
    assert set(made.walls) == room | {Wall(12, 8, 13, 8.5)}
    assert (made.doors, made.cover) == ((Door(8, 3, 8, 4),), ((4, 3),))
    assert "M12 8L13 8.5" in tab.page.locator(".map-wall").inner_html()
    assert audit(tab.page) == []

    tab.press("+", "+").page.evaluate("dispatchEvent(new Event('beforeprint'))")
    tab.page.emulate_media(media="print")
    assert tab.view == [-0.8, -0.8, 25.6, 17.6]
    assert tab.page.locator(".map-wall").is_visible()
    assert not tab.page.locator(".map-tools").is_visible()


def test_a_large_picture_crosses_the_real_connection_once(serve, new_tab, tmp_path):
    file = tmp_path / "canyon 21x16.png"
    noise = random.Random(1).randbytes(2100 * 1600 * 3)
    Image.frombytes("RGB", (2100, 1600), noise).save(file, "PNG", compress_level=0)
    assert file.stat().st_size > 10_000_000

    tab, sizes = new_tab(serve("--demo"), width=390), []
    tab.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: sizes.append(len(data)))
    )
    tab.open("encounter", tab="Maps").tap("From a file")
    tab.field("File").set_input_files(file)  # Playwright is slow to carry so many bytes itself
    tab.settle().tap("Add the map")
    tab.tap("Wall").draw((2, 2), (9, 2)).tap("Undo").tap("Look").shows("21 × 16 squares")
    width = tab.page.evaluate("""async () => {
        const image = new Image();
        image.src = document.querySelector(".map-picture image").getAttribute("href");
        await image.decode();
        return image.naturalWidth;
    }""")
    assert width == 2100
    assert audit(tab.page) == []

    tab.tap("From a file").upload("File", universal_vtt(), "bunker.dd2vtt").tap("Add the map")
    tab.shows("4 walls · 2 doors").fill("Map", "Canyon 21x16").shows("21 × 16 squares")
    assert tab.page.locator(".map-picture image").count() == 1
    assert len([size for size in sizes if size > 1_000_000]) == 1
    assert tab.page.evaluate("JSON.stringify(sessionStorage).length") < 5_000
