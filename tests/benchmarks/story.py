"""The journal's story and the home page, with a long journal and a large cast."""

import re
import statistics
from dataclasses import replace
from datetime import timedelta

from rpgtools.campaign import Campaign, import_campaign, recap_of
from rpgtools.campaign.past import Past
from rpgtools.campaign.taking_back import obstacles
from rpgtools.games import d6, galaxy
from rpgtools.ui.home.page import home_of
from tests.driver import Driver
from tests.wander import played_export

from .rules import ms
from .storage import seconds

A_NIGHT = 400  # entries


def build(path, characters, entries):
    """An evening of each game, more characters, then weekly nights of karma, fights and undos."""
    with import_campaign(played_export(), path) as campaign:
        with campaign.action("More characters") as action:
            for kind in (d6.Sheet, galaxy.Character):
                model = campaign.all(kind)[0]
                for number in range(characters):
                    action.save(replace(model, id="", name=f"Recruit {number}"))
        journal, history = campaign._journal, campaign._journal.history
        played = [entry for entry in campaign.journal(limit=-1) if entry.rolls]
        party = [one.id for one in campaign.all(galaxy.Character)[:4]]
        fight = campaign.all(galaxy.combat.Encounter)[0].id
        kinds = {id_: kind for id_, (kind, _) in history.all_present().items()}
        with campaign._database.transaction(write=True):
            for number in range(action.entry.number + 1, entries + 1):
                time = action.entry.time + timedelta(weeks=number // A_NIGHT + 1)
                who = party[number % len(party)]
                entry = replace(played[number % len(played)], number=number, time=time)
                if number % 50 == 0:
                    journal.append(replace(entry, type="undo", target=number - 1), {})
                    history.take_back(number, number - 1)
                    continue
                id_, field = (fight, "round") if entry.workbook == "encounter" else (who, "karma")
                body = re.sub(rf'"{field}":-?\d+', f'"{field}":{number}', history.present(id_))
                journal.append(replace(entry, characters=(who,)), {id_: (kinds[id_], body)})
    return path


def jobs(path, campaign):
    def home():
        with Campaign(path, live=False) as opened:
            home_of(opened).html()

    def page(**state):
        return Driver("journal", campaign, **state).session.html

    someone = campaign.all(galaxy.Character)[0].id
    first_day = campaign._journal.get(1).time.astimezone().date().isoformat()
    return {
        "The home page": home,
        "The history": page(),
        "The history of one character": page(**{"history-character": someone}),
        "The history of the first day": page(**{"history-date": first_day}),
        "A search that finds nothing": page(**{"history-search": "no’one"}),
        "The latest recap": lambda: recap_of(campaign),
        "The Game nights tab": page(tab="Game nights"),
        "What keeps the oldest action from being taken back": lambda: obstacles(Past(campaign), 3),
    }


def timed(path):
    with Campaign(path, live=False) as campaign:
        return {
            what: statistics.median(seconds(job) for _ in range(5))
            for what, job in jobs(path, campaign).items()
        }


def measure(folder):
    small = timed(build(folder / "short-story.sqlite", 4, 1_000))
    large = timed(build(folder / "long-story.sqlite", 500, 100_000))
    for what, taken in large.items():
        measured = f"{taken / small[what]:.1f}× a short journal's ({ms(taken)})"
        yield f"{what}, with 100,000 entries", measured, "under 500 ms", taken < 0.5
