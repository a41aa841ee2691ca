from dataclasses import replace
from itertools import product

from rpgtools.commands import minis, ref
from rpgtools.games.minis import Figure, MainCharacter, Squad
from rpgtools.games.minis.squad import stand_in
from tests.games.minis.figures import STATS

from .anything import NAMES

PLAYERS = ["Robin", "Sam", "Jo", "robin"]
SLOTS = ["minor", "major", "commander"]


def anyone(campaign, chance):
    return chance.choice([*campaign.all(Figure), *campaign.all(MainCharacter)])


def character(campaign, chance):
    return chance.choice(campaign.all(MainCharacter))


def limit(chance):
    return chance.choice([None, 0, 60, 100, 150])


def on_a_squad(kind, arguments=lambda campaign, squad, chance: ()):
    def make(campaign, chance):
        squad = chance.choice(campaign.all(Squad))
        return kind(ref(squad), *arguments(campaign, squad, chance))

    return kind, make


def on_a_character(kind, arguments):
    def make(campaign, chance):
        return kind(ref(character(campaign, chance)), *arguments(chance))

    return kind, make


def place(campaign, squad, chance):
    return [chance.randint(-1, len(squad.members))]


def upgrade(campaign, squad, chance):
    return [*place(campaign, squad, chance), chance.choice(STATS)]


def bought(campaign, squad, chance):
    held = [(at, stat) for at, member in enumerate(squad.members) for stat in member.upgrades]
    return chance.choice([*held, (0, "attack")])


def promote(campaign, chance):
    """Few squads hold the figure that a main character started as, so those are tried first."""
    pairs = list(product(campaign.all(Squad), campaign.all(MainCharacter)))
    fitting = [pair for pair in pairs if stand_in(*pair) is not None]
    squad, main = chance.choice(fitting * 10 + pairs)
    return minis.Promote(ref(squad), ref(main))


def save_figure(campaign, chance):
    old = chance.choice([Figure(chance.choice(NAMES), 5, 10, 13, 4, 10), *campaign.all(Figure)])
    return minis.SaveFigure(replace(old, cost=chance.randint(-2, 40), droid=chance.random() < 0.3))


def import_figures(campaign, chance):
    name = chance.choice([*NAMES, "Dock Guard"])
    text = f"Name,Cost,HP,Def,Atk,Dmg\n{name},{chance.randint(1, 30)},20,14,5,10"
    return minis.ImportFigures(text, chance.random() < 0.5)


def name_main_character(campaign, chance):
    figure = chance.choice(campaign.all(Figure))
    return minis.NameMainCharacter(ref(figure), chance.choice(PLAYERS), chance.choice(NAMES))


def edit_main_character(campaign, chance):
    old = character(campaign, chance)
    return minis.EditMainCharacter(
        replace(old, name=chance.choice(NAMES), player=chance.choice(PLAYERS))
    )


def record_skirmish(campaign, chance):
    survived, fell = (
        tuple(ref(one) for one in campaign.all(MainCharacter) if chance.random() < share)
        for share in (0.7, 0.1)
    )
    return minis.RecordSkirmish(survived, fell, (chance.choice(PLAYERS),))


def roll_attack(campaign, chance):
    attacker, target = anyone(campaign, chance), anyone(campaign, chance)
    return minis.RollAttack(attacker.card, target.card, chance.randint(-4, 4))


def add_squad(campaign, chance):
    return minis.AddSquad(chance.choice(NAMES), chance.choice(PLAYERS), limit(chance))


def squad_details(campaign, squad, chance):
    return chance.choice(NAMES), chance.choice(PLAYERS), limit(chance)


def enemy(campaign, squad, chance):
    return anyone(campaign, chance).card, chance.choice(["damage", "survival", "lifetime"])


def ability(chance):
    return chance.choice(SLOTS), chance.choice(["Keen Eye", "Force Push", "Force 2", " "])


MAKERS = dict(
    [
        on_a_squad(minis.EditSquad, squad_details),
        on_a_squad(minis.CopySquad),
        on_a_squad(minis.Enlist, lambda campaign, _, chance: [ref(anyone(campaign, chance))]),
        on_a_squad(minis.Dismiss, place),
        on_a_squad(minis.BuyUpgrade, upgrade),
        on_a_squad(minis.RemoveUpgrade, bought),
        on_a_squad(minis.OptimizeSquad, enemy),
        on_a_character(minis.Improve, lambda chance: [chance.choice(STATS)]),
        on_a_character(minis.AgreeOnAbility, ability),
        on_a_character(minis.LearnAbility, lambda chance: [chance.choice(SLOTS)]),
    ]
) | {
    minis.AddSquad: add_squad,
    minis.Promote: promote,
    minis.SaveFigure: save_figure,
    minis.ImportFigures: import_figures,
    minis.NameMainCharacter: name_main_character,
    minis.EditMainCharacter: edit_main_character,
    minis.RecordSkirmish: record_skirmish,
    minis.RollAttack: roll_attack,
}


def check(campaign):
    characters = campaign.all(MainCharacter)
    players = [one.player.casefold() for one in characters]
    for one in characters:
        assert one.unique
        assert one.xp >= 0
        assert 0 <= one.wins <= one.skirmishes
        assert players.count(one.player.casefold()) <= 2
    for figure in (*campaign.all(Figure), *characters):
        assert figure.cost >= 0
        assert figure.hit_points >= 1
    for squad in campaign.all(Squad):
        mains = [member for member in squad.members if member.main]
        assert len({member.figure.id for member in mains}) == len(mains) <= 2
        assert not any(member.upgrades for member in mains)
        assert all(len(member.upgrades) <= 2 for member in squad.members)
