"""The Create tab: point buy, step by step. Each choice is saved, so a draft can wait."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...campaign import Action
from ...core.markup import tag
from ...core.numbers import counted
from ...games.astronomicon import (
    Attribute,
    Character,
    Lists,
    Planet,
    Skill,
    budgets,
    creation_faults,
    finish_creation,
    open_tactical_phase,
)
from ...games.astronomicon.creation import (
    POINTS,
    budget_of,
    home_of,
    point_cost,
    starting_level,
    starting_range,
)
from ..kit import Page, badge, check_unused, explanation, pick, reason_field, rename_or_delete
from .party import CHARACTER, LISTS, SHEET, go_to, in_phase, nobody
from .traits import choose_trait, describe_trait

DRAFT, STEP = "draft", "step"
STEPS = ("Origin", *POINTS, "Finish")


def draw_creation(ui: Page, lists: Lists) -> None:
    """Draw the tab."""
    everyone = ui.campaign.all(Character)
    drafts = [character for character in everyone if character.phase == "creation"]
    if not lists.attributes and not everyone:
        nobody(ui, lists)
        return
    if not drafts:
        with ui.card("New character", "astronomicon.creation"):
            ui.hint(
                "Choose an origin, spend three budgets of points, then pick a Talent, Implant or Augmentation."
            )
            _start(ui)
        return
    with ui.card(key="drafts"), ui.row():
        draft = pick(ui, "Being created", drafts, key=DRAFT)
        ui.dialog("New character", partial(_start, ui))
        rename_or_delete(ui, draft)
    step = ui.tabs(STEPS, key=STEP)
    with ui.box("div.budgets"):
        ui.stats(*((b.name, str(b), f"{b.spent} of {b.points}") for b in budgets(draft, lists)))
    with ui.scope(draft.id):
        if step == "Origin":
            _origin(ui, lists, draft)
        elif step == "Finish":
            _finish(ui, lists, draft)
        else:
            _levels(ui, lists, draft, step)
    if step != STEPS[-1]:
        following = STEPS[STEPS.index(step) + 1]
        with ui.row():
            ui.button(
                f"Next: {following}", lambda: ui.state.update({STEP: following}), look="primary"
            )


def _start(ui: Page) -> None:
    def start(action: Action) -> None:
        check_unused(name, ui.campaign.all(Character))
        ui.state.update({DRAFT: action.save(Character(name, phase="creation")).id, STEP: STEPS[0]})
        action.report(f"Started creating {name}")

    with ui.row():
        name = ui.text("Name", required=True)
        ui.action("Start", start, look="primary", clear=True)


def _origin(ui: Page, lists: Lists, draft: Character) -> None:
    def options(title: str, field: str, details: dict[str, str]) -> None:
        def take(name: str, action: Action) -> None:
            change: dict[str, Any] = {field: name}
            action.save(replace(draft, **change))
            action.report(f"{draft.name}'s {title.lower()} is {name}", name)

        chosen = getattr(draft, field)
        with ui.card(title, "astronomicon.creation"):
            sought = ui.text(f"Find a {field}").casefold() if len(details) > 12 else ""
            names = [name for name in details if sought in name.casefold() or name == chosen]
            if len(names) > 12:
                names.sort(key=lambda name: name != chosen)
            for name in ui.some(names, 12):
                with ui.item(name, details[name], key=name, active=name == chosen):
                    label = "Chosen" if name == chosen else "Choose"
                    ui.action(
                        label, partial(take, name), name=f"Choose {name}", pressed=name == chosen
                    )
            if not details:
                ui.hint(f"No {field}s are listed, so this can be left out.")
                go_to(ui, f"Add {field}s", LISTS)

    with ui.columns():
        options("Faction", "faction", {faction.name: faction.note for faction in lists.factions})
        options(
            "Home planet",
            "planet",
            {p.name: " · ".join(filter(None, [p.gifts, p.note])) for p in lists.planets},
        )


def _levels(ui: Page, lists: Lists, draft: Character, budget: str) -> None:
    home = home_of(draft, lists)
    entries = [entry for entry in lists.rated if budget_of(entry) == budget]
    with ui.card(budget, "astronomicon.point-buy"):
        sought = ui.text("Find").casefold() if len(entries) > 20 else ""
        for entry in ui.some([entry for entry in entries if sought in entry.name.casefold()], 30):
            _level(ui, lists, draft, entry, home)
        if not entries:
            ui.hint("None are listed.")


def _level(
    ui: Page, lists: Lists, draft: Character, entry: Attribute | Skill, home: Planet
) -> None:
    name, levels, now = entry.name, starting_range(entry, home), starting_level(draft, entry, home)

    def take(level: int, action: Action) -> None:
        after = action.save(draft.with_level(name, level))
        budget = next(budget for budget in budgets(after, lists) if budget.name == budget_of(entry))
        action.report(f"{draft.name} takes {name} at {level}", f"{budget.name}: {budget}")

    detail = [
        entry.attribute if isinstance(entry, Skill) else entry.note,
        badge(f"Special: {point_cost(entry)} points a level") if point_cost(entry) > 1 else None,
        badge(f"{levels.start} free from {home.name}", "good") if levels.start else None,
    ]
    style = (
        f"--first:{levels.start % 5 + 1}"  # each level keeps its column, whatever the planet gives
    )
    with (
        ui.item(name, detail, key=name),
        ui.box("div.levels", role="group", aria_label=name, style=style),
    ):
        for level in levels:
            ui.action(
                str(level), partial(take, level), name=f"{name} {level}", pressed=level == now
            )


def _finish(ui: Page, lists: Lists, draft: Character) -> None:
    def choose() -> None:
        trait = choose_trait(
            ui, [t for t in lists.traits if t.name not in home_of(draft, lists).talents]
        )

        def take(action: Action) -> None:
            action.save(replace(draft, traits=(trait,)))
            action.report(f"{draft.name} starts with {trait.name}", trait.name)

        ui.action("Take it", take, look="primary")

    with ui.card("Talent, Implant or Augmentation", "astronomicon.creation"):
        trait = next(iter(draft.traits), None)
        with ui.item(
            trait.name if trait else "None yet",
            describe_trait(trait) if trait else "One is free.",
            key="trait",
        ):
            ui.dialog(
                "Change" if trait else "Choose",
                choose,
                title="A first Talent, Implant or Augmentation",
            )
    with ui.card("Last touches", "astronomicon.creation"):
        numbers = f"Humanity {draft.humanity} · {counted(draft.astronomicon_points, 'Astronomicon Point')}"
        with ui.item(
            numbers, ", ".join(draft.equipment.splitlines()) or "No equipment yet", key="touches"
        ):
            ui.dialog("Change", partial(_touches, ui, draft), name="Humanity and equipment")
        if gifts := home_of(draft, lists).gifts:
            ui.hint(f"{draft.planet} adds: {gifts}.")
        _ready(ui, lists, draft)


def _touches(ui: Page, draft: Character) -> None:
    with ui.row():
        humanity = ui.number("Humanity", draft.humanity, high=999)
        points = ui.number("Astronomicon Points", draft.astronomicon_points, high=999)
    ui.hint("The rules give no starting Humanity. The higher it is, the less a Talent costs.")
    equipment = ui.lines("Equipment", draft.equipment, hint="One thing on each line").strip()

    def keep(action: Action) -> None:
        action.save(
            replace(draft, humanity=humanity, astronomicon_points=points, equipment=equipment)
        )
        action.report(
            f"{draft.name} starts with Humanity {humanity} and {counted(points, 'Astronomicon Point')}"
        )

    ui.action("Save", keep, look="primary")


def _ready(ui: Page, lists: Lists, draft: Character) -> None:
    faults = creation_faults(draft, lists)

    def finish(reason: str, action: Action) -> None:
        character = finish_creation(draft, lists, waive=bool(reason), table=action.table)
        action.save(
            open_tactical_phase(character, lists) if in_phase(ui, "tactical") else character
        )
        action.report(
            f"Created {draft.name}" + (reason and f" outside the rules{reason}"), draft.name
        )
        ui.state.update({"tab": SHEET, CHARACTER: draft.id, STEP: STEPS[0]})

    def waive() -> None:
        reason = reason_field(ui, required=True)
        ui.action("Finish anyway", partial(finish, reason), look="primary")

    if unspent := [
        f"{counted(b.left, 'point')} for {b.name}" for b in budgets(draft, lists) if b.left > 0
    ]:
        ui.note(f"Still unspent, and lost on finishing: {', '.join(unspent)}.", "warn")
    if len(faults) > 1:
        ui.note([tag("div", explanation(fault)) for fault in faults[:8]], "bad")
    with ui.row():
        why_not = (
            "Settle what is listed above first." if len(faults) > 1 else next(iter(faults), None)
        )
        ui.action("Finish the character", partial(finish, ""), look="primary", refusal=why_not)
        if faults:
            ui.dialog("Waive the rules", waive, look="quiet")
