"""Random characters, written in random mixtures of layouts and forms."""

import random
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools.games.d6 import Code
from rpgtools.games.d6.sheets import read_sheets
from rpgtools.games.d6.sheets.usual import USUAL_SKILLS
from tests.reading.accounts import check_every_line

from .samples import FOLDER, rows

NAMES = [
    "R7-K2",
    "Oru Mekké",
    "Bren O'Kaal",
    "Dax Holloway",
    "Ithra",
    "Zek-Tal Dorr",
    "IG-4D",
    "Lt. Sera Vonn",
]
FOCUSES = [
    "Heavy Pistol",
    "Desert",
    "Hutt Space",
    "YT-1300",
    "Fast-Talk",
    "Vault Doors",
    "X-Wing",
    "Energy Weapons",
]
GEAR = (
    "Equipment: sporting blaster (3D+1 damage), vibroblade (STR+2D), "
    "blast vest (+1D physical, +1 energy)"
)
LAYOUTS = [
    "book",
    "run-on",
    "columns",
    "brackets",
    "bullets",
    "first",
    "except",
    "indented",
    "forum",
    "apart",
]


class Writer:
    """Makes up a character, and writes it in one layout."""

    def __init__(self, dice, layout):
        self.dice, self.layout, self.expected = dice, layout, set()
        self.relative = dice.random() < 0.3
        self.style = (
            dice.choice(["{}D", "{}D", "{}d", "{}D6"]),
            dice.choice(["+{}", "+{}", " + {}"]),
        )
        self.case = dice.choice([str.lower, str])
        nested = layout in ("indented", "forum")
        self.form = (
            "nested" if nested else dice.choice(["{}: {}", "{} ({})", "(s) {1}", "{}: {} (s)"])
        )

    def code(self, pips, above=None):
        if above is not None and self.relative and pips > above:
            return f"+{pips - above}" if pips - above < 3 else f"+{self.code(pips - above)}"
        return self.style[0].format(pips // 3) + self.style[1].format(pips % 3) * bool(
            pips % 3 or self.dice.random() < 0.1
        )

    def skills(self, attribute, base):
        """Each skill and specialization as its depth, its name and its dice."""
        dice = self.dice
        for skill in dice.sample(USUAL_SKILLS[attribute], dice.randint(0, 3)):
            focuses = dice.sample(FOCUSES, dice.choice([0, 0, 1, 2]))
            missing = focuses and self.form.startswith("{}") and dice.random() < 0.3
            pips = base if missing else max(base + dice.randint(-1, 8), 0)
            self.expected.add((skill.lower(), "skill", str(Code(pips)), attribute.lower()))
            if not missing:
                yield 1, self.case(skill), self.code(pips, base)
            for focus in focuses:
                own = pips + dice.randint(1, 5)
                self.expected.add((focus.lower(), "specialization", str(Code(own)), skill.lower()))
                name = focus if self.form == "nested" else self.form.format(skill, focus)
                yield 2, self.case(name), self.code(own, pips)
        if attribute == "Technical" and dice.random() < 0.3:
            self.expected.add(("medicine", "advanced", "1D", "technical"))
            yield 1, f"(A) {self.case('Medicine')}", "1D"

    def text(self, name):
        dice, layout, heads, groups = self.dice, self.layout, [], []
        spell = dice.choice([str.upper, str, lambda attribute: attribute[:3].upper()])
        for attribute in USUAL_SKILLS:
            base = 6 if layout == "except" and dice.random() < 0.7 else dice.randint(0, 13)
            self.expected.add((attribute.lower(), "attribute", str(Code(base)), None))
            heads.append(
                "" if layout == "except" and base == 6 else f"{spell(attribute)} {self.code(base)}"
            )
            groups.append(list(self.skills(attribute, base)))
        lists = [[f"{skill} {code}" for _, skill, code in group] for group in groups]
        pairs = [(head, ", ".join(listed)) for head, listed in zip(heads, lists, strict=True)]
        run = ", ".join(part for pair in pairs for part in pair if part)
        line = {"indented": "{0}{1} {2}", "forum": "{3} {1}: {2}", "apart": "{1}\n{2}"}.get(
            layout, ""
        )
        tree = "\n".join(
            "\n".join(
                [
                    head,
                    *(
                        line.format("     " * (deep - 1), *rest, "-" * deep)
                        for deep, *rest in group
                    ),
                ]
            )
            for head, group in zip(heads, groups, strict=True)
        )
        text = {
            "book": f"{name}\nType: Scout\n"
            + "\n".join(part for pair in pairs for part in pair if part)
            + f"\n{GEAR}",
            "run-on": f"{name}: {run}. Move: 10. Strength Damage: 2D. {GEAR}.",
            "columns": f"{name}\n"
            + "\n".join(f"{head:<19} {listed}" for head, listed in pairs)
            + f"\n{GEAR}",
            "brackets": f"**{name}:**\n"
            + ", ".join(f"{head} ({rest})" if rest else head for head, rest in pairs),
            "bullets": f"## {name}\n\n"
            + "\n".join(f"- **{head}**" + f" — {rest}" * bool(rest) for head, rest in pairs),
            "first": f"{name}\n"
            + " · ".join([*heads, *(one for listed in lists for one in listed), "Claws STR+1D"]),
            "except": f"{name}: All stats are 2D except: {run}. Move: 10. "
            "Guard armor (+1D physical), blaster (4D).",
        }.get(layout, f"{name} — Scout (Human)\nMove: 10 • CP/FP: 7/1\n{tree}\n\n{GEAR}")
        if layout in ("book", "run-on", "brackets", "except") and dice.random() < 0.5:
            width = dice.randint(30, 70)
            text = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
            text = re.sub(
                r"(?<=[a-z]{3})(?=[a-z]{3})", lambda _: "\xad\n\n" * (dice.random() < 0.02), text
            )
        return text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_party_in_mixed_layouts(layout):
    for seed in range(40):
        dice = random.Random(f"{layout} {seed}")
        names = dice.sample(NAMES, dice.randint(1, 3))
        writers = [Writer(dice, dice.choice(LAYOUTS) if at else layout) for at in range(len(names))]
        text = dice.choice(["\n", "\n\n", "\n______\n\n"]).join(map(Writer.text, writers, names))
        sheets = read_sheets(text).sheets
        assert [sheet.name for sheet in sheets] == names, text
        for sheet, writer in zip(sheets, writers, strict=True):
            read = {
                (name.lower(), kind, code, under and under.lower())
                for name, kind, code, under in rows(sheet)
            }
            assert read == writer.expected, text


SAMPLE_LINES = sorted(
    {
        line
        for path in [*FOLDER.glob("*.txt"), *FOLDER.glob("*.md"), *FOLDER.glob("tricky/*.txt")]
        for line in path.read_text(encoding="utf-8").splitlines()
    }
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*SAMPLE_LINES, *[""] * 30]), max_size=15), st.integers(0, 15))
def test_no_line_is_lost_among_shuffled_ones(lines, at):
    """A stray line is listed as unused or shares a line's fate, and its words are kept."""
    lines.insert(at, "Zzyzx was here, so they say.")
    reading = check_every_line(read_sheets, "\n".join(lines))
    if reading:
        kept = (reading.unread, reading.species, reading.sheets)
        assert "zzyzx" in repr(kept).lower() or any("Zzyzx" in one.text for one in reading.unused)
