from dataclasses import replace

from rpgtools.commands import galaxy, ref
from rpgtools.commands.galaxy.encounter.saving import fight_of
from rpgtools.core.table import Modifier
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import FORMS, Attack, Defense, Encounter, quick_npc
from rpgtools.games.galaxy.combat.moves import VERBS
from rpgtools.games.galaxy.combat.rulings import figures
from rpgtools.games.galaxy.maps import Map

from .anything import NAMES

BOMB = Weapon("Bomb", "Explosives", blast_radius=2, blast_damage="4d20")
GEAR = [Weapon("Pistol", "Pistols", reload=1), Weapon("Club", "Melee", stamina=40), BOMB]
GAITS = [*VERBS, *["sprint", "stealth"] * 4]
SECRECIES = ["shown", "until attack", "hidden"]
NUMBERS = [-3, 0, 1, 2, 10, 900]


def npc(chance):
    skills = {"Strength": chance.choice([3, 2000]), "Accuracy": 20, "Sprint": 2, "Luck": 1}
    health = chance.choice([1, 60, 320])
    return quick_npc(chance.choice(NAMES), skills, health=health, weapons=[chance.choice(GEAR)])


def some(options, chance):
    return tuple(chance.sample(options, min(len(options), chance.choice([0, 1, 1, 1, 2, 4]))))


def characters(campaign, chance):
    return tuple(map(ref, some(campaign.all(Character), chance)))


def attack(character, chance):
    return Attack(
        chance.choice([*character.weapons, *character.abilities, *GEAR]),
        form=chance.choice(FORMS),
        distance=chance.choice(NUMBERS),
        modifiers=chance.choice([(), (Modifier("ledge", 500),)]),
    )


def any_fight(campaign, chance):
    return fight_of(campaign, chance.choice(campaign.all(Encounter)))


def in_a_fight(kind, arguments=lambda fight, chance: ()):
    def make(campaign, chance):
        fight = any_fight(campaign, chance)
        return kind(ref(fight.encounter), *arguments(fight, chance))

    return kind, make


def by_someone(kind, arguments=lambda fight, who, chance: ()):
    """Mostly by whoever has the turn."""

    def with_who(fight, chance):
        who = chance.choice([fight.encounter.turn or "No one", chance.choice(fight.order)])
        if who not in fight.order:
            who = chance.choice(fight.order)
        return who, *arguments(fight, who, chance)

    return in_a_fight(kind, with_who)


def someone_moving(campaign, chance, wanted):
    fights = [fight_of(campaign, encounter) for encounter in campaign.all(Encounter)]
    moving = [(fight, key) for fight in fights for key in fight.order if fight[key].move]
    return chance.choice([(fight, key) for fight, key in moving if wanted(fight, key)] or moving)


def finish_move(campaign, chance):
    fight, who = someone_moving(campaign, chance, lambda fight, key: fight[key].move.open)
    return galaxy.FinishMove(ref(fight.encounter), who, chance.choice(NUMBERS))


def pick_up(fight, chance):
    strongest = max(fight.having("standing") or [""], key=lambda key: key and strength(fight, key))
    fallen = chance.choice(fight.having("down", "knocked out"))
    return strongest, fallen, chance.random() < 0.5


def strength(fight, key):
    return fight.character(key).skill("Strength")


def state(fight, who, chance):
    status = chance.choice(["standing", "standing", "knocked out", "down", "safe"])
    return status, chance.choice(["party", "enemy"]), chance.random() < 0.3, chance.random() < 0.3


def override(fight, who, chance):
    label = chance.choice(list(figures(fight, who))[:12])
    return label, chance.choice([*NUMBERS, -(10**7)])


def add_npcs(fight, chance):
    karma = chance.choice([0, -(10**7)])
    return (
        replace(npc(chance), karma=karma),
        chance.choice([0, 1, 3]),
        chance.choice(["enemy", "party"]),
        chance.choice(["shown", *SECRECIES]),
    )


def roll_attack(campaign, chance):
    attacker, target = (chance.choice(campaign.all(Character)) for _ in range(2))
    defense = Defense(dodge=chance.random() < 0.5, guard=chance.choice(["none", "deflect"]))
    return galaxy.RollAttack(ref(attacker), attack(attacker, chance), ref(target), defense)


def square(fight, who, chance):
    x, y = fight[who].square or (0, 0)
    return x + chance.randint(-4, 4), y + chance.randint(-4, 4)


def corners(fight, chance):
    two = tuple(square(fight, chance.choice(fight.order), chance) for _ in range(2))
    return [chance.choice([None, two, two, two])]


def any_map(campaign, chance):
    return chance.choice([None, *map(ref, campaign.all(Map)), *map(ref, campaign.all(Map))])


def move_to(campaign, chance):
    fight, who = someone_moving(campaign, chance, lambda fight, key: fight.map)
    where, overruled = square(fight, who, chance), chance.random() < 0.3
    return galaxy.MoveTo(ref(fight.encounter), who, where, overruled=overruled)


def remove_condition(fight, chance):
    return chance.choice([(key, one.name) for key in fight.order for one in fight[key].conditions])


def anyone(campaign, chance):
    return ref(chance.choice(campaign.all(Character)))


MAKERS = dict(
    [
        in_a_fight(galaxy.AddNpcs, add_npcs),
        in_a_fight(galaxy.NextTurn),
        in_a_fight(
            galaxy.SetSecrecy,
            lambda fight, chance: [some(fight.order, chance), chance.choice(SECRECIES)],
        ),
        in_a_fight(galaxy.SetFog, lambda _, chance: [chance.choice(["off", "hand", "sight"])]),
        in_a_fight(galaxy.LiftFog, corners),
        in_a_fight(galaxy.LiftFogFromRoom, lambda f, c: [square(f, c.choice(f.order), c)]),
        in_a_fight(galaxy.CoverWithFog, corners),
        in_a_fight(galaxy.PickUp, pick_up),
        in_a_fight(galaxy.EndEncounter, lambda fight, chance: [some(fight.order, chance)]),
        in_a_fight(galaxy.SetRefuge, lambda fight, chance: [chance.random() < 0.5]),
        in_a_fight(
            galaxy.SetEncounterTerms,
            lambda _, chance: [chance.choice(NAMES), *chance.choices(NUMBERS, k=2)],
        ),
        in_a_fight(
            galaxy.SetTurnOrder,
            lambda fight, chance: [tuple(chance.sample(fight.order, len(fight.order)))],
        ),
        in_a_fight(galaxy.RemoveCondition, remove_condition),
        in_a_fight(
            galaxy.SwingDoor, lambda _, chance: [chance.choice(NUMBERS), chance.random() < 0.5]
        ),
        in_a_fight(
            galaxy.TakeGroupTurn,
            lambda fight, chance: [None, chance.choice(["", *fight.order[:1]])],
        ),
        by_someone(galaxy.PlaceCombatant, lambda fight, who, chance: [square(fight, who, chance)]),
        by_someone(galaxy.NoteCombatant, lambda fight, who, chance: [chance.choice(NAMES)]),
        by_someone(
            galaxy.AddCondition,
            lambda fight, who, chance: [chance.choice(NAMES), chance.choice(NUMBERS)],
        ),
        by_someone(galaxy.LeaveEncounter),
        by_someone(galaxy.GiveTurn),
        by_someone(galaxy.TakeCover),
        by_someone(galaxy.PutDown),
        by_someone(galaxy.Flee),
        by_someone(galaxy.SetCombatantState, state),
        by_someone(galaxy.OverrideCombatant, override),
        by_someone(galaxy.ChangeNpc, lambda fight, who, chance: [npc(chance)]),
        by_someone(galaxy.SetTurnPlace, lambda fight, who, chance: [chance.choice(NUMBERS)]),
        by_someone(galaxy.DealDamage, lambda fight, who, chance: [chance.choice(NUMBERS)]),
        by_someone(galaxy.ExertInFight, lambda fight, who, chance: [chance.choice(NUMBERS)]),
        by_someone(galaxy.RollMove, lambda fight, who, chance: [chance.choice(GAITS)]),
        by_someone(
            galaxy.MakeAttack,
            lambda fight, who, chance: [
                chance.choice([None, attack(fight.character(who), chance)]),
                chance.choice([None, some(fight.order, chance)]),
                {},
                chance.choice([None, None, None, square(fight, who, chance)]),
                chance.random() < 0.3,
            ],
        ),
        by_someone(
            galaxy.HealInFight,
            lambda fight, who, chance: [some(fight.order, chance), chance.choice([None, *NUMBERS])],
        ),
        by_someone(
            galaxy.SpreadAuraInFight,
            lambda fight, who, chance: [some(fight.order, chance), chance.choice(NUMBERS)],
        ),
    ]
) | {
    galaxy.StartEncounter: lambda campaign, chance: galaxy.StartEncounter(
        chance.choice(NAMES), characters(campaign, chance), any_map(campaign, chance)
    ),
    galaxy.SetEncounterMap: lambda campaign, chance: galaxy.SetEncounterMap(
        ref(chance.choice(campaign.all(Encounter))), any_map(campaign, chance)
    ),
    galaxy.MoveTo: move_to,
    galaxy.JoinEncounter: lambda campaign, chance: galaxy.JoinEncounter(
        ref(chance.choice(campaign.all(Encounter))), characters(campaign, chance)
    ),
    galaxy.FinishMove: finish_move,
    galaxy.Rest: lambda campaign, chance: galaxy.Rest(),
    galaxy.Heal: lambda campaign, chance: galaxy.Heal(
        anyone(campaign, chance), characters(campaign, chance), chance.choice([None, *NUMBERS])
    ),
    galaxy.Exert: lambda campaign, chance: galaxy.Exert(
        anyone(campaign, chance), chance.choice(NUMBERS)
    ),
    galaxy.RollAttack: roll_attack,
    galaxy.RollBlock: lambda campaign, chance: galaxy.RollBlock(
        anyone(campaign, chance), chance.choice(NUMBERS), deflect=chance.random() < 0.5
    ),
}


def check(campaign):
    for encounter in campaign.all(Encounter):
        fight = fight_of(campaign, encounter)
        assert len(fight.order) == len(encounter.combatants), "someone deleted is still in it"
        if not encounter.round:
            continue
        assert encounter.turn in (fight.having("standing") or fight.having("knocked out") or [""])
        for one in fight.encounter.combatants:
            sheet = fight.character(one.key)
            assert sheet.health > 0 or one.status != "standing"
            assert 0 <= sheet.health <= sheet.max_health
            assert 0 <= sheet.stamina <= max(sheet.max_stamina, 0)
            assert fight.pools(one.key).shields <= sheet.shields
            assert fight.pools(one.key).armor <= max(sheet.skill("Armor"), 0)
            assert (one.status == "knocked out") == bool(one.timer("knock-out"))
            assert not one.carrying or fight[one.carrying].status in ("down", "knocked out")
            assert not fight.map or fight.map.holds(one.square)
            assert not (fight.map and one.carrying) or fight.square(one.carrying) == one.square
