"""The journal as players see it: what is worded how, and what never is."""

import random
import re
from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused, seeded
from rpgtools.campaign import Campaign, Stale, export_campaign, import_campaign
from rpgtools.campaign.earlier import Earlier
from rpgtools.campaign.errors import damaged
from rpgtools.campaign.seats import Seat
from rpgtools.commands import RollDice, d6, galaxy, ref, run
from rpgtools.commands.command import name_of
from rpgtools.commands.seats import OfferSeat, SetTableRules
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Attack, Defense, Encounter, quick_npc
from rpgtools.games.galaxy.maps import Map
from rpgtools.games.galaxy.space import Battle, Trip, small_craft
from rpgtools.seats.known.publicity import PRIVATE, WORDINGS
from rpgtools.seats.known.refusals import SeatRefusal, refusal_for
from rpgtools.seats.known.rolls import MOST_ROLLS, roll_for
from rpgtools.seats.known.viewing import view_of
from tests.commands.generated import PARTS, play
from tests.commands.test_command import OURS
from tests.driver import SeatDriver, sample_campaign
from tests.wander import played

PISTOL = Weapon("Pistol", "Pistols")
BOMB = Weapon("Bomb", "Explosives", blast_radius=1, blast_damage="1d20")
TROOPER = quick_npc("Trooper", {"Accuracy": 37, "Luck": 1}, health=777, weapons=[PISTOL])
SQUARES = {"Ila": (0, 0), "Trooper 1": (3, 0), "Trooper 2": (4, 0)}


class Skirmish:
    """Ila against two troopers on a bare map. The first is hidden, whatever he does."""

    def __init__(self, numbers="words"):
        self.campaign = Campaign()
        with self.campaign.action() as action:
            ila = action.save(Character("Ila", {"Strength": 3, "Accuracy": 5, "Luck": 1}, level=9))
            map = action.save(Map("Yard", 12, 12))
        run(self.campaign, SetTableRules(enemy_numbers=numbers))
        run(self.campaign, galaxy.StartEncounter("Ambush", (ref(ila),), ref(map)))
        self.do(galaxy.AddNpcs, TROOPER, 2)
        self.do(galaxy.SetSecrecy, ("Trooper 1",), "hidden")
        for who, square in SQUARES.items():
            self.do(galaxy.PlaceCombatant, who, square)
        self.do(galaxy.NextTurn)

    def do(self, kind, *arguments, dice=None, **options):
        command = kind(ref(self.campaign.all(Encounter)[0]), *arguments, **options)
        return seen(self.campaign, command, dice)


def seen(campaign, command, dice=None, **options):
    entry = run(campaign, command, dice=seeded(1) if dice is None else dice, **options).entry
    return roll_for(campaign, None, entry)


def gist(roll):
    dice = [one.purpose for one in roll.rolls]
    return roll.title, roll.headline, dice, [one.label for one in roll.steps]


def test_every_command_is_decided_once():
    assert sorted([*WORDINGS, *PRIVATE]) == sorted(OURS)


def test_a_command_that_is_not_decided_is_private():
    campaign = sample_campaign("galaxy")
    with campaign.action("Rolled for the weather", dice=[3]) as action:
        action.concerns(campaign.named(Character, "Dax Morrow"))
        action.table.roll(1, 6, "the weather")
    assert roll_for(campaign, None, action.entry) is None


def test_a_players_attack_shows_their_own_working_and_none_of_the_enemys():
    roll = Skirmish().do(galaxy.MakeAttack, "Ila", Attack(BOMB), at=(5, 0), dice=[12])
    assert gist(roll) == (
        "Ila attacks (Bomb). Trooper: hit",
        "Hit",
        ["the damage"],
        ["Bomb", "Damage"],
    )
    assert roll.dice == "typed"


def test_a_blast_reads_the_same_when_it_also_catches_someone_unseen():
    alone, both = (
        Skirmish().do(galaxy.MakeAttack, "Ila", Attack(BOMB), at=at, dice=[12])
        for at in [(5, 0), (4, 1)]
    )
    assert replace(alone, time=both.time) == both


def test_an_enemys_attack_shows_only_what_it_did():
    roll = Skirmish().do(galaxy.MakeAttack, "Trooper 2", Attack(PISTOL), ("Ila",), dice=[1, 2, 1])
    assert gist(roll) == (
        "Trooper attacks Ila",
        "148 damage",
        ["the dodge"],
        ["Ila's dodge", "Ila: Health left"],
    )


def test_the_table_screen_shows_an_enemys_attack_though_none_of_its_dice():
    fight, still = Skirmish(), {"Ila": Defense(dodge=False)}
    fight.do(galaxy.RollMove, "Ila")
    assert not fight.do(galaxy.MakeAttack, "Trooper 2", Attack(PISTOL), ("Ila",), still).rolls
    assert "Trooper attacks Ila" in SeatDriver(fight.campaign, None).text


def test_with_numbers_shown_the_working_is_whole_under_the_name_that_players_know():
    dodging = {"Trooper 2": Defense(dodge=True)}
    fight = Skirmish("numbers")
    shot = Attack(PISTOL)
    roll = fight.do(galaxy.MakeAttack, "Ila", shot, ("Trooper 2",), dodging, dice=[1, 2, 1])
    assert gist(roll)[:3] == (
        "Ila attacks Trooper (Pistol)",
        "20 damage",
        ["the shot", "the dodge"],
    )
    assert "Trooper: Health left: 777 − 20 = 757" in map(str, roll.steps)
    assert "Trooper's dodge" in gist(roll)[3]


def test_numbers_are_shown_only_if_they_were_then_and_are_now():
    for then, now in [("words", "numbers"), ("numbers", "words")]:
        fight = Skirmish(then)
        fight.do(galaxy.MakeAttack, "Trooper 2", Attack(PISTOL), ("Ila",))
        assert ("Accuracy 37" in repr(view_of(fight.campaign, None).rolls)) == (then == "numbers")
        run(fight.campaign, SetTableRules(enemy_numbers=now))
        assert "Accuracy 37" not in repr(view_of(fight.campaign, None).rolls)


def test_someone_unseen_is_known_only_by_harm_and_stays_so_when_shown_later():
    fight = Skirmish("numbers")
    assert fight.do(galaxy.RollMove, "Trooper 1") is None
    assert fight.do(galaxy.DealDamage, "Trooper 1", 5) is None
    roll = fight.do(galaxy.MakeAttack, "Trooper 1", Attack(PISTOL), ("Ila",))
    assert gist(roll)[:2] == ("An unseen attack. Ila: 111 damage", "111 damage")
    fight.do(galaxy.SetSecrecy, ("Trooper 1",), "shown")
    afresh = import_campaign(export_campaign(fight.campaign))
    assert view_of(afresh, None).rolls == (roll,)


def test_a_group_turn_names_only_those_seen():
    fight = Skirmish()
    fight.do(galaxy.NextTurn)
    roll = fight.do(galaxy.TakeGroupTurn, move=False)
    assert gist(roll)[:3] == ("Trooper attacks. Ila: 259 damage", "259 damage", [])


def test_taking_cover_does_not_say_whose_turn_is_next():
    roll = Skirmish().do(galaxy.TakeCover, "Ila", overruled=True)
    assert gist(roll) == ("Ila takes cover", "", [], [])


def test_the_die_for_being_seen_is_the_gms():
    fight = Skirmish()
    assert fight.do(galaxy.RollMove, "Ila", "stealth", dice=[3, 3]).headline == "Up to 6 squares"
    roll = fight.do(galaxy.MoveTo, "Ila", (0, 4), dice=[20])
    assert (*gist(roll), roll.dice) == ("Ila sneaks on", "Seen", [], [], "")


def test_a_note_on_a_combatant_is_the_gms_unless_shared():
    fight = Skirmish()
    for shared, marks in [(False, ()), (True, ("Has the key",))]:
        fight.do(galaxy.NoteCombatant, "Trooper 2", "Has the key", shared)
        assert view_of(fight.campaign, None).fight.order[1].marks == marks


def test_an_npcs_roll_is_private_even_once_a_player_has_the_sheet():
    campaign = sample_campaign("galaxy")
    warden = campaign.named(Character, "Warden Sarrow")
    assert seen(campaign, galaxy.RollSkill(ref(warden), "Luck")) is None
    seat = run(campaign, OfferSeat((ref(warden),), "Ann")).one(Seat)
    assert view_of(campaign, seat).rolls == ()
    run(campaign, galaxy.RollSkill(ref(warden), "Luck"), actor="Ann")
    (roll,) = view_of(campaign, seat).rolls
    assert (roll.actor, roll.dice, roll.own) == ("Ann", "drawn", True)
    assert not view_of(campaign, None).rolls[0].own


def test_a_contest_with_an_npc_shows_the_players_side():
    campaign = sample_campaign("galaxy")
    dax, warden = (campaign.named(Character, name) for name in ("Dax Morrow", "Warden Sarrow"))
    roll = seen(campaign, galaxy.RollContest(ref(dax), "Charisma", ref(warden)), [10, 1])
    assert gist(roll) == (
        "Dax Morrow tries Charisma",
        "Success",
        ["Dax Morrow's Charisma"],
        ["Dax Morrow"],
    )
    assert seen(campaign, galaxy.RollContest(ref(warden), "Charisma", ref(dax))) is None


def test_the_gms_reasons_are_left_out_of_a_players_roll():
    campaign = sample_campaign("d6", "galaxy")
    tace, dax = campaign.named(Sheet, "Tace Morrow"), campaign.named(Character, "Dax Morrow")
    run(campaign, OfferSeat((ref(tace),)))
    roll = seen(campaign, d6.RollUpgrade(ref(tace), "Blaster", price=1, reason="a bribe"))
    assert roll.title.startswith("Tace Morrow: Blaster")
    assert "bribe" not in repr(roll)
    roll = seen(campaign, galaxy.RollWithSkills(ref(dax), "1d20 + Luck to spot the spy"))
    assert "spy" not in repr(roll)
    assert seen(campaign, RollDice("1d6"), actor="Ann").title == "Rolled 1d6"


def test_a_hidden_vessel_is_known_only_by_its_hits():
    campaign = sample_campaign("galaxy")
    cutter = small_craft("Cutter", {"Accuracy": 40}, hull=50, distance=1)
    wraith = replace(cutter, name="Wraith", secrecy="hidden")
    run(campaign, galaxy.StartSpaceFight((wraith, cutter)))

    def fire(name):
        return seen(campaign, galaxy.FireVessel(ref(campaign.all(Battle)[-1]), name, dodge=False))

    assert fire("Wraith").title.startswith("An unseen attack on")
    assert fire("Cutter").title.startswith("Cutter fires at")
    assert not re.search("Wraith|Accuracy", repr(view_of(campaign, None).rolls))


def test_a_coincidence_is_named_once_it_stops_the_ship():
    campaign = sample_campaign("galaxy")
    run(campaign, galaxy.SaveWorld("Hidden base", "M-12"))
    trip = run(campaign, galaxy.SetCourse("A-1", "Z-30")).one(Trip)
    trip = run(campaign, galaxy.Fly(ref(trip), "coincidence"), dice=seeded(2)).one(Trip)
    for event, known in [("Pirates, trailing them", ""), ("Blockade", "Blockade")]:
        run(campaign, galaxy.NameCoincidence(ref(trip, latest=True), trip.rolls, event))
        view = view_of(campaign, None)
        assert view.trip.trip.legs[-1].event == known
    assert view.rolls[0].headline == "Coincidence"
    assert "Hoth" in view.trip.atlas.worlds
    assert "Hidden base" not in repr(view)


def test_viewers_share_the_work_and_only_the_latest_rolls_are_kept():
    campaign = sample_campaign("galaxy")
    dax = campaign.named(Character, "Dax Morrow")
    for face in [1, *range(1, 21)]:
        run(campaign, galaxy.RollWithSkills(ref(dax), "1d20"), dice=[face])
    view = view_of(campaign, None)
    assert [int(roll.headline) for roll in view.rolls] == list(range(20, 0, -1))[:MOST_ROLLS]
    assert view_of(campaign, None) is view
    assert view_of(campaign, Seat("Ann")).rolls[0] is view.rolls[0]


@pytest.mark.parametrize("part", ["ground", "space"])
def test_an_entry_reads_later_as_it_did_when_new(part):
    campaign, chance = played(), random.Random(3)
    kinds = [
        kind for kind in PARTS[part].MAKERS for _ in range(1 + 2 * (name_of(kind) in WORDINGS))
    ]
    then = []
    for step in range(60):
        if outcome := play(campaign, chance.choice(kinds), step):
            fights = campaign.all(Encounter) + campaign.all(Battle)
            then.append((outcome.entry, roll_for(campaign, None, outcome.entry), fights))
    assert sum(bool(roll) for _, roll, _ in then) > 5
    for entry, roll, fights in then:
        earlier = Earlier(campaign, entry.number)
        assert earlier.all(Encounter) + earlier.all(Battle) == fights
        assert roll_for(campaign, None, entry) == roll


def test_a_seat_is_told_a_rules_words_only_about_its_own_documents(tmp_path):
    campaign = sample_campaign("galaxy")
    dax, fight = campaign.named(Character, "Dax Morrow"), campaign.all(Encounter)[0]
    seat = run(campaign, OfferSeat((ref(dax),))).one(Seat)
    own, shared = galaxy.RollSkill(ref(dax), "Luck"), galaxy.Flee(ref(fight), "Dax Morrow")
    errors = [Refused("SECRET", "galaxy.walls"), Refused("SECRET"), BadInput("SECRET")]
    for error in errors:
        assert refusal_for(campaign, seat, error, own) == "SECRET"
        assert "SECRET" not in refusal_for(campaign, seat, error, shared)
        assert "SECRET" not in refusal_for(campaign, seat, error)
    for error in [Stale("SECRET"), damaged(tmp_path / "SECRET"), KeyError("SECRET")]:
        assert "SECRET" not in refusal_for(campaign, seat, error, own)
    assert "out of range" in refusal_for(campaign, seat, errors[0], shared)
    assert refusal_for(campaign, seat, SeatRefusal("Not your turn."), shared) == "Not your turn."
