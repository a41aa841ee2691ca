"""The skills, proficiencies and kinds of character that the rules name."""

from typing import Literal, get_args

WeaponClass = Literal[
    "Lightsaber", "Melee", "Pistols", "Medium blasters", "Heavy blasters", "Explosives"
]
Size = Literal["small", "medium", "large", "giant"]
Emotion = Literal["Rage", "Serenity"]
Side = Literal["light", "dark"]
Trait = Literal[
    "Jedi",
    "Radical",
    "Dark-sider",
    "Rival or Cultist",
    "Senator",
    "Open to Senators",
    "Clone",
    "Veteran",
    "Calls reinforcements",
    "Survives defeat",
    "Protocol droid",
]
"""What a class makes a character, where a rule asks."""

WEAPON_CLASSES: tuple[WeaponClass, ...] = get_args(WeaponClass)
SIZES: tuple[Size, ...] = get_args(Size)
EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
TRAITS: tuple[Trait, ...] = get_args(Trait)

SKILLS = (
    "Accuracy",
    "Acrobatics",
    "Agility",
    "Armor",
    "Athletics",
    "Charisma",
    "Crafting",
    "Diplomacy",
    "Engineering",
    "Fighting Stamina",
    "Force Sensitivity",
    "Health",
    "Intuition",
    "Knowledge",
    "Leadership",
    "Luck",
    "Martial Arts",
    "Medical",
    "Piloting",
    "Rage",
    "Serenity",
    "Sprint",
    "Stamina",
    "Stealth",
    "Strength",
    "Survival",
    "Tech",
    "Wisdom",
)
"""The skills that the rules name. The GM adds the rest of the game's 46."""

FORM_PROFICIENCIES = ("Shii-Cho", "Makashi", "Soresu", "Ataru", "Shien", "Niman", "Juyo", "Jar'Kai")
WEAPON_PROFICIENCIES: tuple[WeaponClass, ...] = (
    "Melee",
    "Pistols",
    "Medium blasters",
    "Heavy blasters",
)
COMBAT_PROFICIENCIES = (*FORM_PROFICIENCIES, *WEAPON_PROFICIENCIES)
"""What a character can be proficient in besides skills."""
