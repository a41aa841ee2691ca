"""The dialog that restores a campaign, and the way back from a restore."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from ...campaign import CampaignError
from ...campaign.backups import REASONS, copies, reason
from ...campaign.folder import Listed
from ...campaign.overview import overview
from ...campaign.restoring import Restore, plan_restore
from ...core.running import in_browser
from ..kit import Page

_RESTORED = "restored"  # the campaign that this page last restored
_REPLACED = "replaced"  # and the copy of what that replaced


def backups_button(ui: Page, campaign: Listed, label: str, *, look: str = "") -> None:
    """A button that opens a campaign's backups."""
    ui.dialog(
        label,
        partial(_choose, ui, campaign.path),
        title=f"Restore {campaign.name}",
        name=f"{label}: {campaign.name}",
        look=look,
    )


def way_back(ui: Page, campaign: Listed) -> None:
    """Say that a campaign has just been restored, and offer to take that back."""
    if ui.state.get(_RESTORED) != campaign.path.name or campaign.trouble:
        return
    replaced = [file for file in _described(campaign.path) if file.name == ui.state.get(_REPLACED)]
    ui.note(f"“{campaign.name}” has been restored.", "good")
    if replaced:
        with ui.row():
            ui.dialog("Take it back", partial(_preview, ui, campaign.path, replaced[0]))


def _described(path: Path) -> dict[Path, str]:
    """Each copy that can be read, with words to choose it by."""
    described = {}
    for file in copies(path):
        with suppress(CampaignError):
            held = overview(file)
            described[file] = f"{held.when} · {REASONS[reason(file)]} · {held.latest}"
    return described


def _choose(ui: Page, path: Path) -> None:
    described = _described(path)
    if not described:
        when = "on each new day of play" if in_browser() else "each time rpgtools starts on it"
        ui.hint(f"It has no backup. One is made {when}, and whenever you switch to it.")
        return
    usual = None
    with suppress(CampaignError):
        usual = ui.cached(_usual, path, tuple(described))
    _preview(ui, path, ui.choice("Go back to", described, usual))


def _usual(path: Path, _copies: tuple[Path, ...]) -> Path:
    return plan_restore(path).backup.path


def _preview(ui: Page, path: Path, file: Path) -> None:
    plan = plan_restore(path, file)
    harmless = plan.present and not plan.lost
    ui.note([plan.outcome, " ", plan.loss], "info" if harmless else "warn")
    if plan.present:
        ui.hint("The campaign as it is now is kept with its backups, so you can take this back.")
    elif path.exists():
        ui.hint("The damaged file is kept with the backups.")
    # The key holds what is shown, so that a tap cannot mean another backup or a greater loss.
    with ui.scope(f"{file.name} {plan.lost}"):
        ui.button("Restore it", partial(_restore, ui, plan), look="primary")


def _restore(ui: Page, plan: Restore) -> None:
    replaced = plan.carry_out()
    for dialog, _, _ in ui.dialogs:
        ui.close(dialog)
    ui.state[_RESTORED] = plan.path.name
    ui.state[_REPLACED] = replaced.name if replaced else ""
