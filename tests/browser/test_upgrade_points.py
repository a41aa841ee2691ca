from pathlib import Path

from .audit import audit

LISTS = Path(__file__).parents[1] / "games" / "astronomicon" / "lists" / "typed.txt"


def test_two_evenings(saved, new_tab):
    server = saved()
    tab = new_tab(server, 390).open("upgrade_points").tap("Set up the lists").tap("Paste lists")
    tab.fill("Typed lists, or cells from a spreadsheet", LISTS.read_text(encoding="utf-8")).tap(
        "Add to the lists"
    )
    tab.tab("Create").fill("Name", "Vex").tap("Start").tap("Choose Ash Choir").tap(
        "Choose Cinderfall"
    )
    tab.tap("Next: Attributes").tap("Might 7").tap("Intelligence 5").tap("Next: Primary Skills")
    tab.tap("Climb 1").tap("Destruction 3")
    assert "39 left 11 of 50 Primary Skills 35 left 7 of 42" in tab.text
    assert audit(tab.page) == []
    tab.tab("Finish").tap("Choose").fill("Name", "Brass Eye").fill("Kind", "Implant").tap("Take it")
    tab.tap("Humanity and equipment").fill("Humanity", 12).tap("Save").tap(
        "Finish the character"
    ).tab("Play")
    for test in ("Climb: With a 6", *["Destruction: Fail"] * 3, "Swim: Pass", "Lore: With a 6"):
        tab.tap(test)
    tab.tap("Undo").tap("Grant UP").fill("Upgrade Points", 3).tap("Grant")
    assert audit(tab.page) == []
    tab.page.close()

    server.restart()
    tab = (
        new_tab(server)
        .open("upgrade_points")
        .tap("Open the next session")
        .tap("Vex, Destruction: Passed")
    )
    assert "Might 2 UP Intelligence 0 UP Free points 3 UP" in tab.text
    assert "3 UP short in Might" in tab.text
    tab.tap("Buy Climb").tap("Buy a new Talent").fill("Name", "Light Sleeper")
    tab.fill("Its mechanical conditions are met", True).fill(
        "Its plot conditions are met", True
    ).tap("Buy for 3 UP")
    assert "Session 2" in tab.tap("Begin play").tap("Climb: Fail").text
    tab.tab("Sheet").page.emulate_media(media="print")
    assert tab.text.startswith("Vex Faction Ash Choir Home planet Cinderfall Humanity 12")
    might, intelligence = (
        section.bounding_box() for section in tab.page.locator(".printed section").all()
    )
    assert might["y"] == intelligence["y"]
    assert "Climb 2 ☐ ◆◇◇" in tab.text
    assert tab.text.endswith("Talents Ash Lungs Light Sleeper Implants Brass Eye")
