"""The Stipends tab: what each GM has earned for presiding, and paying it out."""

from functools import partial

from ....commands import ref
from ....commands.d6 import AddGM, PayOut
from ....core.markup import grid
from ....core.numbers import signed
from ....games.d6 import GameMaster, LedgerLine, Sheet
from ....games.d6.closing import STIPEND
from ...kit import Page, override_number, pick, rename_or_delete
from .characters import SHEET


def stipends_panel(ui: Page) -> None:
    """Each GM's account of stipends, to pay out to any character."""
    gms = ui.campaign.all(GameMaster)
    with ui.card("The GMs' stipends", "d6.stipend"):
        ui.hint(
            f"The presiding GM earns {STIPEND} CP for each sheet whose session closes "
            "with at least one attempt."
        )
        if not gms:
            ui.hint("No one has earned any yet. Close a session, and its GM appears here.")
        ui.dialog("Add a GM", partial(_add, ui))
    for gm in ui.some(gms, 10):
        with ui.card(gm.name, key=gm.id):
            ui.stats(("CP to pay out", gm.cp), ("CP earned", gm.earned), ("Sessions", gm.sessions))
            with ui.row():
                ui.dialog("Pay out", partial(_pay, ui, gm), name=f"Pay out {gm.name}'s stipend")
                with ui.menu(name=f"More for {gm.name}"):
                    override_number(ui, gm, name=f"Override a number of {gm.name}'s")
                    rename_or_delete(ui, gm)
            if gm.lines:
                rows = [(_described(line), signed(line.cp)) for line in reversed(gm.lines)]
                ui.add(grid(("Latest first", "CP"), rows))


def _described(line: LedgerLine) -> str:
    return f"Session for {line.character}" if line.cp > 0 else f"Paid to {line.character}"


def _add(ui: Page) -> None:
    ui.do("Add", AddGM(ui.text("Name", required=True)), look="primary")


def _pay(ui: Page, gm: GameMaster) -> None:
    with ui.row():
        selected = ui.campaign.get(Sheet, ui.state.get(SHEET, ""))
        sheet = pick(ui, "To", ui.campaign.all(Sheet), default=selected)
        cp = ui.number("CP", gm.cp)
    refusal = None if gm.cp else f"{gm.name} has no stipend to pay out."
    ui.do("Pay", PayOut(ref(gm), ref(sheet), cp), look="primary", refusal=refusal)
