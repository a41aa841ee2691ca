from .audit import audit


def test_an_evening_of_attacks(saved, new_tab):
    server = saved("--demo")
    tab = new_tab(server, width=390).open("damage").fill("Real dice", True)
    assert tab.tap("Roll the attack", dice="10").result.startswith("132 damage")
    tab.fill("Form (★ proficient)", "VI Niman").tap("Roll the attack", dice="5 10")
    assert "Karma +120" in tab.result
    assert audit(tab.page) == []

    tab.tab("Blaster").fill("Attacker", "Oru Kesh").fill("Target", "Ilsa Varn").tap(
        "Roll the attack", dice="1 2 20"
    )
    assert "512,360" in tab.result
    tab.tap("Undo")

    server.restart()
    tab.open("damage", tab="Block").fill("Defender", "Ilsa Varn")
    assert "Karma afterwards 512,132 to 512,360" in tab.text
