from rpgtools.campaign import Campaign, Night, Settings, import_campaign
from rpgtools.campaign.evenings import date_text
from rpgtools.commands import AddNote, RenameCampaign, RollDice, StartNight, Undo, run
from rpgtools.core.house import DECLARED
from tests.driver import Driver, words
from tests.freeze import SAVES


def test_history_search_undo_and_redo():
    campaign = Campaign()
    dice = Driver("dice", campaign)
    for number in range(25):
        dice.fill("Dice", f"1d4 try{number}x").tap("Roll")
    page = Driver("journal", campaign)
    assert "try0x" not in page.text
    assert "try0x" in page.tap("Show more").text
    page.fill("Search", "TRY7X").tap("Details")
    assert "try7x" in page.text
    page.tap("Close").fill("Search", "undone").tap("Undo this")
    assert "Undone: Rolled 1d4 · try24x" in page.text
    assert page.tap("Redo this").campaign.undoable.summary.endswith("try24x")


def test_every_choice_of_every_house_rule_can_be_made():
    page = Driver("journal", Campaign()).tab("House rules")
    assert DECLARED
    for rule in DECLARED.values():
        buttons = page.soup.find(attrs={"aria-label": rule.question}).select("button")
        for choice, button in reversed(list(zip(rule.choices, buttons, strict=True))):
            assert page.send({}, button["data-tap"]).campaign.house[rule] == choice


def test_several_campaigns_and_other_tabs_follow(home):
    page, other = Driver("journal").tab("Campaigns"), Driver("dice").tap("Roll")
    page.look().fill("Campaign name", "Core Worlds").tap("Rename").tap("Export as JSON")
    export = page.download.text
    page.tap("New campaign").tap("Start it", refused=True).fill("Name", "Outer Rim").tap("Start it")
    assert other.look().campaign.name == "Outer Rim"
    assert not page.soup.select("dialog")
    page.tap("Import").upload("An exported campaign", b"nonsense").tap(
        "Import and open", refused=True
    )
    page.upload("An exported campaign", export.encode()).tap("Import and open")
    assert "Rolled 2d6+3" in other.look().result
    assert sorted(page.session._folder.campaigns().values()) == [
        "Core Worlds",
        "Core Worlds (imported)",
        "Outer Rim",
    ]
    assert page.tap("Open Outer Rim").campaign.name == "Outer Rim"


def test_undoing_another_workbooks_action_says_what_was_undone():
    dice = Driver("dice", Campaign()).tap("Roll")
    assert "Undone: Rolled 2d6+3" in Driver("karma_tracker", dice.campaign).tap("Undo").result


def lines(page):
    return [words(line) for line in page.soup.select(".history-line")]


def old_galaxy():
    return import_campaign((SAVES / "format-1" / "galaxy.json").read_bytes())


def test_a_fight_is_one_line_that_opens_and_a_search_looks_inside():
    page = Driver("journal", old_galaxy())
    assert "The fight, against 3 × Patrol trooper: unfinished, in round 2" in lines(page)[0]
    assert "'s turn" not in " ".join(lines(page)) and "Oru Kesh hits" not in page.text
    page.send({page.soup.select_one(".history-fight .fold")["data-set"]: "yes"})
    assert len(page.soup.select(".history-inside .history-line")) == 12
    assert "Oru Kesh hits Cruiser" in page.fill("Search", "shields").text


def test_filters_by_night_date_and_character():
    campaign = old_galaxy()
    run(campaign, StartNight("Landfall"))
    Driver("dice", campaign).tap("Add a note").fill("What happened", "A debt").fill(
        "About", "K7-Tock"
    ).tap("Save the note")
    page = Driver("journal", campaign, **{"history-night": campaign.all(Night)[0].id})
    assert len(lines(page)) == 2
    assert ["A debt" in line for line in lines(page.fill("Character", "K7-Tock"))] == [True]
    assert "XP for an enemy" in page.fill("Night", "All").text and "Serenity" not in page.text
    day = campaign.journal("begins", limit=-1)[-1].time.astimezone().date()
    assert "XP for an enemy" in page.fill("Date", date_text(day)).text


def test_a_reason_stays_with_its_roll_and_is_searched():
    dice = Driver("dice", Campaign()).tap("Roll", dice="1 2").tap("Add a reason")
    dice.fill("Why", "Past the guard").tap("Save the reason")
    assert dice.result.startswith("6 Rolled 2d6+3") and "Past the guard" in dice.result
    (line,) = lines(Driver("journal", dice.campaign).fill("Search", "guard 2d6"))
    assert "Rolled 2d6+3 6 Past the guard" in line


def test_what_is_undone_or_taken_back_is_struck_and_what_is_in_the_way_is_named():
    campaign = Campaign()
    for command in (RenameCampaign("Core"), RenameCampaign("Rim"), RollDice("1d4"), Undo()):
        run(campaign, command)
    page = Driver("journal", campaign).tap("Details", 2)
    assert "“Renamed the campaign to Rim” has changed Rim since" in page.text
    page.tap("Close").tap("Details", 1).tap("Take this back")
    assert campaign.name == "Core"
    struck = [words(one) for one in page.soup.select(".history-line:has(s) .warn")]
    assert struck == ["Undone", "Taken back"]


def test_a_night_is_started_ended_and_its_recap_edited():
    campaign = Campaign()
    run(campaign, AddNote("Before anyone thought of it"))
    page = Driver("journal", campaign, tab="Game nights").fill("Title", "Landfall")
    page.tap("Start the night").tap("End the night").tap("Title and notes")
    page.fill("Notes", "It rained.").tap("Save")
    assert "Landfall It rained. What happened Before anyone" in words(
        page.soup.select_one(".printed")
    )
    page.tap("Edit the recap").fill("Recap", "Loot\n- <b>One</b> crate").tap("Save the recap")
    assert words(page.soup.select_one(".recap li")) == "<b>One</b> crate"
    assert "crate" in page.button("Copy the recap")["data-copy"]
    assert "It rained." in page.tap("Edit the recap").tap("Write it afresh from the journal").text


def test_a_day_of_an_old_campaign_becomes_a_night_when_it_is_named():
    page = Driver("journal", old_galaxy(), tab="Game nights")
    page.tap("Title and notes").fill("Title", "The first job").tap("Save")
    assert page.campaign.all(Night) == [Night("The first job", 1, 32)]
    assert "The first job Journeys" in page.text


def test_a_new_campaign_asks_which_game(home):
    page = Driver("journal").tab("Campaigns").tap("New campaign").fill("Name", "Rim")
    page.fill("Which game?", "Galaxy RPG").tap("Start it")
    assert page.campaign.one(Settings).game == "galaxy"
    assert "Go to its first roll" in page.text
