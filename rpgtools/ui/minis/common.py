"""What the squad builder's tabs share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from markupsafe import Markup

from ...campaign import Action
from ...core.errors import RpgError
from ...core.markup import html, rule_link, tag
from ...core.numbers import show
from ...games.minis import CHART, Figure, MainCharacter, Squad, Stat, chart_row, up_to_date
from ...games.minis.chart import doubled_for
from ...games.minis.figure import MOST_NUMBER, STATS, force_points, listed, stat_text, step_name
from ..kit import Page, Spot, badge, explanation, pick

F = TypeVar("F", bound=Figure)

SQUAD = "squad"
_SHORT: dict[Stat, str] = {"hit_points": "HP", "defense": "Def", "attack": "Atk", "damage": "Dmg"}

NUMBERS = {
    "Cost": Spot(("cost",), high=MOST_NUMBER),
    "Hit Points": Spot(("hit_points",), low=1, high=MOST_NUMBER),
    "Defense": Spot(("defense",), high=MOST_NUMBER),
    "Attack": Spot(("attack",), low=-MOST_NUMBER, high=MOST_NUMBER),
    "Damage": Spot(("damage",), high=MOST_NUMBER),
    "Force points": Spot(("force",), high=99),
}


def by_name(figures: Sequence[F]) -> list[F]:
    """Figures in the order of the alphabet."""
    return sorted(figures, key=lambda figure: figure.name.casefold())


def current(ui: Page, squad: Squad) -> Squad:
    """A saved squad, with its members' cards as they now stand."""
    ids = {member.figure.id for member in squad.members}
    saved = (ui.campaign.get(Figure, id_) or ui.campaign.get(MainCharacter, id_) for id_ in ids)
    return up_to_date(squad, filter(None, saved))


def pick_squad(ui: Page) -> Squad:
    """The squad in hand, which is the same on every tab."""
    return current(ui, pick(ui, "Squad", ui.campaign.all(Squad), key=SQUAD))


def search(ui: Page, figures: Sequence[F]) -> Sequence[F]:
    """The figures that have every word of a search, for which a long list gets a box."""
    if len(figures) <= 12:
        return figures
    words = ui.text("Find a figure", hint="A name, a faction, an ability").casefold().split()

    def matches(figure: Figure) -> bool:
        text = " ".join(
            [figure.name, figure.faction, *figure.traits, figure.abilities, figure.force_powers]
        ).casefold()
        return all(word in text for word in words)

    return list(filter(matches, figures)) if words else figures


def player_field(ui: Page, default: str = "") -> str:
    """A player's name: one that the campaign knows, or a new one."""
    owners: list[Squad | MainCharacter] = [*ui.campaign.all(Squad), *ui.campaign.all(MainCharacter)]
    known = {owner.player.casefold(): owner.player for owner in owners if owner.player}
    if known:
        options = {name: name for name in sorted(known.values())} | {"": "Someone new"}
        if chosen := ui.choice("Player", options, known.get(default.casefold())):
            return chosen
    typed = ui.text("Player's name", required=True)
    return known.get(typed.casefold(), typed)


def title(figure: Figure, name: str = "") -> Markup:
    """A figure's name, with its traits as badges."""
    return html(
        name or figure.name,
        [badge(trait) for trait in (*figure.traits, force_points(figure)) if trait],
    )


def numbers(figure: Figure, printed: Figure | None = None) -> Markup:
    """A figure's numbers on a line. Those above the `printed` ones are marked."""

    def part(label: str, field: str, value: str) -> Markup:
        raised = printed and getattr(figure, field) > getattr(printed, field)
        return tag(
            "span.raised" if raised else "span",
            label,
            " ",
            tag("b", value, " ▲" if raised else None),
            " ",
        )

    stats = [part(label, stat, stat_text(figure, stat)) for stat, label in _SHORT.items()]
    return tag("span.figure-numbers", part("Cost", "cost", show(figure.cost)), stats)


def written(figure: Figure) -> Markup:
    """The words on a figure's card, on a line."""
    text = listed(
        *figure.traits,
        figure.abilities,
        force_points(figure),
        figure.force_powers,
        figure.commander_effect,
    )
    return tag("p.hint", text) if text else html()


def offer(
    ui: Page,
    stat: Stat,
    price: str,
    owner: str,
    buy: Callable[..., object],
    why_not: RpgError | None,
) -> None:
    """A button that buys one step, or the reason that it cannot."""
    label = f"{step_name(stat)} · {price}"
    ui.action(label, buy, name=f"{label} for {owner}", refusal=why_not)


def delete_button(ui: Page, document: Figure | Squad) -> None:
    """A button that deletes a figure, a main character or a squad."""

    def delete(action: Action) -> None:
        action.delete(document)
        action.report(f"Deleted {document.name}")

    ui.action("Delete", delete, look="danger")


def warn(ui: Page, problems: Sequence[RpgError]) -> None:
    """Each broken rule, with its link."""
    for problem in problems:
        ui.note(explanation(problem), "warn")


def price_chart(ui: Page, figure: Figure | None = None) -> None:
    """The chart, with a figure's row marked."""
    own = figure and chart_row(figure.cost)
    head = tag("tr", [tag("th", name, scope="col") for name in ("Cost", *map(step_name, STATS))])
    rows = [
        tag(
            "tr",
            tag("td", row.label, " ◂ now" if row == own else None),
            [tag("td", getattr(row, stat)) for stat in STATS],
            aria_current="true" if row == own else None,
        )
        for row in CHART
    ]
    ui.add(
        tag(
            "div.scroll.price-chart",
            tag("table", tag("thead", head), tag("tbody", rows)),
            tabindex=0,
        )
    )
    if not figure or doubled_for(figure):
        ui.hint(rule_link("minis.double-price", "A Droid or a Mounted Weapon pays double."))


def sides(ui: Page) -> Mapping[str, str]:
    """The groups that figures can be chosen from: each squad, the main characters and the collection."""
    return {
        **{squad.id: squad.name for squad in ui.campaign.all(Squad) if squad.members},
        **({"main": "Main characters"} if ui.campaign.all(MainCharacter) else {}),
        **({"collection": "The collection"} if ui.campaign.all(Figure) else {}),
    }


def pick_figure(ui: Page, role: str, default_side: str) -> tuple[Figure, tuple[str, str]]:
    """A squad's member with its upgrades, a main character or a collected figure, and the two choices that name it."""
    side = ui.choice(f"{role} from", sides(ui), default_side, key=f"{role}-side")
    if squad := ui.campaign.get(Squad, side):
        members: dict[str, Figure] = {}
        for member in current(ui, squad).members:
            label = member.figure.name + (f" ({member.bought})" if member.upgrades else "")
            while members.setdefault(label, member.card) != member.card:
                label += " (main character)" if member.main else " (plain)"
        chosen = ui.choice(role, list(members), key=role)
        return members[chosen], (side, chosen)
    figures: Sequence[Figure] = (
        ui.campaign.all(MainCharacter) if side == "main" else ui.campaign.all(Figure)
    )
    figure = pick(ui, role, by_name(figures), key=role)
    return figure.card, (side, figure.id)


def rival(ui: Page, squad_id: str) -> str:
    """The side that a squad most likely faces: another squad, or else the collection."""
    return next(
        (one.id for one in ui.campaign.all(Squad) if one.id != squad_id and one.members),
        "collection",
    )
