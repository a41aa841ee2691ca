import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.astronomicon import (
    FREE_POOL,
    Calendar,
    Character,
    Lists,
    Planet,
    Skill,
    Trait,
    read_lists,
)
from tests.driver import Driver, sample_campaign, words

PASTE = "Typed lists, or cells from a spreadsheet"
TABS = ("Play", "Tactical Phase", "Sheet", "Create", "Lists")


@pytest.fixture
def page():
    return Driver("upgrade_points", sample_campaign("astronomicon"))


def who(page, name="Oda Renk"):
    return next(one for one in page.campaign.all(Character) if one.name == name)


def override(page, number, value):
    page.tab("Sheet").tap("Override a number").fill("Number", number).fill("New value", value)
    return page.fill("Reason", "A slip").tap("Override")


def test_an_empty_campaign_leads_to_the_lists_and_the_sample_uses_them():
    page = Driver("upgrade_points", Campaign())
    assert all("No one here yet" in page.tab(tab).text for tab in TABS[:-1])
    page.tap("Set up the lists").tap("Paste lists").upload(
        "Or choose a file", "Hi\nSkills\nÉlan: Dash*".encode("cp1252")
    )
    assert "Line 1, “Hi”" in page.text
    assert "Dash Skill Élan · Primary, Special" in page.text
    page.tap("Add to the lists").tab("Play").tap("Add a sample party")
    assert page.campaign.one(Lists).skills == (Skill("Dash", "Élan", special=True),)
    assert who(page).levels == {"Élan": 9, "Dash": 4}


def test_creation_counts_the_budgets_live(page):
    page.tab("Create").fill("Name", "Vex").tap("Start").tap("Choose Ash Choir").tap(
        "Choose Cinderfall"
    )
    page.tap("Next: Attributes")
    for attribute in ("Might", "Agility", "Grit", "Senses", "Will", "Presence"):
        page.tap(f"{attribute} 9")
    page.tab("Primary Skills").tap("Destruction 4").tab("Secondary Skills").tap("Swim 2")
    assert "3 over 53 of 50 Primary Skills 34 left 8 of 42 Secondary Skills 18 left" in page.text
    page.tab("Finish").tap("Choose").fill("Which", "Brass Eye (Implant)").tap("Take it")
    assert "Attributes are 3 points over" in words(page.button("Finish the character").parent)
    page.tap("Humanity and equipment").fill("Humanity", 7).fill("Equipment", "Knife").tap("Save")
    page = (
        Driver("upgrade_points", page.campaign, tab="Create")
        .tab("Attributes")
        .tap("Will 6")
        .tab("Finish")
    )
    vex = who(page.tap("Finish the character"), "Vex")
    assert (vex.phase, vex.humanity, vex.equipment, vex.faction) == (
        "play",
        7,
        "Knife",
        "Ash Choir",
    )
    assert "Talents Ash Lungs: Breathes smoke unharmed Implants Brass Eye" in words(
        page.soup.select_one(".printed")
    )


def test_the_gm_can_waive_creation_and_the_newcomer_joins_the_open_phase(page):
    page.tap("Open the next session").tab("Create").fill("Name", "Vex").tap("Start").tab("Finish")
    page.tap("Waive the rules").fill("Reason", "A guest").tap("Finish anyway")
    assert "Reason: A guest" in page.result
    assert who(page, "Vex").phase == "tactical"


def test_one_tap_records_a_test(page):
    assert page.tap("Aim: With a 6").result.startswith("Marked")
    assert page.tap("Aim: With a 6").result.startswith("Already marked")
    assert page.tap("Aim: Fail").result.startswith("1 of 3 boxes")
    assert "Secondary, used" in words(
        page.tap("Swim: Pass").button("Swim: Pass").find_parent(class_="item")
    )
    assert "Lore" in who(page.tap("Silas Thorne").tap("Lore: With a 6"), "Silas Thorne").marks


def test_the_tactical_phase_is_one_action_for_the_party(page):
    before = page.campaign.all(Character)
    assert "1 mark and 1 Intelligence test waiting" in page.tab("Tactical Phase").text
    page.tap("Open the next session")
    assert "Session 2 opens: 3 marks cashed in, 3 Intelligence tests due" in page.result
    page.tap("Undo")
    assert (page.campaign.all(Character), page.campaign.one(Calendar).session) == (before, 1)
    page.tap("Redo").tap("Oda Renk, Climb: Passed").tap("Silas Thorne, Sneak: Failed")
    assert "will lapse: Mother Quill" in page.text
    assert "Might 9 → 10 15 UP short in Might" in page.text
    assert "Swim 2 → 3 Not used last session" in page.text
    assert who(page.tap("Buy Brawl")).pool("Might") == 1
    assert {one.phase for one in page.tab("Play").tap("Begin play").campaign.all(Character)} == {
        "play"
    }


def test_a_first_level_asks_for_a_teacher_and_a_cap_says_so(page):
    override(override(page, "Swim: level", 0), "Brawl: level", 77)
    assert "by the GM's ruling: Brawl 77 of 5" in page.text
    page.tab("Play").tap("Open the next session")
    assert "Brawl 77 A Skill stops at 5" in page.text
    assert who(page.tap("Learn Swim").tap("Yes, learn it for 1 UP")).level("Swim") == 1


def test_a_trait_is_paid_from_the_pools_picked(page):
    page.tap("Open the next session").tap("Buy a new Augmentation").fill("Price in UP", 99)
    assert "89 UP short" in page.text
    page.fill("Price in UP", 5).fill("Its mechanical conditions are met", True).fill(
        "Its plot conditions are met", True
    )
    assert "The pools pay 3 UP" in page.fill("Might (of 4)", 2).text
    page.fill("Will (of 3)", 2).tap("Buy for 5 UP")
    assert who(page).pools == {"Might": 2, "Intelligence": 2, "Will": 1}
    page.tap("Buy a new Implant").fill("Which", "Something not on the lists").fill(
        "Name", "Iron Jaw"
    )
    page.fill("Its mechanical conditions are met", True).fill(
        "Its plot conditions are met", True
    ).tap("Buy for 1 UP")
    assert who(page).traits[-1] == Trait("Iron Jaw", "implant")


def test_grants_under_each_house_rule(page):
    page.tap("Grant UP").fill("Upgrade Points", 2).fill("To everyone at the table", True).tap(
        "Grant"
    )
    assert [one.pool(FREE_POOL) for one in page.campaign.all(Character)] == [2, 2, 2]
    page.tap("House rules").tap("In one Attribute's pool, chosen at once").tap("Close")
    page.tap("Astronomicon Points").tap("Gain one").tap("Use one another way").fill(
        "Into the pool of", "Grit"
    )
    assert who(page.tap("Trade one for 4 UP")).pool("Grit") == 4
    assert page.tap("Astronomicon Points").button("Trade one for 4 UP").has_attr("disabled")


def test_someone_who_sits_out_keeps_their_marks_and_can_join_late(page):
    page.tab("Sheet").tap("Sit out").tab("Play").tap("Open the next session")
    assert (who(page).phase, who(page).marks) == ("play", ("Brawl",))
    page.tab("Sheet").tap("Back at the table").tab("Play").tap("Join the Tactical Phase")
    assert (who(page).pool("Might"), page.campaign.one(Calendar).session) == (4, 2)


def test_a_sheet_is_corrected(page):
    page.tab("Sheet").tap("Edit details").fill("Faction", "Tollmasters").fill(
        "Notes", "<i>Owes $5"
    ).tap("Save")
    page.tap("Marks and uses").fill("Brawl", False).fill("Swim", True, nth=1).fill(
        "Reason", "Misheard"
    ).tap("Save")
    page.tap("Talents, Implants, Augmentations").tap("Edit Ash Lungs").tap("Delete").tap("Close")
    page.tap("Session number").fill("New value", 12).fill("Reason", "An old campaign").tap(
        "Override"
    )
    oda = who(page)
    assert (oda.faction, oda.marks, "Swim" in oda.used, len(oda.traits)) == (
        "Tollmasters",
        (),
        True,
        1,
    )
    assert "<i>Owes $5" in page.text
    assert "Notes: <i>Owes $5" in page.button("Copy as text")["data-copy"]
    assert "Session 12" in page.tap("Rename or delete").tap("Delete").tab("Play").text


def test_each_list_edits_an_entry_in_its_place(page):
    before = page.campaign.one(Lists)
    page.tab("Lists")
    for tab in ("Attributes", "Skills", "Factions", "Planets", "Traits"):
        old = getattr(before, tab.lower())
        page.tab(tab).tap(f"Edit {old[0].name}").fill("Name", f"New {tab}").tap("Save")
        names = [entry.name for entry in getattr(page.campaign.one(Lists), tab.lower())]
        assert names == [f"New {tab}", *(entry.name for entry in old[1:])]


def test_a_paste_shows_what_it_changes_and_asks_what_it_leaves_open(page):
    page.tab("Lists").tap("Paste lists").fill(
        PASTE, "Implants\nBrass Eye: Glows\nSkills\nWill: Pray"
    )
    assert "Implant · Glows Was: Implant · Sees in the dark" in page.text
    page.fill("Are the unsorted Skills, such as Pray, Primary or Secondary?", "Secondary")
    assert page.tap("Add to the lists").campaign.one(Lists).find("Pray").secondary


def test_every_tab_survives_the_lists_being_deleted(page):
    page.tap("Open the next session").tab("Lists")
    for attribute in page.campaign.one(Lists).attributes:
        page.tap(f"Edit {attribute.name}").tap("Delete")
    assert page.campaign.one(Lists).skills == ()
    assert all(page.tab(tab).text for tab in TABS)
    assert "No longer on the lists Might 9" in page.tab("Sheet").text
    assert "no Skills on the lists" in page.tab("Play").tap("Begin play").text


def test_lists_are_edited_by_hand_and_downloaded(page):
    page.tab("Lists").tab("Skills").tap("Add Skill").fill("Name", "might")
    assert "already names" in page.tap("Save", refused=True).notice
    page.fill("Name", "Dive").fill("Attribute", "Grit").fill("Kind", "Secondary").tap("Save")
    page.tab("Planets").tap("Add planet").fill("Name", "Tarn").fill("Free levels", "Luck +1")
    assert "“Luck” is not among" in page.tap("Save", refused=True).notice
    page.fill("Free levels", "dive +2").fill("Talents", "Gills, Fins").tap("Save").tap(
        "Download as CSV"
    )
    lists = page.campaign.one(Lists)
    assert lists.skills[-1] == Skill("Dive", "Grit", secondary=True)
    assert lists.planets[-1] == Planet("Tarn", levels={"Dive": 2}, talents=("Gills", "Fins"))
    assert read_lists(page.download.text).lists == lists
    assert "nothing new" in page.tap("Paste lists").fill(PASTE, "Factions: Ash Choir").text


def test_long_lists_and_a_crowd_are_searched(page):
    skills = ", ".join(f"Knack's {number}" for number in range(80))
    page.tab("Lists").tap("Paste lists").fill(PASTE, f"Will: {skills}").fill(
        "Which list is it?", "Primary Skills"
    )
    page.tap("Add to the lists")
    with page.campaign.action("A crowd") as action:
        for number in range(9):
            action.save(Character(f"Extra {number}"))
    page.tab("Play").fill("Character", "Extra 8").fill("Find a Skill", "knack’s 79").tap(
        "Knack's 79: Fail"
    )
    assert who(page, "Extra 8").boxes == {"Knack's 79": 1}
