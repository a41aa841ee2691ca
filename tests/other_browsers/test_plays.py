"""A short play of each main workbook, in Firefox and in WebKit."""

from .engines import wait_for
from .tab import ESCAPE

LIGHT = ["rgb(243, 244, 248)", "rgb(26, 31, 46)"]
DARK = ["rgb(15, 19, 32)", "rgb(233, 236, 245)"]


def play(gm, workbook):
    """Open a workbook, check both themes and a dialog, and ask for real dice."""
    gm.open(workbook)
    colours = []
    for _theme in range(2):
        gm.click("shown('.button[data-theme-switch]')[0]", "the theme switch")
        colours.append([gm.style(".rpg.app", name) for name in ("backgroundColor", "color")])
    assert colours in ([DARK, LIGHT], [LIGHT, DARK])
    assert gm.tap("House rules").in_dialog
    assert not gm.press(ESCAPE).in_dialog
    return gm.fill("Real dice", True)


def test_upgrade_calculator(gm):
    play(gm, "upgrade_calculator").tap("Roll for Dodge", dice="6 5 4 4  2 3 1 5")
    assert "Failed" in gm.result and "2 attempts left" in gm.text
    assert "Dodge 4D+1" in gm.tap("Roll for Dodge", dice="4 4 3 5  6 1 2 3  5").text
    assert "Dodge 4D+1" not in gm.tap("Undo").text
    gm.tap("Close session").fill("GM's name", "Mara").tap("Close and round up").tap("Close")
    assert "Stipend for Mara" in gm.text


def test_party(gm):
    play(gm, "party").tap("Roll Dax Morrow's bonuses", dice="17 4")
    assert "Piloting +17, Charisma +4" in gm.result and "Roll bonuses" not in gm.text
    assert "Roll bonuses" in gm.tap("Undo").text
    gm.tab("XP").fill("Turns taken", 10).tap("Award XP")
    assert "K7-Tock reaches level 4" in gm.result


def test_encounter(gm):
    play(gm, "encounter").tap("Line up").tap("Add NPCs").fill("Start from", "Patrol trooper")
    gm.fill("How many", 2).tap("Add").tap("Begin the fight").tap("Roll the attack", dice="20")
    assert "Patrol trooper 1 is defeated" in gm.result
    assert "Dax Morrow's turn" in gm.tap("End the turn").text
    assert "Dax Morrow's turn" not in gm.tap("Undo").text


def test_damage(gm):
    assert play(gm, "damage").tap("Roll the attack", dice="10").result.startswith("132 damage")
    gm.fill("Form (★ proficient)", "VI Niman").tap("Roll the attack", dice="5 10")
    assert "Karma +120" in gm.result
    gm.tap("Undo").tab("Block").fill("Defender", "Ilsa Varn")
    assert "Karma afterwards 512,012 to 512,240" in gm.text


def test_karma_tracker(gm):
    play(gm, "karma_tracker").fill("Character", "Oru Kesh").tap("Roll Rage", dice="10")
    assert "karma is now −265" in gm.result and "Oru Kesh −265" in gm.text
    assert "Oru Kesh −85" in gm.tap("Undo").text


def test_a_script_error_would_be_noticed(gm):
    gm.open("dice").engine.run(
        """const script = document.createElement("script");
        script.text = "Promise.reject(new Error('rejected')); throw new Error('thrown')";
        document.body.append(script);"""
    )
    wait_for(lambda: len(gm.script_errors) >= 2, "two errors")
    thrown, rejected = gm.ask("scriptErrors.splice(0)")
    assert "thrown" in thrown and "rejected" in rejected
