from .audit import audit


def test_goals_are_planned_played_and_kept(saved, new_tab):
    server = saved("--demo")
    tab = new_tab(server, 390).open("upgrade_calculator", tab="Plan")

    tab.tab("Forecast").fill("Raise", "Dodge 4D").fill("Target", "8D")
    assert "stops being worth it at 5D+2" in tab.text
    assert not audit(tab.page)

    tab.tab("Goals").fill("Raise", "Dodge 4D").fill("Target", "5D").tap("Set goal")
    assert "1. Dodge 4D to 5D" in tab.text
    assert not audit(tab.page)

    tab.tap("Start tonight")
    assert not audit(tab.page)
    tab.fill("Real dice", True).tap("Roll for Dodge", dice="6 6 6 6 1 1 1 1").shows(
        "2 attempts left"
    )
    tab.tap("Undo").shows("3 attempts left")
    tab.tap("Roll for Dodge", dice="1 1 1 1 5 5 5 5").shows("Dodge has already risen")

    server.restart()
    assert (
        "1. Dodge 4D+1 to 5D"
        in new_tab(server).open("upgrade_calculator", tab="Plan", plan="Goals").text
    )
