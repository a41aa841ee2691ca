"""The Tactical Phase tab: Intelligence tests, and what each pool can buy."""

from functools import partial
from itertools import groupby

from ...campaign import Action
from ...core.markup import html, rule_link, tag
from ...core.numbers import counted, show
from ...games.astronomicon import (
    FREE_POOL,
    Character,
    Lists,
    Offer,
    buy,
    offers,
    record_intelligence_test,
)
from ...games.astronomicon.earning import BOXES
from ..kit import Page, badge
from .grants import grant_buttons
from .party import at_the_table, choose, close_button, nobody, open_button, session
from .traits import draw_traits

MOST_SHOWN = 12


def draw_tactical(ui: Page, lists: Lists) -> None:
    """Draw the tab."""
    party = at_the_table(ui)
    if not party:
        nobody(ui, lists)
        return
    with ui.card(session(ui), "astronomicon.tactical-phase", key="party"):
        character = choose(ui, party)
        with ui.scope(character.id):
            _phase(ui, lists, character)
    _tests(ui, lists, party)
    with ui.scope(character.id), ui.columns():
        for pool, group in groupby(offers(character, lists), key=lambda offer: offer.pool):
            _pool(ui, lists, character, pool, list(group))
        draw_traits(ui, lists, character)


def _phase(ui: Page, lists: Lists, character: Character) -> None:
    ui.stats(*((name, f"{show(character.pool(name))} UP") for name in character.pool_names(lists)))
    if character.phase == "play":
        marks = counted(len(character.marks), "mark")
        tests = counted(
            sum(ticked >= BOXES for ticked in character.boxes.values()), "Intelligence test"
        )
        ui.note(
            f"Points are spent once the next session opens. {character.name} has {marks} and {tests} waiting."
        )
    with ui.row():
        if character.phase == "play":
            open_button(ui, lists, character, look="primary")
        grant_buttons(ui, lists, character)
        if character.phase == "tactical":
            close_button(ui, character, look="primary")


def _tests(ui: Page, lists: Lists, party: list[Character]) -> None:
    skills = {skill.name: skill for skill in lists.skills}
    due = [(one, skills[name]) for one in party for name in one.lessons if name in skills]
    if not due:
        return
    wits = next(
        (a.name for a in lists.attributes if a.name.casefold() in ("intelligence", "int")), ""
    )

    def settle(character: Character, skill: str, passed: bool, action: Action) -> None:
        action.save(
            record_intelligence_test(character, lists, skill, passed=passed, table=action.table)
        )
        summary = (
            f"{character.name} {'passes' if passed else 'fails'} the Intelligence test for {skill}"
        )
        action.report(summary, "+1 UP" if passed else "No UP")

    with ui.card("Intelligence tests", "astronomicon.negative-experience"):
        for one, skill in ui.some(due):
            detail = [
                f"{wits} {one.level(wits)}. " if wits else None,
                f"A pass gives 1 UP to {skill.attribute}.",
            ]
            with ui.item(f"{one.name}: {skill.name}", detail, key=f"{one.id} {skill.name}"):
                for label, passed in (("Passed", True), ("Failed", False)):
                    ui.action(
                        label,
                        partial(settle, one, skill.name, passed),
                        name=f"{one.name}, {skill.name}: {label}",
                    )


def _pool(ui: Page, lists: Lists, character: Character, pool: str, all_offers: list[Offer]) -> None:
    free = f" + {show(character.pool(FREE_POOL))} free" if character.pool(FREE_POOL) else ""
    with ui.card(f"{pool}: {show(character.pool(pool))} UP{free}", "astronomicon.prices", key=pool):
        if (
            len(all_offers) > MOST_SHOWN
        ):  # a short list keeps its order, so that nothing moves under a finger
            all_offers.sort(key=lambda offer: bool(offer.obstacles))
        for offer in ui.some(all_offers, MOST_SHOWN):
            _offer(ui, lists, character, offer)


def _offer(ui: Page, lists: Lists, character: Character, offer: Offer) -> None:
    name, cost = offer.name, f"{offer.price} UP"

    def pay(action: Action) -> None:
        action.save(buy(character, lists, name, teacher=offer.needs_teacher, table=action.table))
        action.report(
            f"{character.name} raises {name} to {offer.level} for {cost}", f"{name} {offer.level}"
        )

    def confirm() -> None:
        ui.hint(
            f"The first level of {name} needs a teacher or another source of knowledge. Is one at hand?"
        )
        ui.action(f"Yes, learn it for {cost}", pay, look="primary")

    now = character.level(name)
    title = [name, " ", tag("b.level", now, None if offer.price is None else [" → ", offer.level])]
    why_not = [rule_link(obstacle.rule, str(obstacle)) for obstacle in offer.obstacles]
    if offer.needs_teacher:
        why_not.append(rule_link("astronomicon.conditions", "Needs a teacher."))
    with ui.item(title, html(" ").join(why_not), key=name):
        if offer.obstacles or character.phase != "tactical":
            ui.add(
                badge("Highest" if offer.price is None else cost, "" if offer.obstacles else "good")
            )
        elif offer.needs_teacher:
            ui.dialog(f"Learn for {cost}", confirm, name=f"Learn {name}")
        else:
            ui.action(f"Buy for {cost}", pay, name=f"Buy {name}")
