from .audit import audit


def test_two_evenings(saved, new_tab):
    server = saved()
    tab = new_tab(server, 390).open("ladders").tab("Characters")
    for name in ("Tamsin", "Ludo"):
        tab.tap("Add character").fill("Name", name).tap("Save")
    tab.tab("Ladders").tap("Add ladder").fill("Name", "Alarm").fill(
        "Rungs, lowest first", "Calm\nWary\nHunting"
    )
    tab.tap("Save").tab("Play").tap("New pool").fill("Name", "Ambush").fill("Dice", "d4 + d10").tap(
        "Create"
    )
    assert "Best to upgrade d10" in tab.fill("Target", 13).text
    tab.fill("Who moves it", "Tamsin").tap("Upgrade d10").tap("Add a property").tap(
        "Advantage"
    ).tap("Upgrade Advantage")
    assert "exactly 5/24" in tab.text
    tab.fill("Real dice", True).tap("Roll", dice="3 11").tap("Success").tap("Alarm: Calm").tap(
        "Upgrade Alarm"
    )
    tab.fill("Who moves it", "Ludo").fill("With", "Mettle").tap("Downgrade Result").tap(
        "Downgrade Result"
    ).tap("Undo")
    assert audit(tab.page) == []
    tab.page.close()

    server.restart()
    tab = new_tab(server).open("ladders")
    assert "Ludo (Mettle) Downgrade, Success → Failure" in tab.text
    assert "Rolled 14 on d4 + d12, target 13 reached" in tab.text
    assert tab.button("Failure").get_attribute("aria-pressed") == "true"
    assert "Reliable → Fine" in tab.tap("Upgrade Reliable").result
    assert "Dice: d4 + d10" in tab.tap("Start afresh").text
    assert "Wary → Hunting" in tab.tap("Upgrade Alarm").result
