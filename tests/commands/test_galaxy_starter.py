import random
from functools import cache

import pytest

from rpgtools import BadInput, House, Table, seeded
from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy, ref, run
from rpgtools.games.galaxy import Character, Lists, Weapon, combat
from rpgtools.games.galaxy.forecast import forecast_fight
from rpgtools.games.galaxy.forecast.verdicts import verdicts
from rpgtools.games.galaxy.lists import CharacterClass
from rpgtools.games.galaxy.starter import kit_enemy
from rpgtools.games.galaxy.starter.enemies import ENEMIES
from rpgtools.games.galaxy.starter.entries import KIT
from rpgtools.games.galaxy.starter.heroes import HEROES
from tests.driver import sample_campaign

LISTS = ("species", "classes", "homeworlds", "weapons", "abilities")


def with_kit(campaign):
    run(campaign, galaxy.AddStarterKit())
    return campaign


@cache
def heroes(level):
    campaign = with_kit(Campaign())
    return [galaxy.CreateKitHero(h.name, h.name, level=level).sheet(campaign) for h in HEROES]


def hard_fight(party, enemy, level):
    fight = combat.start_fight("Trial", party)
    return combat.add_npcs(fight, kit_enemy(enemy.name, level), enemy.number_for(len(party)))


def test_adding_it_twice_or_to_full_lists_loses_nothing():
    campaign = sample_campaign("galaxy")
    run(campaign, galaxy.SaveWeapon(Weapon("frontier PISTOL", "Pistols", damage_mod=1)))
    run(campaign, galaxy.SaveClass(CharacterClass("Field medic", bonuses={"Medical": 1})))
    own, sheets = campaign.one(Lists), campaign.all(Character)
    once = with_kit(campaign).one(Lists)
    for name in LISTS:
        before, after = getattr(own, name), getattr(once, name)
        assert after[: len(before)] == before and len(after) > len(before)
        assert len({entry.name.casefold() for entry in after}) == len(after)
    assert "already" in run(campaign, galaxy.AddStarterKit()).entry.summary
    assert (campaign.one(Lists), campaign.all(Character)) == (once, sheets)
    medic = run(campaign, galaxy.CreateKitHero("Sefa", "Field Medic")).one(Character)
    assert (medic.skill("Medical"), medic.weapons[0].damage_mod) == (43, 1)


def test_every_formula_can_be_read():
    for formula in [w.blast_damage for w in KIT.weapons] + [a.damage for a in KIT.abilities]:
        assert KIT.check_formula(formula) == formula


@pytest.mark.parametrize("level", [1, 7])
def test_every_hero_is_whole(level):
    for hero in heroes(level):
        assert (hero.level, hero.skill_points, len(hero.proficiencies)) == (level, 0, 3)
        assert hero.weapons and hero.in_party


def test_what_the_kit_lacks_is_refused():
    campaign = Campaign()
    with pytest.raises(BadInput, match="not a starter kit class"):
        run(campaign, galaxy.CreateKitHero("Sefa", "Field Medic"))
    fight = ref(run(campaign, galaxy.StartEncounter("Docks")).one(combat.Encounter))
    with pytest.raises(BadInput, match="Its enemies are Dock raider"):
        run(campaign, galaxy.AddKitEnemies(fight, "Rancor"))
    with pytest.raises(BadInput, match="from 1 to 100"):
        run(campaign, galaxy.AddKitEnemies(fight, "Dock raider", 0))


@pytest.mark.parametrize(
    ("level", "dodge"), [*((level, "as-written") for level in (1, 3, 10, 30, 100)), (5, "opposed")]
)
@pytest.mark.parametrize("enemy", ENEMIES, ids=lambda enemy: enemy.name)
def test_each_hard_fight_is_forecast_as_anyones(enemy, level, dodge):
    for party in (heroes(level)[:4], heroes(level)[2:]):
        fight = hard_fight(party, enemy, level)
        forecast = forecast_fight(fight, house=House({"galaxy.dodge": dodge}))
        assert all(one.best for one in forecast.party.matchups + forecast.enemy.matchups)
        assert 0.75 < forecast.edge < 1.5
        assert 2 < forecast.party.rounds < 6
        assert len(verdicts(forecast)) == 1


def party_wins(fight, seed):
    table, chance = Table(seeded(seed)), random.Random(seed)
    fight = combat.set_order(fight, chance.sample(fight.order, len(fight.order)))
    while not fight.beaten("party") and not fight.beaten("enemy"):
        fight = combat.next_turn(fight, table=table)
        fight = combat.make_attack(fight, fight.encounter.turn, table=table)
    return fight.beaten("enemy")


@pytest.mark.parametrize("level", [1, 5, 20])
@pytest.mark.parametrize("enemy", ENEMIES, ids=lambda enemy: enemy.name)
def test_each_hard_fight_is_both_won_and_lost_in_play(enemy, level):
    fight = hard_fight(heroes(level)[:4], enemy, level)
    results = set()
    for seed in range(60):
        results.add(party_wins(fight, seed))
        if len(results) == 2:
            break
    assert results == {True, False}
