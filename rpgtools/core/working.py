"""The record of a roll, and its two views: text for a chat, HTML for a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from .markup import html, rule_link, tag


@dataclass(frozen=True)
class Rolled:
    """Dice that were rolled together."""

    purpose: str
    sides: int
    faces: tuple[int, ...]

    @property
    def label(self) -> str:
        """The purpose as a heading."""
        purpose = self.purpose.removeprefix("the ")
        return purpose[:1].upper() + purpose[1:]

    def __str__(self) -> str:
        return f"{self.label}: {len(self.faces)}d{self.sides} {list(self.faces)}"


@dataclass(frozen=True)
class Step:
    """A line of working, with the id of its rule."""

    rule: str
    label: str
    working: str
    value: str

    def __str__(self) -> str:
        return f"{self.label}: {' = '.join(filter(None, [self.working, self.value]))}"


def working_text(rolls: Sequence[Rolled], steps: Sequence[Step]) -> str:
    """Every die and step, a line each."""
    return "\n".join(map(str, [*rolls, *steps]))


def _die(face: int, sides: int) -> Markup:
    element = f"span.die.d{sides}.face-{face}"
    return tag(f"{element}.best" if face == sides else element, face)


def _faces(rolled: Rolled) -> Markup:
    if len(rolled.faces) > 100:
        return tag("span", ", ".join(map(str, rolled.faces)))
    return html([_die(face, rolled.sides), " "] for face in rolled.faces)


def dice_html(rolls: Sequence[Rolled]) -> Markup:
    """Every die, under what it was rolled for."""
    groups = [
        tag("div.pool", tag("small", f"{r.label} · d{r.sides} "), tag("div", _faces(r)))
        for r in rolls
    ]
    return tag("div.dice", groups) if groups else Markup()


def steps_html(steps: Sequence[Step]) -> Markup:
    """The steps, each linking to its rule."""
    lines = [
        tag(
            "li",
            tag("span.what", rule_link(step.rule, step.label), " ", tag("small", step.working)),
            " ",
            tag("b", step.value),
        )
        for step in steps
    ]
    return tag("ol.steps", lines) if lines else Markup()


def working_html(rolls: Sequence[Rolled], steps: Sequence[Step]) -> Markup:
    """The dice, then the steps."""
    return dice_html(rolls) + steps_html(steps)
