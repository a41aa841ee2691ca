"""The Campaigns tab."""

from functools import partial
from pathlib import Path

from ...campaign import Campaign
from ...campaign.backups import copies
from ...campaign.errors import Damaged, Missing
from ...campaign.exported import BRAND_NEW, note_export, unexported
from ...campaign.folder import CampaignFolder, Listed
from ...commands import RenameCampaign
from ...core.errors import BadInput
from ...core.markup import tag
from ...core.numbers import counted
from ...core.running import in_browser
from ...games import GAMES
from ..keeping import MOST_UPLOAD, export, largest_export, where_it_lives
from ..kit import Download, Page, badge
from .backups import backups_button, way_back


def campaigns_panel(ui: Page) -> None:
    """This campaign's name and export, and the other campaigns with their backups."""
    campaign = ui.campaign
    if ui.folder and campaign.journal(limit=1)[0].number <= BRAND_NEW:
        with ui.card("A new campaign"), ui.row():
            ui.add(tag("a.button.primary", "Go to its first roll", href="/"))
    with ui.card("This campaign"):
        with ui.row():
            name = ui.text("Campaign name", campaign.name, required=True)
            ui.do("Rename", RenameCampaign(name), clear=True)
        if not campaign.path:
            ui.hint("This is a scratch campaign: it is not saved.")
        elif in_browser():
            ui.add(where_it_lives())
        else:
            ui.hint(f"Saved in {campaign.path}.")
        ui.button("Export as JSON", partial(export, campaign))
    if ui.folder:
        all_campaigns(ui, ui.folder)


def all_campaigns(ui: Page, folder: CampaignFolder) -> None:
    """The list of campaigns. It needs none to be open, so it also stands in when none will."""
    in_play = folder.in_play()
    with ui.card("All campaigns"):
        for campaign in sorted(folder.listing(), key=lambda one: one.path != in_play):
            _row(ui, folder, campaign, playing=campaign.path == in_play)
            way_back(ui, campaign)
        with ui.row():
            ui.dialog("New campaign", partial(_new, ui, folder))
            ui.dialog("Import", partial(_import, ui, folder))


def _trouble(campaign: Listed) -> tuple[str, str]:
    """A word for what is wrong, and what to do about it."""
    if isinstance(campaign.trouble, Missing) and in_browser():
        word, advice = "Missing", "This browser no longer has it."
    elif isinstance(campaign.trouble, Missing):
        word, advice = "Missing", f"If you moved it, put it back in {campaign.path.parent}."
    elif isinstance(campaign.trouble, Damaged):
        word, advice = "Damaged", "The file cannot be read."
    else:
        return "Cannot be opened", str(campaign.trouble)
    if copies(campaign.path):
        return word, f"{advice} A backup can bring it back."
    return word, f"{advice} It has no backup, so import an export of it if you have one."


def _row(ui: Page, folder: CampaignFolder, campaign: Listed, *, playing: bool) -> None:
    title = [campaign.name]
    detail = [] if in_browser() else [tag("div", campaign.path.name)]
    if playing:
        title.append(badge("In play", "good"))
    if campaign.trouble:
        word, advice = _trouble(campaign)
        title.append(badge(word, "bad"))
        detail.append(tag("div", advice))
    with ui.item(title, detail, key=campaign.path.name):
        if not campaign.trouble:
            if not playing:
                ui.button(
                    "Open", partial(folder.switch, campaign.path), name=f"Open {campaign.name}"
                )
            backups_button(ui, campaign, "Backups", look="quiet")
        elif isinstance(campaign.trouble, Missing | Damaged) and copies(campaign.path):
            backups_button(ui, campaign, "Restore", look="primary")
        if in_browser() and not playing:  # elsewhere it is a file, which the GM can delete
            name = f"Delete {campaign.name}"
            ui.dialog("Delete", partial(_delete, ui, folder, campaign), name=name, look="quiet")


def _delete(ui: Page, folder: CampaignFolder, campaign: Listed) -> None:
    ui.note("This removes the campaign and its backups. There is no undo.", "warn")
    if not campaign.trouble:
        with Campaign(campaign.path, read_only=True) as opened:
            play = unexported(opened)
        if play:
            ui.note(f"It has {counted(play.entries, 'change')} that no export holds.", "bad")
            ui.button("Export it first", partial(_export_file, campaign.path))

    def remove() -> None:
        folder.remove(campaign.path)
        for dialog, _, _ in ui.dialogs:
            ui.close(dialog)

    ui.button("Delete it for good", remove, look="danger")


def _export_file(path: Path) -> Download:
    with Campaign(path, read_only=True) as campaign:
        return export(campaign)


def _new(ui: Page, folder: CampaignFolder) -> None:
    name = ui.text("Name", required=True)
    game = ui.choice("Which game?", {"": "Choose on the home page", **GAMES})

    def start() -> None:
        folder.switch(folder.start(name, game))

    ui.button("Start it", start, look="primary", checked=True)


def _import(ui: Page, folder: CampaignFolder) -> None:
    ui.hint("An import becomes a campaign of its own. Nothing that you have is overwritten.")
    data = ui.upload("An exported campaign", limit=largest_export())
    if not in_browser():
        ui.hint(
            f"For a file over {MOST_UPLOAD // 1_000_000} MB, run ",
            tag("code", "rpgtools import FILE"),
            " in a terminal. The campaign then appears in this list.",
        )

    def start() -> None:
        if data is None:
            raise BadInput("Choose a file first.")
        path = folder.bring_in(data).path
        if in_browser():
            with Campaign(path) as imported:
                note_export(imported)
        folder.switch(path)

    ui.button("Import and open", start, look="primary")
