"""The Sheet tab: read, print and correct a character."""

from functools import partial

from ....commands import Command, ref
from ....commands.astronomicon import (
    ComeBack,
    CorrectMarks,
    EditDetails,
    GiveTrait,
    RemoveTrait,
    SitOut,
)
from ....games.astronomicon import Calendar, Character, Lists, Sheet, Trait
from ....games.astronomicon.party import created
from ....games.astronomicon.spending import past_caps
from ...kit import Page, edit_list, override_number, rename_or_delete
from ...kit.sharing import notes_shared_field
from .party import FRAME, choose, nobody
from .traits import describe_trait, trait_form


def sheet_panel(ui: Page) -> None:
    """Read, print and correct a character's sheet."""
    everyone, lists = created(ui.campaign.all(Character)), ui.campaign.one(Lists)
    if not everyone:
        nobody(ui)
        return
    with ui.box(FRAME):
        with ui.card(key="party"):
            character = choose(ui, everyone)
            sheet = Sheet(character, lists)
            with ui.row(), ui.scope(character.id):
                ui.print_button()
                ui.copy("Copy as text", str(sheet))
                with ui.menu(name=f"More for {character.name}"):
                    _corrections(ui, lists, character)
            _notices(ui, lists, character)
        with ui.card(key="sheet"), ui.box("div.printed"):
            ui.add(sheet.html())


def _corrections(ui: Page, lists: Lists, character: Character) -> None:
    ui.dialog("Edit details", partial(_details, ui, lists, character))
    if character.away:
        ui.do("Back at the table", ComeBack(ref(character)))
    else:
        ui.do("Sit out", SitOut(ref(character)))
    ui.dialog("Marks and uses", partial(_marks, ui, lists, character))
    ui.dialog("Talents, Implants, Augmentations", partial(_traits, ui, character))
    override_number(ui, character)
    override_number(ui, ui.campaign.one(Calendar), label="Session number")
    rename_or_delete(ui, character)


def _notices(ui: Page, lists: Lists, character: Character) -> None:
    if character.away:
        ui.note(f"{character.name} is sitting out: marks and boxes wait until they are back.")
    past = [
        f"{name} {character.level(name)} of {cap}"
        for name, cap in past_caps(character, lists).items()
    ]
    if past:
        ui.note(f"Above the highest level, by the GM's ruling: {', '.join(past)}.", "warn")


def _details(ui: Page, lists: Lists, character: Character) -> None:
    def listed(label: str, names: list[str], now: str) -> str:
        return ui.choice(label, {name: name or "None" for name in ("", *names, now)}, now)

    with ui.row():
        faction = listed("Faction", [faction.name for faction in lists.factions], character.faction)
        planet = listed("Home planet", [planet.name for planet in lists.planets], character.planet)
    ui.hint("Changing the planet here neither gives nor takes its gifts.")
    with ui.row():
        dichotomy = ui.text("Dichotomy", character.dichotomy)
        allies = ui.text("Allies", character.allies, most=1000)
    equipment = ui.lines("Equipment", character.equipment)
    notes = ui.lines("Notes", character.notes)
    shared = notes_shared_field(ui, character.notes_shared)
    edit = EditDetails(ref(character), faction, planet, dichotomy, allies, equipment, notes, shared)
    ui.do("Save", edit, look="primary")


def _marks(ui: Page, lists: Lists, character: Character) -> None:
    names = [skill.name for skill in lists.skills]
    secondary = [skill.name for skill in lists.skills if skill.secondary]
    if character.phase == "play":
        ticked = ui.checks("Marked by a 6", names, character.marks)
        used = ui.checks("Secondary Skills used this session", secondary, character.used)
    else:
        ticked = ui.checks("Intelligence test due", names, character.lessons)
        used = ui.checks("Secondary Skills used last session", secondary, character.used)
    reason = ui.text("Reason", required=True, hint="This goes in the journal")
    ui.do("Save", CorrectMarks(ref(character), tuple(ticked), tuple(used), reason), look="primary")


def _traits(ui: Page, character: Character) -> None:
    def form(old: Trait | None) -> Command:
        return GiveTrait(ref(character), trait_form(ui, old), old.name if old else "")

    ui.hint("Changes here cost nothing. To buy one, use the Tactical Phase.")
    edit_list(
        ui,
        "trait",
        character.traits,
        describe=describe_trait,
        form=form,
        delete=lambda trait: RemoveTrait(ref(character), trait.name),
    )
