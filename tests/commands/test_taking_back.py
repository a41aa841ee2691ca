"""Taking back an older action: what stands in its way, and that every game stays sound."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Campaign, export_campaign, import_campaign
from rpgtools.commands import (
    Delete,
    Override,
    Rename,
    RollDice,
    StartNight,
    TakeBack,
    Undo,
    galaxy,
    ref,
    run,
)
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from tests.driver import sample_campaign
from tests.freeze import SAVES
from tests.wander import documents, played

from .generated import PARTS, play

ILSA, ORU = "Ilsa Varn", "Oru Kesh"


def who(campaign, name):
    return ref(campaign.named(Character, name))


def rage(campaign, name):
    return run(campaign, galaxy.RollKarma(who(campaign, name), "Rage"), dice=[6]).entry.number


def karma(campaign):
    return [campaign.named(Character, name).karma for name in (ILSA, ORU)]


def test_an_older_action_goes_and_what_came_after_stays_and_undo_brings_it_back():
    campaign = sample_campaign("galaxy")
    start = karma(campaign)
    older, _ = rage(campaign, ILSA), rage(campaign, ORU)
    played = karma(campaign)
    entry = run(campaign, TakeBack(older)).entry
    assert karma(campaign) == [start[0], played[1]] != played
    assert entry.characters == (who(campaign, ILSA).id,)
    with pytest.raises(Refused, match="already"):
        run(campaign, TakeBack(older))
    copy = import_campaign(export_campaign(campaign))
    run(copy, Undo())
    assert karma(copy) == played
    run(copy, TakeBack(older))
    assert karma(copy) == karma(campaign)


def test_a_later_change_is_named_until_it_is_undone_or_taken_back():
    campaign = sample_campaign("galaxy")
    start = karma(campaign)
    older, later = rage(campaign, ILSA), rage(campaign, ILSA)
    with pytest.raises(Refused, match=r"“Ilsa Varn used Rage.*” has changed Ilsa Varn since"):
        run(campaign, TakeBack(older))
    rage(campaign, ILSA)
    run(campaign, Undo())
    run(campaign, TakeBack(later))
    run(campaign, TakeBack(older))
    assert karma(campaign) == start


def test_a_character_whom_a_later_fight_refers_to_stays():
    campaign = sample_campaign("galaxy")
    with campaign.action("Made Rook") as action:
        action.save(replace(campaign.named(Character, ILSA), id="", name="Rook"))
    fight = run(campaign, galaxy.StartEncounter("Ambush", (who(campaign, "Rook"),))).one(Encounter)
    with pytest.raises(Refused, match="“Lined up for Ambush” came later, and relies on Rook"):
        run(campaign, TakeBack(action.entry.number))
    deleted = run(campaign, Delete(ref(fight))).entry.number
    run(campaign, TakeBack(action.entry.number))
    with pytest.raises(Refused, match="“Took back: Made Rook” has changed Rook since"):
        run(campaign, TakeBack(deleted))


def test_no_one_comes_back_to_a_name_that_has_been_taken():
    campaign = sample_campaign("galaxy")
    deleted = run(campaign, Delete(who(campaign, ILSA))).entry.number
    run(campaign, Rename(who(campaign, ORU), "ilsa varn"))
    with pytest.raises(Refused, match="has taken the name"):
        run(campaign, TakeBack(deleted))


def test_only_play_is_taken_back():
    campaign = Campaign()
    night = run(campaign, StartNight()).entry.number
    rolled = run(campaign, RollDice("1d6")).entry.number
    taking = run(campaign, TakeBack(rolled)).entry.number
    for number in (1, night, taking):
        with pytest.raises(Refused):
            run(campaign, TakeBack(number))
    for number in (0, 99, 10**30):
        with pytest.raises(BadInput, match="no entry"):
            run(campaign, TakeBack(number))


def test_an_action_of_format_1_is_taken_back():
    campaign = import_campaign((SAVES / "format-1" / "d6.json").read_bytes())
    run(campaign, Override(ref(campaign.named(Sheet, "Tace Morrow")), "CP", 99))
    run(campaign, TakeBack(4))
    run(campaign, TakeBack(3))
    assert campaign.named(Sheet, "Old Brumm").health == 44
    assert campaign.named(Sheet, "Tace Morrow").cp == 99


@pytest.mark.parametrize("name", [name for name in PARTS if name != "anything"])
def test_whatever_can_be_taken_back_leaves_its_game_sound(name, evenings=1):
    part, taken = PARTS[name], 0
    for evening in range(evenings):
        campaign, chance = played(), random.Random(evening)
        kinds = [*part.MAKERS, *[Delete, Override, Rename] * (len(part.MAKERS) // 10 + 1)]
        numbers = []
        for step in range(40):
            if outcome := play(campaign, chance.choice(kinds), evening * 1000 + step):
                numbers.append(outcome.entry.number)
        for number in chance.sample(numbers, len(numbers)) * 2:
            before = documents(campaign)
            with suppress(Refused):
                run(campaign, TakeBack(number))
                taken += 1
                for other in PARTS.values():
                    other.check(campaign)
                if chance.random() < 0.3:
                    run(campaign, Undo())
                    assert documents(campaign) == before
    assert taken
