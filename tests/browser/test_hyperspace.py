from .audit import audit


def test_a_trip_is_interdicted_fought_free_and_finished_the_next_day(saved, new_tab):
    server = saved("--demo")
    gm = new_tab(server, 390).open("hyperspace")
    gm.tab("Import").upload("Or choose a file", b"Name,Coord\nBrinewell,R-16\nNowhere,null")
    assert "It has no square" in gm.text
    gm.tap("Add to the atlas").tab("Plot").fill("To", "Brinewell (R-16)").fill(
        "Real dice", True
    ).tap("Set course")
    gm.tap("Roll", dice="2 3").tap("Undo").tap("Roll", dice="7 9")
    gm.tap("Pick the coincidence on roll 1").tap("Interdictor")
    assert not audit(gm.page)

    gm.page.get_by_role("link", name="Open a fight").click()
    gm.shows("This interrupts the trip").tap("Start the fight")
    gm.tab("Enemies").tap("Interdictor fires every side", dice="1 20 20 20")
    gm.tab("Guns").tap("Oru Kesh fires").tap("Oru Kesh fires again")
    gm.fill("Aim at", "Gravity well").tap("Oru Kesh fires again")
    assert not audit(gm.page)

    gm.page.close()
    server.restart()
    gm = new_tab(server).open("space_combat", part="Guns")
    assert "Shields 74 / 100" in gm.text and "Gravity well 15 / 60" in gm.text
    gm.fill("Aim at", "Gravity well").tap("Oru Kesh fires again")
    gm.tab("Escape").tap("Roll to escape", dice="4 4")
    gm.page.get_by_role("link", name="Back to the trip").click()
    gm.shows("Squares flown 4 / 7").tap("Roll all the way", dice="2 2")
    assert "Arrived at Brinewell" in gm.text
