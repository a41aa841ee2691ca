"""Importing D6 sheets, and importing them again over the GM's work."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rpgtools.campaign import Campaign
from rpgtools.campaign.errors import Stale
from rpgtools.commands import ref, run
from rpgtools.commands.d6 import ImportSheets, SheetChoice
from rpgtools.core.errors import BadInput, Refused
from rpgtools.games.d6 import Code, Sheet, Species, Trait
from rpgtools.games.d6.sheets import differences, read_sheets
from rpgtools.games.d6.species import rule_maximum
from rpgtools.games.d6.tree import changed
from tests.games.d6.sheets.samples import EXPECTED, FOLDER, outline, rows

RODIAN = "Rodian\nDEX 1D/4D+2\nKNO 1D/3D\nSTR 1D/4D+1\n\n"


def imported(*texts, campaign=None, **options):
    campaign = campaign or Campaign()
    for text in texts:
        run(campaign, ImportSheets(text, **options))
    return campaign


def answered(text, answer):
    return imported(text, answers={read_sheets(text).questions[0].key: answer})


def only(campaign):
    [sheet] = campaign.all(Sheet)
    return sheet


def edit(campaign, sheet):
    with campaign.action() as action:
        action.save(sheet)
        action.report("Edited")


def changes(campaign, text, **options):
    old = only(campaign)
    return list(map(str, differences(old, only(imported(text, campaign=campaign, **options)))))


def maximums(holder):
    return ", ".join(f"{name[:3]} {code}" for name, code in sorted(holder.maximums.items()))


@pytest.mark.parametrize("file", EXPECTED)
def test_every_sample_is_saved_and_is_not_new_the_second_time(file):
    text = (FOLDER / file).read_text(encoding="utf-8")
    campaign = imported(text)
    assert [{"name": one.name, "items": rows(one)} for one in campaign.all(Sheet)] == EXPECTED[file]
    with pytest.raises(Refused, match="Nothing here is new"):
        imported(text, campaign=campaign)


def test_only_what_the_new_copy_states_changes():
    campaign = imported(
        RODIAN
        + "Kel\nSpecies: Rodian\nDEX 3D\nblaster 5D, dodge 4D\nTEC 2D\nmedicine 1D\nCredits: 5"
    )
    sheet = rule_maximum(only(campaign), "Strength", Code(18), None)
    sheet = changed(
        sheet, "Medicine", lambda item: replace(item, kind="advanced", price=Fraction(7))
    )
    edit(campaign, replace(sheet, notes=(*sheet.notes, "Note: owes us"), traits=(Trait("Lucky"),)))
    assert changes(
        campaign,
        "Kel\nSpecies: Rodians\nTrait: Bold\nDEX 3D (max 5D)\nblaster: rifle 6D\n"
        "TEC 2D\nmedicine 2D (Initiative +1)\nCredits: 9\nNote: tall",
    ) == [
        "Maximum Dexterity: 4D+2 → 5D",
        "Trait: added (Bold)",
        "Blaster: Rifle: added (6D)",
        "Medicine: 1D, advanced skill, price 7 → 2D, advanced skill, price 7, Initiative +1",
        "Note: added (Credits: 9)",
        "Note: added (Note: tall)",
        "Note: removed (Credits: 5)",
    ]


def test_a_trait_keeps_what_a_newer_copy_leaves_out():
    trait = "Trait: Lucky; Dexterity › Dodge +1 pip; Dexterity +1 pip; Health cap +2"
    campaign = imported(f"Kel\n{trait}\nDEX 3D\ndodge 4D")
    [lucky] = only(campaign).traits
    ruled = replace(lucky, in_price=True)
    edit(campaign, replace(only(campaign), traits=(ruled,)))
    assert changes(campaign, "Kel\nTrait: lucky\nDEX 3D\ndodge 5D") == ["Dodge: 4D → 5D"]
    imported("Kel\nTrait: Lucky; Dexterity +2 pips; Initiative +1\nDEX 3D", campaign=campaign)
    dodge, dexterity = lucky.bonuses
    bonuses = (dodge, replace(dexterity, pips=2))
    assert only(campaign).traits == (replace(ruled, bonuses=bonuses, initiative=1),)


def test_a_part_of_a_sheet_leaves_the_saved_order():
    campaign = imported("Kel\nDEX 3D\nblaster 4D, dodge 4D\nKNO 2D\nSTR 2D")
    with pytest.raises(Refused, match="Nothing here is new"):
        imported("Kel\nSTR 2D\nDEX 3D\ndodge 4D", campaign=campaign)
    imported("Kel\nSTR 3D\nDEX 3D\nrunning 4D, dodge 5D", campaign=campaign)
    assert [item.name for _, item in only(campaign).walk()] == [
        "Dexterity",
        "Blaster",
        "Dodge",
        "Running",
        "Knowledge",
        "Strength",
    ]


def test_missing_skills_go_only_when_asked():
    campaign = imported("Kel\nDEX 3D\nblaster 4D, dodge 4D")
    choices = {"Kel": SheetChoice(remove_missing=True)}
    assert changes(campaign, "Kel\nDEX 3D\nblaster 4D", choices=choices) == ["Dodge: removed (4D)"]


@pytest.mark.parametrize("remove", [False, True])
@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        (
            "Kel\nDEX 3D, PER 2D, STR 2D, dodge 4D, juggling +1D, juggling: knives +1",
            "Perception",
            ["Juggling: 3D → 4D", "Juggling: Knives: 3D+1 → 4D+1"],
        ),
        ("Kel\nDEX 3D, PER 2D, STR 4D\nJuggling +1D", "Perception", ["Juggling: 3D → 4D"]),
        (
            "Kel\nDEX 3D\nblaster 4D, dodge 4D\nSpecializations: rifle +1D",
            "Blaster",
            ["Blaster: Rifle: 5D → 6D"],
        ),
        (
            "Character,Name,Kind,Under,Dice\nKel,DEX,attribute,,3D\nKel,STR,attribute,,2D\n"
            "Kel,Juggling,skill,Luck,+1D",
            "Dexterity",
            ["Juggling: 4D → 5D"],
        ),
        ("Kel\nAgility 3D\nCunning 2D\nBluff +1D", "An attribute", ["Bluff: 3D → 4D"]),
    ],
)
def test_the_place_that_the_gm_chose_holds_for_a_newer_copy(text, answer, expected, remove):
    choices = {"Kel": SheetChoice(remove_missing=remove)}
    assert changes(answered(text, answer), text.replace("+1D", "+2D"), choices=choices) == expected


def test_a_skill_moves_only_if_the_copy_itself_places_it():
    campaign = imported("Kel\nDEX 3D\nbrawling 4D (Health cap +2)\nSTR 2D")
    assert changes(campaign, "Kel\nDEX 3D, STR 2D\nSkills: brawling 5D") == [
        "Brawling: 4D, Health cap +2 → 5D, Health cap +2"
    ]
    assert changes(campaign, "Kel\nDEX 3D\ndodge 4D\nSTR 2D\nbrawling 5D\nTEC 1D")[1] == (
        "Brawling: 5D, under Dexterity, Health cap +2 → 5D, under Strength, Health cap +2"
    )


def test_one_stated_maximum_leaves_the_others_to_the_species():
    campaign = imported(RODIAN, "Kel\nSpecies: Rodians\nDEX 3D (max 5D)\nKNO 2D\nSTR 2D")
    assert maximums(only(campaign)) == "Dex 5D, Kno 3D, Str 4D+1"


@pytest.mark.parametrize("name", ["Rodian", "Rodians", "RODIANS"])
@pytest.mark.parametrize("with_it", ["", "Kel\nSpecies: Rodian\nDEX 3D", "Kel\nDEX 3D"])
def test_a_changed_species_reaches_its_characters_but_not_the_gms_maximum(name, with_it):
    campaign = imported(RODIAN + "Kel\nSpecies: Rodians\nDEX 3D")
    edit(campaign, rule_maximum(only(campaign), "Strength", Code(18), None))
    imported(f"{name}\nDEX 1D/5D\nSTR 1D/2D\n\n{with_it}", campaign=campaign)
    assert maximums(only(campaign)) == "Dex 5D, Kno 3D, Str 6D"
    assert [(one.name, maximums(one)) for one in campaign.all(Species)] == [
        ("Rodian", "Dex 5D, Kno 3D, Str 2D")
    ]


def test_a_type_line_does_not_change_the_species_that_the_gm_set():
    campaign = imported(RODIAN + "Kel\nSpecies: Human\nDEX 3D")
    assert changes(campaign, "Kel\nType: Rodian hunter's aide\nDEX 3D") == [
        "Note: added (Type: Rodian hunter's aide)"
    ]


def test_an_answer_holds_when_the_text_is_edited_and_reaches_no_one_else():
    kel = "Kel\nSpecies: Human\nDEX 3D\nControl 1D"
    answers = {read_sheets(kel).questions[0].key: "Knight"}
    campaign = imported(f"{kel.replace('Kel', 'Bo')}\n\n{kel}\nSense 2D", answers=answers)
    assert [sheet.rank for sheet in campaign.all(Sheet)] == [None, "Knight"]


def test_an_answer_can_go_by_the_characters_place():
    assert only(imported("Kel\nDEX 3D\nControl 1D", answers={"1/rank": "Master"})).rank == "Master"


def test_a_known_name_is_found_in_any_case_and_with_either_apostrophe():
    campaign = imported("Bren O'Kaal\nDEX 3D", "BREN O’KAAL\nDEX 4D")
    assert (only(campaign).name, outline(only(campaign))) == ("Bren O'Kaal", "Dexterity 4D")


def test_a_sheet_changed_since_its_preview_is_not_updated():
    campaign = imported("Kel\nDEX 3D")
    seen = ref(only(campaign))
    imported("Kel\nDEX 4D", campaign=campaign)
    with pytest.raises(Stale):
        imported("Kel\nDEX 5D", campaign=campaign, previewed=(seen,))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (ImportSheets("Hello there"), "No character or species"),
        (ImportSheets("DEX 1D/3D"), "has no name"),
        (ImportSheets("Kel\nDEX 3D", choices={"Bo": SheetChoice()}), "no character called “Bo”"),
        (ImportSheets("Kel\nDEX 3D\nCP: 5,000,000"), "over 1,000,000 CP"),
        (ImportSheets("Kel\nDEX 3D\nHealth: 50000"), "over 9,999"),
        (
            ImportSheets("Kel: DEX 3D, " + ", ".join(f"trick n{at} 4D" for at in range(2001))),
            "over 2,000 skills",
        ),
    ],
)
def test_what_cannot_be_saved_is_refused_with_its_cause(command, cause):
    campaign = Campaign()
    with pytest.raises(BadInput, match=cause):
        run(campaign, command)
    assert not campaign.all(Sheet)
