"""What a GM may be looking for, and the tab that has it. The search box reads this."""

from typing import NamedTuple


class Findable(NamedTuple):
    """Something to do, where it is done, and other words for it."""

    title: str
    workbook: str
    tab: str
    words: str = ""


ACTIONS = (
    Findable("Roll an upgrade", "upgrade_calculator", "Upgrade", "raise buy skill pip attribute"),
    Findable("Award CP", "upgrade_calculator", "Upgrade", "give character points"),
    Findable("Close a session", "upgrade_calculator", "Upgrade", "end stipend"),
    Findable("Run a wish list", "upgrade_calculator", "Wishes", "upgrades order paste queue"),
    Findable("See a D6 record", "upgrade_calculator", "Record", "cp ledger sessions history"),
    Findable("Plan upgrades", "upgrade_calculator", "Plan", "goals tonight forecast advice"),
    Findable("Edit or print a D6 sheet", "upgrade_calculator", "Sheet", "trait skill"),
    Findable("Price an upgrade", "upgrade_calculator", "Quick price", "cost"),
    Findable("Import D6 sheets", "upgrade_calculator", "Import", "paste upload foundry character"),
    Findable("Export a D6 sheet", "upgrade_calculator", "Export", "copy forum csv log"),
    Findable("Edit D6 species", "upgrade_calculator", "Species", "maximums"),
    Findable("Pay a GM's stipend", "upgrade_calculator", "Stipends"),
    Findable("Create a character", "party", "Create", "new galaxy make"),
    Findable("Edit or print a galaxy sheet", "party", "Sheet", "proficiency class pet"),
    Findable("Award XP", "party", "XP", "experience give level up"),
    Findable("Edit weapons, abilities, classes and species", "party", "Lists"),
    Findable("Set the era, or jump in time", "party", "Era", "faction"),
    Findable("Roll Rage or Serenity", "karma_tracker", "Karma", "dark light side"),
    Findable("Apply a dark aura", "karma_tracker", "Aura"),
    Findable("Return as a Force ghost", "karma_tracker", "Ghost"),
    Findable("Roll a lightsaber attack", "damage", "Lightsaber", "saber form"),
    Findable("Roll a melee attack", "damage", "Melee"),
    Findable("Roll a blaster shot", "damage", "Blaster", "shoot attack"),
    Findable("Roll a Force attack", "damage", "Force", "ability power"),
    Findable("Roll a block", "damage", "Block", "deflect parry"),
    Findable("Compare saber forms", "damage", "Compare forms"),
    Findable("Run a fight", "encounter", "Fight", "start combat initiative turn order npcs attack"),
    Findable("Rest and heal", "encounter", "Between fights", "stamina health"),
    Findable("Make a map", "encounter", "Maps", "draw upload grid walls vtt"),
    Findable("Set course", "hyperspace", "Plot", "jump travel route trip"),
    Findable("Fly a trip", "hyperspace", "Fly", "coincidence"),
    Findable("Edit worlds", "hyperspace", "Worlds", "planets add"),
    Findable("Import worlds", "hyperspace", "Import", "planets paste"),
    Findable("Fight in space", "space_combat", "Fight", "escape guns blockade tractor beam"),
    Findable("Edit the ship and its crew", "space_combat", "Ship", "stations repair"),
    Findable("Call for help", "space_combat", "Reinforcements"),
    Findable("Roll a social contest", "contests", "Social", "persuade talk lie"),
    Findable("Play sabacc", "contests", "Sabacc", "cards gamble deal"),
    Findable("Build and upgrade a squad", "squad_builder", "Squad", "miniatures"),
    Findable("Find the best upgrades", "squad_builder", "Optimizer", "miniatures"),
    Findable("Roll a miniatures attack", "squad_builder", "Attack"),
    Findable("Record a skirmish", "squad_builder", "Main characters", "improve xp"),
    Findable("Add figures", "squad_builder", "Collection", "paste import set list"),
    Findable("Print cards", "squad_builder", "Cards"),
    Findable("Step a result or a die", "ladders", "Play", "upgrade downgrade pool"),
    Findable("Make a ladder", "ladders", "Ladders"),
    Findable("Record a test", "upgrade_points", "Play", "pass fail grant"),
    Findable("Spend Upgrade Points", "upgrade_points", "Tactical Phase", "buy"),
    Findable("Create an Astronomicon character", "upgrade_points", "Create", "new point buy"),
    Findable("Edit Astronomicon's lists", "upgrade_points", "Lists", "paste import skills"),
    Findable("Give a player a seat", "players", "Seats", "phone qr code invite address take away"),
    Findable("Open the table screen", "players", "Table screen", "tv second window"),
    Findable("Set the table’s rules", "players", "Table rules", "approval enemies health"),
    Findable("Roll dice", "dice", "Roll"),
    Findable("Compare odds", "dice", "Compare", "chance probability"),
    Findable("Look through the journal", "journal", "History", "log undo redo"),
    Findable("Take back an older action", "journal", "History", "undo mistake"),
    Findable("Start or end a game night", "journal", "Game nights", "session evening"),
    Findable("Read, edit or print a recap", "journal", "Game nights", "summary last time notes"),
    Findable("Set house rules", "journal", "House rules", "options settings"),
    Findable("Start or switch campaign", "journal", "Campaigns", "new open rename"),
    Findable("Export, import or restore a campaign", "journal", "Campaigns", "backup save"),
)
