"""What a character gains by the rules: points, proficiencies and their rolls, levels, classes and pets."""

from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....core.enumeration import odds_of
from ....core.numbers import counted, show, signed
from ....games.galaxy.backgrounds import change_class, described
from ....games.galaxy.character import Character
from ....games.galaxy.classes import add_class, class_grounds, join_inquisitorius
from ....games.galaxy.company import adopt_pet
from ....games.galaxy.creation import place_points, points_left
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import Size
from ....games.galaxy.proficiency import (
    HIGHEST_ROLLED_LEVEL,
    SKILL_PROFICIENCY,
    add_proficiency,
    bonus_roll,
    bonuses_to_roll,
    check_bonus,
    kept_rolls,
    proficiency_price,
    reroll_bonus,
    roll_bonuses,
)
from ....games.galaxy.story import ERAS, Story
from ...kit import Page, house_rule, refusal, show_odds
from .fields import point_fields, tallied
from .pieces import skill_names

_PETS: dict[str, tuple[Size, bool]] = {
    "A small animal": ("small", False),
    "A larger animal": ("medium", False),
    "A droid": ("small", True),
}


def _place(ui: Page, character: Character) -> None:
    names = skill_names(ui, character)
    with tallied(ui) as tally:
        placed = point_fields(
            ui, {name: f"{name} ({show(character.skill(name))})" for name in names}
        )
        tally(points_left(character.skill_points, placed), character.skill_points)

    def place(action: Action) -> None:
        action.save(place_points(character, placed, table=action.table))
        action.report(f"{character.name} placed skill points: {described(placed)}")

    refused = (
        refusal(lambda: place_points(character, placed))
        if any(placed.values())
        else "Type the points to add."
    )
    ui.action("Place points", place, look="primary", refusal=refused)


def _roll_bonuses(ui: Page, character: Character, action: Action) -> None:
    after = action.save(roll_bonuses(character, house=ui.house, table=action.table))
    rolled = {
        skill: check_bonus(after, skill, house=ui.house)
        for skill in bonuses_to_roll(character, house=ui.house)
    }
    action.report(f"{character.name} rolled proficiency bonuses for checks", described(rolled))


def waiting_buttons(ui: Page, character: Character) -> None:
    """A button for each thing that a character has coming: points to place, and bonuses to roll."""
    name = character.name
    if character.skill_points > 0:
        label = f"Place {counted(character.skill_points, 'point')}"
        ui.dialog(
            label, lambda: _place(ui, character), name=f"Place {name}'s points", look="primary"
        )
    if bonuses_to_roll(character, house=ui.house):
        ui.action(
            "Roll bonuses", partial(_roll_bonuses, ui, character), name=f"Roll {name}'s bonuses"
        )


def level_up_card(ui: Page, waiting: list[Character]) -> None:
    """A card for those who have something coming, if anyone has."""
    if waiting:
        with ui.card("Level up", "galaxy.level-up"):
            for member in ui.some(waiting, 12):
                with ui.item(member.name, member.description, key=member.id):
                    waiting_buttons(ui, member)


def _new_proficiency(ui: Page, character: Character) -> None:
    lacking = [
        name
        for name in ui.campaign.one(Lists).proficiency_names
        if name not in character.proficiencies
    ]
    name = ui.choice("New proficiency", lacking)
    price = (
        counted(proficiency_price(character), "point") if proficiency_price(character) else "Free"
    )
    ui.stats(("Price", price), ("Points in hand", character.skill_points))

    def add(action: Action) -> None:
        action.save(add_proficiency(character, name, table=action.table))
        action.report(f"{character.name} is now proficient in {name}")

    ui.action(
        "Add proficiency",
        add,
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
            "Nothing is rolled yet. A proficient skill gains 1d20 at level 1, 2d20 more at level 5, and so on."
        )
        return
    skill, level = ui.choice("Kept roll", rolls)
    show_odds(ui, odds_of(lambda table: bonus_roll(skill, level, table=table)), "roll")

    def reroll(action: Action) -> None:
        after = action.save(reroll_bonus(character, skill, level, table=action.table))
        action.report(
            f"{character.name} rerolled {skill}", described({skill: check_bonus(after, skill)})
        )

    ui.action("Reroll", reroll, look="primary")


def _proficiencies(ui: Page, character: Character) -> None:
    if ui.tabs(["Add", "Rolled bonuses"], key=ui.key("part")) == "Add":
        _new_proficiency(ui, character)
        return
    if ui.house[SKILL_PROFICIENCY] == "rolled":
        _reroll(ui, character)
    house_rule(ui, SKILL_PROFICIENCY)


def _classes(ui: Page, character: Character) -> None:
    lists, story = ui.campaign.one(Lists), ui.campaign.one(Story)
    ui.hint(f"Now: {' / '.join(character.classes) or 'no class'}. Era: {ERAS[story.era]}.")
    may_pledge = character.skill("Force Sensitivity") > 0 and "Dark-sider" not in character.traits
    dark = may_pledge and ui.check("Has pledged to the dark side")
    grounds = partial(class_grounds, character, lists=lists, story=story, dark_allegiance=dark)
    refused = {
        one.name: refusal(partial(grounds, one))
        for one in lists.classes
        if one.name not in character.classes
    }
    options = {
        name: name + " (not open)" * bool(refused[name])
        for name in sorted(refused, key=lambda n: bool(refused[n]))
    }
    new = lists.character_class(ui.choice("New class", options))
    ui.hint(f"{new.group} group. {described(new.bonuses) or 'No bonuses'}.")

    def add(action: Action) -> None:
        action.save(
            add_class(character, new, lists, story, dark_allegiance=dark, table=action.table)
        )
        action.report(f"{character.name} added the class {new.name}")

    def allow(action: Action) -> None:
        action.save(change_class(character, None, new, lists, table=action.table))
        action.report(f"{character.name} added the class {new.name}, by the GM's leave")

    def fall(action: Action) -> None:
        action.save(join_inquisitorius(character, lists, table=action.table))
        action.report(f"{character.name} joined the Inquisitorius", "Fallen Jedi")

    ui.action("Add class", add, look="primary", refusal=refused[new.name])
    with ui.row():
        if refused[new.name]:
            ui.action("Allow it anyway", allow)
        if character.is_jedi:
            ui.action("Join the Inquisitorius", fall, look="danger")


def _pets(ui: Page, character: Character) -> None:
    def release(place: int, action: Action) -> None:
        action.save(replace(character, pets=character.pets[:place] + character.pets[place + 1 :]))
        action.report(f"{character.name} parted with {character.pets[place]}")

    ui.hint("A pet is a small animal, and the GM runs it.")
    with ui.row():
        pet = ui.text("New pet", hint="Its name and kind")
        size, droid = _PETS[ui.choice("It is", list(_PETS))]

    def adopt(action: Action) -> None:
        action.save(adopt_pet(character, pet, size=size, droid=droid))
        action.report(f"{character.name} has a new pet: {pet}")

    refused = refusal(lambda: adopt_pet(character, pet, size=size, droid=droid)) or (
        not pet and "Name it first."
    )
    ui.action("Add pet", adopt, look="primary", refusal=refused or None)
    for place, own in enumerate(character.pets):
        with ui.item(own, key=str(place)):
            ui.action("Remove", partial(release, place), name=f"Remove {own}", look="quiet")


def growth_buttons(ui: Page, character: Character) -> None:
    """Buttons for a character's proficiencies, classes and pets."""
    for label, draw in (
        ("Proficiencies", _proficiencies),
        ("Add a class", _classes),
        ("Pets", _pets),
    ):
        ui.dialog(label, partial(draw, ui, character), title=f"{character.name}: {label.lower()}")
