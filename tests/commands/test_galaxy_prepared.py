from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import export_campaign, import_campaign
from rpgtools.commands import Delete, galaxy, ref, run
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter, PreparedEncounter, quick_npc
from rpgtools.games.galaxy.maps import Map
from tests.driver import sample_campaign


@pytest.fixture
def campaign():
    campaign = sample_campaign("galaxy")
    docks = run(campaign, galaxy.CreateMap("Docks", 20, 10)).one(Map)
    players = tuple(ref(campaign.named(Character, name)) for name in ("Ilsa Varn", "Dax Morrow"))
    run(campaign, galaxy.PrepareEncounter("Ambush", players, ref(docks)))
    run(campaign, galaxy.AddNpcs(ambush(campaign), quick_npc("Thug"), 2))
    run(campaign, galaxy.PlaceCombatant(ambush(campaign), "Thug 2", (19, 0)))
    return campaign


def ambush(campaign):
    return ref(campaign.named(PreparedEncounter, "Ambush"))


def play(campaign):
    return run(campaign, galaxy.PlayEncounter(ambush(campaign))).one(Encounter)


def keys(encounter):
    return [one.key for one in encounter.combatants]


def test_it_is_played_again_and_again_from_the_same_start(campaign):
    prepared = campaign.load(ambush(campaign))
    assert "Ambush" not in [one.name for one in campaign.all(Encounter)]
    first = play(campaign)
    assert (type(first), first.map) == (Encounter, prepared.map)
    fight = ref(first, latest=True)
    run(campaign, galaxy.NextTurn(fight))
    run(campaign, galaxy.DealDamage(fight, "Thug 2", 500))
    run(campaign, galaxy.PlaceCombatant(fight, "Dax Morrow", (0, 0)))
    second = play(campaign)
    assert (second.name, second.combatants) == ("Ambush 2", first.combatants)
    assert second.combatants[-1].square == (19, 0)
    run(campaign, galaxy.EndEncounter(fight))
    assert import_campaign(export_campaign(campaign)).all(PreparedEncounter) == [prepared]


@pytest.mark.parametrize(
    "command",
    [
        galaxy.NextTurn,
        lambda prepared: galaxy.DealDamage(prepared, "Dax Morrow", 60),
        lambda prepared: galaxy.DealDamage(prepared, "Thug 1", 60),
        lambda prepared: galaxy.GiveTurn(prepared, "Thug 1"),
    ],
)
def test_the_prepared_copy_cannot_be_fought_in(campaign, command):
    with pytest.raises(Refused, match="only prepared"):
        run(campaign, command(ambush(campaign)))


def test_a_fight_in_play_is_kept_unhurt(campaign):
    fight = ref(play(campaign), latest=True)
    run(campaign, galaxy.NextTurn(fight))
    run(campaign, galaxy.DealDamage(fight, "Thug 2", 500))
    with pytest.raises(BadInput, match="already one called"):
        run(campaign, galaxy.KeepEncounter(fight, "ambush"))
    kept = run(campaign, galaxy.KeepEncounter(fight, "Rematch")).one(PreparedEncounter)
    assert kept == replace(campaign.load(ambush(campaign)), name="Rematch")


def test_it_is_played_with_whoever_and_whatever_is_left(campaign):
    run(campaign, Delete(ref(campaign.named(Map, "Docks"))))
    run(campaign, galaxy.EditCharacter(replace(campaign.named(Character, "Dax Morrow"), dead=True)))
    outcome = run(campaign, galaxy.PlayEncounter(ambush(campaign)))
    assert "Dax Morrow is dead, and is left out" in outcome.entry.summary
    assert keys(outcome.one(Encounter)) == ["Ilsa Varn", "Thug 1", "Thug 2"]
    run(campaign, Delete(ref(campaign.named(Character, "Ilsa Varn"))))
    assert keys(play(campaign)) == ["Thug 1", "Thug 2", "Oru Kesh", "K7-Tock"]


def test_preparing_changes_no_sheet(campaign):
    run(campaign, galaxy.EditCharacter(replace(campaign.named(Character, "Oru Kesh"), wounds=410)))
    sheets = campaign.all(Character)
    oru = (ref(campaign.named(Character, "Oru Kesh")),)
    run(campaign, galaxy.JoinEncounter(ambush(campaign), oru))
    run(campaign, galaxy.PrepareEncounter("Another", oru))
    run(campaign, Delete(ambush(campaign)))
    assert campaign.all(Character) == sheets
