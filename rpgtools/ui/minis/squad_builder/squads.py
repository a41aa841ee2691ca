"""The Squad tab: choosing figures and buying their upgrades."""

from collections import Counter
from functools import partial

from ....commands import Delete, Outcome, ref
from ....commands.minis import (
    AddSquad,
    BuyUpgrade,
    CopySquad,
    Dismiss,
    EditSquad,
    Enlist,
    Promote,
    RemoveUpgrade,
)
from ....commands.minis.squads import USUAL_LIMIT
from ....core.markup import tag
from ....core.numbers import counted
from ....games import minis
from ....games.minis import Figure, MainCharacter, Squad
from ....games.minis.figure import STATS, step_name
from ....games.minis.squad import member_labels, stand_in
from ....reading.text import folded
from ...kit import Page, badge, explanation, meter, override_number, refusal
from .choosing import SQUAD, by_name, pick_squad, player_field, search, sides
from .collection import ask_for_figures
from .figures import numbers, price_chart, title


def squad_panel(ui: Page) -> None:
    """Start a squad, add its figures and buy their upgrades."""
    if not ui.campaign.all(Squad):
        _no_squad(ui)
        return
    with ui.card(key="squad"), ui.row():
        squad = pick_squad(ui)
        ui.dialog("New", partial(_new, ui), name="New squad")
        with ui.scope(squad.id):
            ui.dialog("Edit", partial(_edit, ui, squad), name="Edit squad", title=squad.name)
    _totals(ui, squad)
    for problem in minis.problems(squad):
        ui.note(explanation(problem), "warn")
    for name in minis.repeated_uniques(squad):
        ui.note(f"{name} is Unique, and is in this squad more than once.", "warn")
    heading = f"{squad.player}'s figures" if squad.player else "Figures"
    with ui.card(heading, "minis.budget", key=squad.id):
        with ui.row():
            ui.dialog("Add figures", partial(_recruit, ui, squad), look="primary")
            ui.copy("Copy the list", str(squad))
        offer_promotions(ui, squad)
        for place, label in ui.some(list(enumerate(member_labels(squad))), 24):
            _member(ui, squad, place, label)
        if not squad.members:
            ui.hint("No figures yet.")
    with ui.card("Upgrade prices", "minis.chart"):
        price_chart(ui)


def _no_squad(ui: Page) -> None:
    if not sides(ui):
        ask_for_figures(ui)
        return
    with ui.card("No squad yet"):
        ui.hint("Start a squad, add figures from the collection, and spend 12 points on upgrades.")
        ui.dialog("New squad", partial(_new, ui), look="primary")


def offer_promotions(ui: Page, squad: Squad) -> None:
    """A button for each main character whose plain figure the squad fields instead."""
    for character in ui.campaign.all(MainCharacter):
        if stand_in(squad, character) is not None:
            with ui.box("div.note.info.remarks"), ui.scope(character.id):
                text = f"The squad has a plain {character.origin}, and not {character.name}."
                ui.add(tag("p", text))
                promote = Promote(ref(squad), ref(character))
                ui.do(f"Swap in {character.name}", promote)


def _totals(ui: Page, squad: Squad) -> None:
    if squad.limit is None:
        size = tag("div.meter", tag("div", tag("span", "Squad size"), " ", tag("b", squad.size)))
    else:
        tone = "bad" if squad.size > squad.limit else "info"
        size = meter("Squad size", squad.size, squad.limit, tone)
    tone = "bad" if squad.spent > squad.budget else "good"
    upgrades = meter("Upgrades", squad.spent, squad.budget, tone)
    ui.add(tag("div.squad-totals", tag("div.meters", size, upgrades)))


def _select(ui: Page, outcome: Outcome) -> None:
    ui.state[SQUAD] = outcome.one(Squad).id


def _fields(ui: Page, old: Squad) -> tuple[str, str, int | None]:
    """A squad's name, player and limit."""
    with ui.row():
        name = ui.text("Name", old.name, required=True)
        player = player_field(ui, old.player)
        limit = ui.number("Point limit", old.limit or 0, high=99_999) or None
    ui.hint("Upgrades count toward the limit. A limit of 0 is no limit.")
    return name, player, limit


def _new(ui: Page) -> None:
    squads = ui.campaign.all(Squad)
    blank = Squad("", squads[-1].limit if squads else USUAL_LIMIT)
    add = AddSquad(*_fields(ui, blank))
    ui.do("Start the squad", add, look="primary", then=partial(_select, ui))


def _edit(ui: Page, squad: Squad) -> None:
    edit = EditSquad(ref(squad), *_fields(ui, squad))
    with ui.row():
        ui.do("Save", edit, look="primary")
        ui.do("Make a copy", CopySquad(ref(squad)), then=partial(_select, ui))
        override_number(ui, squad, label="Override the budget")
        ui.do("Delete", Delete(ref(squad)), look="danger", checked=False)


def _recruit(ui: Page, squad: Squad) -> None:
    _totals(ui, squad)
    characters = ui.campaign.all(MainCharacter)
    own = [one for one in characters if folded(one.player) == folded(squad.player)]
    fielded = Counter(member.figure.id for member in squad.members)
    figures = search(ui, [*own, *by_name(ui.campaign.all(Figure))])
    for figure in ui.some(figures, 12):
        is_main = isinstance(figure, MainCharacter)
        heading = [title(figure)]
        if is_main:
            heading.append(badge("Main character", "good"))
        if fielded[figure.id]:
            heading.append(badge(f"{fielded[figure.id]} in the squad", "info"))
        with ui.item(heading, numbers(figure), key=figure.id):
            if not (is_main and fielded[figure.id]):
                ui.do(
                    "Add",
                    Enlist(ref(squad), ref(figure)),
                    name=f"Add {figure.name}",
                    refusal=refusal(partial(minis.enlist, squad, figure)),
                    quick=not figure.unique,
                    stay=True,
                )
    if not figures:
        ui.hint("No figure matches. The Collection tab adds more.")


def _member(ui: Page, squad: Squad, place: int, label: str) -> None:
    member = squad.members[place]
    heading = [title(member.figure, label)]
    if member.main:
        heading.append(badge("Main character", "good"))
        if not ui.campaign.get(MainCharacter, member.figure.id):
            heading.append(badge("Deleted", "warn"))
    elif not ui.campaign.get(Figure, member.figure.id):
        heading.append(badge("No longer in the collection", "warn"))
    with ui.box("div.member"), ui.scope(f"{place}-{member.figure.id}"):
        with ui.item(heading, key="head"):
            ui.do("Remove", Dismiss(ref(squad), place), name=f"Remove {label}", look="quiet")
        ui.add(numbers(member.card, member.figure))
        _offers(ui, squad, place, label)
        with ui.row():
            for stat, times in Counter(member.upgrades).items():
                step = step_name(stat)
                ui.do(
                    f"{step} twice ✕" if times > 1 else f"{step} ✕",
                    RemoveUpgrade(ref(squad), place, stat),
                    name=f"Take {step} off {label}",
                    look="bought",
                )


def _offers(ui: Page, squad: Squad, place: int, label: str) -> None:
    """A button for each upgrade; or, if one reason rules them all out, just that."""
    why_not = {stat: refusal(partial(minis.check_upgrade, squad, place, stat)) for stat in STATS}
    first = why_not["hit_points"]
    if first and all(str(reason) == str(first) for reason in why_not.values()):
        ui.hint(explanation(first))
        return
    with ui.box("div.offers"):
        for stat in STATS:
            price = minis.price(squad.members[place].figure, stat)
            offer = f"{step_name(stat)} · {counted(price, 'pt')}"
            buy = BuyUpgrade(ref(squad), place, stat)
            ui.do(offer, buy, name=f"{offer} for {label}", refusal=why_not[stat])
