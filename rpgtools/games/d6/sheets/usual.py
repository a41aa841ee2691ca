"""Where Star Wars D6 usually puts each skill."""

import re
from functools import lru_cache

from ....reading.text import plain


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(","))


USUAL_SKILLS: dict[str, tuple[str, ...]] = {
    "Dexterity": _names(
        """Acrobatics, Archaic Guns, Blaster, Blaster Artillery, Bowcaster, Bows, Brawling Parry,
        Dodge, Firearms, Flamethrower, Grenade, Heavy Weapons, Lightsaber, Melee Combat,
        Melee Parry, Missile Weapons, Pick Pocket, Running, Thrown Weapons, Vehicle Blasters"""
    ),
    "Knowledge": _names(
        """Agriculture, Alien Species, Bureaucracy, Business, Cultures, Intimidation, Languages,
        Law Enforcement, Planetary Systems, Scholar, Streetwise, Survival, Tactics, Value,
        Willpower"""
    ),
    "Mechanical": _names(
        """Archaic Starship Piloting, Astrogation, Beast Riding, Capital Ship Gunnery,
        Capital Ship Piloting, Capital Ship Shields, Communications, Ground Vehicle Operation,
        Hover Vehicle Operation, Jet Pack Operation, Powersuit Operation, Repulsorlift Operation,
        Rocket Pack Operation, Sensors, Space Transports, Starfighter Piloting, Starship Gunnery,
        Starship Piloting, Starship Shields, Swoop Operation, Walker Operation"""
    ),
    "Perception": _names(
        "Bargain, Command, Con, Forgery, Gambling, Hide, Investigation, Persuasion, Search, Sneak"
    ),
    "Strength": _names("Brawling, Climbing/Jumping, Lifting, Stamina, Swimming"),
    "Technical": _names(
        """Armor Repair, Blaster Repair, Capital Ship Repair, Capital Ship Weapon Repair,
        Computer Programming/Repair, Demolitions, Droid Programming, Droid Repair, First Aid,
        Ground Vehicle Repair, Hover Vehicle Repair, Lightsaber Repair, Repulsorlift Repair,
        Security, Space Transports Repair, Starfighter Repair, Starship Repair,
        Starship Weapon Repair, Walker Repair"""
    ),
}
"""The ordinary skills of each attribute."""

USUAL_ADVANCED = {"Medicine": "Technical", "Engineering": "Technical"}
"""The advanced skills, each with its attribute."""

_OTHER_SPELLINGS = {
    "Dexterity": "Melee, Melee Weapons, Pickpocketing, Throwing, Parry, Sleight of Hand",
    "Knowledge": "Alien Races, Aliens, Technology",
    "Mechanical": """Repulsorlift Op, Ground Vehicle Op, Hover Vehicle Op, Swoop Op, Walker Op,
        Powersuit Op, Piloting, Gunnery, Shields, Comms, Navigation, Riding""",
    "Perception": "Hide/Sneak, Stealth, Tracking, Disguise",
    "Strength": "Climbing, Jumping, Climb/Jump, Brawl, Swim, Lift",
    "Technical": """Computer Programming, Computer Repair, Computer Prog/Repair, Computer Prog/Rep,
        Computers, Comp Prog/Repair, Comp Prog/Rep, Computer Prog, Computer Programming and Repair,
        Droid Programming/Repair, Droid Prog/Repair, Equipment Repair, Starship Weapons Repair,
        Capital Ship Weapons Repair, Space Transport Repair, Capital Starship Repair""",
}


@lru_cache(maxsize=4096)
def skill_key(name: str) -> str:
    """A skill's name for matching, in which `Grenades` is `grenade`."""
    return plain(name).removesuffix("s")


_ATTRIBUTES = {
    **{
        skill_key(name): attribute
        for attribute, text in _OTHER_SPELLINGS.items()
        for name in _names(text)
    },
    **{skill_key(name): attribute for attribute, names in USUAL_SKILLS.items() for name in names},
    **{skill_key(name): attribute for name, attribute in USUAL_ADVANCED.items()},
}


_BEGINNINGS = {
    skill_key(name[: gap.start()])
    for names in USUAL_SKILLS.values()
    for name in names
    for gap in re.finditer("[ /]|$", name)
}
_ENDINGS = {key[at:] for key in _BEGINNINGS for at in range(len(key) + 1)}


def may_go_on_a_skill(word: str) -> bool:
    """Whether there are any words that, with this one after them, begin a skill."""
    return skill_key(word) in _ENDINGS


def begins_a_skill(words: str) -> bool:
    """Whether these words are a usual skill's name, or the start of one."""
    return skill_key(words) in _BEGINNINGS


def usual_attribute(skill: str) -> str | None:
    """The attribute that a skill is usually under, or None if it is not a usual skill.

    >>> usual_attribute("first-aid"), usual_attribute("Juggling")
    ('Technical', None)
    """
    return _ATTRIBUTES.get(skill_key(skill))
