"""The Stipends tab: what each GM has earned for presiding, and paying it out."""

from functools import partial

from ....campaign import Action
from ....core.markup import grid
from ....core.numbers import signed
from ....games.d6 import GameMaster, Sheet, pay_out
from ....games.d6.closing import STIPEND
from ...kit import Page, Spot, check_unused, override, pick, rename_or_delete
from .characters import SHEET
from .fields import MOST_CP

_SPOTS = {
    "CP to pay out": Spot(("cp",), high=MOST_CP),
    "CP earned": Spot(("earned",), high=MOST_CP),
    "Sessions": Spot(("sessions",), high=MOST_CP),
}


def draw_stipends(ui: Page) -> None:
    """Draw the tab."""
    gms = ui.campaign.all(GameMaster)
    with ui.card("The GMs' stipends", "d6.stipend"):
        ui.hint(
            f"The presiding GM earns {STIPEND} CP for each sheet whose session closes with at least one attempt."
        )
        if not gms:
            ui.hint("No one has earned any yet. Close a session, and its GM appears here.")
        ui.dialog("Add a GM", partial(_add, ui))
    for gm in ui.some(gms, 10):
        with ui.card(gm.name, key=gm.id):
            ui.stats(("CP to pay out", gm.cp), ("CP earned", gm.earned), ("Sessions", gm.sessions))
            with ui.row():
                ui.dialog("Pay out", partial(_pay, ui, gm), name=f"Pay out {gm.name}'s stipend")
                override(ui, gm, _SPOTS, name=f"Override a number of {gm.name}'s")
                rename_or_delete(ui, gm)
            rows = [
                (f"{'Session for' if line.cp > 0 else 'Paid to'} {line.character}", signed(line.cp))
                for line in reversed(gm.lines)
            ]
            if rows:
                ui.add(grid(("Latest first", "CP"), rows))


def _add(ui: Page) -> None:
    name = ui.text("Name", required=True)

    def add(action: Action) -> None:
        check_unused(name, ui.campaign.all(GameMaster))
        action.save(GameMaster(name))
        action.report(f"Added the GM {name}")

    ui.action("Add", add, look="primary")


def _pay(ui: Page, gm: GameMaster) -> None:
    with ui.row():
        sheet = pick(
            ui,
            "To",
            ui.campaign.all(Sheet),
            default=ui.campaign.get(Sheet, ui.state.get(SHEET, "")),
        )
        cp = ui.number("CP", gm.cp)

    def pay(action: Action) -> None:
        for document in pay_out(gm, sheet, cp):
            action.save(document)
        action.report(f"Paid {cp} CP of {gm.name}'s stipend to {sheet.name}", f"{signed(cp)} CP")

    ui.action(
        "Pay",
        pay,
        look="primary",
        refusal=None if gm.cp else f"{gm.name} has no stipend to pay out.",
    )
