from fractions import Fraction

import pytest

from rpgtools.campaign import Stale
from rpgtools.campaign.recap import recap_of
from rpgtools.commands import Delete, d6, ref, run
from rpgtools.core.errors import BadInput, NeedDice, Refused, TooLarge
from rpgtools.games.d6 import Sheet
from rpgtools.games.d6.wishes import Wish, WishList
from rpgtools.games.d6.wishes.posts import write_post
from tests.driver import sample_campaign

FAILS, RISES = [6, 5, 4, 4, 2, 3, 1, 5], [4, 4, 3, 5, 6, 1, 2, 3, 5]


@pytest.fixture
def campaign():
    return sample_campaign("d6")


@pytest.fixture
def tace(campaign):
    return ref(campaign.named(Sheet, "Tace Morrow"), latest=True)


def saved(campaign):
    return d6.wishes_of(campaign, campaign.named(Sheet, "Tace Morrow"))


def lines(campaign):
    return [(wish.name, wish.attempts) for wish in saved(campaign).wishes]


def test_writing_a_list(campaign, tace):
    for item in ("dodge", "Health", ("Dexterity", "Running")):
        run(campaign, d6.AddWish(tace, item))
    run(campaign, d6.AddWish(tace, "Dodge", 1))
    run(campaign, d6.MoveWish(tace, "Running", 1))
    assert lines(campaign) == [("Running", 3), ("Dodge", 1), ("Health", 3)]
    run(campaign, d6.RemoveWish(tace, "health"))
    run(campaign, d6.KeepCP(tace, 4))
    run(campaign, d6.PasteWishes(tace, "con x2, dodge twice", add=True))
    assert lines(campaign) == [("Running", 3), ("Dodge", 2), ("Con", 2)]
    assert saved(campaign).keep == 4
    run(campaign, d6.PasteWishes(tace, "Dogde, keep 1", {"name:dogde": "Dexterity › Dodge"}))
    assert (lines(campaign), saved(campaign).keep) == ([("Dodge", 1)], 1)


def test_nonsense_is_refused(campaign, tace):
    run(campaign, d6.AddWish(tace, "Dodge"))
    many = tuple(Wish(("Dexterity", f"Skill {n}")) for n in range(21))
    for command, message in [
        (d6.AddWish(tace, "Juggling"), "no “Juggling”"),
        (d6.AddWish(tace, "Con", 0), "from 1 to 3"),
        (d6.MoveWish(tace, "Dodge", 2), "places 1 to 1"),
        (d6.RemoveWish(tace, "Con"), "not on Tace Morrow's wish list"),
        (d6.KeepCP(tace, -1), "from 0"),
        (d6.PasteWishes(tace, "Dogde"), "names nothing"),
        (d6.SetWishes(tace, many), "20 lines"),
    ]:
        with pytest.raises((BadInput, TooLarge), match=message):
            run(campaign, command)


def test_a_run_is_one_entry_that_one_undo_takes_back(campaign, tace):
    run(campaign, d6.PasteWishes(tace, "Dodge x3, then Dex if I have the CP, keep 2"))
    with pytest.raises(NeedDice, match="4d6 for Dodge, attempt 2: the player's roll"):
        run(campaign, d6.RunWishes(tace), dice=FAILS)
    assert run(campaign, d6.RunWishes(tace), dice=FAILS + RISES).entry.headline == "1 of 2 raised"
    assert campaign.load(tace).cp == Fraction(65, 4) and lines(campaign) == [("Dexterity", 1)]
    assert write_post(saved(campaign).last_run).splitlines() == [
        "Upgrades for Tace Morrow, starting with 20 CP and keeping 2",
        "1. Dodge: raised to 4D+1",
        "   - Dodge stays at 4D (rolled 20 against the GM's 11): 2½ CP paid, 1¼ back, 18¾ left."
        " Dice: player 6 5 4 4, GM 2 3 1 5.",
        "   - Dodge rises from 4D to 4D+1 (rolled 17 against the GM's 17): 2½ CP paid, 16¼ left."
        " Dice: player 4 4 3 5, GM 6 1 2 3 5.",
        "2. Dexterity: not attempted",
        "   - Dexterity would lift Dodge, which has already risen.",
        "",
        "Spent 3¾ CP, with 16¼ left. Real dice, typed in.",
    ]
    assert "Dodge 4D → 4D+1, 1 failed attempt" in recap_of(campaign)
    with pytest.raises(Refused, match="Every line is locked"):
        run(campaign, d6.RunWishes(tace))
    campaign.undo()
    assert (campaign.load(tace).cp, campaign.load(tace).session) == (20, None)
    assert len(lines(campaign)) == 2 and saved(campaign).last_run is None


def test_a_list_that_has_changed_since_it_was_shown_is_not_run(campaign, tace):
    shown = run(campaign, d6.AddWish(tace, "Dodge")).one(WishList)
    run(campaign, d6.AddWish(tace, "Dexterity"))
    with pytest.raises(Stale):
        run(campaign, d6.RunWishes(tace, ref(shown)))


def test_a_list_follows_its_sheet(campaign, tace):
    run(campaign, d6.PasteWishes(tace, "Heavy pistol, Dodge"))
    run(campaign, d6.EditItem(tace, "Blaster", name="Guns"))
    run(campaign, d6.RemoveItem(tace, "Dodge"))
    assert saved(campaign).wishes == (Wish(("Dexterity", "Guns", "Heavy Pistol"), 1),)
    run(campaign, Delete(tace))
    assert campaign.all(WishList) == []
