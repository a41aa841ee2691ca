"""Retakes every picture in docs/images from a real server.

Run `uv run python -m tests.screenshots [NAME ...]`.
"""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rpgtools.campaign import Campaign
from rpgtools.ui.catalog import WORKBOOKS

from .browser.harness import Server, Tab, launch_chromium
from .driver import Driver
from .evenings import EVENINGS

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP, PHONE = {"width": 1280, "height": 940}, {"width": 390, "height": 780}
MOST_BYTES = 60_000  # the website ships in the wheel

SCENES = {name: lambda tab, name=name: tab.open(name) for name in WORKBOOKS} | {
    "home": lambda tab: tab.page.goto(tab.server.url),
    "upgrade_calculator-plan": lambda tab: tab.open("upgrade_calculator", tab="Plan", plan="Goals"),
    "contests": lambda tab: tab.open("contests").fill("Who acts", "Dax Morrow"),
    "dice": lambda tab: tab.open("dice").fill("Dice", "4d6w + 2 to dodge").fill("Target", 20),
    "encounter": lambda tab: tab.open("encounter").tap_token("Dock guard 2"),
    "phone-encounter": lambda tab: tab.open("encounter"),
    "phone-tray": lambda tab: (
        tab.open("upgrade_calculator").fill("Real dice", True).tap("Roll for Con").tap("4").tap("2")
    ),
}


def play(campaign):
    """Every game's evening, then a last result for those that end without dice."""
    for evening in EVENINGS.values():
        evening(campaign)
    Driver("journal", campaign).tab("Campaigns").fill("Campaign name", "Thursday nights").tap(
        "Rename"
    )
    Driver("dice", campaign).fill("Dice", "4d6w + 2 to dodge").tap("Roll", dice="6 3 5 2  4")
    Driver("contests", campaign).fill("Who acts", "Dax Morrow").tap(
        "Roll the contest", dice="8 4 11 3"
    )
    Driver("party", campaign).tab("XP").fill("Turns taken", 2).tap("Award XP")
    gm = Driver("encounter", campaign).fill("Fight", "The fight")
    gm.tap("Fight settings").tap("Delete the fight")
    gm.tap("Roll the move", dice="1 3")


def webp(page):
    """What the window shows, at the best quality that fits."""
    protocol = page.context.new_cdp_session(page)
    for quality in range(90, 0, -10):
        shot = protocol.send("Page.captureScreenshot", {"format": "webp", "quality": quality})
        if len(picture := base64.b64decode(shot["data"])) <= MOST_BYTES:
            break
    return picture


def take(browser, server, name):
    window = PHONE if name.startswith("phone-") else LAPTOP
    with browser.new_context(
        viewport=window, device_scale_factor=2 if window is PHONE else 1
    ) as context:
        tab = Tab(context.new_page(), server)
        tab.page.goto(server.entrance)
        SCENES[name](tab)
        tab.page.mouse.move(0, 0)
        tab.page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
        tab.page.wait_for_function(
            "document.getAnimations().every((one) => one.playState !== 'running')"
        )
        assert server.campaign.parent.name not in tab.page.inner_text("body"), (
            f"{name} shows a path"
        )
        assert not tab.problems, tab.problems
        size = (IMAGES / f"{name}.webp").write_bytes(webp(tab.page))
    print(f"{name}.webp  {size // 1000} kB")


def main(names):
    if unknown := set(names) - set(SCENES):
        sys.exit(
            f"There is no picture {', '.join(sorted(unknown))}. There are: {', '.join(SCENES)}."
        )
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright) or sys.exit(
            "Install Chromium, or set RPGTOOLS_CHROMIUM to its path."
        )
        with Campaign(Path(folder, "campaign.sqlite")) as campaign:
            play(campaign)
        server = Server(campaign.path, "--share", "--host", "127.0.0.1")
        try:
            for name in names or SCENES:
                take(browser, server, name)
        finally:
            server.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
