"""A seat played by taps, and the GM's side of its requests."""

import json
from dataclasses import asdict

import pytest

from rpgtools import Refused
from rpgtools.campaign import Campaign
from rpgtools.campaign.past import Past
from rpgtools.campaign.seats import Seat, every_character
from rpgtools.commands import (
    ChangeSeat,
    Command,
    OfferSeat,
    RollDice,
    TakeSeatAway,
    Undo,
    d6,
    galaxy,
    ref,
    run,
)
from rpgtools.commands.d6 import wishes_of
from rpgtools.core.document import CHARACTER_KINDS
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character
from rpgtools.seats.allowed import ALLOWED
from rpgtools.seats.approving import ApproveRequest
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.hosts.player import words
from rpgtools.ui.seat.session import SeatSession
from rpgtools.ui.tray import Tray
from tests.driver import Driver, SeatDriver
from tests.wander import played

from .table import Party


def your_turn(phone):
    return [one.attributes["data-your-turn"] for one in phone.look().css("[data-your-turn]")]


def dock(phone):
    return words(phone.look().css(".seat-dock")[0])


def key_of(phone, name):
    return phone.button(name)["data-tap"]


def test_a_whole_turn_takes_four_taps():
    party = Party().turn("Ilsa Varn")
    ana, bo = party.phone("Ana"), party.phone("Bo")
    assert (your_turn(ana), your_turn(bo)) == (["1/Ilsa Varn"], [])
    assert "Ilsa Varn's turn" in bo.text and "End the turn" not in dock(bo)

    ana.tap("Roll the move", dice="3 4")
    assert (ana.headline, ana.lit[10, 6]) == ("Up to 7 squares", 6)
    ana.tap_square(10, 6).tap("Roll the attack", dice="9")
    assert party.latest.summary.startswith("Ilsa Varn attacks Dock guard 1")
    assert ana.button("Roll the attack").has_attr("disabled")
    ana.tap("End the turn")
    assert (your_turn(ana), your_turn(bo)) == ([], ["1/Dax Morrow"])
    assert bo.tokens["Ilsa Varn"] == (10, 6)
    assert "Dexterity" in party.phone("Ed").text  # who is not in the fight


def test_a_door_opens_only_from_beside_it_and_a_far_square_says_why_not():
    party = Party().turn("Dax Morrow")
    bo = party.phone("Bo")
    with pytest.raises(Refused, match="must be beside that door"):
        bo.tap_door(0)
    bo.tap("Roll the move", dice="2 3").tap_square(16, 7)
    assert "The way there is 13 squares, and Dax Morrow has 5 left" in dock(bo)
    bo.drag("Dax Morrow", (2, 3)).tap("Open the door")
    bo.tap("Move to").fill("Row", 3).tap("Move there").tap_door(0)
    assert (party.combatant("Dax Morrow").square, party.encounter.doors) == ((2, 2), ())


@pytest.mark.parametrize(
    ("player", "name", "fields", "dice", "said"),
    [
        ("Ana", "Ilsa Varn", {"Form (★ proficient)": "IV Ataru ★"}, "9 2", "(Lightsaber, Ataru)"),
        ("Ana", "Ilsa Varn", {"Attack with": "Force shove"}, "5 9", "(Force shove"),
        ("Bo", "Dax Morrow", {"Other hand": "Ion sparker", "Distance": 9}, "1 2 3 4", "and Ion"),
        ("Cy", "Oru Kesh", {"Attack with": "Mining charge", "Dock guard 2": True}, "9 9 9 9", "2"),
        ("Cy", "Oru Kesh", {"Attack with": "Unarmed"}, "7", "(Unarmed"),
        ("Di", "K7-Tock", {}, "11", "(Shock wrench"),
    ],
)
def test_every_kind_of_attack_on_the_sheet_without_a_map(player, name, fields, dice, said):
    party = Party().turn(name, on_map=False)
    phone = party.phone(player)
    assert "Modifiers" not in phone.text and "defends by" not in phone.text
    for label, value in fields.items():
        phone.fill(label, value)
    phone.tap("Roll the attack", dice=dice)
    assert party.latest.actor == player and said in party.latest.summary


def test_an_explosive_is_aimed_on_the_map_and_a_sprint_is_finished_without_one():
    party = Party().turn("Oru Kesh")
    cy = party.phone("Cy").fill("Attack with", "Mining charge").tap_square(12, 7)
    assert "Dock guard 1" in dock(cy) and "Dock guard 2" in dock(cy)
    cy.tap_square(12, 7, dice="20 20 20 20")
    assert party.combatant("Dock guard 2").status == "down"

    party.turn("Oru Kesh", on_map=False)
    cy.look().fill("Moves by", "Sprinting").tap("Roll the move", dice="2 2")
    cy.fill("Squares moved", 10).tap("Finish the move")
    assert party.latest.summary == "Oru Kesh sprints 10 squares"


def test_each_station_acts_once_a_round():
    party = Party().to_stations(on_map=True)
    ana, bo, cy, di = map(party.phone, ("Ana", "Bo", "Cy", "Di"))
    assert [bool(your_turn(one)) for one in (ana, bo, cy, di)] == [False, True, True, True]
    bo.tap("Roll the move", dice="1 2")
    stamp, square = bo.session.stamp, bo.css(".map")[0].attributes["data-map"]
    cy.look().tap_token("Cruiser").tap("Fire")
    assert party.latest.summary.startswith("Oru Kesh")
    bo.look().session.handle({}, square, stamp, ["square", 6, 8])  # tapped before Cy's shot showed
    assert party.campaign.load(party.battle).open_space.ship == (6, 8)
    di.look().tap("Repair", dice="5 5")
    ana.look().tap("Station roll for Ilsa Varn", dice="5 5")
    assert [bool(your_turn(one)) for one in (ana, bo, cy, di)] == [False] * 4
    assert "Hail them" not in cy.text
    bo.tap("Hail them", dice="20")
    assert party.latest.headline == "Free to leave"


def test_galaxy_points_are_spent_and_skills_rolled():
    party = Party()
    party.edit("Dax Morrow", skill_points=6)
    bo = party.phone("Bo").tap("Roll Luck 3", dice="12")
    assert (bo.summary, bo.headline) == ("Dax Morrow rolls Luck · By Bo · real dice", "15")
    bo.tap("Proficiencies").fill("New proficiency", "Tech").tap("Add proficiency")
    bo.tap("Place Dax Morrow's points").fill("Tech (0)", 5).tap("Place points")
    dax = party.sheet("Dax Morrow")
    assert (dax.skill("Tech"), dax.skill_points, dax.proficiencies[-1]) == (5, 0, "Tech")
    assert "Dax Morrow rolls Luck 15" in party.phone("Ana").tab("Rolls").text


def test_a_d6_player_rolls_upgrades_and_brings_a_wish_list():
    party = Party()
    ed = party.phone("Ed").tap("Roll Dodge", dice="1 2 3 4 5")
    assert ed.headline == "15"
    ed.tab("Upgrade").tap("Raise Dodge", dice="1 1 1 1")
    assert party.tace.session.log[0].player == 5
    ed.tab("Wishes").tap("Paste a list").fill("What you want", "Con x2, Brawling. Keep 3 CP")
    ed.tap("Use this list")
    assert [wish.name for wish in wishes_of(party.campaign, party.tace).wishes] == [
        "Con",
        "Brawling",
    ]
    assert "Waiting for the GM" in dock(ed.tap("Run the list"))


def test_a_seat_with_no_one_brings_a_character_of_either_game():
    party = Party()
    party.gm(galaxy.AddStarterKit())
    party.gm(OfferSeat((), "Flo"))
    flo = party.phone("Flo").tap("Field Medic").fill("Name", "Vey").tap("Bring this character")
    assert "Vey" in flo.text and "Field Medic" in flo.text
    flo.tab("Bring").tab("D6 sheet").upload("Or choose a file", b"DEXTERITY 3D\ndodge 4D")
    flo.fill("Name", "Kel").tap("Bring this character").tap("Roll Dodge", dice="1 1 1 1")
    flo.tab("Bring").tab("Galaxy sheet").fill("Your galaxy sheet", "Tavi: level 2, Tech 30")
    flo.tap("Bring this character").tap("Roll Tech 30", dice="1")
    assert len(party.seat("Flo").characters) == 3


def test_all_five_games_sheets_show_with_no_control_of_the_gms():
    campaign = played()
    one_of_each = {one.kind: one for one in reversed(every_character(campaign))}
    assert one_of_each.keys() >= {kind for kind in CHARACTER_KINDS if "test" not in kind}
    for character in one_of_each.values():
        seat = run(campaign, OfferSeat((ref(character),), f"{character.name}'s player")).one(Seat)
        phone = SeatDriver(campaign, seat).tab("Sheet")
        assert character.name in phone.text
        for tab in [words(one) for one in phone.css('[data-set="tab"]')]:
            taps = phone.tab(tab).session._page.taps.values()
            assert all(type(one.does) in ALLOWED for one in taps if isinstance(one.does, Command))
            names = {one.attributes.get("aria-label") or words(one) for one in phone.css("button")}
            assert not names & {"Undo", "Edit", "Search", "Close session", "Add item"}
            assert all(one.attributes["href"].startswith("/docs/") for one in phone.css("a"))


def test_a_seats_page_has_a_view_and_no_campaign():
    party = Party().turn("Dax Morrow")
    page = party.phone("Bo").session._page
    assert not any(isinstance(value, Campaign) for value in vars(page).values())
    assert vars(page.campaign) == {"_view": page.view}
    assert [sheet.name for sheet in page.campaign.all(Character)] == ["Dax Morrow"]
    with pytest.raises(TypeError, match="cannot read"):
        Past(page.campaign)


def test_no_tap_applies_twice_even_when_sent_again_or_from_a_new_connection():
    party = Party()
    bo = party.phone("Bo")
    key, stamp = key_of(bo, "Roll Luck 3"), bo.session.stamp
    for phone in (bo, bo, party.phone("Bo")):
        phone.session.handle({}, key, stamp)
        phone.look()
    assert len(party.campaign.journal("rolls Luck")) == 1

    bo.send({"real-dice": "yes"}).tap("Roll Luck 3")
    tray = bo.session.state["tray"]
    bo.tap("7").send({"tray": tray})
    bo.tap("7", refused=True)
    assert len(party.campaign.journal("rolls Luck")) == 2


def test_an_end_of_turn_that_arrives_late_does_not_end_the_next():
    party = Party().turn("Ilsa Varn")
    seat = party.gm(OfferSeat((party.who("Ilsa Varn"), party.who("Dax Morrow")), "Two")).one(Seat)
    two = SeatDriver(party.campaign, seat)
    key, stamp = key_of(two, "End the turn"), two.session.stamp
    party.gm(galaxy.NextTurn(party.fight))
    two.look().session.handle({}, key, stamp)
    assert party.encounter.turn == "Dax Morrow" and "page changed" in two.look().notice


def test_what_others_do_spoils_no_unrelated_tap_and_no_open_tray():
    party = Party().turn("Dax Morrow")
    ana = party.phone("Ana").tab("Sheet")
    key, stamp = key_of(ana, "Roll Luck 2"), ana.session.stamp
    cy = party.phone("Cy", **{"real-dice": "yes"}).tab("Sheet").tap("Roll Luck 3")
    bo = party.phone("Bo").fill("Target", "Ilsa Varn").tap("Roll the attack")
    party.edit("Ilsa Varn", wounds=9)
    party.edit("Oru Kesh", wounds=9)
    bo.tap("End the turn")
    ana.look().session.handle({}, key, stamp)
    assert party.latest.summary == "Ilsa Varn rolls Luck"
    assert cy.look().tap("7").summary == "Oru Kesh rolls Luck · By Cy · real dice"


def test_a_secret_roll_changes_nothing_that_a_seat_is_sent():
    party = Party()
    ed = party.phone("Ed", **{"real-dice": "yes"}).tab("Upgrade").tap("Raise Dodge")
    before = ed.html, ed.session.stamp
    run(party.campaign, RollDice("1d20"), secret=True)
    assert not ed.session.follow()
    assert (ed.look().html, ed.session.stamp) == before
    assert '"revision":null' in json.loads(ed.session.state["tray"])["fields"]


def forged_tray(party, **forged):
    held = asdict(Tray.holding("/any", d6.RollItem(ref(party.tace), "Dodge")))
    return party.phone("Ed", tray=json.dumps(held | forged))


def test_a_forged_tray_cannot_pass_typed_dice_off_as_drawn_or_choose_what_is_asked():
    party = Party()
    ed = forged_tray(party, faces=[6, 6, 6, 6], drawn=4, count=10**9, sides=2, need="Need <b>")
    assert "Need a d6 for Dodge." in ed.text
    ed.tap("6")
    assert (party.latest.headline, party.latest.dice) == ("30", "typed")

    forged_tray(party, faces=[6, 6]).tap("Roll these for me")
    assert (party.latest.rolls[0].faces[:2], party.latest.dice) == ((6, 6), "mixed")


@pytest.mark.parametrize(
    "forged",
    [
        {"faces": [7]},
        {"faces": [1] * 9},
        {"faces": "many"},
        {"fields": "{"},
        {"fields": "[]"},
        {"kind": "Undo", "fields": "{}"},
        {"kind": ["RollDice"]},
    ],
    ids=str,
)
def test_a_broken_tray_runs_nothing(forged):
    party = Party()
    before = party.latest
    ed = forged_tray(party, **forged)
    ed.send({}, "tray/Roll these for me")
    assert party.latest == before


def test_a_seat_taken_away_shows_and_does_nothing():
    party = Party()
    bo = party.phone("Bo")
    key = key_of(bo, "Roll Luck 3")
    party.gm(TakeSeatAway(ref(party.seat("Bo"))))
    assert bo.session.follow()
    assert bo.send({}, key).text == "The GM has taken this seat away."
    assert party.latest.command == "TakeSeatAway"


def test_a_damaged_campaign_is_not_described_to_a_seat(tmp_path):
    with Campaign(tmp_path / "secret-plans.rpg") as campaign:
        session = SeatSession(campaign, run(campaign, OfferSeat((), "Bo")).one(Seat).id)
        campaign.path.unlink()
        assert "Tell the GM" in session.html() and "secret-plans" not in session.html()


TITLE = "Tace Morrow: Dodge 4D to 4D+1, for 2½ CP"


def test_a_request_shows_on_every_workbook_and_is_approved_with_the_gms_real_dice():
    party = Party("wait")
    ed = party.phone("Ed").tab("Upgrade").tap("Raise Dodge", dice="1 2 3 4")
    assert f"Waiting for the GM : {TITLE} Real dice. Player's roll: 1, 2, 3, 4 (d6)" in dock(ed)
    for workbook in WORKBOOKS:
        gm = Driver(workbook, party.campaign)
        assert f"Ed asks : {TITLE} Real dice. Player's roll: 1, 2, 3, 4 (d6)" in gm.result

    gm = Driver("encounter", party.campaign).tap(f"Approve: {TITLE}", dice="5 4 3 2")
    assert gm.headline == "Raised to 4D+1" and "By Ed · real dice" in gm.result
    assert "Ed asks :" not in gm.result
    assert f"Approved : {TITLE}" in dock(ed) and ed.headline == "Raised to 4D+1"
    assert "Approved" not in dock(ed.tap(f"OK: {TITLE}"))
    assert "By Ed · real dice" in Driver("journal", party.campaign).text
    assert "Ed asks :" in gm.tap("Undo").result


def test_a_turn_waits_is_withdrawn_declined_and_dismissed_once_stale():
    party = Party("wait").turn("Dax Morrow")
    bo, gm, title = party.phone("Bo"), Driver("encounter", party.campaign), "Dax Morrow walks"
    bo.tap("Roll the move")
    assert "End the turn" not in dock(bo)
    bo.tap(f"Withdraw: {title}").tap("Roll the move")
    gm.look().tap(f"More about: {title}").fill("Why not", "You are pinned").tap(f"Decline: {title}")
    assert f"Declined : {title} You are pinned" in dock(bo)

    bo.tap("Roll the move")
    gm.look().tap("Next turn")
    assert "It is too late: The turn that it was for has passed." in gm.result
    assert f"Too late : {title} The turn that it was for has passed." in dock(bo)
    gm.tap(f"Dismiss: {title}")
    assert "Bo asks :" not in gm.result and "Declined" in dock(bo)


def test_the_gm_reads_a_brought_sheet_before_approving_it():
    party = Party("wait")
    ana = party.phone("Ana").tab("Bring").tab("D6 sheet")
    ana.fill("Your D6 sheet", "Kel: Dexterity 3D, dodge 9D").tap("Bring this character")
    title = "A new D6 character, Kel"
    gm = Driver("dice", party.campaign).tap(f"More about: {title}")
    assert "Dodge: 9D" in gm.text
    gm.tap(f"Approve: {title}")
    assert party.seat("Ana").characters[-1] == party.campaign.named(Sheet, "Kel").id

    text = "Name: Tavi\nWeapons: Zapper\n\nWeapons\nName: Zapper\nKind: Pistols\nDamage mod: 777"
    ana.look().tab("Bring").tab("Galaxy sheet").fill("Your galaxy sheet", text)
    ana.tap("Bring this character")
    assert "777" in gm.look().tap(f"More about: {party.requests[0].title}").text


def test_healing_and_fleeing_wait_for_the_gm_at_any_table():
    party = Party().turn("Ilsa Varn")
    party.edit("Oru Kesh", wounds=50)
    ana = party.phone("Ana").tap("Heal").tap("Ask to heal", dice="10")
    assert "Waiting for the GM : Ilsa Varn heals Oru Kesh" in dock(ana)
    party.gm(ApproveRequest(ref(party.requests[0])))
    assert party.sheet("Oru Kesh").wounds == 50 - (10 + 15)
    assert "Approved" not in dock(ana) and ana.headline == "+25 Health"

    ana.tap("Ask to flee")
    assert party.combatant("Ilsa Varn").status == "standing"
    party.gm(ApproveRequest(ref(party.requests[0])))
    assert party.combatant("Ilsa Varn").status == "safe"


def test_a_wish_list_is_run_once_the_gm_approves_that_very_list():
    party = Party()
    party.gm(d6.AddWish(ref(party.tace), "Dodge"))
    ed = party.phone("Ed").tab("Wishes").tap("Run the list")
    party.gm(d6.KeepCP(ref(party.tace), 3))
    assert "Too late : Run Tace Morrow's wish list: Dodge ×" in dock(ed)
    party.gm(Undo())
    party.gm(ApproveRequest(ref(party.requests[0])), [1, 2, 3, 4, 5, 4, 3, 2])
    assert (ed.look().headline, party.latest.actor) == ("1 of 1 raised", "Ed")


def test_the_same_sheet_brought_again_is_called_a_second_one():
    ed = Party().phone("Ed")
    for label in ("Bring this character", "Bring a second Kel"):
        ed.tab("Bring").fill("Your D6 sheet", "Kel: Dexterity 3D").tap(label)
    assert "Kel 2" in ed.text


def test_a_station_that_has_acted_says_so_where_its_button_was():
    cy = Party().to_stations().phone("Cy").tap("Fire")
    assert "Oru Kesh , gunner Wait for the next round" in dock(cy)


def test_a_name_is_not_said_twice_of_a_seat_named_after_its_character():
    party = Party("wait")
    party.gm(ChangeSeat(ref(party.seat("Ed")), (ref(party.tace),), "Tace Morrow"))
    phone = party.phone("Tace Morrow").tap("Roll Blaster")
    gm = Driver("dice", party.campaign)
    assert gm.result.startswith("Request : Tace Morrow")
    party.gm(ApproveRequest(ref(party.requests[0])))
    assert "Tace Morrow rolls Blaster" in dock(phone) and "By Tace" not in dock(phone)


def test_the_gms_undo_passes_over_a_request_that_has_just_arrived():
    party = Party("wait")
    gm = Driver("dice", party.campaign)
    party.gm(RollDice("1d6"))
    party.phone("Ed").tap("Roll Blaster")
    result = gm.look().tap("Undo").result
    assert "Undone: Rolled 1d6" in result and "Ed asks :" in result
    journal = Driver("journal", party.campaign)
    assert "Ed asks" not in journal.text and "Ed asks" in journal.fill("Search", "asks").text


def test_the_latest_roll_says_whose_it_was():
    party = Party()
    party.phone("Ed").tab("Rolls").tap("Roll", dice="7")
    assert "Rolled 1d20 · By Ed · real dice" in words(party.phone("Bo").css(".summary")[0])
