from dataclasses import replace

import pytest

from rpgtools import Refused
from rpgtools.games.galaxy import Character, adopt_pet, interpreter, table_warnings

ORU = Character("Oru", languages=("Ullinese",), speaks_basic=False)


def crew(size, **fields):
    return [Character(f"Player {number}", **fields) for number in range(size)]


def warned(characters):
    return " ".join(warning.text for warning in table_warnings(characters))


def test_who_interprets():
    friend, droid = (
        Character("Friend", languages=("ullinese",)),
        Character("Droid", traits=("Protocol droid",)),
    )
    assert [interpreter(ORU, [ORU, other]) for other in (friend, droid)] == ["Friend", "Droid"]
    assert interpreter(replace(ORU, translator=True), []) == "a translator collar"
    assert interpreter(ORU, [ORU, replace(ORU, name="Kin"), replace(friend, dead=True)]) is None
    assert "No one understands Oru" in warned([*crew(2), ORU])


def test_pets_are_small_animals():
    assert adopt_pet(ORU, "Pib").pets == ("Pib",)
    for kind in ({"droid": True}, {"size": "large"}):
        with pytest.raises(Refused):
            adopt_pet(ORU, "Pib", **kind)


def test_the_number_of_players():
    gm = Character("Guide", played_by_gm=True)
    assert not warned(crew(3)) + warned([*crew(8), gm]) + warned(crew(9))
    assert "has 2" in warned([*crew(2), gm])
    assert "has 1" in warned(crew(3, player="Sam"))
    assert "With 9 players" in warned([*crew(9), gm])


def test_the_famous_wait_until_past_level_10():
    villain = Character("Villain", level=50, in_party=False, famous=True)
    assert "keep back Villain" in warned([*crew(3, level=10), villain])
    assert not warned([*crew(3, level=11), villain])


def test_a_defeated_party():
    assert "Everyone is defeated" in warned([*crew(2, dead=True), Character("Down", wounds=100)])
