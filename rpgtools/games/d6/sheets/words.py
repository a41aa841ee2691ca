"""The words and the dice that sheets are written in."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from ....reading.text import plain
from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from .literals import revealed
from .usual import USUAL_SKILLS, skill_key


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores letter case, and the line breaks in its own source.

    Some have a look ahead at a single letter or sign, which only makes them fail sooner.
    """
    return re.compile(re.sub(r"\n *", "", source), re.IGNORECASE)


def _one_of(words: Iterable[str]) -> str:
    """A pattern for any of some words, the longest first. It tries each first letter only once."""
    endings = defaultdict(list)
    for word in sorted(words, key=len, reverse=True):
        endings[word[0]].append(word[1:])
    groups = [f"{letter}(?:{'|'.join(rest)})" for letter, rest in endings.items()]
    return f"(?:{'|'.join(groups)})"


STAND_INS = {
    "Dexterity": ("Agility", "Reflexes", "Coordination"),
    "Knowledge": ("Intellect", "Intelligence", "Wit", "Wits"),
    "Perception": ("Acumen", "Awareness"),
    "Strength": ("Might", "Physique", "Brawn"),
}
"""What other D6 games call an attribute."""

_OTHERS = (
    "Charm",
    "Charisma",
    "Presence",
    "Metaphysics",
    "Extranormal",
    "Magic",
    "Miracles",
    "Psionics",
    "Endurance",
)
SOMETIMES_ATTRIBUTES = frozenset(
    ["Body", "Craft", "Finesse", "Grit", "Mind", "Smarts", "Spirit", "Toughness", "Vigor", "Wisdom"]
)
"""Names that are attributes in some D6 games, and skills or nothing in others."""

_SHORT = {
    "Dexterity": "dex",
    "Knowledge": "kno know knw knowl kn",
    "Mechanical": "mec mech mechanics",
    "Perception": "per perc percep",
    "Strength": "str",
    "Technical": "tec tech",
    "Agility": "agi agl",
    "Might": "mig mgt",
    "Reflexes": "ref",
    "Physique": "phy",
    "Coordination": "coo coord",
    "Presence": "pres",
}
_ATTRIBUTES = {
    **{
        name.lower(): name
        for names in (ATTRIBUTES, FORCE_ATTRIBUTES, _OTHERS, *STAND_INS.values())
        for name in names
    },
    **{short: name for name, shorts in _SHORT.items() for short in shorts.split()},
}
ATTRIBUTE = _one_of(_ATTRIBUTES)
_LETTERS = re.compile("[a-z]+")
_LONG_NAMES = [
    name.lower() for name in (*ATTRIBUTES, "Agility", "Reflexes", "Physique", "Charisma")
]


@lru_cache(maxsize=4096)
def attribute_name(text: str) -> str | None:
    """The attribute that a name or its short form means."""
    return _ATTRIBUTES.get(plain(text)) if len(text) < 20 else None


@lru_cache(maxsize=4096)
def misspelt_attribute(text: str) -> str | None:
    """The attribute that a long word misses by a letter or two.

    >>> misspelt_attribute("KNOWLEGDE"), misspelt_attribute("Deception")
    ('Knowledge', None)
    """
    word = text.lower()
    if not 6 <= len(word) < 20 or attribute_name(word) or not word.isalnum():
        return None
    alike = [name for name in _LONG_NAMES if name[0] == word[0] and abs(len(name) - len(word)) < 2]
    close = get_close_matches(word, alike, 1, 0.85)
    return _ATTRIBUTES[close[0]] if close else None


def count_attributes(text: str) -> int:
    """How many different attributes some text names."""
    return len(_ATTRIBUTES.keys() & _LETTERS.findall(text.lower()))


SHORTENED = (
    r"\b(?:prog|comp|ops?|rep|cap|mk|no|st|dr|lt|mr|sgt|capt|cmdr|col|gen|adv|spec|veh|jr)\."
)
"""Words whose full stop ends no sentence."""

CODE = (
    r"\d{1,2} ?D6?(?> {0,2}\+ {0,2}\d{1,2}(?!\d| ?D\b)|-[12](?!\d| ?D\b))?+"
    r"(?![^\W_]|\+(?:$|[,;]|\d+D))"
)
DICE = rf"""(?:[+−] ?|(?<= )-)?(?:{CODE}(?: ?(?:/|-|–|to) ?{CODE})?|
    (?<=[+−-])\d(?: pips?)?(?![^\W_]|[.,/]\d|%)|(?<=\+ )\d(?!\w))"""
"""`4D+2`; `+1D` or `+2` over something else; or a species' `2D/4D`."""

ANY_CODE = pattern(rf"(?<![^\W_]){CODE}")
_WHOLE_DICE = pattern(DICE)
_PARTS = pattern(r"(\d+) ?D6? *(?:([+-] *\d+)(?!\d| ?D))?")


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice as written, in pips. A `sign` makes them relative, and `most` is the end of a range."""

    pips: int
    sign: str = ""
    most: int | None = None


@lru_cache(maxsize=4096)
def dice_of(text: str) -> Dice | None:
    """The dice that this text is, if it is nothing else."""
    text = text.strip()
    if not _WHOLE_DICE.fullmatch(" " + text, 1):
        return None
    sign = text[0].replace("−", "-") if text[0] in "+-−" else ""
    codes = [
        max(3 * int(dice) + int(pips.replace(" ", "") or 0), 0)
        for dice, pips in _PARTS.findall(text)
    ]
    if not codes:
        return Dice(int(text[1:].split()[0]), sign)
    return Dice(codes[0], sign, codes[1] if len(codes) > 1 else None)


_LIKE_DICE = re.compile(r"\d(?: ?[dD]|(?<=[+−-]\d)|(?<=[+−-] \d))")
_SOME_DICE = pattern(rf"(?<![^\W_])(?<!-){CODE}| \+ ?\d")


def may_have_dice(text: str) -> bool:
    """Whether some text has a number before a D or after a sign, as all dice do."""
    return bool(_LIKE_DICE.search(text))


def has_dice(text: str) -> bool:
    """Whether there are dice in some text. IG-88D is only a name."""
    like = _LIKE_DICE.search(text)  # a much quicker search, which finds where to begin
    return bool(like and _SOME_DICE.search(text, max(like.start() - 3, 0)))


ALL_STATS = rf"""all (?:other |remaining )?(?:stats|attributes|statistics|
    skills(?=[^,.]{{0,20}}except))
    (?: (?:and|&) skills)?(?: are| at| =)*:? ?(?P<all>{CODE})"""

FIELDS = {
    "name": r"(?:full )?name|character(?= ?[:|\t,=])",
    "species": r"(?:species|race)(?: name| ?/ ?(?:gender|sex))?",
    "cp": r"(?:(?:current|unspent|available|remaining) )?"
    r"(?:char(?:acter|\.)? ?(?:points?|pts\.?)|cps?)"
    r"(?: \(?(?:cp|left|remaining|available|unspent)\)?)?",
    "health_attribute": "health rolls",
    "initiative_attribute": "initiative rolls",
    "health": r"(?:health|hit) points|health|hp",
    "initiative": r"initiative(?: score)?|init",
    "rank": r"(?:force |jedi )?rank",
    "maximums": r"(?:species |attribute )?(?:maximums|maxima)",
    "trait": "trait",
}
"""The labels of what a sheet holds besides its dice."""

ASIDES = r"""(?:template |character )?type|template|player(?: name)?|gender|sex|age|height|weight|
    size|home ?world|home planet|move(?:ment)?|speed(?: code)?|credits|funds|
    (?:force|fate|dark ?side|body|hero) points?|fps?|dsps?|force[ -]sensitive\??|
    (?:strength |str |physique |melee )?damage(?: resistance)?|dmg|soak|orneriness|scale|source|
    attribute dice|skill dice|total dice|wounds?|wound status|wound levels?|hull|maneuverability|
    fire control|body strength|cost|occupation|class|faction|affiliation|
    (?:physical|energy)(?: resistance)?"""
"""Labels of one value that no rule uses. Their dice are no skills."""

BELONGINGS = r"""(?:starting |other |personal )?
    (?:equipment|gear|weapons?|armou?r|inventory|possessions|items|belongings)
    (?: (?:and|&) (?:equipment|gear|weapons|armou?r))?"""
SECTIONS = rf"""{BELONGINGS}|equipped with|carries|loadout|kit|attacks?|cybernetics|ship|starship|
    vehicle|craft(?!(?::| [–—-]) ?\d ?D)|special (?:abilit(?:y|ies)|skills)|
    (?:natural |species |racial )?abilities|story factors?|(?:dis)?advantages|perks|complications|
    static(?: defen[cs]es)?|(?:character )?traits|background|backstory|bio(?:graphy)?|history|
    capsule|(?:physical )?description|appearance|personality|objectives?|(?:a )?quote|
    (?:game |gm )?notes?|connections?(?: (?:with|to) (?:other )?characters)?"""
"""Headings after which dice are no skills, until the next attribute or list of skills."""

LISTS = {
    "advanced": rf"(?:{ATTRIBUTE} )?advanced skills?",
    "specialization": rf"(?:skill |{ATTRIBUTE} )?speciali[sz]ations",
    "force": r"(?:the )?force(?: skills| attributes| powers| abilities)?|powers",
    "attributes": r"attributes(?: ?(?:and|&|/) ?skills)?|stats|statistics|character sheet|"
    r"except(?: for)?",
    "skills": r"(?:other |key |notable )?skills",
}
"""Headings of things with die codes."""

GEAR_WORD = pattern(
    r"""\b(?=[a-z]{3})(?:pistols?|rifles?|carbine|vibro\w*|knife|sword|axe|pike|vest|helmet|
    armou?r|detonators?|claws|bite|teeth|hold-?out|sporting|medpac|comlink|staff|baton|club)\b"""
)
ALSO_GEAR = pattern(
    "(?:blaster|grenade|lightsaber|bow|flamethrower|firearm|sensor|shield|comm|computer)"
)
"""Usual skills that share their name with a thing."""

_USUAL_NAMES = {skill_key(name): name for names in USUAL_SKILLS.values() for name in names}
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


@lru_cache(maxsize=4096)
def recased(name: str) -> str:
    """A shielded name, revealed. One in lower case, or a usual skill, gets a heading's capitals.

    >>> recased("heavy pistol"), recased("yt-1300"), recased("FIRST AID"), recased("TIE")
    ('Heavy Pistol', 'YT-1300', 'First Aid', 'TIE')
    """
    if not name.islower() and skill_key(name) not in _USUAL_NAMES:
        return revealed(name)
    name = _WORD.sub(
        lambda word: word[0].lower() if word[0] in ("of", "and", "the") else word[0].capitalize(),
        name,
    )
    name = name[:1].upper() + name[1:]
    return revealed(re.sub(r"\b[A-Za-z]{1,3}(?=-\d)", lambda model: model[0].upper(), name))
