"""The Sheet tab: read, print and correct a character."""

from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...games.astronomicon import FREE_POOL, Calendar, Character, Lists, Sheet, Trait
from ...games.astronomicon.earning import BOXES
from ..kit import Page, Spot, list_editor, override, reason_field, rename_or_delete
from .party import choose, created, nobody
from .traits import describe_trait, trait_form


def draw_sheet(ui: Page, lists: Lists) -> None:
    """Draw the tab."""
    everyone = created(ui)
    if not everyone:
        nobody(ui, lists)
        return
    with ui.card(key="party"):
        character = choose(ui, everyone)
        sheet = Sheet(character, lists)
        with ui.row(), ui.scope(character.id):
            ui.print_button()
            ui.copy("Copy as text", str(sheet))
            ui.dialog("Edit details", partial(_details, ui, lists, character))
            _attendance(ui, character)
        if character.away:
            ui.note(f"{character.name} is sitting out: marks and boxes wait until they are back.")
    with ui.card(key="sheet"), ui.box("div.printed"):
        ui.add(sheet.html())
    with ui.card("Corrections"), ui.row():
        override(ui, character, _spots(character, lists))
        with ui.scope(character.id):
            ui.dialog("Marks and uses", partial(_marks, ui, lists, character))
            ui.dialog("Talents, Implants, Augmentations", partial(_traits, ui, character))
        override(
            ui, ui.campaign.one(Calendar), {"Session": Spot(("session",))}, label="Session number"
        )
        rename_or_delete(ui, character)


def _spots(character: Character, lists: Lists) -> dict[str, Spot]:
    spots = {"Humanity": Spot(("humanity",)), "Astronomicon Points": Spot(("astronomicon_points",))}
    spots |= {
        f"{pool}: UP": Spot(("pools", pool)) for pool in (*character.pool_names(lists), FREE_POOL)
    }
    rated = (*(entry.name for entry in lists.rated), *filter(character.level, character.levels))
    spots |= {f"{name}: level": Spot(("levels", name), high=999) for name in rated}
    return spots | {
        f"{skill.name}: boxes": Spot(("boxes", skill.name), high=BOXES) for skill in lists.skills
    }


def _attendance(ui: Page, character: Character) -> None:
    def switch(action: Action) -> None:
        action.save(replace(character, away=not character.away))
        action.report(
            f"{character.name} {'is back at the table' if character.away else 'sits out'}"
        )

    ui.action("Back at the table" if character.away else "Sit out", switch)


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
    equipment, notes = (
        ui.lines("Equipment", character.equipment).strip(),
        ui.lines("Notes", character.notes).strip(),
    )

    def save(action: Action) -> None:
        origin = replace(character, faction=faction, planet=planet)
        action.save(
            replace(origin, dichotomy=dichotomy, allies=allies, equipment=equipment, notes=notes)
        )
        action.report(f"Changed the details of {character.name}")

    ui.action("Save", save, look="primary")


def _marks(ui: Page, lists: Lists, character: Character) -> None:
    names = [skill.name for skill in lists.skills]
    playing = character.phase == "play"
    label, before = (
        ("Marked by a 6", character.marks)
        if playing
        else ("Intelligence test due", character.lessons)
    )
    ticked = tuple(ui.checks(label, names, before))
    secondary = [skill.name for skill in lists.skills if skill.secondary]
    used = ui.checks(
        f"Secondary Skills used {'this' if playing else 'last'} session", secondary, character.used
    )
    reason = reason_field(ui, required=True)

    def save(action: Action) -> None:
        corrected = (
            replace(character, marks=ticked) if playing else replace(character, lessons=ticked)
        )
        action.save(
            replace(
                corrected, used=(*(name for name in character.used if name not in secondary), *used)
            )
        )
        now = f"{label}: {', '.join(ticked) or 'none'}. Used: {', '.join(used) or 'none'}"
        action.report(f"Corrected {character.name}. {now}{reason}")

    ui.action("Save", save, look="primary")


def _traits(ui: Page, character: Character) -> None:
    def save(
        action: Action, traits: tuple[Trait, ...], old: Trait | None, new: Trait | None
    ) -> None:
        action.save(replace(character, traits=traits))
        names = " to ".join(dict.fromkeys(trait.name for trait in (old, new) if trait))
        action.report(
            f"{character.name}: {'changed' if old and new else 'added' if new else 'removed'} {names}"
        )

    ui.hint("Changes here cost nothing. To buy one, use the Tactical Phase.")
    list_editor(
        ui,
        "trait",
        character.traits,
        describe=describe_trait,
        form=partial(trait_form, ui),
        save=save,
    )
