from tests.games.minis.test_reader import SET_LIST

from .audit import audit


def test_two_evenings(saved, new_tab):
    server = saved()
    tab = new_tab(server, width=390).open("squad_builder")

    tab.tap("Paste a set list").upload("Or choose a file", SET_LIST.encode("cp1252"), "figures.csv")
    assert "Zoë the Tinker: “Droid Defender” was not taken to mean Droid" in tab.text
    tab.tap("Save 7 figures").tab("Main characters").tap("New main character").fill(
        "Player's name", "Robin"
    )
    tab.fill("Figure", "Loader Droid").fill("Its own name", "Old Rust").tap("Name it")
    tab.tab("Squad").tap("New squad").fill("Name", "Night Watch").fill("Point limit", 60).tap(
        "Start the squad"
    )
    tab.tap("Add figures").tap("Add Old Rust").tap("Add Dock Guard").tap("Add Dock Guard").tap(
        "Add Sand Skiff"
    )
    tab.tap("Close").tap("+10 Hit Points · 1 pt for Dock Guard 1")
    assert "Hit Points can only double, to 20" in tab.text
    assert audit(tab.page) == []
    tab.tab("Optimizer").fill("Aim", "Damage dealt before falling").fill("Enemy", "The Masked Seer")
    tab.tap("Use these upgrades").tab("Attack").fill("Attacker", "Old Rust").fill(
        "Target", "Dock Guard"
    )
    tab.tap("Swap attacker and target").fill("Real dice", True).tap("Roll the attack", dice="20")
    assert "10 damage" in tab.result
    assert "a Droid takes no double damage" in tab.result
    tab.fill("Real dice", False).tab("Main characters").tap("Record a skirmish").fill(
        "Robin's result", "Won"
    )
    tab.tap("Award the XP").tap("+1 Defense · 2 XP for Old Rust").tap("Undo").tap(
        "+1 Attack · 2 XP for Old Rust"
    )
    first_evening = tab.tab("Cards").text.partition("Stat cards")[2]
    assert "Old Rust Cost 10 Hit Points 30 Defense 12 Attack +1" in first_evening

    tab.page.close()
    server.restart()
    tab = new_tab(server).open("squad_builder", tab="Cards")
    assert tab.text.partition("Stat cards")[2] == first_evening
    tab.tab("Main characters")
    for _ in range(2):
        tab.tap("Record a skirmish").fill("Robin's result", "Won").tap("Award the XP")
    assert "now 12, in the dearer row 11–20" in tab.tap("+1 Attack · 2 XP for Old Rust").result
    assert "Needs 4 XP, and has 2" in tab.text
    tab.tap("Agree on one: 2 XP ability").fill("What the players agree on", "Spare Parts").tap(
        "Agree"
    )
    tab.tap("Learn · 2 XP: Spare Parts").tab("Cards").page.emulate_media(media="print")
    printed = " ".join(tab.page.locator("body").inner_text().split())
    assert "Heavy Lifting 10, Spare Parts" in printed
    assert "Cards for" not in printed
