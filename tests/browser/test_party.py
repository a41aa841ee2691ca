def test_from_an_empty_campaign_to_a_level_up(saved, new_tab):
    server = saved()
    tab = new_tab(server, 390).open("party").tap("Create a character").fill("Name", "Tavi <b>")
    tab.tap("New species").fill("Name", "Vorr").fill("Bonus skill 1", "Knowledge").fill(
        "Bonus to Knowledge", 5
    )
    tab.tap("Save").fill("Class", "Jedi").fill("Knowledge", 95).fill("Health", 200).shows(
        "5 points left"
    )
    tab.fill("Proficiency 1", "Medical").tap("Create character").shows("Level 1 · Vorr · Jedi")
    tab.fill("Real dice", True).tap("Roll Tavi <b>'s bonuses", dice="17")
    tab.tab("XP").fill("Turns taken", 10).tap("Award XP")
    assert "Tavi <b> reaches level 2" in tab.result
    tab.tab("Party").tap("Place Tavi <b>'s points").fill("Luck (0)", 100).tap("Place points").shows(
        "Place 10 points"
    )
    tab.tap("Undo").shows("Place 110 points")

    tab.page.close()
    server.restart()
    tab = new_tab(server).open("party", tab="Sheet")
    assert "Level 2" in tab.text and "Medical +2 +17" in tab.text
    tab.page.emulate_media(media="print")
    assert (
        tab.page.locator(".printed .gx-skills").is_visible()
        and not tab.page.locator(".tabs").is_visible()
    )
