"""A character's fields, and what a copy makes of a sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ....core.errors import BadInput, RpgError
from ....reading.text import folded
from ..backgrounds import equip, exchange_background
from ..belongings import add_item, with_inventory
from ..character import Character, Item
from ..penalties import with_penalties, with_skill
from ..sheet_rulings import within_maximums
from . import entries, fields
from .facts import SKILL_SUFFIX, Fact, Kind, Stated, spread
from .fields import Field, any_name, by_skill, flag, listed, number, several, text
from .gear import GEAR
from .known import Known
from .phrases import is_nothing, key, name_and_number, quoted, split, unquoted, whole

POOLS = {"Health": "wounds", "Stamina": "fatigue"}

_MAXIMUM = "The whole maximum"
_PLACED = "Points on top of 100 a level"
_BACKGROUND = ("species", "homeworld", "classes")
_KEPT_ROLLS = re.compile(r"(.*?\S)[ :]+\+?(\d+(?> ?\+ ?\d+)*+)")


def _on_list(name: str, list_name: str, known: Known) -> str:
    if entry := entries.find(getattr(known.lists, list_name), name):
        return str(entry.name)
    known.remark(f"{name} is not among your {list_name}, so it brings no bonuses.")
    return name


def _listed_name(labels: str, attribute: str, list_name: str) -> Field:
    def read(words: str, known: Known) -> str:
        return "" if is_nothing(words) else _on_list(any_name(words, known), list_name, known)

    return Field(labels, attribute, read, quoted)


def _read_classes(words: str, known: Known) -> tuple[str, ...]:
    parts = split(words if '"' in words else words.replace("/", ","))
    return tuple(_on_list(any_name(part, known), "classes", known) for part in parts)


def _proficiency(words: str, known: Known) -> str:
    name = unquoted(words)
    for own in (*known.sheet.proficiencies, *known.lists.proficiency_names):
        if folded(own) == folded(name):
            return own
    weapon_class = entries.WEAPON_SPELLINGS.get(key(name))
    if weapon_class and weapon_class in known.lists.proficiency_names:
        return weapon_class
    if key(name) == "trakata":
        raise BadInput("Trakata cannot be a proficiency.")
    return known.skill(name)


def _read_kept_rolls(words: str, known: Known) -> dict[str, tuple[int, ...]]:
    rolls = {}
    for part in split(words):
        found = _KEPT_ROLLS.fullmatch(part[:1000])
        if not found:
            raise BadInput(f"“{part[:40]}” needs its rolls, as in “Tech 18 + 23”.")
        rolls[known.skill(unquoted(found[1]))] = tuple(map(whole, found[2].split("+")))
    return rolls


def _write_kept_rolls(kept: Mapping[str, tuple[int, ...]]) -> str:
    return listed(
        f"{quoted(skill)} {' + '.join(map(str, rolls))}" for skill, rolls in kept.items() if rolls
    )


def _read_xp(words: str, _: Known) -> int:
    return whole(words.partition("/")[0])


def _read_as_typed(words: str, _: Known) -> str:
    return words


SKILL_LIST = Field("Skills|Stats|Skill", "skills", _read_as_typed, str, adds_up=True)
NOTES = replace(text("Notes|Note|Backstory|Background|Description", "notes"), adds_up=True)
_POOL_LABELS = {
    "Health": "Max Health|Maximum Health|HP|Max HP|Hit points",
    "Stamina": "Max Stamina|Maximum Stamina",
}

FIELDS = (
    text("Player|Played by|Player name", "player"),
    number("Level|Lvl|Lv", "level", 1),
    Field("XP|Experience|Exp", "xp", _read_xp, str),
    _listed_name("Species|Race", "species", "species"),
    replace(several("Classes|Class|Second class", "classes", any_name), read=_read_classes),
    _listed_name("Homeworld|Home planet|Planet", "homeworld", "homeworlds"),
    text("Creed", "creed"),
    number("Karma", "karma", None),
    number("Credits|Money", "credits", None),
    SKILL_LIST,
    number("Skill points|Points to place|Unspent points", "skill_points"),
    several("Proficiencies|Proficiency|Profs", "proficiencies", _proficiency),
    Field("Rolled bonuses", "kept_rolls", _read_kept_rolls, _write_kept_rolls, adds_up=True),
    *GEAR,
    fields.LANGUAGES,
    entries.SPEAKS_BASIC,
    flag("Translator|Translator collar", "translator"),
    several("Pets|Pet", "pets", any_name),
    entries.SIZE,
    entries.DROID,
    entries.COUNTS_AS,
    number("Health lost|Wounds", "wounds"),
    number("Stamina spent", "fatigue"),
    number("Armor lost", "armor_damage"),
    number("Shields|Shield", "shields"),
    number("Shield refresh|Turns for shields to refill", "shield_refresh"),
    fields.STAMINA_SUBSTITUTE,
    entries.IMMUNITY,
    number("Renown", "renown"),
    by_skill("Penalties owed", "penalties_owed", 0),
    number("Mission levels", "mission_levels"),
    number("Mission XP", "mission_xp"),
    flag("In the party|In party", "in_party", "NPC"),
    flag("Played by the GM", "played_by_gm"),
    flag("Famous", "famous"),
    flag("Dead", "dead"),
    flag("Force ghost", "ghost"),
    NOTES,
)
"""Every field that is written, in order."""

_MAXIMUMS = tuple(Field(labels, pool, _read_as_typed, str) for pool, labels in _POOL_LABELS.items())

CHARACTERS = Kind("Characters", "Character", "", (*FIELDS, *_MAXIMUMS), True)
NPCS = replace(CHARACTERS, title="NPCs", noun="NPC")


def _each_skill(facts: Iterable[Fact], known: Known) -> Iterator[Fact]:
    """The facts, with a list of skills as a fact for each."""
    for fact in spread(facts, CHARACTERS, known):
        if CHARACTERS.field(fact.label) is not SKILL_LIST:
            yield fact
            continue
        for part in split(fact.value):
            name, value = name_and_number(part) or (part, "")
            yield replace(fact, label=name + SKILL_SUFFIX, value=value, header=())


def _pool_of(fact: Fact) -> str:
    """Health or Stamina, if the fact may give its maximum instead of its skill."""
    field = CHARACTERS.field(fact.label)
    if field and field in _MAXIMUMS:
        return field.attribute
    label = fact.label.removesuffix(SKILL_SUFFIX) if "/" in fact.value else fact.label
    return {"health": "Health", "stamina": "Stamina", "usage": "Stamina"}.get(key(label), "")


def _take_pool(fact: Fact, level: int, found: Stated, known: Known) -> None:
    """Read `380 / 410`, a maximum, or a bare number that could be the maximum or the skill."""
    pool, base = _pool_of(fact), 100 * level
    now, _, last = fact.value.rpartition("/")
    figure = whole(last)
    is_maximum = bool(now or CHARACTERS.field(fact.label))
    if not is_maximum and figure >= base:
        question = "What is a number beside Health or Stamina?"
        is_maximum = known.ledger.ask("pools", question, [_MAXIMUM, _PLACED]) == _MAXIMUM
    if is_maximum and figure < base:
        raise BadInput(f"At level {level:,} the maximum is at least {base:,}.")
    found.skills[pool] = figure - base if is_maximum else figure
    if now:
        found.values[POOLS[pool]] = max(figure - whole(now), 0)


def sheet_facts(facts: Iterable[Fact], known: Known) -> Stated:
    """Read the facts about `known.sheet`."""
    found, each = Stated(), list(_each_skill(facts, known))
    pools = [fact for fact in each if fact.value and _pool_of(fact)]
    arms = [fact for fact in each if CHARACTERS.field(fact.label) in GEAR]
    later = {id(fact) for fact in (*pools, *arms)}
    for fact in (*(fact for fact in each if id(fact) not in later), *arms):  # arms name skills
        found.take(fact, CHARACTERS, known)
    for fact in pools:
        try:
            _take_pool(fact, found.values.get("level", known.sheet.level), found, known)
        except RpgError as error:
            found.faults.append((fact, f"{fact.label}: {error}"))
    return found


def _stacked(items: Iterable[Item]) -> tuple[Item, ...]:
    holder = Character("That sheet")
    for item in items:
        holder = add_item(holder, item)
    return holder.inventory


def _with_skills(sheet: Character, before: Character, skills: Mapping[str, int]) -> Character:
    for skill, value in skills.items():
        if value == sheet.skill(skill) == before.skill(skill) and skill in sheet.all_skills:
            continue
        if value < 0 and not (skill in POOLS and value > -100 * sheet.level):
            raise BadInput(f"{skill} cannot be below 0.")
        sheet = with_skill(sheet, skill, max(value, 0))
        sheet = replace(sheet, skills=sheet.skills | {skill: value})
    return sheet


def updated_sheet(before: Character, found: Stated, known: Known, *, is_new: bool) -> Character:
    """A sheet with what a copy states.

    A stated skill is final. Any other moves by the bonuses of a new species, class, homeworld or
    item, as it does when the sheet is edited.
    """
    values: dict[str, Any] = dict(found.values)
    background = {name: values.pop(name) for name in _BACKGROUND if name in values}
    sheet = exchange_background(before, replace(before, **background), known.lists)
    if is_new and sheet.classes:
        values.setdefault("karma", known.lists.character_class(sheet.classes[0]).karma)
    inventory = _stacked(values.pop("inventory", sheet.inventory))
    if inventory != sheet.inventory:
        sheet = with_inventory(with_penalties(sheet, known.lists), inventory)
    if "proficiencies" in values:
        values["proficiencies"] = tuple(dict.fromkeys(values["proficiencies"]))
    sheet = replace(sheet, level=values.get("level", sheet.level))
    sheet = replace(_with_skills(sheet, before, found.skills), **values)
    return within_maximums(equip(sheet, sheet.weapons, sheet.abilities, known.lists))
