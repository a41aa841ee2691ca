"""Sheets that are easy to misread: a sample of each kind, and then others like it."""

import pytest

from rpgtools.games.d6.sheets import read_sheets
from tests.reading.accounts import check_every_line

from .samples import FOLDER, outline

RANGES = "DEXTERITY 1D/3D\nKNOWLEDGE 1D/5D\nSTRENGTH 1D/2D+2"
VELK = "Dexterity 3D, Knowledge 5D, Strength 2D+2"
ALL_OF_VELK = (
    "Dexterity 3D, Knowledge 5D, Mechanical 4D, Perception 4D+1, Strength 2D+2, Technical 3D+1"
)
GUARD = "Guard\nDEXTERITY 2D\ndodge 3D\nMECHANICAL 2D\nSTRENGTH 4D\nMove: 10\n"
AS_GUARD = "Guard: Dexterity 2D [Dodge 3D], Mechanical 2D, Strength 4D"


def summed_up(text, **answers):
    """A line for each species, then one for each character."""
    reading = check_every_line(lambda text: read_sheets(text, **answers), text)
    species = [
        f"{one.name} (species): "
        + ", ".join(f"{name} {code}" for name, code in one.maximums.items())
        for one in reading.species
    ]
    return [*species, *(f"{sheet.name}: {outline(sheet)}" for sheet in reading.sheets)]


SAMPLES = {
    "average-member-kills-species.txt": [
        f"Velk (species): {ALL_OF_VELK}",
        "Typical Velk: Dexterity 2D, Knowledge 3D, Mechanical 2D, Perception 2D, Strength 2D, "
        "Technical 1D",
    ],
    "bar-lines-lose-characters.txt": [
        "Harbor Tough: Might 3D [Brawling 4D], Agility 2D+1",
        "Dock Clerk: Might 2D, Agility 2D [Dodge 3D]",
    ],
    "code-before-move.txt": [
        "Gate Warden: Dexterity 3D [Dodge 4D], Strength 3D, Mechanical 2D, Technical 2D"
    ],
    "csv-own-attribute.csv": ["Mara Quill: Finesse 3D+1 [Knife Work 5D], Knowledge 2D+2"],
    "force-skills-with-plus.txt": ["Ria Soll: Control 2D, Alter 1D, Dexterity 3D [Dodge 4D]"],
    "misspelt-attribute.txt": [f"Velk (species): {ALL_OF_VELK}"],
    "name-comma-cut.txt": [
        "Lizard, Small: Dexterity 3D, Perception 2D, Strength 1D",
        "Lizard, Giant: Dexterity 2D, Perception 2D, Strength 5D",
    ],
    "name-is-tagline.txt": [
        "Sand Hound: Dexterity 3D, Strength 2D",
        "Lady in Waiting: Dexterity 2D, Strength 1D",
    ],
    "name-like-die-code.txt": ["6D FOUNDRY DROID: Dexterity 1D, Strength 4D"],
    "name-symbol-bullet.txt": ["MARSH STALKER: Dexterity 3D, Perception 2D, Strength 5D"],
    "name-wiki-markup.txt": [f"Velk (species): {ALL_OF_VELK}"],
    "pips-only-merges-next.txt": [
        "Moss Crawler: Dexterity 0D+2, Perception 1D+2, Strength 0D+1",
        "Surgeon Unit: Dexterity 1D, Knowledge 3D, Perception 3D, Strength 1D",
    ],
    "prose-becomes-force.txt": ["Porter Unit: Dexterity 2D, Strength 4D, Technical 1D"],
    "second-code-as-skill.txt": ["Void Eel: Dexterity 2D, Perception 1D, Strength 7D"],
    "skill-becomes-attribute.txt": [
        "Hedge Seer: Might 2D, Agility 2D [Dodge 3D], Wit 4D, Charm 3D"
    ],
    "skills-heading-kills-species.txt": [f"Velk (species): {ALL_OF_VELK}"],
    "species-renamed-by-prose.txt": [f"VELK (species): {ALL_OF_VELK}"],
    "under-specialization.txt": [
        "Ria Soll: Knowledge 3D [Scholar 3D [Guild Law 4D, Salvage Claims 4D]]"
    ],
    "wrap-over-blank-line.txt": [
        "Dorn Vey: Dexterity 3D [Blaster 4D, Dodge 4D+1, Brawling Parry 5D, Running 4D], "
        "Strength 2D"
    ],
}


@pytest.mark.parametrize("file", sorted(path.name for path in (FOLDER / "tricky").iterdir()))
def test_each_sample(file):
    assert summed_up((FOLDER / "tricky" / file).read_bytes()) == SAMPLES[file]


@pytest.mark.parametrize(
    "prose",
    [
        "A tuned cannon has fire control 1D. It is loud.",
        "Mounted guns give their crews better fire\ncontrol 2D\nand longer range.",
        "Those who train for years develop a keen danger\nsense 3D, or so they claim.",
        "Pack animals of this world usually have a\nStrength 5D, and some have more.",
        "If it is cornered, running 5D, dodge 6D.",
        "The older model could manage\nlifting 6D at best.",
        "An upgrade to this unit costs\n5 Character Points.",
        "Most of them belong to another\nspecies: the tall ones from the coast.",
        "Its makers were proud of the\nname: Iron Friend.",
        "Repairs take about 2D hours, and parts cost 3D hundred credits.",
        "They are hard to please.\nRecruitment Table 2D",
        "Patrol Skiff\nManeuverability: 1D\nSensors 2D\nDeck Gun 4D",
        "Special Abilities:\nOrbs: They hover and grant remote\ncontrol 2D.",
        "Capsule: Trained by monks to use\nalter 2D, he left the order.",
        "Each guard carries a horn. Blowing it summons 1D more guards.",
        "Traps\nPerception 3D or higher spots the wire.\nTechnical 4D is needed to cut it.",
        "Plate (+2D physical, -1D Knowledge\nand related skills), club (4D).",
        "Encounter Notes\n\n2D guards arrive each round.",
    ],
)
def test_prose_is_not_read_as_stats(prose):
    [found] = read_sheets(f"{GUARD}\n{prose}").characters
    assert f"{found.sheet.name}: {outline(found.sheet)}" == AS_GUARD
    assert (found.stated, [one.about for one in found.questions]) == ({"name"}, ["species"])
    assert summed_up(f"{GUARD}\n{prose}\n\n{GUARD}") == [AS_GUARD, AS_GUARD]


def test_stats_go_on_after_prose():
    text = "Kel\nDEXTERITY 3D\n\nHe is quick on his feet\ndodge 4D, whips 4D\nSTRENGTH 2D"
    assert summed_up(text) == ["Kel: Dexterity 3D [Dodge 4D, Whips 4D], Strength 2D"]


@pytest.mark.parametrize(
    "text",
    [
        f"Velk\n{RANGES}\n\nThey are unlike any other\nrace: they have no eyes.",
        f"Velk\n{RANGES}\n\nScholars call this\nspecies - Old Ones.",
        f"Few travellers ever meet this\nspecies: Shy Folk\n\nVelk\n{RANGES}",
        f"Velk\n{RANGES}\nSpecial Skills:\nDexterity Skills:\nGliding: Time to use: one round.",
        f"Velk\n{RANGES}\n\nKnowledge skills:\nStar lore 2D",
        f"Velk\n{RANGES}\n\n## Strength\nThey are weak.\n\nSkills: climbing +1D, swimming 2D",
        f"Velk\nAttribute Dice: 12D\n{RANGES}\nclimbing 3D\nCharacter Points: 5",
        f"Velk\n{RANGES.replace('DEXTERITY', 'DEXTERTY')}",
        f"Velk\n{RANGES.replace('STRENGTH', 'Strenght')}",
        f"Velk\n{RANGES.replace('KNOWLEDGE', 'KNOWLEGE')}",
        f"[[Image:Velk_adult.jpg|200px|right|A Velk at home]]\n'''Velk'''\n{RANGES}",
        f"== [[Velk (species)|Velk]] ==\n[[File:x.png|thumb|Hunting Party]]\n{RANGES}",
        f"[[File:Velk.png|thumb]]\n{RANGES}\n[[Category:Species]]",
        f"{{{{Stub}}}}\n'''''Velk'''''<ref>Atlas, page 4</ref>\n\n{RANGES}",
        f"Velk\n\nVelk live in the hills.\n\nHill Life\n\nIt is hard.\n\nGame Stats\n\n{RANGES}",
        f"[[File:Velk.jpg|thumb]]\n\n==Biology==\nThey are tall.\n\n==D6 Stats==\n{RANGES}",
        "Velk\nDEXTERITY ID/3D\nKNOWLEDGE lD+l/5D\nSTRENGTH 2D+2",
        f"Velk[edit]\nFrom Somewiki\nVelk2.jpg\n\n{RANGES}",
        "{{Species\n| name = Velk\n| dex = 1D/3D\n| kno = 1D/5D\n| str = 1D/2D+2\n}}",
        "=Velk=\n*'''[[Dexterity]]''' 1D/3D\n*'''Knowledge''' 1D/5D\n*'''Strength''' 1D/2D+2",
        '==Velk==\n{| class="wikitable"\n|-\n! Dexterity\n| 1D/3D\n|-\n| Knowledge || 1D/5D\n'
        "|-\n| Strength || 1D/2D+2\n|}",
    ],
)
def test_a_species_keeps_its_name_and_maximums(text):
    assert summed_up(text) == [f"Velk (species): {VELK}"]


@pytest.mark.parametrize(
    "text",
    [
        f"Velk\n\nAverage Velk. Dexterity 2D, Knowledge 3D, Strength 2D.\n\n{RANGES}",
        f"Velk\n{RANGES}\n\nAverage Velk: Dexterity 2D, Knowledge 3D, Strength 2D.",
        f"Velk\nVelk Farmer: DEX 2D, KNO 3D, STR 2D.\nAttribute Dice: 12D\n{RANGES}",
        f"Velk\nAttribute Dice: 12D\n{RANGES}\nDexterity 2D, Knowledge 3D, Strength 2D.",
        f"Velk\nAverage: Dexterity 2D, Knowledge 3D, Strength 2D.\n{RANGES}",
    ],
)
def test_a_typical_member_does_not_hide_its_species(text):
    species, member = summed_up(text)
    assert species == f"Velk (species): {VELK}"
    assert member.endswith(": Dexterity 2D, Knowledge 3D, Strength 2D")


def test_a_misspelling_is_pointed_out():
    reading = read_sheets("Velk\nDEX 1D/3D\nKNOWLEGDE 1D/5D\n\nKel\nDexterety 3D\ndeception 4D")
    assert reading.remarks == ("Velk: “KNOWLEGDE” is read as Knowledge.",)
    assert reading.characters[0].remarks == ("“Dexterety” is read as Dexterity.",)
    assert outline(reading.sheets[0]) == "Dexterity 3D [Deception 4D]"


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("\uf06e Bog Cat\n", "Bog Cat"),
        ("■ Bog Cat ■\nType: Hunter\n", "Bog Cat"),
        ("\uf0d8\uf020Bog Cat: ", "Bog Cat"),
        ("❖ Bog Cat\n", "Bog Cat"),
        ("Bog Cat\n-------\n\nSilent Hunter\n\n", "Bog Cat"),
        ("Bog Cat\n\n_Silent Hunter_\n\n", "Bog Cat"),
        ("Bog Cat\n“Here, Kitty”\n", "Bog Cat"),
        ("BOG CAT\n\nSilent Hunter\n\n", "BOG CAT"),
        ("Bog Cat\n\nNever seen twice\n\n", "Bog Cat"),
        ("Cat, Giant\n", "Cat, Giant"),
        ("Cat, Bog: ", "Cat, Bog"),
        ("Bog Cat, Young. ", "Bog Cat, Young"),
        ("3D-4X Clerk Droid\n", "3D-4X Clerk Droid"),
        ("Model 5D Loader\nType: Droid\n", "Model 5D Loader"),
        ("Loader 5D\nType: Droid\n", "Loader 5D"),
        ("2D Loader: ", "2D Loader"),
        ("8D8\n", "8D8"),
    ],
)
@pytest.mark.parametrize("before", ["", f"{GUARD}Equipment: horn\n\n"])
def test_names(before, head, name):
    *others, last = summed_up(f"{before}{head}Dexterity 3D, Strength 2D")
    assert last == f"{name}: Dexterity 3D, Strength 2D"
    assert others == ([AS_GUARD] if before else [])


def test_namesakes_keep_what_tells_them_apart():
    sheets = read_sheets("Guard (Palace)\nDEX 3D\n\nGuard, Harbor Watch\nDEX 2D").sheets
    assert [(sheet.name, sheet.notes) for sheet in sheets] == [
        ("Guard (Palace)", ()),
        ("Guard, Harbor Watch", ()),
    ]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("DEX 2D\nSTR 3D (adult), 2D (young)", "Dexterity 2D, Strength 3D"),
        ("DEX 2D\nSTR 3D adult, 2D young", "Dexterity 2D, Strength 3D"),
        ("DEX 2D\nSTR 3D or 5D when enraged", "Dexterity 2D, Strength 3D"),
        ("DEX 2D\nSTR 7D/4D (walker scale)", "Dexterity 2D, Strength 7D"),
        ("DEX 2D\nSTR 3D/5D (enraged)", "Dexterity 2D, Strength 3D"),
        ("DEX 2D\ndodge 3D; 5D in water\nSTR 3D", "Dexterity 2D [Dodge 3D], Strength 3D"),
        ("DEX 2D, dodge\n3D Move: 10", "Dexterity 2D [Dodge 3D]"),
        ("DEX 2D, Strength:\n3D Size: 2 meters", "Dexterity 2D, Strength 3D"),
        ("DEX 2D\n3D Move: 10", "Dexterity 2D"),
        ("DEX 2D\nControl +1D+2, sense +2", "Dexterity 2D, Control 1D+2, Sense 0D+2"),
        ("DEX 2D\nSpecial Abilities:\nForce Skills: alter +3D", "Dexterity 2D, Alter 3D"),
        ("DEX 2D\nEquipment: crystal (control +1D)", "Dexterity 2D"),
        ("Dexterity +1, PER 2D, Strength +2", "Dexterity 0D+1, Perception 2D, Strength 0D+2"),
        ("DEX 2D\nArmor:\nStrength +2", "Dexterity 2D"),
        ("KNO 2D\nScholar: law 3D\n   Poetry 4D", "Knowledge 2D [Scholar 2D [Law 3D, Poetry 4D]]"),
        ("DEX 2D\n- Bows (long) 3D\n  - Short 4D", "Dexterity 2D [Bows 2D [Long 3D, Short 4D]]"),
        ("DEX 2D\nbows (long) 3D\n    dodge 4D", "Dexterity 2D [Bows 2D [Long 3D], Dodge 4D]"),
        ("DEX 2D\nbows 3D, bows: long\n\nbow 4D", "Dexterity 2D [Bows 3D [Long Bow 4D]]"),
        ("DEX 2D\ndodge 3D, plate\n\njuggling 4D", "Dexterity 2D [Dodge 3D, Plate Juggling 4D]"),
        ("MEC 2D\nSpace\n\ntransports 4D", "Mechanical 2D [Space Transports 4D]"),
        ("MEC 2D, space\n\ntransports\n\n4D", "Mechanical 2D [Space Transports 4D]"),
        ("KNO 2D\nValue 3D\n  Armor 4D", "Knowledge 2D [Value 3D [Armor 4D]]"),
        ("KNO 2D\nValue +1D\n  Armor +1D", "Knowledge 2D [Value 3D [Armor 4D]]"),
        ("STR 2D\nBrawling 4D\n  Armor: +1D", "Strength 2D [Brawling 4D]"),
        ("Might 2D, Wit 3D\nSkills:\nLifting 3D\nEndurance 4D", "Might 2D [Lifting 3D], Wit 3D"),
        ("Might 2D\nCharm 3D\nSkills: Charm 4D, Perception 4D", "Might 2D, Charm 3D"),
        ("DEX 2D, STR 2D\nSkills: Dodge 3D, Agility 4D", "Dexterity 2D [Dodge 3D], Strength 2D"),
        ("Might 3D, Craft 4D, Agility 2D, Wit 2D", "Might 3D, Craft 4D, Agility 2D, Wit 2D"),
        ("Might 3D\nAgility 2D\nCraft: 3D\nDodge 3D", "Might 3D, Agility 2D [Dodge 3D], Craft 3D"),
        ("Might 3D\nNerve 4D\nAgility 2D\nWit 2D", "Might 3D, Nerve 4D, Agility 2D, Wit 2D"),
        ("Agility 3D\nDodge 4D\nCraft 2D\nSmith 3D", "Agility 3D [Dodge 4D], Craft 2D [Smith 3D]"),
        ("TEC 2D\nCraft 3D", "Technical 2D [Craft 3D]"),
        ("DEX 2D\nSTRENGTH\nlifting 3D\nTEC 1D", "Dexterity 2D, Technical 1D"),
        ("DEX 2D\nMEC N/A\nsensors 3D\nTEC 1D", "Dexterity 2D, Technical 1D"),
        ("DEX 2D\nBlaster; Rifle: 4D", "Dexterity 2D [Blaster 2D [Rifle 4D]]"),
        (
            "DEX 2D, bows 3D, KNO 2D, PER 2D, value 3D",
            "Dexterity 2D [Bows 3D], Knowledge 2D, Perception 2D [Value 3D]",
        ),
        ("| **DEX** 2D |\n| **STR** 3D |\n| Gear: club |", "Dexterity 2D, Strength 3D"),
        ("│ DEX 2D\n│ Gear: club\n│ STR 3D", "Dexterity 2D, Strength 3D"),
    ],
)  # fmt: skip
def test_forms_alone_and_one_after_another(body, expected):
    both = f"Ana\n{body}\nEquipment: rope\n\nBo\n{body}"
    assert summed_up(both) == [f"Ana: {expected}", f"Bo: {expected}"]


def test_a_creature_that_lacks_the_first_attribute_is_not_merged_with_the_next():
    text = "Fern\nPERCEPTION 1D\nSTRENGTH 2D\n\nMole\nDEXTERITY 1D\nKNOWLEDGE 1D\nPERCEPTION 3D"
    assert summed_up(text) == [
        "Fern: Perception 1D, Strength 2D",
        "Mole: Dexterity 1D, Knowledge 1D, Perception 3D",
    ]


def test_a_short_block_straight_after_a_full_one_is_its_own():
    first, second = summed_up(f"{GUARD}Recruits\nAll skills 1D except: dodge 2D.")
    assert first == AS_GUARD
    assert second.startswith("Recruits: Dexterity 1D [Dodge 2D], Knowledge 1D")


def test_labels_beneath_their_numbers():
    assert read_sheets("Kel\n15\nCharacter Points\n7\nForce Points\nDEX 3D").sheets[0].cp == 15


def test_a_name_that_may_be_an_attribute_is_asked_about():
    text = "Hela\nAgility 3D\nDodge 4D\nCunning 2D\nLockpicking 3D"
    question = read_sheets(text).questions[0]
    assert (question.text, question.lines) == ("Is Cunning a skill or an attribute?", (4,))
    assert summed_up(text, answers={question.key: "An attribute"}) == [
        "Hela: Agility 3D [Dodge 4D], Cunning 2D [Lockpicking 3D]"
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Dice,Skill,Character,Attribute,Dice\n4D,Dodge,Kel,DEX,3D\n5D,Bows,,,\n,,,STR,2D",
        "Skill,Dice,Attribute,Dice,Character\nDodge,4D,DEX,3D,Kel\nBows,5D,,,Kel\n,,STR,2D,Kel",
        "Character,Attribute,Skill,Dice,Dice\nKel,DEX,Dodge,3D,4D\nKel,,Bows,,5D\nKel,STR,,2D,",
        "Character,Attribute,Dice,Dice,Skill\nKel,DEX,4D,3D,Dodge\nKel,,5D,,Bows\nKel,STR,,2D,",
        "Kel\nSkill Dice\tAttribute\tSkill\tAttribute Dice\n4D\tDEX\tDodge\t3D\n5D\tDEX\tBows\t3D\n"
        "\tSTR\t\t2D",
        'Skills,Dice,Character,Attribute\n"dodge 4D, bows 5D",3D,Kel,DEX\n,2D,Kel,STR',
        "Character,Attribute,Dice,Skill,Dice\nKel,DEX,3D,Dodge,4D\nKEL,,,Bows,5D\nKel.,STR,2D,,",
        "Dice,Name,Character\n3D,DEX,Kel\n4D,Dodge,kel\n5D,Bows,Ｋｅｌ\n2D,STR,Kel.",
        "Kel\nDice;Skill;Attribute\n3D;;DEX\n4D;Dodge;DEX\n5D;Bows;DEX\n2D;;STR",
    ],
)
def test_columns_in_any_order(table):
    assert summed_up(table) == ["Kel: Dexterity 3D [Dodge 4D, Bows 5D], Strength 2D"]


def test_a_column_headed_attribute_takes_any_name():
    table = "Kel\nAttribute,Skill,Dice\nPiloting,,3D\n,Barges,4D\nNerve,,2D\nNerve,Bluff,3D"
    assert summed_up(table) == ["Kel: Piloting 3D [Barges 4D], Nerve 2D [Bluff 3D]"]


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2)])
def test_a_blank_attribute_takes_no_skills_to_the_one_before(order):
    parts = ["DEX,3D,2D\nDodge,4D,3D", "KNO,2D,\nLore,3D,4D", "STR,2D,3D"]
    table = "\n".join(["Skill,Ana,Bo", *(parts[at] for at in order)])
    ana, bo = read_sheets(table).characters
    assert "Knowledge 2D [Lore 3D]" in outline(ana.sheet)
    assert outline(bo.sheet) == "Dexterity 2D [Dodge 3D], Strength 3D"
    assert bo.questions[0].text == "Which attribute is Lore under?"
    assert "Knowledge has no dice, so it is left out." in bo.remarks


def test_each_line_says_what_became_of_it():
    text = (
        "Our party\n\nKel\n---\nDEX 3D, STR 2D, dodge\n4D\nJuggling 3D\nMove: 10\n\nVelk\n" + RANGES
    )
    reading = read_sheets(text + "\nSize: tall")
    assert reading.used == {3, 4, 5, 6, 10, 11, 12, 13}
    assert [question.lines for question in reading.questions] == [(7,), ()]
    assert [(one.line, one.text, one.why) for one in reading.unused] == [
        (1, "Our party", "It belongs to no sheet."),
        (8, "Move: 10", "It is kept as a note on the sheet."),
        (14, "Size: tall", "Only a species' maximums are kept."),
    ]
