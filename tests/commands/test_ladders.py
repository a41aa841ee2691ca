import pytest

from rpgtools import BadInput, Refused
from rpgtools.commands import Rename, ladders, ref, run
from rpgtools.games.ladders import Character, Ladder, Pool
from tests.driver import sample_campaign


@pytest.fixture
def campaign():
    return sample_campaign("ladders")


def test_a_move_names_who_made_it_in_the_trail_and_the_journal(campaign):
    pool = campaign.named(Pool, "Tamsin's attack")
    outcome = run(campaign, ladders.StepDie(ref(pool), 10, "up", by="Tamsin", means="Mastery"))
    assert outcome.one(Pool).dice == (6, 6, 12)
    assert outcome.entry.summary == "Tamsin's attack · Tamsin (Mastery): Upgrade, d10 → d12"
    assert outcome.entry.characters == (campaign.named(Character, "Tamsin").id,)


def test_a_property_must_be_on_a_ladder(campaign):
    with pytest.raises(Refused, match="not on a ladder"):
        run(campaign, ladders.AddProperty(ref(campaign.all(Pool)[0]), "Sparkly"))


def test_no_ladder_takes_the_name_of_one_of_the_games(campaign):
    with pytest.raises(BadInput, match="already one called"):
        run(campaign, Rename(ref(campaign.named(Ladder, "Alarm")), "result"))
