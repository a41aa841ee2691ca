"""A list's odds, held to what running it does."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import House, Table
from rpgtools.core.enumeration import outcomes
from rpgtools.core.errors import BadInput, TooLarge
from rpgtools.games import d6
from rpgtools.games.d6.wishes import Wish, outlook, without_lockouts
from rpgtools.games.d6.wishes.lists import wish_for
from rpgtools.games.d6.wishes.order import lockouts
from rpgtools.games.d6.wishes.posts import write_post
from rpgtools.games.d6.wishes.running import run_wishes

from ..worked import RICH, SHEET, item, loaded, lose, win

ITEMS = [
    *(path for path, _ in SHEET.walk()),
    ("Dexterity", "Running"),
    ("Dexterity", "Running", "Sprint"),
    ("Dexterity", "Blaster", "Rifle"),
]
HOUSES = [
    {},
    {"d6.refund-floor": "on"},
    {"d6.advanced-follow-attribute": "no"},
    {"d6.automatic": "up-to-5d"},
]


def wishes(*names, attempts=3):
    return [wish_for(SHEET, name, attempts) for name in names]


def assert_equal_odds(odds, ends):
    """`ends` has the chance of each pair: which lines rose, and the CP left."""
    left = Counter()
    for (_, cp), chance in ends.items():
        left[cp] += chance
    assert dict(odds.cp_left.items()) == left
    for at, line in enumerate(odds.lines):
        assert line.rises == sum(chance for (risen, _), chance in ends.items() if risen[at])


def end_of(run):
    return tuple(line.risen for line in run.lines), run.cp


@pytest.mark.parametrize(
    "listed",
    [
        [Wish(("Perception", "Con"), 1), Wish(("Perception",), 1)],
        [Wish(("Perception",), 1), Wish("initiative", 1)],
        [Wish("initiative", 3), Wish("health", 2), Wish(("Strength", "Lifting"), 1)],
    ],
)
def test_the_odds_equal_every_way_that_the_dice_can_fall(listed):
    sheet = d6.new_sheet("Pip", {"Perception": "0D+2", "Strength": "1D"}, cp=9, health=3)
    sheet = replace(
        sheet, initiative=2, maximums=dict.fromkeys(["Perception", "Strength"], d6.Code.parse("1D"))
    )
    ends = outcomes(lambda table: end_of(run_wishes(sheet, listed, keep=1, table=table)[1]))
    assert len(ends) > 1
    assert_equal_odds(outlook(sheet, listed, keep=1), ends)


def every_run(sheet, listed, keep, house):
    """Run the list once for each series of successes and failures, with dice loaded to match."""
    ends, waiting = Counter(), [()]
    while waiting:
        series, chances = waiting.pop(), []

        class Loaded(Table):
            def step(self, rule, label, working, value):
                if label == "The player rolls":
                    self.player = d6.Code.parse(value)
                if label in ("The GM rolls", "Against a specialization"):
                    self.gm = d6.Code.parse(value)
                return value

            def faces(self, count, sides, purpose, series=series, chances=chances):
                if "player" in purpose:
                    chances.append(d6.opposed_chance(self.player, self.gm))
                wins = series[len(chances) - 1]
                return (100 * (wins == ("GM" in purpose)),) * count

        try:
            _, run = run_wishes(sheet, listed, keep=keep, house=house, table=Loaded())
        except IndexError:
            waiting += [(*series, True), (*series, False)]
            continue
        weight = Fraction(1)
        for wins, chance in zip(series, chances, strict=True):
            weight *= chance if wins else 1 - chance
        ends[end_of(run)] += weight
    return ends


@settings(max_examples=40)
@given(
    st.lists(
        st.builds(Wish, st.sampled_from(ITEMS), st.integers(1, 3)),
        max_size=4,
        unique_by=lambda wish: wish.key,
    ),
    st.sampled_from([SHEET, RICH, lose(SHEET, "Dodge"), win(RICH, "Surgery")]),
    st.sampled_from([0, 3, Fraction(37, 3)]),
    st.sampled_from(HOUSES).map(House),
)
def test_the_odds_equal_every_series_of_results(listed, sheet, keep, house):
    odds = outlook(sheet, listed, keep=keep, house=house)
    assert_equal_odds(odds, every_run(sheet, listed, keep, house))
    safe = without_lockouts(sheet, listed, house=house)
    assert Counter(safe) == Counter(listed) and not lockouts(sheet, safe, house=house)


def test_what_stands_in_a_lines_way():
    miss = 1 - d6.chance(SHEET, "Dodge")
    dodge, dexterity = outlook(SHEET, wishes("Dodge", "Dexterity"), keep=2).lines
    assert (dodge.gained, dexterity.locked) == (1 - miss**3, 1 - miss**3)
    assert (dexterity.short, dexterity.gained) == (miss**3, 0)  # 16¼ CP are left, and it costs 15


def test_an_item_before_what_would_lift_it_locks_that_out():
    listed = wishes("Surgery", "Heavy Pistol", "Dodge", "Blaster", "Dexterity", "Technical")
    apart = House({"d6.advanced-follow-attribute": "no"})
    assert [(one.first.name, one.locked.name) for one in lockouts(SHEET, listed, house=apart)] == [
        ("Heavy Pistol", "Blaster"),
        ("Heavy Pistol", "Dexterity"),
        ("Dodge", "Dexterity"),
        ("Blaster", "Dexterity"),
    ]
    assert without_lockouts(SHEET, listed) == tuple(
        wishes("Technical", "Surgery", "Dexterity", "Blaster", "Heavy Pistol", "Dodge")
    )
    assert not lockouts(win(SHEET, "Blaster"), wishes("Dodge", "Dexterity"))  # locked already


def test_the_floor_counts_the_full_price_and_cheaper_lines_go_on():
    _, run = run_wishes(SHEET, wishes("Blaster", "Dodge"), keep=13, table=loaded(6, 1))
    assert [len(line.attempts) for line in run.lines] == [1, 2] and run.cp == Fraction(59, 4)
    assert "less than the 13 to keep" in run.lines[0].stopped


def test_a_list_with_too_many_ways_has_no_odds_and_still_runs():
    skills = [
        item(f"Skill {n}", "advanced", "4D", price=1 + Fraction(1, prime))
        for n, prime in enumerate([3, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41])
    ]
    sheet = replace(RICH, items=(item("Technical", "attribute", "3D", *skills),))
    listed = [wish_for(sheet, skill.name) for skill in skills]
    with pytest.raises(TooLarge, match="over 50,000 ways"):
        outlook(sheet, listed)
    assert len(run_wishes(sheet, listed, table=loaded(1, 5))[1].risen) == 11


@pytest.mark.parametrize(
    ("listed", "keep", "message"),
    [
        (wishes("Dodge", "Dodge"), 0, "twice"),
        (wishes("Dodge", attempts=4), 0, "from 1 to 3"),
        (wishes("Dodge"), -1, "negative"),
    ],
)
def test_nonsense_is_refused(listed, keep, message):
    for rule in (outlook, run_wishes):
        with pytest.raises(BadInput, match=message):
            rule(SHEET, listed, keep=keep)


def test_a_post_keeps_names_as_text():
    sheet = replace(SHEET, name="*Tace* [url]@everyone")
    _, run = run_wishes(sheet, wishes("Dodge"), table=loaded(1, 5))
    chat, forum = write_post(run, "markdown"), write_post(run, "bbcode")
    assert "1. **Dodge**: raised" in chat and "*Tace*" not in chat and "@everyone" not in chat
    assert "1. [b]Dodge[/b]: raised" in forum and "[url]" not in forum
