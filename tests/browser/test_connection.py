"""Tabs that follow each other, and connections that drop."""

import json

import psutil
from playwright.sync_api import expect

from rpgtools.campaign import Campaign

from .harness import watches_processes


def rolls(server):
    with Campaign(server.campaign) as campaign:
        return len(campaign.journal(workbook="dice"))


def test_another_tab_follows_and_keeps_what_is_being_typed(serve, new_tab):
    server = serve()
    first, second = new_tab(server).open("dice"), new_tab(server).open("dice")
    second.field("Dice").fill("3d")
    first.fill("Dice", "1d4 for luck").tap("Roll")
    second.shows("Rolled 1d4 · for luck").page.keyboard.type("8")
    assert second.settle().field("Dice").input_value() == "3d8"
    second.tap("Undo")
    first.shows("Undone: Rolled 1d4")


def test_a_lost_server_locks_the_page_which_comes_back_where_it_was(serve, new_tab):
    server = serve()
    tab = new_tab(server).open("dice").fill("Real dice", True).fill("Dice", "2d6w to jump")
    tab.tap("Roll").fill("Faces", "6 1").tap("Use these dice")
    server.stop()
    expect(tab.page.get_by_role("alertdialog")).to_contain_text("connection is lost")
    keypad = tab.button("3").bounding_box()
    tab.page.mouse.click(keypad["x"] + 9, keypad["y"] + 9)
    server.start()
    expect(tab.page.get_by_role("alertdialog")).to_have_count(0)
    assert "So far: 6, 1" in tab.settle().text
    assert rolls(server) == 0
    assert tab.tap("4").result.startswith("11")
    assert rolls(server) == 1


@watches_processes
def test_a_dead_kernel_is_replaced(launch, new_tab):
    server = launch(forked=False)
    tab = new_tab(server).open("dice").tab("Compare").fill("One roll on each line", "7d7")
    kernel_id = json.loads(tab.page.locator("#jupyter-config-data").text_content())["kernelId"]
    with tab.page.expect_event("load"):
        next(
            child
            for child in psutil.Process(server.process.pid).children()
            if kernel_id in " ".join(child.cmdline())
        ).kill()
    assert "7d7 28" in tab.settle().text


def test_a_short_drop_replays_no_tap(serve, new_tab):
    server = serve()
    tab = new_tab(server).open("dice").tap("Roll")
    tab.page.context.set_offline(True)
    tab.button("Roll").evaluate("button => { button.click(); button.click(); }")
    expect(tab.page.get_by_role("alertdialog")).to_be_visible()
    tab.button("Roll").evaluate("button => button.click()")
    with tab.page.expect_event("load"):
        tab.page.context.set_offline(False)
    tab.settle()
    assert rolls(server) in (1, 2)  # the tap made as the line dropped arrived once, or not at all


def test_keyboard_copy_theme_and_files(serve, new_tab):
    tab = new_tab(serve()).open("dice")
    tab.field("Dice").fill("1d1+4")
    tab.page.keyboard.press("Enter")
    tab.shows("Rolled 1d1+4").button("Copy for chat").click()
    assert tab.page.evaluate("navigator.clipboard.readText()").startswith("Rolled 1d1+4 — 5\n")

    background = "getComputedStyle(document.querySelector('.card')).backgroundColor"
    light = tab.page.evaluate(background)
    tab.tap("Switch between light and dark").open("journal", tab="Campaigns")
    assert tab.page.evaluate(background) != light

    with tab.page.expect_download() as download:
        tab.tap("Export as JSON")
    tab.button("New campaign").press("Enter")
    tab.settle().page.keyboard.press("Escape")
    expect(tab.page.locator("dialog")).to_have_count(0)
    expect(tab.button("New campaign")).to_be_focused()
    tab.tap("Import").upload("An exported campaign", download.value.path().read_bytes()).tap(
        "Import and open"
    )
    assert "campaign-imported.sqlite" in tab.text
    assert "Rolled 1d1+4" in tab.tab("History").text
