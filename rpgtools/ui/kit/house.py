"""House rules on screen, drawn from their declarations."""

from dataclasses import replace
from functools import partial

from ...campaign import Action, Settings
from ...core.house import DECLARED, HouseRule
from ...core.markup import rule_link
from .page import Page


def house_rule(ui: Page, rule: HouseRule) -> None:
    """One house rule, with a button for each choice."""
    settings = ui.campaign.one(Settings)

    def choose(choice: str, action: Action) -> None:
        action.save(replace(settings, house={**settings.house, rule.id: choice}))
        action.report(f"House rule: {rule.question} {rule.choices[choice]}")

    with ui.box("div.house-rule", role="group", aria_label=rule.question), ui.scope(rule.id):
        ui.heading(rule.question)
        ui.hint(rule.reason, " ", rule_link(rule.rule, "See the rule"))
        with ui.row():
            for choice, wording in rule.choices.items():
                ui.action(
                    wording, partial(choose, choice), pressed=ui.house[rule] == choice, stay=True
                )


def rules_of(game: str) -> list[HouseRule]:
    """A game's house rules."""
    return [rule for rule in DECLARED.values() if rule.id.startswith(game + ".")]
