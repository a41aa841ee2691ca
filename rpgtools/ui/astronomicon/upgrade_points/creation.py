"""The Create tab: point buy, step by step."""

from collections.abc import Callable, Mapping
from functools import partial

from ....commands import Command, Outcome, ref
from ....commands.astronomicon import (
    ChooseFaction,
    ChooseLevel,
    ChoosePlanet,
    ChooseTrait,
    EquipDraft,
    FinishCharacter,
    StartCharacter,
)
from ....core.errors import RpgError
from ....core.markup import Content, tag
from ....core.numbers import counted
from ....games.astronomicon import (
    Attribute,
    Character,
    Lists,
    Planet,
    Skill,
    budgets,
    creation_faults,
)
from ....games.astronomicon.creation import (
    POINTS,
    budget_of,
    home_of,
    point_cost,
    starting_level,
    starting_range,
)
from ....reading.text import folded
from ...kit import Page, badge, explanation, pick, rename_or_delete
from .party import CHARACTER, FRAME, LISTS, SHEET, go_to, nobody
from .paste import describe
from .traits import choose_trait, describe_trait

DRAFT, STEP = "draft", "step"
STEPS = ("Origin", *POINTS, "Finish")
_RULE = "astronomicon.creation"


def create_panel(ui: Page) -> None:
    """Create a character by point buy, with the three budgets in view."""
    everyone, lists = ui.campaign.all(Character), ui.campaign.one(Lists)
    drafts = [character for character in everyone if character.phase == "creation"]
    if not lists.attributes and not everyone:
        nobody(ui)
        return
    with ui.box(FRAME):
        if not drafts:
            with ui.card("New character", _RULE):
                ui.hint(
                    "Choose an origin, spend three budgets of points, "
                    "then pick a Talent, Implant or Augmentation."
                )
                _start(ui)
            return
        with ui.card(key="drafts"), ui.row():
            draft = pick(ui, "Being created", drafts, key=DRAFT)
            ui.dialog("New character", partial(_start, ui))
            rename_or_delete(ui, draft)
        _step(ui, lists, draft)


def _start(ui: Page) -> None:
    def select(outcome: Outcome) -> None:
        ui.state.update({DRAFT: outcome.one(Character).id, STEP: STEPS[0]})

    with ui.row():
        name = ui.text("Name", required=True)
        ui.do("Start", StartCharacter(name), look="primary", clear=True, then=select)


def _step(ui: Page, lists: Lists, draft: Character) -> None:
    step = ui.tabs(STEPS, key=STEP)
    stats = [(one.name, str(one), f"{one.spent} of {one.points}") for one in budgets(draft, lists)]
    with ui.box("div.budgets"):
        ui.stats(*stats)
    with ui.scope(draft.id):
        if step == "Finish":
            _finish(ui, lists, draft)
            return
        if step == "Origin":
            _origin(ui, lists, draft)
        else:
            _levels(ui, lists, draft, step)
    following = STEPS[STEPS.index(step) + 1]
    with ui.row():
        ui.button(f"Next: {following}", lambda: ui.state.update({STEP: following}), look="primary")


def _origin(ui: Page, lists: Lists, draft: Character) -> None:
    factions = {faction.name: describe(faction) for faction in lists.factions}
    planets = {planet.name: describe(planet) for planet in lists.planets}
    with ui.columns():
        with ui.card("Faction", _RULE):
            _options(ui, "faction", factions, draft.faction, partial(ChooseFaction, ref(draft)))
        with ui.card("Home planet", _RULE):
            _options(ui, "planet", planets, draft.planet, partial(ChoosePlanet, ref(draft)))


def _options(
    ui: Page,
    noun: str,
    details: Mapping[str, Content],
    chosen: str,
    choose: Callable[[str], Command],
) -> None:
    if not details:
        ui.hint(f"No {noun}s are listed, so this can be left out.")
        go_to(ui, f"Add {noun}s", LISTS)
        return
    sought = folded(ui.text(f"Find a {noun}")) if len(details) > 12 else ""
    names = [name for name in details if sought in folded(name) or name == chosen]
    if len(names) > 12:
        names.sort(key=lambda name: name != chosen)
    for name in ui.some(names, 12):
        with ui.item(name, details[name], key=name, active=name == chosen):
            label = "Chosen" if name == chosen else "Choose"
            ui.do(label, choose(name), name=f"Choose {name}", pressed=name == chosen)


def _levels(ui: Page, lists: Lists, draft: Character, budget: str) -> None:
    home = home_of(draft, lists)
    entries = [entry for entry in lists.rated if budget_of(entry) == budget]
    with ui.card(budget, "astronomicon.point-buy"):
        sought = folded(ui.text("Find")) if len(entries) > 20 else ""
        for entry in ui.some([entry for entry in entries if sought in folded(entry.name)], 30):
            _level(ui, draft, entry, home)
        if not entries:
            ui.hint("None are listed.")


def _level(ui: Page, draft: Character, entry: Attribute | Skill, home: Planet) -> None:
    name, levels, now = entry.name, starting_range(entry, home), starting_level(draft, entry, home)
    detail: list[Content] = [entry.attribute if isinstance(entry, Skill) else entry.note]
    if point_cost(entry) > 1:
        detail.append(badge(f"Special: {point_cost(entry)} points a level"))
    if levels.start:
        detail.append(badge(f"{levels.start} free from {home.name}", "good"))
    # Each level keeps its column, whatever the planet gives.
    style = f"--first:{levels.start % 5 + 1}"
    with (
        ui.item(name, detail, key=name),
        ui.box("div.levels", role="group", aria_label=name, style=style),
    ):
        for level in levels:
            choose = ChooseLevel(ref(draft), name, level)
            ui.do(str(level), choose, name=f"{name} {level}", pressed=level == now, quick=True)


def _finish(ui: Page, lists: Lists, draft: Character) -> None:
    home = home_of(draft, lists)

    def choose() -> None:
        trait = choose_trait(ui, [one for one in lists.traits if one.name not in home.talents])
        ui.do("Take it", ChooseTrait(ref(draft), trait), look="primary")

    name, detail, label = "None yet", "One is free.", "Choose"
    if draft.traits:
        name, detail, label = draft.traits[0].name, describe_trait(draft.traits[0]), "Change"
    with ui.card("Talent, Implant or Augmentation", _RULE), ui.item(name, detail, key="trait"):
        ui.dialog(label, choose, title="A first Talent, Implant or Augmentation")
    with ui.card("Last touches", _RULE):
        points = counted(draft.astronomicon_points, "Astronomicon Point")
        equipment = ", ".join(draft.equipment.splitlines()) or "No equipment yet"
        with ui.item(f"Humanity {draft.humanity} · {points}", equipment, key="touches"):
            ui.dialog("Change", partial(_touches, ui, draft), name="Humanity and equipment")
        if home.gifts:
            ui.hint(f"{draft.planet} adds: {home.gifts}.")
        _ready(ui, lists, draft)


def _touches(ui: Page, draft: Character) -> None:
    with ui.row():
        humanity = ui.number("Humanity", draft.humanity, high=999)
        points = ui.number("Astronomicon Points", draft.astronomicon_points, high=999)
    ui.hint("The rules give no starting Humanity. The higher it is, the less a Talent costs.")
    equipment = ui.lines("Equipment", draft.equipment, hint="One thing on each line")
    ui.do("Save", EquipDraft(ref(draft), humanity, points, equipment), look="primary")


def _ready(ui: Page, lists: Lists, draft: Character) -> None:
    def show_sheet(outcome: Outcome) -> None:
        ui.state.update({"tab": SHEET, CHARACTER: draft.id, STEP: STEPS[0]})

    def waive() -> None:
        reason = ui.text("Reason", required=True, hint="This goes in the journal")
        ui.do("Finish anyway", FinishCharacter(ref(draft), reason), look="primary", then=show_sheet)

    unspent = [budget for budget in budgets(draft, lists) if budget.left > 0]
    if unspent:
        parts = ", ".join(f"{counted(one.left, 'point')} for {one.name}" for one in unspent)
        ui.note(f"Still unspent, and lost on finishing: {parts}.", "warn")
    faults = creation_faults(draft, lists)
    why_not: RpgError | str | None = faults[0] if faults else None
    if len(faults) > 1:
        ui.note([tag("div", explanation(fault)) for fault in faults[:8]], "bad")
        why_not = "Settle what is listed above first."
    with ui.row():
        finish = FinishCharacter(ref(draft))
        ui.do("Finish the character", finish, look="primary", refusal=why_not, then=show_sheet)
        if faults:
            ui.dialog("Waive the rules", waive, look="quiet")
