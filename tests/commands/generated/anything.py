"""The commands that belong to no one game."""

from itertools import pairwise

from rpgtools.campaign import Night
from rpgtools.campaign.nights import nights_of
from rpgtools.commands import (
    AddNote,
    AddSamples,
    ChooseGame,
    Delete,
    EditNight,
    EndNight,
    GiveReason,
    HideEntry,
    Override,
    Rename,
    RenameCampaign,
    RevealEntry,
    RollDice,
    SetHouseRule,
    StartNight,
    TakeBack,
    ref,
)
from rpgtools.commands.overriding import numbers_of
from rpgtools.core.document import KINDS
from rpgtools.core.house import DECLARED
from rpgtools.games import GAMES

NAMES = ["Rook", "Bex Ondo", "Twi’lek <b>", " ", "Marrow"]


def any_document(campaign, chance, having=lambda document: True):
    """Each kind is as likely as any other, however many documents it has."""
    kinds = [[one for one in campaign.all(kind) if having(one)] for kind in KINDS.values()]
    return chance.choice(chance.choice([documents for documents in kinds if documents]))


def override(campaign, chance):
    document = any_document(campaign, chance, lambda one: numbers_of(one, campaign))
    label, number = chance.choice(list(numbers_of(document, campaign).items()))
    now = number.value_in(document)
    value = chance.choice([0, 1, now + 1, now - 1, now * 2, 900, 5000, -3])
    return Override(ref(document), label, value, "a ruling")


def house_rule(campaign, chance):
    rule = chance.choice([rule for rule in DECLARED.values() if rule.id.split(".")[0] in GAMES])
    return SetHouseRule(rule.id, chance.choice(list(rule.choices)))


def recent_entry(campaign, chance):
    return chance.choice(campaign.journal(limit=12)).number


MAKERS = {
    AddNote: lambda campaign, chance: AddNote(chance.choice(NAMES), shared=chance.random() < 0.3),
    ChooseGame: lambda campaign, chance: ChooseGame(chance.choice([*GAMES, "chess"])),
    EditNight: lambda campaign, chance: EditNight(
        chance.choice([*map(ref, campaign.all(Night)), (2, 5)]), recap=chance.choice(NAMES)
    ),
    EndNight: lambda campaign, chance: EndNight(),
    GiveReason: lambda campaign, chance: GiveReason(
        recent_entry(campaign, chance), chance.choice(NAMES)
    ),
    HideEntry: lambda campaign, chance: HideEntry(recent_entry(campaign, chance)),
    RevealEntry: lambda campaign, chance: RevealEntry(recent_entry(campaign, chance)),
    StartNight: lambda campaign, chance: StartNight(
        chance.choice(NAMES), since=chance.choice([None, recent_entry(campaign, chance)])
    ),
    TakeBack: lambda campaign, chance: TakeBack(recent_entry(campaign, chance)),
    AddSamples: lambda campaign, chance: AddSamples(chance.choice(list(GAMES))),
    Delete: lambda campaign, chance: Delete(ref(any_document(campaign, chance))),
    Override: override,
    Rename: lambda campaign, chance: Rename(
        ref(any_document(campaign, chance)), chance.choice(NAMES)
    ),
    RenameCampaign: lambda campaign, chance: RenameCampaign(chance.choice(NAMES)),
    RollDice: lambda campaign, chance: RollDice(chance.choice(["2d6+1", "4d6w", "1/0", "d"])),
    SetHouseRule: house_rule,
}


def check(campaign):
    assert campaign.name.strip()
    for earlier, later in pairwise(nights_of(campaign)):
        assert earlier.last and earlier.last < later.first, "two game nights overlap"
