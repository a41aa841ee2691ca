from .audit import audit


def on_the_first_screen(control):
    """Within what a phone's browser shows, above its own bars."""
    return control.evaluate("control => control.getBoundingClientRect().bottom + scrollY") < 600


def test_an_upgrade_session_survives_an_undo_and_a_restart(saved, new_tab):
    server = saved("--demo")
    tab = new_tab(server, 390).open("upgrade_calculator").fill("Real dice", True)
    assert on_the_first_screen(tab.button("Roll for Dexterity"))
    tab.tap("Roll for Dodge", dice="6 5 4 4  2 3 1 5")
    assert "Failed" in tab.result and "2 attempts left" in tab.text
    tab.tap("Roll for Dodge", dice="4 4 3 5  6 1 2 3  5")
    assert "Dexterity would lift Dodge, which has already risen." in tab.text
    assert audit(tab.page) == []

    tab.tap("Roll for Initiative", dice="6 6 6").tap("Undo")
    assert "CP 16¼" in tab.text and "11 unmodified" in tab.text
    tab.tap("Close session").fill("GM's name", "Mara").tap("Close and round up").tap(
        "Copy the summary"
    )
    assert "Left, rounded up: 17 CP." in tab.page.evaluate("navigator.clipboard.readText()")
    tab.tap("Close")

    server.restart()
    tab = new_tab(server).open("upgrade_calculator")
    assert "CP 17" in tab.text and "Dodge 4D+1" in tab.text and "Stipend for Mara" in tab.text
    assert "CP to pay out 2" in tab.tab("Stipends").text


def test_a_wish_list_is_run_with_real_dice_on_a_phone(saved, new_tab):
    tab = new_tab(saved("--demo"), 390).open("upgrade_calculator").fill("Real dice", True)
    tab.tab("Wishes").tap("Paste a list").fill("What the player wants", "Dex, Dodge x2")
    tab.tap("Use this list").tap("Move up Dodge")
    assert on_the_first_screen(tab.button("Run the list")) and audit(tab.page) == []
    tab.tap("Run the list").fill("Faces", "6 5 4 4  2 3 1 5").tap("Use these dice")
    assert "Need 4d6 for Dodge, attempt 2" in tab.text
    tab.fill("Faces", "4 4 3 5  6 1 2 3  5").tap("Use these dice").tap("Copy for a forum")
    assert "[b]Dodge[/b]: raised to 4D+1" in tab.page.evaluate("navigator.clipboard.readText()")
