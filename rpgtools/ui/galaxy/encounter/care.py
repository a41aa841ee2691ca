"""Healing, effort and rest, in a fight and between fights."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ....commands import ref
from ....commands.galaxy import Exert, Heal, HealInFight, Rest
from ....core.numbers import about, show
from ....core.table import Modifier
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.other_odds import healing_odds
from ....games.galaxy.combat.stamina import DRAINING_SKILLS
from ...kit import Page, pick
from ..shared.attack_form import ONE_OFF, forget_one_offs
from ..shared.people import alive, character_buttons, everyone, modifiers_field, welcome_party
from ..shared.pieces import bars, health_and_stamina, span


class _Treatment(NamedTuple):
    patients: tuple[str, ...]
    amount: int | None
    modifiers: tuple[Modifier, ...]


def _treatment(
    ui: Page, healer: Character, hurt: Mapping[str, Character], likely: str
) -> _Treatment:
    wording = {
        key: f"{one.name} ({show(one.health)} / {show(one.max_health)})"
        for key, one in hurt.items()
    }
    patients = tuple(ui.checks("Patients", wording, [likely]))
    with ui.row():
        if ui.choice("Heals with", ["Medical", "Bacta or the like"]) != "Medical":
            return _Treatment(patients, ui.number("Health for each", 50), ())
        with ui.scope(ONE_OFF):
            modifiers = modifiers_field(ui)
    if patients:
        odds = healing_odds(healer, len(patients), modifiers=modifiers)
        average = f"average {about(odds.mean)}, up to the maximum"
        ui.stats(("Health for each", span(odds.lowest, odds.highest), average))
    return _Treatment(patients, None, modifiers)


def heal_in_fight(ui: Page, fight: Fight, healer: str) -> None:
    """Heal any of those in the fight who are hurt."""
    able = fight.having("standing", "knocked out")
    hurt = {key: fight.character(key) for key in able if fight.character(key).wounds}
    if not hurt:
        ui.hint("No one here needs healing.")
        return
    friends = [key for key in hurt if fight[key].team == fight[healer].team]
    worst = min(friends, key=lambda key: hurt[key].health, default="")
    treatment = _treatment(ui, fight.character(healer), hurt, worst)
    command = HealInFight(ref(fight.encounter), healer, *treatment)
    ui.do("Heal them", command, look="primary", then=lambda _: forget_one_offs(ui))


def effort_fields(ui: Page) -> tuple[int, str]:
    """The cost that the GM puts on an effort, and the skill that it takes, if any."""
    with ui.row():
        skill = ui.choice(
            "Skill", {name: name for name in DRAINING_SKILLS} | {"": "Something else"}
        )
        return ui.number("Stamina cost", 10), skill


def recovery_panel(ui: Page) -> None:
    """The party's Health and stamina outside a fight, with rest and healing."""
    if not everyone(ui):
        welcome_party(ui, "Between fights, the party rests and heals here.")
        return
    living = alive(everyone(ui))
    with ui.columns():
        with ui.card("Health and stamina", "galaxy.stamina"):
            tired = any(character.fatigue for character in living)
            ui.do("Rest", Rest(), look="primary", refusal=None if tired else "No one is tired.")
            listed = [one for one in living if one.in_party or one.wounds or one.fatigue]
            with ui.box("div"):
                for character in ui.some(listed, 12):
                    _condition(ui, character)
        with ui.card("Healing", "galaxy.healing"):
            _heal(ui, living)


def _condition(ui: Page, character: Character) -> None:
    with ui.box("div.gx-combatant"):
        with ui.item(character.name, key=character.id):
            name = f"Effort by {character.name}"
            ui.dialog("Effort", partial(_effort, ui, character), name=name, look="quiet")
        ui.add(bars(health_and_stamina(character)))


def _effort(ui: Page, character: Character) -> None:
    ui.do("Spend the stamina", Exert(ref(character), *effort_fields(ui)), look="primary")
    with ui.row():
        character_buttons(ui, character)


def _heal(ui: Page, living: list[Character]) -> None:
    hurt = {character.id: character for character in living if character.wounds}
    if not hurt:
        ui.hint(
            "No one needs healing. Rest refills stamina, "
            "but Health comes back only by healing or light karma."
        )
        return
    medic = max(living, key=lambda character: (character.in_party, character.skill("Medical")))
    healer = pick(ui, "Healer", living, default=medic)
    worst = min(hurt.values(), key=lambda character: (not character.in_party, character.health))
    treatment = _treatment(ui, healer, hurt, worst.id)
    patients = tuple(ref(hurt[id_]) for id_ in treatment.patients)
    command = Heal(ref(healer), patients, treatment.amount, treatment.modifiers)
    ui.do("Heal them", command, look="primary", then=lambda _: forget_one_offs(ui))
