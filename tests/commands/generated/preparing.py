from dataclasses import replace

from rpgtools.commands import galaxy, ref
from rpgtools.commands.galaxy.encounter.prepared import as_played
from rpgtools.games.galaxy.combat import Encounter, PreparedEncounter
from rpgtools.games.galaxy.maps import Map
from rpgtools.games.galaxy.starter.enemies import ENEMIES
from rpgtools.games.galaxy.starter.heroes import HEROES

from .anything import NAMES
from .ground import characters

LEVELS = [0, 1, 1, 4, 30, 101]


def any_lineup(campaign, chance):
    return ref(chance.choice([*campaign.all(Encounter), *campaign.all(PreparedEncounter)]))


def prepare(campaign, chance):
    board = chance.choice([None, *map(ref, campaign.all(Map))])
    return galaxy.PrepareEncounter(chance.choice(NAMES), characters(campaign, chance), board)


MAKERS = {
    galaxy.PrepareEncounter: prepare,
    galaxy.KeepEncounter: lambda campaign, chance: galaxy.KeepEncounter(
        any_lineup(campaign, chance), chance.choice(NAMES)
    ),
    galaxy.PlayEncounter: lambda campaign, chance: galaxy.PlayEncounter(
        ref(chance.choice(campaign.all(PreparedEncounter)))
    ),
    galaxy.AddStarterKit: lambda campaign, chance: galaxy.AddStarterKit(),
    galaxy.CreateKitHero: lambda campaign, chance: galaxy.CreateKitHero(
        chance.choice(NAMES),
        chance.choice(HEROES).name,
        species=chance.choice(["", "Veshi", "Human", "Gungan"]),
        level=chance.choice(LEVELS),
    ),
    galaxy.AddKitEnemies: lambda campaign, chance: galaxy.AddKitEnemies(
        any_lineup(campaign, chance),
        chance.choice(ENEMIES).name,
        chance.choice(LEVELS),
        chance.choice([0, 1, 3]),
    ),
}


def check(campaign):
    for prepared in campaign.all(PreparedEncounter):
        assert (prepared.round, prepared.turn) == (0, "")
        npcs = [one.npc for one in prepared.combatants if one.npc]
        assert npcs == [replace(npc, wounds=0, fatigue=0, armor_damage=0) for npc in npcs]
        fight = as_played(campaign, prepared)
        assert list(fight.order) == fight.having("standing")
