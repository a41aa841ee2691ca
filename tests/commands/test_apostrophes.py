"""An iPhone types ’ for '. Either makes the same name, in every game."""

from dataclasses import replace

import pytest

from rpgtools import BadInput
from rpgtools.campaign import Campaign
from rpgtools.commands import d6, galaxy, ladders, ref, run
from rpgtools.games.d6 import Code, Sheet
from rpgtools.games.d6.tree import changed, find
from rpgtools.games.galaxy.combat import add_npcs, quick_npc, start_fight
from rpgtools.games.galaxy.combat.conditions import add_condition, remove_condition
from rpgtools.games.galaxy.combat.lineup import RecentNpcs, restat
from rpgtools.games.galaxy.space import Atlas, Battle, Trip
from rpgtools.games.galaxy.space.fleet import RecentVessels, usual_vessel
from rpgtools.games.ladders import Ladder
from tests.driver import sample_campaign

PLAIN, CURLED = "Ka'ri", "Ka’ri"


def vessel(name):
    return replace(usual_vessel("small craft"), name=name)


@pytest.fixture
def kel():
    text = f"Kel\nKNO 3D\nlanguages 4D\nlanguages: {PLAIN} 5D\nDEX 2D"
    campaign = Campaign()
    return campaign, run(campaign, d6.ImportSheets(text)).one(Sheet)


def test_a_d6_item_is_found_and_is_not_added_twice(kel):
    campaign, sheet = kel
    assert find(sheet, CURLED).name == PLAIN
    with pytest.raises(BadInput, match="already one"):
        run(campaign, d6.AddItem(ref(sheet), "Languages", CURLED, "6D"))


def test_a_saved_d6_sheet_with_both_keeps_them_apart(kel):
    def doubled(skill):
        [plain] = skill.children
        return replace(skill, children=(plain, replace(plain, name=CURLED, code=Code(18))))

    sheet = changed(kel[1], "Languages", doubled)
    codes = [str(find(sheet, ("Knowledge", "Languages", name)).code) for name in (PLAIN, CURLED)]
    assert codes == ["5D", "6D"]


def test_a_world_is_flown_to_and_moved_by_a_list():
    campaign = sample_campaign("galaxy")
    run(campaign, galaxy.SaveWorld(PLAIN, "F-12"))
    run(campaign, galaxy.ImportWorlds(f"Name,Square\n{CURLED},G-12"))
    worlds = campaign.one(Atlas).worlds
    assert worlds[PLAIN] == "G-12" and CURLED not in worlds
    assert run(campaign, galaxy.SetCourse("Hoth", CURLED)).one(Trip).destination.name == PLAIN


def test_a_second_vessel_is_numbered_and_cannot_take_the_name():
    campaign = sample_campaign("galaxy")
    battle = run(campaign, galaxy.StartSpaceFight((vessel(PLAIN), vessel(CURLED)))).one(Battle)
    assert [one.name for one in battle.vessels] == [PLAIN, f"{CURLED} 2"]
    with pytest.raises(BadInput, match="already one"):
        run(campaign, galaxy.ChangeVessel(ref(battle), f"{CURLED} 2", vessel(CURLED)))


def test_a_saved_battle_with_both_loses_neither():
    battle = Battle("", vessels=(vessel(PLAIN), vessel(CURLED))).joined_by(vessel("Skiff"))
    assert [one.name for one in battle.vessels] == [PLAIN, CURLED, "Skiff"]


def test_a_second_npc_is_numbered_and_cannot_take_the_name():
    fight = add_npcs(add_npcs(start_fight("Docks"), quick_npc(PLAIN)), quick_npc(CURLED))
    assert fight.order == (PLAIN, f"{CURLED} 2")
    with pytest.raises(BadInput, match="already one"):
        restat(fight, f"{CURLED} 2", quick_npc(CURLED))


def test_a_condition_is_ended():
    fight = add_condition(add_npcs(start_fight("Docks"), quick_npc("Thug")), "Thug", PLAIN)
    assert not remove_condition(fight, "Thug", CURLED)["Thug"].conditions


def test_what_was_last_used_is_offered_once():
    assert len(RecentNpcs((quick_npc(PLAIN),)).remembering(quick_npc(CURLED)).npcs) == 1
    assert len(RecentVessels((vessel(PLAIN),)).remembering(vessel(CURLED)).vessels) == 1


def test_a_ladder_has_a_rung_once():
    with pytest.raises(BadInput, match="already a rung"):
        run(Campaign(), ladders.SaveLadder(Ladder("Favour", (PLAIN, CURLED))))
