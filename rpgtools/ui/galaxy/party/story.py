"""The Era tab: era, faction, the table's rules, and time jumps."""

from ....commands import ref
from ....commands.galaxy import JumpChoice, TimeJump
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
    level_odds,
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


def era_panel(ui: Page) -> None:
    """The era and the party's faction, time jumps, and what the rules ask of the table."""
    with ui.card("Era and faction", "galaxy.second-class"):
        ui.hint(
            "The era opens second classes and closes worlds. A faction can send reinforcements."
        )
        story_fields(ui)
    with ui.card("Time jump", "galaxy.time-jump"):
        ui.hint(
            "Skip some years. Each character who continues gains 1d20 levels; "
            "the others' players make new sheets."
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
    # The ticks are read from the state, since they count while their fold is shut.
    ticks = {f"{key}/{name}": "yes" for name in usual} | ui.state
    skills = tuple(name for name in names if ticks.get(f"{key}/{name}") == "yes")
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
    levels = level_odds()
    ui.stats(
        ("Levels gained", f"{show(levels.lowest)} to {show(levels.highest)}"),
        ("On average", about(levels.mean)),
    )
    plans = []
    for member in members:
        with ui.scope(member.id), ui.box("div.gx-member"):
            plans.append(_plan(ui, member, story))
    era = ui.choice("Era after the jump", {era: ERAS[era] for era in story.eras_ahead})
    agreed = ui.check("Every player agrees")

    def check() -> None:
        for plan in plans:
            check_plan(plan, story)
        time_jump((), story, agreed=agreed)

    choices = tuple(JumpChoice(ref(plan.character), plan.fate, plan.skills) for plan in plans)
    ui.do(
        "Jump",
        TimeJump(choices, agreed=agreed, era=era),
        look="primary",
        refusal=refusal(check),
        then=lambda _outcome: ui.state.update(tab="Party"),
    )
