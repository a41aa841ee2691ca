from fractions import Fraction

from rpgtools.commands import d6, ref
from rpgtools.games.d6 import Bonus, GameMaster, Quick, QuickVital, Sheet, Species, Trait
from rpgtools.games.d6.closing import Award, entries
from rpgtools.games.d6.editing import KINDS_UNDER
from rpgtools.games.d6.planner import Goals
from rpgtools.games.d6.sheet import KIND_NAMES
from rpgtools.games.d6.wishes import Wish, WishList
from rpgtools.games.d6.wishes.lists import check_wishes

from .anything import NAMES

CODES = ["1D", "2D+2", "3D", "4D+1", "7D", "four"]
SKILLS = ["Dodge", "Juggling", "Medicine", " "]
SPECIES = ["Human", "Quarrok", "Quarroks", "Velk"]
AMOUNTS = [0, 1, 5, 40, Fraction(5, 2), -3, -500]


def path(sheet, chance):
    """Mostly an item on the sheet, and sometimes one that it lacks."""
    found = chance.choice([path for path, _ in sheet.walk()])
    return (*found, chance.choice(SKILLS)) if chance.random() < 0.2 else found


def on_a_sheet(kind, arguments):
    def make(campaign, chance):
        sheet = chance.choice(campaign.all(Sheet))
        return kind(ref(sheet), **arguments(sheet, chance))

    return kind, make


def one_of(chance, **options):
    """One keyword argument, with one of its values."""
    name = chance.choice(list(options))
    return {name: chance.choice(options[name])}


def new_item(sheet, chance):
    return {
        "under": chance.choice([(), path(sheet, chance), path(sheet, chance)[:1]]),
        "name": chance.choice(SKILLS),
        "code": chance.choice(CODES),
    }


def edit_item(sheet, chance):
    return {"item": path(sheet, chance)} | one_of(
        chance,
        name=SKILLS,
        code=CODES,
        kind=list(KIND_NAMES),
        under=[path(sheet, chance)],
        maximum=CODES,
        price=[*AMOUNTS, "usual"],
        health_cap=[-40, 10],
    )


def details(sheet, chance):
    return one_of(
        chance,
        species=SPECIES,
        rank=["", "Knight"],
        health=[-1, 0, 30, 70],
        initiative=[0, 12],
        health_attribute=["Dexterity", "Might"],
        notes=[(), ("A rope",)],
    )


def trait(sheet, chance):
    bonus = Bonus(path(sheet, chance), chance.choice([-30, -1, 3]))
    new = Trait(chance.choice(NAMES), (bonus,), in_price=True, in_roll=True, health_cap=-10)
    return {"trait": new, "replacing": chance.choice(["", *(one.name for one in sheet.traits)])}


def remove_goal(campaign, chance):
    goals = chance.choice(campaign.all(Goals))
    return d6.RemoveGoal(ref(campaign.get(Sheet, goals.sheet)), chance.choice(goals.goals).path)


def add_character(campaign, chance):
    return d6.AddCharacter(
        chance.choice(NAMES),
        {"Dexterity": chance.choice(CODES), "Strength": "3D"},
        cp=chance.choice(AMOUNTS),
        species=chance.choice(SPECIES),
    )


def award(campaign, chance):
    sheets = chance.choices(campaign.all(Sheet), k=chance.randint(0, 3))
    return d6.AwardCP(tuple(map(ref, sheets)), chance.choice(AMOUNTS))


def save_species(campaign, chance):
    replacing = chance.choice([None, *map(ref, campaign.all(Species))])
    return d6.SaveSpecies(chance.choice(SPECIES), {"Strength": chance.choice(CODES)}, replacing)


def pay_out(campaign, chance):
    gm, sheet = chance.choice(campaign.all(GameMaster)), chance.choice(campaign.all(Sheet))
    return d6.PayOut(ref(gm), ref(sheet), chance.choice([-1, 1, 2, 50]))


def quick(campaign, chance):
    code = chance.choice(CODES)
    upgrade = Quick(chance.choice(list(KIND_NAMES)), code, powers=chance.choice([-1, 0, 2]))
    vital = QuickVital("health", chance.choice([-5, 20, 60]), code)
    return d6.RollQuick(chance.choice([upgrade, vital]))


def import_sheets(campaign, chance):
    """A new character, or a newer copy of a saved one, perhaps with a species block."""
    name = chance.choice([*NAMES, *(sheet.name for sheet in campaign.all(Sheet))])
    species = chance.choice(SPECIES)
    lines = [
        f"Species: {species}",
        f"CP: {chance.choice(AMOUNTS)}",
        f"DEX {chance.choice(CODES)}",
        f"STR {chance.choice(CODES)} (max 5D)",
        *(f"{skill} {chance.choice(CODES)}" for skill in SKILLS),
    ]
    text = "\n".join([f"Name: {name}", *(line for line in lines if chance.random() < 0.7)])
    if chance.random() < 0.3:
        text += f"\n\n{species}\nDEX 1D/{chance.choice(CODES)}"
    choice = d6.SheetChoice(**one_of(chance, plan=["add", "leave"], remove_missing=[True, False]))
    return d6.ImportSheets(text, choices=chance.choice([{}, {name: choice}]))


def wish(sheet, chance):
    item = chance.choice([path(sheet, chance), path(sheet, chance), "health", "initiative"])
    return Wish(item, chance.choice([0, 1, 2, 3, 3]))


def some_wishes(sheet, chance):
    wishes = tuple(wish(sheet, chance) for _ in range(chance.randint(0, 3)))
    return {"wishes": wishes, "keep": chance.choice([None, None, *AMOUNTS])}


def pasted_wishes(sheet, chance):
    phrases = [f"{path(sheet, chance)[-1]} x{chance.randint(0, 4)}", "Dex", "keep 2", "Dogde"]
    return {"text": ", ".join(chance.sample(phrases, 2)), "add": chance.random() < 0.5}


def on_a_list(kind, arguments):
    def make(campaign, chance):
        listed = chance.choice(campaign.all(WishList))
        return kind(ref(campaign.get(Sheet, listed.sheet)), *arguments(listed, chance))

    return kind, make


MAKERS = dict(
    [
        on_a_sheet(d6.RollUpgrade, lambda sheet, chance: {"item": path(sheet, chance)}),
        on_a_sheet(d6.RollItem, lambda sheet, chance: {"item": path(sheet, chance)}),
        on_a_sheet(d6.RollVital, lambda _, chance: one_of(chance, vital=["health", "initiative"])),
        on_a_sheet(
            d6.Learn,
            lambda sheet, chance: (
                new_item(sheet, chance)
                | one_of(chance, kind=["advanced", "power", "force-attribute", "skill"])
                | one_of(chance, price=AMOUNTS)
            ),
        ),
        on_a_sheet(d6.CloseSession, lambda _, chance: one_of(chance, gm=NAMES)),
        on_a_sheet(d6.AddWish, lambda sheet, chance: vars(wish(sheet, chance))),
        on_a_sheet(d6.SetWishes, some_wishes),
        on_a_sheet(d6.PasteWishes, pasted_wishes),
        on_a_sheet(d6.KeepCP, lambda _, chance: one_of(chance, cp=AMOUNTS)),
        on_a_list(d6.RemoveWish, lambda listed, chance: [chance.choice(listed.wishes).item]),
        on_a_list(
            d6.MoveWish,
            lambda listed, chance: [chance.choice(listed.wishes).item, chance.randint(0, 3)],
        ),
        on_a_list(d6.RunWishes, lambda listed, _: [ref(listed)]),
        on_a_sheet(d6.EditDetails, details),
        on_a_sheet(d6.AddItem, new_item),
        on_a_sheet(d6.EditItem, edit_item),
        on_a_sheet(d6.RemoveItem, lambda sheet, chance: {"item": path(sheet, chance)}),
        on_a_sheet(d6.SaveTrait, trait),
        on_a_sheet(
            d6.RemoveTrait, lambda sheet, chance: {"name": chance.choice(sheet.traits).name}
        ),
        on_a_sheet(
            d6.SetGoal,
            lambda sheet, chance: {"item": path(sheet, chance), "target": chance.choice(CODES)},
        ),
    ]
) | {
    d6.AddCharacter: add_character,
    d6.AwardCP: award,
    d6.ImportSheets: import_sheets,
    d6.RemoveGoal: remove_goal,
    d6.SaveSpecies: save_species,
    d6.AddGM: lambda _, chance: d6.AddGM(chance.choice(NAMES)),
    d6.PayOut: pay_out,
    d6.RollQuick: quick,
}


def check_tree(parent, items):
    assert len({item.name.casefold() for item in items}) == len(items)
    for item in items:
        assert item.name.strip() and item.code.total_pips >= 0
        assert item.kind in KINDS_UNDER[parent]
        check_tree(item.kind, item.children)


def check_record(record, sheet):
    """The ledger adds up line by line, with all explained. The sessions are the sheet's."""
    balance = 0
    for line in record.ledger:
        balance += line.amount
        assert line.balance == balance >= 0 and line.cause != "other"
    assert balance == sum(record.totals.values()) == sheet.cp
    spent = -record.totals.get("spending", 0) - record.totals.get("refund", 0)
    assert spent == sum(session.spent for session in record.sessions)
    own = [session for session in (sheet.last_session, sheet.session) if session]
    latest = record.sessions[-len(own) :]
    for recorded, session in zip(latest, own, strict=True):
        assert [one.attempt.cp for one in recorded.attempts] == [made.cp for made in session.log]
        assert bool(recorded.closing) == (session.closing_cp is not None)


def check(campaign):
    sheets = campaign.all(Sheet)
    for sheet in sheets:
        assert min(sheet.cp, sheet.health or 0, sheet.initiative or 0) >= 0
        check_tree(None, sheet.items)
        check_record(d6.record_of(campaign, sheet), sheet)
        if session := sheet.session:
            awarded = sum(entry.amount for entry in entries(sheet) if isinstance(entry, Award))
            assert session.opening_cp + awarded - session.spent == sheet.cp
    for kind in (Goals, WishList):
        owners = [own.sheet for own in campaign.all(kind)]
        assert len(set(owners)) == len(owners) and set(owners) <= {sheet.id for sheet in sheets}
    for listed in campaign.all(WishList):
        check_wishes(listed.wishes, listed.keep)
    assert all(gm.cp >= 0 for gm in campaign.all(GameMaster))
