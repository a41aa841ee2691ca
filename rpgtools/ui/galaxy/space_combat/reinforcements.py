"""Calling the party's faction for help."""

from fractions import Fraction
from functools import partial

from ....commands import ref
from ....commands.galaxy import CallForHelp
from ....core.charts import bar_chart
from ....core.numbers import percent, show
from ....games.galaxy.character import Character
from ....games.galaxy.space import Reinforcements, call_reinforcements
from ....games.galaxy.space.odds import call_odds
from ....games.galaxy.space.reinforcements import HELP, RULE
from ....games.galaxy.story import Story
from ...kit import Page, override_number, pick, refusal
from ..shared.people import alive, modifiers_field, party, story_button
from ..shared.pieces import rule_note
from .parts import pick_fight
from .vessel_form import add_vessels


def _show_odds(
    ui: Page, caller: Character, story: Story, odds: dict[Reinforcements, Fraction]
) -> None:
    totals = [made.total for made in odds]
    ui.stats(
        ("Karma", caller.karma, f"the faction is {story.faction_side}"),
        ("Renown", caller.renown),
        ("Total", f"{show(min(totals))} to {show(max(totals))}", "help comes above 200"),
    )
    chances = {
        words: sum(chance for made, chance in odds.items() if made.help == size)
        for size, words in HELP.items()
    }
    ui.add(bar_chart(chances, percent))
    if max(chances.values()) == 1:
        ui.note(
            "The die cannot change this answer. "
            "Karma in the thousands makes a call all or nothing.",
            "warn",
        )


def reinforcements_panel(ui: Page) -> None:
    """Call the party's faction, with the exact odds. In a fight, those who answer can join it."""
    fight = pick_fight(ui)
    if fight is None:
        return
    story, living = ui.campaign.one(Story), alive(party(ui))
    battle = fight.battle if fight.battle.id and not fight.outcome else None
    with ui.card(f"Call {story.faction or 'for help'}", RULE, key="call"):
        if not living:
            rule_note(ui, "No one in the party is left to call.", RULE)
            return
        callers = sorted(living, key=lambda one: not one.calls_reinforcements)
        key = ui.key("one-off")
        with ui.row():
            caller, modifiers = pick(ui, "Caller", callers), modifiers_field(ui, key=key)
        others = [one for one in living if one is not caller]
        refused = refusal(partial(call_reinforcements, caller, others, story))
        with ui.row():
            ui.do(
                "Call for help",
                CallForHelp(ref(caller), modifiers, ref(battle) if battle else None),
                look="primary",
                refusal=refused,
                then=lambda _: ui.state.pop(key, None),
            )
            story_button(ui)
            override_number(ui, caller, only=("Renown",), label="Set renown")
        if not refused:
            _show_odds(ui, caller, story, ui.cached(call_odds, caller, others, story, modifiers))
        if battle and battle.reinforcements:
            ui.note(f"{battle.reinforcements}.", "good")
            ui.dialog("Add them to the fight", partial(add_vessels, ui, fight, friendly=True))
