def test_talking_past_a_guard_then_sabacc(saved, new_tab):
    server = saved("--demo")
    tab = new_tab(server, 390).open("contests").fill("Real dice", True).fill("Who acts", "Oru Kesh")
    tab.fill("Skill", "Rage 18").fill("Against", "Patrol trooper").tap(
        "Roll the contest", dice="4 9 10"
    )
    assert "Oru Kesh's Rage 72 against Patrol trooper's Intuition 9" in tab.result
    tab.tab("Sabacc").tab("Among players").tap("Deal", dice="20 1 2 3")
    assert "Ilsa Varn wins 400" in tab.result
    tab.tap("Undo")

    tab.page.close()
    server.restart()
    assert "−265" in new_tab(server).open("karma_tracker").text
