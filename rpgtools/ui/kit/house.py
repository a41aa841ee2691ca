"""House rules on screen, drawn from their declarations."""

from ...commands import SetHouseRule
from ...core.house import DECLARED, HouseRule
from ...core.markup import rule_link
from .page import Page


def house_rule(ui: Page, rule: HouseRule) -> None:
    """One house rule, with a button for each choice.

    Args:
        ui: The page.
        rule: The house rule.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.ui import Player
        >>> from rpgtools.games.galaxy.karma import REGENERATION
        >>> gm = Player(lambda ui: house_rule(ui, REGENERATION), campaign := Campaign())
        >>> _ = gm.tap(REGENERATION.choices["each-turn"])
        >>> campaign.house[REGENERATION]
        'each-turn'
    """
    with ui.box("div.house-rule", role="group", aria_label=rule.question), ui.scope(rule.id):
        ui.heading(rule.question)
        ui.hint(rule.reason, " ", rule.rule and rule_link(rule.rule, "See the rule"))
        with ui.row():
            for choice, wording in rule.choices.items():
                ui.do(
                    wording,
                    SetHouseRule(rule.id, choice),
                    pressed=ui.house[rule] == choice,
                    stay=True,
                )


def rules_of(game: str) -> list[HouseRule]:
    """A game's house rules."""
    return [rule for rule in DECLARED.values() if rule.id.startswith(game + ".")]
