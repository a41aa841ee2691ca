"""One party, made from nothing, through every galaxy workbook that an evening needs."""

from .audit import audit

CREW = {
    "Tavi": (
        {"Strength": 12, "Knowledge": 250, "Serenity": 8, "Intuition": 4, "Armor": 20, "Health": 6},
        "Shii-Cho",
    ),
    "Bren": (
        {"Piloting": 13, "Accuracy": 20, "Luck": 3, "Knowledge": 20, "Armor": 60, "Health": 184},
        "Piloting",
    ),
    "Sela": (
        {"Accuracy": 35, "Luck": 3, "Intuition": 3, "Knowledge": 25, "Armor": 60, "Health": 174},
        "Pistols",
    ),
    "Juno": (
        {"Engineering": 20, "Tech": 22, "Medical": 40, "Knowledge": 30, "Armor": 20, "Health": 168},
        "Medical",
    ),
}
NEW_WEAPONS = {"Tavi": ("Blue saber", "Lightsaber"), "Bren": ("Holdout", "Pistols")}

UNCOVERED = """button => {
  scrollTo(0, 0);
  const { left, bottom } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(left + 20, bottom - 2));
}"""


def needs_no_scroll(gm, name):
    return gm.button(name).evaluate(UNCOVERED)


def create_the_party(gm):
    gm.open("party").tap("Create a character")
    for name, (skills, proficiency) in CREW.items():
        gm.tab("Create").fill("Name", name)
        for skill, points in skills.items():
            gm.field(skill).fill(str(points))
        if name in NEW_WEAPONS:
            weapon, kind = NEW_WEAPONS[name]
            gm.tap("New weapon").fill("Name", weapon).fill("Kind", kind).fill(
                "Stamina cost", 5
            ).tap("Save")
        else:
            gm.fill("Weapon 1", "Holdout")
        gm.fill("Proficiency 1", proficiency).shows("0 points left").tap("Create character")
    assert "three players or more" not in gm.tab("Party").text


def jump_to_tatooine(gm):
    gm.open("hyperspace").fill("Real dice", True).shows("Bren · Piloting 13")
    gm.page.locator("svg [value=K-12]").click()
    assert gm.settle().field("To square").input_value() == "K-12"
    gm.fill("Show the whole atlas", True).page.locator("svg [value=R-16]").click()
    gm.settle().fill("To", "Tatooine (R-16)").tap("Set course")
    gm.tap("Roll", dice="7 9").shows("Squares flown 4 / 7").tap("Roll all the way", dice="2 2")
    assert "Arrived at Tatooine" in gm.text


def run_the_blockade(gm):
    gm.page.get_by_role("link", name="Run a blockade").click()
    gm.shows("Bren, pilot · Sela, gunner · Juno, engineer · Tavi, passenger")
    gm.tap("Start the fight")
    assert needs_no_scroll(gm, "Roll to escape")
    gm.tap("Roll to escape", dice="1 2  5 5  5 5  5 5  5 5")
    assert gm.result.startswith("113 of 160")
    gm.tab("Guns").tab("Enemies").tab("Crew").tab("Escape").tap(
        "Roll the next round", dice="1 2  1 2  1 2  1 2  1 2"
    )
    gm.shows("The ship has landed").tap("End the fight")


def begin_the_fight(gm):
    gm.open("encounter").tap("Line up").tap("Add NPCs").fill("Name", "Guard").fill("How many", 2)
    gm.fill("Health", 250).tap("Add").tap("Begin the fight")
    assert needs_no_scroll(gm, "Roll the attack")
    gm.tap("Roll the attack", dice="10")
    assert gm.result.startswith("132 damage") and needs_no_scroll(gm, "End the turn")
    gm.tap("End the turn").tap("Roll the attack", dice="1 2 1").shows("Guard 1 has 85 Health").tap(
        "End the turn"
    )


def win_the_fight(gm):
    gm.shows("Sela's turn")
    assert needs_no_scroll(gm, "Roll the attack")
    gm.tap("Roll the attack", dice="2 2").tap("Undo").fill("Distance", 8).tap(
        "Roll the attack", dice="1 2 1"
    )
    assert "Guard 1 is defeated" in gm.result
    gm.tap("End the turn").tap("Next turn").shows("Guard 2's turn").tap("Next turn")
    for _ in range(2):
        gm.shows("Tavi's turn").tap("Roll the attack", dice="1").tap("End the turn")
        gm.tap("Next turn").tap("Next turn").tap("Next turn").tap("Next turn")
    gm.shows("Tavi's turn").tap("Roll the attack", dice="1").shows("No enemy is left standing")
    gm.tap("End the fight").tap("End it and award XP")
    assert gm.result.startswith("1,045 XP in all") and "Tavi reaches level 2" in gm.result
    gm.tap("Place Tavi's points").fill("Strength (12)", 255).tap("Place points")
    assert "Level up" not in gm.text


def test_a_party_of_four_from_creation_to_a_level_up(saved, new_tab):
    server = saved()
    gm = new_tab(server, 390)
    create_the_party(gm)
    jump_to_tatooine(gm)
    run_the_blockade(gm)
    begin_the_fight(gm)
    assert audit(gm.page) == []

    gm.page.close()
    server.restart()
    gm = new_tab(server)
    gm.page.set_viewport_size({"width": 1280, "height": 800})
    win_the_fight(gm.open("encounter"))
    assert "Level 2" in gm.open("party").text
