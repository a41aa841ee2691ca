"""Buying what the sheet lacks, by an attempt or at the GM's price."""

from .....commands import ref
from .....commands.d6 import Learn
from .....commands.d6.limits import MOST_CP
from .....games.d6 import Sheet, find, quote
from .....games.d6.editing import RULED_KINDS, places_for
from .....games.d6.lacking import usual_lacking
from .....games.d6.quotes import quote_new
from .....games.d6.sheet import Path
from .....games.d6.tree import lineage, trail
from ....kit import Page
from ..attempts import roll_button, show_terms
from ..fields import code_field, kind_field


def new_dialog(ui: Page, sheet: Sheet, under: Path) -> None:
    """The first upgrade of a skill or specialization."""
    name = ""
    if len(under) == 1:
        attribute = lineage(sheet, under)[0]
        usual = usual_lacking(sheet, attribute)
        if ui.choice("Kind", ["Skill", "Specialization"]) == "Specialization":
            skills = [(*under, skill.name) for skill in attribute.children] + usual
            under = ui.choice("Of the skill", {path: path[-1] for path in skills})
        elif usual:
            name = ui.choice(
                "Skill", {**{path[-1]: path[-1] for path in usual}, "": "Another skill…"}
            )
    name = name or ui.text("Name", required=True)
    quoted = quote_new(sheet, under, house=ui.house)
    if name:
        quoted = quote(sheet, (*under, name), house=ui.house)
    show_terms(ui, quoted)
    if name and find(sheet, quoted.path):
        ui.note(
            f"{quoted.name} is already on the sheet at {quoted.code}, so this is its next upgrade."
        )
    else:
        ui.hint(
            f"It starts at {under[-1]}'s {quoted.code}, "
            f"and goes on the sheet at {quoted.new_code} once gained."
        )
    roll_button(ui, sheet, quoted)


def learn_dialog(ui: Page, sheet: Sheet) -> None:
    """A new advanced skill, Force power or Force attribute, for the CP that the GM rules."""
    with ui.row():
        kind = kind_field(ui, RULED_KINDS)
        places = places_for(sheet, kind)
        under = ui.choice("Under", {path: trail(path) for path in places}) if any(places) else ()
    if not places:
        parent = "a Force attribute" if kind == "power" else "an attribute"
        ui.note(f"Add {parent} for it to stand under first.")
        return
    name = ui.text("Name", required=True)
    with ui.row():
        code = code_field(
            ui, "Starting code", lineage(sheet, under)[-1].code if kind == "power" else "1D"
        )
        cost = ui.exact("Price in CP", high=MOST_CP)
    ui.do("Add and pay", Learn(ref(sheet), under, name, kind, code, cost), look="primary")
    ui.hint(
        "The rules set no price for a new one, and there is no roll. It goes in the session's log."
    )
