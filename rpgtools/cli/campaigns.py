"""The commands that work on a campaign: serving, export, import and restore."""

from argparse import Namespace
from pathlib import Path

from ..campaign import Campaign, CampaignError, export_campaign, import_campaign
from ..campaign.backups import backups, restore
from ..campaign.database import explained
from ..campaign.shelf import Shelf
from ..campaign.transfer import MOST_BYTES
from ..core.errors import BadInput
from ..reading.text import read_file


def run_server(options: Namespace) -> None:
    """Serve the dashboards."""
    from ..server.launch import serve  # Voilà is slow to import

    if options.host and not options.share:
        raise BadInput("--host goes with --share.")
    serve(
        options.campaign,
        port=options.port,
        browser=not options.no_browser,
        demo=options.demo,
        share=options.share,
        host=options.host,
    )


def run_export(options: Namespace) -> None:
    """Write a campaign's export."""
    path: Path = options.campaign or Shelf().current
    target: Path | None = options.file
    if not path.exists():
        raise CampaignError(f"There is no campaign at {path}.")
    if target and target.exists() and (not options.replace or target.samefile(path)):
        raise BadInput(
            f"{target} "
            + (
                "is the campaign itself."
                if target.samefile(path)
                else "exists. Add --replace to overwrite it."
            )
        )
    with Campaign(path) as campaign:
        text, name = export_campaign(campaign), campaign.name
    if not target:
        print(text, end="")
        return
    partial = target.with_name(target.name + ".partial")
    with explained(target):
        try:
            partial.write_text(text, encoding="utf-8")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    print(f"Exported “{name}” to {target}")


def run_import(options: Namespace) -> None:
    """Import to the named campaign, or else beside the one in play."""
    shelf = Shelf()
    beside = not options.campaign and not options.replace and shelf.current.exists()
    path = shelf.free_path("imported") if beside else options.campaign or shelf.current
    with import_campaign(
        read_file(options.file, MOST_BYTES), path, replace=options.replace
    ) as campaign:
        print(f"Imported “{campaign.name}” to {path}")
    if beside:
        print("The campaign in play is unchanged. Open the imported one under Journal › Campaigns.")


def run_restore(options: Namespace) -> None:
    """List backups, or bring one back."""
    path = options.campaign or Shelf().current
    if options.list:
        print("\n".join(map(str, backups(path))) or f"{path} has no backup yet.")
        return
    backup, aside = restore(path, options.file)
    print(
        f"Restored {path} from {backup}" + (f"\nWhat was there is kept as {aside}" if aside else "")
    )
