"""The Squad tab: choosing figures and buying their upgrades."""

from collections import Counter
from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...core.errors import RpgError
from ...core.markup import tag
from ...core.numbers import counted, show
from ...games import minis
from ...games.minis import Figure, MainCharacter, Squad, Stat
from ...games.minis.figure import STATS, step_name
from ...games.minis.squad import totals
from ..kit import Page, Spot, badge, check_unused, explanation, meter, override, refusal
from .common import (
    SQUAD,
    by_name,
    delete_button,
    numbers,
    offer,
    pick_squad,
    player_field,
    price_chart,
    search,
    title,
    warn,
)

USUAL_LIMIT = 100


def draw(ui: Page) -> None:
    """Draw the tab."""
    if not ui.campaign.all(Squad):
        with ui.card("No squad yet"):
            ui.hint(
                "Start a squad, add figures from the collection, and spend up to 12 points on upgrades."
            )
            ui.dialog("New squad", partial(_form, ui, None), look="primary")
        return
    with ui.card(key="squad"), ui.row():
        squad = pick_squad(ui)
        ui.dialog("New", partial(_form, ui, None), name="New squad")
        with ui.scope(squad.id):
            ui.dialog("Edit", partial(_form, ui, squad), name="Edit squad", title=squad.name)
    with ui.box("div.squad-totals"):
        _totals(ui, squad)
    warn(ui, minis.problems(squad))
    for name in minis.repeated_uniques(squad):
        ui.note(f"{name} is Unique, and is in this squad more than once.", "warn")
    with ui.card(
        f"{squad.player}'s figures" if squad.player else "Figures", "minis.budget", key=squad.id
    ):
        with ui.row():
            ui.dialog("Add figures", partial(_recruit, ui, squad), look="primary")
            ui.copy("Copy the list", str(squad))
        labels = _labels(squad)
        for place in ui.some(range(len(labels)), 24):
            _member(ui, squad, place, labels[place])
        if not labels:
            ui.hint("No figures yet.")
    with ui.card("Upgrade prices", "minis.chart"):
        price_chart(ui)


def _totals(ui: Page, squad: Squad) -> None:
    with ui.box("div.meters"):
        if squad.limit is None:
            ui.add(
                tag("div.meter", tag("div", tag("span", "Squad size"), " ", tag("b", squad.size)))
            )
        else:
            ui.add(
                meter(
                    "Squad size",
                    squad.size,
                    squad.limit,
                    "bad" if squad.size > squad.limit else "info",
                )
            )
        ui.add(
            meter(
                "Upgrades",
                squad.spent,
                squad.budget,
                "bad" if squad.spent > squad.budget else "good",
            )
        )


def _save(action: Action, squad: Squad, what: str, headline: str) -> None:
    action.save(squad)
    action.report(f"{what}. {squad.name}: {totals(squad)}", headline)


def _form(ui: Page, old: Squad | None) -> None:
    squads = ui.campaign.all(Squad)
    usual = old or (squads[-1] if squads else Squad("", USUAL_LIMIT))
    with ui.row():
        name = ui.text("Name", old.name if old else "", required=True)
        player = player_field(ui, old.player if old else "")
        limit = ui.number("Point limit", usual.limit or 0, high=99_999) or None
    ui.hint("Upgrades count toward the limit. A limit of 0 is no limit.")

    def keep(start: Squad, verb: str, own: str, action: Action) -> None:
        check_unused(name, [other for other in squads if other.id != own])
        squad = action.save(replace(start, name=name, player=player, limit=limit))
        ui.state[SQUAD] = squad.id
        action.report(f"{verb} {player}'s squad {name}: {totals(squad)}")

    def duplicate(squad: Squad, action: Action) -> None:
        taken = {other.name.casefold() for other in squads}
        names = (f"{squad.name} {number}" for number in range(2, len(taken) + 3))
        copy = action.save(
            replace(squad, id="", name=next(one for one in names if one.casefold() not in taken))
        )
        ui.state[SQUAD] = copy.id
        action.report(f"Copied {squad.name} as {copy.name}")

    with ui.row():
        if not old:
            ui.action("Start the squad", partial(keep, Squad(name), "Started", ""), look="primary")
            return
        ui.action("Save", partial(keep, old, "Changed", old.id), look="primary")
        ui.action("Make a copy", partial(duplicate, old))
        override(
            ui, old, {"Upgrade budget": Spot(("budget",), high=99)}, label="Override the budget"
        )
        delete_button(ui, old)


def _recruit(ui: Page, squad: Squad) -> None:
    def add(figure: Figure, action: Action) -> None:
        bigger = minis.enlist(squad, figure, table=action.table)
        _save(action, bigger, f"Added {figure.name}", counted(bigger.size, "point"))

    with ui.box("div.squad-totals"):
        _totals(ui, squad)
    own = [
        one
        for one in ui.campaign.all(MainCharacter)
        if one.player.casefold() == squad.player.casefold()
    ]
    fielded = Counter(member.figure.id for member in squad.members)
    figures = search(ui, [*own, *by_name(ui.campaign.all(Figure))])
    for figure in ui.some(figures, 12):
        marks = [
            badge("Main character", "good") if isinstance(figure, MainCharacter) else None,
            badge(f"{fielded[figure.id]} in the squad", "info") if fielded[figure.id] else None,
        ]
        with ui.item([title(figure), marks], numbers(figure), key=figure.id):
            if not (isinstance(figure, MainCharacter) and fielded[figure.id]):
                why_not = refusal(partial(minis.enlist, squad, figure))
                ui.action(
                    "Add",
                    partial(add, figure),
                    name=f"Add {figure.name}",
                    refusal=why_not,
                    stay=True,
                )
    if not figures:
        ui.hint("No figure matches. The Collection tab adds more.")


def _labels(squad: Squad) -> list[str]:
    """Each member's name, numbered where there are several."""
    names = [member.figure.name for member in squad.members]
    return [
        f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    ]


def _member(ui: Page, squad: Squad, place: int, label: str) -> None:
    member = squad.members[place]

    def buy(stat: Stat, action: Action) -> None:
        _save(
            action,
            minis.upgrade(squad, place, stat, table=action.table),
            f"Upgraded {label}",
            step_name(stat),
        )

    def take_off(stat: Stat, action: Action) -> None:
        smaller = minis.remove_upgrade(squad, place, stat, table=action.table)
        _save(
            action,
            smaller,
            f"Took {step_name(stat)} off {label}",
            f"{counted(smaller.budget_left, 'point')} left",
        )

    def dismiss(action: Action) -> None:
        smaller = minis.dismiss(squad, place, table=action.table)
        _save(action, smaller, f"Removed {label}", counted(smaller.size, "point"))

    gone = not ui.campaign.get(MainCharacter if member.main else Figure, member.figure.id)
    marks = [
        badge("Main character", "good") if member.main else None,
        badge("Deleted" if member.main else "No longer in the collection", "warn")
        if gone
        else None,
    ]
    with ui.box("div.member"), ui.scope(f"{place}-{member.figure.id}"):
        with ui.item([title(member.figure, label), marks], key="head"):
            ui.action("Remove", dismiss, name=f"Remove {label}", look="quiet")
        ui.add(numbers(member.card, member.figure))
        why_not: dict[Stat, RpgError | None] = {
            stat: refusal(partial(minis.check_upgrade, squad, place, stat)) for stat in STATS
        }
        first = why_not["hit_points"]
        if first and len(set(map(str, why_not.values()))) == 1:
            ui.hint(explanation(first))
        else:
            with ui.box("div.offers"):
                for stat in STATS:
                    points = minis.price(member.figure, stat)
                    offer(
                        ui,
                        stat,
                        f"{show(points)} pt{'s' * (points != 1)}",
                        label,
                        partial(buy, stat),
                        why_not[stat],
                    )
        with ui.row():
            for stat, times in Counter(member.upgrades).items():
                text = step_name(stat) + (" twice" if times > 1 else "")
                ui.action(
                    f"{text} ✕",
                    partial(take_off, stat),
                    name=f"Take {step_name(stat)} off {label}",
                    look="bought",
                )
