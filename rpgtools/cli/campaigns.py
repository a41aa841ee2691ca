"""The commands that work on a campaign: serving, export, import and restore."""

import sys
from argparse import Namespace
from pathlib import Path

from ..campaign import Campaign, CampaignError, import_campaign
from ..campaign.backups import REASONS, copies, reason
from ..campaign.errors import restore_command
from ..campaign.exporting import export_pieces, export_to_file
from ..campaign.folder import CampaignFolder
from ..campaign.overview import overview
from ..campaign.restoring import plan_restore, readable
from ..core.errors import BadInput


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
        workbooks=options.workbooks,
    )


def run_export(options: Namespace) -> None:
    """Write a campaign's export."""
    path: Path = options.campaign or CampaignFolder().current
    target: Path | None = options.file
    if not path.exists() and not copies(path):
        raise CampaignError(f"There is no campaign at {path}.")
    with Campaign(path, read_only=True) as campaign:
        if not target:
            sys.stdout.writelines(export_pieces(campaign))
            return
        if target.exists() and target.samefile(path):
            raise BadInput(f"{target} is the campaign itself.")
        if target.exists() and not options.replace:
            raise BadInput(f"{target} exists. Add --replace to overwrite it.")
        export_to_file(campaign, target)
        print(f"Exported “{campaign.name}” to {target}")


def run_import(options: Namespace) -> None:
    """Import to the named campaign, or else beside the one in play."""
    folder = CampaignFolder()
    if not options.campaign and not options.replace and folder.listing():
        imported = folder.bring_in(options.file)
        print(f"Imported “{imported.name}” to {imported.path}")
        print("The campaign in play is unchanged. Open the imported one under Journal › Campaigns.")
        return
    path = options.campaign or folder.current
    with import_campaign(options.file, path, replace=options.replace) as campaign:
        print(f"Imported “{campaign.name}” to {path}")


def _list_copies(path: Path) -> None:
    """A path on each line, for a program. On a terminal, each has a line about it too."""
    files = copies(path)
    if not files:
        print(f"{path} has no backup yet.")
    for file in files:
        print(file)
        if sys.stdout.isatty():
            try:
                held = overview(file)
                contents = f"“{held.name}” up to {held.when}: {held.latest}"
            except CampaignError:
                contents = "It cannot be read"
            print(f"    {REASONS[reason(file)]}. {contents}")


def _agreed() -> bool:
    try:
        answer = input("A copy of what is there now will be kept. Restore? [y/N] ")
    except EOFError:
        return False
    return answer.strip().lower() in ("y", "yes")


def run_restore(options: Namespace) -> None:
    """List a campaign's copies, or bring one back."""
    path = options.campaign or CampaignFolder().current
    if options.list:
        _list_copies(path)
        return
    plan = plan_restore(path, options.file)
    asking = not options.yes and sys.stdout.isatty() and sys.stdin.isatty()
    if asking:
        print(f"Campaign: {path}", plan.outcome, plan.loss, sep="\n")
        if not _agreed():
            raise BadInput("Nothing was restored.")
    kept = plan.carry_out()
    print(f"Restored {path} from {plan.backup.path}")
    if not asking:
        print(plan.outcome, plan.loss, sep="\n")
    if kept:
        print(f"What was there is kept as {kept}")
        if readable(kept):
            print(f"To go back to it, run {restore_command(path, kept)}")
