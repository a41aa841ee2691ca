"""Programs that write to a campaign, for test_crashes.py to run in processes of their own."""

import multiprocessing
import random
import sys
import time
from contextlib import suppress
from dataclasses import replace

from rpgtools.campaign import Campaign

from .purse import Purse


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
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if quick else "spawn")
    if quick:
        context.set_forkserver_preload(["rpgtools.campaign"])
    for _ in range(times):
        reading, writing = context.Pipe(duplex=False)
        writer = context.Process(target=write_for_ever, args=(path, writing), daemon=True)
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


def write(path, times):
    campaign = Campaign(path)
    print("ready", flush=True)
    input()
    for _ in range(times):
        move_a_coin(campaign)


if __name__ == "__main__":
    {"kill": kill_writers, "write": write}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
