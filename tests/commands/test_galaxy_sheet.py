"""Credits, the inventory, rolls from a sheet, and where its numbers come from."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, Modifier, Refused
from rpgtools.commands import galaxy, ref, run
from rpgtools.games.galaxy import (
    Character,
    CharacterClass,
    Homeworld,
    Item,
    Lists,
    Skill,
    Species,
    create_character,
)
from rpgtools.games.galaxy.belongings import add_item, remove_item
from rpgtools.games.galaxy.sources import damage_sources, pool_sources, skill_sources
from tests.driver import sample_campaign

ILSA, DAX, ORU, K7 = PARTY = ("Ilsa Varn", "Dax Morrow", "Oru Kesh", "K7-Tock")


@pytest.fixture
def campaign():
    return sample_campaign("galaxy")


def sheet(campaign, name):
    return campaign.named(Character, name)


def who(campaign, *names):
    refs = tuple(ref(sheet(campaign, name)) for name in names)
    return refs if len(refs) > 1 else refs[0]


def purses(campaign):
    return [sheet(campaign, name).credits for name in PARTY]


def parts(sources):
    return {source.label: source.amount for source in sources}


def test_credits_are_received_paid_and_handed_over(campaign):
    run(campaign, galaxy.ReceiveCredits(who(campaign, ILSA, K7), 50))
    paid = run(campaign, galaxy.PayCredits(who(campaign, DAX), 200, "fuel", to=who(campaign, K7)))
    assert purses(campaign) == [400, 1000, 480, 400]
    assert paid.entry.summary == (
        "Dax Morrow pays 200 credits to K7-Tock for fuel, and now has 1,000 credits"
    )
    with pytest.raises(BadInput, match="named twice"):
        run(campaign, galaxy.PayCredits(who(campaign, DAX), 5, to=who(campaign, DAX)))
    with pytest.raises(BadInput, match="at least 1"):
        run(campaign, galaxy.PayCredits(who(campaign, DAX), -5))


def test_a_debt_needs_leave_and_is_said(campaign):
    with pytest.raises(Refused, match="K7-Tock has 150 credits, too few for 151"):
        run(campaign, galaxy.PayCredits(who(campaign, K7), 151))
    owing = run(campaign, galaxy.PayCredits(who(campaign, K7), 200, allow_debt=True))
    assert owing.entry.summary.endswith("now owes 50 credits")


def test_bids_move_credits_to_the_winner(campaign):
    game = galaxy.PlaySabacc(who(campaign, *PARTY), bids=(100, 250, 0, 150))
    outcome = run(campaign, game, dice=[1, 2, 20, 3])
    assert purses(campaign) == [250, 950, 980, 0]
    assert outcome.entry.summary.endswith("Oru Kesh now has 980 credits")

    game = galaxy.PlaySabacc(who(campaign, ILSA, K7), bids=(10, 10))
    with pytest.raises(Refused, match="K7-Tock has 0 credits"):
        run(campaign, game)
    outcome = run(campaign, replace(game, allow_debt=True), dice=[20, 1])
    assert "K7-Tock now owes 10 credits" in outcome.entry.summary


def test_against_npcs_the_stakes_are_won_or_lost_with_the_prize(campaign):
    def play(*dice):
        return run(campaign, galaxy.PlaySabacc((who(campaign, K7),), npcs=2, stake=40), dice=dice)

    assert play(1, 20, 2, 1, 1).entry.headline == "NPC 1 wins 150"
    assert sheet(campaign, K7).credits == 110
    play(20, 1, 2, 2, 5)
    assert sheet(campaign, K7).credits == 110 - 40 + 20 * 5 * 3 + 120


def test_an_item_is_bought_stacked_given_and_used_with_its_bonus(campaign):
    vest = Item("Blast vest", bonuses={"Armor": 15})
    with pytest.raises(Refused, match="too few for 900"):
        run(campaign, galaxy.SaveItem(who(campaign, K7), vest, price=900))
    run(campaign, galaxy.SaveItem(who(campaign, K7), vest, price=100))
    k7 = run(campaign, galaxy.SaveItem(who(campaign, K7), Item("blast VEST", 2))).one(Character)
    assert (k7.credits, k7.skill("Armor"), k7.inventory[-1].count) == (50, 95, 3)

    run(campaign, galaxy.GiveItem(who(campaign, K7), "Blast vest", who(campaign, ILSA), 2))
    run(campaign, galaxy.RemoveItem(who(campaign, K7), "Blast vest", 1))
    assert [sheet(campaign, name).skill("Armor") for name in (K7, ILSA)] == [80, 55]
    with pytest.raises(BadInput, match="has 2 of those, not 3"):
        run(campaign, galaxy.RemoveItem(who(campaign, ILSA), "Blast vest", 3))
    better = replace(vest, bonuses={"Armor": 20})
    run(campaign, galaxy.SaveItem(who(campaign, ILSA), better, "Blast vest"))
    assert sheet(campaign, ILSA).skill("Armor") == 60


def test_an_items_bonus_follows_a_renamed_skill_and_an_edited_sheet(campaign):
    run(campaign, galaxy.SaveSkill(Skill("Slicing")))
    run(campaign, galaxy.SaveItem(who(campaign, DAX), Item("Spike", bonuses={"Slicing": 4})))
    run(campaign, galaxy.SaveSkill(Skill("Hacking"), "Slicing"))
    dax = run(campaign, galaxy.EditCharacter(replace(sheet(campaign, DAX), inventory=())))
    assert (dax.one(Character).skill("Hacking"), dax.one(Character).skill("Armor")) == (0, 40)


def test_a_check_adds_the_skill_its_rolled_bonus_and_modifiers(campaign):
    check = galaxy.RollSkill(who(campaign, K7), "Tech", (Modifier("haste", -5),), target=44)
    entry = run(campaign, check, dice=[9]).entry
    assert entry.headline == "Success: 44 against 44"
    assert entry.steps[0].working == "1d20 (9) + Tech 22 + proficiency 18 − haste 5"


def test_a_check_with_rage_moves_karma(campaign):
    outcome = run(campaign, galaxy.RollSkill(who(campaign, ORU), "Rage"), dice=[2, 10])
    assert (outcome.entry.headline, outcome.one(Character).karma) == ("20", -85 - 180)


def test_a_typed_roll_names_skills_the_level_and_prof(campaign):
    run(campaign, galaxy.SaveSkill(Skill("Slicing")))
    roll = galaxy.RollWithSkills(who(campaign, K7), "1d20 + tech + Slicing + Level × prof # door")
    entry = run(campaign, roll, dice=[9]).entry
    assert (entry.headline, entry.summary[-6:]) == ("37", "· door")
    with pytest.raises(BadInput, match="Tehc"):
        run(campaign, galaxy.RollWithSkills(who(campaign, K7), "1d20 + Tehc"))


def test_the_sample_names_its_sources(campaign):
    oru, lists = sheet(campaign, ORU), campaign.one(Lists)
    assert parts(skill_sources(oru, "Stealth", lists)) == {
        "placed points": 5,
        "Marsh Ullin species": 3,
        "Reed cloak": 2,
    }
    assert parts(pool_sources(oru, "Health", lists)) == {"for level 3": 300, "placed points": 110}
    assert parts(damage_sources(replace(oru, karma=-500_000), oru.weapons[0])) == {
        "weapon": 60,
        "Accuracy proficiency": 2,
        "Medium blasters proficiency": 2,
        "karma tier Dark 2": 20,
    }


BONUS = st.integers(-9, 9).map(lambda amount: {"Luck": amount})


@given(st.integers(0, 9), BONUS, BONUS, BONUS, BONUS, st.integers(0, 30))
def test_sources_add_up_and_find_the_placed_points(placed, born, trained, raised, worn, ruled):
    species, career = Species("S", born), CharacterClass("C", bonuses=trained)
    home = Homeworld("H", raised)
    lists = Lists((species,), (career,), (home,))
    bare = create_character(
        "Tavi", {"Luck": placed}, species=species, character_class=career, homeworld=home
    )
    tavi = add_item(bare, Item("Charm", bonuses=worn))
    assert parts(skill_sources(tavi, "Luck", lists)).get("placed points", 0) == placed
    assert remove_item(tavi, "Charm")[0].skill("Luck") == bare.skill("Luck")
    for one in (tavi, replace(tavi, skills={"Luck": ruled})):
        assert sum(part.amount for part in skill_sources(one, "Luck", lists)) == one.skill("Luck")
