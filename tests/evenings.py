"""Part of an evening of each game, played with typed dice and stopped mid-play.

It is the same every time.

Between them they leave every kind of saved document, and something to show in every workbook.
"""

from rpgtools.campaign import add_samples
from rpgtools.campaign.requests import Request
from rpgtools.campaign.seats import Seat
from rpgtools.commands import AddNote, EndNight, GiveReason, StartNight, ref, run
from rpgtools.commands.galaxy import AddShip, KeepEncounter, RollSkill
from rpgtools.commands.seats import OfferSeat, SetTableRules
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.seats.acting import act
from rpgtools.seats.approving import ApproveRequest

from .driver import Driver


def evening_d6(campaign):
    """Old Brumm's session is closed, with a stipend.

    Tace Morrow has goals, and is partway through hers.
    """
    add_samples(campaign, "d6")
    gm = Driver("upgrade_calculator", campaign).fill("Character", "Old Brumm")
    gm.tap("Roll for Health", dice="4 2 5 3 4").tap("Close session").fill("GM's name", "Mara")
    gm.tap("Close and round up").tap("Close").fill("Character", "Tace Morrow").tab("Plan").tab(
        "Goals"
    )
    for skill, target in (("Dodge 4D", "5D"), ("Blaster 5D+2", "6D+1"), ("Con 4D+2", "5D")):
        gm.fill("Raise", skill).fill("Target", target).tap("Set goal")
    gm.tap("House rules").tap("No: every attempt costs at least 1 CP").tap("Close")
    gm.tab("Upgrade").tap("Roll for Dodge", dice="6 5 4 4  2 3 1 5")
    gm.tab("Wishes").tap("Paste a list")
    gm.fill("What the player wants", "Dodge x2, then Dex if I have the CP").tap("Use this list")
    gm.tap("Run the list", dice="4 4 3 5  6 1 2 3  5")
    return campaign


def evening_galaxy(campaign):
    """Karma and contests, a trip half flown, a battle with a cruiser, and a fight in round 2."""
    add_samples(campaign, "galaxy")
    gm = Driver("party", campaign).tab("XP").fill("Turns taken", 3).tap("Award XP")
    gm.tab("Era").fill("Era", "0 BBY or later").tap("Save era and faction")

    gm = (
        Driver("karma_tracker", campaign).tap("Roll Serenity", dice="14").tap("Roll Rage", dice="6")
    )
    gm.tap("Roll Serenity", dice="9")

    gm = Driver("contests", campaign).fill("Who acts", "Oru Kesh").fill("Skill", "Rage 18")
    gm.fill("Against", "Patrol trooper").tap("Roll the contest", dice="4 9 10")
    gm.tab("Sabacc").tab("Among players").tap("Deal", dice="20 1 2 3")

    run(campaign, AddShip("The party's ship"))
    run(campaign, AddShip("Courier"))  # which can fly on while the other is in a fight
    gm = Driver("hyperspace", campaign).tab("Worlds").tap("Add world").fill("Name", "Brinewell")
    gm.fill("Square", "R-14").tap("Save").tab("Plot").fill("From", "A square…")
    gm.fill("From square", "A-1").fill("To", "A square…").fill("To square", "Z-30")
    gm.fill("Ship", "Courier").tap("Set course").tap("Roll", dice="1 1")  # out of coaxium
    gm.tab("Plot").tap("Set course").tap("Roll", dice="7 9")
    gm.tap("Pick the coincidence on roll 1").tap("Comet")

    gm = Driver("space_combat", campaign).fill("Against", "Capital ship")
    gm.tap("Start on a map")
    gm.tap("Move the ship", dice="1 2").tap_square(8, 3).tap("Cruiser fires", dice="1 20")
    gm.tap("The beam locks on", dice="3 9 14 12").tab("Enemies")
    gm.tap("Edit Cruiser").fill("Intuition", 60).tap("Save").tab("Guns").tap("Oru Kesh fires")
    gm.tap("Next round")

    gm = Driver("encounter", campaign, tab="Maps").tap("Blank grid").fill("Name", "Store room")
    gm.tap("Make the map").draw((2, 2), (9, 7)).tap("Door").draw((9, 4), (9, 5))

    Driver("damage", campaign).tap("Roll the attack", dice="10")

    gm = (
        Driver("encounter", campaign)
        .tap("Line up")
        .tap("Add NPCs")
        .fill("Start from", "Patrol trooper")
    )
    gm.fill("How many", 3).tap("Add").tap("Begin the fight").tap("Roll the attack", dice="20").tap(
        "End the turn"
    )
    gm.fill("Distance", 7).tap("Roll the attack", dice="1 2 1").tap("End the turn")
    gm.tap("Next turn").tap("Next turn").fill("Target", "Oru Kesh").tap(
        "Roll the attack", dice="1 2 1"
    )
    gm.tap("End the turn").tap("Next turn")

    gm.fill("Fight", "Ambush at the dock").tap("Begin the fight").tap_door(0)
    gm.tap("Roll the move", dice="3 4").tap_square(10, 6).tap("Roll the attack", dice="9")
    gm.tap("Edit Dock guard 4").tab("Conditions").fill("Condition", "Dazzled")
    gm.tap("Add the condition").tap("End the turn")
    oru = ref(campaign.named(Character, "Oru Kesh"))
    robin = run(campaign, OfferSeat((oru,), "Robin")).one(Seat)
    run(campaign, SetTableRules("wait", "words"))
    act(campaign, robin, RollSkill(oru, "Tech"), [14])
    run(campaign, ApproveRequest(ref(campaign.all(Request)[0])))
    run(campaign, SetTableRules("at once"))
    run(campaign, KeepEncounter(ref(campaign.named(Encounter, "Ambush at the dock")), "A rematch"))
    return campaign


def evening_minis(campaign):
    """A game night: a skirmish's XP, a main character's step, an upgraded squad and an attack."""
    add_samples(campaign, "minis")
    run(campaign, StartNight("Skirmish at the docks", "Robin brought the new figures."))
    run(campaign, AddNote("The Dune Raiders swear revenge."))
    gm = Driver("squad_builder", campaign).tab("Main characters").tap("Record a skirmish")
    gm.fill("Robin's result", "Won").tap("Award the XP").tap("+1 Attack · 1 XP for Tam Orrel")
    gm.tab("Optimizer").tap("Use these upgrades").tab("Attack").tap("Roll the attack", dice="17")
    run(campaign, GiveReason(campaign.undoable.number, "Holding the docks"))
    run(campaign, EndNight())
    return campaign


def evening_ladders(campaign):
    """A pool with stepped dice, properties and result, rolled once."""
    add_samples(campaign, "ladders")
    gm = Driver("ladders", campaign).tab("Properties").tap("Note on Advantage")
    gm.fill("What it does at your table", "Roll one die again.").tap("Save")
    gm.tab("Play").fill("Who moves it", "Tamsin").fill("With", "Mastery").tap("Upgrade d10").tap(
        "Alarm: Calm"
    )
    gm.fill("Who moves it", "The toll keeper").tap("Downgrade d6").tap("Roll", dice="3 5 9").tap(
        "Success"
    )
    gm.fill("Who moves it", "Brother Ludo").fill("With", "Mettle").tap("Upgrade Result")
    return campaign


def evening_astronomicon(campaign):
    """A Tactical Phase with a purchase, then the first tests of session 2."""
    add_samples(campaign, "astronomicon")
    gm = (
        Driver("upgrade_points", campaign)
        .tap("Open the next session")
        .tap("Oda Renk, Climb: Passed")
    )
    gm.tap("Buy Brawl").tap("Begin play")
    for test in ("Aim: With a 6", "Sneak: Fail", "Sneak: Fail", "Notice: Pass"):
        gm.tap(test)
    return campaign


EVENINGS = {
    "d6": evening_d6,
    "galaxy": evening_galaxy,
    "minis": evening_minis,
    "ladders": evening_ladders,
    "astronomicon": evening_astronomicon,
}

# Each workbook's main button once those are played, and its tab unless the page opens there.
MAIN_ACTIONS = {
    "upgrade_calculator": ("Upgrade", "Roll for Blaster"),
    "party": ("XP", "Award XP"),
    "karma_tracker": ("Karma", "Roll Rage"),
    "damage": (None, "Roll the attack"),
    "encounter": (None, "Roll the attack"),
    "hyperspace": (None, "Roll"),
    "space_combat": ("Guns", "Oru Kesh fires"),
    "contests": (None, "Roll the contest"),
    "squad_builder": ("Attack", "Roll the attack"),
    "ladders": (None, "Upgrade d4"),
    "upgrade_points": (None, "Aim: Fail"),
    "players": ("Table rules", "As numbers"),
    "dice": (None, "Roll"),
    "journal": ("Campaigns", "Rename"),
}
