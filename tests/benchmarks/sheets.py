"""Reading a megabyte of solid D6 stat blocks, in processor time and from cold caches."""

import random
import re
import time

from rpgtools.games.d6 import Code
from rpgtools.games.d6.sheets import read_sheets
from tests.games.d6.sheets.samples import EXPECTED, FOLDER
from tests.games.d6.sheets.test_mixtures import LAYOUTS, Writer

from .rules import ms, timed

MEGABYTE = 1_000_000
SAMPLES = [file for file in EXPECTED if file.endswith((".txt", ".md"))]


def blocks(write):
    """As many blocks as make a megabyte, and how many characters they hold."""
    written, size = [], 0
    while size < MEGABYTE:
        written.append(write(f"Guard {len(written)}"))
        size += len(written[-1]) + 2
    text = "\n\n".join(written)
    return text, len(re.findall(r"Guard \d", text))


def sample(chance, name):
    """One of the sample files, with other dice and numbers, and a name added to each of its own."""
    file = chance.choice(SAMPLES)
    text = (FOLDER / file).read_text(encoding="utf-8").strip()
    text = re.sub(r"\dD(?:\+\d)?", lambda _: str(Code(chance.randint(3, 20))), text)
    text = re.sub(r"(?<=: )\d+\b", lambda _: str(chance.randint(1, 40)), text)
    for character in EXPECTED[file]:
        text = text.replace(character["name"], f"{character['name']} {name}")
    return text


def reading(what, write, goal):
    text, count = blocks(write)

    def seconds():
        start = time.process_time()
        assert len(read_sheets(text).characters) == count
        return time.process_time() - start

    best = min(timed(seconds)[0] for _ in range(3))
    return f"Reading 1 MB of {what}", ms(best), f"under {ms(goal)}", best < goal


def measure():
    chance = random.Random(1)
    book = (FOLDER / "book.txt").read_text(encoding="utf-8")
    yield reading("one D6 stat block, renamed", lambda name: book.replace("R7-K2", name), 1)
    yield reading("random D6 stat blocks", lambda name: Writer(chance, "book").text(name), 1)
    yield reading(
        "random D6 sheets in ten layouts",
        lambda name: Writer(chance, chance.choice(LAYOUTS)).text(name),
        1,
    )
    yield reading("the sample D6 sheets, varied", lambda name: sample(chance, name), 1)
