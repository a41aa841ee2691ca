from rpgtools.commands import astronomicon as commands
from rpgtools.commands import ref
from rpgtools.games.astronomicon import Attribute, Character, Faction, Lists, Planet, Skill, Trait

from .anything import NAMES


def listed(campaign, chance, list_name):
    entries = getattr(campaign.one(Lists), list_name)
    return chance.choice([*(entry.name for entry in entries), "Unheard of"])


def one_of(list_name):
    return lambda campaign, _, chance: [listed(campaign, chance, list_name)]


def trait(chance):
    kind = chance.choice(["talent", "implant", "augmentation"])
    return Trait(chance.choice(NAMES), kind, price=chance.choice([None, -1, 2]))


def on_someone(kind, arguments=lambda campaign, character, chance: (), phase=None):
    def make(campaign, chance):
        everyone = campaign.all(Character)
        likely = [one for one in everyone if one.phase == phase]
        character = chance.choice(likely * 5 + everyone)
        return kind(ref(character), *arguments(campaign, character, chance))

    return kind, make


def on_a_list(kind, list_name, entry):
    def make(campaign, chance):
        replacing = chance.choice(["", listed(campaign, chance, list_name)])
        return kind(entry(campaign, chance, chance.choice(NAMES)), replacing)

    return kind, make


def skill(campaign, chance, name):
    return Skill(name, listed(campaign, chance, "attributes"), secondary=chance.random() < 0.5)


def planet(campaign, chance, name):
    return Planet(name, levels={listed(campaign, chance, "rated"): chance.randint(-1, 2)})


def level(campaign, character, chance):
    return listed(campaign, chance, "rated"), chance.randint(-1, 10)


def outcome(campaign, character, chance):
    return listed(campaign, chance, "skills"), chance.choice(["pass", "pass-with-six", "fail"])


def lesson(campaign, character, chance):
    return chance.choice([*character.lessons, "Climb"]), chance.random() < 0.5


def marks(campaign, character, chance):
    return (listed(campaign, chance, "skills"),), (listed(campaign, chance, "skills"),)


def held_trait(campaign, character, chance):
    return [chance.choice(character.traits).name]


def grant(campaign, chance):
    receivers = tuple(ref(one) for one in campaign.all(Character) if chance.random() < 0.6)
    attribute = listed(campaign, chance, "attributes")
    return commands.GrantPoints(receivers, chance.randint(-1, 9), attribute)


def delete_entry(campaign, chance):
    list_name = chance.choice(["attributes", "skills", "factions", "planets", "traits"])
    return commands.DeleteEntry(list_name, listed(campaign, chance, list_name))


def import_lists(campaign, chance):
    return commands.ImportLists(f"Skills\nMight: {chance.choice(NAMES)}")


MAKERS = dict(
    [
        on_someone(commands.ChooseFaction, one_of("factions"), "creation"),
        on_someone(commands.ChoosePlanet, one_of("planets"), "creation"),
        on_someone(commands.ChooseLevel, level, "creation"),
        on_someone(commands.ChooseTrait, lambda _, __, chance: [trait(chance)], "creation"),
        on_someone(commands.EquipDraft, lambda _, __, chance: [chance.randint(-1, 9)], "creation"),
        on_someone(
            commands.FinishCharacter,
            lambda _, __, chance: [chance.choice(["", "A guest"])],
            "creation",
        ),
        on_someone(commands.JoinTacticalPhase, phase="play"),
        on_someone(commands.SitOut),
        on_someone(commands.ComeBack),
        on_someone(commands.RecordTest, outcome, "play"),
        on_someone(commands.RecordIntelligenceTest, lesson, "tactical"),
        on_someone(
            commands.ChangeAstronomiconPoints, lambda _, __, chance: [chance.randint(-2, 2)]
        ),
        on_someone(commands.TradePoint, one_of("attributes")),
        on_someone(commands.BuyLevel, one_of("rated"), "tactical"),
        on_someone(
            commands.BuyTrait, lambda _, __, chance: [trait(chance), True, True], "tactical"
        ),
        on_someone(commands.EditDetails, one_of("factions")),
        on_someone(commands.CorrectMarks, marks),
        on_someone(commands.GiveTrait, lambda _, __, chance: [trait(chance)]),
        on_someone(commands.RemoveTrait, held_trait),
        on_a_list(commands.SaveAttribute, "attributes", lambda _, __, name: Attribute(name)),
        on_a_list(commands.SaveSkill, "skills", skill),
        on_a_list(commands.SaveFaction, "factions", lambda _, __, name: Faction(name)),
        on_a_list(commands.SavePlanet, "planets", planet),
        on_a_list(commands.SaveTrait, "traits", lambda _, chance, __: trait(chance)),
    ]
) | {
    commands.StartCharacter: lambda _, chance: commands.StartCharacter(chance.choice(NAMES)),
    commands.OpenSession: lambda _, chance: commands.OpenSession(),
    commands.BeginPlay: lambda _, chance: commands.BeginPlay(),
    commands.GrantPoints: grant,
    commands.DeleteEntry: delete_entry,
    commands.ImportLists: import_lists,
}


def check(campaign):
    lists = campaign.one(Lists)
    lists.check()
    assert lists == lists.pruned()
    for character in campaign.all(Character):
        numbers = [*character.pools.values(), *character.levels.values()]
        assert min(character.humanity, character.astronomicon_points, *numbers) >= 0
        assert all(0 <= ticked <= 3 for ticked in character.boxes.values())
        assert len(set(character.marks)) == len(character.marks)
        assert character.phase == "tactical" or not character.lessons
