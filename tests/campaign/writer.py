"""Programs that write to a campaign, for test_crashes.py to run in processes of their own."""

import os
import random
import signal
import sys
import time
from dataclasses import replace

from rpgtools.campaign import Campaign

from .purse import Purse


def move_a_coin(campaign):
    with campaign.action("Moved a coin") as action:
        giver, taker = campaign.all(Purse)
        action.save(replace(giver, coins=giver.coins - 1))
        return action.save(replace(taker, coins=taker.coins + 1)).coins


def kill_writers(path, times):
    """Fork a writer, kill it at a random moment, and print the last count that it confirmed. Then wait for a line."""
    moments = random.Random(0)
    with Campaign(path) as campaign:
        move_a_coin(campaign)  # warm, so that each fork starts writing at once
    for _ in range(times):
        reading, writing = os.pipe()
        if not (writer := os.fork()):
            campaign = Campaign(path)
            while True:
                os.write(writing, b"%d\n" % move_a_coin(campaign))
        os.close(writing)
        with os.fdopen(reading) as confirmations:
            first = confirmations.readline()
            time.sleep(moments.uniform(0, 0.015))
            os.kill(writer, signal.SIGKILL)
            os.waitpid(writer, 0)
            print((first + confirmations.read()).split()[-1], flush=True)
        input()


def write(path, times):
    campaign = Campaign(path)
    print("ready", flush=True)
    input()
    for _ in range(times):
        move_a_coin(campaign)


if __name__ == "__main__":
    {"kill": kill_writers, "write": write}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
