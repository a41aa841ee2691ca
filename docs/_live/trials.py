"""Which panel “Try it” opens beside a rule's example.

It is that of the last `play` line above the example, unless `PANELS` has a nearer one for the rule.
"""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from markupsafe import Markup

from rpgtools.core.markup import tag
from rpgtools.ui.catalog import WORKBOOKS


@dataclass(frozen=True)
class Panel:
    """A workbook's tab, and what to put in its fields, by their keys."""

    workbook: str
    tab: str
    fields: dict[str, str] = field(default_factory=dict)


def _quick(what: str, fields: dict[str, str] | None = None) -> Panel:
    typed = {"What to raise": what, **(fields or {})}
    keyed = {f"/One upgrade, no sheet/{label}": text for label, text in typed.items()}
    return Panel("upgrade_calculator", "Quick price", keyed)


_UPGRADE = Panel("upgrade_calculator", "Upgrade")
_SHEET = Panel("party", "Sheet")
_FIGHT = Panel("encounter", "Fight")
_RECOVERY = Panel("encounter", "Between fights")
_MAPS = Panel("encounter", "Maps")
_SHIP = Panel("space_combat", "Ship")
_CAPITAL_SHIP = Panel("space_combat", "Fight", {"/start None/Against": "Capital ship"})
_LADDERS = Panel("ladders", "Play")
_POINTS = Panel("upgrade_points", "Play")
_HEAVY_PISTOL = {"Code now": "7D", "Its attribute": "3D+1"}

PANELS = {
    "astronomicon-caps": Panel("upgrade_points", "Tactical Phase"),
    "astronomicon-pools": _POINTS,
    "astronomicon-extra-success": _POINTS,
    "astronomicon-negative-experience": _POINTS,
    "astronomicon-grants": _POINTS,
    "d6-exploding-die": _quick("Skill", {"Code now": "5D+2", "Its attribute": "3D+1"}),
    "d6-specialization-bonus": _quick("Specialization", _HEAVY_PISTOL),
    "d6-force-maximum": _quick("Force power", {"Code now": "3D", "Its attribute": "2D"}),
    "d6-traits": Panel("upgrade_calculator", "Sheet"),
    "d6-skill-cost": _quick(
        "Skill", {"Code now": "5D+2", "Its attribute": "3D+1", "Its specializations, if any": "7D"}
    ),
    "d6-specialization-cost": _quick("Specialization", _HEAVY_PISTOL),
    "d6-advanced-cost": _quick("Advanced skill", {"Code now": "3D", "Its attribute": "3D"}),
    "d6-advanced-specialization-cost": _quick("Specialization of an advanced skill"),
    "d6-power-cost": _quick(
        "Force power", {"Code now": "3D", "Its attribute": "2D", "Powers directly beneath": "1"}
    ),
    "d6-attribute-cost": _quick("Attribute", {"Code now": "3D+1"}),
    "d6-minimum-cost": _quick("Specialization", {"Code now": "4D", "Its attribute": "3D+1"}),
    "d6-cascade": _UPGRADE,
    "d6-one-pip": _UPGRADE,
    "d6-retries": _UPGRADE,
    "d6-rounding": _UPGRADE,
    "d6-stipend": Panel("upgrade_calculator", "Stipends"),
    "d6-health": _quick("Health"),
    "d6-initiative": _quick("Initiative"),
    "dice-notation": Panel("dice", "Roll", {"expression": "4d6kh3 + 2d4!"}),
    "dice-exploding": Panel("dice", "Roll", {"expression": "1d6!"}),
    "galaxy-rounding": Panel("damage", "Lightsaber"),
    "galaxy-skills": _SHEET,
    "galaxy-rolled-proficiency": Panel("party", "Party"),
    "galaxy-skill-check": _SHEET,
    "galaxy-dark-aura": Panel("karma_tracker", "Aura"),
    "galaxy-force-ghost": Panel("karma_tracker", "Ghost"),
    "galaxy-protection": Panel("damage", "Blaster"),
    "galaxy-stamina": _RECOVERY,
    "galaxy-healing": _RECOVERY,
    "galaxy-block": Panel("damage", "Block", {"/Block and deflect/Against": "saber"}),
    "galaxy-deflect": Panel("damage", "Block", {"/Block and deflect/blaster/Deflect it": "yes"}),
    "galaxy-melee": Panel("damage", "Melee"),
    "galaxy-social": Panel("contests", "Social"),
    "galaxy-sabacc": Panel("contests", "Sabacc"),
    "galaxy-stations": _SHIP,
    "galaxy-tractor-beam": _CAPITAL_SHIP,
    "galaxy-capital-ship": _CAPITAL_SHIP,
    "galaxy-subsystems": _CAPITAL_SHIP,
    "galaxy-ground-weapons": Panel("space_combat", "Fight", {"/start None/Against": "Ion cannon"}),
    "galaxy-reinforcements": Panel("space_combat", "Reinforcements"),
    "galaxy-grid": _FIGHT,
    "galaxy-walls": _MAPS,
    "galaxy-paths": _FIGHT,
    "galaxy-blast": _FIGHT,
    "galaxy-deck-plan": _SHIP,
    "galaxy-open-space": Panel("space_combat", "Fight"),
    "ladders-success": _LADDERS,
    "ladders-dice": _LADDERS,
    "ladders-properties": _LADDERS,
    "minis-attack": Panel("squad_builder", "Attack"),
}


def try_it(panel: Panel) -> Markup:
    """An empty place, where site.js puts a button if there are workbooks to open."""
    workbook = WORKBOOKS[panel.workbook]
    title = workbook.title
    if panel.tab != title:
        title = f"{title} › {panel.tab}"
    return tag(
        "div.trial",
        data_workbook=workbook.name,
        data_presets=urlencode({"tab": panel.tab, **panel.fields}),
        data_title=title,
    )
