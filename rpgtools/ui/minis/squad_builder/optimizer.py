"""The Optimizer tab: the best use of a squad's upgrade points."""

from fractions import Fraction

from ....commands import ref
from ....commands.minis import OptimizeSquad
from ....core.charts import line_chart
from ....core.numbers import about, counted, percent
from ....games import minis
from ....games.minis import Aim, Figure, Plan, Squad
from ....games.minis.optimizer import AIMS
from ....games.minis.squad import alike
from ...kit import Page, badge
from .choosing import pick_figure, pick_squad, rival, sides
from .collection import ask_for_figures
from .figures import numbers

_MEANING: dict[Aim, str] = {
    "damage": "The squad's average damage when each figure attacks the enemy once.",
    "survival": "The enemy's attacks that each figure lives through, on average, added up over "
    "the squad.",
    "lifetime": "Each figure attacks first and the enemy attacks back, round after round, until "
    "the figure falls. Its average damage is added up over the squad.",
}


def _plan(squad: Squad, enemy: Figure, aim: Aim, overkill: bool) -> Plan:
    return minis.optimize(squad, enemy, aim, overkill=overkill)


def optimizer_panel(ui: Page) -> None:
    """Find the best use of a squad's upgrade points against one enemy."""
    if not sides(ui):
        ask_for_figures(ui)
        return
    if not any(squad.members for squad in ui.campaign.all(Squad)):
        with ui.card("No squad yet"):
            ui.hint("Build a squad first. The optimizer then finds its best upgrades.")
        return
    top = ui.place()
    with ui.card("The best use of the budget", "minis.budget"):
        with ui.columns():
            squad = pick_squad(ui)
            aim = ui.choice("Aim", AIMS, key="aim")
        with ui.row():
            enemy = pick_figure(ui, "Enemy", rival(ui, squad.id)).card
        ui.add(numbers(enemy))
        overkill = True
        if aim != "survival":
            overkill = not ui.check("Leave out damage beyond the enemy's Hit Points")
        ui.hint(_MEANING[aim], " Only the numbers on the cards count, not special abilities.")
    with ui.card("Proposal", "minis.attack"):
        plan = ui.cached(_plan, squad, enemy, aim, overkill)
        _proposal(ui, squad, plan)
        with top, ui.box("div.card.lead"):
            if plan.squad.members == squad.members:
                ui.note("The squad already has the best upgrades for this.", "good")
            else:
                optimize = OptimizeSquad(ref(squad), enemy, aim, overkill)
                ui.do("Use these upgrades", optimize, look="primary")
                change = f"{AIMS[aim]}: from {about(plan.present, 2)} to {about(plan.best, 2)}."
                replaced = " They replace the present upgrades." if squad.spent else None
                ui.hint(change, replaced)
        if len(plan.by_points) > 2:
            gains = [(points, best - plan.bare) for points, best in plan.by_points.items()]
            ui.add(line_chart({"Gain": gains}, "Best gain by points spent"))


def _proposal(ui: Page, squad: Squad, plan: Plan) -> None:
    def more(score: Fraction) -> str | None:
        return f"{percent(score / plan.bare - 1)} more" if score > plan.bare > 0 else None

    ui.stats(
        ("No upgrades", about(plan.bare, 2)),
        ("As it is now", about(plan.present, 2), more(plan.present)),
        ("Best possible", about(plan.best, 2), more(plan.best)),
        ("Points used", f"{plan.squad.spent} of {squad.budget}"),
    )
    members = plan.squad.members
    gains = {member.card: gain for member, gain in zip(members, plan.gains, strict=True)}
    for member, copies in alike(member for member in members if member.upgrades):
        name, each = member.figure.name, ""
        if copies > 1:
            name, each = f"{name} × {copies}", " each"
        bought = f"{member.bought} · {counted(member.spent, 'point')}{each}"
        with ui.item(name, bought, key=member.figure.name):
            ui.add(badge(f"+{about(gains[member.card], 2)}{each}", "good"))
    if not plan.squad.spent:
        ui.hint("No upgrade that is allowed would help with this aim.")
    if plan.points < squad.budget:
        room = counted(plan.points, "point")
        ui.hint(f"The squad's point limit leaves room for only {room} of upgrades.")
