"""The Campaigns tab."""

from functools import partial

from ...campaign import Campaign
from ...campaign.backups import copies
from ...campaign.errors import Damaged, Missing
from ...campaign.exporting import export_pieces
from ...campaign.folder import CampaignFolder, Listed
from ...commands import RenameCampaign
from ...core.errors import BadInput, TooLarge
from ...core.markup import tag
from ...games import GAMES
from ..kit import Download, Page, badge
from .backups import backups_button, way_back

MOST_UPLOAD = 100_000_000

_BRAND_NEW = 2  # entries: its beginning, and the choice of its game


def campaigns_panel(ui: Page) -> None:
    """This campaign's name and export, and the other campaigns with their backups."""
    campaign = ui.campaign
    if ui.folder and campaign.journal(limit=1)[0].number <= _BRAND_NEW:
        with ui.card("A new campaign"), ui.row():
            ui.add(tag("a.button.primary", "Go to its first roll", href="/"))
    with ui.card("This campaign"):
        with ui.row():
            name = ui.text("Campaign name", campaign.name, required=True)
            ui.do("Rename", RenameCampaign(name), clear=True)
        if campaign.path:
            ui.hint(f"Saved in {campaign.path}.")
        else:
            ui.hint("This is a scratch campaign: it is not saved.")
        ui.button("Export as JSON", partial(_export, campaign))
    if ui.folder:
        all_campaigns(ui, ui.folder)


def _export(campaign: Campaign) -> Download:
    pieces, size = [], 0
    for piece in export_pieces(campaign):
        pieces.append(piece)
        size += len(piece)
        if size > MOST_UPLOAD:
            raise TooLarge(
                f"This export is over {MOST_UPLOAD // 1_000_000} MB, the most that a page can "
                "carry. In a terminal, `rpgtools export FILE` writes one of any size."
            )
    stem = campaign.path.stem if campaign.path else "campaign"
    return Download(f"{stem}.json", "".join(pieces))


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
    if isinstance(campaign.trouble, Missing):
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
    detail = [tag("div", campaign.path.name)]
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


def _new(ui: Page, folder: CampaignFolder) -> None:
    name = ui.text("Name", required=True)
    game = ui.choice("Which game?", {"": "Choose on the home page", **GAMES})

    def start() -> None:
        folder.switch(folder.start(name, game))

    ui.button("Start it", start, look="primary", checked=True)


def _import(ui: Page, folder: CampaignFolder) -> None:
    ui.hint("An import becomes a campaign of its own. Nothing that you have is overwritten.")
    data = ui.upload("An exported campaign", limit=MOST_UPLOAD)
    ui.hint(
        f"For a file over {MOST_UPLOAD // 1_000_000} MB, run ",
        tag("code", "rpgtools import FILE"),
        " in a terminal. The campaign then appears in this list.",
    )

    def start() -> None:
        if data is None:
            raise BadInput("Choose a file first.")
        folder.switch(folder.bring_in(data).path)

    ui.button("Import and open", start, look="primary")
