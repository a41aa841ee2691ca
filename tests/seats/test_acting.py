"""Whose dice are whose, requests and their answers, and bringing a character."""

from dataclasses import replace

import pytest

from rpgtools import NeedDice, Refused
from rpgtools.campaign import Stale, export_campaign, import_campaign, recap_of
from rpgtools.commands import (
    AddNote,
    ChangeSeat,
    Redo,
    RollDice,
    SetHouseRule,
    TakeSeatAway,
    Undo,
    d6,
    galaxy,
    ref,
)
from rpgtools.commands.bringing import BringD6Sheet, BringGalaxySheet, BringHero
from rpgtools.commands.requests import MOST_WAITING, DeclineRequest, WithdrawRequest, last_deed
from rpgtools.games.d6 import Bonus, Sheet, Species, Trait, find
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Attack
from rpgtools.games.galaxy.lists import Lists
from rpgtools.seats import dice
from rpgtools.seats.acting import act, next_dice, requests_of
from rpgtools.seats.approving import ApproveRequest, why_stale
from rpgtools.seats.known.refusals import SeatRefusal
from tests.wander import documents

from .table import Party


@pytest.fixture
def drawn(monkeypatch):
    """The purposes of the dice that are drawn, every one of which shows 2."""
    purposes = []

    def twos(count, _sides, purpose):
        if count:
            purposes.append(purpose)
        return [2] * count

    monkeypatch.setattr(dice, "secure_dice", twos)
    return purposes


def faces_of(entry):
    return [(rolled.purpose, list(rolled.faces)) for rolled in entry.rolls]


def upgrade(party, item="Dodge"):
    return d6.RollUpgrade(ref(party.tace), item)


def both_pistols(party, target="Dock guard 1"):
    first, second = party.sheet("Dax Morrow").weapons
    return galaxy.MakeAttack(party.fight, "Dax Morrow", Attack(first, second=second), (target,))


def asked(party, player, command):
    """Each call for dice that a seat would get, when it answers with 1, 2, 1, 2 and so on."""
    faces, calls = [], []
    while need := next_dice(party.campaign, party.seat(player), command, faces)[1]:
        calls.append(str(need))
        faces += [1 + place % 2 for place in range(need.count)]
    return calls


def test_a_d6_skill_is_rolled_at_its_code_with_its_traits():
    party = Party()
    party.gm(d6.SaveTrait(ref(party.tace), Trait("Quick", (Bonus(("Dexterity", "Dodge"), 2),))))
    act(party.campaign, party.seat("Ed"), d6.RollItem(ref(party.tace), "Dodge"), [6, 5, 4, 1, 1])
    entry = party.latest
    assert (entry.summary, entry.headline) == ("Tace Morrow rolls Dodge 5D+2", "19")  # 4D, +1D, +2
    assert (entry.actor, entry.dice, entry.workbook) == ("Ed", "typed", "upgrade_calculator")


def test_the_gms_side_of_an_upgrade_is_drawn_once_and_only_as_it_is_saved(drawn):
    party = Party()
    seat = party.seat("Ed")
    with pytest.raises(NeedDice, match="Need 2d6 for the player's roll"):
        act(party.campaign, seat, upgrade(party), [1, 1])
    with pytest.raises(SeatRefusal, match="left over: 6, 6, 6, 6"):
        act(party.campaign, seat, upgrade(party), [1, 1, 1, 1, 6, 6, 6, 6])
    assert drawn == []

    act(party.campaign, seat, upgrade(party), [1, 1, 1, 1])
    assert drawn == ["the GM's roll (exploding die first)"]
    assert [faces for _, faces in faces_of(party.latest)] == [[1, 1, 1, 1], [2, 2, 2, 2]]
    assert (party.latest.headline, party.latest.dice) == ("Raised to 4D+1", "mixed")


@pytest.mark.parametrize("rule", ["as-written", "opposed"])
def test_the_dice_asked_for_in_an_attack_tell_nothing_of_its_target(rule, drawn):
    party = Party().turn("Dax Morrow", at=(4, 7))
    party.gm(SetHouseRule("galaxy.dodge", rule))
    party.gm(galaxy.TakeCover(party.fight, "Dax Morrow"))
    party.turn("Dax Morrow")
    party.edit("Warden Sarrow", skills={"Luck": 900, "Intuition": 900}, weapons=())
    party.gm(galaxy.JoinEncounter(party.fight, (party.who("Warden Sarrow"),)))
    party.gm(galaxy.PlaceCombatant(party.fight, "Warden Sarrow", (10, 7)))
    party.gm(galaxy.PlaceCombatant(party.fight, "Ilsa Varn", (10, 8)))

    aim = ["Need 2d6 for the aim."] if rule == "opposed" else []
    expected = ["Need 2d4 for the shot.", *aim] * 2 + ["Need a d20 for the shot from cover."] * 2
    for target in ("Dock guard 1", "Warden Sarrow", "Ilsa Varn"):
        assert asked(party, "Bo", both_pistols(party, target)) == expected
    assert drawn == []

    faces = [1, 2, 6, 6] * 2 if aim else [1, 2] * 2
    act(party.campaign, party.seat("Bo"), both_pistols(party, "Warden Sarrow"), [*faces, 20, 20])
    assert drawn == ["the dodge", "the dodge"]
    assert "the shot from cover" not in dict(faces_of(party.latest))


def test_a_blockers_karma_die_is_not_the_attackers_to_type(drawn):
    party = Party().turn("Ilsa Varn")
    party.gm(galaxy.JoinEncounter(party.fight, (party.who("Warden Sarrow"),)))
    party.gm(galaxy.PlaceCombatant(party.fight, "Warden Sarrow", (5, 5)))
    niman = Attack(party.sheet("Ilsa Varn").weapons[0], form="Niman")
    attack = galaxy.MakeAttack(party.fight, "Ilsa Varn", niman, ("Warden Sarrow",))
    assert len(asked(party, "Ana", attack)) == 2
    act(party.campaign, party.seat("Ana"), attack, [19, 19])
    assert [faces for purpose, faces in faces_of(party.latest) if purpose == "karma"] == [[19], [2]]


def test_the_roll_against_a_long_sneak_is_the_gms(drawn):
    party = Party().turn("Ilsa Varn")
    seat = party.seat("Ana")
    act(party.campaign, seat, galaxy.RollMove(party.fight, "Ilsa Varn", "stealth"), [6, 6])
    sneak = galaxy.MoveTo(party.fight, "Ilsa Varn", (12, 5))
    with pytest.raises(SeatRefusal):
        act(party.campaign, seat, sneak, [1])
    act(party.campaign, seat, sneak, [])
    assert (drawn, party.latest.dice) == (["the risk of being seen"], "drawn")


def test_a_seats_move_takes_no_shortcut_under_fog():
    party = Party()
    party.gm(galaxy.SetFog(party.fight, "hand"))
    party.gm(galaxy.LiftFog(party.fight))
    party.gm(galaxy.CoverWithFog(party.fight, ((6, 0), (6, 7))))
    party.turn("Ilsa Varn", at=(5, 5))
    act(party.campaign, party.seat("Ana"), galaxy.RollMove(party.fight, "Ilsa Varn"), [6, 6])
    act(party.campaign, party.seat("Ana"), galaxy.MoveTo(party.fight, "Ilsa Varn", (7, 5)))
    assert party.combatant("Ilsa Varn").move.moved == 6


def test_a_seat_rolls_only_so_many_dice():
    party = Party()
    with pytest.raises(SeatRefusal, match="200 dice at most"):
        act(party.campaign, party.seat("Ed"), RollDice("201d6"))


def test_an_approved_request_is_one_entry_of_the_players_that_one_undo_takes_back():
    party = Party("wait")
    before = party.tace
    assert act(party.campaign, party.seat("Ed"), upgrade(party), [1, 2, 3, 4]) == "waiting"
    assert party.tace == before
    assert party.latest.summary == "Ed asks: Tace Morrow: Dodge 4D to 4D+1, for 2½ CP"
    waiting, number = documents(party.campaign), party.latest.number

    with pytest.raises(NeedDice, match="Need 4d6 for the GM's roll"):
        party.gm(ApproveRequest(ref(party.requests[0])), [])
    entry = party.gm(ApproveRequest(ref(party.requests[0])), [5, 4, 3, 2]).entry
    assert (entry.number, entry.command, entry.actor) == (number + 1, "d6.RollUpgrade", "Ed")
    assert (entry.dice, entry.workbook) == ("typed", "upgrade_calculator")
    assert [faces for _, faces in faces_of(entry)] == [[1, 2, 3, 4], [5, 4, 3, 2]]
    assert str(find(party.tace, "Dodge").code) == "4D+1"
    with pytest.raises(Stale, match="approved already"):
        party.gm(ApproveRequest(ref(party.requests[0])))

    party.gm(Undo())
    assert documents(party.campaign) == waiting
    assert import_campaign(export_campaign(party.campaign)).all(type(party.requests[0]))


def test_drawn_dice_stay_unseen_while_they_wait_and_are_not_asked_of_the_gm(drawn):
    party = Party("wait")
    act(party.campaign, party.seat("Ed"), upgrade(party), [5], draw_rest=True)
    (known,) = requests_of(party.campaign, party.seat("Ed"))
    assert [rolled.faces for rolled in known.typed] == [(5,)]
    entry = party.gm(ApproveRequest(ref(party.requests[0])), [1, 1, 1, 1]).entry
    assert [faces for _, faces in faces_of(entry)] == [[5, 2, 2, 2], [1, 1, 1, 1]]
    assert entry.dice == "mixed"


def test_a_request_is_declined_or_withdrawn_and_then_cleared_away():
    party = Party("wait")
    seat = party.seat("Ed")
    act(party.campaign, seat, first := upgrade(party))
    with pytest.raises(SeatRefusal, match="yet to answer"):
        act(party.campaign, seat, upgrade(party))
    party.gm(DeclineRequest(ref(party.requests[0]), "Not mid-scene"))
    (known,) = requests_of(party.campaign, seat)
    assert (known.answer, known.reason) == ("declined", "Not mid-scene")
    for again in (first, WithdrawRequest(ref(seat), first.ticket)):
        with pytest.raises(SeatRefusal):
            act(party.campaign, seat, again)

    act(party.campaign, seat, second := upgrade(party))
    assert [request.ticket for request in party.requests] == [second.ticket]
    assert act(party.campaign, seat, WithdrawRequest(ref(seat), second.ticket)) == "done"
    assert party.requests == []

    for sides in range(MOST_WAITING):
        act(party.campaign, seat, RollDice(f"1d{sides + 2}"))
    with pytest.raises(SeatRefusal, match="5 requests are waiting"):
        act(party.campaign, seat, RollDice("1d100"))


def next_round(party):
    for _ in party.encounter.combatants:
        party.gm(galaxy.NextTurn(party.fight))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda party: party.gm(galaxy.NextTurn(party.fight)), "turn that it was for has passed"),
        (next_round, "turn that it was for has passed"),
        (lambda party: party.gm(galaxy.EndEncounter(party.fight)), "has passed"),
        (lambda party: party.gm(TakeSeatAway(ref(party.seat("Bo")))), "no longer has a seat"),
        (lambda party: party.gm(ChangeSeat(ref(party.seat("Bo")), ())), "own turn"),
        (lambda party: party.edit("Dax Morrow", weapons=()), "not on Dax Morrow's sheet"),
        (lambda p: p.gm(galaxy.SetSecrecy(p.fight, ("Dock guard 1",))), "No one of that name"),
        (lambda p: p.gm(galaxy.PlaceCombatant(p.fight, "Dock guard 1", (1, 1))), "A wall or a"),
    ],
)
def test_a_request_gone_stale_says_why_and_cannot_be_approved(change, why):
    party = Party("wait").turn("Dax Morrow")
    act(party.campaign, party.seat("Bo"), both_pistols(party))
    assert why_stale(party.campaign, party.requests[0]) is None
    change(party)
    assert why in str(why_stale(party.campaign, party.requests[0]))
    with pytest.raises((Refused, Stale), match=why):
        party.gm(ApproveRequest(ref(party.requests[0])))


def test_an_upgrade_waits_through_another_unless_that_changes_its_terms():
    party = Party("wait")
    for item in ("Heavy Pistol", "Dodge", "Blaster"):
        act(party.campaign, party.seat("Ed"), upgrade(party, item))
    party.gm(d6.EditItem(ref(party.tace), "Blaster", code="6D"))
    known = requests_of(party.campaign, party.seat("Ed"))
    assert [one.answer for one in known[1:]] == ["waiting", "stale"]
    assert known[2].reason == "The sheet has changed since, and with it the terms."


def test_a_brought_d6_sheet_replaces_no_one_and_saves_no_species():
    party = Party()
    tace, species = party.tace, party.campaign.all(Species)
    text = "Tace Morrow\nSpecies: Human\nDEXTERITY 9D\ndodge 12D\nCharacter Points: 500"
    act(party.campaign, party.seat("Ana"), BringD6Sheet(ref(party.seat("Ana")), text))
    new = party.campaign.all(Sheet)[-1]
    assert (party.tace, party.campaign.all(Species)) == (tace, species)
    assert (new.name, new.cp, party.seat("Ana").characters[-1]) == ("Tace Morrow 2", 500, new.id)
    party.gm(Undo())
    assert new.id not in party.seat("Ana").characters


def test_a_brought_galaxy_sheet_changes_no_list_and_learns_nothing_from_the_gms_armoury():
    party = Party()
    party.gm(galaxy.SaveWeapon(Weapon("Doom cannon", "Heavy blasters", damage_mod=777)))
    lists, oru = party.campaign.one(Lists), party.sheet("Oru Kesh")
    text = "Name: Oru Kesh\nLevel: 9\nWeapons: Doom cannon\n\nSpecies\nVorr: Strength +5"
    act(party.campaign, party.seat("Ed"), BringGalaxySheet(ref(party.seat("Ed")), text))
    new = party.campaign.all(Character)[-1]
    assert (party.campaign.one(Lists), party.sheet("Oru Kesh")) == (lists, oru)
    assert (new.name, new.level, new.player, new.in_party) == ("Oru Kesh 2", 9, "Ed", True)
    assert "777" not in repr(new)


def test_a_quick_hero_joins_at_the_partys_level():
    party = Party()
    party.gm(galaxy.AddStarterKit())
    hero = BringHero(ref(party.seat("Ed")), "Vey", "Line Soldier")
    act(party.campaign, party.seat("Ed"), hero)
    assert (party.sheet("Vey").level, party.latest.summary) == (3, "Ed brings Vey")
    assert len(party.seat("Ed").characters) == 2
    with pytest.raises(SeatRefusal, match="its own characters"):
        act(party.campaign, party.seat("Ana"), replace(hero, ticket="another"))


def test_the_recap_says_who_did_what_and_with_how_many_real_dice():
    party = Party().turn("Dax Morrow")
    act(party.campaign, party.seat("Bo"), galaxy.RollMove(party.fight, "Dax Morrow"), [3, 4])
    act(party.campaign, party.seat("Bo"), both_pistols(party))
    act(party.campaign, party.seat("Bo"), galaxy.NextTurn(party.fight))
    act(party.campaign, party.seat("Ed"), d6.RollItem(ref(party.tace), "Dodge"))
    act(party.campaign, party.seat("Ed"), upgrade(party))
    party.gm(Undo())
    assert recap_of(party.campaign).endswith(
        "From their seats\n• Bo: 1 move and 1 attack (1 with real dice)\n• Ed: 1 roll"
    )


def undo(party):
    """As the button of a page does."""
    return party.gm(Undo(last_deed(party.campaign).number)).entry.summary


def test_undo_keeps_what_players_have_asked_and_withdrawn_since():
    party = Party("wait")
    campaign, ed = party.campaign, party.seat("Ed")
    act(campaign, ed, dropped := RollDice("1d4"))
    party.gm(AddNote("A slip"))
    act(campaign, ed, WithdrawRequest(ref(ed), dropped.ticket))
    act(campaign, ed, RollDice("2d6"), [3, 4])
    assert "A slip" in undo(party)
    (request,) = party.requests
    assert party.gm(ApproveRequest(ref(request))).entry.headline == "7"


def test_each_approved_action_takes_one_undo_and_redo_brings_all_back():
    party = Party("wait")
    for expression in ("1d4", "1d6"):
        act(party.campaign, party.seat("Ed"), RollDice(expression))
        party.gm(ApproveRequest(ref(party.requests[-1])))
    played = party.campaign.undoable.summary
    assert [undo(party), undo(party)] == ["Rolled 1d6", "Rolled 1d4"]
    assert [one.title for one in party.requests] == ["Roll 1d4"]
    while party.campaign.redoable:
        party.gm(Redo())
    assert party.campaign.undoable.summary == played
