from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, TooLarge
from rpgtools.games.minis import Figure, read_figures, sort_out, write_figures
from rpgtools.games.minis.set_lists import changes
from tests.reading.accounts import check_every_line

from .figures import FIGURES, figure

SET_LIST = (Path(__file__).parent / "set-list.csv").read_text(encoding="utf-8")
HEAD = "Name,Cost,HitPoints,Defense,Atk,Dmg,Special Abilities,Force Powers\n"


def one(abilities="", powers=""):
    [found] = read_figures(f'{HEAD}Guard,10,20,14,+5,10,"{abilities}","{powers}"').figures
    return found


def test_a_set_list():
    read = read_figures(SET_LIST)
    assert read.figures == (
        Figure("Dock Guard", 5, 10, 13, 4, 10),
        Figure(
            "Ilo Venn, Seer",
            22,
            60,
            17,
            7,
            20,
            force=3,
            unique=True,
            abilities="Light Step",
            force_powers="Far Sight",
        ),
        Figure(
            "The Masked Seer",
            31,
            90,
            18,
            10,
            20,
            force=2,
            unique=True,
            counts_as="Ilo Venn",
            abilities="Steady Aim",
        ),
        Figure("Loader Droid", 8, 30, 12, 0, 0, droid=True, abilities="Heavy Lifting 10"),
        Figure("Zoë the Tinker", 13, 40, 15, 5, 10, abilities="Droid Defender, Steady Aim"),
        Figure("Sand Skiff", 24, 60, 15, 6, 20, mounted_weapon=True),
        Figure("Turret Droid", 36, 120, 16, 9, 30, droid=True, mounted_weapon=True),
    )
    assert [*map(str, read.notes + read.left_out)] == [
        "Line 6: Zoë the Tinker: “Droid Defender” was not taken to mean Droid."
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(encoding):
    saved = ("My figures\n\n" + SET_LIST).replace("\n", "\r\n").encode(encoding)
    assert read_figures(saved).figures == read_figures(SET_LIST).figures


@pytest.mark.parametrize(
    ("abilities", "traits"),
    [
        ("Unique. Pilot. Droid.", ("Unique", "Droid")),
        ("pilot; MOUNTED WEAPON; droid", ("Droid", "Mounted Weapon")),
        ("Unique\nDroid (no double damage, ever)\nPilot", ("Unique", "Droid")),
        ("Unique (Ilo Venn, Seer), Pilot", ("Unique (Ilo Venn, Seer)",)),
        ("Unique (Counts as Ilo) Pilot", ("Unique (Ilo)",)),
        ("Unique Droid", ("Unique", "Droid")),
        ("Pilot (flies, quickly) Droid", ("Droid",)),
        ("Droid: takes no double damage | Pilot", ("Droid",)),
        ("Droid Defender", ()),
        ("Droid Master, Anti-Droid, Protocol Droid", ()),
        ("Ion Shot (+20 against a Droid, Unique, or Mounted Weapon)", ()),
        ("Mender: repairs a Unique, Droid or Mounted Weapon ally", ()),
        ("None", ()),
    ],
)
def test_traits_inside_the_abilities(abilities, traits):
    assert one(abilities).traits == traits


@pytest.mark.parametrize(
    ("powers", "points", "rest"),
    [
        ("Force 3", 3, ""),
        ("Force Shove 2, force 4; Force Renewal 1", 4, "Force Shove 2, Force Renewal 1"),
        ("Force Renewal 1", 0, "Force Renewal 1"),
        ("Force 2 Far Sight", 2, "Far Sight"),
        ("Force Points: 5. Far Sight", 5, "Far Sight"),
        ("Force 3 (Far Sight)", 3, "Far Sight"),
        ("2", 2, ""),
        ("-", 0, ""),
    ],
)
def test_force_points(powers, points, rest):
    assert (one("", powers).force, one("", powers).force_powers) == (points, rest)


@pytest.mark.parametrize(
    "text",
    [
        "Name\tCost\tHP\tDef\tAttack\tDamage\tAbilities\nVenn, Ilo\t10\t20\t14\t+5\t10\tDroid",
        "dmg;ATK;Defence;Hit Points;Points;Figure;Droid\n10,0;5.0;14;20;10 pts;Venn, Ilo;x",
        "| Name | Cost | HP | Def | Atk | Dmg | Special |\n|---|---|---|---|---|---|---|\n"
        "| Venn, Ilo | 10 | 20 | 14 | +5 | 10 | Droid |",
        "Name       Cost  Hit Points  Def  Atk  Dmg  Abilities\n"
        "Venn, Ilo  10    20          14   +5   10   Droid",
        HEAD + "Venn, Ilo,10,20,14,+5,10,Droid,",
        HEAD + '"Venn, Ilo",１０,２０,14,＋5,10,Droid,\nTotal,10,20,14,5,10',
        'My list, sorted, by name\nName;Cost;"Hit\nPoints";Def;Atk;Dmg;Special\n'
        "Venn, Ilo;10;20;14;5;10;Droid",
        "Venn, Ilo\t10\t20\t14\t+5\t10\tDroid",
    ],
)
def test_other_layouts(text):
    assert read_figures(text).figures == (figure(name="Venn, Ilo", droid=True),)


def test_what_was_assumed_is_said():
    assert "no headings" in read_figures("Guard,10,20,14,5,10").notes[0].text
    read = read_figures(HEAD + "Guard,10,20,14,5,10,Pilot,Steady Aim,Droid")
    assert read.figures[0].droid
    assert "past the last column" in read.notes[0].text
    assert (
        "not used: Rarity"
        in read_figures("Rarity," + HEAD + "Rare,Guard,10,20,14,5,10").notes[0].text
    )


def test_rows_that_cannot_be_read_are_reported():
    read = read_figures(
        HEAD
        + "A,x,20,14,5,10\nB,10,,14,5,10\n,10,20,14,5,10\nC,2.5,20,14,5,10\nD,1,0,1,1,1\n"
        + "E,10,20,14,-1,-"
    )
    assert read.figures == (figure(name="E", attack=-1, damage=0),)
    assert [*map(str, read.left_out)] == [
        "Line 2: A: its Cost, “x”, is not a number.",
        "Line 3: B: its Hit Points is blank.",
        "Line 4: 10, 20, 14, 5, 10: it has no name.",
        "Line 5: C: its Cost, “2.5”, is not a whole number from 0 to 9,999.",
        "Line 6: D: its Hit Points, “0”, is not a whole number from 1 to 9,999.",
    ]


def test_figures_with_one_name_are_told_apart():
    rows = [
        "A,Guard,5,10,13,4,10",
        "B,Guard,5,10,13,4,10",
        "C,Guard,6,10,13,4,10",
        ",Guard,7,10,13,4,10",
    ]
    read = read_figures("Set," + HEAD + "\n".join(rows))
    assert [one.name for one in read.figures] == ["Guard", "Guard (C)", "Guard (line 5)"]
    assert [remark.line for remark in read.left_out] == [3]


def test_what_is_no_set_list():
    with pytest.raises(BadInput, match="line 1 lack Damage"):
        read_figures("Name,Cost,HP,Def,Atk\nGuard,10,20,14,5")
    with pytest.raises(BadInput, match="No table"):
        read_figures("Dear diary")
    with pytest.raises(TooLarge):
        read_figures(HEAD + "Guard,10,20,14,5,10\n" * 5001)


def test_a_newer_list_updates_figures_by_name():
    collection = [figure(id="1", faction="Watch"), figure(name="Scout", id="2")]
    new, changed = sort_out(
        [figure(), figure(name="SCOUT", cost=3), figure(name="Skiff")], collection
    )
    assert ([one.name for one in new], [(one.id, one.cost) for one in changed]) == (
        ["Skiff"],
        [("2", 3)],
    )


@given(
    FIGURES,
    st.sampled_from(["=SUM(A1)", 'Venn, "Ilo"', "<img src=x> 🙂", "-"]),
    st.integers(-3, 3),
    st.integers(0, 5),
)
def test_what_is_written_reads_back(card, name, attack, force):
    card = replace(
        card,
        name=name,
        attack=attack,
        force=force,
        abilities="Aim (once, only); Droid Defender",
        faction="Watch",
    )
    assert read_figures(write_figures([card])).figures == (card,)


@given(
    st.sampled_from(["", HEAD, HEAD + "A,1,1,1,1,1,"]),
    st.text() | st.text('Unique Droid Force 3(),;"\n\t.:'),
)
def test_no_text_crashes_the_reader(start, text):
    if read := check_every_line(read_figures, start + text):
        assert all(found.name for found in read.found)


PIECES = [HEAD, "A,1,1,1,1,1", "B;2;2;2;2;2", "Total", "Unique", "```", *'\n\n\n,;\t|" ']


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_every_line_is_accounted_for(text):
    check_every_line(read_figures, text)


def test_a_title_and_a_broken_row_are_unused():
    read = read_figures(f'My set\n{HEAD}A,1,1,1,1,1,"Two\nlines"\nB,x,1,1,1,1\n{HEAD}')
    assert read.used == {2, 3, 4, 6}
    assert [(unused.line, unused.why) for unused in read.unused] == [
        (1, "It is not a row of the table."),
        (5, "Its Cost, “x”, is not a number."),
    ]


SEER = figure(
    name="D'Vor",
    unique=True,
    counts_as="Ilo",
    droid=True,
    force=3,
    abilities="Light Step",
    force_powers="Far Sight",
)


@pytest.mark.parametrize(
    ("headings", "cells", "changed"),
    [
        ("", "", {}),
        (",Abilities,Force Powers,Unique", ",,,", {}),
        (",Abilities", ",Pilot", {"abilities": "Pilot"}),
        (",Abilities,FP", ",None,0", {"abilities": "", "force": 0}),
        (",Unique", ",no", {"unique": False, "counts_as": ""}),
        (",Force Powers", ",Force 5", {"force": 5}),
    ],
)
def test_only_what_a_newer_list_states_changes(headings, cells, changed):
    read = read_figures(f"Name,Cost,HP,Def,Atk,Dmg{headings}\nd’vor,11,20,14,5,10{cells}")
    expected = replace(SEER, cost=11, **changed)
    assert sort_out(read.figures, [SEER], cleared=read.cleared) == ([], [expected])


def test_every_change_is_listed():
    assert changes(SEER, replace(SEER, cost=0, droid=False, abilities="")) == [
        ("Cost", "10", "0"),
        ("Droid", "yes", "no"),
        ("Special abilities", "Light Step", "none"),
    ]


@pytest.mark.parametrize(
    ("abilities", "traits", "doubts"),
    [
        ("Droid Mounted Weapon Rigid", ("Droid", "Mounted Weapon"), []),
        ("Flight Droid Rigid Mounted Weapon", (), ["Droid.", "Mounted Weapon."]),
        ("Master of the Force 2", (), []),
    ],
)
def test_each_trait_in_a_run_of_words_is_read_or_reported(abilities, traits, doubts):
    read = read_figures(
        f"Name,Cost,HP,Def,Atk,Dmg,Special Abilities\nWalker,40,100,12,5,40,{abilities}"
    )
    assert read.figures[0].traits == traits
    assert [note.text.partition("to mean ")[2] for note in read.notes] == doubts
