def test_an_evening_of_rage(serve, new_tab):
    server = serve("--demo")
    tab, other = new_tab(server, 390).open("karma_tracker"), new_tab(server).open("karma_tracker")
    tab.page.locator(".karma-row", has_text="Oru Kesh").click()
    tab.settle().fill("Real dice", True).tap("Roll Rage", dice="10")
    assert "Oru Kesh used Rage: karma is now −265" in tab.result
    other.shows("−265").page.close()
    tab.tap("Roll Rage", dice="20").tap("Undo").tab("Aura").tap("Apply the aura")

    tab.page.close()
    server.restart()
    tab = new_tab(server).open("karma_tracker", tab="History").fill("Character", "Oru Kesh")
    assert "−60 −325 No tier −180 −265" in tab.text
