"""Healing, effort and rest, in a fight and between fights."""

from collections.abc import Callable, Mapping

from ....campaign import Action
from ....core.enumeration import odds_of
from ....core.errors import BadInput
from ....core.numbers import about, show
from ....core.table import Table
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight, exert, heal, healing, rest, stamina_cost, treat
from ....games.galaxy.combat.stamina import DRAINING_SKILLS
from ...kit import Page, pick
from ..shared.people import alive, character_buttons, everyone, modifiers_field
from ..shared.pieces import bars, health_and_stamina, span
from .play import Played, play

Dose = Callable[[Table], tuple[int, str, str]]
"""Rolls the healing: the Health for each patient, a summary and a headline."""


def _healing_form(
    ui: Page, healer: Character, hurt: Mapping[str, Character], likely: str
) -> tuple[list[str], Dose]:
    wording = {
        key: f"{one.name} ({show(one.health)} / {show(one.max_health)})"
        for key, one in hurt.items()
    }
    patients = ui.checks("Patients", wording, [likely])
    with ui.row():
        rolled = ui.choice("Heals with", ["Medical", "Bacta or the like"]) == "Medical"
        modifiers = modifiers_field(ui) if rolled else ()
        fixed = 0 if rolled else ui.number("Health for each", 50)

    def amount(table: Table) -> int:
        return healing(healer, len(patients), modifiers=modifiers, table=table) if rolled else fixed

    def dose(table: Table) -> tuple[int, str, str]:
        if not patients:
            raise BadInput("Choose at least one patient.")
        each = amount(table)
        summary = f"{healer.name} heals {', '.join(hurt[key].name for key in patients)}"
        return each, summary, f"+{show(each)} Health{' each' * (len(patients) > 1)}"

    if patients and rolled:
        odds = odds_of(amount)
        ui.stats(
            ("Health for each", span(odds.lowest, odds.highest), f"average {about(odds.mean)}")
        )
    return patients, dose


def heal_in_fight(ui: Page, fight: Fight, healer: str) -> None:
    """Heal any of those in the fight who are hurt."""
    able = fight.having("standing", "knocked out")
    hurt = {key: fight.character(key) for key in able if fight.character(key).wounds}
    if not hurt:
        ui.hint("No one here needs healing.")
        return
    friends = [key for key in hurt if fight[key].team == fight[healer].team]
    worst = min(friends, key=lambda key: hurt[key].health, default="")
    patients, dose = _healing_form(ui, fight.character(healer), hurt, worst)

    def tend(table: Table) -> Played:
        amount, summary, headline = dose(table)
        return treat(fight, patients, amount, table=table), summary, headline

    play(ui, fight, "Heal them", tend, look="primary")


def exertion(ui: Page, character: Character) -> Callable[[Table], tuple[Character, str, str]]:
    """Fields for an effort that the GM puts a price on. What it gives back pays that price."""
    with ui.row():
        skill, cost = (
            ui.choice("Skill", [*DRAINING_SKILLS, "Something else"]),
            ui.number("Stamina cost", 10),
        )

    def spend(table: Table) -> tuple[Character, str, str]:
        summary = f"{character.name} makes an effort{f' of {skill}' * (skill in DRAINING_SKILLS)}"
        return (
            exert(character, cost, table=table),
            summary,
            f"{show(stamina_cost(character, cost))} stamina",
        )

    return spend


def _effort(ui: Page, character: Character) -> None:
    effort = exertion(ui, character)

    def spend(action: Action) -> None:
        tired, summary, headline = effort(action.table)
        action.save(tired)
        action.report(summary, headline)

    ui.action("Spend the stamina", spend, look="primary")
    with ui.row():
        character_buttons(ui, character)


def recovery(ui: Page) -> None:
    """The party's Health and stamina outside a fight, with rest and healing."""
    living = alive(everyone(ui))
    with ui.columns():
        with ui.card("Health and stamina", "galaxy.stamina"):
            tired = [character for character in living if character.fatigue]

            def sleep(action: Action) -> None:
                for character in tired:
                    action.save(rest(character, table=action.table))
                action.report("Everyone rests", "Stamina refilled")

            ui.action("Rest", sleep, look="primary", refusal=None if tired else "No one is tired.")
            with ui.box("div"):
                for character in ui.some(
                    [one for one in living if one.in_party or one.wounds or one.fatigue], 12
                ):
                    _condition(ui, character)
        with ui.card("Healing", "galaxy.healing"):
            _heal(ui, living)


def _condition(ui: Page, character: Character) -> None:
    with ui.box("div.gx-combatant"):
        with ui.item(character.name, key=character.id):
            name = f"Effort by {character.name}"
            ui.dialog("Effort", lambda: _effort(ui, character), name=name, look="quiet")
        ui.add(bars(health_and_stamina(character)))


def _heal(ui: Page, living: list[Character]) -> None:
    hurt = {character.id: character for character in living if character.wounds}
    if not hurt:
        ui.hint(
            "No one needs healing. Rest refills stamina, but Health comes back only by healing or light karma."
        )
        return
    medic = max(living, key=lambda character: (character.in_party, character.skill("Medical")))
    healer = pick(ui, "Healer", living, default=medic)
    worst = min(hurt.values(), key=lambda character: (not character.in_party, character.health))
    patients, dose = _healing_form(ui, healer, hurt, worst.id)

    def tend(action: Action) -> None:
        amount, summary, headline = dose(action.table)
        for id_ in patients:
            action.save(heal(hurt[id_], amount, table=action.table))
        action.report(summary, headline)

    ui.action("Heal them", tend, look="primary")
