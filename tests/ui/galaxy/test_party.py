from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.commands import run
from rpgtools.commands.galaxy import CreateCharacter, SaveSpecies
from rpgtools.games.galaxy import Character, Lists, Species, Story
from tests.driver import Driver, sample_campaign

TABS = ["Party", "Sheet", "XP", "Create", "Lists", "Era", "Import", "Export"]


@pytest.fixture
def page():
    return Driver("party", sample_campaign("galaxy"))


def who(page, name):
    return next(one for one in page.campaign.all(Character) if one.name == name)


def change(page, called, **changes):
    with page.campaign.action() as action:
        action.save(replace(who(page, called), **changes))
    return page.look()


def sheet(page, name):
    return page.tab("Sheet").fill("Character", name)


def test_an_empty_campaign_offers_a_sample_or_creation():
    page = Driver("party", Campaign())
    assert all(page.tab(tab).text for tab in TABS)
    assert "No one in the party is alive" in page.tab("Era").tap("Plan a time jump").text
    assert "300 points left" in page.tap("Close").tab("Party").tap("Create a character").text
    assert "Ilsa Varn" in page.tab("XP").tap("Add a sample party").text


def test_creation_counts_points_and_adds_bonuses(page):
    page.tab("Create").tap("Create character", refused=True)
    assert "Name" in page.notice
    page.fill("Name", "Tavi").fill("Player", "Sam").fill("Creed", "No debts")
    page.fill("Species", "Marsh Ullin").fill("Class", "Marsh Hunter").fill("Homeworld", "Brinewell")
    assert "50 points left" in page.fill("Accuracy", 200).fill("Health", 50).text
    for slot, name in enumerate(["Luck", "Pistols", "Juyo", "Tech"], start=1):
        page.fill(f"Proficiency {slot}", name)
    assert "49 points left" in page.text
    assert "1 point too many" in page.fill("Luck", 50).text
    assert page.button("Create character").has_attr("disabled")
    page.fill("Luck", 40).fill("Weapon 1", "Cycler rifle").fill("Ability 1", "Force shove").tap(
        "Create character"
    )
    tavi = who(page, "Tavi")
    assert (tavi.skill("Accuracy"), tavi.skill("Survival"), tavi.max_health, tavi.skill_points) == (
        205,
        5,
        150,
        9,
    )
    assert (tavi.player, tavi.weapons[0].reload, tavi.abilities[0].refresh) == ("Sam", 2, 2)
    assert "No debts" in page.text and "heard through Ilsa Varn" in page.text
    assert "300 points left" in page.tab("Create").text
    assert (
        "already one called"
        in page.fill("Name", "tavi").tap("Create character", refused=True).notice
    )


def test_late_joiners_and_npcs(page):
    page.tab("Create").fill("Name", "Late").fill("Knowledge", 300).fill(
        "Start at the party's level, 3", True
    )
    page.tap("Create character").tab("Create").fill("Name", "Brute").fill(
        "Played by", "GM (an NPC)"
    )
    page.fill("Strength", 900).fill("Level", 7).tap("Create character")
    late, brute = who(page, "Late"), who(page, "Brute")
    assert (late.level, late.skill_points) == (3, 610)
    assert (brute.level, brute.in_party, brute.skill("Strength"), brute.skill_points) == (
        7,
        False,
        900,
        0,
    )


def test_a_species_can_be_added_while_creating():
    page = (
        Driver("party", Campaign(), tab="Create")
        .fill("Name", "Tavi")
        .tap("New species")
        .fill("Name", "Vorr")
    )
    page.fill("Bonus skill 1", "Luck").fill("Bonus to Luck", 4).fill("Speaks Basic", False).tap(
        "Save"
    )
    assert "Vorr: Luck +4" in page.text
    assert "No one understands Tavi" in page.tap("Create character").tab("Party").text


def test_xp_for_all_levels_up_and_points_are_placed(page):
    page.tab("XP").fill("Turns taken", 4).tap("Award XP")
    assert "K7-Tock 120" in page.result and "K7-Tock reaches level 4" in page.result
    page.tab("Party").tap("Place K7-Tock's points").fill("Tech (22)", 36)
    assert "1 point too many" in page.text
    page.fill("Tech (22)", 30).tap("Place points").tab("XP").tap(
        "Raise Dax Morrow to the party's level"
    )
    assert (who(page, "K7-Tock").skill("Tech"), who(page, "K7-Tock").skill_points) == (52, 5)
    assert (who(page, "Dax Morrow").level, who(page, "Dax Morrow").skill_points) == (4, 20)


def test_xp_with_a_count_for_each_and_for_one(page):
    page.tab("XP").fill("A different count for each", True).fill("Oru Kesh's turns", 10).tap(
        "Award XP"
    )
    assert "Ilsa Varn 60" in page.result and "Oru Kesh 120" in page.result
    page.tab("Any amount").fill("Who earns it", "Oru Kesh").fill("XP each", 5).fill(
        "For", "a joke"
    ).tap("Award XP")
    assert "XP for a joke: Oru Kesh 5" in page.result


def test_a_mission_multiplies_what_was_counted(page):
    page.tab("XP").tab("Any amount").fill("XP each", 200).tap("Award XP").tab("Mission")
    page.fill("Modifiers", "+50 no alarms").tap("Complete the mission")
    assert "Ilsa Varn 50" in page.result and "K7-Tock 250" in page.result
    assert not page.field("Modifiers").get("value")
    page.tab("Enemy").tap("Award XP").tab("Mission").tap("Start the count afresh")
    assert who(page, "K7-Tock").mission_xp == 0


def test_proficiencies_are_bought_rolled_and_rerolled(page):
    sheet(page, "Dax Morrow").tap("Roll Dax Morrow's bonuses", dice="7 12")
    assert "Piloting +2 +7" in page.text
    assert "none is left" in page.tap("Proficiencies").text
    change(page, "Dax Morrow", skill_points=1).fill("New proficiency", "Luck").tap(
        "Add proficiency"
    )
    assert "Luck +2 not yet rolled" in page.text
    page.tap("Proficiencies").tab("Rolled bonuses").fill(
        "Kept roll", "Charisma at level 1: +12"
    ).tap("Reroll", dice="3")
    assert "Charisma +2 +3" in page.text
    page.tap("Proficiencies").tab("Rolled bonuses").tap("The same fixed bonus as in combat").tap(
        "Close"
    )
    assert "Charisma +2 +2" in page.text


def test_second_classes(page):
    sheet(page, "Ilsa Varn").tap("Add a class").fill("New class", "Cargo Runner").tap("Add class")
    assert who(page, "Ilsa Varn").skill("Piloting") == 5
    page.tap("Add a class").tap("Join the Inquisitorius")
    assert "Fallen Jedi / Cargo Runner" in page.text
    sheet(page, "Oru Kesh").tap("Add a class").fill("New class", "Veteran (not open)")
    assert page.button("Add class").has_attr("disabled")
    assert who(page.tap("Allow it anyway"), "Oru Kesh").calls_reinforcements


def test_pets(page):
    sheet(page, "Oru Kesh").tap("Pets").fill("New pet", "Bolt").fill("It is", "A droid")
    assert "A droid is never a pet" in page.text
    page.fill("It is", "A small animal").tap("Add pet").tap("Pets").tap("Remove Pib, a reed lizard")
    assert who(page, "Oru Kesh").pets == ("Bolt",)


@pytest.mark.parametrize("name", ["Ilsa Varn", "Oru Kesh", "K7-Tock"])
def test_saving_an_untouched_sheet_changes_nothing(page, name):
    before = who(page, name)
    sheet(page, name).tap("Edit character").tap("Save changes")
    assert who(page, name) == before


def test_every_part_of_a_character_can_be_edited(page):
    sheet(page, "Oru Kesh").tap("Edit character").fill("Luck", 9).tab("Gear").fill(
        "Weapon 1", "None"
    )
    page.fill("Shields", 20).tab("Build").fill("Species", "Human").fill("Class 1", "Senator")
    page.fill("Proficiency 4", "Juyo").tab("Story").fill("Notes", "Owes Dax").fill(
        "Has a translator collar", True
    )
    page.tab("Status").fill("In the party", False).fill("Famous hero or villain", True).tap(
        "Save changes"
    )
    oru = who(page, "Oru Kesh")
    assert (oru.skill("Luck"), oru.skill("Accuracy"), oru.skill("Survival"), oru.shields) == (
        9,
        30,
        15,
        20,
    )
    assert (len(oru.weapons), oru.classes, oru.proficiencies[-1], oru.notes) == (
        2,
        ("Senator",),
        "Juyo",
        "Owes Dax",
    )
    assert oru.speaks_basic and oru.calls_reinforcements and not oru.in_party
    assert "keep back Oru Kesh" in page.tab("Party").text


def test_override_rename_and_delete(page):
    page.tap("Oru Kesh's sheet").tap("Override a number").fill("Number", "Level").fill(
        "New value", 10**12
    )
    page.fill("Reason", "A test of scale").tap("Override")
    assert "level 500" in page.tap("Roll Oru Kesh's bonuses", refused=True).notice
    assert all(page.tab(tab).text for tab in TABS)
    page.tab("Sheet").tap("Rename or delete").fill("Name", "Oru").tap("Rename").tap(
        "Rename or delete"
    ).tap("Delete")
    assert "Deleted Oru" in page.result and "Ilsa Varn" in page.text


def test_an_edited_entry_reaches_the_sheets_and_a_deleted_one_stays(page):
    page.tab("Lists").tap("Edit Human").fill("Name", "Terran").fill("Bonus to Diplomacy", 5).tap(
        "Save"
    )
    assert (who(page, "Dax Morrow").species, who(page, "Dax Morrow").skill("Diplomacy")) == (
        "Terran",
        15,
    )
    page.tap("Edit Terran").tap("Delete")
    ilsa = who(page, "Ilsa Varn")
    sheet(page, "Ilsa Varn").tap("Edit character").tap("Save changes")
    assert who(page, "Ilsa Varn") == ilsa


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Species", "Marsh Ullin"),
        ("Classes", "Cell Spy"),
        ("Homeworlds", "Brinewell"),
        ("Weapons", "Mining charge"),
        ("Abilities", "Crackling storm"),
    ],
)
def test_saving_an_untouched_entry_changes_nothing(title, name):
    page = Driver("party", sample_campaign("galaxy"), tab="Lists", list=title)
    before = page.campaign.one(Lists)
    assert page.tap(f"Edit {name}").tap("Save").campaign.one(Lists) == before


def test_a_formula_is_checked_as_it_is_typed(page):
    page.tab("Lists").tab("Skills").tap("Add skill").fill("Name", "Slicing").tap("Save")
    page.tab("Abilities").tap("Edit Force shove").fill("Damage formula", "1d20 * Slising")
    assert "Slising" in page.tap("Save", refused=True).notice
    assert "1d20 * Slicing" in page.fill("Damage formula", "1d20 * Slicing").tap("Save").text


def test_an_explosive_needs_its_blast(page):
    page.tab("Lists").tab("Weapons").tap("Add weapon").fill("Name", "Popper")
    page.fill("Kind", "Explosives").fill("Blast radius", 2)
    assert "Blast damage" in page.tap("Save", refused=True).notice
    assert "3d6 · radius 2" in page.fill("Blast damage", "3d6").tap("Save").text


def test_the_roster_shows_who_is_down_and_offers_a_level_that_is_due(page):
    change(page, "Oru Kesh", wounds=410, xp=5000)
    assert "Oru Kesh Down at 0 Health" in page.text
    assert "Oru Kesh reaches level 4" in page.tap("Level up Oru Kesh").result


def test_a_penalty_that_is_owed_shows_on_the_sheet_and_when_placing_points(page):
    run(page.campaign, SaveSpecies(Species("Human", {"Crafting": -3}), "Human"))
    change(page, "Ilsa Varn", skill_points=5).tab("Sheet")
    assert "Penalties still to buy back: Crafting −3" in page.text
    page.tap("Place Ilsa Varn's points").fill("Crafting (0, owes 3)", 5).tap("Place points")
    assert who(page, "Ilsa Varn").skill("Crafting") == 2


def test_finding_an_npc_takes_either_apostrophe(page):
    for name in ["Twi'lek guard", *"ABCDEFG"]:
        run(page.campaign, CreateCharacter(name, npc=True))
    found = page.look().fill("Find an NPC", "twi’lek").text
    assert "Twi'lek guard" in found and "Warden Sarrow" not in found


def test_era_and_faction(page):
    page.tab("Era").fill("Era", "0 BBY or later").fill("The faction's side", "The dark side")
    assert page.tap("Save era and faction").campaign.one(Story) == Story(
        "0-bby", "The Lantern Cell", "dark"
    )


def test_a_time_jump_is_one_action(page):
    page.tab("Era").fill("Era", "The Clone Wars").tap("Save era and faction").tap(
        "Plan a time jump"
    )
    assert page.button("Jump").has_attr("disabled")
    page.fill("Ilsa Varn", "Gives way to a Padawan").fill(
        "Dax Morrow", "Dies; the player starts at level 1"
    )
    page.fill("K7-Tock", "Gives way to a descendant").tap("Choose Oru Kesh's skills").fill(
        "Wisdom", True
    )
    page.fill("Era after the jump", "0 BBY or later").fill("Every player agrees", True)
    page.tap("Jump", dice="1" + " 11" * 17)
    oru = who(page, "Oru Kesh")
    assert (oru.level, oru.skill("Wisdom"), oru.skill_points) == (4, 17, 0)
    assert who(page, "Dax Morrow").dead and page.campaign.one(Story).from_0_bby
    assert "this party has 1" in page.text
    assert (
        who(page.tap("Undo"), "Ilsa Varn").in_party and page.campaign.one(Story).era == "clone-wars"
    )


def test_a_party_of_only_npcs(page):
    for name in ["Ilsa Varn", "Dax Morrow", "Oru Kesh", "K7-Tock"]:
        change(page, name, in_party=False)
    assert "No one is in the party" in page.text
    assert page.tab("XP").button("Award XP").has_attr("disabled")


def test_names_and_notes_stay_text(page):
    odd = '<img src=x onerror="a">/$5 🚀'
    change(
        page,
        "Ilsa Varn",
        name=odd,
        notes=odd,
        creed=odd,
        species=odd,
        classes=(odd,),
        pets=(odd,),
        skills={odd: 3},
    )
    assert not any(page.tab(tab).soup.select("img") for tab in TABS)
    for dialog in ["Edit character", "Proficiencies", "Add a class", "Pets", "Override a number"]:
        assert not page.tab("Sheet").tap(dialog).soup.select("img")
        assert odd in page.tap("Close").text


def test_a_sheet_rolls_a_skill_and_a_formula_with_their_odds(page):
    sheet(page, "K7-Tock")
    assert "Tech ★ +14 placed points +5 Utility droid species +3 Slicing spike" in page.text
    assert page.tap("Roll Tech 22", dice="9").headline == "49"
    page.fill("Dice and skills", "1d20 + Tech").fill("Target", 38)
    assert "Average 32.5 · Range 23 to 42 · Success 25%" in page.text
    assert page.tap("Roll", dice="15").headline == "Failure: 37 against 38"
    page.tap("Tech: odds and sources").fill("Modifiers", "-10 haste").fill("Target", 50)
    assert "Success 5% exactly 1/20" in page.text


def test_a_sheet_keeps_credits_and_items(page):
    sheet(page, "K7-Tock").tap("Pay credits").fill("Credits", 200)
    assert page.button("Pay").has_attr("disabled")
    assert "50 credits owed" in page.tap("Pay, and owe 50").text
    page.tap("Add item").fill("Name", "Flare").fill("How many", 3).tap("Save")
    page.tap("Edit Flare").tap("Use one").tap("Give an item away").fill("Item", "Flare").tap("Give")
    assert page.summary == "K7-Tock gives Flare × 2 to Ilsa Varn"


def test_an_exported_sheet_comes_back_with_its_changes_shown(page):
    page.tab("Export").fill("What", "Oru Kesh").tap("Download text")
    text = page.download.text
    assert "Nothing here is new" in page.tab("Import").fill("Sheets or lists", text).text
    page.fill("Sheets or lists", text.replace("Luck 3", "Luck 8") + "\nWho knows?")
    assert "Luck 3 8" in page.text and "1 line not used" in page.text
    assert who(page.tap("Import"), "Oru Kesh").skill("Luck") == 8


def test_a_copied_sheet_calls_no_one_in_a_chat_and_reads_back(page):
    change(page, "Oru Kesh", notes="Owes @everyone").tab("Export").fill("What", "Oru Kesh")
    text = page.button("Copy text")["data-copy"]
    assert "Owes" in text and "@everyone" not in text
    assert "Nothing here is new" in page.tab("Import").fill("Sheets or lists", text).text
