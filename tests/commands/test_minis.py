from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.commands import Delete, Override, Rename, minis, ref, run
from rpgtools.games.minis import Figure, MainCharacter, Squad
from tests.driver import sample_campaign

NUMBERS_ONLY = 'Name,Cost,HP,Def,Atk,Dmg\n"Ilo Venn, Seer",23,60,17,7,20'


@pytest.fixture
def campaign():
    return sample_campaign("minis")


def fielded(campaign, squad="Night Watch"):
    return {member.figure.name: member for member in campaign.named(Squad, squad).members}


def tam(campaign):
    return ref(campaign.named(MainCharacter, "Tam Orrel"))


def test_a_main_character_takes_its_figures_place_and_improves_there(campaign):
    guard = ref(campaign.named(Figure, "Dock Guard"))
    pell = run(campaign, minis.NameMainCharacter(guard, "Robin", "Pell")).one(MainCharacter)
    pell = ref(pell, latest=True)
    run(campaign, minis.RecordSkirmish(survived=(pell,), winners=("Robin",)))
    run(campaign, minis.Improve(pell, "attack"))
    members = campaign.named(Squad, "Night Watch").members
    assert [(one.figure.name, one.upgrades) for one in members[:2]] == [
        ("Dock Guard", ("hit_points",)),
        ("Pell", ()),
    ]
    assert (members[1].main, members[1].card.attack, members[1].card.cost) == (True, 5, 6)
    assert campaign.named(Figure, "Dock Guard").attack == 4


def test_another_players_squad_keeps_its_plain_figure(campaign):
    run(campaign, minis.NameMainCharacter(ref(campaign.named(Figure, "Dock Guard")), "Sam", "Pell"))
    assert "Pell" not in fielded(campaign)
    pell = ref(campaign.named(MainCharacter, "Pell"))
    with pytest.raises(Refused, match="has no Dock Guard to give way"):
        run(campaign, minis.Promote(ref(campaign.named(Squad, "Night Watch")), pell))


def test_a_squad_keeps_a_deleted_character_as_it_last_was(campaign):
    run(campaign, minis.Improve(tam(campaign), "attack"))
    run(campaign, Rename(tam(campaign), "Old Tam"))
    run(campaign, Delete(ref(campaign.named(MainCharacter, "Old Tam"))))
    assert fielded(campaign)["Old Tam"].card.attack == 6


def test_an_override_says_what_follows(campaign):
    summary = run(campaign, Override(tam(campaign), "Cost", 50)).entry.summary
    assert "priced from the row 36 and up. Night Watch: The squad is 5 points too large" in summary
    squad = ref(campaign.named(Squad, "Night Watch"))
    assert "1 point over" in run(campaign, Override(squad, "Upgrade budget", 0)).entry.summary
    with pytest.raises(BadInput, match="Wins must be from 0 to 2"):
        run(campaign, Override(tam(campaign), "Wins", 3))


def test_a_list_of_numbers_keeps_the_words_on_a_card(campaign):
    before = campaign.named(Figure, "Ilo Venn, Seer")
    with pytest.raises(BadInput, match="nothing new"):
        run(campaign, minis.ImportFigures(NUMBERS_ONLY))
    run(campaign, minis.ImportFigures(NUMBERS_ONLY, update=True))
    assert campaign.named(Figure, "Ilo Venn, Seer") == replace(before, cost=23)
    assert fielded(campaign)["Ilo Venn, Seer"].figure.cost == 23


def test_names_differ_by_more_than_an_apostrophe(campaign):
    run(campaign, minis.SaveFigure(Figure("D'Vor", 5, 10, 13, 4, 10)))
    with pytest.raises(BadInput, match="already one called"):
        run(campaign, minis.SaveFigure(Figure("d’vor", 5, 10, 13, 4, 10)))


def test_an_attack_notes_a_main_character(campaign):
    attacker = campaign.named(MainCharacter, "Tam Orrel")
    attack = minis.RollAttack(attacker.card, campaign.named(Figure, "Dune Raider"))
    assert attack.describe(campaign) == "Tam Orrel attacks Dune Raider"
    entry = run(campaign, attack, dice=[9]).entry
    assert (entry.headline, entry.characters) == ("10 damage", (attacker.id,))


def test_nonsense_is_refused(campaign):
    twice = minis.RecordSkirmish((tam(campaign),), (tam(campaign),))
    blank = minis.AgreeOnAbility(tam(campaign), "minor", " ")
    dead = minis.SaveFigure(Figure("Ghost", 5, 0, 13, 4, 10))
    for command in (twice, blank, dead, minis.RecordSkirmish(), minis.AddSquad("A", "Jo", 0)):
        with pytest.raises(BadInput):
            run(campaign, command)
