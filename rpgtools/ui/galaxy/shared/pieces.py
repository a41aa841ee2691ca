"""Small things that several galaxy workbooks draw."""

from collections.abc import Iterable
from typing import TypeVar

from ....core.markup import Content, html, rule_link, tag
from ....games.galaxy.character import Character
from ....games.galaxy.lists import Lists
from ....games.galaxy.secrecy import Secrecy
from ...kit import Page, badge, meter

S = TypeVar("S", bound=str)

SECRECIES: dict[Secrecy, str] = {
    "shown": "Shown",
    "until attack": "Hidden until attacking",
    "hidden": "Hidden",
}


def secrecy_field(ui: Page, usual: Secrecy = "shown") -> Secrecy:
    """A field for whether the players see an enemy."""
    return ui.choice("To the players", SECRECIES, usual)


def capitalized(options: Iterable[S]) -> dict[S, str]:
    """Lower-case values as the options of a field."""
    return {option: option.capitalize() for option in options}


def skill_names(ui: Page, character: Character | None) -> list[str]:
    """The campaign's skills, and any other that this character has."""
    own = character.skills if character else {}
    return list(dict.fromkeys((*ui.campaign.one(Lists).skill_names, *own)))


def dotted(*parts: str) -> str:
    """Facts in a line with dots between, less any that are blank."""
    return " · ".join(part for part in parts if part)


def span(low: Content, high: Content) -> Content:
    """`12 to 31`, or one number where they are the same."""
    return low if low == high else html(low, " to ", high)


def badges(*states: tuple[object, str, str]) -> Content:
    """A badge for each state that holds. A state is its condition, its wording and its tone."""
    return html(badge(text, tone) for holds, text, tone in states if holds)


def bars(*meters: Content) -> Content:
    """Meters side by side, each with its figures under its name, so that four fit on a phone."""
    return tag("div.gx-bars", meters)


def health_and_stamina(character: Character) -> Content:
    """The two meters that everyone has between fights, for `bars`."""
    return html(
        meter("Health", character.health, character.max_health, "good"),
        meter("Stamina", character.stamina, character.max_stamina, "warn"),
    )


def rule_note(ui: Page, text: str, rule: str, tone: str = "warn") -> None:
    """A warning, with a link to the rule behind it."""
    ui.note(html(text, " ", rule_link(rule, "See the rule")), tone)
