from rpgtools.campaign import Campaign
from rpgtools.core.house import DECLARED
from tests.driver import Driver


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
