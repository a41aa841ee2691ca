"""What a character has coming: levels, points to place, and bonuses to roll."""

from collections.abc import Sequence

from ....commands import ref
from ....commands.galaxy import AwardXp, PlacePoints, RollBonuses
from ....core.numbers import counted, show
from ....games.galaxy.character import Character
from ....games.galaxy.creation import place_points, points_left
from ....games.galaxy.experience import level_is_due
from ....games.galaxy.lists import Lists
from ....games.galaxy.penalties import penalty_owed, with_penalties
from ....games.galaxy.proficiency import bonuses_to_roll
from ...kit import Page, refusal
from .fields import point_fields, tallied
from .pieces import skill_names


def _skill_label(character: Character, skill: str) -> str:
    if owed := penalty_owed(character, skill):
        return f"{skill} (0, owes {show(owed)})"
    return f"{skill} ({show(character.skill(skill))})"


def _place(ui: Page, character: Character) -> None:
    character = with_penalties(character, ui.campaign.one(Lists))
    labels = {skill: _skill_label(character, skill) for skill in skill_names(ui, character)}
    with tallied(ui) as tally:
        placed = point_fields(ui, labels)
        tally(points_left(character.skill_points, placed), character.skill_points)
    refused = refusal(lambda: place_points(character, placed))
    ui.do(
        "Place points",
        PlacePoints(ref(character), placed),
        look="primary",
        refusal=refused if placed else "Type the points to add.",
    )


def has_something_coming(ui: Page, character: Character) -> bool:
    """Whether `waiting_buttons` would draw anything."""
    return (
        level_is_due(character, house=ui.house)
        or character.skill_points > 0
        or bool(bonuses_to_roll(character, house=ui.house))
    )


def waiting_buttons(ui: Page, character: Character) -> None:
    """A button for each thing that a character has coming."""
    name = character.name
    if level_is_due(character, house=ui.house):
        ui.do("Level up", AwardXp((ref(character),), 0), name=f"Level up {name}", look="primary")
    if character.skill_points > 0:
        ui.dialog(
            f"Place {counted(character.skill_points, 'point')}",
            lambda: _place(ui, character),
            name=f"Place {name}'s points",
            look="primary",
        )
    if bonuses_to_roll(character, house=ui.house):
        ui.do("Roll bonuses", RollBonuses(ref(character)), name=f"Roll {name}'s bonuses")


def level_up_card(ui: Page, waiting: Sequence[Character]) -> None:
    """A card for those who have something coming, if anyone has."""
    if waiting:
        with ui.card("Level up", "galaxy.level-up"):
            for member in ui.some(waiting, 12):
                with ui.item(member.name, member.description, key=member.id):
                    waiting_buttons(ui, member)
