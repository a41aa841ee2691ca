"""Second classes: who may take which, and when."""

from dataclasses import dataclass, replace

from ...core.errors import Refused
from ...core.table import QUIET, Table
from .backgrounds import change_class
from .character import Character
from .lists import NAMED_CLASSES, CharacterClass, Lists
from .penalties import with_penalties
from .story import Story

RULE = "galaxy.second-class"
FALLEN_JEDI = "Fallen Jedi"


def _clone_grounds(character: Character, new: CharacterClass, lists: Lists, story: Story) -> str:
    if not story.after_order_66:
        raise Refused("A Clone has no other class until the Clone Wars are over.", RULE)
    if len(character.classes) >= 3:
        raise Refused("A Clone has three classes at most.", RULE)
    if "Veteran" not in new.traits:
        added = [lists.character_class(name) for name in character.classes[1:]]
        if any({"Clone", "Veteran"}.isdisjoint(entry.traits) for entry in added):
            raise Refused("This Clone's remaining class can only be Veteran.", RULE)
        if new.group not in ("Civilian", "Scum and Villainy", "Rebel", "Imperial"):
            raise Refused(
                "A Clone adds Veteran, and a Civilian, Scum and Villainy, Rebel or Imperial class.",
                RULE,
            )
    return "A Clone after the Clone Wars"


@dataclass(frozen=True)
class _Opening:
    """A reason for a second class, what it offers, and whether the wanted class is among that."""

    grounds: str
    offer: str
    fits: bool


def _openings(
    character: Character, new: CharacterClass, lists: Lists, story: Story, dark_allegiance: bool
) -> list[_Opening]:
    dark_sider = "Dark-sider" in character.traits
    if lists.character_class(character.classes[0]).group == "Civilian":
        career = "a class from the Scum and Villainy, Rebel, Civilian or Imperial group"
        is_career = new.group in ("Scum and Villainy", "Rebel", "Civilian", "Imperial")
    else:
        career = "a class from the Scum and Villainy, Rebel or Civilian group"
        is_career = new.group in ("Scum and Villainy", "Rebel", "Civilian")

    openings = []
    if (character.is_jedi or dark_sider) and story.after_order_66:
        openings.append(_Opening("A Jedi or dark-sider after Order 66", career, is_career))
    if "Rival or Cultist" in character.traits:
        openings.append(_Opening("A Rival or Cultist", career, is_career))
    if character.skill("Force Sensitivity") > 0 and (dark_allegiance or dark_sider):
        offer = "a Civilian or Dark side class"
        fits = new.group in ("Civilian", "Dark side")
        openings.append(_Opening("A Force-sensitive with dark allegiance", offer, fits))
    if "Senator" in character.traits and story.from_0_bby:
        offer = "Administrator, Nobility, Imperial Officer or a Rebel class"
        fits = "Open to Senators" in new.traits or new.group == "Rebel"
        openings.append(_Opening("A Senator from 0 BBY", offer, fits))
    return openings


def class_grounds(
    character: Character,
    new: CharacterClass,
    lists: Lists,
    story: Story,
    *,
    dark_allegiance: bool = False,
) -> str:
    """Why the character may add this class. A dark-sider always has dark allegiance.

    Raises:
        Refused: They may not, with the reason.
    """
    traits = character.traits
    if new.name in character.classes:
        raise Refused(f"{character.name} already has that class.", RULE)
    if not character.classes:
        return "A first class"
    if "Clone" in traits:
        return _clone_grounds(character, new, lists, story)
    if len(character.classes) >= 2:
        raise Refused(f"{character.name} already has a second class.", RULE)

    openings = _openings(character, new, lists, story, dark_allegiance)
    for opening in openings:
        if opening.fits:
            return opening.grounds
    if openings:
        offers = dict.fromkeys(opening.offer for opening in openings)
        raise Refused(f"{character.name} may add only {', or '.join(offers)}.", RULE)
    if character.is_jedi or "Dark-sider" in traits:
        raise Refused("Jedi and dark-siders take a second class only after Order 66.", RULE)
    if "Senator" in traits:
        raise Refused("A Senator takes a second class only from 0 BBY.", RULE)
    raise Refused(
        "A second class is for Jedi, dark-siders, Rivals, Cultists, Senators, Clones, "
        "and Force-sensitives with dark allegiance.",
        RULE,
    )


def add_class(
    character: Character,
    new: CharacterClass,
    lists: Lists,
    story: Story,
    *,
    dark_allegiance: bool = False,
    table: Table = QUIET,
) -> Character:
    """Add a class with its bonuses, if the rules allow it.

    >>> lists = Lists()
    >>> jedi = Character("Tavi", classes=("Jedi",), traits=("Jedi",))
    >>> add_class(jedi, lists.character_class("Nobility"), lists, Story("order-66")).classes
    ('Jedi', 'Nobility')
    """
    grounds = class_grounds(character, new, lists, story, dark_allegiance=dark_allegiance)
    table.step(RULE, "New class", grounds, new.name)
    return change_class(with_penalties(character, lists), None, new, lists, table=table)


def join_inquisitorius(character: Character, lists: Lists, *, table: Table = QUIET) -> Character:
    """Turn a Jedi's class into Fallen Jedi, exchanging the bonuses."""
    if not character.is_jedi:
        raise Refused("Only a Jedi becomes a Fallen Jedi.", RULE)
    fallen = next(entry for entry in (*lists.classes, *NAMED_CLASSES) if entry.name == FALLEN_JEDI)
    table.step(RULE, "New class", "A Jedi who joins the Inquisitorius", fallen.name)
    character = with_penalties(character, lists)
    held = [lists.character_class(name) for name in character.classes]
    jedi = [entry for entry in held if {"Jedi", "Radical"} & set(entry.traits)]
    for entry in jedi[1:]:
        character = change_class(character, entry, None, lists, table=table)
    # A Jedi whose class has left the list loses only the name.
    unlisted = [entry for entry in held if entry not in lists.classes]
    old = next(iter(jedi or unlisted), CharacterClass(""))
    old = replace(old, traits=(*old.traits, "Jedi", "Radical"))
    new = None if fallen.name in character.classes else fallen
    return change_class(character, old, new, lists, table=table)
