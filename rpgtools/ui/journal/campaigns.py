"""The Campaigns tab."""

from functools import partial
from pathlib import Path

from ...campaign import Campaign, Settings, export_campaign, import_campaign
from ...campaign.backups import back_up
from ...campaign.shelf import Shelf
from ...commands import RenameCampaign
from ...core.errors import BadInput
from ..kit import Download, Page, badge

MOST_UPLOAD = 100_000_000


def campaigns_panel(ui: Page) -> None:
    """This campaign's name and export, and the other campaigns."""
    settings = ui.campaign.one(Settings)
    with ui.card("This campaign"):
        with ui.row():
            name = ui.text("Campaign name", settings.name, required=True)
            ui.do("Rename", RenameCampaign(name), clear=True)
        path = ui.campaign.path
        ui.hint(f"Saved in {path}." if path else "This is a scratch campaign: it is not saved.")
        ui.button(
            "Export as JSON",
            lambda: Download(
                f"{path.stem if path else 'campaign'}.json", export_campaign(ui.campaign)
            ),
        )
    if ui.shelf:
        _shelf(ui, ui.shelf)


def _shelf(ui: Page, shelf: Shelf) -> None:
    def switch(path: Path) -> None:
        back_up(path)
        shelf.choose(path)

    def new() -> None:
        name = ui.text("Name", required=True)

        def start() -> None:
            path = shelf.free_path(name)
            Campaign(path, name=name).close()
            switch(path)

        ui.button("Start it", start, look="primary", checked=True)

    def bring_in() -> None:
        ui.hint("An import becomes a campaign of its own. Nothing that you have is overwritten.")
        data = ui.upload("An exported campaign", limit=MOST_UPLOAD)

        def start() -> None:
            if data is None:
                raise BadInput("Choose a file first.")
            path = shelf.free_path("imported")
            import_campaign(data, path).close()
            switch(path)

        ui.button("Import and open", start, look="primary")

    with ui.card("All campaigns"):
        for path, name in shelf.campaigns().items():
            playing = path == ui.campaign.path
            with ui.item(
                [name, badge("In play", "good") if playing else None], path.name, key=path.name
            ):
                if not playing:
                    ui.button("Open", partial(switch, path), name=f"Open {name}")
        with ui.row():
            ui.dialog("New campaign", new)
            ui.dialog("Import", bring_in)
