"""A run as a post for a chat or a forum."""

from typing import Literal

from ....core.errors import BadInput
from ....core.numbers import show
from ..record import DICE_SOURCES, faces_text
from ..sheets.literals import escaped
from .lists import Played, Run, distinct_names

PostStyle = Literal["text", "markdown", "bbcode"]

_BOLD = {"text": "{}", "markdown": "**{}**", "bbcode": "[b]{}[/b]"}


def verdict(line: Played) -> str:
    """What came of a line, in a few words."""
    if not line.attempts:
        return "rose with another line" if line.risen else "not attempted"
    last = line.attempts[-1]
    if last.outcome == "raised":
        return f"raised to {last.after}"
    return "failed, then rose with another line" if line.risen else f"stays at {last.before}"


def details(line: Played) -> list[str]:
    """A sentence for each of a line's attempts, with its faces, and for why it stopped."""
    said = []
    for made, rolls in zip(line.attempts, line.rolls, strict=False):
        said.append(f"{made} Dice: {faces_text(rolls)}." if rolls else str(made))
        if made.lifted:
            said.append(f"Up one pip with it: {', '.join(path[-1] for path in made.lifted)}.")
    if line.stopped:
        said.append(line.stopped)
    return said


def write_post(run: Run, style: PostStyle = "text") -> str:
    """Every line of a run, with its dice and its CP.

    No name in it acts as a chat's or a forum's markup, or calls anyone.

    Args:
        run: What `run_wishes` gave.
        style: "text", "markdown" for a chat, or "bbcode" for a forum.
    """
    if style not in _BOLD:
        raise BadInput(f"There is no style “{style}”. There are: {', '.join(_BOLD)}.")

    def bold(text: str) -> str:
        return _BOLD[style].format(escaped(text, style))

    heading = f"Upgrades for {run.character}, starting with {show(run.opening_cp)} CP"
    if run.keep:
        heading += f" and keeping {show(run.keep)}"
    post = [bold(heading)]
    names = distinct_names([line.wish for line in run.lines])
    for number, (name, line) in enumerate(zip(names, run.lines, strict=True), start=1):
        post.append(f"{number}. {bold(name)}: {verdict(line)}")
        post += [f"   - {escaped(sentence, style)}" for sentence in details(line)]
    total = bold(f"Spent {show(run.opening_cp - run.cp)} CP, with {show(run.cp)} left.")
    if run.dice:
        total += f" {DICE_SOURCES[run.dice]}."
    return "\n".join([*post, "", total])
