from fractions import Fraction

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Stale
from rpgtools.commands import Delete, Override, Rename, d6, ref, run
from rpgtools.games.d6 import (
    Code,
    GameMaster,
    Quick,
    QuickVital,
    Sheet,
    Species,
    Trait,
    find,
    gm_code,
    summary,
)
from rpgtools.games.d6.planner import Goals
from tests.driver import sample_campaign

LOSE, WIN = [6, 6, 6, 6, 1, 1, 1, 1], [1, 1, 1, 1, 5, 5, 5, 5]


@pytest.fixture
def campaign():
    return sample_campaign("d6")


def tace(campaign):
    return campaign.all(Sheet)[0]


def brumm(campaign):
    return campaign.all(Sheet)[2]


def on_tace(campaign, kind, /, *arguments, dice=None, **options):
    return run(campaign, kind(ref(tace(campaign)), *arguments, **options), dice=dice)


def targets(campaign):
    return {goal.path: str(goal.target) for goals in campaign.all(Goals) for goal in goals.goals}


def test_a_session_with_every_source_of_cp(campaign):
    on_tace(campaign, d6.RollUpgrade, "Dodge", dice=LOSE)
    run(campaign, d6.AwardCP((ref(tace(campaign)),), 4, "The heist"))
    assert on_tace(campaign, d6.RollUpgrade, "Dodge", dice=WIN).entry.headline == "Raised to 4D+1"
    overridden = on_tace(campaign, Override, "CP", Fraction(19, 2), "Miscounted")
    assert "summary shows the difference" in overridden.entry.summary
    closed = on_tace(campaign, d6.CloseSession, "Mara")
    assert (closed.one(Sheet).cp, closed.one(GameMaster).cp) == (10, 2)
    text = summary(tace(campaign))
    assert "- 4 CP awarded, making 22¾." in text and "- 10¾ CP taken away, making 9½." in text
    with pytest.raises(Refused, match="no open session"):
        on_tace(campaign, d6.CloseSession)


def test_a_roll_names_one_upgrade_of_the_sheet_that_was_seen(campaign):
    seen = ref(tace(campaign))
    assert [
        command.describe(campaign)
        for command in (
            d6.RollUpgrade(seen, "Heavy Pistol"),
            d6.RollUpgrade(seen, ("Dexterity", "Bows"), price=3),
            d6.RollVital(seen, "initiative"),
            d6.RollQuick(Quick("power", "3D+2")),
            d6.RollQuick(QuickVital("health", 20, "3D")),
        )
    ] == [
        "Tace Morrow: Heavy Pistol 7D to 7D+1, for 2 CP",
        "Tace Morrow: Bows 3D+1 to 3D+2, for 3 CP",
        "Tace Morrow: Initiative 11, for 11 CP",
        "Force power 3D+2 to 4D, with no sheet",
        "Health 20, with no sheet",
    ]
    run(campaign, d6.RollUpgrade(seen, "Dodge"), dice=LOSE)
    with pytest.raises(Stale):
        run(campaign, d6.RollUpgrade(seen, "Dodge"), dice=WIN)
    assert tace(campaign).cp == Fraction(75, 4)


def test_an_award_that_one_cannot_bear_is_made_to_none(campaign):
    with pytest.raises(Refused, match="only 20 CP"):
        run(campaign, d6.AwardCP(tuple(map(ref, reversed(campaign.all(Sheet)))), -30))
    assert [sheet.cp for sheet in campaign.all(Sheet)] == [20, 34, 52]


def test_a_stipend_is_paid_only_from_what_was_earned(campaign):
    on_tace(campaign, d6.RollUpgrade, "Dodge")
    gm = on_tace(campaign, d6.CloseSession).one(GameMaster)
    with pytest.raises(Refused, match="The GM has only 2 CP"):
        run(campaign, d6.PayOut(ref(gm), ref(brumm(campaign)), 3))
    assert run(campaign, d6.PayOut(ref(gm), ref(brumm(campaign)), 2)).one(Sheet).cp == 54


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda _: d6.AddCharacter("tace morrow", {}), "already one called"),
        (lambda _: d6.AddCharacter("Vel", {}, species="Hutt"), "no species “Hutt”"),
        (lambda _: d6.AddCharacter("Vel", {}, health=-1), "Health must be from 0"),
        (lambda _: d6.AddCharacter("Vel", {"Wit": "three"}), "not a die code"),
        (lambda _: d6.AwardCP((), 5), "at least one character"),
        (lambda _: d6.RollQuick(QuickVital("health", -5, "3D")), "Health must be from 0"),
        (lambda _: d6.RollQuick(Quick("power", "3D", powers=-1)), "below 0"),
        (lambda sheet: d6.AwardCP((sheet,), 0), "how many CP"),
        (lambda sheet: d6.Learn(sheet, (), "Sense", "force-attribute", "1D", 21), "costs 21 CP"),
        (lambda sheet: d6.RollUpgrade(sheet, "Dodge", price=-1), "price must be from 0"),
        (lambda sheet: d6.AddItem(sheet, "Heavy Pistol", "Grip", "1D"), "cannot stand"),
        (lambda sheet: d6.EditItem(sheet, "Dodge", maximum="5D"), "Only an attribute"),
        (lambda sheet: d6.EditItem(sheet, "Dodge", price=3), "Only an advanced skill"),
        (lambda sheet: d6.RemoveItem(sheet, ("Dexterity", "Bows")), "no “Bows”"),
        (lambda sheet: d6.RemoveGoal(sheet, "Dodge"), "no such goal"),
        (lambda sheet: d6.SaveTrait(sheet, Trait("jumpy")), "already one called"),
    ],
)
def test_nonsense_is_refused(campaign, make, cause):
    with pytest.raises((BadInput, Refused), match=cause):
        run(campaign, make(ref(tace(campaign))))


def test_an_item_takes_the_usual_kind_for_its_place(campaign):
    on_tace(campaign, d6.AddItem, (), "Luck", "2D")
    on_tace(campaign, d6.AddItem, "Luck", "Dice", "3D")
    sheet = on_tace(campaign, d6.AddItem, "Dice", "Loaded", "4D").one(Sheet)
    kinds = [find(sheet, name).kind for name in ("Luck", "Dice", "Loaded")]
    assert kinds == ["attribute", "skill", "specialization"]


def test_the_journal_has_every_number_that_an_edit_changes(campaign):
    edit = on_tace(campaign, d6.EditItem, "Dodge", kind="advanced", price=7, initiative=2)
    assert edit.entry.summary.endswith(
        "edited Dodge, now an advanced skill, now 7 CP an attempt, Initiative +2"
    )
    details = on_tace(campaign, d6.EditDetails, species="quarroks", rank="Knight")
    assert details.entry.summary.endswith("details: species Quarrok, Force rank Knight")


def test_a_change_that_leaves_the_rules_says_what_follows(campaign):
    said = on_tace(campaign, Override, "Health", 70, "Cyborg").entry.summary
    assert said.endswith("over its cap of 50, so no more can be bought. Reason: Cyborg")
    said = on_tace(campaign, d6.EditItem, "Dodge", code="2D").entry.summary
    assert "Dodge 2D is below Dexterity 3D+1" in said and "Health" not in said
    run(campaign, Override(ref(brumm(campaign)), "Health", 58))
    said = run(campaign, d6.RemoveTrait(ref(brumm(campaign)), "Thick hide")).entry.summary
    assert "Health 58 is over its cap of 50" in said


def test_goals_follow_their_items_and_go_with_their_sheet(campaign):
    on_tace(campaign, d6.SetGoal, "Dodge", "5D")
    on_tace(campaign, d6.SetGoal, "Heavy Pistol", "8D")
    on_tace(campaign, d6.EditItem, "Dexterity", name="Agility")
    moved = on_tace(campaign, d6.EditItem, "Heavy Pistol", under="Dodge")
    assert "moved under Agility › Dodge" in moved.entry.summary
    goals = {("Agility", "Dodge"): "5D", ("Agility", "Dodge", "Heavy Pistol"): "8D"}
    assert list(targets(campaign).items()) == list(goals.items())
    on_tace(campaign, Delete)
    assert not campaign.all(Goals)
    campaign.undo()
    assert targets(campaign) == goals


def edit_quarrok(campaign, **maximums):
    (species,) = campaign.all(Species)
    return run(campaign, d6.SaveSpecies(species.name, species.maximums | maximums, ref(species)))


def maximums(sheet):
    return [str(gm_code(sheet, name)) for name in ("Strength", "Dexterity")]


def test_a_species_reaches_its_characters_but_not_the_gms_own_maximums(campaign):
    run(campaign, d6.EditItem(ref(brumm(campaign)), "Strength", maximum="7D"))
    said = edit_quarrok(campaign, Strength="7D", Dexterity="5D").entry.summary
    assert "It reaches Old Brumm" in said and "stay for Old Brumm" in said
    edit_quarrok(campaign, Strength="8D")
    assert (maximums(brumm(campaign)), maximums(tace(campaign))) == (["7D", "5D"], ["4D", "4D"])

    run(campaign, d6.EditItem(ref(brumm(campaign)), "Strength", maximum="8D"))
    edit_quarrok(campaign, Strength="6D")
    assert maximums(brumm(campaign)) == ["6D", "5D"]


def test_a_species_for_humans_reaches_them(campaign):
    run(campaign, d6.SaveSpecies("Humans", {"Strength": "5D"}))
    assert (maximums(tace(campaign)), maximums(brumm(campaign))) == (["5D", "4D"], ["6D", "3D+2"])


def test_a_renamed_species_keeps_its_characters_from_a_near_namesake(campaign):
    run(campaign, d6.SaveSpecies("Quarroks", {"Strength": "2D", "Luck": "2D"}))
    assert "Luck" not in brumm(campaign).maximums
    run(campaign, Rename(ref(campaign.all(Species)[0]), "Quarr"))
    assert (brumm(campaign).species, brumm(campaign).maximums["Strength"]) == ("Quarr", Code(18))
