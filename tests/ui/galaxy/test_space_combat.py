from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from rpgtools import Refused
from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import Character, Story
from rpgtools.games.galaxy.space import Battle, Ship
from tests.driver import Driver, sample_campaign

SHIP = "The party's ship"
SHORT = "1 2" + " 1 1" * 4


@pytest.fixture
def gm():
    return Driver("space_combat", sample_campaign("galaxy"))


def against(gm, kind):
    return gm.fill("Against", kind).tap("Start the fight")


def battle(gm):
    return gm.campaign.all(Battle)[0]


def ship(gm):
    return gm.campaign.all(Ship)[0]


def test_an_empty_campaign_is_two_taps_from_a_fight():
    gm = Driver("space_combat", Campaign()).tap("Add a sample party")
    assert (
        "Dax Morrow, pilot · Oru Kesh, gunner · K7-Tock, engineer · Ilsa Varn, passenger" in gm.text
    )
    assert "round 1" in gm.tap("Start the fight").text
    assert not gm.tap("Undo").campaign.all(Ship)


def test_escaping_over_two_rounds(gm):
    gm.tap("Start the fight").tap("Roll to escape", dice=SHORT)
    assert "95 of 160" in gm.result
    assert "Jumped" in gm.tap("Roll the next round", dice=SHORT).result
    assert "round 2" in gm.tap("Fight on after all").text
    assert "Start a fight" in gm.tap("End the fight").text


def test_a_blockade(gm):
    gm.fill("A blockade bars the landing", True).tap("Start the fight").tap(
        "They fly through uncaught"
    )
    assert "has landed" in gm.text
    assert not gm.tap("End the fight").campaign.all(Battle)


def test_a_dogfight(gm):
    gm.tap("Start the fight").tab("Enemies").tap("Fighter fires", dice="1 1")
    assert "26 damage" in gm.result and ship(gm).systems["Shields"].now == 74
    assert "Dodged" in gm.tap("Fighter 2 fires", dice="6 6").result
    gm.tap("Move Fighter").tap("Pull away", dice="1 1").tap("Move Fighter 2").fill(
        "Squares from the ship", 50
    )
    gm.tap("Set the distance").tab("Guns").tap("Oru Kesh fires", dice="1 2")
    assert "Oru Kesh Fired" in gm.text
    assert "by the GM's ruling" in gm.tap("Oru Kesh fires again", dice="1 2").result
    assert "out of the fight" in gm.result
    gm.tap("Next round").fill("It tries to dodge", False).tap("Oru Kesh fires")
    assert "No enemy left" in gm.text
    assert "Jumped" in gm.tab("Escape").tap("Jump with no roll").result


def test_a_capital_ship(gm):
    against(gm, "Capital ship").tap("The beam locks on", dice="1 1 20 20")
    assert "holds the ship in a tractor beam" in gm.text
    assert "9 squares from the hangar" in gm.tap("Next round").result
    assert "Total needed 100" in gm.tap("Break free", dice="20 20 1 1").text
    gm.tab("Enemies").tap("Aft of Cruiser fires", dice="1").tap(
        "Cruiser fires every side", dice="1 20 20"
    )
    assert "bow hits, starboard misses, port misses" in gm.result
    gm.tab("Guns").tap("Oru Kesh fires").tap("Oru Kesh fires again")
    gm.fill("Aim at", "Engines").tap("Oru Kesh fires again")
    assert "in the engines" in gm.result
    assert "shields are back" in gm.tap("Next round", dice="1 1").result
    gm.tab("Escape").tap("Answer the hail", dice="20").tap("Jump with no roll")
    assert battle(gm).outcome == "jumped"


def test_the_crew_at_work(gm):
    against(gm, "Ion cannon").tab("Enemies").tap("Ion cannon fires", dice="6 6")
    assert [pool.now for pool in ship(gm).systems.values()] == [0, 0, 380]
    assert "Hull 446 / 500" in gm.tab("Crew").tap("K7-Tock repairs", dice="1 1").result
    gm.tap("Ilsa Varn buffs").fill("With", "Calm").tap("Buff")
    assert "Calm 5 24" in gm.tap("Roll Dax Morrow's station", dice="3 3").result
    gm.tap("Ilsa Varn buffs").tap("End their buff").tap("Move", dice="1 1")
    assert battle(gm).vessels[0].distance == 25
    gm.fill("Heading", "Toward Ion cannon").tap("Move again", dice="1 1")
    assert battle(gm).vessels[0].distance == 10
    assert "Hull 500 / 500" in gm.tap("End the fight").tab("Ship").tap("K7-Tock repairs").result


def test_other_attacks_and_conditions(gm):
    against(gm, "No one yet").tab("Enemies").tap("Another attack").fill(
        "An ordinary weapon on the ground", True
    )
    assert "only ion cannons and turbolaser towers reach space" in gm.text
    gm.tap("Close").tap("Conditions").fill("In the air, where most ground weapons reach", True).tap(
        "Save"
    )
    gm.tap("Another attack").fill("An ordinary weapon on the ground", True).fill(
        "Its power", 9999
    ).tap("Attack")
    assert "hull is gone" in gm.text
    gm.tap("Undo").tap("Conditions").tap("Override a number").fill("Number", "Escape total").fill(
        "New value", 150
    )
    assert (
        "150 / 160"
        in gm.fill("Reason", "A head start").tap("Override").tap("Close").tab("Escape").text
    )


def test_adding_editing_and_removing_vessels(gm):
    against(gm, "No one yet").tab("Enemies").tap("Add a vessel").fill("How many", 2)
    gm.fill("Skills from", "Patrol trooper").fill("Name", "<b>X</b>").tap("Add")
    assert [(one.name, one.skills["Accuracy"]) for one in battle(gm).vessels] == [
        ("<b>X</b>", 24),
        ("<b>X</b> 2", 24),
    ]
    gm.tap("Edit <b>X</b> 2").fill("Name", "<b>x</b>").tap("Save", refused=True).tap("Remove")
    gm.tap("Edit <b>X</b>").fill("Stops jumps until it is defeated", True).tap("Save")
    assert "<b>X</b> stops any jump" in gm.tab("Escape").text


def test_ships_and_stations(gm):
    gm.tab("Ship").tap("Change Ilsa Varn's station").tap("Passenger with Health")
    gm.tap("Edit the ship").fill("Name", "Heron").fill("Hull", 900).tap("Save")
    assert "makes escape all but certain" in gm.tab("Fight").tap("Start the fight").text
    gm.tab("Ship").tap("Change K7-Tock's station").tap("Pilot")
    assert "Dax Morrow Copilot" in gm.text
    assert "Dax Morrow Pilot" in gm.tap("Change K7-Tock's station").tap("Copilot").text
    gm.tap("Change Oru Kesh's station").tap("Leave the ship").tap("Bring aboard").tap(
        "Seat everyone by their skills"
    )
    assert "Oru Kesh Gunner" in gm.text
    gm.tap("Add a ship").fill("Name", "Skiff").tap("Save").fill("Ship", "Heron").tap(
        "Edit the ship"
    ).tap("Delete")
    assert ship(gm).name == "Skiff" and not gm.campaign.all(Battle)


def test_every_part_survives_losing_the_crew(gm):
    against(gm, "Capital ship")
    with gm.campaign.action() as action:
        for character in gm.campaign.all(Character):
            action.delete(character)
    assert "No one is at the pilot's station" in gm.look().text
    assert "no one is at the guns" in gm.tab("Guns").text
    assert "104 damage" in gm.tab("Crew").tab("Enemies").tap("Cruiser fires every side").result
    assert "No one in the party" in gm.tab("Ship").tab("Reinforcements").text


def test_reinforcements_join_the_fight(gm):
    gm.tap("Start the fight").tab("Reinforcements")
    assert "No one comes" in gm.tap("Call for help", dice="1").result
    assert "A small group" in gm.tap("Call for help", dice="6").result
    gm.tap("Add them to the fight").tap("Add").tab("Fight").tab("Guns").tap(
        "Allied fighter fires", dice="1 1"
    )
    assert "Allied fighter hits Fighter" in gm.result
    assert "is not a Veteran" in gm.tab("Reinforcements").fill("Caller", "Ilsa Varn").text
    gm.fill("Caller", "Dax Morrow").tap("Set renown").fill("New value", 5000)
    assert "all or nothing" in gm.fill("Reason", "Deeds").tap("Override").text
    with gm.campaign.action() as action:
        action.save(replace(gm.campaign.one(Story), faction=""))
    assert "not aligned with a faction" in gm.look().text


def on_a_map(gm, kind="Capital ship"):
    return gm.fill("Against", kind).tap("Start on a map")


def test_a_rolled_move_lights_up_and_is_flown_by_a_tap_or_a_drag(gm):
    assert on_a_map(gm).tokens == {"The party's ship": (4, 8), "Cruiser": (14, 7)}
    gm.tap("Move the ship", dice="1 1")
    assert gm.lit[19, 8] == 15 and (20, 8) not in gm.lit
    with pytest.raises(Refused, match="That is 16 squares"):
        gm.tap_square(20, 8)
    assert "Bow and starboard" in gm.tap_square(10, 3).text and not gm.lit
    gm.tap("Roll Cruiser's move", dice="1 1").tap_square(15, 8)
    assert gm.tokens["Cruiser"] == (12, 7)
    assert "flies" in gm.tap("Move the ship again", dice="1 1").drag(SHIP, (9, 9)).result
    assert "The GM moves" in gm.drag(SHIP, (14, 8)).result and "Every side" in gm.text


def test_a_tap_on_a_vessel_chooses_it(gm):
    on_a_map(gm, "Small craft").tap_token("Fighter 2").tap("Oru Kesh fires", dice="1 1")
    assert "hits Fighter 2" in gm.result
    assert "Fighter 2 hits" in gm.tap("Fighter 2 fires", dice="1 1").result


def test_all_that_the_map_does_can_be_done_from_the_lists(gm):
    on_a_map(gm).tab("Crew").fill("Heading", "Just roll").tap("Move", dice="1 1")
    gm.tap("To a square").fill("Column", 11).fill("Row", 4).tap("Fly there")
    gm.tab("Enemies").tap("Move Cruiser").fill("Column", 13).tap("Put it there")
    gm.tap("Move Cruiser").tap("Up").tap("Move Cruiser").tap("Hangars")
    gm.fill("Hangar's row", 6).tap("Add a hangar").tap("Close")
    cruiser = battle(gm).vessels[0]
    assert (battle(gm).open_space.ship, cruiser.area) == ((10, 3), (14, 5, 3, 8))
    assert (14, 5) in cruiser.hangars
    gm.tap("Cruiser fires anyway").tap("Aft", dice="1")
    assert "by the GM's ruling" in gm.result
    gm.tap("Edit Cruiser").fill("Length", 10).tap("Save")
    assert battle(gm).vessels[0].area == (14, 5, 3, 10)


def test_a_fight_goes_onto_a_map_and_off_it(gm):
    assert against(gm, "Capital ship").tap("Use a map").drag(SHIP, (11, 8)).tokens
    assert "3 squares away" in gm.tap("Put the map away").tab("Enemies").text


def test_the_deck_plan_sets_the_stations(gm):
    gm.tab("Ship").tap("Draw a plain one").drag("Ilsa Varn", (6, 7))
    assert "Ilsa Varn Gunner" in gm.text
    assert "Dax Morrow Passenger" in gm.tap_token("Dax Morrow").tap_square(7, 4).text
    gm.tap("Move someone").fill("Who", "Dax Morrow").fill("Column", 13).fill("Row", 6)
    assert "Dax Morrow Pilot" in gm.tap("Move there").text
    assert "Drawing tools" in gm.tap("Draw on it").html
    gm.tab("Ship").tap("Change the plan").tap("Do without a plan")
    assert "Ilsa Varn Gunner" in gm.text and "Use one of your maps" in gm.text


def test_a_captured_crew_fights_boarders_where_they_stand(gm):
    on_a_map(gm).tap("The beam locks on", dice="1 1 20 20").drag(SHIP, (19, 7))
    standing = gm.tap("Draw a plain one").drag("Ilsa Varn", (8, 6)).tokens
    boarding = follow(gm.tap("Fight boarders"), "Go to the boarding fight", "encounter")
    assert boarding.tokens == standing and len(standing) == 4


def follow(page, link, workbook="space_combat"):
    """The page that a link on another page opens."""
    address = page.look().soup.find("a", string=link)["href"]
    return Driver(workbook, page.campaign, **dict(parse_qsl(urlsplit(address).query)))


def meeting(campaign, event):
    pilot = Driver("hyperspace", campaign).tap("Set course").tap("Roll", dice="7 9")
    return pilot.tap("Pick the coincidence on roll 1").tap(event)


def test_a_coincidence_opens_a_fight_that_holds_up_the_trip(gm):
    pilot = meeting(gm.campaign, "Interdictor")
    gm = follow(pilot, "Open a fight").tap("Start the fight")
    assert "Interdictor at O-13" in gm.text
    assert pilot.look().button("Roll").has_attr("disabled")
    assert "Free to leave" not in gm.tap("Answer the hail", dice="20").text + gm.result
    gm.tab("Guns").tap("Oru Kesh fires").tap("Oru Kesh fires again").fill("Aim at", "Gravity well")
    assert "Free to leave" in gm.tap("Oru Kesh fires again").tap("Oru Kesh fires again").text
    assert "Back to the trip" in gm.tab("Escape").tap("Roll to escape", dice="4 4").text
    assert "Arrived" in pilot.look().tap("Roll all the way").result


def test_a_finished_fight_does_not_stand_in_for_the_next(gm):
    gm.tap("Start the fight").tap("Roll to escape", dice="4 4")
    gm = follow(meeting(gm.campaign, "Blockade"), "Fight it out").tap("Start the fight")
    assert [(one.name, one.blockade) for one in gm.campaign.all(Battle)] == [
        ("Blockade at O-13", True)
    ]


def test_ending_a_fight_in_a_beam_asks_how_and_the_trip_shows_it(gm):
    pilot = meeting(gm.campaign, "Comet")
    against(gm.look(), "Capital ship").tap("The beam locks on", dice="1 1 20 20")
    gm.tap("End the fight").tap("The ship is captured")
    assert "Captured at O-13" in pilot.look().text


def test_a_blockade_at_the_destination_bears_on_the_trip(gm):
    pilot = Driver("hyperspace", gm.campaign).tap("Set course").tap("Roll all the way")
    gm = follow(pilot, "Run a blockade").tap("Start the fight").tab("Guns").tap("Another attack")
    gm.fill("Target", "The party's ship").fill("Its power", 9999).tap("Attack")
    assert "Wrecked at Tatooine" in pilot.look().text
    assert "no hull left" in gm.tap("End the fight").text


def test_a_one_off_modifier_does_not_carry_over(gm):
    against(gm, "Capital ship").fill("Modifiers", "+5 boost")
    assert "boost 5" in gm.tap("The beam locks on", dice="20 20 1 1").result
    assert not gm.field("Modifiers")["value"]
    gm.tab("Enemies").tap("Another attack").fill("Its power", 600).tap("Attack")
    gm.tab("Crew").fill("A droid's modifiers", "+5 kit").tap("K7-Tock repairs", dice="1 1")
    assert "kit 5" in gm.result and not gm.field("A droid's modifiers")["value"]
    gm.tab("Reinforcements").fill("Modifiers", "+5 relay").tap("Call for help", dice="1")
    assert "relay 5" in gm.result and not gm.field("Modifiers")["value"]


def test_the_hull_is_never_called_health(gm):
    against(gm, "Capital ship").tab("Enemies").tap("Another attack").fill("Its power", 600)
    shown = gm.tap("Attack").text + gm.result + gm.tap("Edit Cruiser").text
    assert "Hull left" in shown and "health" not in shown.casefold()
