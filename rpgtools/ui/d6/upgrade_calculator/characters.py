"""Creating a character, awarding CP, and a sheet's details."""

from dataclasses import replace

from ....campaign import Action
from ....core.errors import BadInput
from ....core.numbers import show
from ....games.d6 import Sheet, Species, award, new_sheet, with_species
from ....games.d6.opposed import RANK_MAXIMUMS
from ....games.d6.sheet import ATTRIBUTES, Rank
from ...kit import Page, check_unused, reason_field
from .fields import MOST_CP, attributes_of, code_field, named_codes_field, score_field

SHEET = "sheet"
"""The key of the selected sheet's id."""


def _species_field(ui: Page, sheet: Sheet | None = None) -> Species:
    """A species of the campaign's, or the sheet's own with the maximums that it has now."""
    known = {"Human": Species("Human")} | {
        species.name: species for species in ui.campaign.all(Species)
    }
    if sheet:
        known[sheet.species] = Species(sheet.species, sheet.maximums)
    names = {name: name or "Not stated" for name in known}
    return known[ui.choice("Species", names, sheet.species if sheet else None)]


def _rank_field(ui: Page, rank: Rank | None = None) -> Rank | None:
    ranks: dict[Rank | None, str] = {None: "None"}
    ranks.update({name: f"{name} ({code})" for name, code in RANK_MAXIMUMS.items()})
    return ui.choice("Force rank", ranks, rank)


def new_character(ui: Page) -> None:
    """A button for a dialog that creates a character."""

    def draw() -> None:
        name = ui.text("Name", required=True)
        with ui.row():
            species, rank = _species_field(ui), _rank_field(ui)
        with ui.row():
            cp = ui.exact("CP", high=MOST_CP)
            health, initiative = score_field(ui, "Health"), score_field(ui, "Initiative")
        if ui.check("This game has other attributes"):
            attributes = named_codes_field(ui, "Attributes")
        else:
            with ui.row():
                attributes = {
                    attribute: code_field(ui, attribute, "3D") for attribute in ATTRIBUTES
                }

        def create(action: Action) -> None:
            check_unused(name, ui.campaign.all(Sheet))
            sheet = new_sheet(
                name,
                attributes,
                cp=cp,
                species=species,
                rank=rank,
                health=health,
                initiative=initiative,
            )
            ui.state.update({SHEET: action.save(sheet).id, "tab": "Sheet"})
            action.report(f"Created {name}")

        ui.action("Create", create, look="primary")
        ui.hint(
            "Skills come next, on the Sheet tab. To save typing, paste a whole sheet on the Import tab instead."
        )

    ui.dialog("New character", draw)


def award_cp(ui: Page, sheet: Sheet) -> None:
    """A button for a dialog that gives CP to this character, or to several."""

    def draw() -> None:
        with ui.row():
            cp = ui.exact("CP to award", 5, low=-MOST_CP, high=MOST_CP)
            reason = reason_field(ui)
        sheets = chosen = ui.campaign.all(Sheet)
        if sheets[1:] and not ui.check("Everyone"):
            ids = set(ui.checks("Who", {one.id: one.name for one in sheets}, [sheet.id]))
            chosen = [one for one in sheets if one.id in ids]

        def give(action: Action) -> None:
            if not (chosen and cp):
                raise BadInput("Enter how many CP." if chosen else "Tick at least one character.")
            for one in chosen:
                action.save(award(one, cp))
            who = (
                f"{len(chosen)} characters" if chosen[8:] else ", ".join(one.name for one in chosen)
            )
            what = f"Awarded {show(cp)} CP to" if cp > 0 else f"Took {show(-cp)} CP from"
            action.report(f"{what} {who}{reason}", f"{'+' * (cp > 0)}{show(cp)} CP")

        ui.action("Award", give, look="primary")
        ui.hint("A number below zero takes CP away.")

    ui.dialog("Award CP", draw)


def _rolled_for(ui: Page, sheet: Sheet, label: str, present: str) -> str:
    return ui.choice(
        label,
        list(dict.fromkeys([*(item.name for item in attributes_of(sheet)), present])),
        present,
    )


def edit_details(ui: Page, sheet: Sheet) -> None:
    """A button for a dialog with the species, rank and notes, and any Health or Initiative that the sheet lacks."""

    def draw() -> None:
        with ui.row():
            new = replace(
                with_species(sheet, _species_field(ui, sheet)), rank=_rank_field(ui, sheet.rank)
            )
        with ui.row():
            if sheet.health is None:
                new = replace(new, health=score_field(ui, "Health"))
            if sheet.initiative is None:
                new = replace(new, initiative=score_field(ui, "Initiative"))
        with ui.row():
            new = replace(
                new,
                health_attribute=_rolled_for(
                    ui, sheet, "Rolled for Health", sheet.health_attribute
                ),
                initiative_attribute=_rolled_for(
                    ui, sheet, "Rolled for Initiative", sheet.initiative_attribute
                ),
            )
        notes = ui.lines("Notes", "\n".join(sheet.notes), hint="Gear, credits, biography")
        if notes != "\n".join(sheet.notes):
            new = replace(new, notes=tuple(line for line in notes.splitlines() if line.strip()))

        def save(action: Action) -> None:
            action.save(new)
            action.report(f"Changed {sheet.name}'s details")

        ui.action("Save", save, look="primary")

    ui.dialog("Edit details", draw, title=sheet.name)
