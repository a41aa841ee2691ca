from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from rpgtools import House, NeedDice, Table, TooLarge, chance_of
from rpgtools.games import d6

from .worked import code

AUTOMATIC = House({"d6.automatic": "up-to-5d"})


def test_a_tie_goes_to_the_player():
    assert d6.opposed_roll(code("1D+1"), code("1D"), table=Table([2, 3])).success
    assert not d6.opposed_roll(code("1D+2"), code("1D"), table=Table([2, 3])).success


def test_only_the_gms_first_die_explodes():
    assert d6.opposed_roll(code("2D"), code("2D"), table=Table([6, 6, 1, 6])) == d6.Opposed(
        False, 12, 7
    )
    assert d6.opposed_roll(
        code("2D"), code("2D+1"), table=Table([6, 6, 6, 1, 6, 6, 1])
    ) == d6.Opposed(True, 12, 21)
    with pytest.raises(NeedDice, match="Need a d6 for the GM's bonus"):
        d6.opposed_roll(code("1D"), code("1D"), table=Table([1, 6]))


def test_automatic_upgrades_stop_after_5d():
    assert d6.opposed_roll(code("5D"), code("1D"), house=AUTOMATIC, table=Table([])) == d6.Opposed(
        True
    )
    assert d6.opposed_chance(code("5D"), code("1D"), house=AUTOMATIC) == 1
    assert d6.opposed_chance(code("5D+1"), code("4D"), house=AUTOMATIC) == d6.opposed_chance(
        code("5D+1"), code("4D")
    )


@pytest.mark.parametrize("gm", [d6.Code(pips) for pips in (0, 2, 3, 5, 7, 12, 17)], ids=str)
def test_the_chance_is_that_of_the_rule(gm):
    for player in map(d6.Code, [0, 1, 3, 4, 8, 13, 21]):
        rolled = chance_of(
            lambda table, player=player: d6.opposed_roll(player, gm, table=table).success
        )
        assert d6.opposed_chance(player, gm) == rolled


def test_the_chance_is_that_of_a_whole_attempt():
    sheet = d6.new_sheet("Tace", {"Dexterity": "2D+1"}, cp=5)
    path = ("Dexterity", "Blaster", "Carbine")
    assert d6.chance(sheet, path) == chance_of(
        lambda table: d6.attempt(sheet, path, table=table).success
    )


def test_the_chance_equals_icepools():
    wild = icepool.d6.explode(depth=16)  # deep enough to beat the 92 of 15D+2
    pool = cache(lambda dice: dice @ icepool.d6)
    for gm in map(d6.Code, range(3, 28)):
        theirs = wild + pool(gm.dice - 1) + gm.pips
        for player in map(d6.Code, range(3, 48)):
            assert d6.opposed_chance(player, gm) == (
                pool(player.dice) + player.pips <= theirs
            ).probability(True)


@pytest.mark.parametrize(("player", "gm"), [("1D+1", "2D"), ("2D", "1D+1")])
def test_the_chance_equals_live_rolls_over_every_face(player, gm):
    """Two sixes already win here, so a third face of the exploding die is always a 1."""
    player, gm = code(player), code(gm)
    falls = list(product(range(1, 7), repeat=player.dice + gm.dice + 1))
    wins = sum(d6.opposed_roll(player, gm, table=Table([*faces, 1])).success for faces in falls)
    assert d6.opposed_chance(player, gm) == Fraction(wins, len(falls))


def test_absurd_pools_are_refused():
    with pytest.raises(TooLarge):
        d6.opposed_chance(d6.Code(10**9), code("4D"))
