"""The Era tab: era, faction, the table's rules, and time jumps."""

from dataclasses import replace

from ....campaign import Action
from ....core.enumeration import odds_of
from ....core.markup import tag
from ....core.numbers import about, show
from ....games.galaxy.character import Character
from ....games.galaxy.experience import points_per_level
from ....games.galaxy.story import ERAS, Story
from ....games.galaxy.time_jumps import (
    FATES,
    JumpPlan,
    check_plan,
    fates,
    jump_levels,
    strongest_skills,
    time_jump,
)
from ...kit import Page, refusal
from ..shared.people import alive, everyone, party, story_fields
from ..shared.pieces import skill_names
from .roster import draw_warnings

_CUSTOMS = (
    "Three players or more, and a GM. With over eight players, the GM plays no character.",
    "Famous heroes and villains appear only past level 10, and briefly. Canon cannot be changed.",
    "If every character is defeated the game ends, unless the GM rules otherwise.",
    "Players may split up, flee, or fight each other.",
)


def draw_story(ui: Page) -> None:
    """Draw the tab."""
    with ui.card("Era and faction", "galaxy.second-class"):
        ui.hint(
            "The era opens second classes and closes worlds. A faction can send reinforcements."
        )
        story_fields(ui)
    with ui.card("Time jump", "galaxy.time-jump"):
        ui.hint(
            "Skip some years. Each character who continues gains 1d20 levels; the others' players make new sheets."
        )
        ui.dialog("Plan a time jump", lambda: _jump(ui))
    with ui.card("At the table", "galaxy.table"):
        draw_warnings(ui, everyone(ui))
        ui.add(tag("ul", (tag("li", custom) for custom in _CUSTOMS)))


def _plan(ui: Page, character: Character, story: Story) -> JumpPlan:
    fate = ui.choice(
        character.name, {fate: FATES[fate] for fate in fates(character, story)}, key=ui.key("fate")
    )
    if fate != "continues":
        return JumpPlan(character, fate)
    key, usual = ui.key("listed"), strongest_skills(character)
    names = skill_names(ui, character)
    skills = tuple(
        name for name in names if ui.state.get(f"{key}/{name}", "yes" * (name in usual)) == "yes"
    )

    spent = f"picked by d20 from {', '.join(skills)}" if skills else "to place by hand"
    ui.hint(f"{show(points_per_level(character))} points a level, {spent}.")
    if ui.fold(f"Choose {character.name}'s skills"):
        ui.hint("Tick up to twenty. With none ticked, the player places the points.")
        with ui.box("div.gx-choices"):
            for name in names:
                ui.check(name, name in usual, key=f"{key}/{name}")
    return JumpPlan(character, fate, skills)


def _jump(ui: Page) -> None:
    story = ui.campaign.one(Story)
    members = alive(party(ui))
    if not members:
        ui.hint("No one in the party is alive to make the jump.")
        return
    levels = odds_of(lambda table: jump_levels(Character(""), table=table).level - 1)
    ui.stats(
        ("Levels gained", f"{show(levels.lowest)} to {show(levels.highest)}"),
        ("On average", about(levels.mean)),
    )
    plans = []
    for member in members:
        with ui.scope(member.id), ui.box("div.gx-member"):
            plans.append(_plan(ui, member, story))
    eras = list(ERAS)
    era = ui.choice("Era after the jump", {era: ERAS[era] for era in eras[eras.index(story.era) :]})
    agreed = ui.check("Every player agrees")

    def check() -> None:
        for plan in plans:
            check_plan(plan, story)
        time_jump((), story, agreed=agreed)

    def jump(action: Action) -> None:
        after = [
            action.save(one) for one in time_jump(plans, story, agreed=agreed, table=action.table)
        ]
        action.save(replace(story, era=era))
        news = [
            f"{one.name} is level {show(one.level)}"
            if one.in_party
            else f"{one.name}'s player needs a new sheet"
            for one in after
        ]
        action.report(f"Time jump: {'; '.join(news)}", "Years pass")
        ui.state["tab"] = "Party"

    ui.action("Jump", jump, look="primary", refusal=refusal(check))
