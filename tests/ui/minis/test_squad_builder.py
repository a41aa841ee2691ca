from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.minis import Figure, MainCharacter, Squad, enlist, make_main
from tests.driver import Driver, sample_campaign, words
from tests.games.minis.test_reader import HEAD, SET_LIST

TABS = ("Squad", "Optimizer", "Attack", "Main characters", "Collection", "Cards")
PASTE = "A table from a spreadsheet or a web page, or CSV"


@pytest.fixture
def page():
    return Driver("squad_builder", sample_campaign("minis"))


def named(page, kind, name):
    return next(one for one in page.campaign.all(kind) if one.name == name)


def reason(page, button):
    assert page.button(button).has_attr("disabled")
    return words(page.button(button).parent)


def give_xp(page, xp):
    page.tab("Main characters").tap("Override a number").fill("New value", xp).fill(
        "Reason", "Old games"
    ).tap("Override")


def test_from_an_empty_campaign_to_a_squad():
    page = Driver("squad_builder", Campaign()).tap("New figure").tap("Save", refused=True)
    page.fill("Name", "Walker").fill("Cost", 24).fill("Attack", "+6").fill(
        "Mounted Weapon", True
    ).tap("Save")
    for tab in TABS:
        assert page.tab(tab).text
    page.tab("Squad").tap("New squad").fill("Name", "Patrol").fill("Player's name", "Jo").fill(
        "Point limit", 50
    )
    page.tap("Start the squad").tap("Add figures").tap("Add Walker").tap("Add Walker")
    assert "Needs 24 points; the squad has room for 2" in reason(page, "Add Walker")
    assert "Squad size 48 / 50" in page.tap("Close").text


def test_the_sample_from_an_empty_page():
    assert "Night Watch" in Driver("squad_builder", Campaign()).tap("Add a sample party").text


def test_upgrades_are_counted_live_with_each_reason(page):
    assert "only double, to 20" in reason(page, "+10 Hit Points · 1 pt for Dock Guard 1")
    assert "A Unique figure takes no upgrades" in page.text
    page.tap("+10 Damage · 4 pts for Loader Droid")
    assert "Droid pays double 2 × 2 4" in page.result
    page.tap("+10 Damage · 4 pts for Loader Droid").tap("+10 Damage · 2 pts for Watch Sergeant")
    assert "Upgrades 11 / 12" in page.text
    assert "It has its two upgrades" in page.text
    assert "above 20" in reason(page, "+10 Damage · 2 pts for Watch Sergeant")
    assert "the budget has 1 left" in reason(page, "+1 Attack · 2 pts for Watch Sergeant")
    assert "Upgrades 7 / 12" in page.tap("Take +10 Damage off Loader Droid").text
    assert "Squad size 64 / 100 Upgrades 6 / 12" in page.tap("Remove Dock Guard 1").text
    assert "Squad size 70 / 100" in page.tap("Undo").text
    assert "Night Watch: 70 of 100 points" in page.button("Copy the list")["data-copy"]


def test_editing_copying_and_deleting_a_squad(page):
    page.tap("Edit squad").fill("Name", "dune riders").tap("Save", refused=True)
    assert (
        "4 points too large"
        in page.fill("Name", "Day Watch").fill("Point limit", 60).tap("Save").text
    )
    page.tap("Edit squad").tap("Override the budget").fill("New value", 20).fill(
        "Reason", "Handicap"
    ).tap("Override")
    assert "Upgrades 1 / 20" in page.fill("Point limit", 0).tap("Save").text
    page.tap("Edit squad").tap("Make a copy")
    assert named(page, Squad, "Day Watch 2").limit is None
    page.tap("Edit squad").tap("Delete")
    assert [squad.name for squad in page.campaign.all(Squad)] == ["Day Watch", "Dune Riders"]


def test_a_squad_follows_changes_to_its_figures(page):
    page.tab("Collection").tap("Edit Dock Guard").fill("Name", "Gate Guard").fill(
        "Unique", True
    ).tap("Save")
    assert "Gate Guard has an upgrade too many" in page.tab("Squad").text
    assert "Gate Guard is Unique, and is in this squad more than once" in page.text
    page.tab("Collection").tap("Edit Loader Droid").tap("Override a number").fill(
        "New value", 9
    ).fill("Reason", "Errata")
    page.tap("Override").tap("Delete")
    assert "No longer in the collection" in page.tab("Squad").text


def test_every_tab_survives_the_loss_of_everything_but_the_squads(page):
    with page.campaign.action() as action:
        for document in (*page.campaign.all(Figure), *page.campaign.all(MainCharacter)):
            action.delete(document)
    for tab in TABS:
        assert page.tab(tab).text
    assert "nothing to choose" in page.tab("Main characters").tap("New main character").text


@pytest.mark.parametrize(
    "aim", ["Damage dealt each round", "Attacks survived", "Damage dealt before falling"]
)
def test_the_optimizer_s_plan_can_be_used(page, aim):
    page.tab("Optimizer").fill("Aim", aim).fill("Enemy from", "The collection").fill(
        "Enemy", "Ridge Beast"
    )
    page.tap("Use these upgrades")
    assert "already has the best upgrades" in page.text
    assert 1 < named(page, Squad, "Night Watch").spent <= 12
    assert [member.figure.id for member in named(page, Squad, "Night Watch").members].count("") == 0


def test_the_optimizer_explains_itself(page):
    before = page.tab("Optimizer").text
    assert page.fill("Leave out damage beyond the enemy's Hit Points", True).text != before
    page.fill("Aim", "Attacks survived").fill("Enemy from", "The collection").fill(
        "Enemy", "Loader Droid"
    )
    assert "Loader Droid has no Damage" in page.text
    page.tab("Squad").tap("Edit squad").fill("Point limit", 66).tap("Save").tab("Optimizer").fill(
        "Enemy", "Sand Skiff"
    )
    assert "room for only 3 points" in page.text


@pytest.mark.parametrize("second_squad", [False, True])
def test_the_first_enemy_and_attacker_can_deal_damage(second_squad):
    campaign = Campaign()
    with campaign.action() as action:
        droid = action.save(Figure("Astromech", 5, 10, 13, 0, 0))
        guard = action.save(Figure("Guard", 5, 10, 13, 4, 10))
        action.save(enlist(enlist(Squad("Patrol"), droid), guard))
        if second_squad:
            action.save(enlist(Squad("Porters"), droid))
    page = Driver("squad_builder", campaign, tab="Optimizer").fill("Aim", "Attacks survived")
    assert "Best possible" in page.text
    assert "has no Damage" not in page.tab("Attack").text


def test_a_plain_figure_gives_way_to_its_main_character(page):
    page.tap("Remove Tam Orrel").tap("Add figures").tap("Add Harbor Scout").tap("Close")
    page.tab("Cards").tap("Swap in Tam Orrel")
    cards = words(page.soup.select_one(".printed"))
    assert "Tam Orrel" in cards
    assert "Harbor Scout" not in cards


def test_a_search_takes_a_phones_apostrophe(page):
    rows = "".join(f"D'Vor {n},5,10,13,4,10\n" for n in range(5))
    page.tab("Collection").tap("Paste a set list").fill(PASTE, HEAD + rows).tap("Save 5 figures")
    assert len(page.fill("Find a figure", "d’vor").soup.select(".item-title")) == 5


def test_an_attack_with_its_odds(page):
    page.tab("Attack").fill("Attacker", "Watch Sergeant")
    assert "Hits 65% exactly 13/20 Average damage 7" in page.text
    assert (
        "20 damage Watch Sergeant lands a natural 20 on Dune Raider"
        in page.tap("Roll the attack", dice="20").result
    )
    page.tap("Swap attacker and target").fill("Bonus to the roll", -4).tap(
        "Roll the attack", dice="14"
    )
    assert "Miss Dune Raider misses Watch Sergeant" in page.result


def test_a_skirmish_then_improvement_into_a_dearer_row(page):
    page.tab("Main characters").tap("Record a skirmish").fill("Robin's result", "Won").fill(
        "Kesh Longshot", "Fell"
    )
    assert (
        "Robin won After the skirmish: Tam Orrel +2 XP, Kesh Longshot +0 XP"
        in page.tap("Award the XP").result
    )
    assert "Cost becomes 10 Dearer" not in page.text
    assert "Cost becomes 11 Dearer row" in page.tap("+1 Defense · 1 XP for Tam Orrel").text
    assert (
        "Its cost is now 11, in the dearer row 11–20"
        in page.tap("+1 Attack · 1 XP for Tam Orrel").result
    )
    assert "11–20 ◂ now" in page.tap("+1 Attack · 2 XP for Tam Orrel").text
    assert "Needs 2 XP, and has 1" in reason(page, "+1 Attack · 2 XP for Tam Orrel")
    assert "Squad size 68 / 100" in page.tab("Squad").text


def test_those_who_were_not_there_earn_nothing(page):
    page.tab("Main characters").tap("Record a skirmish").fill("Robin's result", "Did not play")
    assert "No main character took part" in reason(
        page.fill("Kesh Longshot", "Was not there"), "Award the XP"
    )


def test_naming_editing_and_deleting_main_characters(page):
    page.tab("Main characters").tap("New main character").fill("Figure", "Sand Skiff").fill(
        "Its own name", "Old Rust"
    )
    page.tap("Name it").tap("New main character")
    assert "Robin already has two" in reason(page, "Name it")
    page.fill("Player", "Someone new").fill("Player's name", "Jo").tap("Name it")
    page.tap("Edit Dock Guard").fill("Player", "Robin").tap("Save", refused=True)
    page.fill("Player", "Sam").fill("Name", "Pell").tap("Save")
    assert named(page, MainCharacter, "Pell").player == "Sam"
    page.tap("Edit Pell").tap("Delete").tab("Squad").tap("Add figures").tap("Add Old Rust")
    assert "Main character 1 in the squad" in page.text
    assert not page.soup.select("[aria-label='Add Old Rust']")
    assert len(page.campaign.all(MainCharacter)) == 3


def test_learning_abilities_and_the_commander_effect(page):
    give_xp(page, 10)
    assert "Both abilities" in reason(page, "Learn · 4 XP: Rally the Watch")
    page.tap("Learn · 2 XP: Keen Eye").tap("House rules").tap("Yes, by 1 for each XP").tap("Close")
    page.tap("Learn · 3 XP: Second Wind").tap("Change the Commander Effect").fill(
        "Price", "5 XP"
    ).tap("Agree")
    page.tap("Learn · 5 XP: Rally the Watch")
    tam = named(page, MainCharacter, "Tam Orrel")
    assert (tam.xp, tam.cost) == (0, 17)
    assert (
        "Unique, Light Step, Keen Eye, Second Wind Commander Effect Rally the Watch"
        in page.tab("Cards").text
    )


def test_a_force_power_needs_a_force_point(page):
    page.tab("Main characters").fill("Main character", "Kesh Longshot (Sam) · 1 XP").tap(
        "Agree on one: 2 XP ability"
    )
    assert "printed with a Force point" in reason(
        page.fill("What the players agree on", "Force Field"), "Agree"
    )
    assert "Force Field" in page.fill("A Force power or a lightsaber", False).tap("Agree").text


def test_a_set_list_is_previewed_before_it_is_saved():
    page = Driver("squad_builder", Campaign()).tap("Paste a set list")
    assert "No table of figures" in page.fill(PASTE, "hello").text
    page.upload("Or choose a file", (SET_LIST + "Dunes,Broken,x").encode("utf-16"))
    assert "1 line not used Line 9, “Dunes,Broken,x”: Its Cost, “x”, is not" in page.text
    assert "Ilo Venn, Seer Unique Force 3 Cost 22" in page.text
    assert page.campaign.all(Figure) == []
    page.tap("Save 7 figures").tap("Download as CSV")
    assert '"Ilo Venn, Seer",22,60,17,7,20' in page.download.text


def test_a_set_list_overwrites_only_when_asked(page):
    page.tab("Collection").tap("Paste a set list").fill(PASTE, HEAD + "Dock Guard,6,10,13,4,10")
    assert "nothing new" in reason(page, "Save 0 figures")
    assert "Dock Guard Cost: 5 → 6" in page.text
    page.fill("Update 1 figure that I already have", True).tap("Save 1 figure")
    assert "Squad size 66 / 100" in page.tab("Squad").text


def test_a_large_collection_is_searched(page):
    page.tab("Collection").tap("Paste a set list").fill(
        PASTE, HEAD + "".join(f"Clone {n},5,10,13,4,10\n" for n in range(99))
    )
    page.tap("Save 99 figures").fill("Find a figure", "dune mounted")
    assert [words(title) for title in page.soup.select(".item-title")] == [
        "Sand Skiff Mounted Weapon"
    ]
    page.tab("Cards").fill("Cards for", "The collection").fill("Find a figure", "clone 98")
    assert len(page.soup.select(".printed .stat-card")) == 1


def test_cards_show_upgrades_and_group_alike_figures(page):
    assert "Upgraded from cost 5: +10 Hit Points" in page.tab("Cards").text
    assert "Dune Raider × 3" in page.fill("Cards for", "Dune Riders").text
    assert "To learn: Keen Eye (2 XP)" in page.fill("Cards for", "Main characters").text


def test_names_stay_text_and_extreme_numbers_draw(page):
    hostile = '<img src=x onerror="1"> $5 / 🙂'
    with page.campaign.action() as action:
        for one in (*page.campaign.all(Figure), *page.campaign.all(MainCharacter)):
            action.save(
                replace(
                    one, name=hostile + one.id, abilities=hostile, hit_points=9999, damage=1, cost=0
                )
            )
        for one in page.campaign.all(Squad):
            action.save(replace(one, name=hostile, player=hostile, budget=0))
    for tab in TABS:
        assert hostile in page.tab(tab).text
        assert not page.soup.select("img")


def test_a_main_character_and_its_plain_namesake_can_each_attack():
    campaign = Campaign()
    with campaign.action() as action:
        plain = action.save(Figure("Guard", 5, 10, 13, 4, 10))
        main = action.save(replace(make_main(plain, "Jo"), attack=9))
        action.save(enlist(enlist(Squad("Patrol"), plain), main))
    page = Driver("squad_builder", campaign, tab="Attack")
    assert "Atk +9" not in page.text
    assert "Atk +9" in page.fill("Attacker", "Guard (main character)").text
