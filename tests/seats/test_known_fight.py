"""Which fight the players see, whom they see in it, and how much of their numbers."""

from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy, ref, run
from rpgtools.commands.galaxy.encounter.saving import fight_of
from rpgtools.commands.seats import SetTableRules
from rpgtools.core.dice import seeded
from rpgtools.core.errors import BadInput
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter, PreparedEncounter
from rpgtools.games.galaxy.combat.likely import likely_target
from rpgtools.games.galaxy.space import Battle
from rpgtools.games.galaxy.space.fleet import usual_vessel
from rpgtools.seats.known.combatants import KnownHealth
from rpgtools.seats.known.viewing import view_of

from .fights import TROOPER, Cells
from .table import Party

FIGHTER, CRUISER = usual_vessel("small craft"), usual_vessel("capital ship")


def test_the_fight_shown_is_the_unfinished_one_last_played():
    cells = Cells()
    campaign = cells.campaign
    assert cells.known is None
    cells.begin()
    cells.do(galaxy.KeepEncounter, "For later")
    other = run(campaign, galaxy.StartEncounter("Other")).one(Encounter)
    other = run(campaign, galaxy.AddNpcs(ref(other), TROOPER)).one(Encounter)
    assert cells.known.encounter.id == cells.encounter.id
    run(campaign, galaxy.NextTurn(ref(other)))
    assert cells.known.encounter.id == other.id
    battle = run(campaign, galaxy.StartSpaceFight((FIGHTER,))).one(Battle)
    assert cells.known.battle.id == battle.id
    cells.do(galaxy.NextTurn)
    assert cells.known.encounter.id == cells.encounter.id
    cells.do(galaxy.EndEncounter)
    run(campaign, galaxy.EndSpaceFight(ref(battle)))
    assert cells.known.encounter.id == other.id


def test_hidden_enemies_leave_just_the_fight_that_there_would_be_without_them():
    alone, ambush = Cells(), Cells()
    for key in ("Trooper 1", "Trooper 2"):
        alone.do(galaxy.LeaveEncounter, key)
    alone.do(galaxy.ChangeNpc, "Trooper 3", TROOPER)
    ambush.do(galaxy.SetSecrecy, ("Trooper 1", "Trooper 2"))
    ambush.do(galaxy.AddNpcs, replace(TROOPER, name="Sith", karma=-(10**7)), secrecy="hidden")
    ambush.do(galaxy.PlaceCombatant, "Sith", (1, 1))
    ambush.do(galaxy.NoteCombatant, "Trooper 3", "A spy")
    assert ambush.begin().known == alone.begin().known
    assert not any(word in repr(ambush.known) for word in ("Betrayal", "Traitor", "Accuracy"))


def test_the_turn_of_someone_unseen_is_no_ones():
    cells = Cells()
    cells.do(galaxy.SetSecrecy, ("Trooper 1",))
    assert cells.begin().known.current.name == "Ila"
    cells.do(galaxy.NextTurn)
    assert (cells.known.current, cells.known.encounter.turn) == (None, "")
    assert not any(token.current for token in cells.known.board.tokens)


def test_enemies_are_numbered_as_they_are_met_and_keep_their_numbers():
    cells = Cells()
    cells.do(galaxy.SetSecrecy, ("Trooper 1", "Trooper 2"))
    assert cells.begin().seen == {"Ila": (0, 0), "Trooper": (2, 2)}
    cells.do(galaxy.SetSecrecy, ("Trooper 2",), "shown")
    assert cells.seen == {"Ila": (0, 0), "Trooper 2": (7, 2), "Trooper 1": (2, 2)}
    cells.do(galaxy.SetSecrecy, ("Trooper 3",))
    cells.do(galaxy.SetSecrecy, ("Trooper 1",), "shown")
    assert cells.seen == {"Ila": (0, 0), "Trooper 3": (6, 1), "Trooper 2": (7, 2)}


def test_with_nothing_hidden_players_use_the_gms_names():
    cells = Cells().begin()
    cells.do(galaxy.LeaveEncounter, "Trooper 1")
    assert list(cells.seen) == ["Ila", "Trooper 2", "Trooper 3"]


@pytest.mark.parametrize(("secrecy", "seen"), [("until attack", 4), ("hidden", 3)])
def test_an_attack_gives_away_whoever_is_not_kept_hidden(secrecy, seen):
    cells = Cells()
    cells.do(galaxy.SetSecrecy, ("Trooper 3",), secrecy)
    cells.begin().do(galaxy.MakeAttack, "Trooper 3", targets=("Ila",), dice=seeded(1))
    assert len(cells.seen) == seen
    cells.campaign.undo()
    assert len(cells.seen) == 3


def test_stealth_hides_an_enemy_but_no_player_can_be_hidden():
    cells = Cells().begin()
    for key in ("Ila", "Trooper 3"):
        cells.do(galaxy.RollMove, key, "stealth", dice=[1, 1])
    assert list(cells.seen) == ["Ila", "Trooper 1", "Trooper 2"]
    assert cells.known.order[0].marks == ("hidden",)
    with pytest.raises(BadInput, match="Ila is a player's character"):
        cells.do(galaxy.SetSecrecy, ("Ila",))


def test_saved_npcs_can_join_hidden_beside_a_player_who_is_not():
    cells = Cells().begin()
    with cells.campaign.action() as action:
        both = [action.save(Character("Jo")), action.save(Character("Vex", in_party=False))]
    cells.do(galaxy.JoinEncounter, tuple(map(ref, both)), "hidden")
    assert list(cells.seen)[4:] == ["Jo"]


def test_a_prepared_fight_keeps_its_fog_and_its_hidden():
    cells = Cells("hand")
    cells.do(galaxy.SetSecrecy, ("Trooper 3",))
    cells.do(galaxy.LiftFog, ((0, 0), (6, 2)))
    prepared = cells.do(galaxy.KeepEncounter, "Later").one(PreparedEncounter)
    played = run(cells.campaign, galaxy.PlayEncounter(ref(prepared))).one(Encounter)
    assert cells.known is None
    run(cells.campaign, galaxy.NextTurn(ref(played)))
    assert cells.seen == {"Ila": (0, 0), "Trooper": (6, 1)}


@pytest.mark.parametrize(
    ("rule", "health", "figures"),
    [
        ("numbers", KnownHealth(37, 80), (("Stamina", 100),)),
        ("words", KnownHealth(2, 4, "badly hurt"), ()),
        ("nothing", None, ()),
    ],
)
def test_an_enemys_numbers_go_by_the_tables_rule(rule, health, figures):
    cells = Cells().begin()
    run(cells.campaign, SetTableRules(enemy_numbers=rule))
    cells.do(galaxy.DealDamage, "Trooper 1", 43)
    (ila, trooper, *_), token = cells.known.order, cells.known.board.tokens[1]
    assert (ila.health, trooper.health, trooper.figures) == (KnownHealth(100, 100), health, figures)
    assert token.health == (health and (health.left, health.most))
    assert ("37" in repr(cells.known)) == (rule == "numbers")


def test_with_no_map_a_player_keeps_only_the_distances_of_those_seen():
    cells = Cells().begin()
    cells.do(galaxy.SetEncounterMap, None)
    for key in ("Trooper 1", "Trooper 2"):
        cells.do(galaxy.MakeAttack, key, targets=("Ila",), dice=seeded(1))
    cells.do(galaxy.SetSecrecy, ("Trooper 1",))
    fight = cells.known.with_sheets(cells.campaign.all(Character))
    assert cells.known.board is None and list(fight["Ila"].distances) == ["Trooper 2"]
    assert (fight.character("Ila").skills, fight.character("Trooper 2").skills) == (
        {"Strength": 2},
        {},
    )


def in_space(*vessels):
    campaign = Campaign()
    with campaign.action() as action:
        action.save(Character("Ila", {"Piloting": 1}))
    run(campaign, galaxy.StartSpaceFight(vessels, "Trap", on_map=True))
    return campaign


def known_in(campaign):
    return view_of(campaign, None).fight


def test_a_hidden_vessel_leaves_just_the_fight_that_there_would_be_without_it():
    lurker = replace(CRUISER, secrecy="until attack", distance=40)
    trap = in_space(FIGHTER, lurker, replace(FIGHTER, secrecy="hidden"))
    run(trap, galaxy.RollVesselMove(ref(trap.all(Battle)[0]), "Cruiser"))
    assert known_in(trap) == known_in(in_space(FIGHTER))
    assert "Trap" not in repr(known_in(trap))


def test_a_hidden_vessel_moves_neither_the_map_nor_a_newcomer():
    trap, plain = in_space(replace(FIGHTER, name="Lurker", secrecy="hidden")), in_space()
    for campaign in (trap, plain):
        run(campaign, galaxy.AddVessels(ref(campaign.all(Battle)[0]), FIGHTER))
    run(trap, galaxy.PlaceInSpace(ref(trap.all(Battle)[0]), (0, 0), "Lurker"))
    assert known_in(trap) == known_in(plain)


@pytest.mark.parametrize(
    "command", [galaxy.FireVessel, galaxy.FireBroadside, galaxy.ResistBeam, galaxy.SetVesselSecrecy]
)
def test_a_vessel_shows_once_it_attacks_or_is_revealed(command):
    campaign = in_space(*[replace(CRUISER, secrecy="until attack", interdictor=True)] * 2)
    assert known_in(campaign).notices == ("An interdiction field stops any jump",)
    more = {"secrecy": "shown"} if command is galaxy.SetVesselSecrecy else {}
    run(campaign, command(ref(campaign.all(Battle)[0]), "Cruiser 2", **more), dice=seeded(1))
    assert [one.name for one in known_in(campaign).order[1:]] == ["Cruiser"]
    assert "Cruiser stops any jump" in known_in(campaign).notices


def test_a_vessels_ranges_and_systems_are_numbers_too():
    campaign = in_space(CRUISER)
    known = known_in(campaign)
    assert (known.order[1].health.word, known.board.outlines) == ("undamaged", [])
    assert "80" not in repr(known) and "Accuracy" not in repr(known)
    run(campaign, SetTableRules(enemy_numbers="numbers"))
    known = known_in(campaign)
    assert known.board.tokens[0].health == (480, 480) and len(known.board.outlines) == 4


def test_the_party_is_not_aimed_at_an_enemy_whom_the_gm_has_hidden():
    party = Party().turn("Dax Morrow")
    nearest = likely_target(fight_of(party.campaign, party.encounter), "Dax Morrow")
    party.gm(galaxy.SetSecrecy(party.fight, (nearest,), "hidden"))
    assert likely_target(fight_of(party.campaign, party.encounter), "Dax Morrow") != nearest
