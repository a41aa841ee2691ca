"""The Tactical Phase tab: Intelligence tests, and what each pool can buy."""

from collections.abc import Sequence
from itertools import groupby

from ....commands import ref
from ....commands.astronomicon import BuyLevel, RecordIntelligenceTest
from ....core.markup import html, rule_link, tag
from ....core.numbers import counted, show
from ....games.astronomicon import FREE_POOL, Character, Lists, Offer, offers
from ....games.astronomicon.earning import BOXES
from ....games.astronomicon.party import at_the_table
from ...kit import Page, badge
from .grants import grant_buttons
from .party import FRAME, choose, close_button, nobody, open_button, session
from .traits import draw_traits

_MOST_SHOWN = 12


def tactical_panel(ui: Page) -> None:
    """Settle Intelligence tests and spend Upgrade Points. During play it is a preview."""
    party, lists = at_the_table(ui.campaign.all(Character)), ui.campaign.one(Lists)
    if not party:
        nobody(ui)
        return
    with ui.box(FRAME):
        with ui.card(session(ui), "astronomicon.tactical-phase", key="party"):
            character = choose(ui, party)
            with ui.scope(character.id):
                _phase(ui, lists, character)
        _tests(ui, lists, party)
        with ui.scope(character.id), ui.columns():
            for pool, group in groupby(offers(character, lists), key=lambda offer: offer.pool):
                _pool(ui, character, pool, list(group))
            draw_traits(ui, lists, character)


def _phase(ui: Page, lists: Lists, character: Character) -> None:
    ui.stats(*((name, f"{show(character.pool(name))} UP") for name in character.pool_names(lists)))
    if character.phase == "tactical":
        with ui.row():
            grant_buttons(ui, character)
            close_button(ui)
        return
    marks = counted(len(character.marks), "mark")
    full = [skill for skill, ticked in character.boxes.items() if ticked >= BOXES]
    tests = counted(len(full), "Intelligence test")
    ui.note(
        "Points are spent once the next session opens. "
        f"{character.name} has {marks} and {tests} waiting."
    )
    with ui.row():
        open_button(ui, character, look="primary")
        grant_buttons(ui, character)


def _tests(ui: Page, lists: Lists, party: Sequence[Character]) -> None:
    skills = {skill.name: skill for skill in lists.skills}
    due = [(one, skills[name]) for one in party for name in one.lessons if name in skills]
    if not due:
        return
    names = (attribute.name for attribute in lists.attributes)
    intelligence = next((name for name in names if name.casefold() in ("intelligence", "int")), "")
    with ui.card("Intelligence tests", "astronomicon.negative-experience"):
        for character, skill in ui.some(due):
            detail = f"A pass gives 1 UP to {skill.attribute}."
            if intelligence:
                detail = f"{intelligence} {character.level(intelligence)}. {detail}"
            title = f"{character.name}: {skill.name}"
            with ui.item(title, detail, key=f"{character.id} {skill.name}"):
                for label, passed in (("Passed", True), ("Failed", False)):
                    record = RecordIntelligenceTest(ref(character), skill.name, passed)
                    ui.do(label, record, name=f"{character.name}, {skill.name}: {label}")


def _pool(ui: Page, character: Character, pool: str, on_offer: list[Offer]) -> None:
    title = f"{pool}: {show(character.pool(pool))} UP"
    if free := character.pool(FREE_POOL):
        title += f" + {show(free)} free"
    # A short list keeps its order, so that nothing moves under a finger.
    if len(on_offer) > _MOST_SHOWN:
        on_offer.sort(key=lambda offer: bool(offer.obstacles))
    with ui.card(title, "astronomicon.prices", key=pool):
        for offer in ui.some(on_offer, _MOST_SHOWN):
            _offer(ui, character, offer)


def _offer(ui: Page, character: Character, offer: Offer) -> None:
    name, cost = offer.name, f"{offer.price} UP"

    def confirm() -> None:
        ui.hint(
            f"The first level of {name} needs a teacher or another source of knowledge. "
            "Is one at hand?"
        )
        learn = BuyLevel(ref(character), name, teacher=True)
        ui.do(f"Yes, learn it for {cost}", learn, look="primary")

    levels = str(character.level(name))
    if offer.price is not None:
        levels += f" → {offer.level}"
    why_not = [rule_link(obstacle.rule, str(obstacle)) for obstacle in offer.obstacles]
    if offer.needs_teacher:
        why_not.append(rule_link("astronomicon.conditions", "Needs a teacher."))
    with ui.item([name, " ", tag("b.level", levels)], html(" ").join(why_not), key=name):
        if offer.obstacles:
            ui.add(badge("Highest" if offer.price is None else cost))
        elif character.phase != "tactical":
            ui.add(badge(cost, "good"))
        elif offer.needs_teacher:
            ui.dialog(f"Learn for {cost}", confirm, name=f"Learn {name}")
        else:
            ui.do(f"Buy for {cost}", BuyLevel(ref(character), name), name=f"Buy {name}")
