"""Choosing and creating a character, awarding CP, and a sheet's details."""

from functools import partial

from ....commands import Outcome, ref
from ....commands.d6 import AddCharacter, AwardCP, EditDetails
from ....commands.d6.limits import MOST_CP
from ....games.d6 import Code, Sheet, Species
from ....games.d6.sheet import ATTRIBUTES, Rank
from ...kit import Page, override_number, pick, pick_several, rename_or_delete, welcome
from ...kit.sharing import notes_shared_field
from .fields import attributes_of, code_field, named_codes_field, ranks, score_field

SHEET = "sheet"
"""The key of the selected sheet's id."""


def choose_character(ui: Page) -> Sheet | None:
    """The character that every tab shares. With none yet, it draws the ways in and gives None."""
    sheets = ui.campaign.all(Sheet)
    if not sheets:
        purpose = (
            "Add a D6 character to see the price and chance of every upgrade, and to roll for them."
        )
        welcome(ui, purpose, partial(_ways_in, ui))
        return None
    with ui.box("div.row.d6-who"):
        sheet = pick(ui, "Character", sheets, key=SHEET)
        with ui.scope(sheet.id):
            ui.dialog("Award CP", partial(award_dialog, ui, sheet))
        with ui.menu("⋯", name=f"More for {sheet.name}"):
            with ui.scope(sheet.id):
                ui.dialog("Edit details", partial(details_dialog, ui, sheet), title=sheet.name)
            override_number(ui, sheet)
            rename_or_delete(ui, sheet)
            ui.dialog("New character", partial(_new_character, ui))
    return sheet


def _ways_in(ui: Page) -> None:
    ui.dialog("New character", partial(_new_character, ui))
    ui.button("Paste a sheet", lambda: ui.state.update(tab="Import"))
    ui.button("Price one upgrade", lambda: ui.state.update(tab="Quick price"))


def _species_field(ui: Page, present: str = "Human") -> str:
    names = ["Human", *(species.name for species in ui.campaign.all(Species)), present]
    return ui.choice("Species", {name: name or "Not stated" for name in names}, present)


def _rank_field(ui: Page, present: Rank | None = None) -> Rank | None:
    options: dict[Rank | None, str] = {None: "None"}
    options.update(ranks().items())
    return ui.choice("Force rank", options, present)


def _new_character(ui: Page) -> None:
    name = ui.text("Name", required=True)
    with ui.row():
        species, rank = _species_field(ui), _rank_field(ui)
    with ui.row():
        cp = ui.exact("CP", high=MOST_CP)
        health, initiative = score_field(ui, "Health"), score_field(ui, "Initiative")
    attributes: dict[str, Code | str] = {}
    if ui.check("This game has other attributes"):
        attributes.update(named_codes_field(ui, "Attributes"))
    else:
        with ui.row():
            for attribute in ATTRIBUTES:
                attributes[attribute] = code_field(ui, attribute, "3D")

    def open_sheet(outcome: Outcome) -> None:
        ui.state.update({SHEET: outcome.one(Sheet).id, "tab": "Sheet"})

    create = AddCharacter(
        name,
        attributes,
        cp=cp,
        species=species,
        rank=rank,
        health=health,
        initiative=initiative,
    )
    ui.do("Create", create, look="primary", then=open_sheet)
    ui.hint(
        "Skills come next, on the Sheet tab. "
        "To save typing, paste a whole sheet on the Import tab instead."
    )


def award_dialog(ui: Page, sheet: Sheet) -> None:
    """Give CP to this character, or to several."""
    with ui.row():
        cp = ui.exact("CP to award", 5, low=-MOST_CP, high=MOST_CP)
        reason = ui.text("Reason", hint="This goes in the journal")
    chosen = ui.campaign.all(Sheet)
    if len(chosen) > 1 and not ui.check("Everyone"):
        chosen = pick_several(ui, "Who", chosen, [sheet])
    ui.do("Award", AwardCP(tuple(ref(one) for one in chosen), cp, reason), look="primary")
    ui.hint("A number below zero takes CP away.")


def _attribute_field(ui: Page, sheet: Sheet, label: str, present: str) -> str:
    names = [item.name for item in attributes_of(sheet)]
    return ui.choice(label, [*names, present], present)


def details_dialog(ui: Page, sheet: Sheet) -> None:
    """The species, rank and notes, and any Health or Initiative that the sheet lacks."""
    with ui.row():
        species, rank = _species_field(ui, sheet.species), _rank_field(ui, sheet.rank)
    with ui.row():
        health = score_field(ui, "Health") if sheet.health is None else None
        initiative = score_field(ui, "Initiative") if sheet.initiative is None else None
    with ui.row():
        for_health = _attribute_field(ui, sheet, "Rolled for Health", sheet.health_attribute)
        for_initiative = _attribute_field(
            ui, sheet, "Rolled for Initiative", sheet.initiative_attribute
        )
    saved_notes = "\n".join(sheet.notes)
    typed_notes = ui.lines("Notes", saved_notes, hint="Gear, credits, biography")
    notes_shared = notes_shared_field(ui, sheet.notes_shared)
    notes = None
    if typed_notes != saved_notes:
        notes = tuple(line for line in typed_notes.splitlines() if line.strip())
    edit = EditDetails(
        ref(sheet),
        species=species,
        rank=rank or "",
        health=health,
        initiative=initiative,
        health_attribute=for_health,
        initiative_attribute=for_initiative,
        notes=notes,
        notes_shared=notes_shared,
    )
    ui.do("Save", edit, look="primary")
