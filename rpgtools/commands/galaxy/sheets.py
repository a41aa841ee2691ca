"""Saving a character, and what follows when the GM overrides a number or deletes them."""

from collections.abc import Iterable

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import show
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.lists import Lists
from ...games.galaxy.penalties import with_penalties, with_skill
from ...games.galaxy.sheet_rulings import follow_ruling, within_maximums
from ..editing import delete_document
from ..overriding import NumberField, numbers_of, save_overridden
from .encounter.saving import settle_fights


def load_sheet(action: Action, reference: Ref[Character]) -> Character:
    """A character whose skills are about to change, with the penalties that they owe."""
    return with_penalties(action.load(reference), action.campaign.one(Lists))


def load_each(action: Action, references: Iterable[Ref[Character]]) -> list[Character]:
    """Several characters. Refuses none at all, and the same one twice."""
    characters: dict[str, Character] = {}
    for reference in references:
        character = action.load(reference)
        if character.id in characters:
            raise BadInput(f"{character.name} is named twice.")
        characters[character.id] = character
    if not characters:
        raise BadInput("Choose at least one character.")
    return list(characters.values())


def check_skills(character: Character, names: Iterable[str], lists: Lists) -> None:
    """Refuse a skill that is neither the campaign's nor on this sheet."""
    known = {*lists.skill_names, *character.skills}
    for name in names:
        if name not in known:
            raise BadInput(f"There is no skill called “{name}”. Add it to your lists first.")


def save_sheets(action: Action, *characters: Character) -> str:
    """Save changed characters, and say who has fallen, or what follows in their fights."""
    saved = [action.save(within_maximums(character)) for character in characters]
    in_fights = settle_fights(action, *saved)
    fallen = []
    for after in saved:
        before = action.campaign.get(Character, after.id)
        if before and after.is_down and not before.is_down and after.name not in in_fights:
            fallen.append(f"{after.name} is down at 0 Health")
    return sentences(*fallen, in_fights)


def save_ruling(action: Action, sheet: Character) -> str:
    """Save a sheet that the GM has changed by hand, and say what followed from that."""
    before = action.campaign.get(Character, sheet.id) or sheet
    after = follow_ruling(before, sheet, house=action.house, table=action.table)
    news = []
    if after.level > sheet.level:
        news.append(f"{after.name} reaches level {show(after.level)}")
    if after.xp < sheet.xp and after.level == sheet.level:
        news.append(f"XP is held at {show(after.xp)}, short of the next level")
    return sentences(*news, save_sheets(action, after))


def with_ruled_skills(before: Character, sheet: Character) -> Character:
    """The sheet owing no penalty on a skill that the GM has set by hand, since that is final."""
    for skill in before.skills | sheet.skills:
        if sheet.skill(skill) != before.skill(skill):
            sheet = with_skill(sheet, skill, sheet.skill(skill))
    return sheet


@numbers_of.register
def _numbers(character: Character, campaign: Contents) -> dict[str, NumberField]:
    numbers = {
        "Karma": NumberField(("karma",), low=None),
        "Level": NumberField(("level",), low=1),
        "XP toward the next level": NumberField(("xp",)),
        "Skill points to place": NumberField(("skill_points",)),
        "Health lost": NumberField(("wounds",), high=character.max_health),
        "Stamina spent": NumberField(("fatigue",), high=character.max_stamina),
        "Armor lost": NumberField(("armor_damage",), high=character.skill("Armor")),
        "Shields": NumberField(("shields",)),
        "Turns for shields to refill": NumberField(("shield_refresh",)),
        "Diplomatic immunity": NumberField(("diplomatic_immunity",)),
        "Credits": NumberField(("credits",), low=None),
        "Renown": NumberField(("renown",)),
        "Levels gained on this mission": NumberField(("mission_levels",)),
        "XP gained on this mission": NumberField(("mission_xp",)),
    }
    for skill in (*campaign.one(Lists).skill_names, *character.skills):
        numbers[f"{skill} skill"] = NumberField(("skills", skill))
    for skill, rolls in character.kept_rolls.items():
        for place in range(len(rolls)):
            label = f"{skill}: rolled bonus {place + 1}"
            numbers[label] = NumberField(("kept_rolls", skill, place))
    return numbers


@save_overridden.register
def _save_overridden(sheet: Character, action: Action) -> str:
    before = action.campaign.get(Character, sheet.id) or sheet
    return save_ruling(action, with_ruled_skills(before, sheet))


@delete_document.register
def _delete(character: Character, action: Action) -> None:
    action.delete(character)
    settle_fights(action, character)
