import pytest

from rpgtools import BadInput, Refused
from rpgtools.commands import Override, ref, run
from rpgtools.commands.astronomicon import (
    BeginPlay,
    ChooseLevel,
    ComeBack,
    JoinTacticalPhase,
    OpenSession,
    SaveAttribute,
    SaveFaction,
    SavePlanet,
    SaveSkill,
    SaveTrait,
    SitOut,
    StartCharacter,
)
from rpgtools.games.astronomicon import (
    Attribute,
    Calendar,
    Character,
    Faction,
    Lists,
    Planet,
    Skill,
    Trait,
)
from tests.driver import sample_campaign


@pytest.fixture
def campaign():
    return sample_campaign("astronomicon")


def who(campaign, name="Oda Renk"):
    return campaign.named(Character, name)


def play(campaign, *commands):
    for command in commands:
        run(campaign, command)
    return campaign.one(Calendar).session


def test_someone_who_left_in_a_tactical_phase_comes_back_to_play(campaign):
    oda = ref(who(campaign), latest=True)
    play(campaign, OpenSession(), SitOut(oda), BeginPlay(), OpenSession(), BeginPlay())
    assert play(campaign, ComeBack(oda)) == 3
    assert {one.phase for one in campaign.all(Character)} == {"play"}
    assert play(campaign, OpenSession()) == 4
    assert {one.phase for one in campaign.all(Character)} == {"tactical"}
    assert (who(campaign).lessons, who(campaign).pool("Might")) == (("Climb",), 4)


def test_someone_who_comes_back_to_the_same_phase_is_still_in_it(campaign):
    oda = ref(who(campaign), latest=True)
    assert play(campaign, OpenSession(), SitOut(oda), ComeBack(oda)) == 2
    assert (who(campaign).phase, who(campaign).lessons) == ("tactical", ("Climb",))


def test_a_session_opens_once_even_if_everyone_sits_out(campaign):
    away = [SitOut(ref(one)) for one in campaign.all(Character)]
    assert play(campaign, *away, OpenSession()) == 2
    with pytest.raises(Refused, match="still open"):
        run(campaign, OpenSession())


def test_there_is_no_phase_to_end_or_join_during_play(campaign):
    for command in (BeginPlay(), JoinTacticalPhase(ref(who(campaign)))):
        with pytest.raises(Refused, match="No Tactical Phase is open"):
            run(campaign, command)


@pytest.mark.parametrize(
    ("number", "value", "follows"),
    [
        ("Brawl: level", 7, "past the 5 at which Brawl stops"),
        ("Aim: boxes", 3, "Intelligence test is due"),
    ],
)
def test_an_override_says_what_follows(campaign, number, value, follows):
    assert follows in run(campaign, Override(ref(who(campaign)), number, value)).entry.summary


def test_only_a_draft_takes_levels_for_nothing(campaign):
    with pytest.raises(Refused, match="already been created"):
        run(campaign, ChooseLevel(ref(who(campaign)), "Might", 9))
    draft = run(campaign, StartCharacter("Vex")).one(Character)
    with pytest.raises(Refused, match="between 0 and 4"):
        run(campaign, ChooseLevel(ref(draft), "Climb", 5))


def test_renaming_on_the_lists_reaches_every_sheet(campaign):
    before = who(campaign)
    play(
        campaign,
        SaveAttribute(Attribute("New Might"), "Might"),
        SaveSkill(Skill("New Brawl", "New Might"), "Brawl"),
        SavePlanet(Planet("New Cinderfall", talents=("Ash Lungs",)), "Cinderfall"),
        SaveTrait(Trait("New Ash Lungs", "talent"), "Ash Lungs"),
        SaveFaction(Faction("Climb"), "Lantern Fleet"),
    )
    oda = who(campaign)
    assert (oda.level("New Might"), oda.pool("New Might")) == (9, 3)
    assert oda.level("Climb") == before.level("Climb")
    assert (oda.marks, oda.planet, oda.faction) == (("New Brawl",), "New Cinderfall", "Climb")
    assert campaign.one(Lists).planets[0].talents == (oda.traits[0].name,) == ("New Ash Lungs",)


def test_names_differ_by_more_than_an_apostrophe(campaign):
    run(campaign, SaveFaction(Faction("King's Own")))
    with pytest.raises(BadInput, match="already one called"):
        run(campaign, SaveFaction(Faction("King’s Own")))
