"""The Attack tab: one figure against another."""

from ...campaign import Action
from ...core.charts import bar_chart
from ...core.numbers import about, percent, show
from ...games import minis
from ...games.minis import Figure, Squad
from ..kit import Page, chance_stat
from .common import SQUAD, numbers, pick_figure, rival

_ROLES = ("Attacker", "Target")


def draw(ui: Page) -> None:
    """Draw the tab."""
    with ui.card("Attack", "minis.attack"):
        manned = [squad.id for squad in ui.campaign.all(Squad) if squad.members]
        first = (
            ui.state[SQUAD] if ui.state.get(SQUAD) in manned else next(iter(manned), "collection")
        )
        with ui.row():
            attacker, attacker_place = pick_figure(ui, "Attacker", first)
        ui.add(numbers(attacker))
        with ui.row():
            target, target_place = pick_figure(ui, "Target", rival(ui, first))
        ui.add(numbers(target))

        def roll(action: Action) -> None:
            result = minis.attack(attacker, target, bonus=bonus, table=action.table)
            verb = (
                "lands a natural 20 on" if result.critical else "hits" if result.hit else "misses"
            )
            action.report(
                f"{attacker.name} {verb} {target.name}",
                f"{show(result.damage)} damage" if result.hit else "Miss",
            )

        def swap() -> None:
            for role, (side, figure) in zip(_ROLES, (target_place, attacker_place), strict=True):
                ui.state.update({f"{role}-side": side, role: figure})

        with ui.row():
            bonus = ui.number("Bonus to the roll", low=-99, high=99)
            ui.action("Roll the attack", roll, look="primary")
            ui.button("Swap", swap, name="Swap attacker and target")
    with ui.card("Exact odds"):
        _odds(ui, attacker, target, bonus)


def _odds(ui: Page, attacker: Figure, target: Figure, bonus: int) -> None:
    odds = minis.damage_odds(attacker, target, bonus=bonus)
    ui.stats(
        chance_stat("Hits", minis.hit_chance(attacker, target, bonus=bonus)),
        ("Average damage", about(odds.mean, 2)),
        chance_stat("Defeats it outright", odds.at_least(target.hit_points)),
    )
    ui.add(bar_chart({f"{show(dealt)} damage": chance for dealt, chance in odds.items()}, percent))
    attacks = minis.attacks_to_defeat(attacker, target, bonus=bonus)
    ui.hint(
        f"From full Hit Points, {target.name} falls after {about(attacks, 2)} of these attacks on average."
    )
