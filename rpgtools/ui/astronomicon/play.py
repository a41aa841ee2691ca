"""The Play tab: one tap for each test."""

from functools import partial

from ...campaign import Action
from ...core.markup import rule_link, tag
from ...games.astronomicon import Character, Lists, Outcome, Skill, record_test
from ...games.astronomicon.display import boxes_html
from ...games.astronomicon.earning import BOXES
from ..kit import Page, badge
from .grants import grant_buttons
from .party import at_the_table, choose, close_button, nobody, open_button, session

OUTCOMES: dict[Outcome, tuple[str, str]] = {
    "pass": ("Pass", "passes {}"),
    "pass-with-six": ("With a 6", "passes {} with a 6"),
    "fail": ("Fail", "fails {}"),
}
MOST_SHOWN = 60


def draw_play(ui: Page, lists: Lists) -> None:
    """Draw the tab."""
    party = at_the_table(ui)
    if not party:
        nobody(ui, lists)
        return
    with ui.card(session(ui), key="party"):
        character = choose(ui, party)
        if character.phase == "tactical":
            ui.note(
                f"{character.name} is in the Tactical Phase. Tests are recorded once play begins."
            )
            close_button(ui, character, look="primary")
            return
        sought = (
            ui.text("Find a Skill", key="find-skill").casefold() if len(lists.skills) > 20 else ""
        )
    matches = [
        skill for skill in lists.skills if sought in f"{skill.name} {skill.attribute}".casefold()
    ]
    shown: dict[str, list[Skill]] = {attribute.name: [] for attribute in lists.attributes}
    for skill in sorted(matches, key=lambda skill: skill.secondary):
        shown.setdefault(skill.attribute, []).append(skill)
    with ui.scope(character.id):
        with ui.columns():
            for attribute, skills in shown.items():
                if skills:
                    with ui.card(
                        f"{character.name} · {attribute} {character.level(attribute)}",
                        key=attribute,
                    ):
                        for skill in ui.some(skills, max(MOST_SHOWN // len(shown), 8)):
                            _skill(ui, lists, character, skill)
        if not matches:
            ui.hint("No Skill matches." if sought else "There are no Skills on the lists yet.")
        with ui.card("Points"):
            ui.hint(
                [
                    "A pass with a 6 ",
                    rule_link("astronomicon.extra-success", "marks the Skill"),
                    ", and a failure ",
                ],
                [
                    rule_link("astronomicon.negative-experience", "ticks a box"),
                    ". Both pay when the next session opens.",
                ],
            )
            with ui.row():
                grant_buttons(ui, lists, character)
                open_button(ui, lists, character)


def _skill(ui: Page, lists: Lists, character: Character, skill: Skill) -> None:
    name = skill.name

    def record(outcome: Outcome, action: Action) -> None:
        after = action.save(record_test(character, lists, name, outcome, table=action.table))
        headlines = {
            "pass": "Passed",
            "pass-with-six": "Already marked" if name in character.marks else "Marked",
            "fail": f"{after.boxes.get(name)} of {BOXES} boxes",
        }
        action.report(f"{character.name} {OUTCOMES[outcome][1].format(name)}", headlines[outcome])

    detail = [
        boxes_html(character.boxes.get(name, 0)),
        badge("Marked", "good") if name in character.marks else None,
        (" Secondary, used" if name in character.used else " Secondary")
        if skill.secondary
        else None,
    ]
    with ui.item([skill.starred, " ", tag("b.level", character.level(name))], detail, key=name):
        for outcome, (label, _) in OUTCOMES.items():
            ui.action(label, partial(record, outcome), name=f"{name}: {label}")
