from dataclasses import replace
from fractions import Fraction

import pytest

from rpgtools.campaign import Campaign, Settings
from rpgtools.commands import ref, run
from rpgtools.commands.d6 import AwardCP
from rpgtools.core.numbers import about, percent
from rpgtools.games import d6
from rpgtools.games.d6 import Code, Sheet
from rpgtools.games.d6.planner import Goal, Goals, best_attempts, best_plan, forecast
from tests.driver import Driver
from tests.games.d6.planner.sheets import crowded, gunner, item

WIN, LOSE = "1 1 1 1 5 5 5 5", "6 6 6 6 1 1 1 1"


def planner(sheet, view, goals=(), house=None):
    campaign = Campaign()
    with campaign.action() as action:
        saved = action.save(sheet)
        action.save(
            Goals(
                saved.id, tuple(Goal(path, Code.parse(code)) for path, code in dict(goals).items())
            )
        )
        settings = campaign.one(Settings)
        action.save(replace(settings, house=settings.house | (house or {})))
    return Driver("upgrade_calculator", campaign, tab="Plan").tab(view)


def targets(page):
    return {
        goal.path[-1]: str(goal.target)
        for goals in page.campaign.all(Goals)
        for goal in goals.goals
    }


DODGE, BLASTER = ("Dexterity", "Dodge"), ("Dexterity", "Blaster")


def test_a_forecast_shows_both_spreads_and_where_to_stop():
    page = planner(gunner(), "Forecast").fill("Raise", "Dodge 4D").fill("Target", "8D")
    climb = forecast(gunner(), "Dodge", "8D")
    assert f"Average {about(climb.cp.mean)}" in page.text
    assert f"90th percentile {climb.sessions.percentile(90)}" in page.text
    assert (
        "stops being worth it at 5D+2" in page.text and "cheaper by raising Dexterity" in page.text
    )
    assert len(page.soup.select(".chart")) == 3
    assert "In a session" in page.tap("Every pip").text
    assert "Bad luck has no limit" in page.tap("How exact is this?").text
    assert "Dodge from 4D to 8D" in page.button("Copy the forecast")["data-copy"]
    assert targets(page.tap("Make it a goal")) == {"Dodge": "8D"}
    assert page.button("Make it a goal").has_attr("disabled")


def test_every_target_of_a_forecast_draws():
    page = planner(gunner(), "Forecast").fill("Raise", "Dodge 4D")
    assert "Worth it all the way" in page.fill("Target", "4D+1").text
    for target in ("4D+2", "5D+1", "10D"):
        assert "Only the average is exact" not in page.fill("Target", target).text
    assert "Only the average is exact" in page.fill("Target", "24D").text


def test_a_forecast_follows_the_house_rules():
    page = planner(gunner(), "Forecast", house={"d6.automatic": "up-to-5d", "d6.maximum": "hard"})
    assert "Average 7.5" in page.fill("Raise", "Dodge 4D").fill("Target", "5D").text
    assert "cannot pass its maximum" in page.fill("Raise", "Dexterity 3D+1").text


def test_goals_are_set_changed_removed_and_undone():
    page = planner(gunner(), "Goals")
    page.fill("Raise", "Dodge 4D").fill("Target", "6D").tap("Set goal")
    page.fill("Raise", "Blaster 5D+2").fill("Target", "7D").tap("Set goal")
    page.tap("Change the goal for Dodge").fill("Target", "5D+1").tap("Save")
    assert list(targets(page).items()) == [("Dodge", "5D+1"), ("Blaster", "7D")]
    plan = best_plan(gunner(), targets(page))
    assert (
        f"Average CP {about(plan.best.mean_cp)} proven best Saving {about(plan.saving)} CP"
        in page.text
    )
    assert "1. Dodge 4D to 5D+1" in page.tap("The obvious order").text
    assert "proven best" in page.button("Copy the plan")["data-copy"]
    assert targets(page.tap("Remove the goal for Dodge")) == {"Blaster": "7D"}
    page.campaign.undo()
    assert len(targets(page)) == 2


def test_a_goal_can_be_something_that_the_sheet_lacks():
    page = (
        planner(gunner(), "Goals")
        .fill("Raise", "Something not on the sheet…")
        .fill("Under", "Blaster")
    )
    page.fill("Skill or specialization", "<img src=x> $5").fill("Target", "6D").tap("Set goal")
    assert "<img src=x> $5 6D Not bought" in page.text and not page.soup.select("img")
    page.tap("Start tonight").tap("Roll for <img src=x> $5", dice="1 1 1 1 1 1 5 5 5 5 5")
    assert "Reached" in page.tab("Goals").text


def test_goals_belong_to_their_sheet_and_outlive_their_items():
    page = planner(gunner(), "Goals", {("Strength", "Lifting"): "5D", DODGE: "5D"})
    assert "Left out" in page.text and "1. Dodge 4D to 5D" in page.text
    with page.campaign.action() as action:
        action.save(replace(gunner(), name="Other"))
    assert "Cheapest order" not in page.look().fill("Character", "Other").text


@pytest.mark.parametrize("view", ["Goals", "Tonight"])
def test_a_plan_that_is_not_proven_says_so(view):
    page = planner(gunner(), view, {(*BLASTER, name): "9D" for name in "ABCDEF"})
    assert "This plan is not proven best" in page.text


def test_tonight_is_played_from_the_advice():
    page = planner(gunner(5), "Tonight")
    advice = best_attempts(gunner(5), long_shots=False)
    assert f"At least one {percent(advice.any_gain)}" in page.text and "Proven best" in page.text
    assert (
        "Dodge 4D to 4D+1" in page.text
        and "If it succeeds, stop. If it fails, try again." in page.text
    )
    assert "2 attempts left" in page.tap("Roll for Dodge", dice=LOSE).text
    assert "Nothing more" in page.tap("Roll for Dodge", dice=WIN).text
    (sheet,) = page.campaign.all(Sheet)
    assert (sheet.cp, d6.find(sheet, "Dodge").code) == (Fraction(5, 4), Code.parse("4D+1"))
    assert page.tap("Go to the session").session.state["tab"] == "Upgrade"


def test_a_late_tap_does_not_buy_the_next_advice():
    page = planner(gunner(10), "Tonight", {DODGE: "4D+1", BLASTER: "6D"})
    page.fill("Aim", "Raise goals")
    shown = page.soup.select_one("main .primary[data-tap]")
    page.tap("Roll for Dodge", dice=WIN)
    (after_one,) = page.campaign.all(Sheet)
    assert page.soup.select_one("main .primary[data-tap]")["aria-label"] == "Roll for Blaster"
    assert "nothing was done" in page.send({}, shown["data-tap"]).notice
    assert page.campaign.all(Sheet) == [after_one]


def test_the_tray_names_tonights_attempt_and_keeps_to_it():
    page = planner(gunner(5), "Tonight").fill("Real dice", True).tap("Roll for Dodge")
    assert "Dodge 4D to 4D+1, for 2½ CP" in page.text
    (sheet,) = page.campaign.all(Sheet)
    run(page.campaign, AwardCP((ref(sheet),), 30))
    assert "changed" in page.look().text and "Use these dice" not in page.text
    assert page.campaign.all(Sheet)[0].session is None


def test_there_is_no_advice_for_an_unreadable_amount():
    text = planner(gunner(5), "Tonight").fill("CP to keep", "lots").text
    assert "no advice" in text and "Next attempt" not in text


def test_tonights_aims_and_options():
    page = planner(gunner(10), "Tonight", {DODGE: "5D", (*BLASTER, "Heavy Pistol"): "7D+1"})
    assert "steps of the plan" in page.text
    assert "would cut into what you keep" in page.fill("CP to keep", 9).text
    assert "Rises tonight" in page.fill("CP to keep", 0).fill("Aim", "Raise goals").text
    assert "Heavy Pistol" not in page.fill("Aim", "Raise anything").text
    assert "Heavy Pistol" in page.fill("Include long shots", True).text


def test_a_crowded_night_is_not_called_best():
    page = planner(crowded(100), "Tonight")
    assert (
        "Not proven best" in page.text
        and "not proven best" in page.button("Copy the advice")["data-copy"]
    )
    assert len(page.tap("Less likely attempts").soup.select("main table")) >= 2
    assert "is aiming for" in page.tap("Set goals").text


def test_sheets_with_nothing_to_raise():
    campaign = Campaign()
    with campaign.action() as action:
        action.save(Sheet("Blank"))
    assert "nothing to raise yet" in Driver("upgrade_calculator", campaign, tab="Plan").text
    page = planner(Sheet("Top", (item("Luck", "attribute", "99D+2"),), Fraction(10**6)), "Forecast")
    assert "can go no higher" in page.text and "Nothing more" in page.tab("Tonight").text


def test_the_form_moves_on_to_a_skill_with_no_goal():
    assert len(targets(planner(gunner(), "Goals").tap("Set goal").tap("Set goal"))) == 2
