from dataclasses import replace

import pytest

from rpgtools import BadInput, Modifier, Refused, RpgError
from rpgtools.commands import Delete, Override, Rename, SetHouseRule, galaxy, ref, run
from rpgtools.games.galaxy import (
    Character,
    Homeworld,
    Lists,
    Skill,
    Species,
    Story,
    Weapon,
)
from rpgtools.games.galaxy.combat import Encounter
from tests.driver import sample_campaign


@pytest.fixture
def campaign():
    return sample_campaign("galaxy")


def sheet(campaign, name):
    return campaign.named(Character, name)


def who(campaign, name):
    return ref(sheet(campaign, name))


def edit(campaign, name, /, **changes):
    return run(campaign, galaxy.EditCharacter(replace(sheet(campaign, name), **changes)))


def test_a_character_is_made_from_the_lists(campaign):
    create = galaxy.CreateCharacter(
        " Tavi ", {"Survival": 10}, species="Marsh Ullin", weapons=("Cycler rifle",), level=2
    )
    tavi = run(campaign, create).one(Character)
    assert (tavi.name, tavi.skill("Survival"), tavi.skill_points) == ("Tavi", 15, 295)
    assert tavi.weapons[0].reload == 2


@pytest.mark.parametrize(
    ("create", "why"),
    [
        (galaxy.CreateCharacter(" "), "name"),
        (galaxy.CreateCharacter("ilsa varn"), "already one called"),
        (galaxy.CreateCharacter("Tavi", {"Lukc": 1}), "no skill called “Lukc”"),
        (galaxy.CreateCharacter("Tavi", {"Luck": 301}), "1 point over"),
        (galaxy.CreateCharacter("Tavi", species="Hutt"), "Hutt"),
        (galaxy.CreateCharacter("Tavi", proficiencies=("Knitting",)), "Knitting"),
        (galaxy.CreateCharacter("Tavi", level=0), "level 1 or higher"),
    ],
)
def test_characters_that_cannot_be_made(campaign, create, why):
    with pytest.raises(RpgError, match=why):
        run(campaign, create)


def test_either_apostrophe_makes_the_same_name(campaign):
    run(campaign, galaxy.CreateCharacter("Ka'rel"))
    run(campaign, galaxy.SaveSpecies(Species("Twi'lek")))
    for again in (
        galaxy.CreateCharacter("Ka’rel"),
        Rename(who(campaign, "Oru Kesh"), "Ka’rel"),
        galaxy.EditCharacter(replace(sheet(campaign, "Oru Kesh"), name="Ka’rel")),
        galaxy.SaveSpecies(Species("Twi’lek")),
        galaxy.SaveSkill(Skill("Jar’Kai")),
    ):
        with pytest.raises(BadInput, match="Choose another name"):
            run(campaign, again)


def test_an_edit_exchanges_bonuses_and_keeps_what_the_gm_set(campaign):
    oru = edit(campaign, "Oru Kesh", species="Utility droid", size="large").one(Character)
    assert (oru.skill("Survival"), oru.skill("Tech")) == (15, 5)
    assert (oru.droid, oru.size, oru.languages) == (True, "large", ("Binary",))


@pytest.mark.parametrize("changes", [{"level": 0}, {"wounds": -580}, {"wounds": 900}, {"xp": -1}])
def test_an_edit_keeps_numbers_in_their_bounds(campaign, changes):
    with pytest.raises(BadInput, match="must be from"):
        edit(campaign, "Oru Kesh", **changes)


def test_overridden_xp_brings_its_levels(campaign):
    outcome = run(campaign, Override(who(campaign, "Oru Kesh"), "XP toward the next level", 5000))
    oru = outcome.one(Character)
    assert (oru.level, oru.xp, oru.skill_points) == (4, 2000, 17)
    assert "Oru Kesh reaches level 4" in outcome.entry.summary


def test_overridden_health_puts_someone_down_and_stops_at_the_maximum(campaign):
    with pytest.raises(BadInput, match="from 0 to 410"):
        run(campaign, Override(who(campaign, "Oru Kesh"), "Health lost", 900))
    run(campaign, Override(who(campaign, "Oru Kesh"), "Health lost", 300))
    outcome = run(campaign, Override(who(campaign, "Oru Kesh"), "Level", 1))
    oru = outcome.one(Character)
    assert (oru.level, oru.xp, oru.wounds, oru.max_health) == (1, 999, 210, 210)
    assert "Oru Kesh is down at 0 Health" in outcome.entry.summary


def test_a_skill_set_by_hand_owes_no_penalty(campaign):
    run(campaign, galaxy.SaveSpecies(Species("Human", {"Luck": -5}), "Human"))
    run(campaign, Override(who(campaign, "Ilsa Varn"), "Luck skill", 1))
    run(campaign, Override(who(campaign, "Ilsa Varn"), "Luck skill", 0))
    run(campaign, galaxy.SaveSpecies(Species("Human", {"Luck": -4}), "Human"))
    assert sheet(campaign, "Ilsa Varn").skill("Luck") == 1
    assert sheet(campaign, "Dax Morrow").skill("Luck") == 0


def frail_humans(campaign):
    edit(campaign, "Ilsa Varn", wounds=400)
    return galaxy.SaveSpecies(Species("Human", {"Health": -50}), "Human")


@pytest.mark.parametrize(
    "fell",
    [
        lambda campaign: Override(who(campaign, "Ilsa Varn"), "Health lost", 410),
        lambda campaign: galaxy.EditCharacter(replace(sheet(campaign, "Ilsa Varn"), dead=True)),
        lambda campaign: Delete(who(campaign, "Ilsa Varn")),
        lambda campaign: galaxy.TimeJump(
            (galaxy.JumpChoice(who(campaign, "Ilsa Varn"), "dies"),), agreed=True
        ),
        frail_humans,
    ],
)
def test_the_turn_passes_from_someone_who_can_no_longer_act(campaign, fell):
    cast = tuple(who(campaign, name) for name in ("Ilsa Varn", "Oru Kesh", "Warden Sarrow"))
    lined_up = run(campaign, galaxy.StartEncounter("Ambush", cast)).one(Encounter)
    begun = run(campaign, galaxy.NextTurn(ref(lined_up))).one(Encounter)
    assert begun.turn == begun.combatants[0].key
    run(campaign, fell(campaign))
    assert campaign.named(Encounter, "Ambush").turn == begun.combatants[1].key


def test_an_edited_entry_reaches_the_sheets_and_a_deleted_one_stays(campaign):
    lists = campaign.one(Lists)
    jedi = replace(lists.character_class("Jedi"), traits=("Jedi", "Survives defeat"))
    run(campaign, galaxy.SaveHomeworld(Homeworld("Brinewell", {"Luck": 1}), "Brinewell"))
    run(campaign, galaxy.SaveClass(jedi, "Jedi"))
    run(campaign, galaxy.SaveWeapon(Weapon("Saber", "Lightsaber", damage_mod=7), "Lightsaber"))
    run(campaign, galaxy.DeleteEntry("weapons", "Saber"))
    ilsa = sheet(campaign, "Ilsa Varn")
    assert (ilsa.skill("Luck"), ilsa.survives_defeat, ilsa.weapons[0].damage_mod) == (3, True, 7)
    assert len(campaign.one(Lists).weapons) == len(lists.weapons) - 1


def test_abilities_name_skills_and_follow_a_renamed_one(campaign):
    shove = replace(campaign.one(Lists).abilities[0], damage="1d20 * slicing + 10")
    with pytest.raises(BadInput, match="slicing"):
        run(campaign, galaxy.SaveAbility(shove, shove.name))
    with pytest.raises(BadInput, match="The rules already have"):
        run(campaign, galaxy.SaveSkill(Skill("luck")))
    run(campaign, galaxy.SaveSkill(Skill("Slicing")))
    run(campaign, galaxy.SaveAbility(shove, shove.name))
    lists = run(campaign, galaxy.SaveSkill(Skill("Hacking"), "Slicing")).one(Lists)
    ilsa = sheet(campaign, "Ilsa Varn")
    assert ilsa.abilities[0].damage == lists.abilities[0].damage == "1d20 * Hacking + 10"
    assert ilsa.all_skills["Hacking"] == 0


@pytest.mark.parametrize("damage", ["", " "])
def test_an_explosive_needs_its_damage(campaign, damage):
    with pytest.raises(BadInput, match="needs its blast damage"):
        run(campaign, galaxy.SaveWeapon(Weapon("Popper", "Explosives", blast_damage=damage)))


def test_a_weapon_or_ability_costs_no_less_than_nothing(campaign):
    with pytest.raises(BadInput, match="below 0"):
        run(campaign, galaxy.SaveWeapon(Weapon("Popper", "Pistols", stamina=-5)))


def test_an_award_and_its_levels_are_one_undo(campaign):
    pair = (who(campaign, "Ilsa Varn"), who(campaign, "K7-Tock"))
    entry = run(campaign, galaxy.AwardEnemyXp(pair, (1, 4))).entry
    assert entry.summary == "XP for an enemy: Ilsa Varn 20, K7-Tock 120. K7-Tock reaches level 4"
    campaign.undo()
    assert (sheet(campaign, "K7-Tock").level, sheet(campaign, "Ilsa Varn").xp) == (3, 2400)


def test_awards_that_make_no_sense(campaign):
    oru = who(campaign, "Oru Kesh")
    for award in (
        galaxy.AwardXp((), 5),
        galaxy.AwardXp((oru, oru), 5),
        galaxy.AwardXp((oru,), -5),
        galaxy.AwardEnemyXp((oru,), -1),
        galaxy.AwardEnemyXp((oru,), (1, 2)),
        galaxy.CatchUp(oru),
    ):
        with pytest.raises(RpgError):
            run(campaign, award)


def test_a_mission_starts_the_next_count(campaign):
    run(campaign, galaxy.AwardXp((who(campaign, "K7-Tock"),), 200))
    complete = galaxy.CompleteMission((who(campaign, "K7-Tock"),), (Modifier("quiet", 50),))
    outcome = run(campaign, complete)
    assert (outcome.entry.headline, outcome.one(Character).mission_xp) == ("+250 XP", 0)


def test_xp_follows_the_house_rule(campaign):
    run(campaign, SetHouseRule("galaxy.xp-counting", "total"))
    due = run(campaign, galaxy.AwardXp((who(campaign, "Ilsa Varn"),), 0))
    assert due.entry.summary == "Ilsa Varn reaches level 5"
    edit(campaign, "Oru Kesh", xp=0)
    award = galaxy.AwardXp((who(campaign, "Oru Kesh"),), 2000)
    assert run(campaign, award).one(Character).level == 5


def test_time_runs_forward(campaign):
    choices = (galaxy.JumpChoice(who(campaign, "Oru Kesh")),)
    with pytest.raises(Refused, match="earlier era"):
        run(campaign, galaxy.TimeJump(choices, agreed=True, era="clone-wars"))
    outcome = run(campaign, galaxy.TimeJump(choices, agreed=True, era="0-bby"), dice=[2])
    assert (outcome.one(Character).level, outcome.one(Story).era) == (5, "0-bby")


@pytest.mark.parametrize(
    ("choice", "wounds", "headline"),
    [("spread", 150, "+20 Health"), ("each-turn", 150, "+100 Health"), ("spread", 7, "+7 Health")],
)
def test_regeneration_reports_what_was_regained(campaign, choice, wounds, headline):
    run(campaign, SetHouseRule("galaxy.regeneration", choice))
    edit(campaign, "Ilsa Varn", wounds=wounds)
    assert run(campaign, galaxy.Regenerate(who(campaign, "Ilsa Varn"))).entry.headline == headline


def test_an_aura_spares_its_source(campaign):
    edit(campaign, "Oru Kesh", karma=-(10**7))
    oru = who(campaign, "Oru Kesh")
    with pytest.raises(Refused, match="only others"):
        run(campaign, galaxy.ApplyAura((oru,), 5, oru))


def test_a_contest_names_both_sides_in_the_tray_and_the_journal(campaign):
    dax, warden = who(campaign, "Dax Morrow"), who(campaign, "Warden Sarrow")
    contest = galaxy.RollContest(dax, "Charisma", warden)
    assert contest.describe(campaign) == "Dax Morrow's Charisma against Warden Sarrow"
    outcome = run(campaign, contest, dice=[1, 0])
    assert (outcome.entry.headline, outcome.saved) == ("Failure", ())
    assert outcome.entry.characters == (dax.id, warden.id)


def test_contests_that_make_no_sense(campaign):
    dax = who(campaign, "Dax Morrow")
    for command in (
        galaxy.RollContest(dax, "Charisma", dax),
        galaxy.RollContest(dax, "Charm"),
        galaxy.RollContest(dax, "Tech", 20),
        galaxy.RollContest(dax, "Luck", -1),
        galaxy.PlaySabacc((dax,)),
        galaxy.PlaySabacc((dax,), npcs=10**9),
        galaxy.PlaySabacc((dax,), npcs=1, bids=(5,)),
    ):
        with pytest.raises(RpgError):
            run(campaign, command)
