from tests.driver import sample_campaign

from .audit import audit, in_view


def test_a_fight_across_two_evenings(saved, new_tab):
    server = saved("--demo")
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


def test_a_fight_on_a_map_with_no_distance_typed(saved, new_tab):
    server = saved("--demo")
    tab = new_tab(server).open("encounter")
    tab.page.set_viewport_size({"width": 1280, "height": 800})
    tab.drag("Dock guard 3", (14, 6)).tap("Begin the fight").fill("Real dice", True)
    lines = tab.page.locator(".gx-roster li").all()
    assert len(lines) == 10 and all(in_view(line) for line in lines)

    tab.tap("Roll the move", dice="3 4").drag("Ilsa Varn", (10, 6))
    tab.tap_token("Dock guard 1").tap_token("Dock guard 1", dice="20")
    assert "Dock guard 1 is defeated" in tab.result
    tab.tap("End the turn").tap("Roll the move", dice="2 1").tap_square(4, 7)
    tab.tap_token("Dock guard 2").shows("Dockside pistol at 9 squares: 75% to deal 99")
    assert audit(tab.page) == []
    assert tab.tap_token("Dock guard 2", dice="1 2 1").result.startswith("99 damage")
    tab.tap("End the turn").fill("Attack with", "Mining charge").tap_square(14, 6)
    tab.shows("5 targets").tap_square(14, 6, dice="20 20 20 20").shows("No enemy is left standing")

    server.restart()
    tab = new_tab(server).open("encounter")
    assert tab.tokens["Ilsa Varn"] == (10, 6)
    assert tab.tap("End the fight").tap("End it and award XP").result.startswith("95 XP in all")


def test_on_a_phone_the_rolls_stay_in_reach_and_nothing_is_cut_off(bridged):
    tab = bridged("encounter", sample_campaign("galaxy"), width=390).tap("Begin the fight")
    tab.press("e").tap("Target Dock guard 6")
    for scrolled in (600, 0):
        tab.page.evaluate("y => scrollTo(0, y)", scrolled)
        for label in ("Roll the move", "Roll the attack", "End the turn"):
            assert in_view(tab.button(label))
    assert in_view(tab.page.locator('[data-name="Dock guard 6"]'))
    for _ in range(3):
        tab.tap("End the turn")
    tab.tap("Play all 6")
    summary = tab.page.locator(".result .summary")
    assert summary.evaluate("part => part.scrollHeight <= part.clientHeight")
    assert in_view(summary) and audit(tab.page) == []
