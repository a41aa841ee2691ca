"""What an action costs on disk, and what carrying a long campaign costs in memory and waiting."""

import statistics
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from unittest.mock import patch

import psutil

from rpgtools.campaign import Campaign, import_campaign
from rpgtools.campaign.history import Change
from tests.campaign import big_fight
from tests.wander import played_export

from .rules import ms

ENTRIES = 50_000


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def undo_time(path):
    """The median time to undo a turn of a big fight and read the fight again."""
    with Campaign(path) as campaign:
        big_fight.start(campaign)
        for _ in range(60):
            big_fight.take_turn(campaign)

        def undo():
            campaign.undo()
            campaign.all(big_fight.combat.Encounter)

        return statistics.median(seconds(undo) for _ in range(60))


def turns(folder):
    with Campaign(folder / "fight.sqlite") as campaign:
        big_fight.start(campaign)
        sizes = big_fight.bytes_a_turn(campaign, 240)
    for where, size in zip(("file", "export"), sizes, strict=True):
        yield f"A turn among 60, in the {where}", f"{size / 1000:.2f} kB", "under 5 kB", size < 5000
    ours = undo_time(folder / "patches.sqlite")
    with patch("rpgtools.campaign.history.difference", lambda old, new: [new]):
        whole = undo_time(folder / "whole.sqlite")
    measured = f"{ours / whole:.2f}× whole documents ({ms(ours)} against {ms(whole)})"
    yield "Undoing that turn", measured, "1.5×", ours <= 1.5 * whole


def long_campaign(path):
    """Real entries over and over, each with its documents whole, as format 1 left them."""
    with import_campaign(played_export(), path) as campaign:
        journal = campaign._journal
        played = [entry for entry in campaign.journal(limit=1000) if entry.rolls]
        present = journal.history.all_present()
        touched = [journal.history.changes(entry.number).keys() & present for entry in played]
        with campaign._database.transaction(write=True):
            for number in range(journal.latest()[0] + 1, ENTRIES + 1):
                at = number % len(played)
                journal.append(replace(played[at], number=number, type="action", target=None), {})
                for id_ in touched[at]:
                    kind, body = present[id_]
                    journal.history.record(number, id_, Change(kind, body), body)


def tap(campaign):
    with campaign.action("A roll") as action:
        action.table.roll(2, 6, "luck")


def carried(what, campaign, *arguments):
    """Run the command line, while tapping in the campaign and watching the command's memory."""
    command = [sys.executable, "-m", "rpgtools", *map(str, arguments)]
    start, most, taps = time.perf_counter(), 0, []
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            most = max(most, process.memory_info().rss)
        taps.append(seconds(lambda: tap(campaign)))
        time.sleep(0.05)
    assert process.returncode == 0
    took = f"{time.perf_counter() - start:.0f} s"
    yield f"{what}: memory", f"{most / 1e6:.0f} MB, in {took}", "under 300 MB", most < 300e6
    measured = f"{ms(max(taps))}; the median is {ms(statistics.median(taps))}"
    yield f"{what}: the slowest action meanwhile", measured, "under 500 ms", max(taps) < 0.5


def measure(folder):
    yield from turns(folder)
    path, export = folder / "long.sqlite", folder / "long.json"
    long_campaign(path)
    with Campaign(path) as campaign:
        what = f"Exporting {ENTRIES:,} entries"
        yield from carried(what, campaign, "export", export, "--campaign", path)
        what = f"Importing those {export.stat().st_size / 1e6:.0f} MB"
        yield from carried(what, campaign, "import", export, "--campaign", folder / "copy.sqlite")
