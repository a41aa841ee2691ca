"""A sample for the d6 game."""

from dataclasses import replace

from ...games.d6 import Bonus, Code, Item, Sheet, Species, Trait, add_item, new_sheet
from ...games.d6.sheet import ATTRIBUTES, Kind
from ..action import Action
from ..contents import Contents


def _attributes(codes: str) -> dict[str, Code]:
    return dict(zip(ATTRIBUTES, map(Code.parse, codes.split()), strict=True))


def _filled(sheet: Sheet, *rows: tuple[str, Kind, str, str]) -> Sheet:
    for under, kind, name, code in rows:
        sheet = add_item(sheet, under, Item(name, kind, Code.parse(code)))
    return sheet


def _smuggler() -> Sheet:
    sheet = _filled(
        new_sheet(
            "Tace Morrow", _attributes("3D+1 2D+1 3D+2 3D 3D 2D+2"), cp=20, health=28, initiative=11
        ),
        ("Dexterity", "skill", "Blaster", "5D+2"),
        ("Blaster", "specialization", "Heavy Pistol", "7D"),
        ("Dexterity", "skill", "Dodge", "4D"),
        ("Knowledge", "skill", "Streetwise", "4D+1"),
        ("Mechanical", "skill", "Astrogation", "4D+1"),
        ("Mechanical", "skill", "Space Transports", "5D"),
        ("Perception", "skill", "Con", "4D+2"),
        ("Strength", "skill", "Brawling", "3D+2"),
        ("Technical", "skill", "Security", "3D+1"),
    )
    return replace(
        sheet, traits=(Trait("Jumpy", (Bonus(("Dexterity", "Dodge"), 3),), initiative=2),)
    )


def _healer() -> Sheet:
    attributes = _attributes("3D 3D+1 2D 3D+1 2D+1 3D")
    return _filled(
        new_sheet("Ilune Sarr", attributes, cp=34, rank="Padawan", health=22, initiative=9),
        ("Dexterity", "skill", "Lightsaber", "4D+2"),
        ("Knowledge", "skill", "Willpower", "4D"),
        ("Technical", "skill", "First Aid", "5D"),
        ("Technical", "advanced", "Medicine", "2D"),
        ("Medicine", "specialization", "Surgery", "2D+2"),
        ("", "force-attribute", "Control", "2D+1"),
        ("Control", "power", "Concentration", "3D"),
        ("Concentration", "power", "Control Pain", "3D+1"),
        ("", "force-attribute", "Sense", "2D"),
    )


def _bruiser(species: Species) -> Sheet:
    attributes = _attributes("2D+2 2D 2D+2 2D+1 5D 3D+1")
    sheet = _filled(
        new_sheet("Old Brumm", attributes, cp=52, species=species, health=44, initiative=7),
        ("Dexterity", "skill", "Melee Combat", "4D+1"),
        ("Knowledge", "skill", "Intimidation", "4D"),
        ("Strength", "skill", "Brawling", "6D+1"),
        ("Technical", "skill", "Droid Repair", "4D"),
    )
    return replace(sheet, traits=(Trait("Thick hide", health_cap=10),))


def present(campaign: Contents) -> bool:
    """Whether the campaign already has someone in this game."""
    return bool(campaign.all(Sheet))


def add(campaign: Contents, action: Action) -> None:
    """Save the sample."""
    name = "Quarrok"
    species = next((known for known in campaign.all(Species) if known.name == name), None)
    species = species or action.save(Species(name, _attributes("3D+2 3D 3D+2 3D 6D 4D+1")))
    for sheet in (_smuggler(), _healer(), _bruiser(species)):
        action.save(sheet)
