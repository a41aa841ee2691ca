from .audit import audit


def test_a_fight_across_two_evenings(serve, new_tab):
    server = serve("--demo")
    tab = new_tab(server, width=390).open("encounter").tap("Line up").tap("Add NPCs")
    tab.fill("Start from", "Patrol trooper").fill("How many", 2).tap("Add").tap(
        "Begin the fight"
    ).fill("Real dice", True)
    tab.tap("Roll the attack", dice="20")
    assert "Patrol trooper 1 is defeated" in tab.result
    tab.tap("End the turn").fill("Distance", 7).tap("Roll the attack", dice="1 2 1")
    tab.tap("Roll the attack", dice="1 2 1").shows("No enemy is left standing").tap("Undo")
    assert audit(tab.page) == []

    server.restart()
    tab = new_tab(server).open("encounter").shows("Dax Morrow's turn").fill("Real dice", True)
    assert tab.field("Distance").input_value() == "7"
    tab.tap("Roll the attack", dice="3 4 2").tap("End the fight").tap("End it and award XP")
    assert tab.result.startswith("35 XP in all")
