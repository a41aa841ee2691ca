"""Sheets in the many ways that people write them."""

# ruff: noqa: E501

import textwrap
from fractions import Fraction

import pytest

from rpgtools.games.d6.sheets import read_sheets

from .samples import EXPECTED, FOLDER, outline, rows


def one(text, **options):
    [found] = read_sheets(text, **options).characters
    return found


@pytest.mark.parametrize("file", EXPECTED)
def test_every_sample_reads_as_expected(file):
    reading = read_sheets((FOLDER / file).read_bytes())
    assert [{"name": sheet.name, "items": rows(sheet)} for sheet in reading.sheets] == EXPECTED[
        file
    ]
    assert not [q for found in reading.characters for q in found.questions if q.about != "species"]


KEL = "Dexterity 3D [Blaster 4D+1 [Heavy Pistol 5D], Dodge 4D], Knowledge 2D+2, Strength 2D [Lifting 3D]"


@pytest.mark.parametrize(
    "body",
    [
        "DEXTERITY 3D\nblaster 4D+1, blaster: heavy pistol 5D, dodge 4D\nKNOWLEDGE 2D+2\nSTRENGTH 2D\nlifting 3D",
        "DEXTERITY 3D\nBlaster 4D+1, Blaster (heavy pistol) 5D, Dodge 4D\nKNOWLEDGE 2D+2\nSTRENGTH 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\n(s) Heavy Pistol 5D\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1, (S)heavy pistol 5D, Dodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\nHeavy Pistol (s) 5D\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\nHeavy Pistol 5D (s)\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1 (s) heavy pistol 5D, Dodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\nBlaster (s) Heavy Pistol 5D\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\n(s) Blaster: Heavy Pistol 5D\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster 4D+1\nBlaster: (s)Heavy Pistol 5D\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D\nBlaster - Heavy Pistol 5D\nBlaster 4D+1\nDodge 4D\nKNO 2D+2\nSTR 2D\nLifting 3D",
        "DEX 3D: Blaster 4D+1 (heavy pistol 5D), Dodge 4D\nKNO 2D+2\nSTR 2D: Lifting 3D",
        "DEX 3D: Blaster 4D+1 (spec: heavy pistol 5D), Dodge 4D\nKNO 2D+2\nSTR 2D: Lifting 3D",
        "DEX 3D: Blaster 4D+1: heavy pistol 5D; Dodge 4D\nKNO 2D+2\nSTR 2D: Lifting 3D",
        "DEX 3D (Blaster 4D+1 (Heavy Pistol 5D), Dodge 4D), KNO 2D+2, STR 2D (Lifting 3D)",
        "DEX 3D (Blaster 4D+1, Blaster (Heavy Pistol) 5D, Dodge 4D), KNO 2D+2, STR 2D (Lifting 3D)",
        "DEX 3D (Blaster 4D+1, Blaster: Heavy\nPistol 5D, Dodge\n4D), KNO 2D+2, STR 2D\n(Lifting 3D)",
        "DEX 3D [Blaster 4D+1; Blaster: Heavy Pistol 5D; Dodge 4D] KNO 2D+2 STR 2D [Lifting 3D]",
        "Dexterity 3d\n\tBlaster 4d+1\n\t\tHeavy Pistol 5d\n\tDodge 4d\nKnowledge 2d+2\nStrength 2d\n\tLifting 3d",
        "Dexterity: 3D6\n  Blaster: 4D6+1\n    Heavy Pistol: 5D6\n  Dodge: 4D6\nKnowledge: 2d6+2\nStrength: 2D6\n  Lifting: 3D6",
        "DEX 3D + 0\nBlaster 4D + 1\n  Heavy Pistol 5D+0\nDodge 4 D\nKNO 2D +2\nSTR 2D+0\nLifting 2D+3",
        "DEX 3D\nBlaster +1D+1\n     Heavy Pistol +2\nDodge +1D\nKNO 2D+2\nSTR 2D\nLifting + 1D",
        "DEX 3D\nblaster +1D + 1, blaster: heavy pistol +2, dodge +1d6\nKNO 2D+2\nSTR 2D\nlifting+1D",
        "DEX 3D\nblaster (heavy pistol) +2, blaster +1D+1, dodge 4D\nKNO 2D+2\nSTR 2D\nlifting +1D+0",
        "DEX 3D\nBlaster +1D+1 (4D+1)\n  Heavy Pistol 5D (+2)\nDodge (+1D)\nKNO 2D+2\nSTR 2D\nLifting +1D",
        "DEXTERITY\n3D\nBlaster\n4D+1\nBlaster: Heavy Pistol\n5D\nDodge\n4D\nKNOWLEDGE\n2D+2\nSTRENGTH\n2D\nLifting\n3D",
        "Dexterity:\n\n3D\n\nBlaster\n\n+1D+1\n\n  Heavy Pistol\n\n  +2\n\nDodge\n+1D\nKnowledge\n2D+2\nStrength\n2D\nLifting\n3D",
        "DEXTERITY\n3D\nblaster 4D+1, blaster: heavy pistol 5D, dodge 4D\nKNOWLEDGE\n2D+2\nSTRENGTH\n2D\nlifting 3D",
        "DEXTERITY 3D\nblaster 4D\n+1, blaster: heavy pis-\ntol 5D, dodge\n4D\nKNOW-\nLEDGE 2D+\n2\nSTRENGTH 2D\nlift\xad\ning 3D",
        "Dexterity 3D, blaster 4D+1, blaster:\nheavy pistol 5D, dodge 4D, Knowledge\n2D+2, Strength 2D, lifting\n3D. Move:\n10.",
        "DEX 3D    blaster 4D+1, blaster: heavy pistol 5D,\n          dodge 4D\nKNO 2D+2\nSTR 2D    lifting 3D",
        "DEX 3D    blaster 4D+1\n            heavy pistol 5D\n          dodge 4D\nKNO 2D+2\nSTR 2D    lifting 3D",
        "DEX 3D\nblaster 4D+1, blaster: heavy pistol 5D\n    dodge 4D\nKNO 2D+2\nSTR 2D\nlifting 3D",
        "DEX 3D blaster 4D+1 blaster: heavy pistol 5D dodge 4D KNO 2D+2 STR 2D lifting 3D",
        "DEX 3D / blaster 4D+1 / blaster: heavy pistol 5D / dodge 4D / KNO 2D+2 / STR 2D / lifting 3D",
        "Dexterity 3D, blaster 4D+1, blaster: heavy pistol 5D and dodge 4D. Knowledge 2D+2. Strength 2D, and lifting 3D.",
        "DEX 3D · KNO 2D+2 · STR 2D · blaster 4D+1 · blaster: heavy pistol 5D · dodge 4D · lifting 3D · Claws STR+1D",
        "DEX 3D | KNO 2D+2 | STR 2D\nSkills: blaster +1D+1, (s) heavy pistol +2, lifting +1D, dodge +1D",
        "Attributes\nDexterity 3D\nKnowledge 2D+2\nStrength 2D\n\nSkills\n- Blaster 4D+1\n  - Heavy Pistol 5D\n- Dodge 4D\n- Lifting 3D",
        "Dexterity 3D\nKnowledge 2D+2\nStrength 2D\n\nBlaster 4D+1\n  Heavy Pistol 5D\nLifting 3D\nDodge 4D",
        "DEX 3D, KNO 2D+2, STR 2D\nDexterity skills: blaster 4D+1, blaster: heavy pistol 5D, dodge 4D\nStrength: lifting 3D",
        "DEX 3D, KNO 2D+2, STR 2D\n\nDEX 3D\nblaster 4D+1, blaster: heavy pistol 5D, dodge 4D\nSTR 2D\nlifting 3D",
        "DEX 3D, KNO 2D+2, STR 2D\nBlaster (DEX) 4D+1, Dodge 4D (Dex), Lifting (STR) 3D\nSpecializations: Blaster: heavy pistol 5D",
        "DEX 3D\nSkills: blaster 4D+1, blaster: heavy pistol 5D, dodge 4D\nKNO 2D+2\nSTR 2D\nSkills: lifting 3D",
        "DEX  KNO   STR\n3D   2D+2  2D\nblaster 4D+1, blaster: heavy pistol 5D, dodge 4D, lifting 3D",
        "| DEX | KNO | STR |\n|---|---|---|\n| 3D | 2D+2 | 2D |\n\nblaster 4D+1, blaster (heavy pistol) 5D, dodge 4D, lifting 3D",
        "DEXTERITY 3D       KNOWLEDGE 2D+2    STRENGTH 2D\nBlaster 4D+1                         Lifting 3D\nBlaster: Heavy Pistol 5D\nDodge 4D",
        "| Attribute | Dice | Skills |\n|:-|:-|:-|\n| **DEX** | 3D | Blaster 4D+1, Blaster: Heavy Pistol 5D, Dodge 4D |\n| KNO | 2D+2 | |\n| STR | 2D | Lifting 3D |",
        "| Skill | Dice |\n|---|---|\n| Dexterity | 3D |\n| Blaster | 4D+1 |\n| - Heavy Pistol | 5D |\n| Dodge | 4D |\n| Knowledge | 2D+2 |\n| Strength | 2D |\n| Lifting | 3D |",
        "Dexterity\t3D\nBlaster\t4D+1\nBlaster: Heavy Pistol\t5D\nDodge\t4D\nKnowledge\t2D+2\nStrength\t2D\nLifting\t3D",
        'Skill,Dice\nDexterity,3D\nBlaster,4D+1\n"Blaster: Heavy Pistol","5D"\nDodge,4D\nKnowledge,2D+2\nStrength,2D\nLifting,3D',
        "Dexterity.......3D\n  Blaster.......4D+1\n    Heavy Pistol ... 5D\n  Dodge ____ 4D\nKnowledge = 2D+2\nStrength - 2D\n  Lifting – 3D",
        "Dexterity (3D)\nBlaster (4D+1)\n  Heavy Pistol (5D)\nDodge (4D)\nKnowledge (2D+2)\nStrength (2D)\nLifting (3D)",
        "3D Dexterity\n  4D+1 Blaster\n    5D Heavy Pistol\n  4D Dodge\n2D+2 Knowledge\n2D Strength\n  3D Lifting",
        "DEXTERITY3D\nblaster4D+1, blaster: heavy pistol5D, dodge-4D\nKNOWLEDGE:2D+2STRENGTH2D\nlifting:3D",
        "### Dexterity 3D\n* _Blaster_ `4D+1`\n    * Heavy Pistol **5D**\n* Dodge 4D\n### Knowledge 2D+2\n### Strength 2D\n1. Lifting 3D",
        "- **DEX** 3D\n  - Blaster 4D+1\n    - Heavy Pistol 5D\n  - Dodge 4D\n- **KNO** 2D+2\n- __STR__ 2D\n  - Lifting 3D",
        "> DEX 3D\n> • Blaster 4D+1\n> ◦ Heavy Pistol 5D\n> • Dodge 4D\n> KNO 2D+2\n> STR 2D\n> • Lifting 3D",
        "```\nDEX 3D\n├─ Blaster 4D+1\n│  └─ Heavy Pistol 5D\n└─ Dodge 4D\nKNO 2D+2\nSTR 2D\n└─ Lifting 3D\n```",
        "[B][color=#f00]DEX[/color][/B] 3D\n-Blaster +1D+1\n--Heavy Pistol: +2\n-Dodge: +1D\n[b]KNO: 2D+2[/b]\n[u]STR[/u] 2D\n-Lifting 3D",
        "[b]DEX 3D[/b][list][*]Blaster 4D+1[list][*]Heavy Pistol 5D[/list][*]Dodge 4D[/list][b]KNO 2D+2[/b]\nSTR 2D\n[list]\n[*]Lifting 3D\n[/list]",
        "<p><b>DEX</b>&nbsp;3D</p><ul><li>Blaster 4D+1<ul><li>Heavy Pistol 5D</li></ul></li><li>Dodge 4D</li></ul><p>KNO 2D+2<br />STR 2D<br>Lifting 3D</p>",
        "DEXTERITY 3D\nBLASTER 4D+1\n  Heavy Pistol 5D\nDODGE 4D\nKNOWLEDGE 2D+2\nSTRENGTH 2D\nLIFTING 3D",
        "dex 3d, blaster 4d+1, blaster: heavy pistol 5d, dodge 4d, know 2d+2, str 2d, lifting 3d",
        "ＤＥＸ ３Ｄ\nBlaster\xa04D＋1, Blaster： Heavy Pistol 5D, Dodge 4D*\nKno. 2D+2\nStr. 2D\nLifting 3D",
    ],
)
@pytest.mark.parametrize(
    "tail",
    [
        "",
        "\nEquipment: blaster pistol (4D), vibroblade (STR+2D), blast vest (+1D physical, +1 energy)\n",
    ],
)
def test_one_character_in_many_layouts(body, tail):
    found = one(f"Kel Doran\n{body}{tail}")
    assert (found.sheet.name, outline(found.sheet)) == ("Kel Doran", KEL)
    assert [question.about for question in found.questions] == ["species"]
    assert not found.remarks
    assert [note for note in found.unread if not note.startswith(("Claws", "Move"))] == tail.split(
        "\n"
    )[1:2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DEX 3D\nblaster: rifle 5D", "Dexterity 3D [Blaster 3D [Rifle 5D]]"),
        ("DEX 3D\nblaster (rifle) +1D", "Dexterity 3D [Blaster 3D [Rifle 4D]]"),
        ("DEX 3D\n  Blaster\n    Rifle 5D\n  Dodge 4D", "Dexterity 3D [Blaster 3D [Rifle 5D], Dodge 4D]"),
        ("DEX 3D\nBlaster:\n  Rifle +1\n  Pistol +2", "Dexterity 3D [Blaster 3D [Rifle 3D+1, Pistol 3D+2]]"),
        ("DEX 3D\nBlaster\n(s) Rifle 4D", "Dexterity 3D [Blaster 3D [Rifle 4D]]"),
        ("DEX 3D\nblaster 4D, (s) rifle +1, (s) pistol +2", "Dexterity 3D [Blaster 4D [Rifle 4D+1, Pistol 4D+2]]"),
        ("DEX 3D\nDodge 4D\n  Grenades 5D", "Dexterity 3D [Dodge 4D [Grenades 5D]]"),
        ("DEX 3D\nDodge 4D\n  Energy 5D", "Dexterity 3D [Dodge 4D [Energy 5D]]"),
        ("DEX 3D\nBlaster\nDodge 4D\nRunning ____", "Dexterity 3D [Dodge 4D]"),
        ("DEX 3D\ndodge 2D, running 0D\nTEC 0D", "Dexterity 3D [Dodge 2D, Running 0D], Technical 0D"),
        ("DEX 3D\ndodge -1D, running +1, grenade -1", "Dexterity 3D [Dodge 2D, Running 3D+1, Grenade 2D+2]"),
        ("DEX 3D\nwhips 4D, pick pocket 3D+1\nSTR 2D", "Dexterity 3D [Whips 4D, Pick Pocket 3D+1], Strength 2D"),
        ("DEX 3D\nbrawling 4D\nSTR 2D\ndodge 3D", "Dexterity 3D [Brawling 4D], Strength 2D [Dodge 3D]"),
        ("TEC 3D\nfirst aid 5D, (A) medicine 1D, (A) medicine: surgery 2D", "Technical 3D [First Aid 5D, (A) Medicine 1D [Surgery 2D]]"),
        ("TEC 3D\nMedicine (A) 1D\n  Surgery +1", "Technical 3D [(A) Medicine 1D [Surgery 1D+1]]"),
        ("TEC 3D\nFirst Aid 5D (A) Medicine 1D", "Technical 3D [First Aid 5D, (A) Medicine 1D]"),
        ("TEC 3D\nfirst aid 5D, (A)\nmedicine 1D", "Technical 3D [First Aid 5D, (A) Medicine 1D]"),
        ("TEC 3D\nMedicine 1D (Advanced)", "Technical 3D [(A) Medicine 1D]"),
        ("TEC 3D ((A) Medicine 1D, Security 4D)", "Technical 3D [(A) Medicine 1D, Security 4D]"),
        ("TEC 3D\nSTR 2D\nAdvanced Skills: Medicine 2D", "Technical 3D [(A) Medicine 2D], Strength 2D"),
        ("TEC 3D\narmor repair 4D, blaster repair 4D, Comp. Prog./Repair 5D", "Technical 3D [Armor Repair 4D, Blaster Repair 4D, Comp. Prog./Repair 5D]"),
        ("TEC 3D\ncomputer programming/\nrepair 4D, droid\nrepair 4D", "Technical 3D [Computer Programming/Repair 4D, Droid Repair 4D]"),
        ("TEC 3D\nArmor Repair 4D\nStarship Repair 4D\nWeapon Repair 4D\nSTR 2D", "Technical 3D [Armor Repair 4D, Starship Repair 4D, Weapon Repair 4D], Strength 2D"),
        ("MEC 3D\nspace\ntransports 4D, space transports: yt-\n1300 5D", "Mechanical 3D [Space Transports 4D [YT-1300 5D]]"),
        ("MEC 3D\nspace transports:\nYT-1300 5D, starfighter piloting: X-wing 4D", "Mechanical 3D [Space Transports 3D [YT-1300 5D], Starfighter Piloting 3D [X-wing 4D]]"),
        ("MEC 3D\nSpace Transports +1D\n  Ghtroc 720 +1\n  YT-1300 +2", "Mechanical 3D [Space Transports 4D [Ghtroc 720 4D+1, YT-1300 4D+2]]"),
        ("MEC 3D\nWalker Operation 4D\n  AT-AT 5D\n  Z-95 Headhunter (Mk. II) 5D", "Mechanical 3D [Walker Operation 4D [AT-AT 5D, Z-95 Headhunter (Mk. II) 5D]]"),
        ("MEC 3D\nstarfighter piloting: x-\nwing 5D", "Mechanical 3D [Starfighter Piloting 3D [X-Wing 5D]]"),
        ("DEX 3D\nmelee: vibro-\nax 5D, melee: vibro-\nblade 4D", "Dexterity 3D [Melee 3D [Vibro-Ax 5D, Vibroblade 4D]]"),
        ("PER 3D\ncon 4D, con: fast-\ntalk 5D", "Perception 3D [Con 4D [Fast-Talk 5D]]"),
        ("KNO 3D\nalien species 4D, scholar: history 5D, scholar: Jedi knowledge 4D", "Knowledge 3D [Alien Species 4D, Scholar 3D [History 5D, Jedi knowledge 4D]]"),
        ("KNO 3D\n- Scholar: 4D\n-- History: 5D\n- Value: 4D\n-- Weapons: 5D\n- Cultures: 4D", "Knowledge 3D [Scholar 4D [History 5D], Value 4D [Weapons 5D], Cultures 4D]"),
        ("DEX 3D\nblaster 4D (reduced to 3D), dodge 4D (3D)\nSTR 2D (3D in armor)", "Dexterity 3D [Blaster 4D, Dodge 4D], Strength 2D"),
        ("Agility 3D\ndodge 4D\nMight 2D+1\nlift 3D\nWit 2D\nCharm 3D", "Agility 3D [Dodge 4D], Might 2D+1 [Lift 3D], Wit 2D, Charm 3D"),
        ("Agility 3D, Might 2D, dodge 4D, lifting 3D", "Agility 3D [Dodge 4D], Might 2D [Lifting 3D]"),
        ("Reflexes 3D, dodge 4D, Charisma 2D, charm 3D, Physique 2D", "Reflexes 3D [Dodge 4D], Charisma 2D [Charm 3D], Physique 2D"),
        ("AGILITY 3D\nDodge 4D\nGRIT 2D\nResist 3D", "Agility 3D [Dodge 4D], Grit 2D [Resist 3D]"),
        ("Body 3D\n  Climb 4D\nMind 2D\n  Lore 3D\nSoul 2D", "Body 3D [Climb 4D], Mind 2D [Lore 3D], Soul 2D"),
        ("STR 2D\nSpecial Abilities:\nForce Skills: Control 3D, sense 2D, alter 1D\nControl: Accelerate healing, concentration\nSense: Life detection", "Strength 2D, Control 3D, Sense 2D, Alter 1D"),
        ("STR 2D\nCONTROL 2D\n- Focus 3D\n-- Trance +1\n--- Deep Trance +1\n- Danger Sense 2D", "Strength 2D, Control 2D [Focus 3D [Trance 3D+1 [Deep Trance 3D+2]], Danger Sense 2D]"),
        ("CONTROL: 2D\n- Resist Stun: 3D\n-- Reduce Damage: 3D\n- Force Armor: 2D", "Control 2D [Resist Stun 3D [Reduce Damage 3D], Force Armor 2D]"),
        ("TEC 2D\nArmor Repair 3D\n  Trooper Armor 4D\nSTR 2D\nBrawling 3D\n  Damage: 2D", "Technical 2D [Armor Repair 3D [Trooper Armor 4D]], Strength 2D [Brawling 3D]"),
        ("AGI 3D    dodge 4D\nMIG 2D    lifting 3D", "Agility 3D [Dodge 4D], Might 2D [Lifting 3D]"),
        ("DEX 2D, STR 2D, Control 1D, dodge 3D", "Dexterity 2D [Dodge 3D], Strength 2D, Control 1D"),
        ("All stats are 1D except: blaster 4D, Strength 3D, search +1D.", "Dexterity 1D [Blaster 4D], Knowledge 1D, Mechanical 1D, Perception 1D [Search 2D], Strength 3D, Technical 1D"),
        ("Guard. All stats 2D except Dexterity 3D, con: fast-talk 3D. Move: 10. Blaster (4D), grenade 5D damage.", "Dexterity 3D, Knowledge 2D, Mechanical 2D, Perception 2D [Con 2D [Fast-Talk 3D]], Strength 2D, Technical 2D"),
        ("Guard: All stats are 2D.", "Dexterity 2D, Knowledge 2D, Mechanical 2D, Perception 2D, Strength 2D, Technical 2D"),
        ("Guard\nDexterity 3D, dodge 4D, all other attributes 2D", "Dexterity 3D [Dodge 4D], Knowledge 2D, Mechanical 2D, Perception 2D, Strength 2D, Technical 2D"),
    ],
)  # fmt: skip
def test_forms(text, expected):
    assert outline(one(text).sheet) == expected


@pytest.mark.parametrize(
    "gear",
    [
        "Equipment: blaster 4D, grenade 5D, lightsaber 5D",
        "Equipment: comlink,\nblaster 4D, grenade\n(5D)",
        "Equipment\nBlaster 4D\nGrenade 5D",
        "## Gear\n\n- Blaster 4D\n- Macrobinoculars: search +1D",
        "[b]Weapons:[/b]\n- Blaster Pistol: 4D\n- Lightsaber: 5D",
        "Armor: +1D physical, -1D Dexterity",
        "Armor +1D",
        "Armor:\nDexterity -1D\nStrength +1D",
        "Blast vest +1D physical",
        "Blaster pistol 4D damage",
        "Blaster pistol: damage 4D",
        "Heavy blaster pistol (5D)",
        "Lightsaber (5D damage)",
        "Blaster pistol (4D), comlink, grenade (5D)",
        "Heavy blaster pistol 5D",
        "Lightsaber 5D",
        "Move: 10\nGrenades 5D",
        "Vibroblade STR+2D",
        "Claws: Strength+1D",
        "Bite (Str + 1D)",
        "Damage: 4D",
        "Strength Damage 2D",
        "Melee damage: 3D",
        "Orneriness: 3D",
        "Initiative: 3D+1",
        "Special Abilities:\nKeen nose: +2D to search.\nStrength 4D for damage only.\nSneak +1D",
        "Background: He won 4D at cards.\nLater he lost 2D",
        "She gets +1D to dodge when cornered.",
        "In armor his dodge is 3D.",
        "Ship: Grey Gull\nHull 4D\nShields 1D\nSensors 2D\nFire Control 2D",
    ],
)
def test_dice_among_gear_and_prose_are_no_skills(gear):
    found = one(f"Kel\nDEX 3D\ndodge 4D\nSTR 2D\nlifting 3D\n{gear}\nCharacter Points: 6")
    assert outline(found.sheet) == "Dexterity 3D [Dodge 4D], Strength 2D [Lifting 3D]"
    assert found.sheet.cp == 6
    kept = "".join(filter(str.isalnum, "".join(found.unread)))
    assert kept == "".join(filter(str.isalnum, gear.replace("[b]", "").replace("[/b]", "")))


def test_gear_between_attributes_ends_at_the_next_one():
    found = one(
        "Kel\nDEX 3D\nWeapons: blaster (4D)\ndodge 4D\nSTR 2D\nDamage: 1D\nhauling 3D\nTEC 2D"
    )
    assert outline(found.sheet) == "Dexterity 3D [Dodge 4D], Strength 2D [Hauling 3D], Technical 2D"


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("Kel Doran\n", "Kel Doran"),
        ("# Kel Doran\n\n## Attributes\n", "Kel Doran"),
        (
            "# Our party\n\n## Kel Doran\nHuman smuggler\n\n### Background\nBorn far away\n\n### Stats\n",
            "Kel Doran",
        ),
        ("Kel Doran\n=========\n", "Kel Doran"),
        ("=== Kel Doran ===\n", "Kel Doran"),
        ("--- Kel Doran ---\n", "Kel Doran"),
        ("Star Wars D6 character sheet\n\nKel Doran\nType: Scout\n", "Kel Doran"),
        ("Kel Doran\n\nHuman smuggler\n\n", "Kel Doran"),
        ("Kel Doran, Brash Pilot\n", "Kel Doran"),
        ("Kel Doran (Human)\n", "Kel Doran"),
        ("### 2.5 — Kel Doran\n", "Kel Doran"),
        ("**Kel Doran.** A scout from far away, who is\nnever late.\n", "Kel Doran"),
        ("Kel Doran - Scout\n", "Kel Doran"),
        ("Kel Doran, Jr.\n", "Kel Doran, Jr."),
        ("**Kel Doran:**\n", "Kel Doran"),
        ("Player: Sam\nName: Kel Doran\n", "Kel Doran"),
        ("Name: Kel Doran    Species: Human    Age: 30\n", "Kel Doran"),
        ("Name:\nKel Doran\n", "Kel Doran"),
        ("Character: Lt. Kel Doran\n", "Lt. Kel Doran"),
        ("| Name | Kel Doran |\n", "Kel Doran"),
        ("Lt. Kel Doran. ", "Lt. Kel Doran"),
        ("Kel Doran (Scout): ", "Kel Doran"),
        ("Kel Doran — ", "Kel Doran"),
        ("- **Kel Doran**: ", "Kel Doran"),
        ('Kel "Ace" Doran\n', 'Kel "Ace" Doran'),
        ('"Ace" Doran\n', '"Ace" Doran'),
        ("Kel «Ace» Doran\n", "Kel «Ace» Doran"),
        ("R2-D2\n", "R2-D2"),
        ("IG-88D\n", "IG-88D"),
        ("IG-88D: ", "IG-88D"),
        ("2-1B\n", "2-1B"),
        ("4-LOM\n", "4-LOM"),
        ("TK-421\n", "TK-421"),
        ("Dex\n", "Dex"),
        ("Dex Jettster\n", "Dex Jettster"),
        ("Dodge\nType: Thief\n", "Dodge"),
        ("Race Bannik\n", "Race Bannik"),
        ("Певу Папиви\n", "Певу Папиви"),
        ("笺敌罕扶\n", "笺敌罕扶"),
        ("Mada 👩\u200d🎨\n", "Mada 👩\u200d🎨"),
        ("Name: <img src=x onerror=alert(1)>\n", "<img src=x onerror=alert(1)>"),
        ("<img src=x onerror=alert(1)>\n", "<img src=x onerror=alert(1)>"),
        ("=SUM(A1)\n", "=SUM(A1)"),
        ("$5 or $10\n", "$5 or $10"),
        ("", "Unnamed"),
    ],
)
def test_names(head, name):
    sheet = one(f"{head}Dexterity 3D, dodge 4D, Strength 2D").sheet
    assert (sheet.name, outline(sheet)) == (name, "Dexterity 3D [Dodge 4D], Strength 2D")


@pytest.mark.parametrize(
    ("line", "cp"),
    [
        ("Character Points: 12", 12),
        ("Character Points 1,200", 1200),
        ("**CP:** 16¼", Fraction(65, 4)),
        ("CP = 7.5", Fraction(15, 2)),
        ("CP: 7 1/2", Fraction(15, 2)),
        ("Character Points\n12", 12),
        ("Move: 10 • FP/CP: 1/7", 7),
        ("Force Points: 1 Character Points: 12 Move: 10", 12),
        ("Force Points 1, Character Points 12, Move 10", 12),
        ("Move 10  FP 1  CP 12", 12),
        ("Total CP earned: 90\nUnspent CP: 4", 4),
        ("Equipment: comlink. Character Points: 3. Move: 10.", 3),
        ("12 CP", 12),
        ("Character Points: varies", 0),
        ("Character Points: 0-5", 0),
        ("Character Points: -3", 0),
    ],
)
def test_character_points(line, cp):
    assert one(f"Kel\nDEX 3D\n{line}").sheet.cp == cp


def test_a_forum_post_gives_every_field():
    sheet = one((FOLDER / "forum-post.txt").read_bytes()).sheet
    assert (sheet.species, sheet.cp, sheet.health, sheet.initiative, sheet.rank) == (
        "Human",
        21,
        32,
        13,
        "Padawan",
    )
    assert not sheet.notes


def test_a_line_that_is_half_read_keeps_its_other_half():
    first, _ = read_sheets((FOLDER / "party-relative.txt").read_bytes()).sheets
    assert (first.cp, first.species) == (7, "Human")
    assert first.notes[:4] == ("Type: Scout", "Move: 10", "FP: 1", "Credits: 2,250")


TEXTS = [file for file in EXPECTED if file.endswith((".txt", ".md"))]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n---\n\n", "\n==========\n", "\n[hr]\n"])
@pytest.mark.parametrize("first", TEXTS)
def test_any_two_layouts_in_one_file(first, between):
    for second in TEXTS:
        texts = [(FOLDER / file).read_text(encoding="utf-8").strip() for file in (first, second)]
        together = read_sheets(between.join(texts)).sheets
        assert together == read_sheets(texts[0]).sheets + read_sheets(texts[1]).sheets, second


@pytest.mark.parametrize("width", range(24, 100, 3))
@pytest.mark.parametrize(
    "file", ["all-except.txt", "attributes-first.txt", "book.txt", "brackets.md", "run-on.txt"]
)
def test_any_margin(file, width):
    lines = (FOLDER / file).read_text(encoding="utf-8").splitlines()
    [sheet] = read_sheets("\n".join(textwrap.fill(line, width) for line in lines)).sheets
    assert [{"name": sheet.name, "items": rows(sheet)}] == EXPECTED[file]


def test_characters_with_no_names_are_still_told_apart():
    sheets = read_sheets("DEX 3D, dodge 4D, STR 2D\nDEX 2D, STR 4D").sheets
    assert list(map(outline, sheets)) == [
        "Dexterity 3D [Dodge 4D], Strength 2D",
        "Dexterity 2D, Strength 4D",
    ]


def test_characters_can_share_a_line():
    sheets = read_sheets(
        "Ana: DEX 3D, STR 2D. Gear: rope. Bo: DEX 2D, STR 4D. Cy: All stats are 2D."
    ).sheets
    assert [(sheet.name, sheet.notes) for sheet in sheets] == [
        ("Ana", ("Gear: rope.",)),
        ("Bo", ()),
        ("Cy", ()),
    ]


def test_a_remark_on_a_skill_is_kept_with_its_name():
    found = one("Kel\nDEX 3D\ndodge 4D -> 4D+1, running 4D (+1D from boots)")
    assert found.unread == ("On dodge: -> 4D+1", "On running: +1D from boots")


def test_a_skill_given_twice_is_reported():
    found = one("Kel\nDEX 3D\ndodge 4D, dodge 5D")
    assert outline(found.sheet) == "Dexterity 3D [Dodge 4D]"
    assert found.unread == ("dodge 5D",)
    assert "twice" in found.remarks[0]


@pytest.mark.parametrize(
    "skill", ["dodge 4D+", "dodge 4D8", "dodge 400D", "dodge 4.5D", "dodge 4D+1D", "dodge 4"]
)
def test_dice_that_are_no_die_code_are_left_unread(skill):
    found = one(f"Kel\nDEX 3D\n{skill}, running 4D")
    assert (outline(found.sheet), found.unread) == ("Dexterity 3D [Running 4D]", (skill,))


def test_an_unusual_skill_with_no_position_is_asked_about():
    text = "Kel\nDEX 3D, PER 2D, STR 2D, dodge 4D, juggling +1D, juggling: knives +1"
    found = one(text)
    question = found.questions[0]
    assert question.text == "Which attribute is Juggling under?"
    assert found.unread == ("juggling +1D", "juggling: knives +1")
    answered = one(text, answers={question.key: "Perception"})
    assert (
        outline(answered.sheet)
        == "Dexterity 3D [Dodge 4D], Perception 2D [Juggling 3D [Knives 3D+1]], Strength 2D"
    )
    assert not answered.unread


def test_a_weapon_at_the_foot_of_a_sheet_can_be_claimed_as_a_skill():
    text = "Kel\nDEX 3D\ndodge 4D\nSTR 2D\nlifting 3D\n\nLightsaber 5D"
    question = one(text).questions[0]
    assert question.text == "Which attribute is Lightsaber under?"
    answered = one(text, answers={question.key: "Dexterity"})
    assert (
        outline(answered.sheet)
        == "Dexterity 3D [Dodge 4D, Lightsaber 5D], Strength 2D [Lifting 3D]"
    )


def test_a_specialization_with_no_skill_is_asked_about():
    text = "Kel\nDEX 3D\nblaster 4D, dodge 4D\nSpecializations: rifle 5D"
    question = one(text).questions[0]
    assert question.options[1:] == ("Blaster", "Dodge")
    assert (
        outline(one(text, answers={question.key: "Blaster"}).sheet)
        == "Dexterity 3D [Blaster 4D [Rifle 5D], Dodge 4D]"
    )


def test_a_missing_force_rank_is_asked_for():
    question = one("Kel\nSpecies: Human\nDEX 3D\nControl 1D").questions[0]
    assert one("Kel\nDEX 3D\nControl 1D", answers={question.key: "Knight"}).sheet.rank == "Knight"


GRAUL = {"Dexterity": "3D+2", "Knowledge": "2D+1", "Strength": "6D"}


def maximums(holder):
    return {name: str(code) for name, code in holder.maximums.items()}


@pytest.mark.parametrize(
    "block",
    [
        "Graul\nAttribute Dice: 12D\nDEXTERITY 1D/3D+2\nKNOWLEDGE 1D/2D+1\nSTRENGTH 2D+2/6D\nMove: 11/15\nSize: 2 meters",
        "Graul\nDEXTERITY1D/3D+2KNOWLEDGE1D/2D+1STRENGTH2D+2/6D",
        "Graul\nDEXTERITY 1D/3D+2KNOWLEDGE 1D/2D+1STRENGTH 2D+2/6DMove: 10/12",
        "<h2>Graul</h2><p>DEXTERITY 1D/3D+2<br />KNOWLEDGE 1D/2D+1<br/><b>STRENGTH</b> 2D+2/6D</p>",
        "Graul<br />Attribute Dice: 12D<br />DEXTERITY 1D/3D+2<br />KNOWLEDGE 1D/2D+1<br />STRENGTH 2D+2/6D",
        "Species: Graul\nDex: 1D / 3D+2, Kno: 1d-2d+1, Str: 2D+2 to 6D",
        "Name: Graul\nDEXTERITY\n1D/3D+2\nKNOWLEDGE\n1D/2D+1\nSTRENGTH\n2D+2/6D",
        "Graul: DEX 1D/3D+2, KNO 1D/2D+1, STR 2D+2/6D\nSpecial Skills:\nStrength skills: Tunneling\nSpecial Abilities:\nClaws: +2D to climbing",
    ],
)  # fmt: skip
def test_species_blocks_alone_and_beside_a_character(block):
    alone = read_sheets(block)
    assert [(species.name, maximums(species)) for species in alone.species] == [("Graul", GRAUL)]
    assert not alone.characters
    kel = "Kel\nSpecies: Grauls\nDEX 3D\ndodge 4D\nSTR 5D"
    for text in (f"{block}\n\n{kel}", f"{kel}\n\n{block}"):
        found = one(text)
        assert (found.sheet.name, outline(found.sheet)) == (
            "Kel",
            "Dexterity 3D [Dodge 4D], Strength 5D",
        )
        assert maximums(found.sheet) == GRAUL
        assert not found.questions


@pytest.mark.parametrize(
    "text",
    [
        "Kel\nDEX 3D (max 3D+2)\nKNO 2D (1D/2D+1)\nSTR 5D (maximum: 6D)",
        "Kel\nDEX 1D/3D+2\nKNO 1D/2D+1\nSTR 2D/6D\nDEX 3D\nKNO 2D\nSTR 5D",
        "Kel\nDEX 3D\nKNO 2D\nSTR 5D\nSpecies: Graul\nDEX 1D/3D+2\nKNO 1D/2D+1\nSTR 2D/6D",
        "Kel\nMaximums: DEX 3D+2, KNO 2D+1, STR 6D\nDEX 3D\nKNO 2D\nSTR 5D",
    ],
)
def test_maximums_on_a_characters_own_sheet(text):
    sheet = one(text).sheet
    assert (outline(sheet), maximums(sheet)) == ("Dexterity 3D, Knowledge 2D, Strength 5D", GRAUL)


def test_a_species_is_found_among_the_known_or_asked_about():
    known = read_sheets("Graul\nDEX 1D/3D+2\nKNO 1D/2D+1\nSTR 2D/6D").species
    assert maximums(one("Kel\nType: Graul warrior\nDEX 3D", species=known).sheet) == GRAUL
    unknown = one("Kel\nSpecies: Vesk\nDEX 3D", species=known)
    [question] = unknown.questions
    assert "Vesk" in question.text
    assert not unknown.sheet.maximums
    assert (
        maximums(
            one("Kel\nSpecies: Vesk\nDEX 3D", species=known, answers={question.key: "Graul"}).sheet
        )
        == GRAUL
    )


def test_a_name_that_could_be_another_games_attribute_is_pointed_out():
    flat = "Hela\nAgility 3D\nAcrobatics 4D\nCunning 2D\nLockpicking 3D"
    assert [remark.partition(".")[0] for remark in one(flat).remarks] == [
        "Cunning is read as a skill under Agility"
    ]
    indented = one(flat.replace("Acro", "  Acro").replace("Lock", "  Lock"))
    assert [item.name for item in indented.sheet.items] == [
        "Agility",
        "Cunning",
    ] and not indented.remarks


@pytest.mark.parametrize(
    ("title", "name"),
    [("Oss K.", "Oss K."), ("Oss Jr.", "Oss Jr."), ("Scout Trooper.", "Scout Trooper")],
)
def test_a_full_stop_stays_only_after_an_abbreviation(title, name):
    assert one(f"{title}\nDexterity 3D").sheet.name == name


@pytest.mark.parametrize("first", ["Agility", "Strength", "Nerve"])
@pytest.mark.parametrize("indent", ["  ", "\t", "- "])
def test_an_unknown_attribute_is_known_by_its_place_after_a_known_one(first, indent):
    text = f"Hela\n{first} 3D\n{indent}Lifting 4D\nCunning 2D\n{indent}Lockpicking 3D\nGrit 4D\n{indent}Marching 5D"
    assert [path for path, item in one(text).sheet.walk() if item.kind == "skill"] == [
        (first, "Lifting"),
        ("Cunning", "Lockpicking"),
        ("Grit", "Marching"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Hela\nAGILITY 3D\ndodge 4D, running 4D\nCUNNING 2D\ncon 3D\nPILOTING 4D\nsensors 5D",
        "Hela\nAGILITY 3D (Dodge 4D, Running 4D), CUNNING 2D (Con 3D), PILOTING 4D (Sensors 5D)",
    ],
)
def test_capitals_mark_another_games_attributes(text):
    found = {item.name: [skill.name for skill in item.children] for item in one(text).sheet.items}
    assert found == {"Agility": ["Dodge", "Running"], "Cunning": ["Con"], "Piloting": ["Sensors"]}


def test_a_wrapped_specialization_is_no_force_attribute():
    sheet = one("Hela\nTECHNICAL 3D\nsecurity 4D, capital ship repair: damage\ncontrol 5D").sheet
    assert [path for path, _ in sheet.walk()][-1] == (
        "Technical",
        "Capital Ship Repair",
        "Damage Control",
    )


def test_sheets_that_open_with_an_unknown_attribute_are_told_apart():
    text = "Hela\nMove: 10 • CP/FP: 7/1\nFINESSE 3D\nbows 4D\nMIGHT 2D\nGear: rope\n\nOrm\nFINESSE 2D\ndodge 3D\nMIGHT 4D"
    assert [
        (sheet.name, [item.name for _, item in sheet.walk()]) for sheet in read_sheets(text).sheets
    ] == [
        ("Hela", ["Finesse", "Bows", "Might"]),
        ("Orm", ["Finesse", "Dodge", "Might"]),
    ]


def test_what_is_not_indented_is_an_attribute_in_another_game():
    sheet = one(
        "Hela\nAgility 3D\nCunning 2D\nPiloting 2D\n  sensors 3D\nMight 3D\n  lifting 4D"
    ).sheet
    assert [item.name for item in sheet.items] == ["Agility", "Cunning", "Piloting", "Might"]


def test_a_character_from_another_game_is_a_sheet_of_its_own():
    text = "Kyle Darrow\nDEXTERITY 4D\ndodge 5D\nSTRENGTH 3D\n\nMira Sol\nAgility 3D\nDodge 4D+1\nMight 2D+2\n"
    found = [character.sheet for character in read_sheets(text).characters]
    assert [(sheet.name, [item.name for item in sheet.items]) for sheet in found] == [
        ("Kyle Darrow", ["Dexterity", "Strength"]),
        ("Mira Sol", ["Agility", "Might"]),
    ]
