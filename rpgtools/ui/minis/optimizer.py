"""The Optimizer tab: the best use of a squad's upgrade points."""

from fractions import Fraction

from ...campaign import Action
from ...core.charts import line_chart
from ...core.numbers import about, counted, percent
from ...games import minis
from ...games.minis import Aim, Figure, Plan, Squad
from ...games.minis.optimizer import AIMS
from ...games.minis.squad import alike, totals
from ..kit import Page, badge
from .common import numbers, pick_figure, pick_squad, rival

_MEANING: dict[Aim, str] = {
    "damage": "The squad's average damage when each figure attacks the enemy once.",
    "survival": "The enemy's attacks that each figure lives through, on average, added up over the squad.",
    "lifetime": "Each figure attacks first and the enemy attacks back, round after round, until the figure falls. "
    "Its average damage is added up over the squad.",
}


def _plan(squad: Squad, enemy: Figure, aim: Aim, overkill: bool) -> Plan:
    return minis.optimize(squad, enemy, aim, overkill=overkill)


def draw(ui: Page) -> None:
    """Draw the tab."""
    if not any(squad.members for squad in ui.campaign.all(Squad)):
        ui.note("Build a squad on the Squad tab first. The optimizer then finds its best upgrades.")
        return
    with ui.card("The best use of the budget", "minis.budget"):
        with ui.columns():
            squad = pick_squad(ui)
            aim = ui.choice("Aim", AIMS, key="aim")
        with ui.row():
            enemy, _ = pick_figure(ui, "Enemy", rival(ui, squad.id))
        ui.add(numbers(enemy))
        overkill = aim == "survival" or not ui.check(
            "Leave out damage beyond the enemy's Hit Points"
        )
        ui.hint(_MEANING[aim], " Only the numbers on the cards count, not special abilities.")
    with ui.card("Proposal", "minis.attack"):
        _proposal(ui, squad, enemy, ui.cached(_plan, squad, enemy, aim, overkill))


def _proposal(ui: Page, squad: Squad, enemy: Figure, plan: Plan) -> None:
    upgrades = [member.upgrades for member in plan.squad.members]

    def apply(action: Action) -> None:
        improved = minis.with_upgrades(squad, upgrades, table=action.table)
        action.save(improved)
        action.report(
            f"Optimized {squad.name} for {AIMS[plan.aim].lower()} against {enemy.name}: {totals(improved)}",
            f"{about(plan.present, 2)} → {about(plan.best, 2)}",
        )

    def more(score: Fraction) -> str | None:
        return f"{percent(score / plan.bare - 1)} more" if score > plan.bare > 0 else None

    ui.stats(
        ("No upgrades", about(plan.bare, 2)),
        ("As it is now", about(plan.present, 2), more(plan.present)),
        ("Best possible", about(plan.best, 2), more(plan.best)),
        ("Points used", f"{plan.squad.spent} of {squad.budget}"),
    )
    gains = dict(
        zip(map(str, (member.card for member in plan.squad.members)), plan.gains, strict=True)
    )
    for member, copies in alike(member for member in plan.squad.members if member.upgrades):
        name = [member.figure.name, f" × {copies}" if copies > 1 else None]
        each = " each" * (copies > 1)
        with ui.item(
            name,
            f"{member.bought} · {counted(member.spent, 'point')}{each}",
            key=member.figure.name,
        ):
            ui.add(badge(f"+{about(gains[str(member.card)], 2)}{each}", "good"))
    if not plan.squad.spent:
        ui.hint("No upgrade that is allowed would help with this aim.")
    if plan.points < squad.budget:
        ui.hint(
            f"The squad's point limit leaves room for only {counted(plan.points, 'point')} of upgrades."
        )
    if upgrades == [member.upgrades for member in squad.members]:
        ui.note("The squad already has the best upgrades for this.", "good")
    else:
        ui.action("Use these upgrades", apply, look="primary")
        if squad.spent:
            ui.hint("They take the place of the squad's present upgrades.")
    if len(plan.by_points) > 2:
        ui.add(
            line_chart(
                {"Gain": [(n, best - plan.bare) for n, best in plan.by_points.items()]},
                "Best gain by points spent",
            )
        )
