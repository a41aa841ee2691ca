"""A main character's learned abilities: agreeing on them, and paying for them."""

from functools import partial

from ....commands import ref
from ....commands.minis import AgreeOnAbility, LearnAbility
from ....core.markup import Content
from ....games import minis
from ....games.minis import MainCharacter, Slot
from ....games.minis.figure import MOST_TEXT
from ....games.minis.main_characters import SLOT_PRICES, SLOTS, sounds_like_force
from ...kit import Page, badge, refusal


def draw_lessons(ui: Page, character: MainCharacter) -> None:
    """The card with both abilities and the Commander Effect."""
    with ui.card("Learned abilities", "minis.learned-abilities"):
        for slot in SLOTS:
            _lesson(ui, character, slot)


def _lesson(ui: Page, character: MainCharacter, slot: Slot) -> None:
    lesson, kind = character.lessons.get(slot), SLOTS[slot]
    agree = partial(_agree, ui, character, slot)
    if not lesson:
        with ui.item(kind, "Not agreed yet", key=slot):
            ui.dialog("Agree on one", agree, name=f"Agree on one: {kind}", title=kind)
        return
    heading: list[Content] = [lesson.name]
    if lesson.force:
        heading.append(badge("Force"))
    if lesson.learned:
        heading.append(badge("Learned", "good"))
    with ui.item(heading, kind, key=slot):
        ui.dialog("Change", agree, name=f"Change the {kind}", title=kind, look="quiet")
        if not lesson.learned:
            label = f"Learn · {lesson.price} XP"
            ui.do(
                label,
                LearnAbility(ref(character), slot),
                name=f"{label}: {lesson.name}",
                refusal=refusal(partial(minis.learn, character, slot)),
            )


def _agree(ui: Page, character: MainCharacter, slot: Slot) -> None:
    prices = SLOT_PRICES[slot]
    old = character.lessons.get(slot) or minis.Lesson("", prices[0])
    name = ui.text("What the players agree on", old.name, required=True, most=MOST_TEXT)
    xp, force = None, False
    if len(prices) > 1 and not old.learned:
        xp = ui.choice("Price", {price: f"{price} XP" for price in prices}, old.price)
    if slot != "commander":
        likely = old.force if name == old.name else sounds_like_force(name)
        force = ui.check("A Force power or a lightsaber", likely)
    ui.do(
        "Agree",
        AgreeOnAbility(ref(character), slot, name, xp, force),
        look="primary",
        refusal=refusal(partial(minis.agree, character, slot, name, xp=xp, force=force)),
    )
