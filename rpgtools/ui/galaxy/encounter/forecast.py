"""The Forecast tab: who can hurt whom in a line-up, and whether each side can win."""

from math import ceil

from ....commands import SetHouseRule
from ....commands.galaxy.encounter.prepared import as_played
from ....commands.galaxy.encounter.saving import fight_of
from ....core.house import House
from ....core.markup import Content, rule_link, tag
from ....core.numbers import counted
from ....games.galaxy.combat import Encounter, Fight, PreparedEncounter
from ....games.galaxy.combat.blasters import DODGE
from ....games.galaxy.forecast import Forecast, forecast_fight
from ....games.galaxy.forecast.display import side_table
from ....games.galaxy.forecast.sides import Side
from ....games.galaxy.forecast.verdicts import SIDES, Verdict, dodge_advice, verdicts
from ...kit import Page, pick
from .choices import FIGHT

LINEUP = "forecast of"
"""The key of the line-up whose forecast is on show."""

_DISTANCES = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30, 50)


def _worked_out(
    fight: Fight, distance: int | None, house: House
) -> tuple[Forecast, list[Verdict], str]:
    forecast = forecast_fight(fight, distance=distance, house=house)
    return forecast, verdicts(forecast), dodge_advice(forecast)


def _effort(side: Side) -> tuple[str, Content] | tuple[str, Content, Content]:
    label = f"To win, {SIDES[side.team].lower()} needs"
    if not side.can_win:
        return SIDES[side.team], "Cannot win"
    if not side.attacks or not side.rounds:
        return label, "Unknown"
    attacks = counted(ceil(round(side.attacks, 1)), "attack")
    return label, attacks, f"about {counted(ceil(round(side.rounds, 1)) or 1, 'round')}"


def show_verdicts(ui: Page, fight: Fight, distance: int | None = None) -> Forecast:
    """Say whether each side can win, and offer the opposed dodge where the dodge is in the way."""
    forecast, found, advice = ui.cached(_worked_out, fight, distance, ui.house)
    for verdict in found:
        ui.note([tag("b", verdict.text), [tag("p", why) for why in verdict.reasons]], verdict.tone)
    if advice:
        ui.hint(advice, " ", rule_link(DODGE.rule, "See the rule"))
        with ui.row():
            ui.do("Use the opposed dodge", SetHouseRule(DODGE.id, "opposed"))
    ui.stats(_effort(forecast.party), _effort(forecast.enemy))
    return forecast


def _pick_fight(ui: Page, in_play: list[Encounter], prepared: list[PreparedEncounter]) -> Fight:
    def wording(one: Encounter) -> str:
        state = "prepared" if isinstance(one, PreparedEncounter) else "in play"
        return f"{one.name} ({state})"

    shown = [one for one in in_play if one.id == ui.state.get(FIGHT)]
    usual = (shown or in_play or prepared)[-1]
    chosen = pick(ui, "Line-up", [*in_play, *prepared], key=LINEUP, default=usual, wording=wording)
    if isinstance(chosen, PreparedEncounter):
        return as_played(ui.campaign, chosen)
    return fight_of(ui.campaign, chosen)


def _distance(ui: Page, fight: Fight) -> int | None:
    usual = "The map" if fight.map else "Last known"
    options: dict[int | None, str] = {None: usual}
    options |= {squares: counted(squares, "square") for squares in _DISTANCES}
    return ui.choice("Shots from", options)


def forecast_panel(ui: Page) -> None:
    """For a fight in play or prepared: who can hurt whom, and whether each side can win."""
    in_play, prepared = ui.campaign.all(Encounter), ui.campaign.all(PreparedEncounter)
    forecast = None
    with ui.card("Does this fight work?", key="forecast"):
        if not in_play and not prepared:
            ui.hint("Line up a fight or prepare one, and this shows who can hurt whom in it.")
            return
        with ui.row():
            fight = _pick_fight(ui, in_play, prepared)
            distance = _distance(ui, fight)
        forecast = show_verdicts(ui, fight, distance)
        every_attack = ui.check("Show every attack, not only the best")
    if not forecast:
        return
    with ui.columns():
        for side in (forecast.party, forecast.enemy):
            with ui.card(f"{SIDES[side.team]} attacks"):
                ui.add(side_table(side, every_attack=every_attack))
    ui.hint(
        "Chances and damage are exact, and the means count misses. “Attacks for each” is the mean "
        "number that defeats one target. A side's total supposes that it takes one opponent at a "
        "time and loses no one. It leaves out walls, cover, healing, deflected bolts, and blasts "
        "that catch several."
    )
