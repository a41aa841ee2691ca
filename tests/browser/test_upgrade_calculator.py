from .audit import audit


def test_an_upgrade_session_survives_an_undo_and_a_restart(serve, new_tab):
    server = serve("--demo")
    tab = new_tab(server, 390).open("upgrade_calculator").fill("Real dice", True)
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
