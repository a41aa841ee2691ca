"""Programs that write to a campaign, for test_crashes.py to run in processes of their own."""

import gc
import multiprocessing
import random
import sys
import time
from contextlib import suppress
from dataclasses import replace

from rpgtools.campaign import Campaign

from .purse import Purse, add

# A forked writer is spared the imports, which take a hundred times as long as a write.
if sys.platform == "linux":
    PROCESSES = multiprocessing.get_context("fork")
elif sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:  # macOS can fork only a process that has done little
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["rpgtools.campaign"])


def move_a_coin(campaign):
    with campaign.action("Moved a coin") as action:
        giver, taker = campaign.all(Purse)
        action.save(replace(giver, coins=giver.coins - 1))
        return action.save(replace(taker, coins=taker.coins + 1)).coins


def write_for_ever(path, confirmations):
    campaign = Campaign(path)
    while True:
        confirmations.send(move_a_coin(campaign))


def kill_writers(path, times):
    """Kill a writer at a random moment, print the last count it confirmed, and wait for a line."""
    moments = random.Random(0)
    for _ in range(times):
        reading, writing = PROCESSES.Pipe(duplex=False)
        writer = PROCESSES.Process(target=write_for_ever, args=(path, writing), daemon=True)
        writer.start()
        writing.close()
        confirmed = reading.recv()
        time.sleep(moments.uniform(0, 0.015))
        writer.kill()
        writer.join()
        with reading, suppress(EOFError, OSError):
            while True:
                confirmed = reading.recv()
        print(confirmed, flush=True)
        input()


def write(path, times, start):
    campaign = Campaign(path)
    start.wait(timeout=120)
    for _ in range(times):
        move_a_coin(campaign)


def write_together(path, times):
    """Eight writers open the campaign, and then all move coins at once."""
    start = PROCESSES.Barrier(8)
    writers = [PROCESSES.Process(target=write, args=(path, times, start)) for _ in range(8)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    print(*[writer.exitcode for writer in writers])


def rehearse():
    """Do once what each writer would otherwise have to prepare."""
    with Campaign() as scratch:
        add(scratch, "Giver")
        add(scratch, "Taker")
        move_a_coin(scratch)
    gc.freeze()


if __name__ == "__main__":
    rehearse()
    {"kill": kill_writers, "write": write_together}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
