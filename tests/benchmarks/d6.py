"""A full wish list's odds, and the record of a character who has had 200 sessions."""

from dataclasses import replace

from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands import d6, ref, run
from rpgtools.core.dice import seeded
from rpgtools.games.d6 import Sheet
from rpgtools.games.d6.wishes import Wish, outlook

from .maps import typical
from .rules import ms


def play(campaign, sheet, sessions):
    """Each session is an award, three attempts and a close."""
    latest, dice = ref(sheet, latest=True), seeded(1)
    for number in range(sessions):
        run(campaign, d6.AwardCP((latest,), 20))
        for skill in ("Dodge", "Con", "Security"):
            run(campaign, d6.RollUpgrade(latest, skill, price=1 + number % 4), dice=dice)
        run(campaign, d6.CloseSession(latest))


def measure(folder):
    path = folder / "d6.sqlite"
    with Campaign(path) as campaign:
        add_samples(campaign, "d6")
        sheet = campaign.all(Sheet)[0]
        paths = [path for path, _ in sheet.walk()] + [("Strength", name) for name in "ABCDE"]
        rich, wishes = replace(sheet, cp=500), [Wish(path) for path in paths]
        seconds = typical(lambda _: outlook(rich, wishes), times=5)
        yield "The odds of 20 wishes with 500 CP", ms(seconds), "under 200 ms", seconds < 0.2
        play(campaign, sheet, 200)
        d6.record_of(campaign, sheet)
        again = typical(lambda _: d6.record_of(campaign, sheet))

    def from_cold(_):
        with Campaign(path) as opened:
            d6.record_of(opened, sheet)

    first = typical(from_cold, times=3)
    yield "A record of 200 sessions in 1,000 entries, at first", ms(first), "under 1 s", first < 1
    yield "That record again", ms(again), "under 20 ms", again < 0.02
