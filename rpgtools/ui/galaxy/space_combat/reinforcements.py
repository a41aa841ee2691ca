"""Calling the party's faction for help."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ....campaign import Action
from ....core.charts import bar_chart
from ....core.enumeration import outcomes
from ....core.numbers import percent, show
from ....core.table import Modifier
from ....games.galaxy.character import Character
from ....games.galaxy.space import Fight, Reinforcements, call_reinforcements
from ....games.galaxy.space.reinforcements import HELP, RULE
from ....games.galaxy.story import Story
from ...kit import Page, Spot, override, pick, refusal
from ..shared.people import alive, modifiers_field, party, story_button
from ..shared.pieces import rule_note
from .vessel_form import edit_vessel


def _odds(
    caller: Character, others: Sequence[Character], story: Story, modifiers: Sequence[Modifier]
) -> dict[Reinforcements, Fraction]:
    return outcomes(
        lambda table: call_reinforcements(caller, others, story, modifiers=modifiers, table=table)
    )


def draw_reinforcements(ui: Page, fight: Fight) -> None:
    """The call and its odds. In a fight, those who answer can join it."""
    story, living = ui.campaign.one(Story), alive(party(ui))
    battle = fight.battle if fight.battle.id and not fight.battle.outcome else None
    with ui.card(f"Call {story.faction or 'for help'}", RULE, key="call"):
        if not living:
            rule_note(ui, "No one in the party is left to call.", RULE)
            return
        with ui.row():
            caller = pick(
                ui, "Caller", sorted(living, key=lambda one: not one.calls_reinforcements)
            )
            modifiers = modifiers_field(ui)
        others = [one for one in living if one is not caller]

        def call(action: Action) -> None:
            made = call_reinforcements(
                caller, others, story, modifiers=modifiers, table=action.table
            )
            if battle and made.help != "none":
                action.save(replace(battle, reinforcements=f"{HELP[made.help]} is coming"))
            action.report(
                f"{caller.name} calls {story.faction} for help, with {show(made.total)}",
                HELP[made.help],
            )

        refused = refusal(lambda: call_reinforcements(caller, others, story))
        with ui.row():
            ui.action("Call for help", call, look="primary", refusal=refused)
            story_button(ui)
            spots = {"Renown": Spot(("renown",)), "Karma": Spot(("karma",), low=None)}
            override(ui, caller, spots, label="Set renown")
        if not refused:
            odds = ui.cached(_odds, caller, others, story, modifiers)
            totals = [made.total for made in odds]
            ui.stats(
                ("Karma", caller.karma, f"the faction is {story.faction_side}"),
                ("Renown", caller.renown),
                ("Total", f"{show(min(totals))} to {show(max(totals))}", "help comes above 200"),
            )
            chances = {
                words: sum(c for made, c in odds.items() if made.help == size)
                for size, words in HELP.items()
            }
            ui.add(bar_chart(chances, percent))
            if max(chances.values()) == 1:
                ui.note(
                    "The die cannot change this answer. Karma in the thousands makes a call all or nothing.",
                    "warn",
                )
        if battle and battle.reinforcements:
            ui.note(f"{battle.reinforcements}.", "good")
            ui.dialog("Add them to the fight", lambda: edit_vessel(ui, fight, None, friendly=True))
