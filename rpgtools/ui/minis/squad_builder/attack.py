"""The Attack tab: one figure against another."""

from ....commands.minis import RollAttack
from ....core.charts import bar_chart
from ....core.numbers import about, percent, show
from ....games import minis
from ....games.minis import Figure
from ...kit import Page, chance_stat
from .choosing import SQUAD, pick_figure, rival, sides
from .collection import ask_for_figures
from .figures import numbers


def attack_panel(ui: Page) -> None:
    """Roll one figure's attack on another, and see its exact odds."""
    groups = list(sides(ui))
    if not groups:
        ask_for_figures(ui)
        return
    own = ui.state[SQUAD] if ui.state.get(SQUAD) in groups else groups[0]
    with ui.card("Attack", "minis.attack"):
        with ui.row():
            attacker = pick_figure(ui, "Attacker", own)
        ui.add(numbers(attacker.card))
        with ui.row():
            target = pick_figure(ui, "Target", rival(ui, own))
        ui.add(numbers(target.card))

        def swap() -> None:
            ui.state.update({"Attacker-side": target.side, "Attacker": target.key})
            ui.state.update({"Target-side": attacker.side, "Target": attacker.key})

        with ui.row():
            bonus = ui.number("Bonus to the roll", low=-99, high=99)
            ui.do("Roll the attack", RollAttack(attacker.card, target.card, bonus), look="primary")
            ui.button("Swap", swap, name="Swap attacker and target")
    with ui.card("Exact odds"):
        _odds(ui, attacker.card, target.card, bonus)


def _odds(ui: Page, attacker: Figure, target: Figure, bonus: int) -> None:
    odds = minis.damage_odds(attacker, target, bonus=bonus)
    ui.stats(
        chance_stat("Hits", minis.hit_chance(attacker, target, bonus=bonus)),
        ("Average damage", about(odds.mean, 2)),
        chance_stat("Defeats it outright", odds.at_least(target.hit_points)),
    )
    ui.add(bar_chart({f"{show(dealt)} damage": chance for dealt, chance in odds.items()}, percent))
    attacks = about(minis.attacks_to_defeat(attacker, target, bonus=bonus), 2)
    ui.hint(
        f"From full Hit Points, {target.name} falls after {attacks} of these attacks on average."
    )
