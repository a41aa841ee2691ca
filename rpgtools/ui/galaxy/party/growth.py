"""The sheet's dialogs for proficiencies, classes and pets."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import (
    AddClass,
    AddProficiency,
    AdoptPet,
    JoinInquisitorius,
    ReleasePet,
    RerollBonus,
)
from ....core.numbers import counted, signed
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Character
from ....games.galaxy.classes import class_grounds
from ....games.galaxy.company import adopt_pet
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import Size
from ....games.galaxy.proficiency import (
    HIGHEST_ROLLED_LEVEL,
    SKILL_PROFICIENCY,
    add_proficiency,
    bonus_roll_odds,
    kept_rolls,
    proficiency_price,
)
from ....games.galaxy.story import ERAS, Story
from ...kit import Page, house_rule, refusal, show_odds

_PETS: dict[str, tuple[Size, bool]] = {
    "A small animal": ("small", False),
    "A larger animal": ("medium", False),
    "A droid": ("small", True),
}


def _new_proficiency(ui: Page, character: Character) -> None:
    names = ui.campaign.one(Lists).proficiency_names
    lacking = [name for name in names if name not in character.proficiencies]
    name = ui.choice("New proficiency", lacking)
    price = proficiency_price(character)
    ui.stats(
        ("Price", counted(price, "point") if price else "Free"),
        ("Points in hand", character.skill_points),
    )
    ui.do(
        "Add proficiency",
        AddProficiency(ref(character), name),
        look="primary",
        refusal=refusal(lambda: add_proficiency(character, name)),
    )


def _reroll(ui: Page, character: Character) -> None:
    rolls = {
        (skill, level): f"{skill} at level {level}: {signed(total)}"
        for skill in character.proficiencies
        for level, total in kept_rolls(character, skill).items()
        if level <= HIGHEST_ROLLED_LEVEL
    }
    if not rolls:
        ui.hint(
            "Nothing is rolled yet. "
            "A proficient skill gains 1d20 at level 1, 2d20 more at level 5, and so on."
        )
        return
    skill, level = ui.choice("Kept roll", rolls)
    show_odds(ui, bonus_roll_odds(skill, level), "roll")
    ui.do("Reroll", RerollBonus(ref(character), skill, level), look="primary")


def _proficiencies(ui: Page, character: Character) -> None:
    if not ui.for_gm or ui.tabs(["Add", "Rolled bonuses"], key=ui.key("part")) == "Add":
        _new_proficiency(ui, character)
        return
    if ui.house[SKILL_PROFICIENCY] == "rolled":
        _reroll(ui, character)
    house_rule(ui, SKILL_PROFICIENCY)


def _classes(ui: Page, character: Character) -> None:
    lists, story = ui.campaign.one(Lists), ui.campaign.one(Story)
    held = " / ".join(character.classes) or "no class"
    ui.hint(f"Now: {held}. Era: {ERAS[story.era]}.")
    may_pledge = character.skill("Force Sensitivity") > 0 and "Dark-sider" not in character.traits
    dark = ui.for_gm and may_pledge and ui.check("Has pledged to the dark side")
    grounds = partial(class_grounds, character, lists=lists, story=story, dark_allegiance=dark)
    refused = {
        entry.name: refusal(partial(grounds, entry))
        for entry in lists.classes
        if entry.name not in character.classes
    }
    open_now = {name: name for name in refused if not refused[name]}
    closed = {name: f"{name} (not open)" for name in refused if refused[name]}
    new = lists.character_class(ui.choice("New class", open_now | closed))
    bonuses = described(new.bonuses) or "No bonuses"
    ui.hint(f"{new.group} group. {bonuses}.")
    add = AddClass(ref(character), new.name, dark_allegiance=dark)
    ui.do("Add class", add, look="primary", refusal=refused[new.name])
    with ui.row():
        if ui.for_gm and refused[new.name]:
            ui.do("Allow it anyway", AddClass(ref(character), new.name, anyway=True))
        if character.is_jedi:
            ui.do("Join the Inquisitorius", JoinInquisitorius(ref(character)), look="danger")


def _pets(ui: Page, character: Character) -> None:
    ui.hint("A pet is a small animal, and the GM runs it.")
    with ui.row():
        pet = ui.text("New pet", hint="Its name and kind")
        size, droid = _PETS[ui.choice("It is", list(_PETS))]
    refused = refusal(lambda: adopt_pet(character, pet, size=size, droid=droid))
    unnamed = None if pet else "Name it first."
    adopt = AdoptPet(ref(character), pet, size=size, droid=droid)
    ui.do("Add pet", adopt, look="primary", refusal=refused or unnamed)
    for place, own in enumerate(character.pets):
        with ui.item(own, key=str(place)):
            ui.do("Remove", ReleasePet(ref(character), own), name=f"Remove {own}", look="quiet")


def growth_buttons(ui: Page, character: Character) -> None:
    """Buttons for a character's proficiencies, classes and pets."""
    dialogs = {"Proficiencies": _proficiencies, "Add a class": _classes}
    if ui.for_gm:
        dialogs["Pets"] = _pets
    for label, draw in dialogs.items():
        ui.dialog(label, partial(draw, ui, character), title=f"{character.name}: {label.lower()}")
