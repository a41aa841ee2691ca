"""The invented characters of the Galaxy RPG's examples."""

from rpgtools.games.galaxy import Character, Weapon

ILA = Character(
    "Ila",
    {
        "Strength": 30,
        "Acrobatics": 12,
        "Force Sensitivity": 8,
        "Serenity": 14,
        "Rage": 6,
        "Wisdom": 10,
        "Intuition": 12,
        "Accuracy": 10,
        "Luck": 4,
        "Knowledge": 15,
        "Medical": 20,
    },
    proficiencies=("Soresu", "Ataru", "Force Sensitivity"),
    classes=("Jedi",),
    traits=("Jedi",),
)
ORU = Character(
    "Oru", {"Accuracy": 30, "Luck": 5, "Intuition": 8, "Strength": 12, "Stealth": 6, "Sprint": 3}
)
DAX = Character(
    "Dax",
    {"Piloting": 7, "Charisma": 20, "Diplomacy": 11, "Luck": 6, "Intuition": 9},
    proficiencies=("Piloting",),
    traits=("Calls reinforcements",),
)
TOCK = Character("Tock", {"Tech": 15}, droid=True)
TROOPER = Character("The trooper", {"Luck": 2}, in_party=False)

PISTOL = Weapon("Pistol", "Pistols")
RIFLE = Weapon("Cycler rifle", "Medium blasters", reload=2)
