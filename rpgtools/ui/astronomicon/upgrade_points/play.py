"""The Play tab: one tap for each test."""

from ....commands import ref
from ....commands.astronomicon import RecordTest
from ....core.markup import Content, rule_link, tag
from ....games.astronomicon import Character, Lists, Outcome, Skill
from ....games.astronomicon.display import boxes_html
from ....games.astronomicon.party import at_the_table
from ....reading.text import folded
from ...kit import Page, badge
from .grants import grant_buttons
from .party import FRAME, choose, close_button, nobody, open_button, session

_OUTCOMES: dict[Outcome, str] = {"pass": "Pass", "pass-with-six": "With a 6", "fail": "Fail"}
_MOST_SHOWN = 60


def play_panel(ui: Page) -> None:
    """Record each test of a Skill, and grant points."""
    party, lists = at_the_table(ui.campaign.all(Character)), ui.campaign.one(Lists)
    if not party:
        nobody(ui)
        return
    with ui.box(FRAME):
        with ui.card(session(ui), key="party"):
            character = choose(ui, party)
            if character.phase == "tactical":
                ui.note(
                    f"{character.name} is in the Tactical Phase. "
                    "Tests are recorded once play begins."
                )
                close_button(ui)
                return
            sought = ui.text("Find a Skill", key="find-skill") if len(lists.skills) > 20 else ""
        with ui.scope(character.id):
            _skills(ui, lists, character, folded(sought))
            _points(ui, character)


def _skills(ui: Page, lists: Lists, character: Character, sought: str) -> None:
    matches = [one for one in lists.skills if sought in folded(f"{one.name} {one.attribute}")]
    if not matches:
        ui.hint("No Skill matches." if sought else "There are no Skills on the lists yet.")
        return
    groups: dict[str, list[Skill]] = {attribute.name: [] for attribute in lists.attributes}
    for skill in sorted(matches, key=lambda skill: skill.secondary):
        groups.setdefault(skill.attribute, []).append(skill)
    with ui.columns():
        for attribute, skills in groups.items():
            if not skills:
                continue
            title = f"{character.name} · {attribute} {character.level(attribute)}"
            with ui.card(title, key=attribute):
                for skill in ui.some(skills, max(_MOST_SHOWN // len(groups), 8)):
                    _skill(ui, character, skill)


def _skill(ui: Page, character: Character, skill: Skill) -> None:
    name = skill.name
    detail: list[Content] = [boxes_html(character.boxes.get(name, 0))]
    if name in character.marks:
        detail.append(badge("Marked", "good"))
    if skill.secondary:
        detail.append(" Secondary, used" if name in character.used else " Secondary")
    with ui.item([skill.starred, " ", tag("b.level", character.level(name))], detail, key=name):
        for outcome, label in _OUTCOMES.items():
            ui.do(label, RecordTest(ref(character), name, outcome), name=f"{name}: {label}")


def _points(ui: Page, character: Character) -> None:
    with ui.card("Points"):
        ui.hint(
            "A pass with a 6 ",
            rule_link("astronomicon.extra-success", "marks the Skill"),
            ", and a failure ",
            rule_link("astronomicon.negative-experience", "ticks a box"),
            ". Both pay when the next session opens.",
        )
        with ui.row():
            grant_buttons(ui, character)
            open_button(ui, character)
