from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import Refused, Table, TooLarge, odds_of, outcomes
from rpgtools.games import galaxy
from rpgtools.games.galaxy import Character, contest_odds, play_sabacc, sabacc_odds, social_contest

TAVI = Character("Tavi", {"Charisma": 40, "Rage": 3}, level=2)
GUARD = Character("Guard", {"Wisdom": 20, "Serenity": 2})


def seats(*lucks):
    return [Character(f"Seat {seat}", {"Luck": luck}) for seat, luck in enumerate(lucks)]


@pytest.mark.parametrize(("dice", "outcome"), [([3, 5], "win"), ([3, 6], "tie"), ([3, 7], "loss")])
def test_the_higher_score_wins(dice, outcome):
    assert social_contest(TAVI, "Charisma", GUARD, table=Table(dice)).outcome == outcome


def test_an_npc_with_no_sheet_goes_by_the_players_level():
    assert social_contest(TAVI, "Charisma", table=Table([1, 4, 6, 5])).opposing_score == 100


def test_the_usual_pairs():
    assert [
        galaxy.OPPOSING[skill]
        for skill in ("Diplomacy", "Leadership", "Charisma", "Wisdom", "Serenity")
    ] == [*("Leadership", "Diplomacy", "Wisdom", "Charisma", "Wisdom")]
    assert {galaxy.OPPOSING[skill] for skill in ("Luck", "Rage", "Stealth")} == {"Intuition"}
    with pytest.raises(Refused):
        social_contest(TAVI, "Tech", GUARD)


def test_rage_and_serenity_move_karma():
    contest = social_contest(TAVI, "Rage", GUARD, opposing="Serenity", table=Table([1, 1, 10, 5]))
    assert (contest.actor.karma, contest.opponent.karma) == (-30, 10)


@pytest.mark.parametrize(
    ("opponent", "die"),
    [(GUARD, icepool.d10 * 20), (None, icepool.d10 * (2 @ icepool.d20) * 2)],
    ids=["sheet", "none"],
)
def test_social_odds_equal_icepools_and_the_rules_own(opponent, die):
    odds = contest_odds(TAVI, "Charisma", opponent)
    assert odds.win == (icepool.d10 * 40 > die).probability(True)
    rolled = outcomes(lambda table: social_contest(TAVI, "Charisma", opponent, table=table).outcome)
    assert rolled == {"win": odds.win, "tie": odds.tie, "loss": odds.loss}


def test_only_those_tied_roll_again():
    game = play_sabacc(seats(0, 5, 0), table=Table([15, 10, 3, 8, 2, 10, 20]))
    assert (game.winner.name, game.total, game.rounds, game.prize) == ("Seat 0", 8, 2, 6000)


def test_among_players_the_prize_is_the_bids():
    assert play_sabacc(seats(0, 0), bids=[30, 12], table=Table([1, 2])).prize == 42
    with pytest.raises(Refused):
        play_sabacc(seats(0, 0), bids=[30, -1])
    with pytest.raises(Refused):
        play_sabacc(seats(0))


def test_the_prize_odds_equal_icepools():
    die = icepool.d10 * 10 * icepool.d20 * 3
    odds = odds_of(lambda table: galaxy.sabacc_prize(3, table=table))
    assert dict(odds.items()) == {total: Fraction(ways, 200) for total, ways in die.items()}


@cache
def by_every_face(lucks):
    if len(lucks) == 1:
        return (Fraction(1),)
    won, decided = [Fraction(0)] * len(lucks), 0
    for totals in product(*(range(luck + 1, luck + 21) for luck in lucks)):
        tied = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if len(tied) < len(lucks):
            decided += 1
            for seat, chance in zip(
                tied, by_every_face(tuple(lucks[seat] for seat in tied)), strict=True
            ):
                won[seat] += chance
    return tuple(share / decided for share in won)


@pytest.mark.parametrize("lucks", [(0, 0), (0, 19), (0, 20), (2, 2, 7), (0, 12, 25), (1, 3, 4)])
def test_sabacc_odds_equal_every_face(lucks):
    assert sabacc_odds(seats(*lucks)) == by_every_face(lucks)


@settings(max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 30), min_size=2, max_size=6))
def test_someone_wins_and_luck_never_hurts(lucks):
    odds = sabacc_odds(seats(*lucks))
    assert sum(odds) == 1
    assert [chance for _, chance in sorted(zip(lucks, odds, strict=True))] == sorted(odds)


def test_too_many_ties_are_refused():
    with pytest.raises(TooLarge):
        sabacc_odds(seats(*range(15)))
