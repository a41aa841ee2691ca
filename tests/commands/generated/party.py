from dataclasses import replace

from rpgtools import Modifier
from rpgtools.commands import galaxy, ref
from rpgtools.games.galaxy import (
    Ability,
    Character,
    CharacterClass,
    Homeworld,
    Item,
    Lists,
    Skill,
    Species,
    Weapon,
)
from rpgtools.games.galaxy.story import ERAS

from .anything import NAMES

SKILLS = ["Luck", "Health", "Armor", "Charisma", "Rage", "Knowledge", "Unheard of"]
SAGE = {"karma": 10**7, "traits": ("Jedi",), "skills": {"Wisdom": 1000}}


def points(chance, low=0):
    return {skill: chance.randint(low, 6) for skill in chance.sample(SKILLS, chance.randint(0, 2))}


def listed(campaign, list_name, chance):
    entries = getattr(campaign.one(Lists), list_name)
    return chance.choice(["", *(entry.name for entry in entries)])


def several(campaign, chance):
    everyone = campaign.all(Character)
    return tuple(map(ref, chance.sample(everyone, min(len(everyone), chance.randint(0, 3)))))


def on_one(kind, arguments=lambda campaign, character, chance: ()):
    def make(campaign, chance):
        character = chance.choice(campaign.all(Character))
        return kind(ref(character), *arguments(campaign, character, chance))

    return kind, make


def on_several(kind, arguments=lambda chance: ()):
    return kind, lambda campaign, chance: kind(several(campaign, chance), *arguments(chance))


def save_entry(kind, entry):
    def make(campaign, chance):
        old = listed(campaign, kind.list_name, chance)
        return kind(entry(chance.choice([*NAMES, old]), chance), old)

    return kind, make


def weapon(name, chance):
    kind = chance.choice(["Pistols", "Melee", "Explosives"])
    return Weapon(name, kind, stamina=chance.randint(-1, 9), blast_damage=formula(chance))


def formula(chance):
    return chance.choice(["", "2d6", "1d10 * Luck", "1d4 * Nothing"])


def return_as_ghost(campaign, chance):
    """Few qualify, so it is usually tried for the one with the most karma."""
    everyone = sorted(campaign.all(Character), key=lambda one: one.karma)
    return galaxy.ReturnAsGhost(ref(chance.choice(everyone[-1:] * 10 + everyone)))


def create(campaign, chance):
    return galaxy.CreateCharacter(
        chance.choice(NAMES),
        points(chance),
        species=listed(campaign, "species", chance),
        character_class=listed(campaign, "classes", chance),
        proficiencies=tuple(points(chance)),
        level=chance.randint(0, 4),
        npc=chance.random() < 0.3,
    )


def edit(campaign, chance):
    character = chance.choice(campaign.all(Character))
    changes = [
        {"wounds": chance.choice([0, 30, character.max_health, 9000])},
        {"xp": chance.choice([0, 5000])},
        {"level": chance.randint(0, 5)},
        {"dead": not character.dead},
        {"species": listed(campaign, "species", chance)},
        {"skills": character.skills | points(chance, low=-1)},
        {"skill_points": 20},
        SAGE | {"wounds": 30},
    ]
    return galaxy.EditCharacter(replace(character, **chance.choice(changes)))


def delete_entry(campaign, chance):
    list_name = chance.choice(["species", "classes", "skills", "weapons", "abilities"])
    return galaxy.DeleteEntry(list_name, listed(campaign, list_name, chance))


def jump(campaign, chance):
    fates = ["continues", "continues", "descendant", "padawan", "dies"]
    choices = tuple(
        galaxy.JumpChoice(character, chance.choice(fates), tuple(points(chance)))
        for character in several(campaign, chance)
    )
    return galaxy.TimeJump(choices, agreed=chance.random() < 0.9, era=chance.choice([None, *ERAS]))


def contest(campaign, character, chance):
    return chance.choice(SKILLS), chance.choice([None, 20, *several(campaign, chance)])


def sabacc(campaign, chance):
    players = several(campaign, chance)
    if chance.random() < 0.5:
        return galaxy.PlaySabacc(players, npcs=chance.randint(-1, 2), stake=chance.randint(0, 9))
    bids = tuple(chance.randint(-1, 500) for _ in players)
    return galaxy.PlaySabacc(players, bids=bids, allow_debt=chance.random() < 0.5)


def pay(campaign, chance):
    payer = ref(chance.choice(campaign.all(Character)))
    payee = chance.choice([None, *several(campaign, chance)])
    amount = chance.choice([-1, 5, 900])
    return galaxy.PayCredits(payer, amount, to=payee, allow_debt=chance.random() < 0.5)


def item(campaign, character, chance):
    new = Item(chance.choice(NAMES), chance.randint(0, 3), bonuses=points(chance, low=-6))
    return new, chance.choice(["", *(own.name for own in character.inventory)])


def copy(campaign, chance):
    name = chance.choice([*NAMES, *(one.name for one in campaign.all(Character))])
    texts = [
        f"Name: {name}\nLevel: {chance.randint(0, 4)}\nHealth: {chance.choice(['0/900', '5'])}",
        f"Name: {name}\nSpecies: Human\nInventory: Vest x2 (Armor -70)\nSlicing 4",
        f"Species\nHuman: Health {chance.randint(-500, 9)}, Armor -90",
        f"Weapon,Kind,Damage\n{name},Explosives,{formula(chance)}",
    ]
    return galaxy.ImportCopy(chance.choice(texts))


def own_item(campaign, character, chance):
    return [chance.choice(character.inventory).name, chance.choice([None, 0, 1, 9])]


def gift(campaign, character, chance):
    name, count = own_item(campaign, character, chance)
    return name, ref(chance.choice(campaign.all(Character))), count


MAKERS = dict(
    [
        (galaxy.CreateCharacter, create),
        (galaxy.EditCharacter, edit),
        (galaxy.DeleteEntry, delete_entry),
        (galaxy.TimeJump, jump),
        (galaxy.PlaySabacc, sabacc),
        (galaxy.SetStory, lambda _, chance: galaxy.SetStory(chance.choice([*ERAS]), NAMES[0])),
        on_one(galaxy.PlacePoints, lambda _, one, chance: [points(chance, low=-1)]),
        on_one(galaxy.AddProficiency, lambda _, one, chance: [chance.choice(SKILLS)]),
        on_one(galaxy.RollBonuses),
        (galaxy.PayCredits, pay),
        (galaxy.ImportCopy, copy),
        on_several(galaxy.ReceiveCredits, lambda chance: [chance.choice([-1, 300])]),
        on_one(galaxy.SaveItem, item),
        on_one(galaxy.RemoveItem, own_item),
        on_one(galaxy.GiveItem, gift),
        on_one(galaxy.RollSkill, lambda _, one, chance: [chance.choice(SKILLS)]),
        on_one(galaxy.RollWithSkills, lambda _, one, chance: [formula(chance)]),
        on_one(galaxy.RerollBonus, lambda _, one, chance: [chance.choice(one.proficiencies)]),
        on_one(galaxy.AddClass, lambda campaign, _, chance: [listed(campaign, "classes", chance)]),
        on_one(galaxy.JoinInquisitorius),
        on_one(galaxy.AdoptPet, lambda _, one, chance: [chance.choice(NAMES)]),
        on_one(galaxy.ReleasePet, lambda _, one, chance: [chance.choice(one.pets)]),
        on_one(galaxy.CatchUp),
        on_one(galaxy.RollKarma, lambda _, one, chance: [chance.choice(["Rage", "Serenity"])]),
        on_one(galaxy.Regenerate, lambda _, one, chance: [chance.randint(0, 50)]),
        (galaxy.ReturnAsGhost, return_as_ghost),
        on_one(galaxy.RollContest, contest),
        on_several(galaxy.AwardXp, lambda chance: [chance.choice([-1, 0, 100, 4000])]),
        on_several(galaxy.AwardEnemyXp, lambda chance: [chance.choice([-1, 3, (1, 2)])]),
        on_several(galaxy.CompleteMission, lambda chance: [(Modifier("luck", -50),)]),
        on_several(galaxy.StartMission),
        on_several(galaxy.ApplyAura, lambda chance: [chance.randint(-1, 60)]),
        save_entry(galaxy.SaveSpecies, lambda name, chance: Species(name, points(chance, -200))),
        save_entry(galaxy.SaveHomeworld, lambda name, chance: Homeworld(name, points(chance, -6))),
        save_entry(galaxy.SaveClass, lambda name, chance: CharacterClass(name, "Rebel")),
        save_entry(galaxy.SaveSkill, lambda name, chance: Skill(name)),
        save_entry(galaxy.SaveWeapon, weapon),
        save_entry(galaxy.SaveAbility, lambda name, chance: Ability(name, damage=formula(chance))),
    ]
)


def check(campaign):
    for character in campaign.all(Character):
        assert character.level >= 1 and character.xp >= 0 and character.skill_points >= 0
        assert 0 <= character.wounds <= character.max_health
        assert 0 <= character.fatigue <= character.max_stamina
        assert 0 <= character.armor_damage <= character.skill("Armor")
        assert all(owed >= 0 for owed in character.penalties_owed.values())
        assert all(item.count > 0 for item in character.inventory)
    for entry in campaign.one(Lists).weapons:
        assert entry.blast_damage or entry.weapon_class != "Explosives"
